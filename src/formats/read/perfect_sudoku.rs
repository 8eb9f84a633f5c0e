//! A killer as Perfect Sudoku and JSudoku write it: `3x3::k:7168:7168:5891:…`.
//!
//! A `d` between the first two colons adds the diagonals. Each cell is then a number: the sum of
//! its cage times 256, plus a label for the cage. With a sum of 0, the cell is in no cage.

use std::collections::BTreeMap;

use super::draft::Draft;
use super::token::first_word;
use crate::formats::error::{Cause, excerpt};
use crate::sudoku::{Cage, Cell, Constraints, Shape};

const SHAPE: Shape = Shape::CLASSIC;
const LABEL_COUNT: usize = 256;

pub(super) fn read(line: &str) -> Option<Result<Draft, Cause>> {
    let (flags, numbers) = first_word(line).strip_prefix("3x3:")?.split_once(":k:")?;
    Some(killer(flags, numbers))
}

fn killer(flags: &str, numbers: &str) -> Result<Draft, Cause> {
    if !matches!(flags, "" | "d") {
        return Err(Cause::ForeignRule(format!("Perfect Sudoku's {}", excerpt(flags))));
    }
    let numbers: Vec<&str> = numbers.split_terminator(':').collect();
    if numbers.len() != SHAPE.cell_count() {
        return Err(Cause::Malformed("this Perfect Sudoku code does not have 81 numbers"));
    }
    let mut cells_by_number: BTreeMap<usize, Vec<Cell>> = BTreeMap::new();
    for (cell, text) in SHAPE.cells().zip(numbers) {
        let number = text.parse().map_err(|_| Cause::BadCage(excerpt(text)).in_cell(cell))?;
        if number >= LABEL_COUNT {
            cells_by_number.entry(number).or_default().push(cell);
        }
    }
    let cage = |(number, cells): (usize, Vec<Cell>)| Cage::new(Some(number / LABEL_COUNT), cells);
    let cages = cells_by_number.into_iter().map(cage).collect();
    let constraints = Constraints { is_diagonal: flags == "d", cages, ..Constraints::default() };
    Draft::blank().with_rules(constraints)
}
