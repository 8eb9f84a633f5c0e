//! A puzzle's rules as sets of cells: its houses, its peers, its cages and the sums that they imply.

use std::collections::BTreeSet;

use super::combinations::MOST_IN_SUM;
use super::sums::SumRule;
use crate::bit_set::BitSet;
use crate::sudoku::rules::{Balance, CellSet, LARGEST_CAGED_SIDE, Part};
use crate::sudoku::{Constraint, DigitSet, Rules};

pub(super) const MOST_CELLS: usize = LARGEST_CAGED_SIDE * LARGEST_CAGED_SIDE;

/// A sum of more cells that may repeat values could pass 63, and so not fit a set of sums.
const MOST_THAT_MAY_REPEAT: usize = 7;

/// The words of an [`Agenda`]. Sums that it has no room for are implied ones, and left out.
const AGENDA_WORDS: usize = 4;
const WORD_BITS: usize = u64::BITS as usize;

/// A set of houses, by their numbers. All the variants together have fewer than fit.
pub(super) type Houses = BitSet;

/// A set of sums, by their numbers.
#[derive(Clone, Copy, Default)]
pub(super) struct Agenda([u64; AGENDA_WORDS]);

impl Agenda {
    pub(super) fn add(&mut self, other: &Self) {
        for (word, other) in self.0.iter_mut().zip(other.0) {
            *word |= other;
        }
    }

    /// Takes out the first, which is among the cheapest.
    pub(super) fn pop(&mut self) -> Option<usize> {
        let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let bit = word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(index * WORD_BITS + bit)
    }

    pub(super) fn remove(&mut self, number: usize) {
        self.0[number / WORD_BITS] &= !(1 << (number % WORD_BITS));
    }
}

pub(super) struct Model<'rules> {
    pub(super) digits: DigitSet,
    pub(super) cells: CellSet,
    /// A cage that holds every value is one too.
    pub(super) houses: Vec<CellSet>,
    /// The cages, and then the implied sums from the smallest up.
    pub(super) sums: Vec<SumRule>,
    /// Each constraint that has cells, with their indices.
    pub(super) constraints: Vec<(&'rules Constraint, Vec<usize>)>,
    // These three are by cell.
    pub(super) houses_of: [Houses; MOST_CELLS],
    pub(super) sums_over: [Agenda; MOST_CELLS],
    pub(super) peers: [CellSet; MOST_CELLS],
}

impl<'rules> Model<'rules> {
    pub(super) fn new(rules: &'rules Rules) -> Self {
        let mut model = Self {
            digits: rules.shape().digits(),
            cells: (0..rules.shape().cell_count()).collect(),
            houses: Vec::new(),
            sums: Vec::new(),
            constraints: Vec::new(),
            houses_of: [Houses::EMPTY; MOST_CELLS],
            sums_over: [Agenda::default(); MOST_CELLS],
            peers: [CellSet::EMPTY; MOST_CELLS],
        };
        for &house in rules.houses() {
            model.add_house(rules.cell_indices_of(house).iter().copied().collect());
        }
        for cell in model.cells.iter() {
            model.peers[cell] = model.peers[cell] | rules.further_peers(cell).collect();
        }
        for constraint in rules.other_constraints().iter().filter(|each| !each.cells().is_empty()) {
            let cells = constraint.cells().iter().map(|&cell| rules.index_of(cell));
            model.constraints.push((constraint, cells.collect()));
        }
        for cage in rules.cages() {
            let cells = rules.set_of(cage.cells());
            if cells.len() == rules.side() {
                model.add_house(cells);
            } else if let Some(sum) = cage.sum() {
                model.add_sum(SumRule::new(&[cells], &[], sum.cast_signed()));
            }
        }
        if !model.sums.is_empty() {
            model.add_implied_sums(rules);
        }
        model
    }

    /// Its cells become peers a house at a time, which is much quicker than reading the rules' lists.
    fn add_house(&mut self, cells: CellSet) {
        for cell in cells.iter() {
            self.houses_of[cell].insert(self.houses.len());
            self.peers[cell] = (self.peers[cell] | cells) - CellSet::EMPTY.with(cell);
        }
        self.houses.push(cells);
    }

    fn add_sum(&mut self, sum: SumRule) {
        let number = self.sums.len();
        if number < AGENDA_WORDS * WORD_BITS {
            for &cell in &sum.cells {
                self.sums_over[cell].0[number / WORD_BITS] |= 1 << (number % WORD_BITS);
            }
            self.sums.push(sum);
        }
    }

    fn add_implied_sums(&mut self, rules: &Rules) {
        let mut balances = BTreeSet::new();
        for area in rules.areas() {
            for part in Part::ALL {
                let Balance { innies, outies, total } = area.balance(part, self.cells);
                // Seen from the rest of the board, the same sum has its sides exchanged.
                let (innies, outies, total) = if innies < outies {
                    (outies, innies, -total)
                } else {
                    (innies, outies, total)
                };
                let is_in_one_house = area.houses.len() == 1 && part == Part::Inside;
                let most = if is_in_one_house { MOST_IN_SUM } else { MOST_THAT_MAY_REPEAT };
                let size = (innies | outies).len();
                if (1..=most).contains(&size) {
                    balances.insert((size, Balance { innies, outies, total }));
                }
            }
        }
        for (_, Balance { innies, outies, total }) in balances {
            self.add_sum(SumRule::new(&self.groups(innies), &self.groups(outies), total));
        }
    }

    /// Splits `cells` into groups that see each other, taking the largest that it finds first.
    fn groups(&self, mut cells: CellSet) -> Vec<CellSet> {
        let grown_from = |first: usize, among: CellSet| {
            let mut group = CellSet::EMPTY.with(first);
            let mut seeing_all = among & self.peers[first];
            while let Some(next) = seeing_all.pop() {
                group = group.with(next);
                seeing_all = seeing_all & self.peers[next];
            }
            group
        };
        let mut groups = Vec::new();
        while let Some(largest) =
            cells.iter().map(|first| grown_from(first, cells)).max_by_key(|group| group.len())
        {
            groups.push(largest);
            cells = cells - largest;
        }
        groups
    }
}
