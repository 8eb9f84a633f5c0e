//! Local search: fill every row at random, then swap values within rows until no house lacks one.
//!
//! ```text
//!   1 2 │ 3 4                       1 2 │ 3 4     The first column lacks a 3. Swapping the 3 of
//!   4 3 │ 1 2       ── swap ──▶     3 4 │ 1 2     the second row into it meets that need, and the
//!   ────┼────                       ────┼────     row is still right, as it has the same values.
//!   2 1 │ 4 3                       2 1 │ 4 3
//!   4 3 │ 2 1                       4 3 │ 2 1
//! ```
//!
//! Each turn picks an unmet need and makes the best swap for it, unless that breaks more than it
//! mends. Then the need is given more weight instead, so that in time it wins and the search gets
//! out of its dead end.
//!
//! This proves nothing about uniqueness, but it quickly completes the large, sparse boards on which
//! a systematic search paints itself into a corner. A cell is its index in reading order.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::propagator::Propagator;
use crate::budget::{Budget, Exhausted};
use crate::sudoku::{Board, Digit, DigitSet, House, HouseKind, Rules};

/// Weighing a swap reads about this many needs.
const WORK_PER_SWAP: usize = 8;
/// What an unmet need costs at first, and so does a value that is not a candidate of its cell.
const BASE_WEIGHT: i32 = 2;
/// How many dead ends add to the weights at a time. With more, the weights of old troubles outweigh
/// those of the present ones.
const DEAD_ENDS_KEPT: usize = 90;

/// Some solution of `start`.
pub(super) fn complete(
    start: &Propagator,
    rng: &mut impl Rng,
    budget: &mut Budget,
) -> Result<Board, Exhausted> {
    let mut filling = Filling::new(start, rng);
    let mut dead_ends: Vec<Need> = Vec::new();
    while let Some(need) = filling.pick_unmet(rng) {
        budget.spend(WORK_PER_SWAP * filling.rules.side())?;
        // A swap that gains nothing is made half of the time, to wander across level ground.
        if let Some(swap) = filling.best_swap(need, rng)
            && (swap.cost < 0 || (swap.cost == 0 && rng.random()))
        {
            filling.make(swap);
            continue;
        }
        filling.status_mut(need).weight += 1;
        dead_ends.push(need);
        if dead_ends.len() > DEAD_ENDS_KEPT {
            // Forgetting the oldest instead would let the search run in circles.
            let forgotten = dead_ends.swap_remove(rng.random_range(0..dead_ends.len()));
            filling.status_mut(forgotten).weight -= 1;
        }
    }
    Ok(start.board_with(filling.values.into_iter().enumerate()))
}

/// The demand that a house holds a digit.
#[derive(Clone, Copy)]
struct Need {
    house: House,
    digit: Digit,
}

#[derive(Clone, Copy)]
struct NeedStatus {
    /// How many cells of the house have the digit. With none, the need is unmet.
    holders: i32,
    /// What it costs to leave the need unmet.
    weight: i32,
    /// Whether it is in [`Filling::maybe_unmet`].
    is_listed: bool,
}

/// Two cells of one row that could trade values.
#[derive(Clone, Copy)]
struct Swap {
    /// The cell that gets the needed digit.
    taker: usize,
    giver: usize,
    /// The weight that it breaks, less the weight that it mends.
    cost: i32,
}

/// A full board whose rows are right.
struct Filling<'start> {
    rules: &'start Rules,
    /// By cell: the values that the clues allow.
    candidates: &'start [DigitSet],
    /// By cell.
    values: Vec<Digit>,
    /// By row, then digit: the cell that has it.
    cell_of: Vec<usize>,
    /// By house, then digit.
    statuses: Vec<NeedStatus>,
    /// Every unmet need, and some that have been met since they were listed.
    maybe_unmet: Vec<Need>,
}

impl<'start> Filling<'start> {
    fn new(start: &'start Propagator, rng: &mut impl Rng) -> Self {
        let rules = start.rules();
        let (side, digits) = (rules.side(), rules.shape().digits());
        let listed = NeedStatus { holders: 0, weight: BASE_WEIGHT, is_listed: true };
        let mut filling = Self {
            rules,
            candidates: start.candidates(),
            values: Vec::with_capacity(side * side),
            cell_of: vec![0; side * side],
            statuses: vec![listed; rules.houses().len() * side],
            maybe_unmet: Vec::with_capacity(rules.houses().len() * side),
        };
        for row in start.candidates().chunks(side) {
            let solved: DigitSet = row.iter().filter_map(|cell| cell.single()).collect();
            let mut spare: Vec<Digit> = (digits - solved).iter().collect();
            spare.shuffle(rng);
            for cell in row {
                if let Some(digit) = cell.single() {
                    filling.push_value(digit);
                } else if let Some(digit) = spare.pop() {
                    filling.push_value(digit);
                }
            }
        }
        for &house in rules.lines().iter().chain(rules.boxes()) {
            filling.maybe_unmet.extend(digits.iter().map(|digit| Need { house, digit }));
        }
        filling
    }

    /// Fills the next cell in reading order.
    fn push_value(&mut self, digit: Digit) {
        let cell = self.values.len();
        self.values.push(digit);
        let entry = self.entry_for(cell, digit);
        self.cell_of[entry] = cell;
        for seat in self.rules.seats_by_index(cell) {
            self.status_mut(Need { house: seat.house, digit }).holders += 1;
        }
    }

    /// Where `cell_of` has `digit` for the row of `cell`.
    fn entry_for(&self, cell: usize, digit: Digit) -> usize {
        let row_start = cell - cell % self.rules.side();
        row_start + digit.index()
    }

    fn status(&self, need: Need) -> NeedStatus {
        self.statuses[need.house.index() * self.rules.side() + need.digit.index()]
    }

    fn status_mut(&mut self, need: Need) -> &mut NeedStatus {
        &mut self.statuses[need.house.index() * self.rules.side() + need.digit.index()]
    }

    /// The houses of `cell` that a swap can change: all but its row.
    fn crossing_houses(&self, cell: usize) -> impl Iterator<Item = House> + use<'start> {
        let houses = self.rules.seats_by_index(cell).iter().rev().map(|seat| seat.house);
        houses.filter(|house| house.kind() != HouseKind::Row)
    }

    /// An unmet need at random, or `None` once the board is solved.
    fn pick_unmet(&mut self, rng: &mut impl Rng) -> Option<Need> {
        while !self.maybe_unmet.is_empty() {
            let picked = rng.random_range(0..self.maybe_unmet.len());
            let need = self.maybe_unmet[picked];
            if self.status(need).holders == 0 {
                return Some(need);
            }
            self.status_mut(need).is_listed = false;
            self.maybe_unmet.swap_remove(picked);
        }
        None
    }

    /// The cheapest swap that meets `need`.
    fn best_swap(&self, need: Need, rng: &mut impl Rng) -> Option<Swap> {
        let cells = self.rules.cell_indices_of(need.house);
        // Starting anywhere breaks ties at random.
        let (front, back) = cells.split_at(rng.random_range(0..cells.len()));
        let mut best: Option<Swap> = None;
        for &taker in back.iter().chain(front) {
            if !self.candidates[taker].contains(need.digit) {
                continue;
            }
            let giver = self.cell_of[self.entry_for(taker, need.digit)];
            let cost = self.cost_of_swapping(taker, giver);
            if best.is_none_or(|best| cost < best.cost) {
                best = Some(Swap { taker, giver, cost });
            }
        }
        best
    }

    /// What trading the values of two cells in one row would cost.
    ///
    /// Conditions are multiplied in as 0 or 1: they are random, so branches would be mispredicted.
    fn cost_of_swapping(&self, one: usize, other: usize) -> i32 {
        let mut cost = 0;
        for (cell, partner) in [(one, other), (other, one)] {
            let (lost, gained) = (self.values[cell], self.values[partner]);
            let fits = |digit: Digit| i32::from(self.candidates[cell].contains(digit));
            cost += BASE_WEIGHT * (fits(lost) - fits(gained));
            for seat in self.rules.seats_by_index(cell) {
                // A house that has both cells keeps both values.
                if self.rules.is_in_by_index(seat.house, partner) {
                    continue;
                }
                let losing = self.status(Need { house: seat.house, digit: lost });
                let gaining = self.status(Need { house: seat.house, digit: gained });
                cost += losing.weight * i32::from(losing.holders == 1);
                cost -= gaining.weight * i32::from(gaining.holders == 0);
            }
        }
        cost
    }

    fn make(&mut self, Swap { taker, giver, .. }: Swap) {
        self.count_move(taker, giver);
        self.count_move(giver, taker);
        self.values.swap(taker, giver);
    }

    /// Brings the tables up to date for the value in `from` moving along its row.
    fn count_move(&mut self, from: usize, to: usize) {
        let digit = self.values[from];
        for house in self.crossing_houses(to) {
            self.status_mut(Need { house, digit }).holders += 1;
        }
        for house in self.crossing_houses(from) {
            let need = Need { house, digit };
            let status = self.status_mut(need);
            status.holders -= 1;
            if !status.is_listed {
                status.is_listed = true;
                self.maybe_unmet.push(need);
            }
        }
        let entry = self.entry_for(to, digit);
        self.cell_of[entry] = to;
    }
}
