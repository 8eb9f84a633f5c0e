//! Pairs, triples and quads: some cells of a house and as many values, which belong to each other.
//!
//! ```text
//!   naked    12   12   1234  2345  345     Two cells can only be 1 or 2, so they use both
//!                      ××    ×             up, and no other cell can have them.
//!
//!   hidden   1234 1245 34    345   35      1 and 2 fit only in the first two cells, so
//!              ××   ××                     those have no room for anything else.
//! ```
//!
//! The two are the same search with cells and digits swapped. The cells that a naked subset leaves
//! over are a hidden subset with the same removals, so a rating counts only the smaller.

use super::singles::offer_direct;
use crate::sudoku::logic::groups::{GroupSize, find_groups};
use crate::sudoku::logic::rating_bonus::RatingBonus;
use crate::sudoku::logic::search::Search;
use crate::sudoku::logic::{Candidates, Pattern, Premise, Slot};
use crate::sudoku::{Digit, DigitSet, House, Places, Rules};

/// These `places` of `house` hold these `digits`, in some order.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Subset {
    pub(crate) house: House,
    pub(crate) places: Places,
    pub(crate) digits: DigitSet,
    /// Hidden, the digits fit nowhere else. Naked, the cells take nothing else.
    pub(crate) is_hidden: bool,
}

impl Subset {
    /// What the subset rests on, from which a hint finds the earlier removals that it needs.
    pub(crate) fn premises(&self, rules: &Rules) -> Vec<Premise> {
        if self.is_hidden {
            let slots = self.digits.iter().map(|digit| Slot::House(self.house, digit));
            slots.map(|slot| Premise { slot, options: self.places }).collect()
        } else {
            let cells = rules.cells_at(self.house, self.places);
            cells.map(|cell| Premise::cell(cell, self.digits)).collect()
        }
    }
}

pub(crate) fn naked<const SIZE: usize>(candidates: &Candidates, search: &mut Search) {
    for &house in candidates.rules().houses() {
        let vacant = candidates.vacant(house);
        let leaves_smaller_hidden_subset = vacant.len() < 2 * SIZE;
        if leaves_smaller_hidden_subset && !search.keeps_all() {
            continue;
        }
        // The items are the cells, and their options are the digits.
        let digits_at = |place| candidates.digits_at(house, place).indices();
        for group in find_groups(vacant, digits_at, GroupSize::locked(SIZE)) {
            let (places, digits) = (group.items, DigitSet::from_indices(group.options));
            let removed = candidates.among(house, vacant - places, digits);
            let subset = Subset { house, places, digits, is_hidden: false };
            search.offer_removal(RatingBonus::NONE, removed, || Pattern::Subset(subset));
        }
    }
}

pub(crate) fn hidden<const SIZE: usize>(candidates: &Candidates, search: &mut Search) {
    for &house in candidates.rules().houses() {
        // Of two subsets of the same size, the naked one is easier to see.
        let leaves_easier_naked_subset = candidates.vacant(house).len() <= 2 * SIZE;
        if leaves_easier_naked_subset && !search.keeps_all() {
            continue;
        }
        for subset in find_hidden(candidates, house, SIZE) {
            let other_digits = candidates.missing(house) - subset.digits;
            let removed = candidates.among(house, subset.places, other_digits);
            search.offer_removal(RatingBonus::NONE, removed, || Pattern::Subset(subset));
        }
    }
}

/// A hidden subset that leaves another value one place in the same house.
pub(crate) fn direct_hidden<const SIZE: usize>(candidates: &Candidates, search: &mut Search) {
    for &house in candidates.rules().houses() {
        let has_no_other_cell = candidates.vacant(house).len() <= SIZE;
        if has_no_other_cell {
            continue;
        }
        for subset in find_hidden(candidates, house, SIZE) {
            for digit in (candidates.missing(house) - subset.digits).iter() {
                let slot = Slot::House(house, digit);
                // It is a step if the subset's cells leave this digit one place.
                offer_direct(candidates, search, slot, subset.places, Pattern::Subset(subset));
            }
        }
    }
}

fn find_hidden(candidates: &Candidates, house: House, size: usize) -> impl Iterator<Item = Subset> {
    let missing = candidates.missing(house).indices();
    // The items are the digits, and their options are the cells.
    let places_of = |digit| candidates.places(house, Digit::from_index(digit));
    let groups = find_groups(missing, places_of, GroupSize::locked(size));
    groups.into_iter().map(move |group| {
        let (places, digits) = (group.options, DigitSet::from_indices(group.items));
        Subset { house, places, digits, is_hidden: true }
    })
}
