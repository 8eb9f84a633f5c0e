//! What happens while a job runs, and that every job is cancelled once nobody waits for it.

use super::*;
use crate::budget::CancelToken;

impl Rig {
    /// The held jobs that have not been cancelled, oldest first.
    fn live_jobs(&self) -> Vec<&Job> {
        let held = self.held.as_ref().unwrap();
        let live = held.iter().filter(|(ticket, _)| !self.cancelled.contains(ticket));
        live.map(|(_, job)| job).collect()
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.act(Action::Paste(text.to_owned()));
        self
    }

    /// Replaces the sudoku with a blank one to type in, for which no job has to finish.
    fn start_draft(&mut self) -> &mut Self {
        self.press("n up right enter")
    }
}

#[test]
fn keys_work_while_a_hint_is_sought_and_a_stale_hint_is_dropped() {
    let mut rig = Rig::sudoku("small");
    rig.hold_jobs();
    assert_eq!(rig.press("h 3").value(CORNER), Some(3));
    rig.release_jobs();
    assert!(rig.grid().hint.is_none());
}

#[test]
fn presses_made_while_a_hint_is_sought_are_not_lost() {
    let mut rig = Rig::sudoku(ALMOST);
    rig.hold_jobs();
    rig.press("h h h").release_jobs();
    assert!(rig.grid().game().is_solved());
}

#[test]
fn escape_cancels_generating_and_keeps_the_old_game() {
    let mut rig = Rig::sudoku("small");
    rig.hold_jobs();
    rig.press("n enter esc").release_jobs();
    assert_eq!(rig.grid().game().shape().side(), 4);
}

#[test]
fn verifying_before_the_solution_is_known_answers_when_it_is() {
    let mut rig = Rig::sudoku("big");
    rig.act(Action::Paste("..1.4......2.3..".into()));
    rig.hold_jobs();
    rig.press("enter 2 v").release_jobs();
    assert_eq!(rig.note(), "One entry is wrong: r1c1.");
}

#[test]
fn ten_new_games_in_a_row_leave_only_the_last_one_generating() {
    let mut rig = Rig::sudoku("small");
    rig.app.choices.sudoku.shape = Shape::with_side(25).unwrap();
    rig.app.choices.sudoku.level = Level::Master;
    rig.hold_jobs().press(&"n enter ".repeat(10));

    let held = rig.held.as_ref().unwrap();
    let tickets: Vec<Ticket> = held.iter().map(|&(ticket, _)| ticket).collect();
    assert_eq!(tickets.len(), 10);
    assert_eq!(rig.cancelled, tickets[..9]);
    assert!(matches!(
        rig.live_jobs()[..],
        [Job::Generate { recipe: crate::sudoku::Recipe { level: Level::Master, .. }, .. }]
    ));
}

#[test]
fn generating_is_cancelled_by_escape_a_paste_or_another_sudoku() {
    let mut rig = Rig::sudoku("small");
    assert!(rig.hold_jobs().press("n enter esc").live_jobs().is_empty());
    assert!(matches!(rig.press("n enter").paste(ALMOST).live_jobs()[..], [Job::ReadPaste(_)]));
    assert!(matches!(rig.press("n enter").start_draft().live_jobs()[..], [Job::Solve(_)]));
    assert!(!rig.app.is_generating());
}

#[test]
fn generating_goes_on_while_the_player_is_at_the_other_game() {
    let mut rig = Rig::sudoku("small");
    rig.hold_jobs().press("n enter tab esc");
    assert!(matches!(rig.live_jobs()[..], [Job::Generate { .. }]));
    rig.release_jobs();
    assert_eq!((rig.app.tab, rig.grid().game().shape()), (Tab::Guess, Shape::CLASSIC));
}

#[test]
fn reading_a_paste_is_cancelled_by_another_paste_or_a_new_sudoku() {
    let mut rig = Rig::sudoku("small");
    rig.hold_jobs().paste("an earlier paste").paste(ALMOST);
    assert!(matches!(rig.live_jobs()[..], [Job::ReadPaste(text)] if text == ALMOST));
    assert!(matches!(rig.press("n enter").live_jobs()[..], [Job::Generate { .. }]));
    assert!(matches!(rig.paste(ALMOST).start_draft().live_jobs()[..], [Job::Solve(_)]));
}

#[test]
fn seeking_a_hint_is_cancelled_by_escape_a_change_of_the_board_or_another_sudoku() {
    let mut rig = Rig::sudoku("small");
    rig.hold_jobs();
    for keys in ["esc", "3", "u", "ctrl+r", "w", "r", "x enter"] {
        assert!(matches!(rig.press("h").live_jobs()[..], [Job::Ask { .. }]), "{keys}");
        let left = rig.press(keys).live_jobs();
        assert!(left.iter().all(|job| matches!(job, Job::ReviewSolve { .. })), "{keys}");
    }
    let left = rig.press("u h").start_draft().live_jobs();
    assert!(matches!(left[..], [Job::ReviewSolve { .. }, Job::Solve(_)]));
}

#[test]
fn solving_is_cancelled_by_each_new_clue_and_by_another_sudoku() {
    let mut rig = Rig::sudoku("small");
    rig.hold_jobs().start_draft().press("1 right 2");
    let clues = rig.grid().game().puzzle();
    assert!(matches!(rig.live_jobs()[..], [Job::Solve(puzzle)] if puzzle == clues));
    rig.start_draft();
    let blank = rig.grid().game().puzzle();
    assert!(matches!(rig.live_jobs()[..], [Job::Solve(puzzle)] if puzzle == blank));
}

#[test]
fn grading_is_cancelled_by_another_sudoku() {
    let mut rig = Rig::sudoku("small");
    rig.paste(ALMOST).hold_jobs().press("enter");
    let (ticket, solve) = rig.held.as_mut().unwrap().remove(0);
    rig.act(Action::Finished(ticket, solve.run(&CancelToken::NEVER)));
    assert!(matches!(rig.live_jobs()[..], [Job::Grade { .. }]));
    assert!(matches!(rig.start_draft().live_jobs()[..], [Job::Solve(_)]));
}

#[test]
fn a_review_is_cancelled_by_playing_on_or_by_a_new_game_of_either_kind() {
    for keys in ["u", "r", "n enter", "n down left enter"] {
        let mut rig = Rig::guess(Guesser::Me);
        assert!(matches!(
            rig.hold_jobs().press("1 2 3 4 enter x enter").live_jobs()[..],
            [Job::Review(_)]
        ));
        assert!(rig.press(keys).live_jobs().is_empty(), "{keys}");
    }
}

#[test]
fn a_job_that_notices_its_cancellation_ends_without_a_word_to_the_player() {
    let mut rig = Rig::sudoku("small");
    rig.hold_jobs().paste(ALMOST).press("n enter esc h esc");
    let cancel = CancelToken::new();
    cancel.cancel();
    for (ticket, job) in rig.held.take().unwrap() {
        let result = job.run(&cancel);
        assert!(result.is_err());
        rig.act(Action::Finished(ticket, result));
    }
    assert!(rig.app.notices.is_empty() && rig.app.dialog.is_none());
}
