//! The course: its lessons in order, of which one can be opened.

use super::Response;
use super::list::ListInput;
use crate::sudoku::Lesson;
use crate::tui::input::Input;

#[derive(Debug)]
pub(crate) struct CourseList {
    pub(crate) selected: usize,
}

impl CourseList {
    pub(crate) fn at(lesson: Option<Lesson>) -> Self {
        Self { selected: lesson.map_or(0, Lesson::index) }
    }

    pub(super) fn input(&mut self, input: Input) -> Response {
        match ListInput::of(input, self.selected, Lesson::all().len()) {
            Some(ListInput::Select(row)) => {
                self.selected = row;
                Response::Stay
            }
            Some(ListInput::OpenSelected) => {
                Lesson::all().nth(self.selected).map_or(Response::Stay, Response::Learn)
            }
            None => Response::usual(input),
        }
    }
}
