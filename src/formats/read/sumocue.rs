//! SumoCue's line: `SumoCueV1=16J0+0J0=8J1…`, with a `D` before the cells for the diagonals.
//!
//! A cell is `=SUM` to start a cage, or `+CELL` to join that of the cell with this index. In a
//! jigsaw, `J` and its region follow. A sum of 0 is none, and a cage of one cell is a clue.

use super::cages;
use super::draft::Draft;
use super::token::first_word;
use crate::formats::error::{Cause, excerpt};
use crate::sudoku::{Board, Cage, Constraints, Shape};

const SHAPE: Shape = Shape::CLASSIC;
const CELL_STARTS: [char; 2] = ['=', '+'];

struct CodedCell {
    /// The index of the cell whose cage it joins: its own, if it starts one.
    link: usize,
    sum: usize,
    region: Option<usize>,
}

pub(super) fn read(line: &str) -> Option<Result<Draft, Cause>> {
    first_word(line).strip_prefix("SumoCueV1").map(puzzle)
}

fn puzzle(code: &str) -> Result<Draft, Cause> {
    let mut texts = code.split(CELL_STARTS);
    let flags = texts.next().unwrap_or_default();
    if !matches!(flags, "" | "D") {
        return Err(Cause::ForeignRule(format!("SumoCue's {}", excerpt(flags))));
    }
    if texts.clone().count() != SHAPE.cell_count() {
        return Err(Cause::Malformed("this SumoCue code does not have 81 cells"));
    }
    let mut cells = Vec::new();
    for (index, (start, text)) in code.matches(CELL_STARTS).zip(texts).enumerate() {
        let bad_cell = || Cause::BadCage(excerpt(text)).in_cell(SHAPE.cell_at(index));
        cells.push(coded_cell(index, start, text).ok_or_else(bad_cell)?);
    }
    let links: Vec<usize> = cells.iter().map(|cell| cell.link).collect();
    let sums: Vec<usize> = cells.iter().map(|cell| cell.sum).collect();
    let labels: Vec<usize> = cells.iter().filter_map(|cell| cell.region).collect();
    let (clues, cages) = take_clues(cages::of_groups(SHAPE, &cages::heads(SHAPE, &links)?, &sums)?);
    let regions = (!labels.is_empty()).then_some(labels);
    let constraints =
        Constraints { is_diagonal: flags == "D", regions, cages, ..Constraints::default() };
    Draft::from(clues).with_rules(constraints)
}

fn coded_cell(index: usize, start: &str, text: &str) -> Option<CodedCell> {
    let (number, region) = match text.split_once('J') {
        Some((number, region)) => (number, Some(region.parse().ok()?)),
        None => (text, None),
    };
    let number = number.parse().ok()?;
    if start == "=" {
        return Some(CodedCell { link: index, sum: number, region });
    }
    (number < SHAPE.cell_count()).then_some(CodedCell { link: number, sum: 0, region })
}

/// The clues that the cages of one cell stand for, and the other cages.
fn take_clues(cages: Vec<Cage>) -> (Board, Vec<Cage>) {
    let mut clues = Board::empty(SHAPE);
    let mut others = Vec::new();
    for cage in cages {
        match (cage.cells(), cage.sum().and_then(|sum| SHAPE.digit(sum))) {
            (&[cell], Some(digit)) => clues.set(cell, Some(digit)),
            _ => others.push(cage),
        }
    }
    (clues, others)
}
