//! The steps taken, and which of them rest on which.
//!
//! The reasoner makes every easy removal that it sees, and most turn out not to matter. A step's
//! premises take some candidates to be gone. If an earlier step removed one of them, the later step
//! *needs* that removal. Following needs backwards from a placement gives just the steps worth
//! showing.

use std::collections::BTreeSet;

use super::slot::{Candidate, Slot};
use super::step::{Conclusion, Step};
use crate::bit_set::BitSet;
use crate::sudoku::Rules;

/// A record of steps, from which those that led nowhere can be left out.
#[derive(Debug)]
pub(crate) struct Proof<'rules> {
    rules: &'rules Rules,
    lines: Vec<ProofLine>,
    /// By candidate: the line that removed it, until a placed value rules it out anyway.
    ///
    /// Empty before the first removal, as most puzzles that the generator tries have none.
    removed_by: Vec<Option<u32>>,
}

#[derive(Debug)]
struct ProofLine {
    step: Step,
    needs: Vec<Removal>,
}

/// A candidate that a line of the proof removed. Removals sort by line first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Removal {
    line: usize,
    candidate: Candidate,
}

impl<'rules> Proof<'rules> {
    pub(crate) fn new(rules: &'rules Rules) -> Self {
        Self { rules, lines: Vec::new(), removed_by: Vec::new() }
    }

    pub(crate) fn push(&mut self, step: Step) {
        let needs = self.needs(&step);
        match &step.conclusion {
            Conclusion::Remove(removed) => self.note_removals(removed),
            Conclusion::Place(placement) => self.forget_removals_around(placement.candidate),
        }
        self.lines.push(ProofLine { step, needs });
    }

    /// Credits `removed` to the line that is about to be added.
    fn note_removals(&mut self, removed: &[Candidate]) {
        let candidate_count = self.rules.shape().cell_count() * self.rules.side();
        self.removed_by.resize(candidate_count, None);
        for candidate in removed {
            self.removed_by[candidate.index(self.rules)] = Some(self.lines.len() as u32);
        }
    }

    /// What a placed value rules out can be seen on the board, and needs no step any more.
    fn forget_removals_around(&mut self, placed: Candidate) {
        if self.removed_by.is_empty() {
            return;
        }
        let in_cell = Slot::Cell(placed.cell).candidates_except(self.rules, BitSet::EMPTY);
        let in_peers = self.rules.peers(placed.cell).map(|cell| Candidate { cell, ..placed });
        for rival in in_cell.chain(in_peers) {
            self.removed_by[rival.index(self.rules)] = None;
        }
    }

    /// The earlier removals that the premises of `step` take for granted.
    fn needs(&self, step: &Step) -> Vec<Removal> {
        let mut needs = Vec::new();
        if self.removed_by.is_empty() {
            return needs;
        }
        for premise in step.premises(self.rules) {
            for candidate in premise.denied(self.rules) {
                if let Some(line) = self.removed_by[candidate.index(self.rules)] {
                    needs.push(Removal { line: line as usize, candidate });
                }
            }
        }
        needs
    }

    /// The steps that must come before `goals`, in order, each with only the removals that matter.
    pub(crate) fn leading_to(&self, goals: &[Step]) -> Vec<Step> {
        let mut pending: BTreeSet<Removal> =
            goals.iter().flat_map(|goal| self.needs(goal)).collect();
        let mut steps = Vec::new();
        // A line needs only earlier ones, so taking the latest first visits each line once.
        while let Some(latest) = pending.pop_last() {
            let mut removed = vec![latest.candidate];
            while let Some(&next) = pending.last()
                && next.line == latest.line
            {
                removed.push(next.candidate);
                pending.remove(&next);
            }
            let line = &self.lines[latest.line];
            pending.extend(&line.needs);
            steps.push(Step { conclusion: Conclusion::Remove(removed), ..line.step.clone() });
        }
        steps.reverse();
        steps
    }

    /// Every placement and the steps that they rest on, in order. A step of the highest rating is
    /// always among them, as it is the one that rates the puzzle.
    pub(super) fn into_needed(self) -> Vec<Step> {
        let mut is_needed: Vec<bool> =
            self.lines.iter().map(|line| line.step.placement().is_some()).collect();
        self.mark_what_is_rested_on(&mut is_needed);

        // Among the hardest steps, one that is needed anyway adds nothing to read.
        let by_rating = |&index: &usize| (self.lines[index].step.rating, is_needed[index]);
        if let Some(hardest) = (0..self.lines.len()).max_by_key(by_rating) {
            is_needed[hardest] = true;
            self.mark_what_is_rested_on(&mut is_needed);
        }

        let lines = self.lines.into_iter().zip(is_needed);
        lines.filter(|&(_, is_needed)| is_needed).map(|(line, _)| line.step).collect()
    }

    fn mark_what_is_rested_on(&self, is_needed: &mut [bool]) {
        for (index, line) in self.lines.iter().enumerate().rev() {
            if is_needed[index] {
                for removal in &line.needs {
                    is_needed[removal.line] = true;
                }
            }
        }
    }
}
