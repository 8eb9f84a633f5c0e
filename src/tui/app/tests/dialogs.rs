//! The dialogs, with the default keys and with others.

use super::*;
use crate::store::shelved;

#[test]
fn the_help_goes_back_to_the_dialog_under_it() {
    let mut rig = Rig::sudoku("small");
    assert!(rig.press("n ?").app.is_open::<Help>());
    assert!(rig.press("esc").app.is_open::<NewGameForm>());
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
    rig.act(Action::Paste(bundled("big").unwrap().to_string()));
    assert!(rig.app.is_open::<Chooser>() && !rig.grid().game().is_touched());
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
    rig.hold_jobs();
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
    // A blank 4×4, and one clue in it: too few to be locked without a question.
    rig.press("n left left up right enter").press("right right 1 enter");
    assert!(matches!(rig.dialog(), Some(Confirm { question: Question::Lock, .. })));
    rig.press("esc 0 4 . . . . . . 2 0 3 enter");
    assert_eq!(rig.grid().game().sheet().clues(), &bundled("small").unwrap());
    assert!(rig.app.dialog.is_none() && !rig.grid().game().is_draft());
}

#[test]
fn a_new_game_shelves_an_unfinished_one_and_forgets_a_finished_one() {
    let forgets =
        |rig: &Rig| rig.requests.iter().any(|request| matches!(request, Request::Forget(_)));
    assert!(!forgets(Rig::sudoku("small").press("3 n enter")));
    assert!(forgets(Rig::sudoku(ALMOST).press("3 n enter")));
}

#[test]
fn a_shelved_game_continues_or_is_deleted_after_a_question() {
    let mut rig = Rig::sudoku("small");
    let play = rig.press("3").last_save().clone();
    let shelf =
        || Action::Stored(Report::Shelf(vec![shelved(&play, SECOND)], Vec::new(), Vec::new()));
    rig.press("n enter t").act(shelf());
    assert!(!matches!(rig.press("delete").requests.last(), Some(Request::Forget(_))));
    assert!(
        matches!(rig.press("enter").requests.last(), Some(Request::Forget(id)) if *id == play.id)
    );
    rig.press("esc t").act(shelf());
    assert!(
        matches!(rig.press("enter").requests.last(), Some(Request::Unshelve(id)) if *id == play.id)
    );
    rig.act(Action::Stored(Report::Unshelved(Ok(Box::new(play.clone())))));
    assert_eq!(rig.value(CORNER), Some(3));
}

#[test]
fn a_game_that_arrives_after_the_shelf_has_closed_is_not_opened() {
    let mut rig = Rig::sudoku("small");
    let play = rig.press("3").last_save().clone();
    rig.press("n enter").open_shelf().press("enter esc");
    rig.act(Action::Stored(Report::Unshelved(Ok(Box::new(play.clone())))));
    assert_ne!(rig.grid().play.id, play.id);
}

/// The bundled `small`, with these lines under `[keys]` in the settings.
fn with_keys(keys: &str) -> Rig {
    let rig = Rig::sudoku_with("small", &format!("[keys]\n{keys}"));
    assert_eq!(rig.app.notices, [""; 0]);
    rig
}

impl Rig {
    /// Opens the shelf, with one game on it.
    fn open_shelf(&mut self) -> &mut Self {
        let shelved = shelved(self.last_save(), SECOND);
        self.press("t").act(Action::Stored(Report::Shelf(vec![shelved], Vec::new(), Vec::new())));
        self
    }

    fn has_deleted(&self) -> bool {
        self.requests.iter().any(|request| matches!(request, Request::Forget(_)))
    }

    fn is_asking_to_delete(&self) -> bool {
        matches!(self.dialog(), Some(Shelf::AskingToDelete(_)))
    }

    fn is_asking_to_give_up(&self) -> bool {
        matches!(self.dialog(), Some(Confirm { question: Question::GiveUp, .. }))
    }

    fn has_given_up(&self) -> bool {
        self.grid().game().is_given_up()
    }
}

#[test]
fn a_question_is_answered_by_its_own_keys_in_either_key_set() {
    for settings in ["", "key_set = 'vi'"] {
        let new_rig = || Rig::sudoku_with("small", settings);
        for yes in ["enter", "y", "Y"] {
            assert!(new_rig().press("x").press(yes).has_given_up(), "{yes}");
            assert!(new_rig().open_shelf().press("x").press(yes).has_deleted(), "{yes}");
        }
        for no in ["esc", "n", "N"] {
            let mut rig = new_rig();
            assert!(!rig.press("x").press(no).has_given_up() && rig.app.dialog.is_none(), "{no}");
            rig.open_shelf().press("delete").press(no);
            assert!(!rig.has_deleted() && !rig.is_asking_to_delete(), "{no}");
        }
        assert!(new_rig().press("x x").has_given_up());
    }
}

#[test]
fn the_key_for_copying_confirms_nothing() {
    let mut rig = with_keys("copy = 'c'");
    assert!(rig.press("x c").is_asking_to_give_up());
    assert!(!rig.press("esc").open_shelf().press("delete c").has_deleted());
    assert!(rig.press("delete y").has_deleted());
    assert!(rig.press("esc x y").has_given_up());
}

#[test]
fn the_keys_for_a_new_game_and_for_giving_up_are_not_borrowed_either() {
    let mut rig = with_keys("new = 'e'\ngive_up = 'g'");
    assert!(rig.press("g e").is_asking_to_give_up());
    assert!(rig.press("n").app.dialog.is_none());
    assert!(!rig.open_shelf().press("g").is_asking_to_delete());
    assert!(rig.press("x").is_asking_to_delete());
}

#[test]
fn a_dialog_s_letters_work_though_bound_to_commands_that_it_has_no_use_for() {
    let keys = "copy = 'c'\nundo = 'y'\nnew = 'e'\nverify = 'n'\ngive_up = 'g'\npause = 'x'";
    let mut rig = with_keys(keys);
    assert!(rig.press("g n").app.dialog.is_none());
    assert!(rig.open_shelf().press("x y").has_deleted());
    assert!(rig.press("esc g y").has_given_up());
}

#[test]
fn commands_that_work_in_a_dialog_win_over_its_letters() {
    let mut rig = with_keys("copy = 'c'\nnew = 'e'\nclose = 'y'\naccept = 'n'");
    assert!(!rig.press("x y").has_given_up() && rig.app.dialog.is_none());
    assert!(rig.press("x n").has_given_up());

    let mut rig = with_keys("copy = 'c'\nswitch = 'y'");
    assert!(!rig.press("x y").has_given_up() && rig.app.tab == Tab::Guess);

    let mut rig = with_keys("give_up = 'g'\nclose = 'x'");
    assert!(rig.open_shelf().press("x").app.dialog.is_none());
}
