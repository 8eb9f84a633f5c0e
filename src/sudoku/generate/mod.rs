//! Makes puzzles: fill a grid at random, take clues away, and keep the result if it grades right.

#[cfg(test)]
mod tests;

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::logic::{Rating, grade_within, solvable_within};
use super::solve::random_solution;
use super::{Board, Cell, Level, Shape, Verdict, solve};
use crate::english::list;

/// Why a puzzle cannot be generated.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// Boards of this size can be solved and graded, but not generated.
    #[error("{0} puzzles are not generated: choose a size of {sizes}", sizes = sizes())]
    Size(Shape),
    /// The level is not among the [`levels`] of this size.
    #[error("{shape} has no {level} puzzles: choose {}", list(levels(*shape), "or"))]
    #[non_exhaustive]
    Level {
        /// The size asked for.
        shape: Shape,
        /// The level asked for.
        level: Level,
    },
}

fn sizes() -> String {
    list(Shape::PLAYABLE.map(Shape::side), "or")
}

/// The levels at which `shape` is generated, easiest first: none past 25×25.
pub fn levels(shape: Shape) -> &'static [Level] {
    match shape.side() {
        4 => &[Level::Easy],
        _ if Shape::PLAYABLE.contains(&shape) => &Level::ALL,
        _ => &[],
    }
}

/// Refuses what [`generate`] would.
pub(crate) fn check_level(shape: Shape, level: Level) -> Result<(), GenerateError> {
    match levels(shape) {
        [] => Err(GenerateError::Size(shape)),
        offered if offered.contains(&level) => Ok(()),
        _ => Err(GenerateError::Level { shape, level }),
    }
}

/// A puzzle that has one solution and grades as `level`, with clues symmetric about the centre.
///
/// The same arguments give the same puzzle, within one version.
///
/// # Errors
///
/// If `level` is not among the [`levels`] of `shape`.
///
/// ```
/// use deduce::sudoku::{Level, Shape, generate, grade};
///
/// let puzzle = generate(Shape::CLASSIC, Level::Hard, 7)?;
/// assert_eq!(grade(&puzzle).map(|grade| grade.level()), Ok(Level::Hard));
/// # Ok::<(), deduce::sudoku::GenerateError>(())
/// ```
pub fn generate(shape: Shape, level: Level, seed: u64) -> Result<Board, GenerateError> {
    check_level(shape, level)?;
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    loop {
        let puzzle = attempt(shape, level, &mut rng);
        if grade_within(&puzzle, ceiling(level)).is_some_and(|grade| grade.level() == level) {
            return Ok(puzzle);
        }
    }
}

/// A puzzle with one solution, which may well be of another level than the one aimed at.
fn attempt(shape: Shape, level: Level, rng: &mut impl Rng) -> Board {
    // Small boards solve so quickly that it pays to dig blindly. Elsewhere the cheapest proof of one
    // solution is that reasoning reaches it, which also keeps the puzzle under the ceiling.
    let is_blind = shape.side() <= 9 && level > Level::Easy;
    dig(random_solution(shape, rng), fewest_clues(shape, level), rng, |puzzle| {
        if is_blind {
            matches!(solve(puzzle), Verdict::Unique(_))
        } else {
            solvable_within(puzzle, ceiling(level))
        }
    })
}

/// Takes away pairs of opposite clues in random order, and puts back those that were needed.
fn dig(
    mut puzzle: Board,
    fewest_clues: usize,
    rng: &mut impl Rng,
    is_sound: impl Fn(&Board) -> bool,
) -> Board {
    let (shape, cells) = (puzzle.shape(), puzzle.shape().cell_count());
    let pair = |index: usize| [shape.cell_at(index), shape.cell_at(cells - 1 - index)];
    let mut pairs: Vec<[Cell; 2]> = (0..cells.div_ceil(2)).map(pair).collect();
    pairs.shuffle(rng);
    let mut clues = cells;
    for pair in pairs {
        // The centre of an odd board is its own opposite.
        let clues_without = clues - if pair[0] == pair[1] { 1 } else { 2 };
        if clues_without < fewest_clues {
            break;
        }
        let taken = pair.map(|cell| (cell, puzzle.get(cell)));
        pair.into_iter().for_each(|cell| puzzle.set(cell, None));
        if is_sound(&puzzle) {
            clues = clues_without;
        } else {
            taken.into_iter().for_each(|(cell, clue)| puzzle.set(cell, clue));
        }
    }
    puzzle
}

/// The lower levels keep more clues than they need, so that there is seldom only one way on.
fn fewest_clues(shape: Shape, level: Level) -> usize {
    // A larger board needs a larger share of its cells given.
    let percent = match level {
        Level::Easy => 40 + shape.side() * 4 / 5,
        Level::Medium => 27 + shape.side() * 4 / 5,
        _ => 0,
    };
    shape.cell_count() * percent / 100
}

/// The highest rating that a puzzle of `level` is given.
fn ceiling(level: Level) -> Rating {
    /// Plain chains end here. Few people can follow the branching ones beyond.
    const FOLLOWABLE: Rating = Rating::from_tenths(74);
    Rating::top_of(level).min(FOLLOWABLE)
}
