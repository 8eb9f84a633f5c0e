//! Where to guess next: where guesses have failed before, which is where the puzzle is tight.
//!
//! A failure is blamed on the cells that the guess solved on its way to the contradiction. They share
//! a fixed amount, so that a short way counts for more than a long one.

use super::grid::CandidateGrid;
use super::model::{MOST_CELLS, Model};
use crate::sudoku::rules::CellSet;

/// What one failure has to share out.
const BLAME_PER_FAILURE: usize = 128;

/// After this many failures all blame is halved, so that the recent ones count most.
const FAILURES_PER_HALVING: u32 = 1 << 12;

pub(super) struct Blame {
    by_cell: [usize; MOST_CELLS],
    failures: u32,
}

impl Blame {
    /// Each cage starts as if it had failed once, since a small cage is the best first bet.
    pub(super) fn new(model: &Model) -> Self {
        let mut blame = Self { by_cell: [1; MOST_CELLS], failures: 0 };
        for sum in model.sums.iter().filter(|sum| sum.is_one_group()) {
            blame.share(sum.cell_set);
        }
        blame
    }

    pub(super) fn note_failure(&mut self, solved: CellSet) {
        self.share(solved);
        self.failures += 1;
        if self.failures == FAILURES_PER_HALVING {
            self.failures = 0;
            for blame in &mut self.by_cell {
                *blame = blame.div_ceil(2);
            }
        }
    }

    fn share(&mut self, cells: CellSet) {
        let each = BLAME_PER_FAILURE / cells.len().max(1);
        for cell in cells.iter() {
            self.by_cell[cell] += each;
        }
    }

    /// The open cell with the most blame for each of its candidates.
    pub(super) fn tightest_cell(&self, grid: &CandidateGrid) -> Option<usize> {
        let mut best = None;
        let (mut best_blame, mut best_count) = (0, 1);
        for cell in grid.open.iter() {
            let (blame, count) = (self.by_cell[cell], grid.digits(cell).len());
            if blame * best_count > best_blame * count {
                (best, best_blame, best_count) = (Some(cell), blame, count);
            }
        }
        best
    }
}
