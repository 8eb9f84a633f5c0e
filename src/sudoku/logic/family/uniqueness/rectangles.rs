//! Unique rectangles by the types that players number, and the hidden rectangle.
//!
//! ```text
//!   12 ─── 125       Type 6. Both rows have their 1 in the        12 ──── 125    Hidden.
//!   │       │        rectangle. A 1 in a corner with extras        │       │
//!   127 ─── 12       would force the two deadly diagonals.        127 ─── 128
//! ```
//!
//! In the hidden rectangle, the row and the column of the last corner both have their 1 in the
//! rectangle. If that corner were 2, its neighbours would be 1 and the first corner 2: deadly.
//!
//! Unlike in `loops`, a corner need not have both values of the pair any more. Two fillings that
//! differ only by a swap are both solutions or neither, whatever has been ruled out on the way.

use super::{Deadly, DeadlyCell, DeadlyKind, Escape, Threat};
use crate::sudoku::logic::rating_bonus::RatingBonus;
use crate::sudoku::logic::search::Search;
use crate::sudoku::logic::{Candidate, Candidates};
use crate::sudoku::{Cell, Digit, DigitSet, House};

/// The hidden rectangle has no number among players, and takes the next one here.
pub(crate) const HIDDEN: u8 = 7;

impl Deadly {
    /// The type of a rectangle, from 1 to 6, or [`HIDDEN`].
    pub(super) fn rectangle_type(&self) -> u8 {
        match self.escape {
            Escape::OneCell => 1,
            Escape::OneDigit(_) if self.exits().count() == 2 && !self.has_opposite_exits() => 2,
            Escape::Subset { .. } => 3,
            Escape::Locked { .. } => 4,
            Escape::OneDigit(_) => 5,
            Escape::Crossed { .. } => 6,
            Escape::Hidden { .. } => HIDDEN,
        }
    }

    fn has_opposite_exits(&self) -> bool {
        let are_opposite =
            |one: Cell, other: Cell| one.row != other.row && one.column != other.column;
        self.exits().any(|one| self.exits().any(|other| are_opposite(one.cell, other.cell)))
    }
}

pub(crate) fn of_type<const TYPE: u8>(candidates: &Candidates, search: &mut Search) {
    let rules = candidates.rules();
    for first in candidates.bivalue_cells() {
        let pair = candidates.digits(first);
        let has_some_of_pair = |cell: &Cell| !(candidates.digits(*cell) & pair).is_empty();
        for opposite in candidates.empty_cells().filter(has_some_of_pair) {
            let neighbours =
                [Cell::new(first.row, opposite.column), Cell::new(opposite.row, first.column)];
            let [in_row, in_column] =
                neighbours.map(|cell| rules.box_of(cell) == rules.box_of(first));
            let is_in_two_boxes = in_row != in_column && !neighbours.contains(&first);
            // In order around the rectangle.
            let cells = [first, neighbours[0], opposite, neighbours[1]];
            if !is_in_two_boxes || !could_be_deadly(candidates, cells, pair) {
                continue;
            }
            let corners =
                cells.map(|cell| DeadlyCell { cell, pair, extras: candidates.digits(cell) - pair });
            let threat = Threat::new(candidates, DeadlyKind::Rectangle(TYPE), &corners);
            threat.offer_escapes(search);
            for digit in pair.iter() {
                offer_by_strong_links(&threat, search, corners, digit);
            }
        }
    }
}

/// Whether the candidates allow one of the two fillings, in which opposite corners agree.
fn could_be_deadly(candidates: &Candidates, corners: [Cell; 4], pair: DigitSet) -> bool {
    let [one, next, opposite, last] = corners.map(|cell| candidates.digits(cell) & pair);
    let (diagonal, other_diagonal) = (one & opposite, next & last);
    !diagonal.is_empty() && !other_diagonal.is_empty() && (diagonal | other_diagonal) == pair
}

/// Type 6 and the hidden rectangle. The first corner has no extras.
fn offer_by_strong_links(
    threat: &Threat,
    search: &mut Search,
    corners: [DeadlyCell; 4],
    digit: Digit,
) {
    let (candidates, rules) = (threat.candidates, threat.candidates.rules());
    let [first, next, opposite, last] = corners;
    let is_confined = |&line: &House| {
        let mut places = rules.cells_at(line, candidates.places(line, digit));
        places.all(|cell| corners.iter().any(|corner| corner.cell == cell))
    };
    let rows = [first, opposite].map(|corner| rules.rows()[corner.cell.row]);
    let columns = [first, opposite].map(|corner| rules.columns()[corner.cell.column]);

    // With one exit, type 1 removes as much and is easier.
    if threat.exits.len() < 2 {
        return;
    }
    if opposite.extras.is_empty()
        && let Some(lines) = [rows, columns].into_iter().find(|lines| lines.iter().all(is_confined))
    {
        let removed = [next, last].map(|corner| Candidate { cell: corner.cell, digit });
        threat.offer(search, RatingBonus::NONE, Escape::Crossed { lines, digit }, removed.to_vec());
    }
    let lines = [rows[1], columns[1]];
    if lines.iter().all(is_confined) {
        let others = first.pair.without(digit).iter();
        let removed = others.map(|digit| Candidate { cell: opposite.cell, digit }).collect();
        threat.offer(search, RatingBonus::NONE, Escape::Hidden { lines, digit }, removed);
    }
}
