//! X and V: the two neighbours at an X add up to 10, and those at a V to 5.

use super::{of_kinds, unmarked_pairs};
use crate::sudoku::rules::constraint::{
    Badge, Constraint, Decoration, Definition, Extent, Relation,
};
use crate::sudoku::{Rules, Shape};

pub(super) const X: Definition = Definition {
    name: "x-pairs",
    family: "xv",
    f_puzzles_key: "xv",
    f_puzzles_tag: "X",
    statement: "An X's values add up to 10.",
    caveat: |rules| {
        of_kinds(rules, &["all-xv"]).next().is_none().then_some("Not every X or V is shown.")
    },
    noun: "X",
    reason: "its values add up to 10",
    extent: Extent::Pair,
    relations: |constraint, rules| adding_up(constraint, rules, 10),
    decorations: letter,
    ..Definition::DEFAULT
};

pub(super) const V: Definition = Definition {
    name: "v-pairs",
    f_puzzles_tag: "V",
    statement: "A V's values add up to 5.",
    noun: "V",
    reason: "its values add up to 5",
    relations: |constraint, rules| adding_up(constraint, rules, 5),
    ..X
};

pub(super) const ALL_XV: Definition = Definition {
    name: "all-xv",
    f_puzzles_key: "negative",
    f_puzzles_tag: "xv",
    statement: "Side neighbours with no X or V make neither 10 nor 5.",
    noun: "unmarked pair",
    reason: "neighbours with no X or V make neither 10 nor 5",
    relations: |constraint, rules| {
        let allows = |one: usize, other: usize| !matches!(one + other, 5 | 10);
        unmarked_pairs(constraint, rules, &["x-pairs", "v-pairs"], allows)
    },
    ..Definition::DEFAULT
};

fn adding_up(constraint: &Constraint, rules: &Rules, sum: usize) -> Vec<Relation> {
    vec![
        constraint
            .pairs(rules, constraint.cells(), |one, other| one + other == sum && one != other),
    ]
}

fn letter(constraint: &Constraint, _: Shape) -> Vec<Decoration> {
    let text = constraint.definition().noun.to_owned();
    vec![Decoration::Label(constraint.cells().to_vec(), Badge::None, text)]
}
