//! Puzzles and checks that the tests of the engine and of the hints share.

mod constraints;
mod engine;
mod published;
mod regression;
mod teaching;
mod variants;

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use super::grade::WORK_PER_PUZZLE;
use super::ladder::{LADDER, Rung};
use super::search::Search;
use super::{Candidate, Candidates, Conclusion, Rating, Step, Technique};
use crate::budget::{Budget, CancelToken};
use crate::sudoku::disguise::shuffled;
use crate::sudoku::hint::SolutionPath;
use crate::sudoku::solve::random_solution;
use crate::sudoku::{
    Board, Level, Notation, Rules, Shape, Variant, Verdict, explain, generate_variant, solve,
};

pub(crate) const NEVER: &CancelToken = &CancelToken::NEVER;

fn full_budget() -> Budget {
    Budget::new(WORK_PER_PUZZLE, NEVER)
}

/// A puzzle and its one solution.
#[derive(Clone, Debug)]
pub(crate) struct Sample {
    pub(crate) puzzle: Board,
    pub(crate) solution: Board,
}

impl Sample {
    pub(crate) fn of(puzzle: Board) -> Self {
        match solve(&puzzle) {
            Verdict::Unique(solution) => Self { puzzle, solution },
            verdict => panic!("{puzzle}: {verdict}"),
        }
    }

    pub(crate) fn parse(line: &str) -> Self {
        Self::of(line.parse().unwrap())
    }

    /// Some of each variant, at hard and at expert.
    pub(crate) fn variants(seeds: u64) -> impl Iterator<Item = Self> {
        let levels = Variant::generated()
            .flat_map(|variant| [(variant, Level::Hard), (variant, Level::Expert)]);
        levels.flat_map(move |(variant, level)| {
            (0..seeds).map(move |seed| {
                Self::of(generate_variant(variant, Shape::CLASSIC, level, seed).unwrap())
            })
        })
    }

    /// A random puzzle from which no clue can be taken.
    pub(crate) fn minimal(side: usize, seed: u64) -> Self {
        Self::minimal_under(Rules::classic(Shape::with_side(side).unwrap()), seed)
    }

    pub(crate) fn minimal_under(rules: &'static Rules, seed: u64) -> Self {
        Self::dug(rules, seed, |puzzle| matches!(solve(puzzle), Verdict::Unique(_)))
    }

    /// A random puzzle that has lost every clue that `allows` lets go.
    pub(crate) fn dug(rules: &'static Rules, seed: u64, allows: impl Fn(&Board) -> bool) -> Self {
        let (shape, mut rng) = (rules.shape(), Pcg64Mcg::seed_from_u64(seed));
        let solution = random_solution(&Board::under(rules), &mut rng, NEVER).unwrap();
        let mut puzzle = solution.clone();
        for index in shuffled(shape.cell_count(), &mut rng) {
            let cell = shape.cell_at(index);
            puzzle.set(cell, None);
            if !allows(&puzzle) {
                puzzle.set(cell, solution.get(cell));
            }
        }
        Self { puzzle, solution }
    }

    /// The same puzzle with its values relabelled, its lines shuffled, and perhaps transposed.
    fn disguised(&self, seed: u64) -> Self {
        Self { puzzle: self.puzzle.disguised(seed), solution: self.solution.disguised(seed) }
    }

    pub(crate) fn rating(&self) -> Rating {
        super::grade_solved(&self.puzzle, &self.solution, NEVER).rating()
    }

    /// The steps that `explain` tells.
    pub(crate) fn path(&self) -> Vec<Step> {
        SolutionPath::new(&self.puzzle, &self.solution, self.rating(), NEVER).unwrap().collect()
    }

    pub(crate) fn explained(&self) -> Vec<String> {
        explain(&self.puzzle, &self.solution, Notation::FromOne).unwrap().steps
    }

    pub(crate) fn is_true(&self, candidate: Candidate) -> bool {
        self.solution.get(candidate.cell) == Some(candidate.digit)
    }

    /// Fails if `step` contradicts the solution.
    pub(crate) fn assert_agrees(&self, step: &Step) {
        let agrees = match &step.conclusion {
            Conclusion::Place(placement) => self.is_true(placement.candidate),
            Conclusion::Remove(removed) => {
                !removed.iter().any(|&candidate| self.is_true(candidate))
            }
        };
        assert!(agrees, "{}: {step:?}", self.puzzle);
    }
}

/// Each technique with all the steps that it finds in `candidates`, whatever easier ones find.
fn steps_by_technique(candidates: &Candidates) -> impl Iterator<Item = (Technique, Vec<Step>)> {
    let applies = |rung: &&Rung| {
        rung.scope.includes(candidates.rules())
            && (!rung.assumes_unique || candidates.rules().other_constraints().is_empty())
    };
    LADDER.iter().filter(applies).map(|rung| {
        let mut search = Search::new(Budget::new(u64::MAX, NEVER));
        search.start_round(Rating::MAX, Rating::MAX);
        search.turn_to(rung.technique);
        (rung.find)(candidates, &mut search);
        (rung.technique, search.finish_round().collect())
    })
}
