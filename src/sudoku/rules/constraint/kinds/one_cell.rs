//! Rules for one cell: it is odd, it is even, or it is one of some values.

use crate::sudoku::rules::constraint::{Badge, Decoration, Definition, Extent, Numbers, Outline};
use crate::sudoku::{Digit, DigitSet};

pub(super) const ODD: Definition = Definition {
    name: "odd",
    family: "odd-even",
    f_puzzles_key: "odd",
    statement: "A grey circle is odd.",
    noun: "grey circle",
    reason: "its value is odd",
    extent: Extent::Cell,
    relations: |constraint, rules| vec![constraint.other(rules, narrow, &[1, 3, 5, 7, 9])],
    decorations: |constraint, _| vec![Decoration::Shape(vec![constraint.head()], Outline::Disc)],
    ..Definition::DEFAULT
};

pub(super) const EVEN: Definition = Definition {
    name: "even",
    f_puzzles_key: "even",
    statement: "A grey square is even.",
    noun: "grey square",
    reason: "its value is even",
    relations: |constraint, rules| vec![constraint.other(rules, narrow, &[2, 4, 6, 8])],
    decorations: |constraint, _| vec![Decoration::Shape(vec![constraint.head()], Outline::Square)],
    ..ODD
};

pub(super) const ONE_OF: Definition = Definition {
    name: "one-of",
    f_puzzles_key: "givenPencilMarks",
    statement: "A cell with values above it is one of those.",
    noun: "list of values",
    reason: "it allows only {}",
    extent: Extent::Cell,
    numbers: Numbers::Values,
    relations: |constraint, rules| vec![constraint.other(rules, narrow, constraint.numbers())],
    decorations: |constraint, _| {
        let values = constraint.numbers().iter().map(usize::to_string).collect();
        vec![Decoration::Label(vec![constraint.head()], Badge::None, values)]
    },
    ..Definition::DEFAULT
};

fn narrow(options: &mut [DigitSet], values: &[usize]) -> DigitSet {
    options[0] = options[0] & values.iter().map(|value| Digit::from_index(value - 1)).collect();
    DigitSet::EMPTY
}
