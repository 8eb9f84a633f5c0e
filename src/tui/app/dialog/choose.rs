//! Choosing one of the puzzles of a file or a paste, by moving to it or by typing its number.

use std::sync::Arc;

use super::Response;
use super::list::ListInput;
use crate::session::{KeptCollection, PuzzleResults};
use crate::tui::input::Input;

#[derive(Debug)]
pub(crate) struct Chooser {
    pub(crate) collection: Arc<KeptCollection>,
    pub(crate) selected: usize,
    /// Whether the selection is the player's. Until then it is the first unsolved puzzle.
    has_chosen: bool,
    /// The puzzle's number as far as it has been typed, or 0. Any other input starts it afresh.
    typed_number: usize,
}

impl Chooser {
    pub(crate) fn new(collection: Arc<KeptCollection>, chosen: Option<usize>) -> Self {
        let selected = chosen.unwrap_or_default().min(collection.count() - 1);
        Self { collection, selected, has_chosen: chosen.is_some(), typed_number: 0 }
    }

    pub(crate) fn take_results(&mut self, results: &PuzzleResults) {
        if !self.has_chosen {
            self.selected = self.collection.first_unsolved(results).unwrap_or_default();
        }
    }

    pub(super) fn input(&mut self, input: Input) -> Response {
        self.has_chosen = true;
        if let Input::Symbol(symbol) = input
            && let Some(digit) = symbol.to_digit(10)
        {
            self.type_digit(digit as usize);
            return Response::Stay;
        }
        self.typed_number = 0;
        match ListInput::of(input, self.selected, self.collection.count()) {
            Some(ListInput::Select(row)) => {
                self.selected = row;
                Response::Stay
            }
            Some(ListInput::OpenSelected) => {
                Response::Open(Arc::clone(&self.collection), self.selected)
            }
            None => Response::usual(input),
        }
    }

    /// A digit that would take the number past the last puzzle starts a new number.
    fn type_digit(&mut self, digit: usize) {
        let count = self.collection.count();
        let longer = self.typed_number * 10 + digit;
        self.typed_number = if longer <= count { longer } else { digit };
        self.selected = self.typed_number.clamp(1, count) - 1;
    }
}
