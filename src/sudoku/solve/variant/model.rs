//! A puzzle's rules as sets of cells: its houses, its peers, its relations, its cages and the sums
//! that they imply.

use std::collections::BTreeSet;

use super::combinations::MOST_IN_SUM;
use super::sums::SumRule;
use crate::bit_set::BitSet;
use crate::sudoku::rules::{Balance, CellSet, Demand, LARGEST_CAGED_SIDE, Part, Partners, Total};
use crate::sudoku::{DigitSet, Relation, Rules};

pub(super) const MOST_CELLS: usize = LARGEST_CAGED_SIDE * LARGEST_CAGED_SIDE;

/// A sum of more cells that may repeat values could pass 63, and so not fit a set of sums.
const MOST_THAT_MAY_REPEAT: usize = 7;

/// The words of an [`Agenda`]. Sums that it has no room for are implied ones, and left out.
const AGENDA_WORDS: usize = 4;
const WORD_BITS: usize = u64::BITS as usize;

/// A set of houses, by their numbers. The cells of any that do not fit are still peers.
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

pub(super) struct WideRelation<'rules> {
    pub(super) relation: &'rules Relation,
    pub(super) cells: Vec<usize>,
    pub(super) cell_set: CellSet,
}

pub(super) struct Model<'rules> {
    pub(super) digits: DigitSet,
    pub(super) cells: CellSet,
    /// A cage that holds every value is one too.
    pub(super) houses: Vec<CellSet>,
    /// The cages, and then the implied sums from the smallest up.
    pub(super) sums: Vec<SumRule>,
    /// The relations that are neither pairs nor `sums`.
    pub(super) relations: Vec<WideRelation<'rules>>,
    /// By cell: the cells that it is paired with. It is empty if there is no pair at all.
    pub(super) pairs: Vec<Vec<(usize, &'rules Partners)>>,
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
            relations: Vec::new(),
            pairs: Vec::new(),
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
        for cage in rules.cages() {
            let cells = rules.set_of(cage.cells());
            if cells.len() == rules.side() {
                model.add_house(cells);
            } else if let Some(sum) = cage.sum() {
                model.add_sum(SumRule::new(&[cells], &[], sum.cast_signed()));
            }
        }
        let has_cage_sums = !model.sums.is_empty();
        for relation in rules.relations() {
            model.add_relation(
                relation,
                relation.cells.iter().map(|&cell| rules.index_of(cell)).collect(),
            );
        }
        if has_cage_sums {
            model.add_implied_sums(rules);
        }
        model
    }

    fn add_relation(&mut self, relation: &'rules Relation, cells: Vec<usize>) {
        match &relation.demand {
            Demand::Pairs(pairing) => {
                self.pairs.resize(MOST_CELLS, Vec::new());
                for pair in cells.windows(2) {
                    self.pairs[pair[0]].push((pair[1], &pairing.onward));
                    self.pairs[pair[1]].push((pair[0], &pairing.back));
                }
            }
            Demand::Total(total) if self.can_be_sum(total) => {
                let side = |sign: isize| {
                    let terms = cells.iter().zip(&total.weights);
                    self.groups(
                        terms
                            .filter(|&(_, &weight)| weight == sign)
                            .map(|(&cell, _)| cell)
                            .collect(),
                    )
                };
                self.add_sum(SumRule::new(&side(1), &side(-1), total.total));
            }
            _ => {
                let cell_set = cells.iter().copied().collect();
                self.relations.push(WideRelation { relation, cells, cell_set });
            }
        }
    }

    /// Whether the quicker and keener reasoning of a killer's sums can take it.
    fn can_be_sum(&self, total: &Total) -> bool {
        total.weights.len() <= MOST_THAT_MAY_REPEAT
            && total.weights.iter().all(|weight| weight.abs() == 1)
            && self.sums.len() < AGENDA_WORDS * WORD_BITS
    }

    /// Its cells become peers a house at a time, which is much quicker than reading the rules' lists.
    fn add_house(&mut self, cells: CellSet) {
        for cell in cells.iter() {
            self.peers[cell] = (self.peers[cell] | cells) - CellSet::EMPTY.with(cell);
        }
        if self.houses.len() < WORD_BITS {
            for cell in cells.iter() {
                self.houses_of[cell].insert(self.houses.len());
            }
            self.houses.push(cells);
        }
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
