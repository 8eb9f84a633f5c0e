//! What a constraint and the cells around it force on each other.
//!
//! ```text
//!   123 ○ 123    ×2      *Pointing*: the dot has a 2, so a cell that sees both has none.
//!
//!   1289 X 1289    19    A *blocked filling*: 1 and 9 on the X would leave the last cell nothing.
//!   × ×    × ×
//! ```

use std::collections::BTreeMap;

use super::Finding;
use super::probe::Probe;
use crate::sudoku::logic::rating_bonus::RatingBonus;
use crate::sudoku::logic::search::Search;
use crate::sudoku::logic::{Candidate, Candidates, Premise, Slot};
use crate::sudoku::rules::LARGEST_CAGED_SIDE;
use crate::sudoku::{Digit, DigitSet};

/// A set of the fillings of one relation, with a bit for each. Nobody tries more by hand.
type Fillings = u128;
/// A slot with more options is seldom emptied, and hard to see.
const MOST_OPTIONS: usize = 4;

pub(crate) fn pointing(candidates: &Candidates, search: &mut Search) {
    let rules = candidates.rules();
    for probe in Probe::all(candidates).filter(|probe| probe.open_cells().count() > 1) {
        let marks = probe.by_marks();
        let Some(filling) = probe.relation.first_filling(&marks) else { continue };
        // The candidates outside that this one filling rules out, by the places that they see.
        let mut suspects: BTreeMap<(Digit, Vec<usize>), Vec<Candidate>> = BTreeMap::new();
        for (index, own) in probe.open_cells() {
            let Some(digit) = filling[index].single() else { continue };
            for outside in candidates.seeing_all(digit, [own].into_iter()) {
                let seen = probe.open_cells().filter(|&(_, cell)| rules.sees(cell, outside.cell));
                let places =
                    seen.map(|(place, _)| place).filter(|&place| marks[place].contains(digit));
                if !probe.relation.cells.contains(&outside.cell) {
                    suspects.entry((digit, places.collect())).or_default().push(outside);
                }
            }
        }
        for ((digit, places), mut removed) in suspects {
            if places.len() < 2 || search.spend(probe.work() / places.len()).is_err() {
                continue;
            }
            let holds = |options: &[DigitSet]| {
                let mut without = options.to_vec();
                for &place in &places {
                    without[place] = without[place].without(digit);
                }
                !probe.relation.fits(&without)
            };
            if holds(&marks) {
                removed.sort();
                removed.dedup();
                let cells = places.iter().map(|&place| probe.relation.cells[place]).collect();
                let pattern = || probe.pattern(Finding::MustHold(digit, cells), holds);
                search.offer_removal(RatingBonus::NONE, removed, pattern);
            }
        }
    }
}

pub(crate) fn blocked(candidates: &Candidates, search: &mut Search) {
    let rules = candidates.rules();
    let mut slots = Vec::from_iter(candidates.empty_cells().map(Slot::Cell));
    for &house in rules.houses() {
        slots.extend(candidates.missing(house).iter().map(|digit| Slot::House(house, digit)));
    }
    slots.retain(|&slot| {
        candidates.options(slot).has_at_most(MOST_OPTIONS) && candidates.seems_open(slot)
    });
    for probe in Probe::all(candidates).filter(|probe| probe.open_cells().count() > 1) {
        if search.spend(probe.work() + slots.len() * probe.relation.cells.len()).is_err() {
            return;
        }
        let Some(table) = FillingTable::of(&probe) else { continue };
        for &slot in &slots {
            let options = candidates.options(slot);
            let mut against = slot.candidates(rules, options).map(|each| table.against(each));
            let common = |all: Fillings, more: Fillings| Some(all & more).filter(|&all| all != 0);
            let Some(blocked) = against.try_fold(table.all, common) else { continue };
            search.offer_removal(RatingBonus::NONE, table.only_in(blocked), || {
                let of_cell = |(_, cell)| Premise::cell(cell, candidates.digits(cell));
                let premises = probe.open_cells().map(of_cell).chain([Premise { slot, options }]);
                let grounds = probe.relation.cells.clone();
                probe.resting_on(Finding::Blocked(slot), grounds, premises.collect())
            });
        }
    }
}

struct FillingTable<'a> {
    probe: &'a Probe<'a>,
    all: Fillings,
    /// By the position of a cell, then a digit: the fillings that have it there.
    having: Vec<[Fillings; LARGEST_CAGED_SIDE]>,
}

impl<'a> FillingTable<'a> {
    fn of(probe: &'a Probe<'a>) -> Option<Self> {
        let fillings = probe.relation.fillings(&probe.by_marks(), Fillings::BITS as usize)?;
        let having = vec![[0; LARGEST_CAGED_SIDE]; probe.relation.cells.len()];
        let mut table = Self { probe, all: 0, having };
        for (number, filling) in fillings.iter().enumerate() {
            table.all |= 1 << number;
            for (by_digit, digit) in table.having.iter_mut().zip(filling) {
                by_digit[digit.index()] |= 1 << number;
            }
        }
        Some(table)
    }

    /// The fillings that clash with `candidate`.
    fn against(&self, candidate: Candidate) -> Fillings {
        let mut fillings = 0;
        for (index, cell) in self.probe.open_cells() {
            let with_digit = self.having[index][candidate.digit.index()];
            if cell == candidate.cell {
                fillings |= self.all & !with_digit;
            } else if self.probe.candidates.rules().sees(cell, candidate.cell) {
                fillings |= with_digit;
            }
        }
        fillings
    }

    /// The candidates that some of `fillings` have, and no others.
    fn only_in(&self, fillings: Fillings) -> Vec<Candidate> {
        let mut found = Vec::new();
        for (index, cell) in self.probe.open_cells() {
            for digit in self.probe.candidates.digits(cell).iter() {
                let having = self.having[index][digit.index()];
                if having != 0 && having & !fillings == 0 {
                    found.push(Candidate { cell, digit });
                }
            }
        }
        found
    }
}
