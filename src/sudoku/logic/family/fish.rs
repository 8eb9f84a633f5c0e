//! Fish: in some rows a value fits only in as many columns, or the other way round.
//!
//! ```text
//!           ×           ×          An X-wing. Each of the two rows has its 5 in one
//!   row   - 5 - - - - - 5 -        of the same two columns. The rows cannot both use
//!           ×           ×          one column, so between them they give each column
//!   row   - 5 - - - - - 5 -        its 5, and the columns can have no other.
//!           ×           ×
//! ```
//!
//! With three lines it is a swordfish, and with four a jellyfish. The lines in which the value is
//! confined are the *bases*, and the lines that cross them are the *covers*.

use crate::bit_set::BitSet;
use crate::sudoku::logic::groups::{GroupSize, find_groups};
use crate::sudoku::logic::rating_bonus::RatingBonus;
use crate::sudoku::logic::search::Search;
use crate::sudoku::logic::{Candidates, Pattern, Premise, Slot};
use crate::sudoku::{Cell, Digit, House, Places, Rules};

/// The `bases` place `digit` once in each of the `covers`, so the rest of the covers cannot hold it.
#[derive(Clone, Debug)]
pub(crate) struct Fish {
    pub(crate) digit: Digit,
    pub(crate) bases: Vec<House>,
    pub(crate) covers: Vec<House>,
    /// The places of the bases that lie in no cover. Only a finned fish has any.
    pub(crate) fins: Vec<Cell>,
}

impl Fish {
    pub(crate) fn premises(&self, rules: &Rules) -> Vec<Premise> {
        let mut premises = Vec::new();
        for &base in &self.bases {
            let mut options: Places =
                self.fins.iter().filter_map(|&fin| rules.place_in(base, fin)).collect();
            for &cover in &self.covers {
                options = options | rules.overlap(base, cover);
            }
            premises.push(Premise { slot: Slot::House(base, self.digit), options });
        }
        premises
    }
}

pub(crate) fn find<const SIZE: usize>(candidates: &Candidates, search: &mut Search) {
    let rules = candidates.rules();
    for digit in rules.shape().digits().iter() {
        find_across::<SIZE>(candidates, search, digit, rules.rows(), rules.columns());
        find_across::<SIZE>(candidates, search, digit, rules.columns(), rules.rows());
    }
}

/// Looks for bases among `lines`. A line's places are the numbers of the `crossing` lines.
fn find_across<const SIZE: usize>(
    candidates: &Candidates,
    search: &mut Search,
    digit: Digit,
    lines: &[House],
    crossing: &[House],
) {
    let places_in = |line: usize| candidates.places(lines[line], digit);
    let lacking: BitSet = (0..lines.len()).filter(|&line| !places_in(line).is_empty()).collect();
    // The lines that a fish leaves over make another fish with the same removals.
    let leaves_smaller_fish = lacking.len() < 2 * SIZE;
    if leaves_smaller_fish && !search.keeps_all() {
        return;
    }
    for group in find_groups(lacking, places_in, GroupSize::locked(SIZE)) {
        let covers = group.options.iter().map(|line| crossing[line]);
        let mut removed = Vec::new();
        for cover in covers.clone() {
            let outside_bases = candidates.places(cover, digit) - group.items;
            removed.extend(Slot::House(cover, digit).candidates(candidates.rules(), outside_bases));
        }
        search.offer_removal(RatingBonus::NONE, removed, || {
            let bases = group.items.iter().map(|line| lines[line]).collect();
            Pattern::Fish(Box::new(Fish {
                digit,
                bases,
                covers: covers.collect(),
                fins: Vec::new(),
            }))
        });
    }
}
