//! A line of HoDoKu's library: `:0000:x:82.+65.9…:425 597::`.
//!
//! The fields are a technique's number, its digits, the cells, and the deleted candidates. Among
//! the cells, `+` comes before an entry. Each deleted candidate is its digit, row and column, from
//! 1, and a blank has all its other options as marks. Any further fields describe a step that has
//! not been taken.

use super::draft::Draft;
use super::progress::{BAD_MARKS, SavedCell, assemble};
use crate::formats::error::{Cause, excerpt};
use crate::sudoku::{Cell, Digit, Position, Shape};

const SHAPE: Shape = Shape::CLASSIC;

pub(super) fn read(line: &str) -> Option<Result<Draft, Cause>> {
    let mut fields = line.trim().strip_prefix(':')?.split(':');
    // The technique is four digits, perhaps with a subtype: `0901-1`.
    let has_technique = fields.next()?.get(..4)?.bytes().all(|sign| sign.is_ascii_digit());
    let values = fields.nth(1)?;
    has_technique.then(|| game(values, fields.next().unwrap_or_default()).map(Draft::from))
}

fn game(values: &str, deleted: &str) -> Result<Position, Cause> {
    let mut position = assemble(SHAPE, &cells(values)?);
    for cell in SHAPE.cells() {
        position.set_marks(cell, position.board().options(cell));
    }
    for triple in deleted.split_whitespace() {
        let (cell, digit) = candidate(triple).ok_or(BAD_MARKS)?;
        position.set_marks(cell, position.marks(cell).without(digit));
    }
    Ok(position)
}

fn cells(text: &str) -> Result<Vec<SavedCell>, Cause> {
    let mut cells = Vec::new();
    let mut signs = text.chars();
    while let Some(sign) = signs.next() {
        let cell = match sign {
            '.' | '0' => Some(SavedCell::BLANK),
            '+' => signs.next().and_then(digit).map(SavedCell::Entry),
            _ => digit(sign).map(SavedCell::Clue),
        };
        cells.push(cell.ok_or_else(|| Cause::BadCell(excerpt(&sign.to_string())))?);
    }
    if cells.len() != SHAPE.cell_count() {
        return Err(Cause::Malformed("this HoDoKu line does not have 81 cells"));
    }
    Ok(cells)
}

fn candidate(triple: &str) -> Option<(Cell, Digit)> {
    let numbers: Vec<Digit> = triple.chars().map(digit).collect::<Option<_>>()?;
    let [value, row, column] = numbers[..] else { return None };
    Some((Cell::new(row.index(), column.index()), value))
}

fn digit(sign: char) -> Option<Digit> {
    SHAPE.digit(sign.to_digit(10)? as usize)
}
