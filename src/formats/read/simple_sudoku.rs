//! The moves that follow the grid in an ss file, the format of Simple Sudoku.
//!
//! Cells are numbered from 00 to 80. `I123` enters 3 in cell 12, and `E12003` excludes the
//! candidate 3 there. That program shows every candidate that was not excluded.

use super::draft::Draft;
use super::lines::Lines;
use crate::formats::error::ReadError;
use crate::sudoku::{Cell, Digit, Shape};

const SHAPE: Shape = Shape::CLASSIC;

enum LoggedMove {
    Enter(Cell, Digit),
    Exclude(Cell, Digit),
}

fn parse(line: &str) -> Option<LoggedMove> {
    let (kind, numbers) = line.trim().split_at_checked(1)?;
    let (index, value) = numbers.split_at_checked(2)?;
    let index: usize = index.parse().ok().filter(|&index| index < SHAPE.cell_count())?;
    let cell = SHAPE.cell_at(index);
    let digit = SHAPE.digit(value.parse().ok()?)?;
    match (kind, value.len()) {
        ("I", 1) => Some(LoggedMove::Enter(cell, digit)),
        ("E", 3) => Some(LoggedMove::Exclude(cell, digit)),
        _ => None,
    }
}

pub(super) fn read(lines: &mut Lines<'_>, draft: &mut Draft) -> Option<Result<(), ReadError>> {
    let position = &mut draft.position;
    let step = parse(&lines.get(0)?.text).filter(|_| position.shape() == SHAPE)?;
    lines.next();
    match step {
        LoggedMove::Enter(cell, digit) => position.set_entry(cell, Some(digit)),
        LoggedMove::Exclude(cell, digit) => {
            let marks = position.marks(cell);
            let shown = if marks.is_empty() { position.board().options(cell) } else { marks };
            position.set_marks(cell, shown.without(digit));
        }
    }
    Some(Ok(()))
}
