//! A killer in 81 characters: `G<<L<K<L<^G>^>^E^^…`.
//!
//! One cell of each cage has its sum, and each other cell points at a neighbour in the cage.
//!
//! ```text
//!   G < < L      A cage of 16 with four cells, and the start of one of 21.
//!   ^ G > ^
//! ```

use super::cages;
use super::draft::Draft;
use crate::formats::error::{Cause, excerpt};
use crate::sudoku::{Cell, Constraints, Shape};

const SHAPE: Shape = Shape::CLASSIC;

/// The sums from 0 up. A cage with 0 has none.
const SUMS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";

/// Each arrow, with how far down and how far to the right it points.
const ARROWS: [(char, isize, isize); 8] = [
    ('<', 0, -1),
    ('>', 0, 1),
    ('^', -1, 0),
    ('v', 1, 0),
    ('`', -1, -1),
    ('\'', -1, 1),
    (',', 1, -1),
    ('.', 1, 1),
];

/// Even a sparse killer has this many straight arrows, which no other line of cells has.
const FEWEST_ARROWS: usize = 4;

/// The first word. Single quotes stay on it, as they are arrows.
fn code(line: &str) -> &str {
    line.split_whitespace().next().unwrap_or_default().trim_matches('"')
}

/// A few cells too many or too few still fit, so that they are reported.
fn signature(line: &str) -> bool {
    let code = code(line);
    code.len().abs_diff(SHAPE.cell_count()) < SHAPE.side()
        && code.matches(['<', '>', '^']).count() >= FEWEST_ARROWS
        && code.chars().all(|sign| sign.is_ascii_alphanumeric() || arrow(sign).is_some())
}

/// Whether the line is a whole killer, so that a `>` at its start is no mark of a quotation.
pub(super) fn is_whole(line: &str) -> bool {
    code(line).len() == SHAPE.cell_count() && signature(line)
}

fn arrow(sign: char) -> Option<(char, isize, isize)> {
    ARROWS.into_iter().find(|&(known, _, _)| known == sign)
}

pub(super) fn read(line: &str) -> Option<Result<Draft, Cause>> {
    signature(line).then(|| killer(line))
}

fn killer(line: &str) -> Result<Draft, Cause> {
    if !is_whole(line) {
        return Err(Cause::CellCount(code(line).len()));
    }
    let mut links = Vec::new();
    let mut sums = Vec::new();
    for (cell, sign) in SHAPE.cells().zip(code(line).chars()) {
        let sum = SUMS.find(sign);
        let target = if sum.is_some() { cell } else { pointed_at(cell, sign)? };
        links.push(SHAPE.index_of(target));
        sums.push(sum.unwrap_or(0));
    }
    let cages = cages::of_groups(SHAPE, &cages::heads(SHAPE, &links)?, &sums)?;
    let constraints = Constraints { cages, ..Constraints::default() };
    Draft::blank().with_rules(constraints)
}

fn pointed_at(cell: Cell, sign: char) -> Result<Cell, Cause> {
    let Some((_, down, right)) = arrow(sign) else {
        return Err(Cause::BadCage(excerpt(&sign.to_string())).in_cell(cell));
    };
    let target =
        Cell::new(cell.row.wrapping_add_signed(down), cell.column.wrapping_add_signed(right));
    if !SHAPE.contains(target) {
        return Err(Cause::Malformed("this arrow points off the board").in_cell(cell));
    }
    Ok(target)
}
