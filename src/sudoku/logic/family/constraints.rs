//! The techniques of a puzzle with constraints. They know no particular rule.
//!
//! ```text
//!   (1234)══234══5══6789      A *limit*: the thermometer leaves no room for a 4 in its bulb.
//!       ×
//!
//!   - - - │                   A *shared peer*: the box has two places for its 5. Under
//!   - - 5 │ ×                 anti-knight, each × is in line with one and a knight's move
//!   - 5 - │ ×                 from the other.
//! ```
//!
//! A constraint only says what it rules out. What a removal rests on is found by asking it again
//! with more options in its cells, and seeing which of them it cannot do without.

use std::collections::{BTreeMap, BTreeSet};

use crate::sudoku::logic::rating_bonus::RatingBonus;
use crate::sudoku::logic::search::Search;
use crate::sudoku::logic::{Candidate, Candidates, Pattern, Premise, Slot};
use crate::sudoku::{Cell, Constraint, Digit, DigitSet, House, Places};

/// A constraint rules some candidates out.
#[derive(Clone, Debug)]
pub(crate) struct Limit {
    pub(crate) constraint: Constraint,
    /// The cells whose values or candidates it takes for that.
    pub(crate) grounds: Vec<Cell>,
    /// A premise for each cell of `grounds` that is empty.
    pub(crate) premises: Vec<Premise>,
}

/// `digit` goes in one of these `places` of `house`, so a cell that sees them all cannot have it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SharedPeer {
    pub(crate) house: House,
    pub(crate) digit: Digit,
    pub(crate) places: Places,
}

impl SharedPeer {
    pub(crate) fn premise(self) -> Premise {
        Premise { slot: Slot::House(self.house, self.digit), options: self.places }
    }
}

pub(crate) fn shared_peer(candidates: &Candidates, search: &mut Search) {
    let rules = candidates.rules();
    for &house in rules.houses() {
        for digit in (candidates.missing(house) - candidates.hidden_singles(house)).iter() {
            let places = candidates.places(house, digit);
            let cells: Vec<Cell> = rules.cells_at(house, places).collect();
            let mut removed = candidates.seeing_all(digit, cells.iter().copied());
            // What shares a house with them all is lost to pointing or claiming.
            removed
                .retain(|lost| rules.shared_house(&[&cells[..], &[lost.cell]].concat()).is_none());
            let shared = SharedPeer { house, digit, places };
            search.offer_removal(RatingBonus::NONE, removed, || Pattern::SharedPeer(shared));
        }
    }
}

/// Offers what each constraint rules out. All that follows from its values alone is one step, and so
/// are the removals that rest on the candidates of the same cells.
pub(crate) fn limits(candidates: &Candidates, search: &mut Search) {
    for constraint in candidates.rules().other_constraints() {
        let probe = Probe { candidates, constraint };
        let mut allowed = probe.options(|cell| candidates.digits(cell));
        constraint.narrow(&mut allowed);
        let mut by_grounds: BTreeMap<Vec<Cell>, Vec<Candidate>> = BTreeMap::new();
        let (mut values, mut by_values) = (BTreeSet::new(), Vec::new());
        for (&cell, allowed) in constraint.cells().iter().zip(allowed) {
            for digit in (candidates.digits(cell) - allowed).iter() {
                let lost = Candidate { cell, digit };
                let grounds = probe.grounds(lost);
                if grounds.iter().all(|&cell| candidates.value(cell).is_some()) {
                    values.extend(grounds);
                    by_values.push(lost);
                } else {
                    by_grounds.entry(grounds).or_default().push(lost);
                }
            }
        }
        for (grounds, removed) in
            [(Vec::from_iter(values), by_values)].into_iter().chain(by_grounds)
        {
            search.offer_removal(RatingBonus::NONE, removed.clone(), || {
                let premises = probe.premises(&grounds, &removed);
                Pattern::Limit(Box::new(Limit {
                    constraint: constraint.clone(),
                    grounds,
                    premises,
                }))
            });
        }
    }
}

/// A constraint, to be tried with other options than its cells have.
struct Probe<'a> {
    candidates: &'a Candidates<'a>,
    constraint: &'a Constraint,
}

impl Probe<'_> {
    fn all_digits(&self) -> DigitSet {
        self.candidates.rules().shape().digits()
    }

    /// For each of its cells: its value, or else what `if_empty` gives it.
    fn options(&self, if_empty: impl Fn(Cell) -> DigitSet) -> Vec<DigitSet> {
        let of_cell =
            |&cell: &Cell| self.candidates.value(cell).map_or(if_empty(cell), DigitSet::only);
        self.constraint.cells().iter().map(of_cell).collect()
    }

    fn rules_out(&self, options: &[DigitSet], lost: Candidate) -> bool {
        let mut supposed = options.to_vec();
        for (options, &cell) in supposed.iter_mut().zip(self.constraint.cells()) {
            if cell == lost.cell {
                *options = DigitSet::only(lost.digit);
            }
        }
        !self.constraint.fits(supposed)
    }

    /// A few cells that are enough to rule out `lost`, and those that are easiest to see: values
    /// rather than candidates, and candidates that no step has had to remove.
    fn grounds(&self, lost: Candidate) -> Vec<Cell> {
        let mut options = self.options(|_| self.all_digits());
        if !self.rules_out(&options, lost) {
            options = self.options(|cell| self.candidates.unmarked(cell));
        }
        if !self.rules_out(&options, lost) {
            options = self.options(|cell| self.candidates.digits(cell));
        }
        let mut grounds = Vec::new();
        for (index, &cell) in self.constraint.cells().iter().enumerate() {
            let own = std::mem::replace(&mut options[index], self.all_digits());
            if !self.rules_out(&options, lost) {
                options[index] = own;
                grounds.push(cell);
            }
        }
        grounds
    }

    /// The most that each empty cell of `grounds` could allow, with all of `removed` still ruled out.
    fn premises(&self, grounds: &[Cell], removed: &[Candidate]) -> Vec<Premise> {
        let mut options = self.options(|cell| {
            if grounds.contains(&cell) { self.candidates.digits(cell) } else { self.all_digits() }
        });
        let mut premises = Vec::new();
        for (index, &cell) in self.constraint.cells().iter().enumerate() {
            if !grounds.contains(&cell) || self.candidates.value(cell).is_some() {
                continue;
            }
            // The digits that steps have removed come first, so that fewer steps are needed.
            let unmarked = self.candidates.unmarked(cell);
            for digit in unmarked.iter().chain((self.all_digits() - unmarked).iter()) {
                let before = options[index];
                options[index] = before.with(digit);
                if !removed.iter().all(|&lost| self.rules_out(&options, lost)) {
                    options[index] = before;
                }
            }
            premises.push(Premise::cell(cell, options[index]));
        }
        premises
    }
}
