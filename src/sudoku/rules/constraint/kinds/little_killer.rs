//! The little killer: a number outside the grid is the sum of the diagonal that it points along.

use crate::sudoku::rules::constraint::{Decoration, Definition, Extent, Numbers};

pub(super) const DEFINITION: Definition = Definition {
    name: "little-killer",
    f_puzzles_key: "littlekillersum",
    statement: "A number with a slanting arrow is the sum of that diagonal.",
    noun: "little killer",
    reason: "its values add up to {}",
    extent: Extent::Diagonal,
    numbers: Numbers::One,
    relations: |constraint, rules| {
        let terms = constraint.cells().iter().map(|&cell| (cell, 1));
        vec![constraint.total(rules, terms, constraint.number(rules.shape()))]
    },
    decorations: |constraint, shape| {
        vec![Decoration::Outside(constraint.head(), constraint.heading(), constraint.number(shape))]
    },
    ..Definition::DEFAULT
};
