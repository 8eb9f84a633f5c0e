//! Finds a puzzle's solution, and proves that there is no other.

mod backtrack;
mod budget;
mod grid;
mod sat;

use std::fmt;

use super::Board;
use budget::{Budget, Exhausted};
use grid::Grid;

/// How many solutions a puzzle has. It displays as the solution in line form, or as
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
            Self::Unique(solution) => solution.fmt(out),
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
    solve_within(board, Budget::FULL)
}

/// [`solve`] with a budget of about a second, for a player who waits.
pub(crate) fn solve_quickly(board: &Board) -> Verdict {
    solve_within(board, Budget::QUICK)
}

fn solve_within(board: &Board, mut budget: Budget) -> Verdict {
    let Some(grid) = Grid::new(board) else { return Verdict::NoSolution };
    backtrack::decide(grid.clone(), &mut budget.share(2_000_000))
        .or_else(|Exhausted| sat::decide(&grid, &mut budget))
        .unwrap_or(Verdict::Undecided)
}
