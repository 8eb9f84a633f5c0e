//! A whole puzzle, solved the way that hints would lead through it.

use std::collections::VecDeque;

use super::{Glossary, Narrator, Wording, with_placement};
use crate::budget::{Budget, CancelToken};
use crate::sudoku::logic::{Candidates, Reasoner, Step, level_of, shortest_hint_path};
use crate::sudoku::{Board, Cell, Level, Notation};

/// The work allowed for one puzzle: ten seconds or so. What is left after that comes from trial.
const WORK_PER_PATH: u64 = 4_000_000_000;
/// Every step from `puzzle` to its one solution, in words. A step has a line for each page.
pub(crate) fn explain(puzzle: &Board, solution: &Board, notation: Notation) -> Vec<String> {
    let Some(path) = SolutionPath::new(puzzle, solution, &CancelToken::NEVER) else {
        return Vec::new();
    };
    let wording = Wording::new(puzzle.shape(), notation);
    let mut narrator = Narrator::new(wording, puzzle.clone(), path.candidates.clone());
    let mut glossary = Glossary::default();
    path.map(|step| narrator.paragraph(step, &mut glossary)).collect()
}

/// The steps that solve a puzzle. Each is worked out only when it is asked for.
pub(crate) struct SolutionPath<'a> {
    puzzle: &'a Board,
    solution: &'a Board,
    /// The candidates as they are after all the `coming` steps.
    candidates: Candidates<'a>,
    coming: VecDeque<Step>,
    level: Option<Level>,
    budget: Budget,
    cancel: &'a CancelToken,
}

impl<'a> SolutionPath<'a> {
    /// `None` if the clues clash.
    pub(crate) fn new(
        puzzle: &'a Board,
        solution: &'a Board,
        cancel: &'a CancelToken,
    ) -> Option<Self> {
        Some(Self {
            puzzle,
            solution,
            candidates: Candidates::new(puzzle)?,
            coming: VecDeque::new(),
            level: None,
            budget: Budget::new(WORK_PER_PATH, cancel),
            cancel,
        })
    }

    /// Every cell that can be filled as things stand, and every cell that follows from those.
    fn placements(&self) -> Vec<Step> {
        let budget = Budget::new(WORK_PER_PATH, self.cancel);
        let mut reasoner = Reasoner::new(self.candidates.clone(), budget).only_placing();
        let mut steps = Vec::new();
        while reasoner.advance(|step| steps.push(step)) {}
        steps
    }

    fn way_to_next_cell(&mut self) -> Option<Vec<Step>> {
        let mut level = || *self.level.get_or_insert_with(|| level_of(self.puzzle, self.cancel));
        let removals = shortest_hint_path(&self.candidates, &mut level, &mut self.budget)?;
        with_placement(&self.candidates, removals, Cell::default())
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
