//! Selecting several cells, so that one key marks, strikes, colours or erases them all.
//!
//! The selection outlasts such a move, because the next often goes to the same cells. Moving the
//! cursor in the plain way drops it.

use super::Editor;
use super::cursor::stepped;
use crate::config::Command;
use crate::sudoku::Cell;

impl Editor<'_> {
    /// The cells that a mark or a colour goes to, in reading order.
    pub(super) fn targets(&self) -> Vec<Cell> {
        if self.controls.saved.selection.is_empty() {
            vec![self.cursor()]
        } else {
            self.controls.saved.selection.iter().copied().collect()
        }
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
        if let Some(next) = stepped(self.cursor(), motion, self.game.shape()) {
            self.select_step_to(next);
        }
        true
    }

    /// A quick drag is reported only now and then, so the cells on the way are filled in.
    pub(super) fn drag_to(&mut self, goal: Cell) {
        let towards = |from: usize, to: usize| to.clamp(from.saturating_sub(1), from + 1);
        while self.game.shape().contains(goal) && self.cursor() != goal {
            let Cell { row, column } = self.cursor();
            self.select_step_to(Cell::new(towards(row, goal.row), towards(column, goal.column)));
        }
    }

    fn select_step_to(&mut self, next: Cell) {
        self.controls.saved.selection.extend([self.cursor(), next]);
        self.controls.saved.cursor = next;
    }

    /// Adds or removes the cursor's cell, and keeps the selection while the cursor goes on.
    pub(super) fn pick_cursor_cell(&mut self) {
        self.toggle(self.cursor());
        self.controls.is_picking = !self.controls.saved.selection.is_empty();
    }

    /// Adds or removes a cell that was clicked. With no selection yet, the cursor's cell is one.
    pub(super) fn toggle_selected(&mut self, cell: Cell) {
        if !self.game.shape().contains(cell) {
            return;
        }
        if self.controls.saved.selection.is_empty() {
            self.controls.saved.selection.insert(self.cursor());
        }
        self.toggle(cell);
        self.controls.saved.cursor = cell;
    }

    fn toggle(&mut self, cell: Cell) {
        let was_selected = self.controls.saved.selection.remove(&cell);
        if !was_selected {
            self.controls.saved.selection.insert(cell);
        }
    }

    /// Selects the places of the light, or the whole board if there is none.
    pub(super) fn select_lit_places(&mut self) {
        self.controls.is_picking = false;
        self.controls.saved.selection = match self.controls.saved.light {
            Some(_) => self.places_to_visit().into_iter().collect(),
            None => self.game.shape().cells().collect(),
        };
    }
}
