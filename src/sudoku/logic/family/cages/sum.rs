//! Some empty cells whose total is known, and the ways of filling them.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::sudoku::logic::{Candidate, Candidates};
use crate::sudoku::rules::{Balance, CellSet, Part, combinations};
use crate::sudoku::{Cell, Digit, DigitSet, Places};

/// Why the total is known.
#[derive(Clone, Copy, Debug)]
pub(crate) enum SumOrigin {
    /// By its position among the cages.
    Cage(usize),
    /// By its position among the areas, with the innies and outies, whether filled or not.
    Area(usize, Balance),
}

#[derive(Clone, Debug)]
pub(crate) struct Sum {
    pub(crate) origin: SumOrigin,
    pub(crate) cells: Vec<Cell>,
    /// How many of the last cells count against the others.
    pub(crate) subtracted: usize,
    pub(crate) total: isize,
    /// For each cell, the positions of the earlier ones that it sees.
    sees: Vec<Places>,
}

impl Sum {
    /// `added` less `taken` make `total`. The values that any of them have are moved into the total.
    fn new(
        candidates: &Candidates,
        origin: SumOrigin,
        added: &[Cell],
        taken: &[Cell],
        mut total: isize,
    ) -> Self {
        let mut sides = [Vec::new(), Vec::new()];
        for (side, (cells, sign)) in sides.iter_mut().zip([(added, 1), (taken, -1)]) {
            for &cell in cells {
                match candidates.value(cell) {
                    Some(digit) => total -= sign * isize::from(digit.get()),
                    None => side.push(cell),
                }
            }
        }
        // Outies by themselves simply add up.
        if sides[0].is_empty() {
            sides.reverse();
            total = -total;
        }
        let (cells, subtracted) = (sides.concat(), sides[1].len());
        let seen_by = |index: usize| {
            (0..index)
                .filter(|&earlier| candidates.rules().sees(cells[earlier], cells[index]))
                .collect()
        };
        let sees = (0..cells.len()).map(seen_by).collect();
        Self { origin, cells, subtracted, total, sees }
    }

    /// What is left of each cage that has a sum and an empty cell.
    pub(crate) fn of_cages(candidates: &Candidates) -> impl Iterator<Item = Self> {
        let cages = candidates.rules().cages().iter().enumerate();
        let open = cages
            .filter(|(_, cage)| cage.cells().iter().any(|&cell| candidates.value(cell).is_none()));
        open.filter_map(|(number, cage)| {
            Some(Self::new(
                candidates,
                SumOrigin::Cage(number),
                cage.cells(),
                &[],
                cage.sum()?.cast_signed(),
            ))
        })
    }

    /// The innies and outies of the areas, where they have so many empty cells. Each set of cells
    /// comes once, by its smallest area, and not at all if a cage says the same.
    pub(super) fn implied(candidates: &Candidates, sizes: RangeInclusive<usize>) -> Vec<Self> {
        let rules = candidates.rules();
        let open: CellSet = candidates.empty_cells().map(|cell| rules.index_of(cell)).collect();
        let cages = rules.cages().iter().filter(|cage| cage.sum().is_some());
        let mut known: BTreeSet<CellSet> =
            cages.map(|cage| rules.set_of(cage.cells()) & open).collect();
        let mut sums = Vec::new();
        for (number, area) in rules.areas().iter().enumerate() {
            for part in Part::ALL {
                let balance = area.balance(part, open);
                let cells = (balance.innies | balance.outies) & open;
                if sizes.contains(&cells.len()) && known.insert(cells) {
                    let (innies, outies) =
                        (rules.cells_in(balance.innies), rules.cells_in(balance.outies));
                    sums.push(Self::new(
                        candidates,
                        SumOrigin::Area(number, balance),
                        &innies,
                        &outies,
                        balance.total,
                    ));
                }
            }
        }
        sums
    }

    /// Whether its cells all differ and are all added, so that a filling is a set of values.
    pub(crate) fn is_like_cage(&self) -> bool {
        self.subtracted == 0
            && self.sees.iter().enumerate().all(|(index, seen)| seen.len() == index)
    }

    /// The candidates of its cells.
    pub(crate) fn marks(&self, candidates: &Candidates) -> Vec<DigitSet> {
        self.cells.iter().map(|&cell| candidates.digits(cell)).collect()
    }

    /// What the values on the board leave its cells.
    pub(super) fn unmarked(&self, candidates: &Candidates) -> Vec<DigitSet> {
        self.cells.iter().map(|&cell| candidates.unmarked(cell)).collect()
    }

    /// Its cells whose `options` have `digit`.
    pub(crate) fn places(&self, options: &[DigitSet], digit: Digit) -> Vec<Cell> {
        let cells = self.cells.iter().zip(options);
        cells.filter(|(_, digits)| digits.contains(digit)).map(|(&cell, _)| cell).collect()
    }

    /// The candidates of its cells that are not among those `possible`.
    pub(crate) fn candidates_outside(
        &self,
        candidates: &Candidates,
        possible: &[DigitSet],
    ) -> Vec<Candidate> {
        let mut outside = Vec::new();
        for (&cell, &possible) in self.cells.iter().zip(possible) {
            outside.extend(
                (candidates.digits(cell) - possible).iter().map(|digit| Candidate { cell, digit }),
            );
        }
        outside
    }

    /// The sets of values that can fill it, if it is like a cage.
    pub(crate) fn combinations(&self, options: &[DigitSet]) -> Vec<DigitSet> {
        let mut sets = self.palettes(options);
        sets.retain(|&set| self.fill(&within(options, set), &mut Vec::new(), self.total));
        sets
    }

    /// A value for each cell, from its `options`, that makes the total.
    pub(super) fn first_filling(&self, options: &[DigitSet]) -> Option<Vec<Digit>> {
        let mut filling = Vec::new();
        let is_filled = self
            .palettes(options)
            .into_iter()
            .any(|set| self.fill(&within(options, set), &mut filling, self.total));
        is_filled.then_some(filling)
    }

    /// The part of each cell's `options` that some filling has.
    pub(crate) fn possible(&self, options: &[DigitSet]) -> Vec<DigitSet> {
        self.possible_within(options, &self.palettes(options))
    }

    /// What each cell can be in the fillings that keep to one of the `palettes`.
    pub(super) fn possible_within(
        &self,
        options: &[DigitSet],
        palettes: &[DigitSet],
    ) -> Vec<DigitSet> {
        let mut possible = vec![DigitSet::EMPTY; options.len()];
        let mut filling = Vec::new();
        for &palette in palettes {
            let mut trial = within(options, palette);
            for index in 0..options.len() {
                let allowed = trial[index];
                // Each filling that is found vouches for a value of every cell.
                loop {
                    trial[index] = allowed - possible[index];
                    if trial[index].is_empty() || !self.fill(&trial, &mut filling, self.total) {
                        break;
                    }
                    for (possible, digit) in possible.iter_mut().zip(filling.drain(..)) {
                        *possible = possible.with(digit);
                    }
                }
                trial[index] = allowed;
            }
        }
        possible
    }

    /// Sets of values such that each filling keeps to one: a cage's combinations, or else all values.
    fn palettes(&self, options: &[DigitSet]) -> Vec<DigitSet> {
        let union = options.iter().fold(DigitSet::EMPTY, |union, &digits| union | digits);
        if !self.is_like_cage() {
            return vec![union];
        }
        let touches_all =
            |set: &DigitSet| options.iter().all(|&digits| !(digits & *set).is_empty());
        combinations(self.cells.len(), self.total.try_into().unwrap_or(0), union)
            .filter(touches_all)
            .collect()
    }

    /// Extends `filling` so that the remaining cells make `wanted`, or else leaves it as it was.
    fn fill(&self, options: &[DigitSet], filling: &mut Vec<Digit>, wanted: isize) -> bool {
        let index = filling.len();
        if index == options.len() || !self.reach(options, index).contains(&wanted) {
            return index == options.len() && wanted == 0;
        }
        let taken: DigitSet = self.sees[index].iter().map(|earlier| filling[earlier]).collect();
        for digit in (options[index] - taken).iter() {
            filling.push(digit);
            if self.fill(options, filling, wanted - self.sign(index) * isize::from(digit.get())) {
                return true;
            }
            filling.pop();
        }
        false
    }

    /// The least and the most that the cells from `start` on could make if values might repeat.
    fn reach(&self, options: &[DigitSet], start: usize) -> RangeInclusive<isize> {
        let (mut least, mut most) = (0, 0);
        for (index, digits) in options.iter().enumerate().skip(start) {
            let ends = [digits.first(), digits.last()]
                .map(|digit| self.sign(index) * isize::from(digit.map_or(0, Digit::get)));
            least += ends[0].min(ends[1]);
            most += ends[0].max(ends[1]);
        }
        least..=most
    }

    /// 1 if the cell at `index` is added, and -1 if it counts against the others.
    pub(crate) fn sign(&self, index: usize) -> isize {
        if index + self.subtracted < self.cells.len() { 1 } else { -1 }
    }
}

fn within(options: &[DigitSet], palette: DigitSet) -> Vec<DigitSet> {
    options.iter().map(|&digits| digits & palette).collect()
}
