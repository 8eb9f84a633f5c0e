//! The candidates of a board, with every single filled in as soon as it appears, and with undo.
//!
//! This is what the general solvers guess on. After each change two rules run until neither has
//! anything left to do:
//!
//! - a cell with one candidate left takes that digit away from its peers;
//! - a digit with one cell left in a house becomes that cell's only candidate.
//!
//! Unlike the hint engine it keeps no reasons, and a cell is just its index in reading order.

use std::collections::VecDeque;

use crate::sudoku::{Board, Digit, DigitSet, House, Rules};

/// Some cell has no candidate, some digit has no place, or some rule cannot be kept.
#[derive(Debug)]
pub(super) struct Contradiction;

/// A moment that [`Propagator::undo`] can return to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Checkpoint(usize);

/// The digits that each cell of a puzzle may still take.
#[derive(Clone, Debug)]
pub(super) struct Propagator<'puzzle> {
    puzzle: &'puzzle Board,
    rules: &'puzzle Rules,
    /// By cell. A solved cell has just its value.
    candidates: Vec<DigitSet>,
    /// Each change, as the cell and its candidates before.
    undo_log: Vec<(usize, DigitSet)>,
    /// Solved cells whose peers have yet to lose the digit.
    newly_solved: Vec<usize>,
    /// The houses that have lost a candidate, and so may hold a new hidden single.
    changed_houses: VecDeque<House>,
    /// By house: whether it is in `changed_houses`.
    is_queued: Vec<bool>,
    /// The cells looked at since [`Propagator::take_work`].
    work: usize,
}

impl<'puzzle> Propagator<'puzzle> {
    /// The candidates of `puzzle`, unless singles show that it has no solution.
    pub(super) fn new(puzzle: &'puzzle Board) -> Option<Self> {
        let (rules, shape) = (puzzle.rules(), puzzle.shape());
        let mut propagator = Self {
            puzzle,
            rules,
            candidates: vec![shape.digits(); shape.cell_count()],
            undo_log: Vec::new(),
            newly_solved: Vec::new(),
            changed_houses: VecDeque::with_capacity(rules.houses().len()),
            is_queued: vec![false; rules.houses().len()],
            work: 0,
        };
        for (cell, &value) in puzzle.values().iter().enumerate() {
            if let Some(digit) = value {
                propagator.narrow(cell, DigitSet::only(digit)).ok()?;
            }
        }
        propagator.propagate().ok()?;
        // Nothing undoes the clues, and every clone would copy their log.
        propagator.undo_log.clear();
        Some(propagator)
    }

    pub(super) fn rules(&self) -> &'puzzle Rules {
        self.rules
    }

    pub(super) fn candidates(&self) -> &[DigitSet] {
        &self.candidates
    }

    /// The solved cells as a board.
    pub(super) fn board(&self) -> Board {
        let mut board = self.puzzle.clone();
        for (cell, candidates) in board.shape().cells().zip(&self.candidates) {
            board.set(cell, candidates.single());
        }
        board
    }

    /// The solved cells as a board, with these further values.
    pub(super) fn board_with(&self, values: impl Iterator<Item = (usize, Digit)>) -> Board {
        let mut board = self.board();
        for (cell, digit) in values {
            board.set(board.shape().cell_at(cell), Some(digit));
        }
        board
    }

    /// The work done since the last call.
    pub(super) fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.work)
    }

    pub(super) fn checkpoint(&self) -> Checkpoint {
        Checkpoint(self.undo_log.len())
    }

    pub(super) fn undo(&mut self, to: Checkpoint) {
        for (cell, before) in self.undo_log.drain(to.0..).rev() {
            self.candidates[cell] = before;
        }
        // A contradiction stops the rules with work still queued.
        self.newly_solved.clear();
        self.changed_houses.clear();
        self.is_queued.fill(false);
    }

    pub(super) fn place(&mut self, cell: usize, digit: Digit) -> Result<(), Contradiction> {
        self.narrow(cell, DigitSet::only(digit))?;
        self.propagate()
    }

    pub(super) fn eliminate(&mut self, cell: usize, digit: Digit) -> Result<(), Contradiction> {
        self.narrow(cell, self.candidates[cell].without(digit))?;
        self.propagate()
    }

    /// Leaves `cell` with `kept`, which must be fewer candidates than it has.
    fn narrow(&mut self, cell: usize, kept: DigitSet) -> Result<(), Contradiction> {
        if kept.is_empty() {
            return Err(Contradiction);
        }
        self.undo_log.push((cell, self.candidates[cell]));
        self.candidates[cell] = kept;
        if kept.single().is_some() {
            self.newly_solved.push(cell);
        }
        for seat in self.rules.seats_by_index(cell) {
            if !self.is_queued[seat.house.index()] {
                self.is_queued[seat.house.index()] = true;
                self.changed_houses.push_back(seat.house);
            }
        }
        Ok(())
    }

    /// Runs the two rules, the cheaper one first, until neither applies.
    fn propagate(&mut self) -> Result<(), Contradiction> {
        loop {
            if let Some(cell) = self.newly_solved.pop() {
                self.clear_peers(cell)?;
            } else if let Some(house) = self.changed_houses.pop_front() {
                self.is_queued[house.index()] = false;
                self.place_hidden_singles(house)?;
            } else {
                return Ok(());
            }
        }
    }

    fn clear_peers(&mut self, solved: usize) -> Result<(), Contradiction> {
        let peers = self.rules.peers_by_index(solved);
        self.work += peers.len();
        let value = self.candidates[solved];
        for peer in peers {
            if !(self.candidates[peer] & value).is_empty() {
                self.narrow(peer, self.candidates[peer] - value)?;
            }
        }
        Ok(())
    }

    fn place_hidden_singles(&mut self, house: House) -> Result<(), Contradiction> {
        let cells = self.rules.cell_indices_of(house);
        // The house is read twice: to count the digits, and to place those that come once.
        self.work += 2 * cells.len();
        let mut seen = DigitSet::EMPTY;
        let mut seen_again = DigitSet::EMPTY;
        for &cell in cells {
            seen_again = seen_again | (seen & self.candidates[cell]);
            seen = seen | self.candidates[cell];
        }
        if seen != self.rules.shape().digits() {
            return Err(Contradiction);
        }
        for &cell in cells {
            let only_here = self.candidates[cell] - seen_again;
            if only_here.is_empty() || only_here == self.candidates[cell] {
                continue;
            }
            if only_here.single().is_none() {
                // Two digits both need this one cell.
                return Err(Contradiction);
            }
            self.narrow(cell, only_here)?;
        }
        Ok(())
    }
}
