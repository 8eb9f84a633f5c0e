//! A relation on the board in hand, to be tried with other options than its cells have.
//!
//! A relation only says what fits. What a finding rests on is found by asking it again with more
//! options in its cells, and seeing which of them it cannot do without.

use super::{Finding, Limit};
use crate::sudoku::logic::{Candidate, Candidates, Pattern, Premise};
use crate::sudoku::{Cell, DigitSet, Relation, Variant};

/// Trying the fillings of a relation takes about as long as this many looks at a candidate, for each
/// two of its cells.
const WORK_PER_PAIR_OF_CELLS: usize = 40;

/// Whether a finding holds if the relation's cells have these options.
type Holds<'a> = &'a dyn Fn(&[DigitSet]) -> bool;

pub(super) struct Probe<'a> {
    pub(super) candidates: &'a Candidates<'a>,
    pub(super) relation: &'a Relation,
    number: usize,
}

impl<'a> Probe<'a> {
    /// Those that have an empty cell.
    pub(super) fn all(candidates: &'a Candidates<'a>) -> impl Iterator<Item = Self> {
        let relations = candidates.rules().relations().iter().enumerate();
        let probes = relations.map(move |(number, relation)| Self { candidates, relation, number });
        probes.filter(|probe| probe.open_cells().next().is_some())
    }

    pub(super) fn is_of(&self, variant: Variant) -> bool {
        self.relation.constraint.kind().variant_name() == variant.name()
    }

    pub(super) fn work(&self) -> usize {
        WORK_PER_PAIR_OF_CELLS * self.open_cells().count() * self.relation.cells.len()
    }

    /// Its empty cells, each with its position.
    pub(super) fn open_cells(&self) -> impl Iterator<Item = (usize, Cell)> {
        let cells = self.relation.cells.iter().copied().enumerate();
        cells.filter(|&(_, cell)| self.candidates.value(cell).is_none())
    }

    pub(super) fn has_value(&self) -> bool {
        self.open_cells().count() < self.relation.cells.len()
    }

    /// Its values, and anything in its empty cells.
    pub(super) fn by_values(&self) -> Vec<DigitSet> {
        self.options(|_| self.all_digits())
    }

    /// What the values on the board leave its cells.
    pub(super) fn by_sight(&self) -> Vec<DigitSet> {
        self.options(|cell| self.candidates.unmarked(cell))
    }

    pub(super) fn by_marks(&self) -> Vec<DigitSet> {
        self.options(|cell| self.candidates.digits(cell))
    }

    fn options(&self, if_empty: impl Fn(Cell) -> DigitSet) -> Vec<DigitSet> {
        let of_cell = |&cell: &Cell| match self.candidates.value(cell) {
            Some(digit) => DigitSet::only(digit),
            None => if_empty(cell),
        };
        self.relation.cells.iter().map(of_cell).collect()
    }

    fn all_digits(&self) -> DigitSet {
        self.candidates.rules().shape().digits()
    }

    /// The candidates that no filling within `options` has.
    pub(super) fn lost_with(&self, options: &[DigitSet]) -> Vec<Candidate> {
        let possible = self.relation.possible(options);
        let mut lost = Vec::new();
        for (index, cell) in self.open_cells() {
            let digits = self.candidates.digits(cell) - possible[index];
            lost.extend(digits.iter().map(|digit| Candidate { cell, digit }));
        }
        lost
    }

    pub(super) fn rules_out(&self, options: &[DigitSet], lost: &[Candidate]) -> bool {
        let mut supposed = options.to_vec();
        self.open_cells().all(|(index, cell)| {
            let own = lost.iter().filter(|each| each.cell == cell);
            supposed[index] = own.map(|each| each.digit).collect();
            let is_ruled_out = supposed[index].is_empty() || !self.relation.fits(&supposed);
            supposed[index] = options[index];
            is_ruled_out
        })
    }

    /// A few cells that are enough, and the options that are left with all others open. They are
    /// those that are easiest to see: values, or else candidates that no step has had to remove.
    pub(super) fn grounds(&self, holds: Holds<'_>) -> (Vec<Cell>, Vec<DigitSet>) {
        let plain = [self.by_values(), self.by_sight()].into_iter().find(|options| holds(options));
        let mut options = plain.unwrap_or_else(|| self.by_marks());
        let mut order = Vec::from_iter(0..options.len());
        order.sort_by_key(|&index| std::cmp::Reverse(options[index].len()));
        for index in order {
            let own = std::mem::replace(&mut options[index], self.all_digits());
            if own != self.all_digits() && !holds(&options) {
                options[index] = own;
            }
        }
        let cells = self.relation.cells.iter().zip(&options);
        let grounds = cells.filter(|&(_, &digits)| digits != self.all_digits());
        (grounds.map(|(&cell, _)| cell).collect(), options)
    }

    /// The pattern of `finding`, whose premises allow as much as they can.
    pub(super) fn pattern(&self, finding: Finding, holds: impl Fn(&[DigitSet]) -> bool) -> Pattern {
        let (grounds, mut options) = self.grounds(&holds);
        let mut premises = Vec::new();
        for (index, cell) in self.open_cells().filter(|(_, cell)| grounds.contains(cell)) {
            // Each candidate that a step has removed and that can come back spares a hint that step.
            for digit in (self.candidates.unmarked(cell) - options[index]).iter() {
                options[index] = options[index].with(digit);
                if !holds(&options) {
                    options[index] = options[index].without(digit);
                }
            }
            premises.push(Premise::cell(cell, options[index]));
        }
        self.resting_on(finding, grounds, premises)
    }

    pub(super) fn resting_on(
        &self,
        finding: Finding,
        grounds: Vec<Cell>,
        premises: Vec<Premise>,
    ) -> Pattern {
        let (relation, kind) = (self.number, self.relation.constraint.kind());
        Pattern::Limit(Box::new(Limit { relation, kind, finding, grounds, premises }))
    }
}
