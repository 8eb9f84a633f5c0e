//! What counts as help: hints, checks of the entries, and mistakes flagged as they are made.
//!
//! The time of a game that had help stays out of the best times. Only a game's first ending is
//! recorded, so hints and checks are free to a player who undoes that ending and plays on.

use super::{Event, Game};
use crate::sudoku::{Board, Cell, Lesson};

/// The help that a player has had. Undo does not take it back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Assistance {
    pub(crate) hints: u32,
    /// How often the entries were compared with the solution.
    pub(crate) checks: u32,
}

/// What a check finds.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Mistakes {
    /// The cells whose entries differ from the solution.
    pub(crate) entries: Vec<Cell>,
    /// The cells whose centre marks leave out the true value.
    pub(crate) marks: Vec<Cell>,
}

impl Game {
    /// Whether the player had help, or a head start from an imported game.
    pub(crate) fn is_assisted(&self) -> bool {
        let had_head_start = self.start.entries().next().is_some();
        had_head_start || self.assistance != Assistance::default()
    }

    /// Notes that a hint was shown. It counts once, however much of it is read.
    pub(crate) fn count_hint(&mut self, lesson: Option<Lesson>, has_ended_before: bool) {
        if !has_ended_before {
            self.journal.events.push(Event::Hint(lesson));
            self.assistance.hints = self.assistance.hints.saturating_add(1);
        }
    }

    /// The cells whose entries differ from `solution`. Looking counts as nothing.
    pub(crate) fn wrong_entries(&self, solution: &Board) -> Vec<Cell> {
        self.sheet().wrong_entries(solution).map(|(cell, _)| cell).collect()
    }

    /// The mistakes, for a player who asked for them. To hear that there are none is help too,
    /// unless there was nothing to check.
    pub(crate) fn verify(&mut self, solution: &Board, has_ended_before: bool) -> Mistakes {
        let has_deductions =
            self.shape().cells().any(|cell| !self.sheet().left_out(cell).is_empty());
        if !has_ended_before && (self.entry_count() > 0 || has_deductions) {
            self.count_check();
        }
        Mistakes {
            entries: self.wrong_entries(solution),
            marks: self.sheet().wrong_marks(solution).collect(),
        }
    }

    /// Whether the value just entered in `cell` is wrong, for a player who has mistakes flagged at
    /// once. Only a wrong value counts as help.
    pub(crate) fn flag_if_wrong(&mut self, cell: Cell, solution: &Board) -> bool {
        let is_wrong = self.board().get(cell) != solution.get(cell);
        if is_wrong {
            self.count_check();
        }
        is_wrong
    }

    fn count_check(&mut self) {
        self.journal.events.push(Event::Check);
        self.assistance.checks = self.assistance.checks.saturating_add(1);
    }
}
