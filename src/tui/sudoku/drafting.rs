//! Typing in a puzzle's clues. It works as a text field does: each cell takes one key, and the
//! cursor goes on in reading order.

use super::SudokuScreen;
use crate::config::Settings;
use crate::sudoku::Move;
use crate::tui::app::outbox::Outbox;

/// The keys that leave a cell blank.
const BLANKS: [char; 3] = ['0', '.', ' '];

impl SudokuScreen {
    /// Whether `symbol` stands for a blank, because clues are being typed in.
    pub(crate) fn is_blank_in_draft(&self, symbol: char) -> bool {
        self.game().is_draft() && BLANKS.contains(&symbol)
    }

    /// Fills the cursor's cell and goes on, unless that is the last.
    pub(super) fn type_clue(&mut self, symbol: char, settings: &Settings, outbox: &mut Outbox) {
        let cell = self.cursor();
        let next = if self.is_blank_in_draft(symbol) {
            Move::Erase(cell)
        } else if let Some(digit) = self.value_or_complain(symbol) {
            Move::Enter(cell, digit)
        } else {
            return;
        };
        self.make_move(next, settings, outbox);
        let shape = self.game().shape();
        let following = shape.index_of(cell) + 1;
        if following < shape.cell_count() {
            self.go_to(shape.cell_at(following));
        }
    }

    /// Erases the cursor's clue, or steps back to erase the one before if it has none.
    pub(super) fn erase_backwards(&mut self, settings: &Settings, outbox: &mut Outbox) {
        let shape = self.game().shape();
        if self.game().board().get(self.cursor()).is_none() {
            self.go_to(shape.cell_at(shape.index_of(self.cursor()).saturating_sub(1)));
        }
        self.make_move(Move::Erase(self.cursor()), settings, outbox);
    }
}
