//! Where to guess next in a puzzle with relations. As in `blame`, it is where guesses have failed.
//!
//! Lines and dots are tight for some values and loose for others, so here a failure is put down to
//! the very values that it placed. A guess may then also be between a value's two places in a house.

use super::grid::CandidateGrid;
use super::model::{MOST_CELLS, Model};
use crate::sudoku::Digit;
use crate::sudoku::rules::{CellSet, LARGEST_CAGED_SIDE};

/// What one failure has to share out.
const ACTIVITY_PER_FAILURE: u64 = 4096;
/// After this many failures all activity is halved, so that the recent ones count most.
const FAILURES_PER_HALVING: u32 = 700;
/// By a count of options: what their activity is worth. It falls as the count to the power of 1.3.
const WORTH: [u64; LARGEST_CAGED_SIDE + 1] = [0, 1000, 406, 240, 165, 123, 97, 80, 67, 57];

pub(super) struct Activity {
    /// By cell, then digit.
    by_candidate: [[u64; LARGEST_CAGED_SIDE]; MOST_CELLS],
    failures: u32,
}

impl Activity {
    /// Each relation starts as if it had failed once, with any of its values.
    pub(super) fn new(model: &Model) -> Self {
        let mut by_cell = [ACTIVITY_PER_FAILURE / 128; MOST_CELLS];
        let sums = model.sums.iter().filter(|sum| sum.is_one_group()).map(|sum| sum.cell_set);
        for cells in sums.chain(model.relations.iter().map(|wide| wide.cell_set)) {
            for cell in cells.iter() {
                by_cell[cell] += ACTIVITY_PER_FAILURE / cells.len() as u64;
            }
        }
        for (activity, pairs) in by_cell.iter_mut().zip(&model.pairs) {
            *activity += pairs.len() as u64 * ACTIVITY_PER_FAILURE / 4;
        }
        let shared_out = |activity: u64| [activity / LARGEST_CAGED_SIDE as u64; LARGEST_CAGED_SIDE];
        Self { by_candidate: by_cell.map(shared_out), failures: 0 }
    }

    /// `grid` is as the failure left it, with these cells `solved` on the way.
    pub(super) fn note_failure(&mut self, solved: CellSet, grid: &CandidateGrid) {
        let each = ACTIVITY_PER_FAILURE / solved.len().max(1) as u64;
        for cell in solved.iter() {
            if let Some(digit) = grid.digits(cell).first() {
                self.by_candidate[cell][digit.index()] += each;
            }
        }
        self.failures += 1;
        if self.failures == FAILURES_PER_HALVING {
            self.failures = 0;
            for activity in self.by_candidate.as_flattened_mut() {
                *activity = activity.div_ceil(2);
            }
        }
    }

    /// The open cell that is most active for its options. If two places of a digit are more so, it is
    /// one of those instead, with that digit.
    pub(super) fn tightest(
        &self,
        grid: &CandidateGrid,
        model: &Model,
    ) -> Option<(usize, Option<Digit>)> {
        let (mut best, mut best_worth) = (None, 0);
        for cell in grid.open.iter() {
            let (mut activity, mut count) = (0, 0);
            for digit in grid.digits(cell).iter() {
                (activity, count) = (activity + self.by_candidate[cell][digit.index()], count + 1);
            }
            if activity * WORTH[count] > best_worth {
                (best, best_worth) = (Some((cell, None)), activity * WORTH[count]);
            }
        }
        for digit in model.digits.iter() {
            for mut places in grid.places_by_house(digit, model) {
                let (Some(one), Some(other)) = (places.pop(), places.pop()) else { continue };
                let [first, second] =
                    [one, other].map(|cell| self.by_candidate[cell][digit.index()]);
                if places.is_empty() && (first + second) * WORTH[2] > best_worth {
                    let cell = if first >= second { one } else { other };
                    (best, best_worth) = (Some((cell, Some(digit))), (first + second) * WORTH[2]);
                }
            }
        }
        best
    }
}
