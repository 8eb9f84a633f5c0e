//! The search for the cheapest set of steps that leaves a single, or reaches another [`Goal`].
//!
//! It is Dijkstra's method, where a step may rest on several others. Each *finding* is a step with
//! all the steps that it needs, and each candidate remembers the cheapest finding that removes it.
//!
//! ```text
//!   find every step ─▶ note each candidate's cheapest removal, and the cheapest single
//!        ▲                                        │
//!        └── make the cheapest removals that are not made yet, while they could lead to a cheaper one
//! ```
//!
//! Removals are made in batches, as finding every step is the costly part. So the way that comes out
//! is short, but is not proved the shortest.

use std::cmp::Reverse;

use super::goal::Goal;
use super::technique_set::TechniqueSet;
use crate::sudoku::logic::effort::Effort;
use crate::sudoku::logic::search::Search;
use crate::sudoku::logic::{Candidate, Candidates, Step};

/// Working out what a step needs, and which singles it helps to leave.
const WORK_PER_FINDING: usize = 400;

/// Some findings, by their numbers, among which is all that any of them needs.
#[derive(Clone)]
struct Plan {
    /// Ascending, which is an order to take them in.
    findings: Vec<usize>,
    effort: Effort,
}

struct Finding {
    step: Step,
    effort: Effort,
    /// The step, and all that it needs.
    plan: Plan,
}

pub(super) struct Survey<'a> {
    start: &'a Candidates<'a>,
    goal: Goal,
    techniques: TechniqueSet,
    /// The start, less the removals made so far.
    current: Candidates<'a>,
    findings: Vec<Finding>,
    /// By candidate: the cheapest finding that removes it.
    cheapest: Vec<Option<usize>>,
    /// The cheapest plan that reaches the goal.
    best: Option<Plan>,
    /// Only a plan that takes less is of use.
    bound: Effort,
}

impl<'a> Survey<'a> {
    pub(super) fn new(
        start: &'a Candidates<'a>,
        goal: Goal,
        techniques: TechniqueSet,
        bound: Effort,
    ) -> Self {
        Self {
            start,
            goal,
            techniques,
            current: start.clone(),
            findings: Vec::new(),
            cheapest: vec![None; start.by_cell().len() * start.rules().side()],
            best: None,
            bound,
        }
    }

    /// A way that takes less than the bound. With less work left than `content_below`, any will do.
    pub(super) fn run(
        mut self,
        search: &mut Search,
        content_below: u64,
    ) -> Option<(Effort, Vec<Step>)> {
        // Any step that the last removals brought about needs one of them.
        let mut least_needed = Effort::NONE;
        loop {
            let steps = self.techniques.steps(&self.current, self.bound.less(least_needed), search);
            let is_exhausted = search.spend(WORK_PER_FINDING * steps.len()).is_err();
            self.take(steps);
            let is_content =
                self.bound < Effort::ENDLESS && search.budget().work_left() < content_below;
            match self.make_cheapest_removals() {
                Some(effort) if !is_exhausted && !is_content => least_needed = effort,
                _ => break,
            }
        }
        let Plan { findings, effort } = self.best?;
        Some((effort, findings.iter().map(|&number| self.findings[number].step.clone()).collect()))
    }

    fn take(&mut self, steps: Vec<Step>) {
        let first_new = self.findings.len();
        for step in steps {
            self.note(step);
        }
        for number in first_new..self.findings.len() {
            self.look_for_singles(number);
        }
    }

    fn note(&mut self, step: Step) {
        let rules = self.start.rules();
        let denied = step.premises(rules).flat_map(|premise| premise.denied(rules));
        let needs = denied.filter(|&candidate| self.start.has(candidate)).collect();
        let effort = Effort::of(&step);
        let Some(mut plan) = self.extended(Plan { findings: Vec::new(), effort }, needs) else {
            return;
        };
        let number = self.findings.len();
        plan.findings.push(number);
        for removed in step.removals() {
            let known = &mut self.cheapest[removed.index(rules)];
            if known.is_none_or(|known| {
                known != number && plan.effort < self.findings[known].plan.effort
            }) {
                *known = Some(number);
            }
        }
        if matches!(self.goal, Goal::RulingOut(target) if step.removals().contains(&target)) {
            self.bound = plan.effort;
            self.best = Some(plan.clone());
        }
        self.findings.push(Finding { step, effort, plan });
    }

    /// Tries each slot that loses an option to this finding: can all the others but one go too?
    fn look_for_singles(&mut self, number: usize) {
        let rules = self.start.rules();
        for removed in self.findings[number].step.removals().to_vec() {
            for slot in removed.slots(rules) {
                let options = slot.candidates(rules, self.start.options(slot));
                let (removable, staying): (Vec<Candidate>, Vec<Candidate>) =
                    options.partition(|&option| self.cheapest_for(option).is_some());
                if let [single] = staying[..]
                    && self.goal.is_met_by(rules, single)
                    && let Some(plan) = self.extended(self.findings[number].plan.clone(), removable)
                {
                    self.bound = plan.effort;
                    self.best = Some(plan);
                }
            }
        }
    }

    fn cheapest_for(&self, candidate: Candidate) -> Option<&Plan> {
        let number = self.cheapest[candidate.index(self.start.rules())]?;
        Some(&self.findings[number].plan)
    }

    /// `plan` with what it takes to remove all of `needs` too, if that stays under the bound.
    fn extended(&self, mut plan: Plan, mut needs: Vec<Candidate>) -> Option<Plan> {
        // The dearest first, as the steps to it may remove the others on the way.
        needs.sort_by_key(|&need| Reverse(self.cheapest_for(need).map(|plan| plan.effort)));
        for need in needs {
            let removes_it =
                |&number: &usize| self.findings[number].step.removals().contains(&need);
            if plan.findings.iter().any(removes_it) {
                continue;
            }
            for &number in &self.cheapest_for(need)?.findings {
                if let Err(position) = plan.findings.binary_search(&number) {
                    plan.findings.insert(position, number);
                    plan.effort = plan.effort + self.findings[number].effort;
                }
            }
        }
        (plan.effort < self.bound).then_some(plan)
    }

    /// Makes the cheapest removal that leaves room for another step, and all that cost about as
    /// much. It gives the effort of that cheapest one, if there is any.
    fn make_cheapest_removals(&mut self) -> Option<Effort> {
        let mut pending = Vec::new();
        for cell in self.current.empty_cells() {
            for digit in self.current.digits(cell).iter() {
                let candidate = Candidate { cell, digit };
                if let Some(plan) = self.cheapest_for(candidate)
                    && plan.effort + Effort::LEAST < self.bound
                {
                    pending.push((plan.effort, candidate));
                }
            }
        }
        let &(least, _) = pending.iter().min()?;
        for (effort, candidate) in pending {
            if effort <= least.and_a_third() {
                self.current.remove(candidate);
            }
        }
        Some(least)
    }
}
