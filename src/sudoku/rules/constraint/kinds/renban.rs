//! The renban line: its values are consecutive, in any order.
//!
//! ```text
//!   3~~~?~~~?~~~5      Four cells with a 3 and a 5 hold 2 to 5 or 3 to 6, and so a 4.
//! ```

use super::span;
use crate::sudoku::DigitSet;
use crate::sudoku::rules::LARGEST_CAGED_SIDE;
use crate::sudoku::rules::constraint::{Decoration, Definition, Extent, Stroke};

pub(super) const DEFINITION: Definition = Definition {
    name: "renban",
    f_puzzles_key: "renban",
    statement: "A renban line has consecutive values, in any order.",
    noun: "renban line",
    reason: "its values are consecutive, in any order",
    extent: Extent::Trail,
    separates: |_, _| true,
    peer_phrase: "on the same renban line",
    relations: |constraint, rules| vec![constraint.other(rules, narrow, &[])],
    decorations: |constraint, _| {
        vec![Decoration::Path(constraint.cells().to_vec(), Stroke::Beaded)]
    },
    ..Definition::DEFAULT
};

fn narrow(options: &mut [DigitSet], _: &[usize]) -> DigitSet {
    let (mut anywhere, mut in_several) = (DigitSet::EMPTY, DigitSet::EMPTY);
    for &digits in options.iter() {
        in_several = in_several | anywhere & digits;
        anywhere = anywhere | digits;
    }
    let (mut allowed, mut needed) = (DigitSet::EMPTY, anywhere);
    for highest in options.len()..=LARGEST_CAGED_SIDE {
        let run = span(highest + 1 - options.len(), highest);
        if (run - anywhere).is_empty() && options.iter().all(|&digits| !(digits & run).is_empty()) {
            allowed = allowed | run;
            needed = needed & run;
        }
    }
    for digits in options {
        let only_here = *digits & (needed - in_several);
        *digits = if only_here.is_empty() { *digits & allowed } else { only_here & allowed };
    }
    needed
}
