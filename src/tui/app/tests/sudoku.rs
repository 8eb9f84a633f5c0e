//! The sudoku screen: the cursor, values and marks, hints, and the clock.

use super::*;
use crate::session::OpenHint;
use crate::sudoku::generate;
use crate::tui::sudoku::editor::seen_sheet;

#[test]
fn the_cursor_starts_on_the_first_empty_cell_and_wraps() {
    let mut rig = Rig::sudoku("32..4......2.3..");
    assert_eq!(rig.grid().cursor(), Cell::new(0, 2));
    assert_eq!(rig.press("up right right").grid().cursor(), Cell::new(3, 0));
}

#[test]
fn an_illegal_value_is_refused_and_its_rival_shown() {
    let mut rig = Rig::sudoku("small");
    rig.press("1");
    assert_eq!(
        (rig.value(CORNER), &rig.grid().controls.flagged[..]),
        (None, &[Cell::new(0, 2)][..])
    );
    assert!(rig.press("right right 0").note().contains("clue"));
}

#[test]
fn undo_and_redo_take_the_cursor_to_what_changed() {
    let mut rig = Rig::sudoku("small");
    assert_eq!(rig.press("3 down down u").grid().cursor(), CORNER);
    assert_eq!(rig.press("down ctrl+r").grid().cursor(), CORNER);
    assert_eq!(rig.value(CORNER), Some(3));
}

#[test]
fn a_small_letter_is_a_value_unless_it_is_a_command() {
    let mut rig = Rig::sudoku(&".".repeat(625));
    assert_eq!(rig.press("a").value(CORNER), Some(10));
    assert_eq!(rig.press("N").value(CORNER), Some(23));
    assert!(rig.press("n").app.is_open::<NewGameForm>());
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
    let puzzle = generate(Shape::CLASSIC, Level::Master, 1).unwrap();
    let mut rig = Rig::sudoku(&puzzle.to_string());
    // How many pages are read, and how many there are.
    let pages = |rig: &Rig| match &rig.grid().hint {
        Some(Hinting::Shown(OpenHint { hint, pages_read })) => (*pages_read, hint.pages.len()),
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
    assert_eq!(rig.press("h").grid().cursor(), CORNER);
    assert_eq!(rig.press("h h").value(CORNER), None);
}

#[test]
fn a_hint_on_a_full_board_is_a_calm_message() {
    let mut rig = Rig::sudoku(ALMOST);
    assert_eq!(rig.press("3 h").grid().controls.note.as_ref().unwrap().tone, Tone::Plain);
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
    rig.wait(1);
    // At the other game, paused, and under the help.
    for (leave, come_back) in [("tab", "tab"), ("z", "z"), ("?", "esc")] {
        rig.press(leave).wait(9).press(come_back);
    }
    rig.wait(1);
    // The machine was asleep.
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
fn automatic_marks_follow_the_board_and_can_be_struck_out() {
    let mut rig = Rig::sudoku_with("small", "auto_marks = true");
    let marks = |rig: &Rig| {
        format!("{:?}", seen_sheet(rig.grid().game(), &rig.app.settings).all_marks(CORNER))
    };
    assert_eq!(marks(&rig), "{2, 3}");
    assert_eq!(marks(rig.press("right 2")), "{3}");
    assert_eq!(marks(rig.press("0 left space 3")), "{2}");
}

#[test]
fn a_flagged_mistake_shows_at_once_and_counts_as_help() {
    let mut rig = Rig::sudoku_with("small", "flag_mistakes = true");
    rig.press("2 down");
    assert_eq!(rig.faulty_cells(), [CORNER]);
    assert_eq!(rig.grid().game().assistance.checks, 1);
}
