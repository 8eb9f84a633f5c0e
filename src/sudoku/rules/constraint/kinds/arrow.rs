//! The arrow: its values add up to the one in its circle.
//!
//! A circle of several cells, a *pill*, holds a number that is read rightwards or downwards. The
//! constraint's number says how many of its first cells those are.

use crate::sudoku::rules::constraint::{
    Constraint, Decoration, Definition, Extent, Numbers, Outline, Relation, Stroke,
};
use crate::sudoku::{Rules, Shape};

pub(super) const DEFINITION: Definition = Definition {
    name: "arrow",
    f_puzzles_key: "arrow",
    statement: "An arrow's values add up to the number in its circle.",
    noun: "arrow",
    reason: "its values add up to the number in its circle",
    extent: Extent::Arrow,
    numbers: Numbers::Optional(|_| 1),
    relations,
    decorations,
    ..Definition::DEFAULT
};

fn relations(constraint: &Constraint, rules: &Rules) -> Vec<Relation> {
    let bulb_length = constraint.number(rules.shape());
    let weight = |index: usize| match (bulb_length - 1).checked_sub(index) {
        Some(digits_after) => -(10_isize.pow(digits_after as u32)),
        None => 1,
    };
    let terms = constraint.cells().iter().enumerate().map(|(index, &cell)| (cell, weight(index)));
    vec![constraint.total(rules, terms, 0)]
}

fn decorations(constraint: &Constraint, shape: Shape) -> Vec<Decoration> {
    let bulb = constraint.cells()[..constraint.number(shape)].to_vec();
    vec![
        Decoration::Path(constraint.shaft(shape), Stroke::Pointed),
        Decoration::Shape(bulb, Outline::Ring),
    ]
}
