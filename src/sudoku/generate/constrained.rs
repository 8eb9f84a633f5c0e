//! An attempt at a variant with constraints. It loses clues for as long as reasoning of its level
//! still solves it.

use std::collections::BTreeSet;

use rand::Rng;

use super::{ceiling, dug, lines};
use crate::budget::{Budget, CancelToken};
use crate::sudoku::logic::{Candidates, Reasoner, solvable_within};
use crate::sudoku::solve::random_variant_solution;
use crate::sudoku::{Board, Constraints, Level, Shape, Variant};

/// A puzzle that no level below `level` solves, and whose opening comes from its rule.
pub(super) fn attempt(
    variant: Variant,
    shape: Shape,
    level: Level,
    rng: &mut impl Rng,
    cancel: &CancelToken,
) -> Option<Board> {
    let solution = if variant.needs_layout() {
        lines::random_solution(variant, shape, rng, cancel)?
    } else {
        let empty = Board::empty(shape).with_constraints(Constraints::of(variant)).ok()?;
        random_variant_solution(&empty, rng, cancel)?
    };
    let puzzle = dug(solution, level, rng, cancel)?;
    let as_classic = puzzle.with_constraints(Constraints::default()).ok()?;
    let opens_by_rule = if level == Level::Easy {
        easy_placement_count(&puzzle) > easy_placement_count(&as_classic)
    } else {
        !Candidates::new(&as_classic)?.has_single()
    };
    // Grading takes far longer than finding out that the level below would do.
    let below = Level::ALL.into_iter().rfind(|&other| other < level);
    let is_too_easy =
        || below.is_some_and(|below| solvable_within(&puzzle, ceiling(below), cancel));
    (opens_by_rule && !is_too_easy()).then_some(puzzle)
}

/// How many cells an easy step fills as things stand.
fn easy_placement_count(puzzle: &Board) -> usize {
    let Some(candidates) = Candidates::new(puzzle) else { return 0 };
    let reasoner = Reasoner::new(candidates, Budget::new(0, &CancelToken::NEVER));
    let steps = reasoner.up_to(ceiling(Level::Easy)).placements();
    BTreeSet::from_iter(steps.iter().map(|step| step.placement().map(|placed| placed.candidate)))
        .len()
}
