//! Rules that add houses: one diagonal without the other, disjoint groups and extra regions.

use crate::sudoku::rules::constraint::{
    Constraint, Decoration, Definition, Extent, NewHouse, Outline,
};
use crate::sudoku::{Cell, HouseName};

pub(super) const FALLING_DIAGONAL: Definition = Definition {
    name: "falling-diagonal",
    f_puzzles_key: "diagonal-",
    statement: "The falling diagonal has every value once.",
    houses: |_, boxes| diagonal(0, (0..boxes.len()).map(|row| Cell::new(row, row))),
    ..Definition::DEFAULT
};

pub(super) const RISING_DIAGONAL: Definition = Definition {
    name: "rising-diagonal",
    f_puzzles_key: "diagonal+",
    statement: "The rising diagonal has every value once.",
    houses: |_, boxes| {
        diagonal(1, (0..boxes.len()).map(|row| Cell::new(row, boxes.len() - 1 - row)))
    },
    ..Definition::DEFAULT
};

pub(super) const DISJOINT: Definition = Definition {
    name: "disjoint",
    f_puzzles_key: "disjointgroups",
    statement: "Cells at the same place in their boxes, a group, differ.",
    houses: groups,
    ..Definition::DEFAULT
};

/// One with fewer cells than there are values is no house, but its cells still differ.
pub(super) const EXTRA_REGION: Definition = Definition {
    name: "extra-region",
    f_puzzles_key: "extraregion",
    statement: "The values of a shaded area differ.",
    noun: "shaded area",
    reason: "its values differ",
    extent: Extent::Group,
    separates: |_, _| true,
    peer_phrase: "in the same shaded area",
    houses: |constraint, boxes| {
        let cells = constraint.cells().to_vec();
        let is_house = cells.len() == boxes.len();
        Vec::from_iter(is_house.then_some(NewHouse { name: HouseName::Area, number: None, cells }))
    },
    decorations: |constraint, _| {
        vec![Decoration::Shape(constraint.cells().to_vec(), Outline::Patch)]
    },
    ..Definition::DEFAULT
};

fn diagonal(number: usize, cells: impl Iterator<Item = Cell>) -> Vec<NewHouse> {
    vec![NewHouse { name: HouseName::Diagonal, number: Some(number), cells: cells.collect() }]
}

fn groups(_: &Constraint, boxes: &[Vec<Cell>]) -> Vec<NewHouse> {
    let group = |place: usize| {
        let mut cells: Vec<Cell> = boxes.iter().map(|cells| cells[place]).collect();
        cells.sort();
        NewHouse { name: HouseName::Group, number: None, cells }
    };
    (0..boxes.len()).map(group).collect()
}
