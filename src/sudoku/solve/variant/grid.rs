//! The candidates of a small board, and narrowing them until no constraint has more to say.

use super::combinations::{DigitBits, MOST_IN_SUM};
use super::model::{Agenda, Houses, MOST_CELLS, Model};
use crate::budget::Budget;
use crate::sudoku::rules::{CellSet, LARGEST_CAGED_SIDE};
use crate::sudoku::solve::propagator::Contradiction;
use crate::sudoku::{Board, Digit, DigitSet};

/// Looking at one sum or relation, with what follows from it, takes about as long as this many looks at a cell.
const WORK_PER_SUM: usize = 50;
const WORK_PER_PAIR: usize = 3;

/// The candidates, by cell and by digit. It is small enough to be copied at every guess, so nothing
/// has to be undone.
#[derive(Clone, Copy)]
pub(super) struct CandidateGrid {
    by_cell: [DigitBits; MOST_CELLS],
    /// By digit: the cells that may hold it.
    places: [CellSet; LARGEST_CAGED_SIDE],
    /// By digit: the houses that have yet to get it.
    lacking: [Houses; LARGEST_CAGED_SIDE],
    /// The cells that are not solved, or whose peers have yet to hear of it.
    pub(super) open: CellSet,
}

impl CandidateGrid {
    pub(super) fn blank(model: &Model) -> Self {
        let mut grid = Self {
            by_cell: [model.digits.bits() as DigitBits; MOST_CELLS],
            places: [CellSet::EMPTY; LARGEST_CAGED_SIDE],
            lacking: [Houses::EMPTY; LARGEST_CAGED_SIDE],
            open: model.cells,
        };
        for digit in model.digits.iter() {
            grid.places[digit.index()] = model.cells;
            grid.lacking[digit.index()] = Houses::first_n(model.houses.len());
        }
        grid
    }

    #[inline]
    pub(super) fn digits(&self, cell: usize) -> DigitSet {
        DigitSet::from_bits(self.by_cell[cell].into())
    }

    /// The places of `digit` in each house that lacks it.
    pub(super) fn places_by_house(
        &self,
        digit: Digit,
        model: &Model,
    ) -> impl Iterator<Item = CellSet> {
        let places = self.places[digit.index()];
        self.lacking[digit.index()].iter().map(move |house| model.houses[house] & places)
    }

    pub(super) fn written_on(&self, puzzle: &Board) -> Board {
        let mut board = puzzle.clone();
        for (index, cell) in puzzle.shape().cells().enumerate() {
            board.set(cell, self.digits(index).single());
        }
        board
    }
}

/// A grid, with what is still to be done about its last changes.
pub(super) struct Narrowing<'a> {
    model: &'a Model<'a>,
    pub(super) grid: CandidateGrid,
    /// Solved cells whose peers have yet to lose the digit.
    newly_solved: CellSet,
    /// The digits that have lost a place, and for each the houses where it did.
    shrunk_digits: DigitSet,
    shrunk_houses: [Houses; LARGEST_CAGED_SIDE],
    /// The sums over the cells that have changed.
    agenda: Agenda,
    /// The cells that have changed since their pairs were told.
    unpaired: CellSet,
    /// Those that have changed since the wide relations were.
    stale: CellSet,
}

impl<'a> Narrowing<'a> {
    pub(super) fn new(model: &'a Model, grid: CandidateGrid) -> Self {
        Self {
            model,
            grid,
            newly_solved: CellSet::EMPTY,
            shrunk_digits: DigitSet::EMPTY,
            shrunk_houses: [Houses::EMPTY; LARGEST_CAGED_SIDE],
            agenda: Agenda::default(),
            unpaired: CellSet::EMPTY,
            stale: CellSet::EMPTY,
        }
    }

    pub(super) fn enter_clues(&mut self, puzzle: &Board) -> Result<(), Contradiction> {
        (self.unpaired, self.stale) = (self.model.cells, self.model.cells);
        for (cell, value) in puzzle.values().iter().enumerate() {
            self.agenda.add(&self.model.sums_over[cell]);
            self.keep(cell, value.map_or(self.model.digits, DigitSet::only))?;
        }
        Ok(())
    }

    /// Draws all consequences, starting with the kinds that find the most for their work.
    pub(super) fn settle(&mut self, budget: &mut Budget) -> Result<(), Contradiction> {
        loop {
            if let Some(cell) = self.newly_solved.pop() {
                self.clear_peers(cell)?;
            } else if !self.model.pairs.is_empty()
                && let Some(cell) = self.unpaired.pop()
            {
                self.tell_pairs(cell, budget)?;
            } else if let Some(number) = self.agenda.pop() {
                // If this exhausts the budget, the search finds out at its own next charge.
                let _ = budget.spend(WORK_PER_SUM);
                self.fit_sum(number)?;
            } else if let Some(digit) = self.shrunk_digits.first() {
                self.place_hidden_singles(digit)?;
            } else if !self.model.relations.is_empty() && !self.stale.is_empty() {
                self.fit_relations(budget)?;
            } else {
                return Ok(());
            }
        }
    }

    /// Leaves `cell` only those of its candidates that are `allowed`.
    #[inline]
    pub(super) fn keep(&mut self, cell: usize, allowed: DigitSet) -> Result<(), Contradiction> {
        for digit in (self.grid.digits(cell) - allowed).iter() {
            self.remove(CellSet::EMPTY.with(cell), digit)?;
        }
        Ok(())
    }

    #[inline]
    fn remove(&mut self, cells: CellSet, digit: Digit) -> Result<(), Contradiction> {
        let losing = cells & self.grid.places[digit.index()];
        self.grid.places[digit.index()] = self.grid.places[digit.index()] - cells;
        (self.unpaired, self.stale) = (self.unpaired | losing, self.stale | losing);
        for cell in losing.iter() {
            let left = self.grid.digits(cell).without(digit);
            if left.is_empty() {
                return Err(Contradiction);
            }
            if left.single().is_some() {
                self.newly_solved = self.newly_solved.with(cell);
            }
            self.grid.by_cell[cell] = left.bits() as DigitBits;
            self.agenda.add(&self.model.sums_over[cell]);
            self.shrunk_digits = self.shrunk_digits.with(digit);
            self.shrunk_houses[digit.index()] =
                self.shrunk_houses[digit.index()] | self.model.houses_of[cell];
        }
        Ok(())
    }

    fn clear_peers(&mut self, cell: usize) -> Result<(), Contradiction> {
        let digit = self.grid.digits(cell).first().ok_or(Contradiction)?;
        self.grid.open = self.grid.open - CellSet::EMPTY.with(cell);
        self.grid.lacking[digit.index()] =
            self.grid.lacking[digit.index()] - self.model.houses_of[cell];
        self.remove(self.model.peers[cell], digit)
    }

    fn place_hidden_singles(&mut self, digit: Digit) -> Result<(), Contradiction> {
        self.shrunk_digits = self.shrunk_digits.without(digit);
        let houses = std::mem::replace(&mut self.shrunk_houses[digit.index()], Houses::EMPTY);
        for house in (houses & self.grid.lacking[digit.index()]).iter() {
            let mut places = self.model.houses[house] & self.grid.places[digit.index()];
            let first = places.pop().ok_or(Contradiction)?;
            if places.is_empty() {
                self.keep(first, DigitSet::only(digit))?;
            }
        }
        Ok(())
    }

    fn tell_pairs(&mut self, cell: usize, budget: &mut Budget) -> Result<(), Contradiction> {
        let pairs = &self.model.pairs[cell];
        let _ = budget.spend(WORK_PER_PAIR * pairs.len());
        for &(other, partners) in pairs {
            self.keep(other, partners.of(self.grid.digits(cell)))?;
        }
        Ok(())
    }

    fn fit_relations(&mut self, budget: &mut Budget) -> Result<(), Contradiction> {
        let stale = std::mem::replace(&mut self.stale, CellSet::EMPTY);
        let mut room = [DigitSet::EMPTY; MOST_CELLS];
        for wide in self.model.relations.iter().filter(|wide| !(wide.cell_set & stale).is_empty()) {
            let _ = budget.spend(WORK_PER_SUM + WORK_PER_PAIR * wide.cells.len());
            let options = &mut room[..wide.cells.len()];
            for (digits, &cell) in options.iter_mut().zip(&wide.cells) {
                *digits = self.grid.digits(cell);
            }
            let needed = wide.relation.narrow(options);
            for (&cell, &allowed) in wide.cells.iter().zip(options.iter()) {
                self.keep(cell, allowed)?;
            }
            for digit in needed.iter() {
                self.point(digit, wide.cell_set)?;
            }
        }
        Ok(())
    }

    fn fit_sum(&mut self, number: usize) -> Result<(), Contradiction> {
        let sum = &self.model.sums[number];
        let mut before = [0; MOST_IN_SUM];
        let mut solved = 0;
        for (digits, &cell) in before.iter_mut().zip(&sum.cells) {
            *digits = self.grid.by_cell[cell];
            solved |= if digits.is_power_of_two() { *digits } else { 0 };
        }
        let mut after = before;
        let needed = sum.narrow(&mut after[..sum.cells.len()]).ok_or(Contradiction)?;
        if after != before {
            for (&cell, allowed) in sum.cells.iter().zip(after) {
                self.keep(cell, DigitSet::from_bits(allowed.into()))?;
            }
            // Looking again at its own changes seldom pays, but a solved cell must be checked.
            if self.newly_solved.is_empty() {
                self.agenda.remove(number);
            }
        }
        for digit in DigitSet::from_bits((needed & !solved).into()).iter() {
            self.point(digit, sum.cell_set)?;
        }
        Ok(())
    }

    /// `digit` is in one of `cells`, so it is lost to whatever sees all its places there.
    #[inline]
    fn point(&mut self, digit: Digit, cells: CellSet) -> Result<(), Contradiction> {
        let mut places = self.grid.places[digit.index()] & cells;
        let mut seeing_all = self.grid.places[digit.index()] - cells;
        while !seeing_all.is_empty()
            && let Some(place) = places.pop()
        {
            seeing_all = seeing_all & self.model.peers[place];
        }
        self.remove(seeing_all, digit)
    }
}
