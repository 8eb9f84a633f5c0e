//! Makes puzzles: fill a board at random, take clues away, and keep the result if it grades right.
//!
//! Nothing steers a puzzle towards its level except a ceiling on the reasoning that it may need. An
//! attempt that comes out too easy is thrown away, which is cheap enough at every size.
//!
//! A jigsaw first gets its `regions`. A killer gets `cages`, and above easy loses all its clues at once.
//! A variant with `lines` or dots gets those before its solution. The other variants often come out
//! too hard, and then get a pair of clues back.

mod cages;
mod constrained;
mod lines;
mod regions;
#[cfg(test)]
mod tests;

use std::fmt;

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::logic::{Rating, grade_within, solvable_within};
use super::solve::{random_solution, random_variant_solution, solve_at_a_glance, solve_quickly};
use super::{Board, Cell, Constraints, Level, Shape, Variant, Verdict};
use crate::budget::{Budget, CancelToken};
use crate::english::list;

/// The budget of one generation, in attempts times the square of the number of cells, which is
/// roughly how an attempt's cost grows. That is 1,500,000 attempts at 6×6, where the rarest level
/// takes a few thousand, and 5,000 at 25×25, where it takes a few.
const WORK_PER_GENERATION: u64 = 2_000_000_000;
/// Up to this side the solver is so quick that it is the cheapest proof of one solution.
const LARGEST_SIDE_DUG_BY_SOLVER: usize = 9;
/// Plain chains end here. Few people can follow the branching ones beyond.
const HARDEST_FOLLOWABLE: Rating = Rating::from_tenths(74);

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
    /// The variant is not generated at this size, or not at this level there.
    #[error("there are no {shape} {level} {variant} puzzles: choose {}", offers(*variant))]
    #[non_exhaustive]
    Variant {
        /// The variant asked for.
        variant: Variant,
        /// The size asked for.
        shape: Shape,
        /// The level asked for.
        level: Level,
    },
    /// The search stopped before it found a puzzle. Its budget is hundreds of times what one takes.
    #[error("no puzzle of this size and level turned up: try another seed")]
    Exhausted,
}

fn sizes() -> String {
    list(Shape::PLAYABLE.map(Shape::side), "or")
}

/// `9×9 from easy to master, or 6×6 from easy to hard`
fn offers(variant: Variant) -> String {
    let offer = |&shape: &Shape| {
        let levels = variant.levels(shape);
        Some(format!("{shape} from {} to {}", levels.first()?, levels.last()?))
    };
    let offers: Vec<String> = Shape::PLAYABLE.iter().rev().filter_map(offer).collect();
    if offers.is_empty() { list(Variant::generated(), "or") } else { offers.join(", or ") }
}

impl Variant {
    /// The levels at which it is generated on a board of `shape`, easiest first.
    pub fn levels(self, shape: Shape) -> &'static [Level] {
        match (self, shape.side()) {
            (Self::Constraint(_), _) if !Self::MODERN.contains(&self) => &[],
            (_, 9) | (Self::Jigsaw | Self::Diagonal, 6) => &Level::ALL,
            (Self::Killer | Self::Constraint(_), 6) => &Level::ALL[..3],
            _ => &[],
        }
    }
}

/// What kind of puzzle to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Recipe {
    pub(crate) variant: Option<Variant>,
    pub(crate) shape: Shape,
    pub(crate) level: Level,
}

impl Default for Recipe {
    fn default() -> Self {
        Self { variant: None, shape: Shape::CLASSIC, level: Level::default() }
    }
}

impl Recipe {
    /// The levels that its variant and shape can have.
    pub(crate) fn levels(self) -> &'static [Level] {
        self.variant.map_or(levels(self.shape), |variant| variant.levels(self.shape))
    }

    /// Refuses what [`Recipe::generate`] would.
    pub(crate) fn check(self) -> Result<(), GenerateError> {
        let Self { variant, shape, level } = self;
        match variant {
            _ if self.levels().contains(&level) => Ok(()),
            Some(variant) => Err(GenerateError::Variant { variant, shape, level }),
            None if self.levels().is_empty() => Err(GenerateError::Size(shape)),
            None => Err(GenerateError::Level { shape, level }),
        }
    }

    /// A puzzle of this kind, unless `cancel` calls the search off.
    pub(crate) fn generate(self, seed: u64, cancel: &CancelToken) -> Result<Board, GenerateError> {
        self.check()?;
        // A variant's first attempt often suits several levels, and the easy one would give the
        // others away.
        let salt = if self.variant.is_some() { self.level as u64 } else { 0 };
        let mut rng = Pcg64Mcg::seed_from_u64(seed ^ salt.reverse_bits());
        let mut budget = Budget::new(WORK_PER_GENERATION, cancel);
        while budget.spend(self.shape.cell_count().pow(2)).is_ok() {
            if let Some(puzzle) = attempt(self, &mut rng, cancel)
                && let Some(puzzle) = self.at_level(puzzle, cancel)
                && (self.variant.is_none() || needs_its_rule(&puzzle, cancel))
            {
                return Ok(puzzle);
            }
        }
        Err(GenerateError::Exhausted)
    }

    /// `puzzle` if it has the level, or else with a pair of clues more if that brings it down to it.
    fn at_level(self, puzzle: Board, cancel: &CancelToken) -> Option<Board> {
        let level_of =
            |puzzle: &Board| Some(grade_within(puzzle, ceiling(self.level), cancel)?.level());
        if let Some(level) = level_of(&puzzle) {
            return (level == self.level).then_some(puzzle);
        }
        // A new classic is quicker to make than this search, and a killer is to have no clues.
        if matches!(self.variant, None | Some(Variant::Killer | Variant::Constraint(_))) {
            return None;
        }
        let Verdict::Unique(solution) = solve_quickly(&puzzle, cancel) else { return None };
        for pair in opposite_pairs(self.shape) {
            if puzzle.get(pair[0]).is_none() {
                let mut eased = puzzle.clone();
                for cell in pair {
                    eased.set(cell, solution.get(cell));
                }
                if level_of(&eased) == Some(self.level) {
                    return Some(eased);
                }
            }
        }
        None
    }
}

/// `9×9 hard killer`
impl fmt::Display for Recipe {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "{} {} {}",
            self.shape,
            self.level,
            self.variant.map_or("puzzle", Variant::name)
        )
    }
}

/// The levels at which `shape` is generated, easiest first: none past 25×25.
pub fn levels(shape: Shape) -> &'static [Level] {
    match shape.side() {
        // Singles in boxes solve nearly every 4×4.
        4 => &[Level::Easy],
        _ if Shape::PLAYABLE.contains(&shape) => &Level::ALL,
        _ => &[],
    }
}

/// A puzzle that has one solution and grades as `level`, with clues symmetric about the centre.
///
/// The same arguments give the same puzzle, within one version.
///
/// # Errors
///
/// If `level` is not among the [`levels`] of `shape`, or, in theory, if the search gives up.
///
/// ```
/// use deduce::sudoku::{Level, Shape, generate, grade};
///
/// let puzzle = generate(Shape::CLASSIC, Level::Hard, 7)?;
/// assert_eq!(grade(&puzzle).map(|grade| grade.level()), Ok(Level::Hard));
/// # Ok::<(), deduce::sudoku::GenerateError>(())
/// ```
pub fn generate(shape: Shape, level: Level, seed: u64) -> Result<Board, GenerateError> {
    Recipe { variant: None, shape, level }.generate(seed, &CancelToken::NEVER)
}

/// [`generate`] for a variant. The puzzle needs its added rule, and a killer above easy has no clues.
///
/// # Errors
///
/// If `level` is not among the [`Variant::levels`] of `shape`, or, in theory, if the search gives up.
///
/// ```
/// use deduce::sudoku::{Level, Shape, Variant, generate_variant, grade};
///
/// let puzzle = generate_variant(Variant::Killer, Shape::CLASSIC, Level::Hard, 7)?;
/// assert_eq!(grade(&puzzle).map(|grade| grade.level()), Ok(Level::Hard));
/// # Ok::<(), deduce::sudoku::GenerateError>(())
/// ```
pub fn generate_variant(
    variant: Variant,
    shape: Shape,
    level: Level,
    seed: u64,
) -> Result<Board, GenerateError> {
    Recipe { variant: Some(variant), shape, level }.generate(seed, &CancelToken::NEVER)
}

/// A puzzle with one solution, which may well be of another level than the one aimed at.
pub(super) fn attempt(recipe: Recipe, rng: &mut impl Rng, cancel: &CancelToken) -> Option<Board> {
    let Recipe { variant, shape, level } = recipe;
    let empty = Board::empty(shape);
    let Some(variant) = variant else {
        return dug(random_solution(&empty, rng, cancel)?, level, rng, cancel);
    };
    if let Variant::Constraint(_) = variant {
        return constrained::attempt(variant, shape, level, rng, cancel);
    }
    let mut constraints = Constraints::of(variant);
    if variant == Variant::Jigsaw {
        constraints.regions = Some(regions::random_layout(shape, rng));
    }
    let solution =
        random_variant_solution(&empty.with_constraints(constraints).ok()?, rng, cancel)?;
    if variant != Variant::Killer {
        return dug(solution, level, rng, cancel);
    }
    let cages = Constraints {
        cages: cages::random_cages(&solution, level, rng)?,
        ..Constraints::default()
    };
    if level == Level::Easy {
        return dug(solution.with_constraints(cages).ok()?, level, rng, cancel);
    }
    empty.with_constraints(cages).ok().filter(|puzzle| is_sound(puzzle, level, cancel))
}

/// Whether its clues alone, under the classic rules, fail to give its solution.
fn needs_its_rule(puzzle: &Board, cancel: &CancelToken) -> bool {
    let Ok(as_classic) = puzzle.with_constraints(Constraints::default()) else { return false };
    let Verdict::Unique(classic) = solve_quickly(&as_classic, cancel) else { return true };
    solve_quickly(puzzle, cancel).solution().is_none_or(|own| own.values() != classic.values())
}

/// A full board, less the clues that it can do without.
fn dug(mut puzzle: Board, level: Level, rng: &mut impl Rng, cancel: &CancelToken) -> Option<Board> {
    let shape = puzzle.shape();
    let mut pairs = opposite_pairs(shape);
    pairs.shuffle(rng);
    let mut clues = shape.cell_count();
    for [cell, opposite] in pairs {
        if cancel.is_cancelled() {
            return None;
        }
        let clues_without = if cell == opposite { clues - 1 } else { clues - 2 };
        if clues_without < fewest_clues(&puzzle, level) {
            break;
        }
        let values = [puzzle.get(cell), puzzle.get(opposite)];
        puzzle.set(cell, None);
        puzzle.set(opposite, None);
        if is_sound(&puzzle, level, cancel) {
            clues = clues_without;
        } else {
            puzzle.set(cell, values[0]);
            puzzle.set(opposite, values[1]);
        }
    }
    Some(puzzle)
}

/// Each cell with the one across the centre. The centre of an odd board is its own opposite.
fn opposite_pairs(shape: Shape) -> Vec<[Cell; 2]> {
    let count = shape.cell_count();
    let pair = |index: usize| [shape.cell_at(index), shape.cell_at(count - 1 - index)];
    (0..count.div_ceil(2)).map(pair).collect()
}

/// Whether `puzzle` still has one solution, by the cheapest proof.
///
/// On a large board, and for an easy puzzle, that proof is that reasoning reaches the solution,
/// which also keeps the puzzle under its ceiling.
fn is_sound(puzzle: &Board, level: Level, cancel: &CancelToken) -> bool {
    if !puzzle.rules().other_constraints().is_empty() {
        // With no clue to spare these are mostly past master, so reasoning has the last word.
        matches!(solve_at_a_glance(puzzle, cancel), Verdict::Unique(_))
            && solvable_within(puzzle, ceiling(level), cancel)
    } else if puzzle.shape().side() <= LARGEST_SIDE_DUG_BY_SOLVER && level > Level::Easy {
        let solve = if puzzle.rules().is_classic() { solve_quickly } else { solve_at_a_glance };
        matches!(solve(puzzle, cancel), Verdict::Unique(_))
    } else {
        solvable_within(puzzle, ceiling(level), cancel)
    }
}

/// The lower levels keep more clues than they need, so that there is seldom only one way on.
///
/// An easy 9×9 keeps 47% of its cells, and a medium one 34%, as newspaper puzzles do.
fn fewest_clues(puzzle: &Board, level: Level) -> usize {
    let shape = puzzle.shape();
    let base_percent = match level {
        Level::Easy => 40,
        Level::Medium => 27,
        Level::Hard | Level::Expert | Level::Master => return 0,
    };
    // A larger board needs a larger share of its cells given: 20 points more at 25×25.
    let percent_for_size = shape.side() * 4 / 5;
    // An added rule does the work of some clues.
    let percent_for_rule = match puzzle.variants().next() {
        Some(Variant::Killer) => 18,
        Some(Variant::Constraint(_)) if level == Level::Medium => return 0,
        Some(variant @ Variant::Constraint(_)) if variant.needs_layout() => 20,
        Some(_) => 6,
        None => 0,
    };
    shape.cell_count() * (base_percent + percent_for_size - percent_for_rule) / 100
}

/// The highest rating that a puzzle of `level` is given.
fn ceiling(level: Level) -> Rating {
    Rating::top_of(level).min(HARDEST_FOLLOWABLE)
}
