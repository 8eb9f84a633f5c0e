//! The course: its list, a lesson, drills, and the game that waits meanwhile.

use super::*;
use crate::session::{LessonStanding, Suggestion, Tool};
use crate::sudoku::{Lesson, Role, Unit};
use crate::tui::dialogs::course::CourseRow;

/// Its first hint is an XY-wing.
const NEEDS_XY_WING: &str =
    "..59....6.46.15.....74.65..7125.43..384..9.5.569.3....278.4...5493652817651897234";

fn lesson(id: &str) -> Lesson {
    id.parse().unwrap()
}

impl Rig {
    fn learning(id: &str) -> Self {
        Self::new(Start::Learn(Some(lesson(id))), "")
    }

    fn lesson(&self) -> &LessonScreen {
        self.app.open_lesson().unwrap()
    }

    fn standing(&self, id: &str) -> LessonStanding {
        self.app.progress.standing(lesson(id))
    }

    fn type_at(&mut self, cell: Cell, digit: Digit) -> &mut Self {
        self.press(&format!(": {} {} {digit}", cell.row + 1, cell.column + 1))
    }

    /// A mark that the drill's own answer gives this role.
    fn mark_in_answer(&self, role: Role) -> (Cell, Digit) {
        let lit = &self.lesson().pages.last().unwrap().lit;
        lit.iter().find(|mark| mark.2 == role).map(|&(cell, digit, _)| (cell, digit)).unwrap()
    }

    fn answer_drill(&mut self) -> &mut Self {
        let (cell, digit) = if self.lesson().lesson.fills_a_cell() {
            let cell = self.lesson().pages.last().unwrap().changes[0];
            let verdict = crate::sudoku::solve(self.lesson().game.board());
            (cell, verdict.solution().unwrap().get(cell).unwrap())
        } else {
            self.mark_in_answer(Role::Removed)
        };
        self.type_at(cell, digit)
    }
}

#[test]
fn a_lesson_leads_to_drills_and_three_clean_ones_to_the_next_lesson() {
    let mut rig = Rig::learning("pointing");
    rig.press("enter enter enter");
    assert!(rig.lesson().is_drilling() && rig.standing("pointing").is_read);
    for seconds in [7, 4, 9] {
        assert_eq!(rig.lesson().lesson, lesson("pointing"));
        rig.wait(seconds).answer_drill();
        assert!(matches!(rig.lesson().activity, Activity::Reviewing(DrillEnd::Clean)));
        rig.press("enter");
    }
    assert_eq!(rig.standing("pointing").best_time, Some(4 * SECOND));
    assert_eq!(rig.lesson().lesson, lesson("claiming"));
    assert!(rig.requests.iter().all(|request| matches!(request, Request::Practise(..))));
}

#[test]
fn a_wrong_try_is_taken_back_with_its_reason_and_spoils_the_drill_as_help_does() {
    let mut rig = Rig::learning("x-wing");
    let (cell, digit) = rig.press("n").mark_in_answer(Role::Cause);
    let lesson = rig.type_at(cell, digit).lesson();
    assert!(lesson.controls.note.as_ref().unwrap().text.contains("part of the pattern"));
    assert!(lesson.game.sheet().candidates(cell).contains(digit));
    rig.answer_drill().press("enter h h");
    assert!(rig.lesson().page().unwrap().text.starts_with("There is one with"));
    rig.answer_drill().press("enter x");
    assert!(matches!(rig.lesson().activity, Activity::Reviewing(DrillEnd::GivenUp)));
    assert_eq!((rig.standing("x-wing").drills, rig.standing("x-wing").clean_drills), (2, 0));
}

#[test]
fn erasing_a_cell_s_marks_in_a_drill_is_taken_back_and_is_no_wrong_try() {
    let mut rig = Rig::learning("x-wing");
    let (cell, digit) = rig.press("n").mark_in_answer(Role::Cause);
    rig.press(&format!(": {} {} backspace", cell.row + 1, cell.column + 1));
    assert!(rig.lesson().game.sheet().all_marks(cell).contains(digit));
    assert!(matches!(rig.answer_drill().lesson().activity, Activity::Reviewing(DrillEnd::Clean)));
}

#[test]
fn in_a_drill_esc_goes_back_to_striking_before_it_leaves() {
    let mut rig = Rig::learning("x-wing");
    assert_eq!(rig.press("n # # esc").lesson().controls.tool, Tool::Strike);
    assert!(rig.press("esc").app.open_lesson().is_none());
}

#[test]
fn a_hint_leads_to_its_lesson_and_back_with_the_game_as_it_was() {
    let mut rig = Rig::sudoku(NEEDS_XY_WING);
    let taught = rig.press("h h").wait(2).grid().hint_lesson().unwrap();
    let before = rig.grid().game().clone();
    rig.press("!");
    assert_eq!(rig.lesson().lesson, taught);
    rig.press("n").wait(5).answer_drill().press("esc");
    assert!(rig.app.open_lesson().is_none() && rig.app.dialog.is_none());
    assert_eq!((rig.grid().game(), rig.grid().play.clock), (&before, 2 * SECOND));
    assert!(rig.grid().hint.as_ref().and_then(Hinting::page).is_some());
}

#[test]
fn the_finish_suggests_the_hardest_technique_that_took_a_hint() {
    let mut rig = Rig::sudoku(NEEDS_XY_WING);
    let taught = rig.press("h").grid().hint_lesson().unwrap();
    assert_eq!(rig.app.progress.standing(taught).hints, 1);
    assert_eq!(
        rig.press("x enter").app.suggestion(),
        Some(Suggestion::Practise(taught, "which took a hint"))
    );
    assert_eq!(rig.press("!").lesson().lesson, taught);
}

#[test]
fn a_whole_puzzle_for_a_lesson_shelves_the_game_that_waited() {
    let mut rig = Rig::sudoku("small");
    rig.press("3 ! down down down down down enter enter >");
    assert!(rig.app.open_lesson().is_none());
    assert_eq!(rig.grid().game().level, Some(Level::Hard));
    assert!(rig.note().contains("X-wing") && rig.note().contains("shelf"), "{}", rig.note());
}

#[test]
fn leaving_a_lesson_cancels_its_drill_and_goes_back_by_the_course() {
    let mut rig = Rig::learning("naked-pair");
    rig.hold_jobs().press("n esc");
    assert_eq!(rig.cancelled.len(), 1);
    rig.release_jobs();
    let course = rig.dialog::<CourseList>().unwrap();
    assert_eq!(course.selected_row(), CourseRow::Unit(Unit::Lesson(lesson("naked-pair"))));
    assert!(rig.press("esc esc").app.sudoku.is_some());
}

#[test]
fn enter_and_right_answers_lead_through_a_whole_chapter_to_its_puzzle() {
    let home = tempfile::TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path(), Start::Learn(None));
    rig.press("enter enter");
    while let Some(open) = rig.app.open_lesson() {
        if open.is_drilling() {
            rig.answer_drill()
        } else {
            rig.press("enter")
        };
    }
    rig.solve();
    let progress = Rig::at_home(home.path(), Start::Learn(None)).app.progress;
    let first = Unit::Lesson(lesson("naked-single")).chapter();
    assert!(first.units().into_iter().all(|unit| progress.is_done(unit)), "{progress:?}");
    assert_eq!(progress.bookmark().map(|unit| unit.chapter().index()), Some(1));
}

#[test]
fn a_stall_of_a_game_comes_back_once_as_the_first_drill_of_practice() {
    let mut rig = Rig::sudoku(NEEDS_XY_WING);
    let board = rig.grid().game().board().clone();
    rig.wait(90).solve().press("u ctrl+r");
    assert_eq!(rig.standing("xy-wing").stalls, 1);
    assert_eq!(rig.press("ctrl+t").lesson().game.board(), &board);
    rig.answer_drill().press("esc ctrl+t");
    assert_ne!(rig.lesson().lesson, lesson("xy-wing"));
}

#[test]
fn the_list_of_steps_and_the_question_why_count_as_help_and_lead_to_a_move() {
    let mut rig = Rig::sudoku(NEEDS_XY_WING);
    let Some(Hinting::Listing { steps, .. }) = &rig.press("w ctrl+e").grid().hint else { panic!() };
    let second = steps[1].hint.clone();
    assert_eq!(rig.press("down enter").grid().hint.as_ref().unwrap().hint(), Some(&second));

    let answer = rig.press("esc : 1 1 ctrl+w 9").grid().hint.as_ref().and_then(Hinting::page);
    assert_eq!(answer.unwrap().text, "r1c1 cannot be 9: there is one in row 1, at r1c4.");
    assert_eq!((rig.grid().game().assistance.hints, rig.grid().game().entry_count()), (2, 0));
}
