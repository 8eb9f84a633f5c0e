//! Finds unique rectangles and loops: rings of cells that all have the same pair of candidates.
//!
//! ```text
//!   A ── │ ── B ── │               Call the cells A and B in turn. If every house that the ring
//!   B ── │ ─────── │ ── A          enters holds one A and one B, then the As could all be 1 and
//!        │    A ── │ ── B          the Bs 2, or the other way round: two solutions.
//! ```
//!
//! The search starts at a cell with just two candidates. It takes a house that has a cell of one
//! side only, tries each cell that could be its other side, and goes on until no house is left so.

use std::ops::RangeInclusive;

use super::{DeadlyCell, DeadlyKind, Threat, all_extras, exits};
use crate::sudoku::logic::Candidates;
use crate::sudoku::logic::search::Search;
use crate::sudoku::{Cell, DigitSet, House};

const RECTANGLE_CELLS: usize = 4;
/// Longer loops are very rare, and the search for them grows exponentially.
const MOST_LOOP_CELLS: usize = 14;

pub(crate) fn rectangle(candidates: &Candidates, search: &mut Search) {
    find(candidates, search, &(RECTANGLE_CELLS..=RECTANGLE_CELLS));
}

pub(crate) fn long_loop(candidates: &Candidates, search: &mut Search) {
    find(candidates, search, &(RECTANGLE_CELLS + 1..=MOST_LOOP_CELLS));
}

fn find(candidates: &Candidates, search: &mut Search, lengths: &RangeInclusive<usize>) {
    for cell in candidates.bivalue_cells() {
        let pair = candidates.digits(cell);
        let mut ring = Ring { candidates, pair, lengths, cells: Vec::new(), visits: Vec::new() };
        ring.try_cell(search, cell, Parity::A);
    }
}

/// The cells of one side would all have the same one of the two values.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Parity {
    A,
    B,
}

impl Parity {
    fn other(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
        }
    }
}

/// A loop in the making.
struct Ring<'a> {
    candidates: &'a Candidates<'a>,
    pair: DigitSet,
    lengths: &'a RangeInclusive<usize>,
    cells: Vec<DeadlyCell>,
    /// The houses of the cells, each with that cell's side.
    visits: Vec<(House, Parity)>,
}

impl Ring<'_> {
    /// Adds `cell` if it fits, offers every loop that goes on from there, and takes it off again.
    fn try_cell(&mut self, search: &mut Search, cell: Cell, side: Parity) {
        let extras = self.candidates.digits(cell) - self.pair;
        // Any cell without extras starts a search, so only the first of them may find the loop.
        let is_found_from_earlier_start =
            extras.is_empty() && self.cells.first().is_some_and(|start| cell < start.cell);
        let visits = self.candidates.rules().houses_of(cell).map(|house| (house, side));
        let repeats_a_value = visits.clone().any(|visit| self.visits.contains(&visit));
        if is_found_from_earlier_start || repeats_a_value {
            return;
        }

        let visits_before = self.visits.len();
        self.visits.extend(visits);
        self.cells.push(DeadlyCell { cell, pair: self.pair, extras });
        if self.could_have_escape() && search.spend(self.visits.len()).is_ok() {
            self.grow(search);
        }
        self.cells.pop();
        self.visits.truncate(visits_before);
    }

    /// With three or more exits, something follows only if all their extras are the same digit.
    fn could_have_escape(&self) -> bool {
        exits(&self.cells).count() <= 2 || all_extras(&self.cells).len() == 1
    }

    fn grow(&mut self, search: &mut Search) {
        let lacks_other_side =
            |&(house, side): &(House, Parity)| !self.visits.contains(&(house, side.other()));
        let Some((house, side)) = self.visits.iter().copied().find(lacks_other_side) else {
            if self.lengths.contains(&self.cells.len()) {
                Threat::new(self.candidates, DeadlyKind::Loop, &self.cells).offer_escapes(search);
            }
            return;
        };
        if self.cells.len() == *self.lengths.end() {
            return;
        }
        let mut with_both = self.candidates.vacant(house);
        for digit in self.pair.iter() {
            with_both = with_both & self.candidates.places(house, digit);
        }
        for cell in self.candidates.rules().cells_at(house, with_both) {
            if self.cells.iter().all(|member| member.cell != cell) {
                self.try_cell(search, cell, side.other());
            }
        }
    }
}
