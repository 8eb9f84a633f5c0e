//! A puzzle's grade: the hardest step on the easiest way through it.

use std::collections::BTreeMap;

use super::grid::Grid;
use super::ladder::LADDER;
use super::step::Step;
use super::trail::Trail;
use super::walk::Walk;
use super::{Rating, Technique};
use crate::sudoku::{Board, Level, Verdict, solve};

/// The work allowed for one puzzle, past which what is left counts as trial.
pub(super) const BUDGET: usize = 600_000_000;

/// How hard a puzzle is, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grade {
    rating: Rating,
    hardest: Technique,
    uses: BTreeMap<Technique, usize>,
}

impl Grade {
    pub(super) fn of(path: &[Step]) -> Self {
        let mut uses = BTreeMap::new();
        path.iter().for_each(|step| *uses.entry(step.technique).or_default() += 1);

        let ratings = path.iter().map(|step| (step.rating, step.technique));
        let (rating, hardest) = ratings.max().unwrap_or((Rating::LEAST, LADDER[0].technique));
        Self { rating, hardest, uses }
    }

    /// The rating of the hardest step. A full board has the lowest there is, 1.0.
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// The level that the rating falls in.
    pub fn level(&self) -> Level {
        self.rating.level()
    }

    /// The technique of the hardest step.
    pub fn hardest(&self) -> Technique {
        self.hardest
    }

    /// Each technique that the solution needs, with how often, easiest first.
    pub fn techniques(&self) -> impl DoubleEndedIterator<Item = (Technique, usize)> {
        self.uses.iter().map(|(&technique, &count)| (technique, count))
    }
}

/// Why a puzzle has no grade. It displays as the [`Verdict`] of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GradeError {
    /// It has no solution.
    #[error("{}", Verdict::NoSolution)]
    NoSolution,
    /// It has two or more.
    #[error("{}", Verdict::Multiple)]
    Multiple,
    /// The solver passed its budget.
    #[error("{}", Verdict::Undecided)]
    Undecided,
}

/// Grades a puzzle by the reasoning that it needs.
///
/// The reasoning has a budget that counts work. A puzzle that outlasts it, or that no technique
/// cracks, is rated 10.0, with `trial` as its hardest technique.
///
/// # Errors
///
/// Unless the puzzle has exactly one solution.
///
/// ```
/// use deduce::sudoku::{Board, GradeError, Level, Shape, grade};
///
/// let small: Board = "..1.4......2.3..".parse()?;
/// assert_eq!(grade(&small).map(|grade| grade.level()), Ok(Level::Easy));
/// assert_eq!(grade(&Board::empty(Shape::CLASSIC)), Err(GradeError::Multiple));
/// # Ok::<(), deduce::sudoku::ParseBoardError>(())
/// ```
pub fn grade(puzzle: &Board) -> Result<Grade, GradeError> {
    match solve(puzzle) {
        Verdict::Unique(solution) => Ok(grade_solved(puzzle, &solution)),
        Verdict::NoSolution => Err(GradeError::NoSolution),
        Verdict::Multiple => Err(GradeError::Multiple),
        Verdict::Undecided => Err(GradeError::Undecided),
    }
}

/// [`grade`] for a puzzle whose one solution is known.
pub(crate) fn grade_solved(puzzle: &Board, solution: &Board) -> Grade {
    Grade::of(&solution_path(puzzle, solution))
}

/// The steps from a puzzle to its one solution, without those that lead nowhere.
pub(crate) fn solution_path(puzzle: &Board, solution: &Board) -> Vec<Step> {
    let Some(grid) = Grid::new(puzzle) else { return Vec::new() };
    let mut trail = Trail::new(grid.layout());
    Walk::new(grid, BUDGET).finish(solution, |step| trail.push(step));
    trail.into_needed()
}

/// The grade of any board, if it has one solution and reaches it with no step above `ceiling`.
pub(crate) fn grade_within(puzzle: &Board, ceiling: Rating) -> Option<Grade> {
    let grid = Grid::new(puzzle)?;
    let mut trail = Trail::new(grid.layout());
    let mut walk = Walk::new(grid, BUDGET).up_to(ceiling);
    while walk.advance(|step| trail.push(step)) {}
    let grade = walk.grid().is_full().then(|| Grade::of(&trail.into_needed()))?;
    let mut used = LADDER.iter().filter(|rung| grade.uses.contains_key(&rung.technique));
    let is_proven = !used.any(|rung| rung.assumes_unique);
    (is_proven || matches!(solve(puzzle), Verdict::Unique(_))).then_some(grade)
}

/// Whether steps up to `ceiling` fill any board, which proves that it has exactly one solution.
///
/// Much faster than [`grade_within`], as it records nothing and takes any way there. It leaves out
/// the techniques that assume one solution, so from 4.5 up a puzzle that fails here may still
/// grade under the ceiling. Rarely, one that passes grades a little over it: grade the one you keep.
pub(crate) fn solvable_within(puzzle: &Board, ceiling: Rating) -> bool {
    Grid::new(puzzle).is_some_and(|grid| Walk::new(grid, BUDGET).up_to(ceiling).proves())
}
