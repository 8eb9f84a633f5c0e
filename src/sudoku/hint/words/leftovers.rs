//! The words for a jigsaw's law of leftovers.

use super::Narrator;
use crate::english::capitalised;
use crate::sudoku::Cell;
use crate::sudoku::hint::Page;
use crate::sudoku::logic::family::{LeftoverMatch, Leftovers};

impl Narrator<'_> {
    pub(super) fn leftovers(&self, leftovers: &Leftovers) -> Vec<Page> {
        let Leftovers { lines, regions, sides: [first, second], matching, .. } = leftovers;
        let wording = self.wording;
        let named = |cells: &[Cell], joint: &str| wording.cells(cells.iter().copied(), joint);
        let lights = Page::default()
            .within(lines.iter().copied())
            .caused_by(first.iter().chain(second).copied())
            .labelled('a', first.iter().copied())
            .labelled('b', second.iter().copied());
        let law = format!(
            "{} and {} hold the same values, and nearly the same cells. So what is left over must \
             match: {} on one side, and {} on the other.",
            capitalised(&wording.houses(lines)),
            wording.houses(regions),
            named(first, "and"),
            named(second, "and")
        );
        let conclusion = match *matching {
            LeftoverMatch::Lacks(digits) => {
                format!(
                    "The first side cannot get {}, so nor can the second.",
                    wording.digits(digits, "or")
                )
            }
            LeftoverMatch::Needs(digit) => {
                let mut places = second.clone();
                places.retain(|&cell| self.candidates.digits(cell).contains(digit));
                format!(
                    "The first side has {0}, which the second has yet to match. So {1} is {0}.",
                    wording.digit(digit),
                    named(&places, "or")
                )
            }
        };
        vec![lights.saying(law), lights.saying(conclusion)]
    }
}
