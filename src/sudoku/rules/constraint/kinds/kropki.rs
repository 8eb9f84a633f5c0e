//! Kropki dots: a white one gives the difference of two neighbours, and a black one their ratio.
//!
//! Two more rules say what the lack of a dot means. A dot of either colour lifts both.

use std::collections::BTreeSet;

use super::{of_kinds, unmarked_pairs};
use crate::sudoku::Rules;
use crate::sudoku::rules::constraint::{
    Badge, Constraint, Decoration, Definition, Extent, Numbers, Relation,
};

pub(super) const WHITE: Definition = Definition {
    name: "white-dots",
    family: "kropki",
    f_puzzles_key: "difference",
    statement: "A white dot's values differ by {}.",
    caveat: |rules| {
        let tells_more = of_kinds(rules, &["non-consecutive", "all-black-dots"]).next().is_some();
        (!tells_more).then_some("Not every dot is shown.")
    },
    noun: "white dot",
    reason: "its values differ by {}",
    extent: Extent::Pair,
    numbers: Numbers::Optional(|_| 1),
    relations: |constraint, rules| {
        let difference = constraint.number(rules.shape());
        vec![
            constraint
                .pairs(rules, constraint.cells(), |one, other| one.abs_diff(other) == difference),
        ]
    },
    decorations: |constraint, _| dot(constraint, Badge::White),
    ..Definition::DEFAULT
};

pub(super) const BLACK: Definition = Definition {
    name: "black-dots",
    f_puzzles_key: "ratio",
    statement: "At a black dot, one value is {} times the other.",
    noun: "black dot",
    reason: "one of its values is {} times the other",
    numbers: Numbers::Optional(|_| USUAL_RATIO),
    relations: |constraint, rules| {
        let ratio = constraint.number(rules.shape());
        vec![constraint.pairs(rules, constraint.cells(), |one, other| has_ratio(one, other, ratio))]
    },
    decorations: |constraint, _| dot(constraint, Badge::Black),
    ..WHITE
};

pub(super) const NON_CONSECUTIVE: Definition = Definition {
    name: "non-consecutive",
    f_puzzles_key: "nonconsecutive",
    statement: "Side neighbours do not differ by 1, unless a dot joins them.",
    noun: "unmarked pair",
    reason: "neighbours with no dot do not differ by 1",
    relations: |constraint, rules| {
        unmarked_pairs(constraint, rules, DOTS, |one, other| one.abs_diff(other) != 1)
    },
    ..Definition::DEFAULT
};

pub(super) const ALL_BLACK: Definition = Definition {
    name: "all-black-dots",
    f_puzzles_key: "negative",
    f_puzzles_tag: "ratio",
    statement: "Side neighbours with no dot are not in a black dot's ratio.",
    noun: "unmarked pair",
    reason: "neighbours with no dot are not in the ratio of a black dot",
    relations: no_ratio,
    ..Definition::DEFAULT
};

const DOTS: &[&str] = &["white-dots", "black-dots"];
const USUAL_RATIO: usize = 2;

fn has_ratio(one: usize, other: usize, ratio: usize) -> bool {
    one == ratio * other || other == ratio * one
}

/// The ratios in question are those that some dot has, or else the usual one.
fn no_ratio(constraint: &Constraint, rules: &Rules) -> Vec<Relation> {
    let black_dots = of_kinds(rules, &DOTS[1..]);
    let mut ratios = BTreeSet::from_iter(black_dots.map(|dot| dot.number(rules.shape())));
    if ratios.is_empty() {
        ratios.insert(USUAL_RATIO);
    }
    unmarked_pairs(constraint, rules, DOTS, |one, other| {
        !ratios.iter().any(|&ratio| has_ratio(one, other, ratio))
    })
}

fn dot(constraint: &Constraint, badge: Badge) -> Vec<Decoration> {
    let number = constraint.numbers().iter().map(usize::to_string).collect();
    vec![Decoration::Label(constraint.cells().to_vec(), badge, number)]
}
