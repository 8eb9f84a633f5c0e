//! Branch and bound over the sets of secrets that the guesses leave.

use std::collections::HashMap;

use deduce::guess::Code;

use crate::cost::IMPOSSIBLE;
use crate::shortlist::{Position, Problem};
use crate::table::Secret;

/// How many guesses to try in a position, by its depth. The last entry serves all deeper ones.
pub type Widths = &'static [usize];

/// Up to this size, a guess that fits is tried first: its cost rules out most of the others.
const SMALL: usize = 40;

/// The memo starts again at this size, to bound the memory.
const MEMO_ENTRIES: usize = 4_000_000;

#[derive(Clone, Copy)]
enum Known {
    Cost(u32),
    AtLeast(u32),
}

pub struct Search<'a, const ORDERS: usize> {
    problem: &'a Problem<ORDERS>,
    widths: Widths,
    /// By depth and secrets.
    memo: HashMap<(usize, Vec<Secret>), Known>,
}

impl<'a, const ORDERS: usize> Search<'a, ORDERS> {
    pub fn new(problem: &'a Problem<ORDERS>, widths: Widths) -> Self {
        Self { problem, widths, memo: HashMap::new() }
    }

    /// The cost of the best strategy found that starts with `guess`, if that is below `bound`.
    pub fn cost_of(&mut self, guess: Code, position: Position, bound: u32) -> Option<u32> {
        let (problem, depth) = (self.problem, position.depth + 1);
        let floor = |secrets: &[Secret]| problem.floor(secrets.len(), depth);
        let mut groups = problem.table.split(position.secrets, guess);
        let mut total =
            position.secrets.len() as u32 + groups.iter().map(|group| floor(group)).sum::<u32>();
        let symmetry = position.symmetry.after(guess);
        groups.sort_by_key(Vec::len);
        // One or two secrets cost exactly their floor.
        for secrets in groups.iter().filter(|group| group.len() > 2) {
            let others = total - floor(secrets);
            let next = Position { secrets, depth, symmetry: &symmetry };
            total = others + self.cost(next, bound.checked_sub(others)?)?;
        }
        (total < bound).then_some(total)
    }

    fn cost(&mut self, position: Position, bound: u32) -> Option<u32> {
        let Position { secrets, depth, .. } = position;
        if self.problem.floor(secrets.len(), depth) >= bound.min(IMPOSSIBLE) {
            return None;
        }
        let size = secrets.len() as u32;
        let fitting =
            (secrets.len() <= SMALL).then(|| self.problem.best_fitting(position)).flatten();
        // A guess that cannot win costs at least two a secret, so it cannot improve on this.
        if let Some(fitting) = fitting.filter(|fitting| fitting.outlook.floor <= 2 * size) {
            return Some(fitting.outlook.floor).filter(|&cost| cost < bound);
        }
        let key = (depth, secrets.to_vec());
        match self.memo.get(&key) {
            Some(&Known::Cost(cost)) => return Some(cost).filter(|&cost| cost < bound),
            Some(&Known::AtLeast(floor)) if floor >= bound => return None,
            _ => {}
        }
        let cost = self.explore(position, fitting.map(|fitting| fitting.guess), bound);
        if self.memo.len() == MEMO_ENTRIES {
            self.memo.clear();
        }
        self.memo.insert(key, cost.map_or(Known::AtLeast(bound), Known::Cost));
        cost
    }

    fn explore(&mut self, position: Position, first: Option<Code>, bound: u32) -> Option<u32> {
        let left = self.problem.most_guesses - position.depth;
        let bound = bound.min((position.secrets.len() * left + 1) as u32);
        let mut best = first.and_then(|guess| self.cost_of(guess, position, bound));
        let width = self.widths[position.depth.min(self.widths.len() - 1)];
        for candidate in self.problem.shortlist(position, best.unwrap_or(bound), width) {
            let bound = best.unwrap_or(bound);
            if candidate.outlook.floor < bound {
                best = self.cost_of(candidate.guess, position, bound).or(best);
            }
        }
        best
    }
}
