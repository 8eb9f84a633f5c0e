//! Branch and bound over the sets of secrets that the guesses leave.
//!
//! Two functions call each other. The cost of a *guess* is one for each secret, plus the costs of
//! the groups that it splits them into. The cost of a *set* is that of its cheapest guess.
//!
//! Both are given a `bound`, the cost to beat, and return `None` as soon as they cannot get below
//! it. A group that has not been searched yet counts as its floor, so a poor guess is mostly given
//! up after a group or two. What is learnt about a set is remembered, since many guesses lead to
//! the same one.

use std::collections::HashMap;

use crate::budget::Budget;
use crate::guess::Code;

use super::cost::IMPOSSIBLE;
use super::shortlist::{Problem, Situation};
use super::table::Secret;

/// How many guesses to try in a situation, by its depth. The last entry serves all deeper ones.
pub(super) type Widths = &'static [usize];

/// The widths that leave out no guess, so that the search proves its result.
pub(super) const EVERY_GUESS: Widths = &[usize::MAX];

/// Up to this size, a guess that fits is tried first: its cost rules out most of the others.
const SMALL_SET: usize = 40;

/// The memo starts again at this size, to bound the memory.
const MEMO_ENTRIES: usize = 4_000_000;

#[derive(Clone, Copy)]
enum KnownCost {
    Exactly(u32),
    AtLeast(u32),
}

pub(super) struct Search<'a, const ORDERS: usize> {
    problem: &'a Problem<ORDERS>,
    widths: Widths,
    /// Once it is spent, every cost is `None`.
    budget: &'a mut Budget,
    /// By stage and secrets.
    memo: HashMap<(usize, Vec<Secret>), KnownCost>,
}

impl<'a, const ORDERS: usize> Search<'a, ORDERS> {
    pub(super) fn new(
        problem: &'a Problem<ORDERS>,
        widths: Widths,
        budget: &'a mut Budget,
    ) -> Self {
        Self { problem, widths, budget, memo: HashMap::new() }
    }

    /// The best guess found for these secrets and its cost, if that is below `bound`.
    pub(super) fn best_guess(&mut self, situation: Situation, bound: u32) -> Option<(Code, u32)> {
        // Tried first, a guess that could win is the one that is kept in a tie.
        let fitting = self.problem.best_fitting(situation);
        self.try_guesses(situation, fitting.map(|fitting| fitting.guess), bound)
    }

    /// The cost of the best strategy found that starts with `guess`, if that is below `bound`.
    pub(super) fn cost_of_guess(
        &mut self,
        guess: Code,
        situation: Situation,
        bound: u32,
    ) -> Option<u32> {
        let problem = self.problem;
        let depth = situation.depth + 1;
        let symmetry = situation.symmetry.after(guess);
        let floor = |secrets: &[Secret]| problem.floor(secrets.len(), depth);

        let mut groups = problem.table.split(situation.secrets, guess);
        let floors: u32 = groups.iter().map(|group| floor(group)).sum();
        let mut total = situation.secrets.len() as u32 + floors;
        // Small groups are quick to search, and what they cost tightens the bound on large ones.
        groups.sort_by_key(Vec::len);
        // One or two secrets cost exactly their floor.
        for secrets in groups.iter().filter(|group| group.len() > 2) {
            let others = total - floor(secrets);
            let group_bound = bound.checked_sub(others)?;
            let group = Situation { secrets, depth, symmetry: &symmetry };
            total = others + self.cost_of_set(group, group_bound)?;
        }
        if_below(total, bound)
    }

    /// The cost of the best strategy found for these secrets, if that is below `bound`.
    fn cost_of_set(&mut self, situation: Situation, bound: u32) -> Option<u32> {
        let Situation { secrets, depth, .. } = situation;
        if self.problem.floor(secrets.len(), depth) >= bound.min(IMPOSSIBLE) {
            return None;
        }
        self.budget.spend(secrets.len() * SMALL_SET).ok()?;
        let fitting =
            if secrets.len() <= SMALL_SET { self.problem.best_fitting(situation) } else { None };
        // A guess that cannot win costs at least two a secret, so it cannot improve on this. Such a
        // low floor also means that no group has more than two secrets, so it is the true cost.
        if let Some(fitting) = fitting
            && fitting.outlook.floor <= 2 * secrets.len() as u32
        {
            return if_below(fitting.outlook.floor, bound);
        }

        let key = (self.problem.stage(depth), secrets.to_vec());
        match self.memo.get(&key) {
            Some(&KnownCost::Exactly(cost)) => return if_below(cost, bound),
            Some(&KnownCost::AtLeast(floor)) if floor >= bound => return None,
            _ => {}
        }
        let best = self.try_guesses(situation, fitting.map(|fitting| fitting.guess), bound);
        let cost = best.map(|(_, cost)| cost);
        if self.memo.len() == MEMO_ENTRIES {
            self.memo.clear();
        }
        self.memo.insert(key, cost.map_or(KnownCost::AtLeast(bound), KnownCost::Exactly));
        cost
    }

    /// The cheapest below `bound` of the guess `first` and those on the shortlist.
    fn try_guesses(
        &mut self,
        situation: Situation,
        first: Option<Code>,
        bound: u32,
    ) -> Option<(Code, u32)> {
        let mut to_beat = bound.min(self.problem.ceiling(situation) + 1);
        let mut best = None;
        if let Some(guess) = first
            && let Some(cost) = self.cost_of_guess(guess, situation, to_beat)
        {
            (best, to_beat) = (Some(guess), cost);
        }
        let width = self.widths[situation.depth.min(self.widths.len() - 1)];
        for candidate in self.problem.shortlist(situation, to_beat, width, self.budget).ok()? {
            if candidate.outlook.floor < to_beat
                && let Some(cost) = self.cost_of_guess(candidate.guess, situation, to_beat)
            {
                (best, to_beat) = (Some(candidate.guess), cost);
            }
        }
        best.map(|guess| (guess, to_beat))
    }
}

fn if_below(cost: u32, bound: u32) -> Option<u32> {
    if cost < bound { Some(cost) } else { None }
}
