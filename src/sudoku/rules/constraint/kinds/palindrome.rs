//! The palindrome: a line that reads the same from both ends.

use super::equal_pairs;
use crate::sudoku::Rules;
use crate::sudoku::rules::constraint::{
    Constraint, Decoration, Definition, Extent, Relation, Stroke,
};

pub(super) const DEFINITION: Definition = Definition {
    name: "palindrome",
    f_puzzles_key: "palindrome",
    statement: "A palindrome reads the same both ways.",
    noun: "palindrome",
    reason: "it reads the same from both ends",
    extent: Extent::Trail,
    relations,
    decorations: |constraint, _| {
        vec![Decoration::Path(constraint.cells().to_vec(), Stroke::Dashed)]
    },
    ..Definition::DEFAULT
};

fn relations(constraint: &Constraint, rules: &Rules) -> Vec<Relation> {
    let cells = constraint.cells();
    let twins = cells.iter().zip(cells.iter().rev()).take(cells.len() / 2);
    equal_pairs(constraint, rules, twins)
}
