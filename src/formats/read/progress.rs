//! What files add after the clues for a game in progress: the sections of sdk, the moves of ss.

use super::cells;
use super::token::{Token, splittings};
use crate::formats::ReadOptions;
use crate::formats::error::Cause;
use crate::sudoku::{Board, Cell, Digit, DigitSet, Position, Shape};

/// A section of an sdk file, after `[Puzzle]`.
pub(super) enum Section {
    /// The cells so far of the clues and entries together.
    State(Vec<Token>),
    /// How many rows of marks have been read.
    PencilMarks(usize),
    /// Colours, a solution, or whatever else is not part of the position.
    Other,
}

impl Section {
    pub(super) fn named(name: &str) -> Self {
        match name {
            "state" => Self::State(Vec::new()),
            "pencilmarks" => Self::PencilMarks(0),
            _ => Self::Other,
        }
    }

    /// Whether it has begun and still lacks rows.
    pub(super) fn is_partial(&self, shape: Shape) -> bool {
        match self {
            Self::State(tokens) => (1..shape.cell_count()).contains(&tokens.len()),
            Self::PencilMarks(rows) => (1..shape.side()).contains(rows),
            Self::Other => false,
        }
    }

    /// Reads the section's next row into the position.
    pub(super) fn read_row(
        &mut self,
        text: &str,
        position: &mut Position,
        options: &ReadOptions,
    ) -> Result<(), Cause> {
        let shape = position.shape();
        match self {
            Self::State(tokens) => {
                let row = splittings(text).find(|row| row.len() == shape.side());
                tokens.extend(
                    row.filter(|_| tokens.len() < shape.cell_count()).ok_or(Cause::Row(shape))?,
                );
                if tokens.len() == shape.cell_count() {
                    let state = cells::position(tokens, options).map_err(|(_, cause)| cause)?;
                    enter(position, state.board())?;
                }
            }
            Self::PencilMarks(row) => {
                if *row == shape.side() || text.split(',').count() != shape.side() {
                    return Err(Cause::Row(shape));
                }
                for (column, field) in text.split(',').enumerate() {
                    let marks = cells::candidates(field, shape).ok_or(BAD_MARKS)?;
                    position.set_marks(Cell::new(*row, column), marks);
                }
                *row += 1;
            }
            Self::Other => {}
        }
        Ok(())
    }
}

pub(super) const BAD_MARKS: Cause = Cause::Malformed("the pencil marks do not fit the board");

/// Takes as entries whatever `state` has beyond the clues.
pub(super) fn enter(position: &mut Position, state: &Board) -> Result<(), Cause> {
    let agrees = |(cell, digit): (Cell, Digit)| state.get(cell).is_none_or(|value| value == digit);
    if state.shape() != position.shape() || !position.clues().filled_cells().all(agrees) {
        return Err(Cause::Malformed("the saved state contradicts the clues"));
    }
    state.filled_cells().for_each(|(cell, digit)| position.set_entry(cell, Some(digit)));
    Ok(())
}

/// One cell of a format that says of each value whether it is a clue.
pub(super) struct SavedCell {
    pub(super) cell: Cell,
    pub(super) value: Option<Digit>,
    pub(super) is_clue: bool,
    pub(super) marks: DigitSet,
}

/// The 9×9 position that these cells make up.
pub(super) fn assemble(cells: &[SavedCell]) -> Position {
    let mut clues = Board::empty(Shape::CLASSIC);
    cells.iter().filter(|saved| saved.is_clue).for_each(|saved| clues.set(saved.cell, saved.value));
    let mut position = Position::new(clues);
    for saved in cells {
        position.set_entry(saved.cell, saved.value);
        position.set_marks(saved.cell, saved.marks);
    }
    position
}

/// A line after a Simple Sudoku grid: `I<cell><digit>` or `E<cell>00<digit>`.
pub(super) enum Move {
    Enter(Cell, Digit),
    Exclude(Cell, Digit),
}

impl Move {
    pub(super) fn read(text: &str) -> Option<Self> {
        let shape = Shape::CLASSIC;
        let index = text.get(1..3)?.parse().ok().filter(|&index| index < shape.cell_count())?;
        let (cell, digit) = (shape.cell_at(index), shape.digit(text[3..].parse().ok()?)?);
        match (text.as_bytes()[0], text.len()) {
            (b'I', 4) => Some(Self::Enter(cell, digit)),
            (b'E', 6) => Some(Self::Exclude(cell, digit)),
            _ => None,
        }
    }

    /// Makes the move on a 9×9. That program shows every candidate that was not excluded.
    pub(super) fn make(self, position: &mut Position) {
        match self {
            Self::Enter(cell, digit) => position.set_entry(cell, Some(digit)),
            Self::Exclude(cell, digit) => {
                let (marks, options) = (position.marks(cell), position.board().options(cell));
                position
                    .set_marks(cell, if marks.is_empty() { options } else { marks }.without(digit));
            }
        }
    }
}
