//! Unique rectangles, unique loops and the bivalue universal grave.
//!
//! ```text
//!   12 ── │ ── 12        If the last corner were 1 or 2 as well, the 1s and 2s could swap
//!   12 ── │ ── 125       places, and no house would notice. The puzzle has one solution,
//!              ××        so that corner must be 5.
//! ```
//!
//! Each of these is a *deadly pattern*: cells that could be filled in two ways if each had only its
//! *pair* of candidates. So one of their *extra* candidates must be true. `loops`,
//! `rectangles` and `grave` find the patterns, and this file draws the conclusions that they share.

mod grave;
mod loops;
pub(crate) mod rectangles;

pub(crate) use grave::grave;
pub(crate) use loops::{long_loop, rectangle};

use crate::sudoku::logic::groups::{GroupSize, find_groups};
use crate::sudoku::logic::rating_bonus::RatingBonus;
use crate::sudoku::logic::search::Search;
use crate::sudoku::logic::{Candidate, Candidates, Pattern, Premise, Slot};
use crate::sudoku::{Cell, Digit, DigitSet, House, Places, Rules};

/// The most cells that make a naked subset with the extras. A larger one is too hard to see.
const MOST_SUBSET_PARTNERS: usize = 4;

/// Cells that must not be left with only their pairs, and what follows from that.
#[derive(Clone, Debug)]
pub(crate) struct Deadly {
    pub(crate) cells: Vec<DeadlyCell>,
    pub(crate) escape: Escape,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct DeadlyCell {
    pub(crate) cell: Cell,
    pub(crate) pair: DigitSet,
    pub(crate) extras: DigitSet,
}

/// What follows from one of the extras being true.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Escape {
    /// The extras are all in one cell, which is then neither of its pair.
    OneCell,
    /// The extras are all the same digit, so a cell that sees them all cannot have it.
    OneDigit(Digit),
    /// The extras lie in `house`, and act as one more cell of a naked subset at `places`.
    Subset { house: House, places: Places, digits: DigitSet },
    /// They are in two cells, which are also the only places for `digit` in `house`. One cell is an
    /// extra and the other is `digit`, which leaves no room for the rest of their pairs.
    Locked { house: House, digit: Digit },
    /// They are in two opposite corners, and two parallel `lines` have `digit` only in the
    /// rectangle. In one of those corners it would be in both, and leave no extra.
    Crossed { lines: [House; 2], digit: Digit },
    /// Both `lines` of the third corner have `digit` only in the rectangle, and the first corner has
    /// no extras. The other value in the third corner would leave no extra.
    Hidden { lines: [House; 2], digit: Digit },
}

impl Deadly {
    pub(crate) fn exits(&self) -> impl Iterator<Item = &DeadlyCell> {
        exits(&self.cells)
    }

    /// A rectangle or a loop has the same pair throughout, and a grave has many.
    pub(crate) fn is_loop(&self) -> bool {
        self.cells.iter().all(|member| member.pair == self.cells[0].pair)
    }

    pub(crate) fn extras(&self) -> DigitSet {
        all_extras(&self.cells)
    }

    pub(crate) fn premises(&self, rules: &Rules) -> Vec<Premise> {
        let mut premises = Vec::new();
        for &DeadlyCell { cell, pair, extras } in &self.cells {
            premises.push(Premise::cell(cell, pair | extras));
        }
        match self.escape {
            Escape::OneCell | Escape::OneDigit(_) => {}
            Escape::Subset { house, places, digits } => {
                for cell in rules.cells_at(house, places) {
                    premises.push(Premise::cell(cell, digits));
                }
            }
            Escape::Locked { house, digit } => {
                let at_exits = self.exits().map(|exit| Candidate { cell: exit.cell, digit });
                premises.push(Premise::only(rules, Slot::House(house, digit), at_exits));
            }
            Escape::Crossed { lines, digit } | Escape::Hidden { lines, digit } => {
                for line in lines {
                    let corners =
                        self.cells.iter().map(|each| Candidate { cell: each.cell, digit });
                    premises.push(Premise::only(rules, Slot::House(line, digit), corners));
                }
            }
        }
        premises
    }
}

/// The *exits* of a deadly pattern are its cells that have extras.
fn exits(cells: &[DeadlyCell]) -> impl Iterator<Item = &DeadlyCell> {
    cells.iter().filter(|cell| !cell.extras.is_empty())
}

fn all_extras(cells: &[DeadlyCell]) -> DigitSet {
    cells.iter().fold(DigitSet::EMPTY, |all, cell| all | cell.extras)
}

/// Loops and graves are rated differently.
#[derive(Clone, Copy)]
enum DeadlyKind {
    Loop,
    Grave,
    /// A rectangle that is wanted only if it is of this type.
    Rectangle(u8),
}

/// A deadly pattern that has been found, whose escapes are yet to be tried.
struct Threat<'a> {
    candidates: &'a Candidates<'a>,
    kind: DeadlyKind,
    cells: &'a [DeadlyCell],
    exits: Vec<DeadlyCell>,
}

impl<'a> Threat<'a> {
    fn new(candidates: &'a Candidates, kind: DeadlyKind, cells: &'a [DeadlyCell]) -> Self {
        Self { candidates, kind, cells, exits: exits(cells).copied().collect() }
    }

    fn offer_escapes(&self, search: &mut Search) {
        let Some(&first) = self.exits.first() else { return };
        if self.exits.len() == 1 {
            let removed = first.pair.iter().map(|digit| Candidate { cell: first.cell, digit });
            self.offer(search, RatingBonus::NONE, Escape::OneCell, removed.collect());
            return;
        }
        let exit_cells = self.exits.iter().map(|exit| exit.cell);
        if let Some(digit) = all_extras(self.cells).single() {
            let removed = self.candidates.seeing_all(digit, exit_cells.clone());
            self.offer(search, RatingBonus::NONE, Escape::OneDigit(digit), removed);
        }
        let rules = self.candidates.rules();
        for house in rules.houses_of(first.cell) {
            let at_exits: Places =
                exit_cells.clone().filter_map(|cell| rules.place_in(house, cell)).collect();
            if at_exits.len() == self.exits.len() {
                self.offer_locked(search, house, at_exits);
                self.offer_subsets(search, house, at_exits);
            }
        }
    }

    fn offer_locked(&self, search: &mut Search, house: House, at_exits: Places) {
        let [first, second] = self.exits[..] else { return };
        for digit in (first.pair & second.pair).iter() {
            if self.candidates.places(house, digit) != at_exits {
                continue;
            }
            let mut removed = Vec::new();
            for DeadlyCell { cell, pair, .. } in [first, second] {
                removed.extend(pair.without(digit).iter().map(|digit| Candidate { cell, digit }));
            }
            self.offer(search, RatingBonus::NONE, Escape::Locked { house, digit }, removed);
        }
    }

    fn offer_subsets(&self, search: &mut Search, house: House, at_exits: Places) {
        let extras = all_extras(self.cells);
        let rest = self.candidates.vacant(house) - at_exits;
        // Counting the extras in with every cell makes them part of any group that is found.
        let digits_at = |place| (self.candidates.digits_at(house, place) | extras).indices();
        for partners in (1..rest.len()).take(MOST_SUBSET_PARTNERS) {
            let bonus = match self.kind {
                DeadlyKind::Loop => {
                    RatingBonus::unique_loop_subset(partners, rest.len() - partners)
                }
                DeadlyKind::Grave => RatingBonus::grave_subset(partners),
                DeadlyKind::Rectangle(_) => RatingBonus::NONE,
            };
            for group in find_groups(rest, digits_at, GroupSize::almost_locked(partners)) {
                let (places, digits) = (group.items, DigitSet::from_indices(group.options));
                let removed = self.candidates.among(house, rest - places, digits);
                self.offer(search, bonus, Escape::Subset { house, places, digits }, removed);
            }
        }
    }

    fn offer(
        &self,
        search: &mut Search,
        for_escape: RatingBonus,
        escape: Escape,
        mut removed: Vec<Candidate>,
    ) {
        removed.retain(|&candidate| self.candidates.has(candidate));
        let deadly = || Deadly { cells: self.cells.to_vec(), escape };
        let for_pattern = match self.kind {
            DeadlyKind::Loop => RatingBonus::unique_loop(self.cells.len()),
            DeadlyKind::Grave => RatingBonus::grave(self.exits.len()),
            DeadlyKind::Rectangle(wanted) if deadly().rectangle_type() == wanted => {
                RatingBonus::NONE
            }
            DeadlyKind::Rectangle(_) => return,
        };
        let bonus = for_pattern.plus(for_escape);
        search.offer_removal(bonus, removed, || Pattern::Deadly(Box::new(deadly())));
    }
}
