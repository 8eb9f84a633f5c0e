//! The one measure of a guess: how many guesses the game takes from there, on average over the
//! secrets that fit, with best play after it. The hint, the advice and the review all ask here.
//!
//! The first of these that knows a position answers for it:
//!
//! 1. the `book`, which has the search's results for the largest positions;
//! 2. the search, without limit in the standard games of 3 and 4 digits, and else within a budget;
//! 3. an `estimate` from the sizes of the groups, for the tree's guess or else the greedy one.

#[cfg(any(test, feature = "assets"))]
pub(super) mod authoring;
mod book;
mod estimate;
#[cfg(test)]
mod tests;

use std::fmt;

use super::conflict::{IndexedRow, smallest_conflict};
use super::greedy::strong_guess;
use super::relabelling::Relabelling;
use super::search::{BestPlay, best_play};
use super::secrets::{Secrets, Split, split_into_groups};
use super::tree::Branch;
use super::{Code, Feedback, HistoryRow, Length, Rules};
use crate::budget::{Budget, CancelToken, Exhausted};

/// What one question may cost where an estimate will do: about half a second.
const SEARCH_WORK: u64 = 3_000_000_000;

/// A search of more secrets would hardly ever finish within that.
const MOST_SECRETS_SEARCHED: usize = 300;

/// A guess, and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Prospect {
    pub(crate) guess: Code,
    /// The guesses still needed on average, counting this one.
    pub(crate) expected: f64,
    pub(crate) is_exact: bool,
}

/// The expected guesses, and whether that is an estimate.
impl fmt::Display for Prospect {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_exact {
            write!(out, "{:.3}", self.expected)
        } else {
            write!(out, "{:.1} (an estimate)", self.expected)
        }
    }
}

/// A guess that was made, beside the best. Both are exact, or both are estimates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Comparison {
    pub(super) best: Prospect,
    /// The guesses that it was expected to take, counting itself.
    pub(super) expected: f64,
    /// The guesses that it was expected to take, once its answer was known.
    pub(super) in_hindsight: f64,
}

/// A position: some answers, and the secrets that fit them.
#[derive(Clone, Debug)]
pub(crate) struct Coach {
    /// Only the answers that ruled something out. The others would hide a position from the book.
    answers: Vec<(Code, Feedback)>,
    secrets: Secrets,
    /// Whether one guess is left, which is no use unless it could be the secret.
    is_last_guess: bool,
}

impl Coach {
    /// The position after `answers`.
    pub(crate) fn new(rules: Rules, answers: impl IntoIterator<Item = (Code, Feedback)>) -> Self {
        let mut coach =
            Self { answers: Vec::new(), secrets: Secrets::new(rules), is_last_guess: false };
        for (guess, feedback) in answers {
            coach.learn(guess, feedback);
        }
        coach
    }

    /// The position after `rows` of a game that allows `limit` guesses.
    pub(super) fn in_game(rules: Rules, rows: &[HistoryRow], limit: usize) -> Self {
        let answers = rows.iter().map(|row| (row.guess, row.feedback));
        Self { is_last_guess: rows.len() + 1 == limit, ..Self::new(rules, answers) }
    }

    /// The indices of the fewest `answers` that no secret fits, if there are any such.
    pub(crate) fn conflict(rules: Rules, answers: &[(Code, Feedback)]) -> Option<Vec<usize>> {
        let row =
            |&(guess, feedback): &(Code, Feedback)| HistoryRow { guess, feedback, remaining: 0 };
        let rows: Vec<IndexedRow> = answers.iter().map(row).enumerate().collect();
        smallest_conflict(rules.numbers(), &rows)
    }

    /// The secrets that still fit, in ascending order.
    pub(crate) fn secrets(&self) -> &[Code] {
        self.secrets.numbers()
    }

    /// The best guess, or `None` if no secret fits. A cancelled search gives an estimate.
    pub(crate) fn best(&self, cancel: &CancelToken) -> Option<Prospect> {
        if self.is_last_guess {
            return Some(Prospect {
                guess: *self.secrets().first()?,
                expected: 1.0,
                is_exact: true,
            });
        }
        self.exact_best(&mut self.budget(cancel)).ok().or_else(|| self.estimated_best())
    }

    /// Holds `guess`, which got `feedback`, against the best guess.
    pub(super) fn compare(
        &self,
        guess: Code,
        feedback: Feedback,
        cancel: &CancelToken,
    ) -> Option<Comparison> {
        if self.is_last_guess {
            // With no chance to win, it counts as a whole guess thrown away.
            let expected = if self.secrets().contains(&guess) { 1.0 } else { 2.0 };
            return Some(Comparison { best: self.best(cancel)?, expected, in_hindsight: expected });
        }
        if let Ok(exact) = self.compare_exactly(guess, feedback, &mut self.budget(cancel)) {
            return Some(exact);
        }
        let rules = self.secrets.rules();
        let is_win = feedback.wins(rules.length());
        let left = if is_win { 0 } else { Split::new(guess, self.secrets()).count(feedback) };
        Some(Comparison {
            best: self.estimated_best()?,
            expected: estimate::of_guess(&self.secrets, guess),
            in_hindsight: 1.0 + estimate::of_size(rules, left),
        })
    }

    fn learn(&mut self, guess: Code, feedback: Feedback) {
        let before = self.secrets.len();
        self.secrets.narrow(guess, feedback);
        if self.secrets.len() < before {
            self.answers.push((guess, feedback));
        }
    }

    fn is_always_exact(&self) -> bool {
        let rules = self.secrets.rules();
        rules.is_standard() && rules.length() < Length::Five
    }

    fn budget(&self, cancel: &CancelToken) -> Budget {
        Budget::new(if self.is_always_exact() { u64::MAX } else { SEARCH_WORK }, cancel)
    }

    fn best_play(&self, budget: &mut Budget) -> Result<BestPlay, Exhausted> {
        let rules = self.secrets.rules();
        if let Some(known) = book::look_up(rules, &self.answers) {
            return Ok(known);
        }
        let is_too_large = self.secrets.len() > MOST_SECRETS_SEARCHED && !self.is_always_exact();
        if is_too_large || self.secrets().is_empty() {
            return Err(Exhausted);
        }
        best_play(rules, &guesses_of(&self.answers), self.secrets(), budget)
    }

    fn exact_best(&self, budget: &mut Budget) -> Result<Prospect, Exhausted> {
        let BestPlay { guess, total } = self.best_play(budget)?;
        Ok(Prospect { guess, expected: total as f64 / self.secrets.len() as f64, is_exact: true })
    }

    fn compare_exactly(
        &self,
        guess: Code,
        feedback: Feedback,
        budget: &mut Budget,
    ) -> Result<Comparison, Exhausted> {
        let best = self.exact_best(budget)?;
        let mut total = self.secrets.len();
        let mut in_hindsight = 1.0;
        for (answer, group) in split_into_groups(self.secrets(), guess) {
            let mut next = self.clone();
            next.learn(guess, answer);
            let group_total = next.best_play(budget)?.total;
            total += group_total;
            if answer == feedback {
                in_hindsight += group_total as f64 / group.len() as f64;
            }
        }
        Ok(Comparison { best, expected: total as f64 / self.secrets.len() as f64, in_hindsight })
    }

    fn estimated_best(&self) -> Option<Prospect> {
        let guess = self.tree_guess().or_else(|| strong_guess(&self.secrets))?;
        Some(Prospect {
            guess,
            expected: estimate::of_guess(&self.secrets, guess),
            is_exact: false,
        })
    }

    /// The tree's next guess, if the guesses so far are the tree's under some relabelling.
    fn tree_guess(&self) -> Option<Code> {
        let rules = self.secrets.rules();
        let mut branch = Branch::root(rules, Relabelling::NONE)?;
        let mut stored = Vec::new();
        for &(_, feedback) in &self.answers {
            stored.push(branch.guess(&[])?);
            branch = branch.after(feedback);
        }
        let played = guesses_of(&self.answers);
        let from_stored = Relabelling::to_lowest(rules, &stored);
        let to_played = Relabelling::to_lowest(rules, &played).inverse();
        let translate = |guess: Code| to_played.apply(from_stored.apply(guess));
        let is_on_tree = stored.iter().copied().map(translate).eq(played);
        if is_on_tree { branch.guess(&[]).map(translate) } else { None }
    }
}

impl Rules {
    /// The guesses that best play takes on average, to the nearest whole one.
    pub(crate) fn par(self) -> usize {
        estimate::of_size(self, self.numbers().len()).round() as usize
    }
}

fn guesses_of(answers: &[(Code, Feedback)]) -> Vec<Code> {
    answers.iter().map(|&(guess, _)| guess).collect()
}
