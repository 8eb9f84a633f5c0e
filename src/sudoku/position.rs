//! A puzzle part of the way through: its clues, the player's entries, and marks of some kind.
//!
//! A [`Position`] is what a puzzle file can hold of a game, and so its start. It has no history, and
//! lets values clash. It ensures only that the clues stay as they are, and that a filled cell has no
//! marks. The board in play, a [`Worksheet`](super::Worksheet), has richer marks.

use super::{Board, Cell, Digit, DigitSet, Rules, Shape};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MarkedBoard<Marks> {
    pub(super) clues: Board,
    /// The clues and the entries together.
    pub(super) board: Board,
    /// By cell, in reading order.
    pub(super) marks: Vec<Marks>,
}

/// The clues, with the player's entries and one set of pencil marks a cell.
pub(crate) type Position = MarkedBoard<DigitSet>;

impl<Marks> MarkedBoard<Marks> {
    pub(crate) fn shape(&self) -> Shape {
        self.clues.shape()
    }

    pub(crate) fn rules(&self) -> &Rules {
        self.clues.rules()
    }

    pub(crate) fn clues(&self) -> &Board {
        &self.clues
    }

    /// The clues and the entries together.
    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    pub(crate) fn is_clue(&self, cell: Cell) -> bool {
        self.clues.get(cell).is_some()
    }

    /// The values that the player has written.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.board.filled_cells().filter(|&(cell, _)| !self.is_clue(cell))
    }
}

impl Position {
    pub(crate) fn new(clues: Board) -> Self {
        let marks = vec![DigitSet::EMPTY; clues.shape().cell_count()];
        Self { board: clues.clone(), clues, marks }
    }

    /// The pencil marks of `cell`. An empty set means that none are written, not that no value
    /// fits.
    pub(crate) fn marks(&self, cell: Cell) -> DigitSet {
        self.marks[self.shape().index_of(cell)]
    }

    pub(crate) fn has_marks(&self) -> bool {
        self.marks.iter().any(|marks| !marks.is_empty())
    }

    /// Writes or erases an entry, and drops that cell's marks. A clue stays as it is.
    pub(crate) fn set_entry(&mut self, cell: Cell, value: Option<Digit>) {
        if !self.is_clue(cell) {
            self.set_marks(cell, DigitSet::EMPTY);
            self.board.set(cell, value);
        }
    }

    /// Replaces the marks of an empty cell. A filled cell has none.
    pub(crate) fn set_marks(&mut self, cell: Cell, marks: DigitSet) {
        if self.board.get(cell).is_none() {
            let shape = self.shape();
            self.marks[shape.index_of(cell)] = marks & shape.digits();
        }
    }
}
