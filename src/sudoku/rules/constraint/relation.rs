//! What a constraint asks of some cells, and the ways of filling them.
//!
//! A thermometer is one relation, and a rule for all neighbours is one for each pair. Whatever
//! reasons about constraints sees only relations, and so knows no rule.

use std::ops::ControlFlow;

use super::{Constraint, Pairing, Total};
use crate::sudoku::rules::{CellSet, Rules};
use crate::sudoku::{Cell, Digit, DigitSet};

/// A search for a filling that takes more guesses than this takes it that there is one.
const MOST_GUESSES: usize = 300;

/// Takes from the options of some cells, given the rule's numbers, and returns values that the cells
/// must hold. If each cell has one option, it must empty one unless the rule holds.
type Narrow = fn(&mut [DigitSet], &[usize]) -> DigitSet;

#[derive(Clone, Debug)]
pub(crate) enum Demand {
    /// Each cell goes with the next.
    Pairs(Box<Pairing>),
    Total(Total),
    Other(Narrow, Vec<usize>),
}

#[derive(Clone, Debug)]
pub(crate) struct Relation {
    /// What messages call it by. If that is a rule of the whole board, it has the relation's cells here.
    pub(crate) constraint: Constraint,
    /// Each comes once.
    pub(crate) cells: Vec<Cell>,
    pub(crate) demand: Demand,
    /// For each cell, the positions of its peers among them.
    sees: Vec<CellSet>,
}

impl Constraint {
    /// Along `cells`, each value and the next must be allowed.
    pub(super) fn pairs(
        &self,
        rules: &Rules,
        cells: &[Cell],
        allows: impl Fn(usize, usize) -> bool,
    ) -> Relation {
        let demand = Demand::Pairs(Box::new(Pairing::new(rules.shape(), allows)));
        self.relation(rules, cells.to_vec(), demand)
    }

    /// The `terms` are cells with their weights.
    pub(super) fn total(
        &self,
        rules: &Rules,
        terms: impl IntoIterator<Item = (Cell, isize)>,
        total: usize,
    ) -> Relation {
        let terms = Vec::from_iter(terms);
        let demand = Demand::Total(Total::new(&terms, total.cast_signed(), rules));
        self.relation(rules, terms.iter().map(|&(cell, _)| cell).collect(), demand)
    }

    /// Its own cells, under reasoning of its own.
    pub(super) fn other(&self, rules: &Rules, narrow: Narrow, numbers: &[usize]) -> Relation {
        let mut cells = self.cells.clone();
        let mut seen = CellSet::EMPTY;
        cells.retain(|&cell| {
            let is_new = !seen.contains(rules.index_of(cell));
            seen = seen.with(rules.index_of(cell));
            is_new
        });
        self.relation(rules, cells, Demand::Other(narrow, numbers.to_vec()))
    }

    fn relation(&self, rules: &Rules, cells: Vec<Cell>, demand: Demand) -> Relation {
        let seen_by = |&cell: &Cell| -> CellSet {
            (0..cells.len()).filter(|&other| rules.sees(cell, cells[other])).collect()
        };
        let sees: Vec<CellSet> = cells.iter().map(seen_by).collect();
        let mut constraint = self.clone();
        if constraint.cells.is_empty() {
            constraint.cells.clone_from(&cells);
        }
        Relation { constraint, demand, cells, sees }
    }
}

/// Each function here is given *options*: a set of values for each of the relation's cells.
impl Relation {
    /// Takes out some options that it rules out, and returns some values that its cells must hold.
    #[inline]
    pub(crate) fn narrow(&self, options: &mut [DigitSet]) -> DigitSet {
        match &self.demand {
            Demand::Pairs(pairing) => pairing.narrow(options),
            Demand::Total(total) => total.narrow(options),
            Demand::Other(narrow, numbers) => return narrow(options, numbers),
        }
        DigitSet::EMPTY
    }

    /// Narrows until nothing changes, and says whether each cell has an option left.
    pub(crate) fn settle(&self, options: &mut [DigitSet]) -> bool {
        // Options are only ever taken out, so this falls with every change.
        let measure = |options: &[DigitSet]| options.iter().map(|each| each.bits()).sum::<u64>();
        loop {
            let before = measure(options);
            self.narrow(options);
            for (index, sees) in self.sees.iter().enumerate() {
                if let Some(digit) = options[index].single() {
                    for peer in sees.iter() {
                        options[peer] = options[peer].without(digit);
                    }
                }
            }
            if options.contains(&DigitSet::EMPTY) {
                return false;
            }
            if measure(options) == before {
                return true;
            }
        }
    }

    /// Whether it can be kept, with different values in the cells that see each other.
    pub(crate) fn fits(&self, options: &[DigitSet]) -> bool {
        self.first_filling(options).is_some()
    }

    /// One option of each cell. Where the search gives up, it leaves them all.
    pub(crate) fn first_filling(&self, options: &[DigitSet]) -> Option<Vec<DigitSet>> {
        let mut guesses_left = MOST_GUESSES;
        match self.search(options.to_vec(), &mut guesses_left, &mut ControlFlow::Break) {
            ControlFlow::Continue(()) => None,
            ControlFlow::Break(_) if guesses_left == 0 => Some(options.to_vec()),
            ControlFlow::Break(filling) => Some(filling),
        }
    }

    /// The part of each cell's options that some filling has.
    pub(crate) fn possible(&self, options: &[DigitSet]) -> Vec<DigitSet> {
        let mut possible = vec![DigitSet::EMPTY; options.len()];
        let mut trial = options.to_vec();
        if !self.settle(&mut trial) {
            return possible;
        }
        for index in 0..options.len() {
            let allowed = trial[index];
            // Each filling that is found vouches for a value of every cell.
            loop {
                trial[index] = allowed - possible[index];
                if trial[index].is_empty() {
                    break;
                }
                let Some(filling) = self.first_filling(&trial) else { break };
                for (possible, digits) in possible.iter_mut().zip(filling) {
                    *possible = *possible | digits;
                }
            }
            trial[index] = possible[index];
        }
        possible
    }

    /// All the ways to fill it, unless there are more than `most`.
    pub(crate) fn fillings(&self, options: &[DigitSet], most: usize) -> Option<Vec<Vec<Digit>>> {
        let (mut fillings, mut guesses_left) = (Vec::new(), MOST_GUESSES + 2 * most);
        let outcome = self.search(options.to_vec(), &mut guesses_left, &mut |filling| {
            fillings.push(filling.iter().filter_map(|digits| digits.single()).collect());
            if fillings.len() > most {
                ControlFlow::Break(filling)
            } else {
                ControlFlow::Continue(())
            }
        });
        outcome.is_continue().then_some(fillings)
    }

    /// Hands each filling to `found`, until that breaks off or no guess is left.
    fn search(
        &self,
        mut options: Vec<DigitSet>,
        guesses_left: &mut usize,
        found: &mut impl FnMut(Vec<DigitSet>) -> ControlFlow<Vec<DigitSet>>,
    ) -> ControlFlow<Vec<DigitSet>> {
        if *guesses_left == 0 {
            return ControlFlow::Break(options);
        }
        *guesses_left -= 1;
        if !self.settle(&mut options) {
            return ControlFlow::Continue(());
        }
        let open = (0..options.len()).filter(|&index| options[index].single().is_none());
        let Some(tightest) = open.min_by_key(|&index| options[index].len()) else {
            return found(options);
        };
        for digit in options[tightest].iter() {
            let mut guessed = options.clone();
            guessed[tightest] = DigitSet::only(digit);
            self.search(guessed, guesses_left, found)?;
        }
        ControlFlow::Continue(())
    }
}
