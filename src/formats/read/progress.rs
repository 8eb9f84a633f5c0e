//! Builds a game in progress from what a file says of its clues, entries and pencil marks.

use crate::formats::error::Cause;
use crate::sudoku::{Board, Cell, Digit, DigitSet, Position, Shape};

pub(super) const BAD_MARKS: Cause = Cause::Malformed("the pencil marks do not fit the board");

/// In a sukaku the candidates are clues. Here they are only pencil marks.
pub(super) const CANDIDATES: Cause = Cause::Malformed(
    "this puzzle has no single solution without its candidates, which are not clues here",
);

/// What one cell holds.
#[derive(Clone, Copy)]
pub(super) enum SavedCell {
    Clue(Digit),
    Entry(Digit),
    Marks(DigitSet),
}

impl SavedCell {
    pub(super) const BLANK: Self = Self::Marks(DigitSet::EMPTY);
}

/// The position that these cells make up, in reading order.
pub(super) fn assemble(shape: Shape, cells: &[SavedCell]) -> Position {
    let mut clues = Board::empty(shape);
    for (cell, &saved) in shape.cells().zip(cells) {
        if let SavedCell::Clue(digit) = saved {
            clues.set(cell, Some(digit));
        }
    }
    let mut position = Position::new(clues);
    for (cell, &saved) in shape.cells().zip(cells) {
        match saved {
            SavedCell::Clue(_) => {}
            SavedCell::Entry(digit) => position.set_entry(cell, Some(digit)),
            SavedCell::Marks(marks) => position.set_marks(cell, marks),
        }
    }
    position
}

/// Takes as entries whatever `state` has beyond the clues. It may leave the clues out.
pub(super) fn enter(position: &mut Position, state: &Board) -> Result<(), Cause> {
    let agrees = |(cell, clue): (Cell, Digit)| state.get(cell).is_none_or(|value| value == clue);
    if state.shape() != position.shape() || !position.clues().filled_cells().all(agrees) {
        return Err(Cause::Malformed("the saved game contradicts the clues"));
    }
    for (cell, digit) in state.filled_cells() {
        position.set_entry(cell, Some(digit));
    }
    Ok(())
}

/// Whether `later` has every value of `earlier`, as a later stage of the same game does.
pub(super) fn includes(later: &Board, earlier: &Board) -> bool {
    later.shape() == earlier.shape()
        && earlier.values().iter().zip(later.values()).all(|(old, new)| old.is_none() || old == new)
}

/// Reads pencil marks: `278`, or `2 17 38` on a board whose values are numbers.
pub(super) fn parse_marks(text: &str, shape: Shape) -> Option<DigitSet> {
    if shape.is_decimal() {
        return text.split_whitespace().map(|word| shape.parse_digit(word)).collect();
    }
    let digit = |sign: char| shape.digit(sign.to_digit(36)? as usize);
    text.trim().chars().map(digit).collect()
}

/// The pencil marks with these values.
pub(super) fn marks_of(values: &[usize], shape: Shape) -> Result<DigitSet, Cause> {
    values.iter().map(|&value| shape.digit(value).ok_or(BAD_MARKS)).collect()
}
