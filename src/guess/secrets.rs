//! The secrets that still fit the answers, and how a guess would split them.
//!
//! Each answer narrows the set to the secrets that give it. When one answer may be wrong, every
//! secret starts with one *pardon*: the first answer that it does not give uses that up, and only
//! the second rules it out.

use super::{Code, Digits, Feedback, Length, Rules};

/// The secrets that still fit.
#[derive(Clone, Debug)]
pub(super) struct Secrets {
    rules: Rules,
    numbers: Vec<Code>,
    /// The numbers that still have their pardon.
    with_pardon: Vec<Code>,
    /// The digits that nothing has told apart yet.
    untried: Digits,
}

impl Secrets {
    /// Every secret, to be held to every answer.
    pub(super) fn new(rules: Rules) -> Self {
        let numbers = rules.numbers().to_vec();
        Self { rules, numbers, with_pardon: Vec::new(), untried: rules.interchangeable_digits() }
    }

    /// Every secret, to be held to all the answers but one.
    pub(super) fn forgiving(rules: Rules) -> Self {
        Self { with_pardon: rules.numbers().to_vec(), ..Self::new(rules) }
    }

    pub(super) fn rules(&self) -> Rules {
        self.rules
    }

    pub(super) fn numbers(&self) -> &[Code] {
        &self.numbers
    }

    pub(super) fn len(&self) -> usize {
        self.numbers.len()
    }

    /// Whether some secret would survive any answer at all.
    pub(super) fn has_pardons(&self) -> bool {
        !self.with_pardon.is_empty()
    }

    /// Takes in the answer to a guess.
    pub(super) fn narrow(&mut self, guess: Code, feedback: Feedback) {
        let fits = |secret: &Code| secret.score(guess) == feedback;
        self.numbers.retain(fits);
        // A win ends the game, so it cannot be the answer that is forgiven.
        if feedback.wins(self.rules.length()) {
            self.with_pardon.retain(fits);
        }
        // Those that do not fit and have a pardon spend it to get back in.
        let pardoned = self.with_pardon.extract_if(.., |secret| !fits(secret));
        self.numbers.extend(pardoned);
        // A shelf holds many games, and most of this list's room is now empty.
        self.numbers.shrink_to_fit();
        self.untried = self.untried - guess.digit_set();
    }

    /// The guesses worth comparing. No answer has told one untried digit from another, so of the
    /// guesses that differ only in which of those they use, one stands for all.
    pub(super) fn distinct_guesses(&self) -> impl Iterator<Item = Code> {
        let guesses = self.rules.numbers().iter().copied();
        guesses.filter(|&guess| self.takes_untried_digits_in_order(guess))
    }

    /// Whether the first untried digit in `guess` is the lowest there is, its second the next
    /// lowest, and so on.
    fn takes_untried_digits_in_order(&self, guess: Code) -> bool {
        let mut untried = self.untried;
        for digit in guess.digits() {
            if untried.contains(digit) && untried.first() != Some(digit) {
                return false;
            }
            untried.remove(digit);
        }
        true
    }
}

/// The secrets that `guess` does not find, grouped by their answer.
pub(super) fn split_into_groups(secrets: &[Code], guess: Code) -> Vec<(Feedback, Vec<Code>)> {
    let mut groups: Vec<_> = Feedback::all(guess.length()).map(|each| (each, Vec::new())).collect();
    for &secret in secrets.iter().filter(|&&secret| secret != guess) {
        groups[secret.score(guess).index()].1.push(secret);
    }
    groups.retain(|(_, group)| !group.is_empty());
    groups
}

/// How many secrets would give each answer to a guess.
#[derive(Clone, Copy, Debug, Default)]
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
        self.count(Feedback::win(length)) > 0
    }

    /// The size of each group of secrets that give the same answer.
    pub(super) fn groups(&self) -> impl Iterator<Item = usize> {
        self.0.iter().filter(|&&count| count > 0).map(|&count| count as usize)
    }

    pub(super) fn largest_group(&self) -> usize {
        self.groups().max().unwrap_or(0)
    }
}
