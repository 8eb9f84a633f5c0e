//! The guesses worth searching in a situation, judged by the sizes of the groups that they make.
//!
//! There are thousands of guesses in every situation, so they go through three sieves, each slower
//! and finer than the last:
//!
//! 1. A whole *family*, the guesses with the same digits, is judged by how Correct alone splits the
//!    secrets. Families are taken best first, until even the ideal of the next could not make the
//!    list.
//! 2. A guess needs enough *merit*: the number of different answers that it gets, and one more if
//!    it can win. A group of k secrets costs at least 2k - 1, so a guess for n secrets costs at
//!    least 3n minus its merit.
//! 3. Its [`Outlook`] is added up from those of its groups, and must beat the bound and the list.

use crate::budget::{Budget, Exhausted};
use crate::guess::{Code, Feedback, Rules};

use super::cost::{Outlook, SCALE, answers_with, outlooks};
use super::symmetry::Symmetry;
use super::table::{CorrectCounts, ScoreTable, Secret};

/// The secrets that are left, and how they were reached.
#[derive(Clone, Copy)]
pub(super) struct Situation<'a> {
    pub(super) secrets: &'a [Secret],
    /// How many guesses have been made.
    pub(super) depth: usize,
    pub(super) symmetry: &'a Symmetry,
}

#[derive(Clone, Copy)]
pub(super) struct Contender {
    pub(super) guess: Code,
    pub(super) outlook: Outlook,
}

/// Some secrets, to be found under some rules.
pub(super) struct Problem<const ORDERS: usize> {
    pub(super) table: ScoreTable<ORDERS>,
    /// The most guesses that any secret may take, if there is a limit.
    most_guesses: Option<usize>,
    /// By stage, then size.
    outlooks: Vec<Vec<Outlook>>,
}

impl<const ORDERS: usize> Problem<ORDERS> {
    pub(super) fn new(
        rules: Rules,
        secrets: &[Code],
        most_guesses: Option<usize>,
        budget: &mut Budget,
    ) -> Result<Self, Exhausted> {
        let table = ScoreTable::new(rules, secrets, budget)?;
        // One more than there are secrets, as `ideal` looks at the size above.
        let with_left = |left: usize| outlooks(rules.length(), secrets.len() + 1, left);
        let outlooks = match most_guesses {
            Some(most) => (0..=most).rev().map(with_left).collect(),
            None => vec![with_left(usize::MAX)],
        };
        Ok(Self { table, most_guesses, outlooks })
    }

    /// A set costs the same at all depths of one stage. Without a limit, there is only one.
    pub(super) fn stage(&self, depth: usize) -> usize {
        if self.most_guesses.is_some() { depth } else { 0 }
    }

    /// The least that `size` secrets can cost after `depth` guesses.
    pub(super) fn floor(&self, size: usize, depth: usize) -> u32 {
        self.outlooks[self.stage(depth)][size].floor
    }

    /// The most that a best strategy can cost: every secret takes all the guesses that are left, or
    /// as many as there are secrets.
    pub(super) fn ceiling(&self, situation: Situation) -> u32 {
        let size = situation.secrets.len();
        let guesses = self.most_guesses.map_or(size, |most| most - situation.depth);
        (size * guesses) as u32
    }

    /// The most promising of the guesses that could be the secret.
    pub(super) fn best_fitting(&self, situation: Situation) -> Option<Contender> {
        let mut best: Option<Contender> = None;
        for &secret in situation.secrets {
            let guess = self.table.number(secret);
            let counts = self.table.tally(situation.secrets, guess);
            let outlook = self.outlook_of(situation, |answer| counts[answer]);
            if best.is_none_or(|best| outlook.estimate < best.outlook.estimate) {
                best = Some(Contender { guess, outlook });
            }
            // This guess tells all the other secrets apart, and none can do better.
            if outlook.floor < 2 * situation.secrets.len() as u32 {
                break;
            }
        }
        best
    }

    /// The `width` most promising guesses that could cost less than `bound`, best first.
    pub(super) fn shortlist(
        &self,
        situation: Situation,
        bound: u32,
        width: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Contender>, Exhausted> {
        let Situation { secrets, symmetry, .. } = situation;
        budget.spend(secrets.len() * self.table.families.len())?;
        let dead = self.table.dead_digits(secrets);
        let merit_to_beat_bound = (3 * secrets.len() as u32 + 1).saturating_sub(bound);
        // A guess that gets only one answer tells nothing.
        let merit_needed = merit_to_beat_bound.max(2) as u16;
        let mut list: Vec<Contender> = Vec::new();
        // Once the list is full, the estimate that a guess has to beat.
        let mut cutoff = u32::MAX;
        for (ideal, family) in self.hopeful_families(situation, merit_needed) {
            if ideal >= cutoff {
                break;
            }
            budget.spend((secrets.len() + Feedback::COUNT) * ORDERS)?;
            let counts = self.table.tally_family(secrets, family);
            let merits = self.merits(&counts);
            for order in (0..ORDERS).filter(|&order| merits[order] >= merit_needed) {
                let guess = self.table.families[family][order];
                let outlook = self.outlook_of(situation, |answer| counts[answer][order]);
                if outlook.floor < bound
                    && outlook.estimate < cutoff
                    && symmetry.is_first_of_its_kind(guess, dead)
                {
                    list.push(Contender { guess, outlook });
                }
            }
            if list.len() >= width {
                keep_best(&mut list, width);
                cutoff = list[width - 1].outlook.estimate;
            }
        }
        keep_best(&mut list, width);
        Ok(list)
    }

    /// The merit of each guess of a family, from how many secrets give it each answer.
    fn merits(&self, counts: &[[u16; ORDERS]; Feedback::COUNT]) -> [u16; ORDERS] {
        // The winning answer is given by one secret or none, which is the extra merit.
        let mut merits = counts[self.table.win()];
        for by_order in &counts[..=self.table.win()] {
            for (merit, &count) in merits.iter_mut().zip(by_order) {
                // This is a hot loop, and without a branch it compiles to vector instructions.
                *merit += u16::from(count > 0);
            }
        }
        merits
    }

    /// The families that could reach a merit, each after its ideal, the best first.
    fn hopeful_families(&self, situation: Situation, merit_needed: u16) -> Vec<(u32, usize)> {
        let length = self.table.rules.length();
        let answers: CorrectCounts =
            std::array::from_fn(|correct| answers_with(correct, length) as u16);
        let mut families = Vec::new();
        for (family, counts) in self.table.tally_correct(situation.secrets).iter().enumerate() {
            // The secrets with one Correct make at most a group for each answer with that Correct.
            let most_groups: u16 =
                counts.iter().zip(answers).map(|(&count, answers)| count.min(answers)).sum();
            let most_wins = counts[length.get()].min(1);
            if most_groups + most_wins >= merit_needed {
                families.push((self.ideal(situation, counts, &answers), family));
            }
        }
        families.sort_unstable();
        families
    }

    /// A family's estimate if Exact were to split the secrets of each Correct evenly. `counts` and
    /// `answers` say how many secrets and how many answers each Correct has.
    fn ideal(&self, situation: Situation, counts: &CorrectCounts, answers: &CorrectCounts) -> u32 {
        let all_correct = self.table.rules.length().get();
        let below = &self.outlooks[self.stage(situation.depth + 1)];
        let mut ideal = situation.secrets.len() as u32 * SCALE;
        for (&count, &groups) in counts[..=all_correct].iter().zip(answers) {
            let size = usize::from(count / groups);
            let larger_groups = u32::from(count % groups);
            let smaller_groups = u32::from(groups) - larger_groups;
            ideal +=
                below[size].estimate * smaller_groups + below[size + 1].estimate * larger_groups;
        }
        // A secret that the guess itself finds needs no further guess.
        if counts[all_correct] > 0 { ideal - SCALE } else { ideal }
    }

    /// The outlook of a guess, given how many secrets give it each answer.
    fn outlook_of(&self, situation: Situation, count_of: impl Fn(usize) -> u16) -> Outlook {
        let below = &self.outlooks[self.stage(situation.depth + 1)];
        // Every secret pays for the guess itself.
        let size = situation.secrets.len() as u32;
        let mut total = Outlook { floor: size, estimate: size * SCALE };
        for answer in 0..self.table.win() {
            let group = below[usize::from(count_of(answer))];
            total.floor += group.floor;
            total.estimate += group.estimate;
        }
        total
    }
}

fn keep_best(list: &mut Vec<Contender>, width: usize) {
    list.sort_by_key(|candidate| candidate.outlook.estimate);
    list.truncate(width);
}
