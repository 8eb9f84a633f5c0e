//! The engine on puzzles of our own making.

use std::collections::BTreeSet;

use super::{NEVER, Sample, full_budget, steps_by_technique};
use crate::budget::{Budget, CancelToken};
use crate::sudoku::Variant;
use crate::sudoku::logic::TechniqueScope;
use crate::sudoku::logic::grade::solution_path;
use crate::sudoku::logic::ladder::LADDER;
use crate::sudoku::logic::rating_bonus::RatingBonus;
use crate::sudoku::logic::{Candidate, Step, grade_solved, grade_within, solvable_within};
use crate::sudoku::logic::{Candidates, Conclusion, Proof, Rating, Reasoner, Technique};
use crate::sudoku::rules::tests::unusual_rules;
use crate::sudoku::{Board, Cell, Digit, GradeError, Level, Rules, Shape, grade};

/// Too rare to turn up among the random puzzles.
const JELLYFISH: &str =
    "7129..85.3.65.....45.7...6.2.54.3719174.5932...32715...31...4.554.1..63262.3451..";

fn samples() -> impl Iterator<Item = Sample> {
    let counts = [(4, 5), (6, 30), (9, 120), (12, 3)];
    counts
        .into_iter()
        .flat_map(|(side, count)| (0..count).map(move |seed| Sample::minimal(side, seed)))
}

/// Solves `sample`, checks every step on the way, and returns the techniques that found any.
///
/// Every technique is also tried wherever singles are stuck, so that the rare ones get their turn.
fn check_every_technique(sample: &Sample) -> BTreeSet<Technique> {
    let mut seen = BTreeSet::new();
    let mut reasoner = Reasoner::new(Candidates::new(&sample.puzzle).unwrap(), full_budget());
    for round in 0.. {
        let before = reasoner.candidates().clone();
        let mut is_stuck = false;
        let has_moved = reasoner.advance(|step| {
            sample.assert_agrees(&step);
            seen.insert(step.technique);
            is_stuck |= step.rating.level() > Level::Medium;
        });
        if !has_moved {
            break;
        }
        // Trying everything is slow, so it is done in every other such round, and once early on.
        if (is_stuck && round % 2 == 0) || round == 1 {
            for step in steps_by_technique(&before).flat_map(|(_, steps)| steps) {
                sample.assert_agrees(&step);
                assert!(step.holds_in(&before), "{}: {step:?}", sample.puzzle);
                seen.insert(step.technique);
            }
        }
    }
    seen
}

#[test]
fn no_step_of_any_technique_contradicts_the_solution() {
    let samples = samples().chain([Sample::parse(JELLYFISH)]).chain(Sample::variants(1));
    let samples = samples.chain(Sample::constrained(3));
    let seen: BTreeSet<Technique> =
        samples.flat_map(|sample| check_every_technique(&sample)).collect();
    assert_eq!(seen, LADDER.iter().map(|rung| rung.technique).collect());
}

#[test]
fn the_techniques_are_sound_with_any_houses() {
    for rules in unusual_rules() {
        let samples = (0..8).map(|seed| Sample::minimal_under(rules, seed));
        let seen: BTreeSet<Technique> =
            samples.flat_map(|sample| check_every_technique(&sample)).collect();
        let applying = LADDER.iter().filter(|rung| {
            !matches!(
                rung.scope,
                TechniqueScope::Constraints(_) | TechniqueScope::Variant(Variant::Constraint(_))
            )
        });
        assert!(seen.len() > applying.count() / 2, "{rules:?}: {seen:?}");
    }
}

#[test]
fn the_path_fills_the_board_with_each_step_resting_on_those_before() {
    for sample in samples() {
        let mut candidates = Candidates::new(&sample.puzzle).unwrap();
        for mut step in solution_path(&sample.puzzle, &sample.solution, NEVER) {
            assert!(step.holds_in(&candidates), "{}: {step:?}", sample.puzzle);
            assert!(candidates.apply(&mut step.conclusion));
        }
        assert!(candidates.is_full());
    }
}

/// Whether `steps` and then `goal` all hold from `start`, if the removal of `skipped` is left out.
fn holds_throughout(
    start: &Candidates,
    steps: &[Step],
    goal: &Step,
    skipped: Option<Candidate>,
) -> bool {
    let mut candidates = start.clone();
    for step in steps {
        if !step.holds_in(&candidates) {
            return false;
        }
        let Conclusion::Remove(removed) = &step.conclusion else { panic!("{step:?}") };
        for &candidate in removed {
            if Some(candidate) != skipped {
                candidates.remove(candidate);
            }
        }
    }
    goal.holds_in(&candidates)
}

#[test]
fn a_cell_is_reached_by_no_removal_that_it_can_do_without() {
    let mut removals = 0;
    for sample in samples() {
        let mut start = Candidates::new(&sample.puzzle).unwrap();
        start.fill_singles();
        let (mut reasoner, mut proof) =
            (Reasoner::new(start.clone(), full_budget()), Proof::new(start.rules()));
        while reasoner.placements().is_empty() && reasoner.advance(|step| proof.push(step)) {}
        let Some(goal) = reasoner.placements().pop() else { continue };
        let steps = proof.leading_to(std::slice::from_ref(&goal));
        let works_without = |skipped| holds_throughout(&start, &steps, &goal, skipped);
        assert!(works_without(None));
        for step in &steps {
            let Conclusion::Remove(removed) = &step.conclusion else { panic!("{step:?}") };
            assert!(removed.iter().all(|&each| !works_without(Some(each))));
            removals += removed.len();
        }
    }
    assert!(removals > 100);
}

#[test]
fn a_disguise_keeps_the_level_and_nearly_always_the_rating() {
    let mut changed = 0;
    for (sample, seed) in samples().zip(0..) {
        let [plain, disguised] = [sample.clone(), sample.disguised(seed)]
            .map(|Sample { puzzle, solution }| grade_solved(&puzzle, &solution, NEVER));
        assert_eq!(plain.level(), disguised.level(), "{}", sample.puzzle);
        if plain.rating() != disguised.rating() {
            changed += 1;
        }
    }
    assert!(changed <= 2, "{changed}");
}

#[test]
fn a_ceiling_lets_through_the_levels_below_it() {
    for Sample { puzzle, solution } in samples() {
        let grade = grade_solved(&puzzle, &solution, NEVER);
        for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert] {
            let (ceiling, fits) = (Rating::top_of(level), grade.level() <= level);
            assert_eq!(
                grade_within(&puzzle, ceiling, NEVER),
                fits.then(|| grade.clone()),
                "{puzzle}"
            );
            if level < Level::Expert || !fits {
                assert_eq!(solvable_within(&puzzle, ceiling, NEVER), fits, "{puzzle}");
            }
        }
    }
}

#[test]
fn no_board_without_a_single_solution_passes_a_ceiling() {
    for Sample { puzzle, solution } in (0..8).map(|seed| Sample::minimal(9, seed)) {
        for (cell, _) in puzzle.filled_cells().step_by(4) {
            let mut loose = puzzle.clone();
            loose.set(cell, None);
            assert_eq!(grade(&loose), Err(GradeError::Multiple));
            assert_eq!(grade_within(&loose, Rating::top_of(Level::Expert), NEVER), None);
            assert!(!solvable_within(&loose, Rating::from_tenths(79), NEVER));
        }
        let mut clashing = solution.clone();
        clashing.set(Cell::new(0, 0), solution.get(Cell::new(0, 1)));
        assert_eq!(grade(&clashing), Err(GradeError::NoSolution));
        assert_eq!(grade_within(&clashing, Rating::MAX, NEVER), None);
        assert!(!solvable_within(&clashing, Rating::MAX, NEVER));
    }
}

#[test]
fn a_grade_counts_its_techniques_easiest_first() {
    for Sample { puzzle, solution } in samples() {
        let grade = grade_solved(&puzzle, &solution, NEVER);
        assert!(grade.techniques().is_sorted());
        assert!(grade.techniques().any(|(technique, _)| technique == grade.hardest()));
        assert!(
            grade.techniques().map(|(_, count)| count).sum::<usize>()
                >= puzzle.empty_cells().count()
        );
    }
}

#[test]
fn a_full_board_has_the_lowest_grade() {
    let grade = grade(&Sample::minimal(4, 0).solution).unwrap();
    assert_eq!((grade.rating().to_string(), grade.techniques().count()), ("1.0".to_owned(), 0));
}

#[test]
fn past_the_budget_the_rest_is_trial() {
    let is_hard =
        |sample: &Sample| !solvable_within(&sample.puzzle, Rating::top_of(Level::Hard), NEVER);
    let sample = (0..).map(|seed| Sample::minimal(9, seed)).find(is_hard).unwrap();
    let mut steps = Vec::new();
    Reasoner::new(Candidates::new(&sample.puzzle).unwrap(), Budget::new(0, NEVER))
        .finish(&sample.solution, |step| steps.push(step));
    assert_eq!(steps.len(), sample.puzzle.empty_cells().count());
    assert!(steps.iter().any(|step| step.technique == Technique::TRIAL));
    for step in &steps {
        sample.assert_agrees(step);
    }
}

#[test]
fn cancelled_reasoning_searches_for_no_removal() {
    let Sample { puzzle, solution } = Sample::parse(JELLYFISH);
    let cancel = CancelToken::new();
    cancel.cancel();
    assert!(solution_path(&puzzle, &solution, NEVER).iter().any(|step| step.placement().is_none()));
    assert!(
        solution_path(&puzzle, &solution, &cancel).iter().all(|step| step.placement().is_some())
    );
    assert!(!solvable_within(&puzzle, Rating::MAX, &cancel));
}

#[test]
fn large_boards_are_reasoned_through_soundly() {
    let ceiling = Rating::top_of(Level::Hard);
    let dug = [16, 25].map(|side| {
        let rules = Rules::classic(Shape::with_side(side).unwrap());
        Sample::dug(rules, 1, |puzzle| solvable_within(puzzle, ceiling, NEVER))
    });
    for sample in dug.into_iter().chain([patterned(36), patterned(64)]) {
        let mut steps = solution_path(&sample.puzzle, &sample.solution, NEVER);
        for step in &steps {
            sample.assert_agrees(step);
        }
        assert!(steps.iter().all(|step| step.rating <= ceiling));
        steps.retain(|step| step.placement().is_some());
        assert_eq!(steps.len(), sample.puzzle.empty_cells().count());
    }
}

/// Each row is the one above, shifted. A fifth of the cells are blank.
fn patterned(side: usize) -> Sample {
    let (shape, box_side) = (Shape::with_side(side).unwrap(), side.isqrt());
    let mut puzzle = Board::empty(shape);
    for cell in shape.cells().filter(|cell| (cell.row * cell.row + cell.column) % 5 != 0) {
        let index = (cell.row % box_side * box_side + cell.row / box_side + cell.column) % side;
        puzzle.set(cell, Some(Digit::from_index(index)));
    }
    Sample::of(puzzle)
}

#[test]
fn levels_begin_where_the_scale_says() {
    let level = |tenths| Rating::from_tenths(tenths).level();
    assert_eq!([10, 15, 25, 40, 60].map(level), Level::ALL);
    assert_eq!([14, 24, 39, 59, 100].map(level), Level::ALL);
}

#[test]
fn a_chain_costs_a_tenth_more_at_each_step_in_length() {
    let length_cost = |length: usize| RatingBonus::chain(length).tenths();
    assert_eq!([4, 6, 8, 12, 16, 24, 32].map(length_cost), [0, 1, 2, 3, 4, 5, 6]);
    assert_eq!([5, 7, 9, 13, 17, 25, 33].map(length_cost), [1, 2, 3, 4, 5, 6, 7]);
}
