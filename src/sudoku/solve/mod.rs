//! Finds a puzzle's solution, and proves that there is no other.
//!
//! No one method suits every board, so they take turns, the cheapest first:
//!
//! | Method | Settles |
//! |---|---|
//! | `classic` | nearly every classic 9×9, in microseconds, with vector instructions |
//! | `variant` | every variant up to 9×9 |
//! | `backtrack` | small boards, and easy large ones |
//! | `crowding` | a house with too few cells for some of its digits |
//! | `local_search` | large, sparse boards, by finding two solutions |
//! | `sat` | the rest |
//!
//! All but the first two start from a [`Propagator`], which has filled in the singles. They share one
//! [`Budget`], whose unit of work is about one look at a cell's candidates.

mod backtrack;
mod classic;
mod crowding;
mod local_search;
mod propagator;
mod sat;
#[cfg(test)]
mod tests;
mod variant;

use std::fmt;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::rules::LARGEST_CAGED_SIDE;
use super::{Board, Shape};
use crate::budget::{Budget, CancelToken, Exhausted};
use propagator::Propagator;

/// About a second of work: as long as a player will wait for a puzzle to open.
const QUICK_WORK: u64 = 400_000_000;
/// About a minute of work, for the batch commands and the library.
const FULL_WORK: u64 = 60 * QUICK_WORK;
/// Enough for nearly any variant that a person can solve.
const GLANCE_WORK: u64 = 2_000_000;

/// Backtracking that has not ended by now is unlikely to end soon.
const BACKTRACKING_WORK: u64 = 1_000_000;
/// Local search gets this times the side's fourth power, which is how its work grows with the board.
const LOCAL_SEARCH_WORK: u64 = 40;

/// How many solutions a puzzle has. It displays as the cells of the solution in line form, or as
/// `no solution`, `multiple solutions` or `undecided`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Exactly one: this.
    Unique(Board),
    /// None, whether or not the clues clash.
    NoSolution,
    /// Two or more.
    Multiple,
    /// The search passed its budget.
    Undecided,
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unique(solution) => solution.write_cells(out),
            Self::NoSolution => out.write_str("no solution"),
            Self::Multiple => out.write_str("multiple solutions"),
            Self::Undecided => out.write_str("undecided"),
        }
    }
}

/// Solves any board, valid or not.
///
/// The search has a budget that counts work, so a board gets the same verdict on every machine.
///
/// ```
/// use deduce::sudoku::{Board, Shape, Verdict, solve};
///
/// let small: Board = "..1.4......2.3..".parse()?;
/// assert_eq!(solve(&small).to_string(), "3214412314322341");
/// assert_eq!(solve(&Board::empty(Shape::CLASSIC)), Verdict::Multiple);
/// # Ok::<(), deduce::sudoku::ParseBoardError>(())
/// ```
pub fn solve(board: &Board) -> Verdict {
    solve_within(board, Budget::new(FULL_WORK, &CancelToken::NEVER))
}

/// [`solve`] with a budget of about a second, for a player who waits. Cancelled, it is undecided.
pub(crate) fn solve_quickly(board: &Board, cancel: &CancelToken) -> Verdict {
    solve_within(board, Budget::new(QUICK_WORK, cancel))
}

/// One of the solutions of a board with few clues or none, drawn at random.
pub(super) fn random_solution(
    board: &Board,
    rng: &mut impl Rng,
    cancel: &CancelToken,
) -> Option<Board> {
    let start = Propagator::new(board)?;
    local_search::complete(&start, rng, &mut Budget::new(QUICK_WORK, cancel)).ok()
}

/// A random solution of a variant up to 9×9. It soon gives up, as a jigsaw's layout may have none.
pub(super) fn random_variant_solution(
    board: &Board,
    rng: &mut impl Rng,
    cancel: &CancelToken,
) -> Option<Board> {
    variant::random_solution(board, rng, &mut Budget::new(GLANCE_WORK, cancel))
}

/// The same in a tenth of the work, for a generator that tries one line after another.
pub(super) fn hasty_variant_solution(
    board: &Board,
    rng: &mut impl Rng,
    cancel: &CancelToken,
) -> Option<Board> {
    variant::random_solution(board, rng, &mut Budget::new(GLANCE_WORK / 10, cancel))
}

/// [`solve`] within a few milliseconds, for a generator that can try another puzzle instead.
pub(super) fn solve_at_a_glance(board: &Board, cancel: &CancelToken) -> Verdict {
    solve_within(board, Budget::new(GLANCE_WORK, cancel))
}

fn solve_within(board: &Board, mut budget: Budget) -> Verdict {
    if !board.rules().is_classic() && board.shape().side() <= LARGEST_CAGED_SIDE {
        return variant::decide(board, &mut budget).unwrap_or(Verdict::Undecided);
    }
    if board.shape() == Shape::CLASSIC
        && let Ok(verdict) = classic::decide(board)
    {
        return verdict;
    }
    decide_by_general_methods(board, budget).unwrap_or(Verdict::Undecided)
}

fn decide_by_general_methods(board: &Board, mut budget: Budget) -> Result<Verdict, Exhausted> {
    let Some(start) = Propagator::new(board) else { return Ok(Verdict::NoSolution) };
    if let Ok(verdict) = backtrack::decide(start.clone(), &mut budget.share(BACKTRACKING_WORK)) {
        return Ok(verdict);
    }
    if crowding::is_overcrowded(&start) {
        return Ok(Verdict::NoSolution);
    }

    let side = board.shape().side() as u64;
    let mut share = budget.share(LOCAL_SEARCH_WORK * side.pow(4));
    // A fixed seed, so that a board always gets the same verdict.
    let mut rng = Pcg64Mcg::seed_from_u64(0);
    let known = local_search::complete(&start, &mut rng, &mut share).ok();
    if let Some(first) = &known
        && let Ok(second) = local_search::complete(&start, &mut rng, &mut share)
        && second != *first
    {
        return Ok(Verdict::Multiple);
    }

    sat::decide(&start, known, &mut budget)
}
