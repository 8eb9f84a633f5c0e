//! A puzzle's grade: the hardest step on the easiest way through it.

use std::collections::BTreeMap;

use super::candidates::Candidates;
use super::ladder::LADDER;
use super::proof::Proof;
use super::reasoner::Reasoner;
use super::step::Step;
use super::{Rating, Technique};
use crate::budget::{Budget, CancelToken};
use crate::sudoku::solve::solve_quickly;
use crate::sudoku::{Board, Level, Verdict, solve};

/// The work allowed for one puzzle: about two seconds. What is left after that counts as trial.
pub(super) const WORK_PER_PUZZLE: u64 = 600_000_000;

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
        for step in path {
            *uses.entry(step.technique).or_default() += 1;
        }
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
        Verdict::Unique(solution) => Ok(grade_solved(puzzle, &solution, &CancelToken::NEVER)),
        Verdict::NoSolution => Err(GradeError::NoSolution),
        Verdict::Multiple => Err(GradeError::Multiple),
        Verdict::Undecided => Err(GradeError::Undecided),
    }
}

/// [`grade`] for a puzzle whose one solution is known. Cancelled, it counts the rest as trial.
pub(crate) fn grade_solved(puzzle: &Board, solution: &Board, cancel: &CancelToken) -> Grade {
    Grade::of(&solution_path(puzzle, solution, cancel))
}

/// The rating of a puzzle with this verdict. Without a single solution, it is that of trial.
pub(crate) fn rating_of(puzzle: &Board, verdict: &Verdict, cancel: &CancelToken) -> Rating {
    verdict.solution().map_or(Rating::MAX, |solution| grade_solved(puzzle, solution, cancel).rating)
}

/// The level of a puzzle with one solution. It is quicker than a grade, as it needs no chain.
pub(crate) fn level_of(puzzle: &Board, cancel: &CancelToken) -> Level {
    let grade = grade_within(puzzle, Rating::top_of(Level::Expert), cancel);
    grade.map_or(Level::Master, |grade| grade.level())
}

/// The steps from a puzzle to its one solution, without those that lead nowhere.
pub(super) fn solution_path(puzzle: &Board, solution: &Board, cancel: &CancelToken) -> Vec<Step> {
    let Some(reasoner) = reasoner_for(puzzle, cancel) else { return Vec::new() };
    let mut proof = Proof::new(puzzle.rules());
    reasoner.finish(solution, |step| proof.push(step));
    proof.into_needed()
}

/// The grade of any board, if it has one solution and reaches it with no step above `ceiling`.
pub(crate) fn grade_within(puzzle: &Board, ceiling: Rating, cancel: &CancelToken) -> Option<Grade> {
    let mut reasoner = reasoner_for(puzzle, cancel)?.up_to(ceiling);
    let mut proof = Proof::new(puzzle.rules());
    while reasoner.advance(|step| proof.push(step)) {}
    if !reasoner.candidates().is_full() {
        return None;
    }
    let grade = Grade::of(&proof.into_needed());
    // Filling the board proves that there is one solution, unless a step took that for granted.
    let assumed_unique =
        LADDER.iter().any(|rung| rung.assumes_unique && grade.uses.contains_key(&rung.technique));
    if assumed_unique && !matches!(solve_quickly(puzzle, cancel), Verdict::Unique(_)) {
        return None;
    }
    Some(grade)
}

/// Whether steps up to `ceiling` fill any board, which proves that it has exactly one solution.
///
/// Much faster than [`grade_within`], as it records nothing and takes any way there. It leaves out
/// the techniques that assume one solution, so from 4.5 up a puzzle that fails here may still
/// grade under the ceiling. Rarely, one that passes grades a little over it: grade the one you keep.
pub(crate) fn solvable_within(puzzle: &Board, ceiling: Rating, cancel: &CancelToken) -> bool {
    reasoner_for(puzzle, cancel).is_some_and(|reasoner| reasoner.up_to(ceiling).can_fill())
}

/// `None` if the clues clash.
fn reasoner_for<'puzzle>(
    puzzle: &'puzzle Board,
    cancel: &CancelToken,
) -> Option<Reasoner<'puzzle>> {
    Some(Reasoner::new(Candidates::new(puzzle)?, Budget::new(WORK_PER_PUZZLE, cancel)))
}
