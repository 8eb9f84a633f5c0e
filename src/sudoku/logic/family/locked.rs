//! Locked candidates: within one house, a value fits only where a second house crosses it.
//!
//! ```text
//!   5 5 - │ × × × │ × × ×      The box has room for its 5 only in the top row. Whichever
//!   - - - │                    of the two cells it is, the row gets its 5 there, and can
//!   - - - │                    have no other.
//! ```
//!
//! From a box to a line, as here, it is called *pointing*; from a line to a box, *claiming*. The
//! *direct* forms go on to fill a cell, where the removal leaves a hidden single.

use super::singles::offer_direct;
use crate::sudoku::logic::rating_bonus::RatingBonus;
use crate::sudoku::logic::search::Search;
use crate::sudoku::logic::{Candidates, Pattern, Premise, Slot};
use crate::sudoku::{Digit, House, Places, Rules};

/// Every place for `digit` in `base` lies in `cover`, so the rest of `cover` cannot hold it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Locked {
    pub(crate) digit: Digit,
    pub(crate) base: House,
    pub(crate) cover: House,
}

impl Locked {
    pub(crate) fn premise(&self, rules: &Rules) -> Premise {
        let slot = Slot::House(self.base, self.digit);
        Premise { slot, options: rules.overlap(self.base, self.cover) }
    }

    /// The places of the cover that lose the digit.
    fn ruled_out(&self, candidates: &Candidates) -> Places {
        let in_base = candidates.rules().overlap(self.cover, self.base);
        candidates.places(self.cover, self.digit) - in_base
    }
}

pub(crate) fn pointing(candidates: &Candidates, search: &mut Search) {
    for locked in find_locks(candidates, candidates.rules().boxes()) {
        offer_removal(candidates, search, locked);
    }
}

pub(crate) fn claiming(candidates: &Candidates, search: &mut Search) {
    for locked in find_locks(candidates, candidates.rules().lines()) {
        offer_removal(candidates, search, locked);
    }
}

pub(crate) fn direct_pointing(candidates: &Candidates, search: &mut Search) {
    for locked in find_locks(candidates, candidates.rules().boxes()) {
        offer_placements(candidates, search, locked);
    }
}

pub(crate) fn direct_claiming(candidates: &Candidates, search: &mut Search) {
    for locked in find_locks(candidates, candidates.rules().lines()) {
        offer_placements(candidates, search, locked);
    }
}

/// Each lock in one of `bases` that rules something out.
fn find_locks(candidates: &Candidates, bases: &[House]) -> Vec<Locked> {
    let rules = candidates.rules();
    let mut locks = Vec::new();
    for &base in bases {
        let cells = rules.cell_indices_of(base);
        for digit in (candidates.missing(base) - candidates.hidden_singles(base)).iter() {
            let places = candidates.places(base, digit);
            // A house that holds all the places holds the first.
            let Some(first) = places.first() else { continue };
            for seat in rules.seats_by_index(cells[first]) {
                if seat.house == base || !places.is_subset(rules.overlap(base, seat.house)) {
                    continue;
                }
                let locked = Locked { digit, base, cover: seat.house };
                if !locked.ruled_out(candidates).is_empty() {
                    locks.push(locked);
                }
            }
        }
    }
    locks
}

fn offer_removal(candidates: &Candidates, search: &mut Search, locked: Locked) {
    let slot = Slot::House(locked.cover, locked.digit);
    let removed = slot.candidates(candidates.rules(), locked.ruled_out(candidates)).collect();
    search.offer_removal(RatingBonus::NONE, removed, || Pattern::Locked(locked));
}

/// Looks for a hidden single in each house that loses a place and is of the same kind as the base.
/// Only there is it easy enough to see without pencil marks.
fn offer_placements(candidates: &Candidates, search: &mut Search, locked: Locked) {
    let rules = candidates.rules();
    let Locked { digit, base, cover } = locked;
    let mut unvisited = locked.ruled_out(candidates);
    while let Some(place) = unvisited.first() {
        unvisited.remove(place);
        for house in rules.houses_of(rules.cell_at(cover, place)) {
            if house.kind() == base.kind() {
                let slot = Slot::House(house, digit);
                let ruled_out = rules.overlap(house, cover) - rules.overlap(house, base);
                offer_direct(candidates, search, slot, ruled_out, Pattern::Locked(locked));
                unvisited = unvisited - rules.overlap(cover, house);
            }
        }
    }
}
