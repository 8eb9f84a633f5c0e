//! The thermometer: values rise from its bulb to its tip. One that forks is several.

use crate::sudoku::rules::constraint::{Decoration, Definition, Extent, Outline, Stroke};

pub(super) const DEFINITION: Definition = Definition {
    name: "thermo",
    f_puzzles_key: "thermometer",
    statement: "A thermometer rises from its bulb.",
    noun: "thermometer",
    reason: "its values rise from the bulb",
    extent: Extent::Line,
    separates: |_, _| true,
    peer_phrase: "on the same thermometer",
    relations: |constraint, rules| {
        vec![constraint.pairs(rules, constraint.cells(), |value, next| value < next)]
    },
    decorations: |constraint, _| {
        let bulb = Decoration::Shape(vec![constraint.head()], Outline::Disc);
        vec![Decoration::Path(constraint.cells().to_vec(), Stroke::Broad), bulb]
    },
    ..Definition::DEFAULT
};
