//! Selecting several cells, so that one key marks, strikes, colours or erases them all.
//!
//! The selection outlasts such a move, because the next often goes to the same cells. Moving the
//! cursor in the plain way drops it.

use super::SudokuScreen;
use super::moving::stepped;
use crate::config::{Command, Settings};
use crate::sudoku::Cell;

impl SudokuScreen {
    /// The cells that a mark or a colour goes to, in reading order.
    pub(super) fn targets(&self) -> Vec<Cell> {
        if self.desk.selection.is_empty() {
            vec![self.cursor()]
        } else {
            self.desk.selection.iter().copied().collect()
        }
    }

    pub(crate) fn has_several_selected(&self) -> bool {
        self.desk.selection.len() > 1
    }

    pub(super) fn drop_selection(&mut self) {
        self.desk.selection.clear();
        self.is_picking = false;
    }

    /// Selects the way that the cursor goes if `command` asks for that, and tells whether it does.
    pub(super) fn extend_selection(&mut self, command: Command) -> bool {
        let motion = match command {
            Command::SelectUp => Command::Up,
            Command::SelectDown => Command::Down,
            Command::SelectLeft => Command::Left,
            Command::SelectRight => Command::Right,
            _ => return false,
        };
        if let Some(next) = stepped(self.cursor(), motion, self.game().shape()) {
            self.select_step_to(next);
        }
        true
    }

    /// A quick drag is reported only now and then, so the cells on the way are filled in.
    pub(super) fn drag_to(&mut self, goal: Cell) {
        let towards = |from: usize, to: usize| to.clamp(from.saturating_sub(1), from + 1);
        while self.game().shape().contains(goal) && self.cursor() != goal {
            let Cell { row, column } = self.cursor();
            self.select_step_to(Cell::new(towards(row, goal.row), towards(column, goal.column)));
        }
    }

    fn select_step_to(&mut self, next: Cell) {
        self.desk.selection.extend([self.cursor(), next]);
        self.desk.cursor = next;
    }

    /// Adds or removes the cursor's cell, and keeps the selection while the cursor goes on.
    pub(super) fn pick_cursor_cell(&mut self) {
        self.toggle(self.cursor());
        self.is_picking = !self.desk.selection.is_empty();
    }

    /// Adds or removes a cell that was clicked. With no selection yet, the cursor's cell is one.
    pub(super) fn toggle_selected(&mut self, cell: Cell) {
        if !self.game().shape().contains(cell) {
            return;
        }
        if self.desk.selection.is_empty() {
            self.desk.selection.insert(self.cursor());
        }
        self.toggle(cell);
        self.desk.cursor = cell;
    }

    fn toggle(&mut self, cell: Cell) {
        let was_selected = self.desk.selection.remove(&cell);
        if !was_selected {
            self.desk.selection.insert(cell);
        }
    }

    /// Selects the places of the light, or the whole board if there is none.
    pub(super) fn select_lit_places(&mut self, settings: &Settings) {
        self.is_picking = false;
        self.desk.selection = match self.desk.light {
            Some(_) => self.places_to_visit(settings).into_iter().collect(),
            None => self.game().shape().cells().collect(),
        };
    }
}
