//! The easiest reasoning that gives an entry, at the point where it was made.
//!
//! In this order, that is a step that fills the cell, the same after one other cell, or removals of
//! ever higher ratings and then either of those. A removal that one entry needed stays made for the next.

use std::collections::BTreeSet;

use crate::budget::{Budget, CancelToken};
use crate::sudoku::hint::placements;
use crate::sudoku::logic::{Candidate, Candidates, Proof, Step, remove_until_single};
use crate::sudoku::{Board, Level, Rating};

/// The work allowed for all the entries of a 9×9: about a tenth of a second. What takes more is a leap.
const WORK_PER_GAME: u64 = 50_000_000;
/// Once that is spent, each entry still gets enough for the plain techniques.
const LEAST_WORK_PER_ENTRY: u64 = 1_500_000;
const CELLS_OF_CLASSIC: u64 = 81;

/// What the player has been seen to know, beyond the values on the board.
pub(super) struct Knowledge {
    removed: BTreeSet<Candidate>,
    /// No removal above this explains an entry. The puzzle needs none, so luck is likelier.
    ceiling: Rating,
    /// How many times a 9×9's work the board is allowed.
    scale: u64,
    work_left: u64,
    cancel: CancelToken,
}

impl Knowledge {
    pub(super) fn new(puzzle: &Board, ceiling: Rating, cancel: &CancelToken) -> Self {
        let scale = (puzzle.shape().cell_count() as u64).div_ceil(CELLS_OF_CLASSIC).pow(2);
        let work_left = scale * WORK_PER_GAME;
        Self { removed: BTreeSet::new(), ceiling, scale, work_left, cancel: cancel.clone() }
    }

    pub(super) fn learn(&mut self, removed: impl IntoIterator<Item = Candidate>) {
        self.removed.extend(removed);
    }

    /// `None` if the values of `board` clash.
    pub(super) fn candidates<'a>(&self, board: &'a Board) -> Option<Candidates<'a>> {
        let mut candidates = Candidates::new(board)?;
        for &removed in &self.removed {
            if candidates.has(removed) {
                candidates.remove(removed);
            }
        }
        Some(candidates)
    }

    /// The steps from `start` to `entry`, whose placement is the last. `at_once` are those of `start`.
    pub(super) fn way_to(
        &mut self,
        entry: Candidate,
        start: &Candidates,
        at_once: &[Step],
    ) -> Option<Vec<Step>> {
        if let Some(steps) = filling_next(entry, start, at_once) {
            return Some(steps);
        }
        // Lines and dots soon leave singles, which stay unfilled here, and so spoil the patterns that
        // they were in. Taking harder steps along with the easiest gets to those in time.
        let has_relations = !start.rules().relations().is_empty();
        let floors = [Level::Easy, Level::Hard, Level::Expert].map(Rating::top_of);
        let mut floors = floors.into_iter().take(if has_relations { floors.len() } else { 1 });
        floors.find_map(|floor| self.by_removals(entry, start, floor))
    }

    fn by_removals(
        &mut self,
        entry: Candidate,
        start: &Candidates,
        floor: Rating,
    ) -> Option<Vec<Step>> {
        let allowed = self.work_left.max(self.scale * LEAST_WORK_PER_ENTRY);
        let mut budget = Budget::new(allowed, &self.cancel);
        let (mut candidates, mut proof) = (start.clone(), Proof::new(start.rules()));
        remove_until_single(&mut candidates, entry, [floor, self.ceiling], &mut proof, &mut budget);
        self.work_left = self.work_left.saturating_sub(allowed - budget.work_left());

        let last = filling_next(entry, &candidates, &placements(&candidates))?;
        let mut steps = proof.leading_to(&last);
        self.learn(steps.iter().flat_map(Step::removals).copied());
        steps.extend(last);
        Some(steps)
    }
}

/// The step that makes `entry`, after one other of those that can be taken `at_once` if need be.
fn filling_next(entry: Candidate, start: &Candidates, at_once: &[Step]) -> Option<Vec<Step>> {
    if let Some(step) = filling(entry, at_once) {
        return Some(vec![step]);
    }
    for other in at_once {
        let (mut after, mut other) = (start.clone(), other.clone());
        after.apply(&mut other.conclusion);
        if after.is_single(entry) {
            return Some(vec![other, filling(entry, &placements(&after))?]);
        }
    }
    None
}

/// The easiest of `steps` that makes `entry`.
fn filling(entry: Candidate, steps: &[Step]) -> Option<Step> {
    let makes_it = |step: &&Step| step.placement().is_some_and(|made| made.candidate == entry);
    steps.iter().filter(makes_it).min_by_key(|step| step.rating).cloned()
}
