//! What the program says while it guesses: the welcome, its remarks on a guess, the help with
//! scoring, and the result. The full screen and the line dialog show the same sentences.

use std::fmt;

use super::ComputerGame;
use crate::guess::knowledge::proven;
use crate::guess::words::{guesses, list};
use crate::guess::{Code, Ending, Feedback, Phrasing, Scoring};

/// An answer that the secret does not give, beside the one that it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WrongAnswer {
    pub(crate) row: usize,
    pub(crate) guess: Code,
    pub(crate) given: Feedback,
    pub(crate) right: Feedback,
    pub(crate) scoring: Scoring,
    pub(crate) phrasing: Phrasing,
}

impl fmt::Display for WrongAnswer {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { row, scoring, phrasing, .. } = *self;
        let guess = phrasing.number(self.guess);
        let [given, right] =
            [self.given, self.right].map(|answer| phrasing.answer(scoring, answer));
        write!(out, "Answer {} was wrong: {guess} gets {right}, not {given}.", row + 1)
    }
}

impl ComputerGame {
    /// What to say when a revealed secret gives every answer so far.
    pub(super) fn nothing_wrong(&self, guess: Code, secret: Code) -> String {
        format!(
            "Every answer so far is right. This guess, {}, gets {}.",
            self.phrasing.number(guess),
            self.phrasing.answer(self.setup.scoring, secret.score(guess))
        )
    }

    /// What to say before the start prompt.
    pub(crate) fn welcome(&self) -> String {
        let rules = self.setup.rules.describe();
        if !self.setup.asks_for_secret() {
            return format!("I will advise you in a game of your own, with a secret of {rules}.");
        }
        format!("I will guess your secret number. Pick one of {rules}, and write it down.")
    }

    /// The typed secret, for a user who has forgotten it.
    pub(crate) fn reminder(&self) -> String {
        match self.typed_secret {
            Some(secret) => format!("Your number is {}.", self.phrasing.number(secret)),
            None => {
                "I do not know your number: it was not typed, or not since this game was opened."
                    .into()
            }
        }
    }

    /// What to say in a reopened game whose answers used to be checked against a typed secret.
    pub(crate) fn unchecked_warning(&self) -> Option<&'static str> {
        let is_unchecked =
            self.was_secret_typed && self.typed_secret.is_none() && self.ending().is_none();
        is_unchecked
            .then_some("Your typed number is never saved, so answers are no longer checked.")
    }

    /// What to say to a 0 that may be meant as the Exact of the guess before.
    pub(crate) fn new_guess_warning(&self) -> String {
        format!(
            "One 0 was enough for the last guess. {} is a new guess. If it gets 0 too, give 0 \
             again.",
            self.phrasing.number(self.transcript.guess)
        )
    }

    /// What the answers so far prove, in words.
    pub(crate) fn proven(&self) -> String {
        proven(self.strategist.fitting())
    }

    /// Why the current guess is worth asking, if it cannot be the secret.
    pub(crate) fn probe(&self) -> Option<String> {
        let split = self.strategist.split();
        // A rival's guess may be an oversight, and in an advised game it may be the user's.
        let has_own_plan = !self.setup.is_duel() && !self.is_advised();
        if !has_own_plan || self.ending().is_some() || split.can_win(self.setup.rules.length()) {
            return None;
        }
        let left = self.strategist.secrets().len();
        let most = split.largest_group();
        let gain = if self.strategist.can_still_forgive() {
            // The answer to this very guess may be the wrong one, so the split promises nothing.
            format!("tells the most about the {left} that fit")
        } else if most == 1 {
            format!("tells which of the last {left} is")
        } else {
            format!("cuts the {left} that fit to {most} at most")
        };
        Some(format!("This guess is a probe: it cannot be your number, but its answer {gain}."))
    }

    /// The most guesses still needed, counting the current one, while the history is on the tree
    /// and the limit allows that many.
    pub(super) fn most_guesses_left(&self) -> Option<usize> {
        let most = self.strategist.worst_case(self.guess()?)?;
        let is_within_limit = self.rows().len() + most <= self.setup.limit;
        is_within_limit.then_some(most)
    }

    /// How soon the program will have the secret, or why it no longer says.
    pub(crate) fn promise(&self) -> Option<String> {
        if self.ending().is_some() {
            return None;
        }
        if self.is_forgiving() {
            return Some("I am assuming that one answer is wrong.".into());
        }
        if self.is_certain() {
            return Some(format!("This must be {}.", self.the_secret()));
        }
        let most = self.most_guesses_left()?;
        let who = if self.is_advised() { "You can" } else { "I will" };
        Some(format!("{who} have it within {most} more guesses, counting this one."))
    }

    /// What to call the secret, which in an advised game is someone else's.
    pub(crate) fn the_secret(&self) -> &'static str {
        if self.is_advised() { "the secret" } else { "your number" }
    }

    /// How to score the current guess, with the answer if the secret was typed.
    pub(crate) fn hint(&self) -> Option<String> {
        let guess = self.guess()?;
        let Some(secret) = self.secret() else { return Some(self.how_to_score(guess)) };
        let places = guess.digits().zip(secret.digits());
        let exact: Vec<u8> =
            places.filter(|(guessed, real)| guessed == real).map(|(digit, _)| digit).collect();
        let correct = in_both(guess.digits(), secret.digits().collect());
        let misplaced = without(correct.clone(), &exact);
        let (correct, exact, misplaced) =
            (digits_are(&correct), digits_are(&exact), digits_are(&misplaced));
        let reason = match self.setup.scoring {
            Scoring::CorrectExact => {
                format!("{correct} in your number and {exact} in the right place")
            }
            Scoring::BullsCows => {
                format!("{exact} in the right place and {misplaced} elsewhere in your number")
            }
        };
        let answer = self.phrasing.answer(self.setup.scoring, secret.score(guess));
        Some(format!("Of {}, {reason}: {answer}.", self.phrasing.number(guess)))
    }

    fn how_to_score(&self, guess: Code) -> String {
        let (digits, secret) = (list(guess.digits()), self.the_secret());
        let counts = match self.setup.scoring {
            Scoring::CorrectExact => format!(
                "Correct: how many of {digits} are anywhere in {secret}. Exact: how many of those \
                 are also in the same place."
            ),
            Scoring::BullsCows => format!(
                "Bulls: how many of {digits} are in the same place in {secret}. Cows: how many of \
                 the others are elsewhere in it."
            ),
        };
        if self.setup.rules.has_repeats() {
            counts + " A digit counts as often as it is in both."
        } else {
            counts
        }
    }

    /// What to say once the game has ended.
    pub(crate) fn result(&self) -> Option<String> {
        let taken = guesses(self.rows().len());
        Some(match self.ending()? {
            Ending::Won => {
                let secret = self.phrasing.number(self.found_secret()?);
                let whose = if self.is_advised() { "The secret" } else { "Your number" };
                format!("Congratulations! {whose} is {secret}, found in {taken}.")
            }
            Ending::Limit => format!("Game over: I did not find {} in {taken}.", self.the_secret()),
            Ending::GivenUp => format!("You ended the game after {taken}."),
        })
    }
}

/// The subject and verb of a sentence about these digits.
fn digits_are(digits: &[u8]) -> String {
    match digits {
        [] => "none is".into(),
        [digit] => format!("the digit {digit} is"),
        _ => format!("the digits {} are", list(digits)),
    }
}

/// The `guessed` digits that can each be paired with one of `unpaired`.
fn in_both(guessed: impl Iterator<Item = u8>, mut unpaired: Vec<u8>) -> Vec<u8> {
    let mut paired = Vec::new();
    for digit in guessed {
        if let Some(index) = unpaired.iter().position(|&other| other == digit) {
            paired.push(unpaired.remove(index));
        }
    }
    paired
}

/// `digits`, less one for each of `taken`.
fn without(mut digits: Vec<u8>, taken: &[u8]) -> Vec<u8> {
    for digit in taken {
        if let Some(index) = digits.iter().position(|other| other == digit) {
            digits.remove(index);
        }
    }
    digits
}
