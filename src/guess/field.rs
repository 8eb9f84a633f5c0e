//! The secrets that still fit the answers, and how a guess would split them.

use super::{Code, Digits, Feedback, Length};

/// The secrets that still fit.
#[derive(Clone, Debug)]
pub(super) struct Field {
    length: Length,
    secrets: Vec<Code>,
    /// Those of the secrets that would survive an answer that they do not give.
    with_slack: Vec<Code>,
    /// The digits that some guess has held.
    tried: Digits,
}

impl Field {
    /// Every secret, to be held to every answer.
    pub(super) fn new(length: Length) -> Self {
        let secrets = length.codes().to_vec();
        Self { length, secrets, with_slack: Vec::new(), tried: Digits::default() }
    }

    /// Every secret, to be held to all the answers but one.
    pub(super) fn forgiving(length: Length) -> Self {
        Self { with_slack: length.codes().to_vec(), ..Self::new(length) }
    }

    pub(super) fn secrets(&self) -> &[Code] {
        &self.secrets
    }

    pub(super) fn len(&self) -> usize {
        self.secrets.len()
    }

    /// Whether some secret would survive any answer at all.
    pub(super) fn has_slack(&self) -> bool {
        !self.with_slack.is_empty()
    }

    pub(super) fn narrow(&mut self, guess: Code, feedback: Feedback) {
        let fits = |secret: &Code| secret.score(guess) == feedback;
        self.secrets.retain(fits);
        // A win ends the game, so it cannot be the answer that is forgiven.
        if feedback.wins(self.length) {
            self.with_slack.retain(fits);
        }
        self.secrets.extend(self.with_slack.extract_if(.., |secret| !fits(secret)));
        self.tried = self.tried | guess.digit_set();
    }

    /// All guesses, but only one of those that differ just in which untried digits they use.
    pub(super) fn distinct_guesses(&self) -> impl Iterator<Item = Code> {
        self.length.codes().iter().copied().filter(|guess| {
            let mut untried = (!self.tried).iter();
            guess.digits().all(|digit| self.tried.contains(digit) || untried.next() == Some(digit))
        })
    }
}

/// How many secrets would give each answer to a guess.
#[derive(Clone, Copy, Debug)]
pub(super) struct Split([u32; Feedback::COUNT]);

impl Split {
    pub(super) fn new(guess: Code, secrets: &[Code]) -> Self {
        let mut counts = [0; Feedback::COUNT];
        for secret in secrets {
            counts[secret.score(guess).index()] += 1;
        }
        Self(counts)
    }

    pub(super) fn count(&self, feedback: Feedback) -> usize {
        self.0[feedback.index()] as usize
    }

    /// Whether the guess is one of the secrets.
    pub(super) fn can_win(&self, length: Length) -> bool {
        self.count(Feedback::counted(length.get(), length.get())) > 0
    }

    /// The size of each group of secrets that give the same answer.
    pub(super) fn groups(&self) -> impl Iterator<Item = usize> {
        self.0.iter().filter(|&&count| count > 0).map(|&count| count as usize)
    }

    pub(super) fn largest(&self) -> usize {
        self.groups().max().unwrap_or(0)
    }
}
