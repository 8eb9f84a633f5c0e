//! The sandwich: a number outside a row or a column is the sum of what lies between its lowest value
//! and its highest, the *crusts*.
//!
//! ```text
//!   12 │ . 1 ? ? ? 9 . . .      The three cells make 12 from the values 2 to 8.
//! ```

use super::{span, union};
use crate::english::{agree, list};
use crate::sudoku::DigitSet;
use crate::sudoku::rules::constraint::{Constraint, Decoration, Definition, Extent, Numbers};
use crate::sudoku::rules::{LARGEST_CAGED_SIDE, combinations};

pub(super) const DEFINITION: Definition = Definition {
    name: "sandwich",
    f_puzzles_key: "sandwichsum",
    statement: "A number outside a line is the sum between its 1 and its highest value.",
    noun: "sandwich",
    reason: "the values between its 1 and its highest add up to {}",
    insight: Some(insight),
    extent: Extent::Across,
    numbers: Numbers::One,
    relations: |constraint, rules| vec![constraint.other(rules, narrow, constraint.numbers())],
    decorations: |constraint, shape| {
        vec![Decoration::Outside(constraint.head(), constraint.heading(), constraint.number(shape))]
    },
    ..Definition::DEFAULT
};

/// Tries each two places for the crusts with each combination for the filling.
fn narrow(options: &mut [DigitSet], sum: &[usize]) -> DigitSet {
    let side = options.len();
    let fillings = span(2, side - 1);
    let crusts = span(1, side) - fillings;
    let mut allowed = [DigitSet::EMPTY; LARGEST_CAGED_SIDE];
    for first in (0..side).filter(|&place| !(options[place] & crusts).is_empty()) {
        for last in first + 1..side {
            let inner = &options[first + 1..last];
            for filling in combinations(inner.len(), sum[0], fillings & union(inner)) {
                let part = |place: usize| match place {
                    _ if place == first || place == last => crusts,
                    _ if place > first && place < last => filling,
                    _ => fillings - filling,
                };
                let has_both_crusts = (crusts - options[first] - options[last]).is_empty();
                let can_fill = |place: usize| !(options[place] & part(place)).is_empty();
                if has_both_crusts && (0..side).all(can_fill) {
                    for (place, allowed) in allowed[..side].iter_mut().enumerate() {
                        *allowed = *allowed | part(place);
                    }
                }
            }
        }
    }
    for (digits, allowed) in options.iter_mut().zip(allowed) {
        *digits = *digits & allowed;
    }
    DigitSet::EMPTY
}

fn insight(constraint: &Constraint, names: &[String], possible: &[DigitSet]) -> String {
    let (side, sum) = (names.len(), constraint.numbers()[0]);
    let fillings = span(2, side - 1);
    let can_make_sum = |&count: &usize| combinations(count, sum, fillings).next().is_some();
    let counts = Vec::from_iter((0..side).filter(can_make_sum));
    let for_crusts =
        names.iter().zip(possible).filter(|&(_, &digits)| !(digits - fillings).is_empty());
    format!(
        "That takes {} {}, and leaves the 1 and the {side} only {}.",
        list(&counts, "or"),
        agree(counts.iter().sum(), "cell", "cells"),
        list(for_crusts.map(|(name, _)| name), "and")
    )
}
