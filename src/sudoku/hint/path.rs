//! A whole puzzle, solved the way that hints would lead through it.

use std::collections::VecDeque;

use super::{Glossary, Narrator, Wording, with_placement};
use crate::budget::{Budget, CancelToken};
use crate::sudoku::logic::{Candidates, Goal, Reasoner, Step, grade_solved, shortest_hint_path};
use crate::sudoku::{Board, Cell, Notation, Rating, Technique};

/// The work allowed for one puzzle: ten seconds or so. What is left after that comes from trial.
const WORK_PER_PATH: u64 = 4_000_000_000;

/// A whole solution in words.
pub(crate) struct Explanation {
    /// Each has a line for each page.
    pub(crate) steps: Vec<String>,
    /// The puzzle's rating, which no step goes above.
    pub(crate) rating: Rating,
    /// The technique of the hardest of these steps.
    pub(crate) hardest: Technique,
}

/// Every step from `puzzle` to its one solution. `None` if the clues clash.
pub(crate) fn explain(puzzle: &Board, solution: &Board, notation: Notation) -> Option<Explanation> {
    let grade = grade_solved(puzzle, solution, &CancelToken::NEVER);
    let path = SolutionPath::new(puzzle, solution, grade.rating(), &CancelToken::NEVER)?;
    let wording = Wording::new(puzzle.shape(), notation);
    let mut narrator = Narrator::new(wording, puzzle.clone(), path.candidates.clone());
    let mut glossary = Glossary::default();
    let (mut steps, mut hardest) = (Vec::new(), None);
    for step in path {
        hardest = hardest.max(Some((step.rating, step.technique)));
        steps.push(narrator.paragraph(step, &mut glossary));
    }
    let hardest = hardest.map_or(grade.hardest(), |(_, technique)| technique);
    Some(Explanation { steps, rating: grade.rating(), hardest })
}

/// The steps that solve a puzzle. Each is worked out only when it is asked for.
pub(crate) struct SolutionPath<'a> {
    solution: &'a Board,
    /// The candidates as they are after all the `coming` steps.
    candidates: Candidates<'a>,
    coming: VecDeque<Step>,
    /// The puzzle's, which no step goes above.
    rating: Rating,
    budget: Budget,
    cancel: &'a CancelToken,
}

impl<'a> SolutionPath<'a> {
    /// `None` if the clues clash.
    pub(crate) fn new(
        puzzle: &'a Board,
        solution: &'a Board,
        rating: Rating,
        cancel: &'a CancelToken,
    ) -> Option<Self> {
        Some(Self {
            solution,
            candidates: Candidates::new(puzzle)?,
            coming: VecDeque::new(),
            rating,
            budget: Budget::new(WORK_PER_PATH, cancel),
            cancel,
        })
    }

    /// Every cell that can be filled as things stand, and every cell that follows from those.
    fn placements(&self) -> Vec<Step> {
        let budget = Budget::new(WORK_PER_PATH, self.cancel);
        let mut reasoner =
            Reasoner::new(self.candidates.clone(), budget).up_to(self.rating).only_placing();
        let mut steps = Vec::new();
        while reasoner.advance(|step| steps.push(step)) {}
        steps
    }

    fn way_to_next_cell(&mut self) -> Option<Vec<Step>> {
        let removals =
            shortest_hint_path(&self.candidates, Goal::AnyCell, self.rating, &mut self.budget)?;
        with_placement(&self.candidates, removals, Goal::AnyCell, Cell::default())
    }
}

impl Iterator for SolutionPath<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.coming.is_empty() && !self.candidates.is_full() {
            let mut steps = self.placements();
            if steps.is_empty() {
                steps = match self.way_to_next_cell() {
                    Some(way) => way,
                    None => vec![Step::easiest_trial(&self.candidates, self.solution)?],
                };
            }
            for step in &mut steps {
                self.candidates.apply(&mut step.conclusion);
            }
            self.coming = steps.into();
        }
        self.coming.pop_front()
    }
}
