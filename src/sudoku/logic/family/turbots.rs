//! Skyscrapers, kites and turbot fish: short chains on one digit, with a shape that can be seen.
//!
//! ```text
//!    ┌ box ────┐
//!    │ -    ×  │  5  ◀ end       A skyscraper. Each column has two places for its 5. The
//!    │ 5 ◀ end │  -              lower two share a row, so at most one of them is a 5, and
//!    └─────────┘  -              then the other column has its 5 at the top. So one of the
//!      5 ──────── 5              two ends is a 5, and no cell that sees both can be.
//! ```
//!
//! The search lists a digit's strong links, then joins them depth first wherever the end of one and
//! the start of the next share a house. It sorts the chains as the rating scale does; `two_links`
//! sorts the shortest ones as players do.

use std::ops::RangeInclusive;

use super::Chain;
use super::house_links::{HouseLink, exits, house_links};
use crate::sudoku::logic::rating_bonus::{Form, RatingBonus};
use crate::sudoku::logic::search::Search;
use crate::sudoku::logic::{Candidates, Pattern};
use crate::sudoku::{Digit, HouseKind};

/// Trying a link compares it with each earlier one, and looks up those that could follow.
const WORK_PER_LINK: usize = 8;

pub(crate) fn skyscraper(candidates: &Candidates, search: &mut Search) {
    find(candidates, search, 2, &(Form::Parallel..=Form::Parallel));
}

pub(crate) fn kite(candidates: &Candidates, search: &mut Search) {
    find(candidates, search, 2, &(Form::Crossing..=Form::Crossing));
}

pub(crate) fn turbot(candidates: &Candidates, search: &mut Search) {
    find(candidates, search, 2, &(Form::ThroughBox..=Form::Grouped));
}

pub(crate) fn long<const LINKS: usize>(candidates: &Candidates, search: &mut Search) {
    find(candidates, search, LINKS, &(Form::Parallel..=Form::Grouped));
}

/// The form that `link` gives a chain that starts with `first`.
fn form_of(link: &HouseLink, first: &HouseLink) -> Form {
    let kinds = [link.house.kind(), first.house.kind()];
    if link.is_grouped() {
        Form::Grouped
    } else if kinds.contains(&HouseKind::Box) {
        Form::ThroughBox
    } else if kinds[0] == kinds[1] {
        Form::Parallel
    } else {
        Form::Crossing
    }
}

fn find(candidates: &Candidates, search: &mut Search, length: usize, forms: &RangeInclusive<Form>) {
    let rules = candidates.rules();
    let mut starting_in = vec![Vec::new(); rules.houses().len()];
    for digit in rules.shape().digits().iter() {
        let count = candidates.count(digit);
        // Candidates only ever go, so the same count means the same places as last time.
        if count == 0 || search.was_searched_in_vain(digit, count) {
            continue;
        }
        let links = house_links(candidates, digit, forms.contains(&Form::Grouped));
        for starting in &mut starting_in {
            starting.clear();
        }
        for &link in &links {
            for house in exits(rules, link.house, link.off) {
                starting_in[house.index()].push(link);
            }
        }
        let joiner = LinkJoiner { candidates, digit, starting_in: &starting_in, length, forms };
        let mut chain = Vec::new();
        for &first in &links {
            joiner.extend(search, &mut chain, first);
        }
        if !search.has_found() {
            search.note_searched_in_vain(digit, count);
        }
    }
}

/// Joins the strong links of one digit into chains of `length` links.
struct LinkJoiner<'a> {
    candidates: &'a Candidates<'a>,
    digit: Digit,
    /// By house: the links whose `off` end lies in it.
    starting_in: &'a [Vec<HouseLink>],
    length: usize,
    forms: &'a RangeInclusive<Form>,
}

impl LinkJoiner<'_> {
    /// Offers every chain that goes on from `chain` with `link`.
    fn extend(&self, search: &mut Search, chain: &mut Vec<HouseLink>, link: HouseLink) {
        let rules = self.candidates.rules();
        let is_last = chain.len() + 1 == self.length;
        // Each chain is met from both of its ends. Keep the reading that ends in the later house.
        if is_last && link.house <= chain[0].house {
            return;
        }
        // Once the budget is spent, the search ends with whatever it has found.
        if search.spend(WORK_PER_LINK).is_err() {
            return;
        }
        if chain.iter().any(|earlier| earlier.touches(rules, &link)) {
            return;
        }
        chain.push(link);
        if is_last {
            self.offer(search, chain);
        } else {
            for house in exits(rules, link.house, link.on) {
                for &next in &self.starting_in[house.index()] {
                    self.extend(search, chain, next);
                }
            }
        }
        chain.pop();
    }

    fn offer(&self, search: &mut Search, chain: &[HouseLink]) {
        let [first, .., last] = chain else { return };
        let form = chain.iter().map(|link| form_of(link, first)).fold(Form::Parallel, Ord::max);
        if !self.forms.contains(&form) {
            return;
        }
        let rules = self.candidates.rules();
        let ends =
            rules.cells_at(first.house, first.off).chain(rules.cells_at(last.house, last.on));
        let removed = self.candidates.seeing_all(self.digit, ends);
        search.offer_removal(RatingBonus::turbot(self.length, form), removed, || {
            let links = chain.iter().map(|link| link.on_digit(rules, self.digit));
            Pattern::Chain(Chain::open(links))
        });
    }
}
