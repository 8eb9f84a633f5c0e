//! The solver for variants up to 9×9, and the only one that knows sums and constraints.
//!
//! It guesses and backtracks, with two things that a killer needs. Its `model` has the sums that the
//! houses imply as well as the cages, so a wrong guess is noticed early. And `blame` has it guess where
//! guesses have failed before. In a puzzle with relations, `activity` does that.
//!
//! `grid` draws the consequences of a guess, with the help of `sums` and `combinations`.

mod activity;
mod blame;
mod combinations;
mod grid;
mod model;
mod sums;

use rand::Rng;
use rand::seq::IteratorRandom;

use self::activity::Activity;
use self::blame::Blame;
use self::grid::{CandidateGrid, Narrowing};
use self::model::{MOST_CELLS, Model};
use super::Verdict;
use super::propagator::Contradiction;
use crate::budget::{Budget, Exhausted};
use crate::sudoku::{Board, Digit, DigitSet};

/// Searches until it has found two solutions or tried everything.
pub(super) fn decide(puzzle: &Board, budget: &mut Budget) -> Result<Verdict, Exhausted> {
    let mut solutions = find(puzzle, 2, DigitSet::first, budget)?;
    Ok(match (solutions.pop(), solutions.pop()) {
        (None, _) => Verdict::NoSolution,
        (Some(only), None) => Verdict::Unique(only),
        (Some(_), Some(_)) => Verdict::Multiple,
    })
}

/// A solution drawn at random, if one turns up within the budget.
pub(super) fn random_solution(
    puzzle: &Board,
    rng: &mut impl Rng,
    budget: &mut Budget,
) -> Option<Board> {
    find(puzzle, 1, |digits| digits.iter().choose(rng), budget).ok()?.pop()
}

/// Up to `wanted` solutions. `pick` says which of a cell's candidates to try first.
fn find(
    puzzle: &Board,
    wanted: usize,
    mut pick: impl FnMut(DigitSet) -> Option<Digit>,
    budget: &mut Budget,
) -> Result<Vec<Board>, Exhausted> {
    let model = Model::new(puzzle.rules());
    let mut blame = Blame::new(&model);
    let mut activity = (!puzzle.rules().relations().is_empty()).then(|| Activity::new(&model));
    let mut solutions = Vec::new();
    // The guesses that are open, each with the grid as it was before.
    let mut guesses: Vec<(CandidateGrid, usize, Digit)> = Vec::new();
    let mut start = Narrowing::new(&model, CandidateGrid::blank(&model));
    let settled = start.enter_clues(puzzle).and_then(|()| start.settle(budget));
    let mut current = settled.is_ok().then_some(start.grid);
    while solutions.len() < wanted {
        budget.spend(MOST_CELLS)?;
        let (grid, cell, kept) = if let Some(grid) = current.take() {
            let tightest = match &activity {
                Some(activity) => activity.tightest(&grid, &model),
                None => blame.tightest_cell(&grid).map(|cell| (cell, None)),
            };
            let Some((cell, digit)) = tightest else {
                solutions.push(grid.written_on(puzzle));
                continue;
            };
            let Some(digit) = digit.or_else(|| pick(grid.digits(cell))) else { continue };
            guesses.push((grid, cell, digit));
            (grid, cell, DigitSet::only(digit))
        } else {
            let Some((grid, cell, digit)) = guesses.pop() else { break };
            (grid, cell, grid.digits(cell).without(digit))
        };
        let mut next = Narrowing::new(&model, grid);
        let outcome = next.keep(cell, kept).and_then(|()| next.settle(budget));
        let solved = grid.open - next.grid.open;
        match (outcome, &mut activity) {
            (Ok(()), _) => current = Some(next.grid),
            (Err(Contradiction), Some(activity)) => activity.note_failure(solved, &next.grid),
            (Err(Contradiction), None) => blame.note_failure(solved),
        }
    }
    Ok(solutions)
}
