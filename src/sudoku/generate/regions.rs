//! A fresh layout for a jigsaw: the usual boxes, after many trades of one cell for another.
//!
//! A trade keeps the sizes of both regions, and is taken back if it splits either.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::sudoku::{Cell, Rules, Shape};

/// How many trades are tried for each cell. Far fewer leave the boxes plain to see.
const TRIES_PER_CELL: usize = 6;

/// A label for each cell, in reading order. The layout may well have no solution.
pub(super) fn random_layout(shape: Shape, rng: &mut impl Rng) -> Vec<usize> {
    let mut labels: Vec<usize> =
        shape.cells().map(|cell| Rules::classic(shape).box_of(cell).number()).collect();
    let labels_around = |labels: &[usize], index: usize| -> Vec<usize> {
        shape.neighbours(shape.cell_at(index)).map(|cell| labels[shape.index_of(cell)]).collect()
    };
    for _ in 0..TRIES_PER_CELL * labels.len() {
        let given = rng.random_range(0..labels.len());
        let giver = labels[given];
        let Some(&taker) =
            labels_around(&labels, given).choose(rng).filter(|&&other| other != giver)
        else {
            continue;
        };
        let is_on_border = |&index: &usize| {
            labels[index] == taker && labels_around(&labels, index).contains(&giver)
        };
        let border: Vec<usize> = (0..labels.len()).filter(is_on_border).collect();
        let Some(&returned) = border.choose(rng) else { continue };
        labels.swap(given, returned);
        if ![giver, taker].into_iter().all(|label| is_well_shaped(shape, &labels, label)) {
            labels.swap(given, returned);
        }
    }
    labels
}

/// Whether a region is in one piece, and compact enough to be taken in at a glance.
fn is_well_shaped(shape: Shape, labels: &[usize], label: usize) -> bool {
    let cells: Vec<Cell> =
        shape.cells().filter(|&cell| labels[shape.index_of(cell)] == label).collect();
    let farthest = cells
        .iter()
        .flat_map(|cell| {
            cells
                .iter()
                .map(|other| cell.row.abs_diff(other.row).max(cell.column.abs_diff(other.column)))
        })
        .max();
    farthest <= Some(shape.side() / 2) && is_connected(shape, &cells)
}

pub(super) fn is_connected(shape: Shape, cells: &[Cell]) -> bool {
    let mut reached = Vec::from_iter(cells.first().copied());
    let mut visited = 0;
    while let Some(&cell) = reached.get(visited) {
        for neighbour in shape.neighbours(cell) {
            if cells.contains(&neighbour) && !reached.contains(&neighbour) {
                reached.push(neighbour);
            }
        }
        visited += 1;
    }
    reached.len() == cells.len()
}
