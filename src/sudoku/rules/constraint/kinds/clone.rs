//! Clones: two shaded areas hold the same values, cell by cell.

use super::equal_pairs;
use crate::sudoku::Rules;
use crate::sudoku::rules::constraint::{
    Constraint, Decoration, Definition, Extent, Outline, Relation,
};

pub(super) const DEFINITION: Definition = Definition {
    name: "clone",
    f_puzzles_key: "clone",
    statement: "Two shaded clones match, cell by cell.",
    noun: "clone",
    reason: "each cell has the value of its twin",
    extent: Extent::Twins,
    relations,
    decorations: |constraint, _| {
        vec![Decoration::Shape(constraint.cells().to_vec(), Outline::Patch)]
    },
    ..Definition::DEFAULT
};

fn relations(constraint: &Constraint, rules: &Rules) -> Vec<Relation> {
    let (originals, copies) = constraint.cells().split_at(constraint.cells().len() / 2);
    equal_pairs(constraint, rules, originals.iter().zip(copies))
}
