use std::time::Duration;

use super::testing::Rig;
use super::*;
use crate::guess::{Code, Ending, Guesser};
use crate::records::{Game, Outcome, Play, Shelved};
use crate::sudoku::{Cell, Digit, Level, Shape};

const SECOND: Duration = Duration::from_secs(1);
const CORNER: Cell = Cell::new(0, 0);

/// The bundled `small` with only its corner, a 3, left to fill.
const ALMOST: &str = ".214412314322341";

impl Rig {
    fn value(&self, cell: Cell) -> Option<u8> {
        self.grid().game().board().get(cell).map(Digit::get)
    }

    fn note(&self) -> &str {
        &self.grid().note.as_ref().unwrap().text
    }

    fn wait(&mut self, seconds: usize) -> &mut Self {
        (0..seconds).for_each(|_| self.act(Action::Elapsed(SECOND)));
        self
    }

    fn last_save(&self) -> &Play<Game> {
        let mut newest_first = self.requests.iter().rev();
        newest_first
            .find_map(|it| if let Request::Save(play) = it { Some(play) } else { None })
            .unwrap()
    }

    fn answering(&self) -> &Answering {
        let Some(GuessScreen::Answering(screen)) = &self.app.guess else { panic!("not answering") };
        screen
    }

    fn guessing(&self) -> &Guessing {
        let Some(GuessScreen::Guessing(screen)) = &self.app.guess else { panic!("not guessing") };
        screen
    }

    fn give(&mut self, correct: usize, exact: usize) {
        self.press(&format!("{correct} enter"));
        if self.answering().pickers.focus == Count::Exact {
            self.press(&format!("{exact} enter"));
        }
    }

    /// Answers truthfully until the game ends or an answer is refused.
    fn answer_for(&mut self, secret: Code) {
        while let Some(guess) = self.answering().play.game.guess() {
            self.give(secret.score(guess).correct(), secret.score(guess).exact());
            if self.answering().refused.is_some() {
                return;
            }
        }
    }
}

#[test]
fn the_cursor_starts_on_the_first_empty_cell_and_wraps() {
    let mut rig = Rig::sudoku("32..4......2.3..");
    assert_eq!(rig.grid().cursor, Cell::new(0, 2));
    assert_eq!(rig.press("up right right").grid().cursor, Cell::new(3, 0));
}

#[test]
fn an_illegal_value_is_refused_and_its_rival_shown() {
    let mut rig = Rig::sudoku("small");
    rig.press("1");
    assert_eq!((rig.value(CORNER), &rig.grid().flagged[..]), (None, &[Cell::new(0, 2)][..]));
    assert!(rig.press("right right 0").note().contains("clue"));
}

#[test]
fn undo_and_redo_take_the_cursor_to_what_changed() {
    let mut rig = Rig::sudoku("small");
    assert_eq!(rig.press("3 down down u").grid().cursor, CORNER);
    assert_eq!(rig.press("down ctrl+r").grid().cursor, CORNER);
    assert_eq!(rig.value(CORNER), Some(3));
}

#[test]
fn a_small_letter_is_a_value_unless_it_is_a_command() {
    let mut rig = Rig::sudoku(&".".repeat(625));
    assert_eq!(rig.press("a").value(CORNER), Some(10));
    assert_eq!(rig.press("N").value(CORNER), Some(23));
    assert!(matches!(rig.press("n").app.dialog, Some(Dialog::NewGame(_))));
}

#[test]
fn a_hint_names_then_explains_then_fills() {
    let mut rig = Rig::sudoku("big");
    let hinting = rig.press("h").grid().hint.as_ref().unwrap();
    let cell = hinting.hint().unwrap().cell;
    assert!(hinting.page().is_none());
    assert!(rig.press("h").grid().hint.as_ref().unwrap().page().is_some());
    assert_eq!(rig.value(cell), None);
    assert_eq!(
        rig.press("h").value(cell),
        rig.grid().solution().unwrap().get(cell).map(Digit::get)
    );
    assert_eq!(rig.grid().game().assistance.hints, 1);
}

#[test]
fn a_long_hint_can_be_skipped_to_its_end_and_read_backwards() {
    let puzzle = crate::sudoku::generate(Shape::CLASSIC, Level::Master, 1).unwrap();
    let mut rig = Rig::sudoku(&puzzle.to_string());
    let pages = |rig: &Rig| match &rig.grid().hint {
        Some(Hinting::Shown { hint, pages_read }) => (*pages_read, hint.pages.len()),
        other => panic!("no hint: {other:?}"),
    };
    while pages(rig.press("h")).1 < 3 {
        rig.press("enter h");
    }
    let (_, all) = pages(&rig);
    assert_eq!(pages(rig.press("enter")), (all, all));
    assert_eq!(pages(rig.press("<")), (all - 1, all));
}

#[test]
fn a_legal_but_wrong_entry_is_found_by_verify_and_by_the_hint() {
    let mut rig = Rig::sudoku("small");
    assert_eq!(rig.press("2 down down v").note(), "One entry is wrong: r1c1.");
    assert_eq!(rig.press("h").grid().cursor, CORNER);
    assert_eq!(rig.press("h h").value(CORNER), None);
}

#[test]
fn a_hint_on_a_full_board_is_a_calm_message() {
    let mut rig = Rig::sudoku(ALMOST);
    assert_eq!(rig.press("3 h").grid().note.as_ref().unwrap().tone, Tone::Plain);
}

#[test]
fn keys_work_while_a_hint_is_sought_and_a_stale_hint_is_dropped() {
    let mut rig = Rig::sudoku("small");
    rig.held = Some(Vec::new());
    assert_eq!(rig.press("h 3").value(CORNER), Some(3));
    rig.release_jobs();
    assert!(rig.grid().hint.is_none());
}

#[test]
fn presses_made_while_a_hint_is_sought_are_not_lost() {
    let mut rig = Rig::sudoku(ALMOST);
    rig.held = Some(Vec::new());
    rig.press("h h h").release_jobs();
    assert!(rig.grid().game().is_solved());
}

#[test]
fn escape_cancels_generating_and_keeps_the_old_game() {
    let mut rig = Rig::sudoku("small");
    rig.held = Some(Vec::new());
    rig.press("n enter esc").release_jobs();
    assert_eq!(rig.grid().game().shape().side(), 4);
}

#[test]
fn the_clock_stops_at_the_first_solve_and_the_game_counts_once() {
    let mut rig = Rig::sudoku(ALMOST);
    let first = rig.wait(4).press("3").last_save().clone();
    assert_eq!(first.outcome, Some(Outcome::Solved { seconds: 4, assisted: false }));
    let second = rig.wait(5).press("u").wait(5).press("3").last_save();
    assert_eq!((second.id, second.clock, second.outcome), (first.id, first.clock, first.outcome));
}

#[test]
fn the_clock_counts_only_time_spent_at_the_board() {
    let mut rig = Rig::sudoku("big");
    rig.wait(1)
        .press("tab")
        .wait(9)
        .press("tab z")
        .wait(9)
        .press("z ?")
        .wait(9)
        .press("esc")
        .wait(1);
    rig.act(Action::Elapsed(3600 * SECOND));
    assert_eq!(rig.grid().play.clock, 2 * SECOND);
}

#[test]
fn only_a_running_clock_wakes_the_program() {
    let mut rig = Rig::sudoku("big");
    assert_eq!(rig.app.next_tick(), Some(SECOND));
    assert_eq!(rig.press("z").app.next_tick(), None);
    assert_eq!(rig.press("z tab").app.next_tick(), None);
    assert_eq!(Rig::sudoku(ALMOST).press("3").wait(1).app.next_tick(), None);
}

#[test]
fn finishing_an_imported_game_sets_no_best_time() {
    let mut rig = Rig::sudoku(&format!(r#"{{"puzzle": "..1.4......2.3..", "state": "{ALMOST}"}}"#));
    assert_eq!(
        rig.press("3").last_save().outcome,
        Some(Outcome::Solved { seconds: 0, assisted: true })
    );
}

#[test]
fn verifying_before_the_solution_is_known_answers_when_it_is() {
    let mut rig = Rig::sudoku("big");
    rig.act(Action::Paste("..1.4......2.3..".into()));
    rig.held = Some(Vec::new());
    rig.press("enter 2 v").release_jobs();
    assert_eq!(rig.note(), "One entry is wrong: r1c1.");
}

#[test]
fn the_help_goes_back_to_the_dialog_under_it() {
    let mut rig = Rig::sudoku("small");
    assert!(matches!(rig.press("n ?").app.dialog, Some(Dialog::Help { .. })));
    assert!(matches!(rig.press("esc").app.dialog, Some(Dialog::NewGame(_))));
}

#[test]
fn giving_up_asks_first() {
    let mut rig = Rig::sudoku("small");
    assert!(!rig.press("x esc").grid().game().is_given_up());
    assert!(rig.press("x enter").grid().game().is_given_up());
    assert_eq!(rig.last_save().outcome, Some(Outcome::Lost));
}

#[test]
fn a_paste_is_offered_as_a_puzzle_and_makes_no_move() {
    let mut rig = Rig::sudoku("small");
    rig.act(Action::Paste(crate::sudoku::bundled("big").unwrap().to_string()));
    assert!(
        matches!(rig.app.dialog, Some(Dialog::Choose { .. })) && !rig.grid().game().is_touched()
    );
    assert_eq!(rig.press("enter").grid().game().shape(), Shape::CLASSIC);
    rig.act(Action::Paste("run quit".into()));
    assert!(rig.app.notices[0].starts_with("That paste is not a puzzle"));
}

#[test]
fn declining_a_paste_on_the_welcome_still_leads_to_a_game() {
    let mut rig = Rig::new(Start::Resume, "");
    rig.act(Action::Paste(ALMOST.into()));
    assert!(rig.press("esc").app.guess.is_some());
}

#[test]
fn a_question_about_one_game_is_not_answered_for_the_next() {
    let mut rig = Rig::sudoku("small");
    rig.held = Some(Vec::new());
    rig.press("n enter x").release_jobs();
    assert!(!rig.press("enter").grid().game().is_given_up());
}

#[test]
fn a_collection_lets_the_player_choose() {
    let mut rig = Rig::sudoku(&format!("..1.4......2.3..\n{ALMOST}\n"));
    assert_eq!(rig.press("2 enter").grid().game().puzzle().to_string(), ALMOST);
}

#[test]
fn the_new_game_dialog_offers_only_levels_that_the_size_has_and_remembers() {
    let mut rig = Rig::sudoku("small");
    assert_eq!(rig.press("n down right enter").grid().game().level, Some(Level::Medium));
    assert_eq!(rig.press("n enter").grid().game().level, Some(Level::Medium));
    let game = rig.press("n left left down right enter").grid().game();
    assert_eq!((game.shape().side(), game.level), (4, Some(Level::Easy)));
}

#[test]
fn a_typed_in_puzzle_is_judged_and_then_locked() {
    let mut rig = Rig::sudoku("big");
    rig.press("n left left up right enter right right 1 enter");
    assert!(matches!(rig.app.dialog, Some(Dialog::Confirm(Question::Lock))));
    rig.press("esc down left left 4 down left 2 down left left 3 enter");
    assert_eq!(rig.grid().game().position().clues(), &crate::sudoku::bundled("small").unwrap());
    assert!(rig.app.dialog.is_none() && !rig.grid().game().is_draft());
}

#[test]
fn a_new_game_shelves_an_unfinished_one_and_forgets_a_finished_one() {
    let forgets = |rig: &Rig| rig.requests.iter().any(|it| matches!(it, Request::Forget(_)));
    assert!(!forgets(Rig::sudoku("small").press("3 n enter")));
    assert!(forgets(Rig::sudoku(ALMOST).press("3 n enter")));
}

#[test]
fn a_shelved_game_continues_or_is_deleted_after_a_question() {
    let mut rig = Rig::sudoku("small");
    let play = rig.press("3").last_save().clone();
    let shelf =
        || Action::Stored(Report::Shelf(vec![Shelved { play: play.clone(), age: SECOND }], vec![]));
    rig.press("n enter t").act(shelf());
    assert!(!matches!(rig.press("delete").requests.last(), Some(Request::Forget(_))));
    assert!(
        matches!(rig.press("enter").requests.last(), Some(Request::Forget(id)) if *id == play.id)
    );
    rig.press("esc t").act(shelf());
    assert_eq!(rig.press("enter").value(CORNER), Some(3));
}

#[test]
fn automatic_marks_follow_the_board_and_can_be_struck_out() {
    let mut rig = Rig::sudoku_with("small", "auto_marks = true");
    let marks = |rig: &Rig| format!("{:?}", rig.grid().position(&rig.app.settings).marks(CORNER));
    assert_eq!(marks(&rig), "{2, 3}");
    assert_eq!(marks(rig.press("right 2")), "{3}");
    assert_eq!(marks(rig.press("0 left space 3")), "{2}");
}

#[test]
fn a_flagged_mistake_shows_at_once_and_counts_as_help() {
    let mut rig = Rig::sudoku_with("small", "flag_mistakes = true");
    rig.press("2 down");
    assert_eq!(rig.grid().faulty_cells(&rig.app.settings), [CORNER]);
    assert_eq!(rig.grid().game().assistance.checks, 1);
}

#[test]
fn both_games_keep_their_state_across_tab() {
    let mut rig = Rig::sudoku("small");
    rig.press("3 tab enter 0 enter tab");
    assert_eq!((rig.value(CORNER), rig.answering().play.game.rows().len()), (Some(3), 1));
}

#[test]
fn ending_the_program_s_game_by_accident_costs_nothing() {
    let mut rig = Rig::guess(Guesser::Computer);
    assert_eq!(rig.press("enter x").last_save().outcome, Some(Outcome::Lost));
    let outcome = rig.press("u 4 enter 4 enter").last_save().outcome;
    assert_eq!(outcome, Some(Outcome::Guessed { guesses: 1, assisted: false }));
}

#[test]
fn pickers_start_at_zero_and_stop_on_every_value() {
    let mut rig = Rig::guess(Guesser::Computer);
    let pickers = rig.press("enter left right right enter right").answering().pickers;
    assert_eq!((pickers.focus, pickers.correct, pickers.exact), (Count::Exact, 2, 1));
    assert_eq!(rig.press("right right right right up").answering().pickers.exact, 4);
}

#[test]
fn impossible_answers_are_refused_and_use_no_attempt() {
    let cases = [
        ("7 enter", "only 4"),
        ("1 enter 2 enter", "more than 1"),
        ("4 enter 3 enter", "nowhere else"),
    ];
    for (keys, reason) in cases {
        let mut rig = Rig::guess(Guesser::Computer);
        let screen = rig.press("enter").press(keys).answering();
        assert!(screen.note.as_ref().unwrap().text.contains(reason), "{:?}", screen.note);
        assert!(screen.play.game.rows().is_empty());
    }
}

/// A game whose first answer is wrong, played until an answer is refused.
fn slipped() -> (Rig, Code) {
    let mut rig = Rig::guess(Guesser::Computer);
    let secret = rig.press("enter").answering().play.game.guess().unwrap();
    rig.give(0, 0);
    rig.answer_for(secret);
    assert!(!rig.answering().refused.as_ref().unwrap().reason.conflicting_rows().is_empty());
    (rig, secret)
}

#[test]
fn a_slip_is_mended_by_fixing_revealing_or_insisting() {
    let (mut rig, _) = slipped();
    assert_eq!(
        rig.press("w 1 enter 4 enter 4 enter").answering().play.game.ending(),
        Some(Ending::Won)
    );
    assert_eq!(rig.press("u").answering().play.game.ending(), None);

    let (mut rig, secret) = slipped();
    let digits = secret.digits().map(|digit| format!("{digit} ")).collect::<String>();
    let note = &rig.press("v").press(&digits).press("enter").answering().note;
    assert!(note.as_ref().unwrap().text.starts_with("Answer 1 was wrong"));

    let (mut rig, secret) = slipped();
    let exact = secret.score(rig.answering().play.game.guess().unwrap()).exact();
    if rig.press("!").answering().is_insisting {
        rig.press(&format!("{exact} enter"));
    }
    rig.answer_for(secret);
    assert_eq!(rig.answering().play.game.slip().unwrap().row, 0);
}

#[test]
fn a_guess_with_a_repeat_or_a_wrong_length_costs_nothing() {
    let mut rig = Rig::guess(Guesser::Me);
    for keys in ["1 1 2 3 enter", "1 2 enter", "1 2 3 4 5 enter"] {
        assert_eq!(rig.press(keys).guessing().note.as_ref().unwrap().tone, Tone::Warning);
    }
    rig.press("right enter right right enter 5 4 backspace 6 enter");
    assert_eq!(rig.guessing().play.game.rows()[0].guess.to_string(), "0156");
}

#[test]
fn following_the_hints_wins_and_is_reviewed() {
    let mut rig = Rig::guess(Guesser::Me);
    while rig.guessing().play.game.ending().is_none() {
        rig.press("h h enter");
    }
    assert!(matches!(rig.last_save().outcome, Some(Outcome::Guessed { assisted: true, .. })));
    assert_eq!(
        rig.guessing().review.as_ref().unwrap().rows.len(),
        rig.guessing().play.game.rows().len()
    );
}
