//! The quadruple: the four cells round a corner hold its values, each as often as it is listed.

use crate::sudoku::rules::constraint::{Badge, Decoration, Definition, Extent, Numbers};
use crate::sudoku::{Digit, DigitSet};

pub(super) const DEFINITION: Definition = Definition {
    name: "quadruple",
    f_puzzles_key: "quadruple",
    statement: "The values on a corner are in the four cells round it.",
    noun: "quadruple",
    reason: "its four cells hold {}",
    extent: Extent::Square,
    numbers: Numbers::Values,
    relations: |constraint, rules| vec![constraint.other(rules, narrow, constraint.numbers())],
    decorations: |constraint, _| {
        let values = constraint.numbers().iter().map(usize::to_string).collect();
        vec![Decoration::Label(constraint.cells().to_vec(), Badge::White, values)]
    },
    ..Definition::DEFAULT
};

/// The `values` are sorted. Any that have just enough places take them, one by one or all together.
fn narrow(options: &mut [DigitSet], values: &[usize]) -> DigitSet {
    let digit = |value: &usize| Digit::from_index(value - 1);
    for wanted in values.chunk_by(|value, next| value == next).chain([values]) {
        let digits: DigitSet = wanted.iter().map(digit).collect();
        let can_take = |options: &DigitSet| !(*options & digits).is_empty();
        let places = options.iter().filter(|options| can_take(options)).count();
        if places < wanted.len() {
            options[0] = DigitSet::EMPTY;
        } else if places == wanted.len() {
            for options in options.iter_mut().filter(|options| can_take(options)) {
                *options = *options & digits;
            }
        }
    }
    values.iter().map(digit).collect()
}
