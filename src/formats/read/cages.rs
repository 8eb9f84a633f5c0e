//! Builds cages from the ways in which files describe them. Cells go by their index in reading
//! order.

use std::collections::BTreeMap;

use crate::formats::error::Cause;
use crate::sudoku::{Cage, Cell, Constraints, Shape};

/// For each cell, the first cell that it is connected to by way of these pairs.
pub(super) fn connect(shape: Shape, pairs: &[(usize, usize)]) -> Vec<usize> {
    let mut groups: Vec<usize> = (0..shape.cell_count()).collect();
    for &(one, other) in pairs {
        let kept = groups[one].min(groups[other]);
        let merged = groups[one].max(groups[other]);
        for group in groups.iter_mut().filter(|group| **group == merged) {
            *group = kept;
        }
    }
    groups
}

/// Every pair of touching cells: those side by side, row by row, and then those that are stacked,
/// column by column.
pub(super) fn neighbours(shape: Shape) -> Vec<(usize, usize)> {
    let side = shape.side();
    let mut side_by_side = Vec::new();
    let mut stacked = Vec::new();
    for line in 0..side {
        for place in 1..side {
            side_by_side.push((line * side + place - 1, line * side + place));
            stacked.push(((place - 1) * side + line, place * side + line));
        }
    }
    [side_by_side, stacked].concat()
}

/// For each cell, the head of its cage, where each links to another and a head links to itself.
pub(super) fn heads(shape: Shape, links: &[usize]) -> Result<Vec<usize>, Cause> {
    let mut heads = Vec::new();
    for start in 0..links.len() {
        // A way with more steps than there are cells has come round to itself.
        let end = (0..links.len()).fold(start, |cell, _| links[cell]);
        if links[end] != end {
            let circle = Cause::Malformed("the way from this cell to its sum runs in a circle");
            return Err(circle.in_cell(shape.cell_at(start)));
        }
        heads.push(end);
    }
    Ok(heads)
}

/// A cage for each group. Its sum stands in any one of its cells, and the others have 0.
pub(super) fn of_groups(
    shape: Shape,
    groups: &[usize],
    sums: &[usize],
) -> Result<Vec<Cage>, Cause> {
    let mut by_group: BTreeMap<usize, (Option<usize>, Vec<Cell>)> = BTreeMap::new();
    for ((cell, &group), &written) in shape.cells().zip(groups).zip(sums) {
        let (sum, cells) = by_group.entry(group).or_default();
        if written != 0 && sum.replace(written).is_some() {
            return Err(Cause::Malformed("this is a second sum in one cage").in_cell(cell));
        }
        cells.push(cell);
    }
    // One cell with no sum is how these formats leave a cell out of every cage.
    let cages = by_group.into_values().filter(|(sum, cells)| sum.is_some() || cells.len() > 1);
    Ok(cages.map(|(sum, cells)| Cage::new(sum, cells)).collect())
}

/// The cage with this sum, which may be empty, and with cells that have names such as `r1c2`.
pub(super) fn of_names(sum: &str, names: &[&str]) -> Result<Vec<Cage>, Cause> {
    Ok(Constraints::parse(&format!("cages={sum}:{}", names.join("+")))?.cages)
}
