//! Chains as players use them: with groups and almost locked sets among their links, and as loops.
//!
//! A strong link has two ends, at least one of which is true. An end is one digit in some cells.
//!
//! ```text
//!   in a cell      12               if it is not 1, it is 2
//!   in a house     5 5 - │ - 5 -    if the 5 is not on the left, it is on the right
//!   in a set       12  23  134      if none of the three is 4, they need 1, 2 and 3, so one is 3
//! ```
//!
//! An *almost locked set* is some cells of a house with one more value between them than there are
//! cells. In a chain, each link's true end rules out the next link's false end. So the first end or
//! the last is true, and whatever clashes with both is false.
//!
//! This file says what a [`Chain`] is and what it removes. `network` lists the links of a board, and
//! `shortest` searches them. The chains in `chains` are plainer, and are searched for their rating.

mod network;
mod shortest;

pub(in crate::sudoku::logic) use network::Links;
pub(in crate::sudoku::logic) use shortest::{pairs_of_sets, shortest_chains};

use super::Link;
use crate::sudoku::logic::{Candidate, Candidates, Premise, Slot};
use crate::sudoku::{Cell, DigitSet, House, Places, Rules};

#[derive(Clone, Debug)]
pub(crate) struct Chain {
    /// At least two.
    pub(crate) links: Vec<StrongLink>,
    /// Whether the last end also rules out the first. Then one end of every weak link is true too.
    pub(crate) is_loop: bool,
}

/// If all of `off` are false, one of `on` is true. Each end has one digit.
#[derive(Clone, Debug)]
pub(crate) struct StrongLink {
    pub(crate) basis: Basis,
    pub(crate) off: Vec<Candidate>,
    pub(crate) on: Vec<Candidate>,
}

/// Why a strong link holds.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Basis {
    /// Its ends are all the options of this slot.
    Slot(Slot),
    Set(AlmostLockedSet),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct AlmostLockedSet {
    pub(crate) house: House,
    pub(crate) places: Places,
    pub(crate) digits: DigitSet,
}

/// The name that players give a chain. A later kind may have the links of an earlier one too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ChainKind {
    /// On one digit.
    X,
    /// Every strong link lies in a cell.
    Xy,
    Alternating,
    Loop,
    Grouped,
    GroupedLoop,
    /// Two almost locked sets, one of which may be a single cell.
    AlsXz,
    WithSets,
}

impl From<Link> for StrongLink {
    fn from(Link { slot, off, on }: Link) -> Self {
        Self { basis: Basis::Slot(slot), off, on }
    }
}

impl StrongLink {
    /// The house that the link lies in, unless it lies in one cell.
    pub(crate) fn house(&self) -> Option<House> {
        match self.basis {
            Basis::Slot(slot) => slot.house(),
            Basis::Set(set) => Some(set.house),
        }
    }

    pub(crate) fn ends(&self) -> impl Iterator<Item = Candidate> {
        self.off.iter().chain(&self.on).copied()
    }

    pub(crate) fn premises(&self, rules: &Rules) -> Vec<Premise> {
        let set = match self.basis {
            Basis::Slot(slot) => return vec![Premise::only(rules, slot, self.ends())],
            Basis::Set(set) => set,
        };
        // A cell may have a digit of the ends only if it is part of that end.
        let unlinked = set.digits - self.ends().map(|end| end.digit).collect();
        let premise = |cell: Cell| {
            let linked = self.ends().filter(|end| end.cell == cell).map(|end| end.digit);
            Premise::cell(cell, unlinked | linked.collect())
        };
        rules.cells_at(set.house, set.places).map(premise).collect()
    }

    fn is_in_cell(&self) -> bool {
        matches!(self.basis, Basis::Slot(Slot::Cell(_)))
    }

    fn is_in_set(&self) -> bool {
        matches!(self.basis, Basis::Set(_))
    }
}

impl Chain {
    /// A chain that is not taken as a loop, even if its ends clash.
    pub(super) fn open(links: impl IntoIterator<Item = Link>) -> Self {
        Self { links: links.into_iter().map(StrongLink::from).collect(), is_loop: false }
    }

    pub(crate) fn premises(&self, rules: &Rules) -> Vec<Premise> {
        self.links.iter().flat_map(|link| link.premises(rules)).collect()
    }

    /// The first end and the last, one of which is true.
    pub(crate) fn ends(&self) -> [&[Candidate]; 2] {
        [&self.links[0].off, &self.links[self.links.len() - 1].on]
    }

    /// The candidate that is both of its ends, and so is true.
    pub(crate) fn proved(&self) -> Option<Candidate> {
        match self.ends() {
            [&[first], &[last]] if first == last => Some(first),
            _ => None,
        }
    }

    pub(crate) fn kind(&self) -> ChainKind {
        let links = || self.links.iter();
        let digit = self.links[0].off[0].digit;
        let is_of_sets = links().all(|link| link.is_in_cell() || link.is_in_set());
        if links().any(StrongLink::is_in_set) {
            if is_of_sets && self.links.len() == 2 { ChainKind::AlsXz } else { ChainKind::WithSets }
        } else if links().flat_map(StrongLink::ends).all(|end| end.digit == digit) {
            ChainKind::X
        } else if links().any(|link| link.ends().count() > 2) {
            if self.is_loop { ChainKind::GroupedLoop } else { ChainKind::Grouped }
        } else if self.is_loop {
            ChainKind::Loop
        } else if links().all(StrongLink::is_in_cell) {
            ChainKind::Xy
        } else {
            ChainKind::Alternating
        }
    }

    /// Lists of candidates, each of which holds a true one. An open chain has one list: its ends.
    pub(crate) fn certainties(&self, candidates: &Candidates) -> Vec<Vec<Candidate>> {
        let mut lists = vec![self.ends().concat()];
        if !self.is_loop {
            return lists;
        }
        for pair in self.links.windows(2) {
            lists.push([&pair[0].on[..], &pair[1].off[..]].concat());
        }
        // In a loop, a set lacks the digit of one of its ends, and so holds all of its others.
        for link in &self.links {
            let Basis::Set(set) = link.basis else { continue };
            for digit in (set.digits - link.ends().map(|end| end.digit).collect()).iter() {
                lists.push(candidates.among(set.house, set.places, DigitSet::only(digit)));
            }
        }
        lists
    }

    /// All that the chain removes from `candidates`.
    pub(crate) fn removals(&self, candidates: &Candidates) -> Vec<Candidate> {
        let mut removed = Vec::new();
        for list in self.certainties(candidates) {
            removed.extend(candidates.excluded_by_all(&list));
        }
        if let Some(proved) = self.proved() {
            // Filling the cell clears its peers, so they need not be named.
            removed.retain(|candidate| candidate.cell == proved.cell);
        }
        removed.sort();
        removed.dedup();
        removed
    }
}
