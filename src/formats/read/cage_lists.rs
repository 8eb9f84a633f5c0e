//! A 9×9 killer that is only numbers, as people write it for their own solvers.
//!
//! Nothing marks either layout but that its cages cover the board, and their sums make its total.

use super::cages;
use super::draft::{Draft, Record};
use super::line::Line;
use super::lines::Lines;
use crate::formats::error::Cause;
use crate::sudoku::{Cage, Cell, Constraints, Shape};

const SHAPE: Shape = Shape::CLASSIC;
const SIDE: usize = SHAPE.side();
const TOTAL: usize = SIDE * SIDE * (SIDE + 1) / 2;

/// The numbers of a line, with 0 for a `-` or a `.`.
fn numbers(line: &Line) -> Option<Vec<usize>> {
    let number = |word: &str| {
        if matches!(word, "-" | ".") { Some(0) } else { word.parse::<u8>().ok().map(usize::from) }
    };
    line.content().split_whitespace().map(number).collect()
}

/// A line for each cage: its sum, and then each cell as its row and column from 0, as in `7 07 08`.
pub(super) fn by_cage(lines: &mut Lines<'_>) -> Option<Record> {
    let (mut cages, mut cells) = (Vec::new(), Vec::new());
    while cells.len() < SHAPE.cell_count() {
        let numbers = numbers(lines.get(cages.len())?)?;
        let [sum, _, ..] = numbers[..] else { return None };
        let start = cells.len();
        for cell in numbers[1..].iter().map(|place| Cell::new(place / 10, place % 10)) {
            if !SHAPE.contains(cell) || cells.contains(&cell) {
                return None;
            }
            cells.push(cell);
        }
        cages.push(Cage::new(Some(sum), cells[start..].to_vec()));
    }
    let total: usize = cages.iter().filter_map(Cage::sum).sum();
    (total == TOTAL).then(|| killer(lines, cages.len(), Ok(cages)))
}

/// A grid with each sum in one cell of its cage, and then a grid with the number of each cell's cage.
pub(super) fn by_cell(lines: &mut Lines<'_>) -> Option<Record> {
    let mut grid = |start: usize| -> Option<Vec<usize>> {
        let row = |index: usize| numbers(lines.get(index)?).filter(|row| row.len() == SIDE);
        Some((start..start + SIDE).map(row).collect::<Option<Vec<_>>>()?.concat())
    };
    let sums = grid(0).filter(|sums| sums.iter().sum::<usize>() == TOTAL && sums.contains(&0))?;
    let groups = grid(SIDE)?;
    Some(killer(lines, 2 * SIDE, cages::of_groups(SHAPE, &groups, &sums)))
}

/// Takes `count` lines, which hold the cages of a killer.
fn killer(lines: &mut Lines<'_>, count: usize, cages: Result<Vec<Cage>, Cause>) -> Record {
    lines.take(count);
    Ok(Draft::blank().with_rules(Constraints { cages: cages?, ..Constraints::default() })?)
}
