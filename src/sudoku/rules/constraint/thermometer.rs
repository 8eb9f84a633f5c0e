//! The thermometer: values rise from its bulb to its tip. One that forks is several.
//!
//! ```text
//!   (123)══234══5══6789      Each cell is above the least that the one before can be,
//!                            and below the most that the one after can be.
//! ```

use super::{Decoration, Definition, Extent};
use crate::sudoku::{Cell, DigitSet};

pub(super) const DEFINITION: Definition = Definition {
    name: "thermo",
    f_puzzles_key: "thermometer",
    statement: "A thermometer rises from its bulb.",
    noun: "thermometer",
    extent: Extent::Line,
    separates: |cells, one, other| cells.contains(&one) && cells.contains(&other),
    peer_phrase: "on the same thermometer",
    narrow,
    reason: "its values rise from the bulb",
    decorations,
};

fn narrow(options: &mut [DigitSet]) {
    for index in 1..options.len() {
        let Some(least) = options[index - 1].first() else { return };
        options[index] = options[index] - DigitSet::up_to(least.get().into());
    }
    for index in (1..options.len()).rev() {
        let Some(most) = options[index].last() else { return };
        options[index - 1] = options[index - 1] & DigitSet::up_to(most.get().into()).without(most);
    }
}

fn decorations(cells: &[Cell]) -> Vec<Decoration> {
    vec![Decoration::Disc(cells[0]), Decoration::Path(cells.to_vec())]
}
