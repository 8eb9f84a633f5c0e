//! GNOME Sudoku's saved games, and the code by which it shares a puzzle.
//!
//! The code is `#`, five counts, and a character for each clue. Each character holds two numbers, as `!` + first + 9 × second. In the counts they are how many
//! clues are 1s and 2s, then 3s and 4s, and so on. In a clue they are its row and its column. All
//! the 1s come first, then the 2s.

use std::iter;

use serde::Deserialize;

use super::draft::Draft;
use super::progress::{SavedCell, assemble, marks_of};
use crate::formats::error::Cause;
use crate::sudoku::{Board, Cell, Position, Shape};

const SHAPE: Shape = Shape::CLASSIC;
const COUNT_CHARACTERS: usize = 5;

/// A comment starts with `#` too, and a short word could pass for a code.
const FEWEST_CLUES: usize = 10;

pub(super) fn read(line: &str) -> Option<Result<Draft, Cause>> {
    let signs = line.trim().strip_prefix('#')?.as_bytes();
    let (counts, clues) = signs.split_at_checked(COUNT_CHARACTERS)?;
    let counts: Vec<[usize; 2]> = counts.iter().map(|&sign| pair(sign)).collect::<Option<_>>()?;
    let counts = counts.concat();
    let cell = |&sign: &u8| pair(sign).map(|[row, column]| Cell::new(row, column));
    let cells: Vec<Cell> = clues.iter().map(cell).collect::<Option<_>>()?;
    // What tells a code from a comment is that it counts no 10s, and names no cell twice.
    let is_new = |(index, cell): (usize, &Cell)| !cells[..index].contains(cell);
    if counts[SHAPE.side()] != 0
        || cells.len() < FEWEST_CLUES
        || !cells.iter().enumerate().all(is_new)
    {
        return None;
    }
    if counts.iter().sum::<usize>() != cells.len()
        || !cells.iter().all(|&cell| SHAPE.contains(cell))
    {
        return Some(Err(Cause::Malformed("this GNOME Sudoku code is damaged or cut short")));
    }
    let counted = SHAPE.digits().iter().zip(counts);
    let values = counted.flat_map(|(digit, count)| iter::repeat_n(digit, count));
    let mut clues = Board::empty(SHAPE);
    for (cell, digit) in cells.into_iter().zip(values) {
        clues.set(cell, Some(digit));
    }
    Some(Ok(clues.into()))
}

/// The two numbers in a character.
fn pair(sign: u8) -> Option<[usize; 2]> {
    let number = usize::from(sign.checked_sub(b'!')?);
    Some([number % SHAPE.side(), number / SHAPE.side()])
}

/// A saved game is JSON, and lists only the cells that hold something.
#[derive(Deserialize)]
pub(super) struct ListedCell {
    /// The row and the column, from 0.
    position: (usize, usize),
    /// 0 for a cell that has only marks.
    value: usize,
    /// Whether the value is a clue.
    fixed: bool,
    #[serde(default)]
    earmarks: Vec<usize>,
}

pub(super) fn read_save(listed: &[ListedCell]) -> Result<Position, Cause> {
    let mut cells = vec![None; SHAPE.cell_count()];
    for &ListedCell { position: (row, column), value, fixed, ref earmarks } in listed {
        let cell = Cell::new(row, column);
        if !SHAPE.contains(cell) || cells[SHAPE.index_of(cell)].is_some() {
            return Err(Cause::Malformed("this GNOME Sudoku game is damaged"));
        }
        let marks = marks_of(earmarks, SHAPE)?;
        cells[SHAPE.index_of(cell)] = Some(match SHAPE.digit(value) {
            Some(digit) if fixed => SavedCell::Clue(digit),
            Some(digit) => SavedCell::Entry(digit),
            None if value == 0 => SavedCell::Marks(marks),
            None => return Err(Cause::Value { found: value.to_string(), shape: SHAPE }),
        });
    }
    let cells: Vec<SavedCell> = cells.iter().map(|cell| cell.unwrap_or(SavedCell::BLANK)).collect();
    Ok(assemble(SHAPE, &cells))
}
