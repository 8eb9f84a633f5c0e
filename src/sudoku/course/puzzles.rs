//! Whole puzzles that need a technique: those whose way, as `explain` tells it, has a step of it.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::{Lesson, Unit, bundled};
use crate::budget::CancelToken;
use crate::sudoku::hint::SolutionPath;
use crate::sudoku::logic::TechniqueScope;
use crate::sudoku::{
    Board, GenerateError, Level, Recipe, Shape, Technique, Variant, grade_solved, levels, solve,
};

/// The least side on which each of the large patterns can be the simplest step. On a smaller board,
/// the cells or lines that it leaves over make a simpler pattern with the same removals.
const LEAST_SIDES: [(&str, usize); 5] = [
    ("hidden triple", 7),
    ("naked quad", 8),
    ("hidden quad", 9),
    ("jellyfish", 8),
    ("finned jellyfish", 8),
];

/// About half the puzzles that need a technique need nothing later, and the seeds of a rare one are few.
const MOST_TRIES_FOR_LEARNER: usize = 16;

/// Why no puzzle that needs a technique can be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PuzzleError {
    #[error(transparent)]
    Generating(#[from] GenerateError),
    #[error("{lesson} is a technique of {} puzzles, and {shape} has none of those", lesson.level())]
    NoSuchLevel { lesson: Lesson, shape: Shape },
    #[error("{lesson} works only in {} puzzles", lesson.variant().map_or("classic", Variant::name))]
    OtherRules { lesson: Lesson },
    #[error("no {level} puzzle needs {lesson}: choose {} or above", lesson.level())]
    LevelTooLow { lesson: Lesson, level: Level },
    #[error("{shape} has no room for {lesson}: on so few cells, a smaller pattern does the same")]
    NoRoom { lesson: Lesson, shape: Shape },
    #[error("{shape} puzzles are generated only up to plain chains: {lesson} needs a 9×9")]
    Forcing { lesson: Lesson, shape: Shape },
    #[error(
        "{lesson} is too rare in {shape} {level} puzzles: none of {} needs it. A 9×9 of its own \
         level is always found",
        most_puzzles(*shape)
    )]
    TooRare { lesson: Lesson, shape: Shape, level: Level },
}

impl Lesson {
    /// The kind of puzzle in which it is at home.
    pub(crate) fn recipe(self) -> Recipe {
        Recipe { variant: self.variant(), shape: Shape::CLASSIC, level: self.level() }
    }

    /// Refuses a kind of puzzle that cannot need the technique.
    pub(crate) fn check(self, recipe: Recipe) -> Result<(), PuzzleError> {
        let (lesson, Recipe { shape, level, .. }) = (self, recipe);
        let is_too_small =
            |&(name, side): &(&str, usize)| name == self.text().name && shape.side() < side;
        let is_foreign = match self.method().scope {
            TechniqueScope::Any => false,
            TechniqueScope::Variant(variant) => recipe.variant != Some(variant),
            TechniqueScope::Constraints(_) => {
                !matches!(recipe.variant, Some(Variant::Constraint(_)))
            }
        };
        if is_foreign || recipe.variant.is_some() && self.method().assumes_unique() {
            Err(PuzzleError::OtherRules { lesson })
        } else if level < self.level() {
            Err(PuzzleError::LevelTooLow { lesson, level })
        } else if !levels(shape).is_empty() && !levels(shape).contains(&self.level()) {
            Err(PuzzleError::NoSuchLevel { lesson, shape })
        } else if LEAST_SIDES.iter().any(is_too_small) {
            Err(PuzzleError::NoRoom { lesson, shape })
        } else if self.method().is_forcing() && shape != Shape::CLASSIC {
            Err(PuzzleError::Forcing { lesson, shape })
        } else {
            Ok(recipe.check()?)
        }
    }

    /// A puzzle that needs the technique. The same arguments give the same puzzle, within one version.
    pub(crate) fn puzzle(
        self,
        recipe: Recipe,
        seed: u64,
        cancel: &CancelToken,
    ) -> Result<Board, PuzzleError> {
        self.check(recipe)?;
        let Recipe { shape, level, .. } = recipe;
        let mut rng = Pcg64Mcg::seed_from_u64(seed);
        let has_seeds = recipe == self.recipe();
        let seeds = if has_seeds { bundled::seeds(self) } else { Vec::new() };
        for _ in 0..most_puzzles(shape) {
            if cancel.is_cancelled() {
                break;
            }
            let puzzle = match bundled::varied(&seeds, &mut rng) {
                Some(varied) => varied,
                None => recipe.generate(rng.next_u64(), cancel)?,
            };
            // A disguise can tip a tie between two ways, so a seed is checked too.
            if self.is_needed_by(&puzzle, cancel) {
                return Ok(puzzle);
            }
        }
        Err(PuzzleError::TooRare { lesson: self, shape, level })
    }

    /// One that needs nothing from a later chapter of the course, if such a one turns up.
    pub(crate) fn learners_puzzle(
        self,
        seed: u64,
        cancel: &CancelToken,
    ) -> Result<Board, PuzzleError> {
        let is_ahead = |technique: Technique| {
            let chapter = |lesson: Self| Unit::Lesson(lesson).chapter();
            Self::of(technique).is_some_and(|other| chapter(other) > chapter(self))
        };
        let mut rng = Pcg64Mcg::seed_from_u64(seed);
        for _ in 0..MOST_TRIES_FOR_LEARNER {
            let puzzle = self.puzzle(self.recipe(), rng.next_u64(), cancel)?;
            if !has_step(&puzzle, is_ahead, cancel) {
                return Ok(puzzle);
            }
        }
        self.puzzle(self.recipe(), seed, cancel)
    }

    pub(super) fn is_needed_by(self, puzzle: &Board, cancel: &CancelToken) -> bool {
        has_step(puzzle, |technique| technique == self.technique(), cancel)
    }
}

/// Whether the way through `puzzle` has a step of a technique that `is_sought`.
fn has_step(puzzle: &Board, is_sought: impl Fn(Technique) -> bool, cancel: &CancelToken) -> bool {
    let verdict = solve(puzzle);
    let Some(solution) = verdict.solution() else { return false };
    let rating = grade_solved(puzzle, solution, cancel).rating();
    let path = SolutionPath::new(puzzle, solution, rating, cancel);
    path.into_iter().flatten().any(|step| is_sought(step.technique))
}

/// How many puzzles are tried: at worst, about half a minute's worth.
fn most_puzzles(shape: Shape) -> usize {
    match shape.side() {
        9 => 3000,
        ..=12 => 300,
        16 => 100,
        _ => 15,
    }
}
