//! The rules, each in a file of its own. To add one, write its [`Definition`] and give it a row here.

mod arrow;
mod between;
mod chess;
mod clone;
mod extreme;
mod further_houses;
mod kropki;
mod little_killer;
mod one_cell;
mod palindrome;
mod quadruple;
mod region_sum;
mod renban;
mod sandwich;
mod thermometer;
mod whispers;
mod xv;

use super::{Constraint, Definition, Relation};
use crate::sudoku::{Cell, DigitSet, Rules};

/// Line form lists the rules in this order, and later ones are drawn over earlier ones.
pub(super) const DEFINITIONS: &[Definition] = &[
    chess::ANTI_KNIGHT,
    chess::ANTI_KING,
    further_houses::FALLING_DIAGONAL,
    further_houses::RISING_DIAGONAL,
    further_houses::DISJOINT,
    further_houses::EXTRA_REGION,
    clone::DEFINITION,
    thermometer::DEFINITION,
    whispers::DEFINITION,
    renban::DEFINITION,
    palindrome::DEFINITION,
    region_sum::DEFINITION,
    between::DEFINITION,
    arrow::DEFINITION,
    one_cell::ODD,
    one_cell::EVEN,
    one_cell::ONE_OF,
    extreme::MINIMUM,
    extreme::MAXIMUM,
    kropki::WHITE,
    kropki::BLACK,
    kropki::NON_CONSECUTIVE,
    kropki::ALL_BLACK,
    xv::X,
    xv::V,
    xv::ALL_XV,
    quadruple::DEFINITION,
    little_killer::DEFINITION,
    sandwich::DEFINITION,
];

/// The constraints of `rules` whose kind has one of these names.
fn of_kinds<'a>(rules: &'a Rules, names: &'a [&str]) -> impl Iterator<Item = &'a Constraint> {
    rules.other_constraints().iter().filter(|each| names.contains(&each.definition().name))
}

/// A relation for each two side neighbours that have none of the `marks` between them.
fn unmarked_pairs(
    constraint: &Constraint,
    rules: &Rules,
    marks: &[&str],
    allows: impl Fn(usize, usize) -> bool + Copy,
) -> Vec<Relation> {
    let marked: Vec<&[Cell]> = of_kinds(rules, marks).map(Constraint::cells).collect();
    let mut relations = Vec::new();
    for cell in rules.shape().cells() {
        for next in rules.shape().neighbours(cell).filter(|&next| next > cell) {
            if !marked.contains(&&[cell, next][..]) {
                relations.push(constraint.pairs(rules, &[cell, next], allows));
            }
        }
    }
    relations
}

/// A relation for each two cells that must have the same value. A cell may be its own twin.
fn equal_pairs<'a>(
    constraint: &Constraint,
    rules: &Rules,
    twins: impl Iterator<Item = (&'a Cell, &'a Cell)>,
) -> Vec<Relation> {
    let mut relations = Vec::new();
    for (&one, &other) in twins {
        if one != other {
            relations.push(constraint.pairs(rules, &[one, other], |value, twin| value == twin));
        }
    }
    relations
}

/// The values from `least` to `most`. There are none if that is the wrong way round.
fn span(least: usize, most: usize) -> DigitSet {
    let below = |value: usize| (1_u64 << value.saturating_sub(1)) - 1;
    DigitSet::from_bits(below(most + 1) & !below(least))
}

/// The values that any of some cells can have.
fn union(options: &[DigitSet]) -> DigitSet {
    options.iter().fold(DigitSet::EMPTY, |all, &digits| all | digits)
}
