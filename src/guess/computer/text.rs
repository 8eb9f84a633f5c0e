//! What the program says while it guesses.

use std::fmt;

use super::ComputerGame;
use crate::guess::knowledge::proven;
use crate::guess::words::{guesses, list};
use crate::guess::{Code, Ending, Feedback, Row};

/// An answer that the secret does not give, beside the one that it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WrongAnswer {
    pub(crate) row: usize,
    pub(crate) guess: Code,
    pub(crate) given: Feedback,
    pub(crate) right: Feedback,
}

impl fmt::Display for WrongAnswer {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { row, guess, given, right } = self;
        write!(out, "Answer {} was wrong: {guess} gets {right}, not {given}.", row + 1)
    }
}

pub(super) fn nothing_wrong(guess: Code, secret: Code) -> String {
    format!("Every answer so far is right. This guess, {guess}, gets {}.", secret.score(guess))
}

impl ComputerGame {
    /// What to say before the start prompt.
    pub(crate) fn welcome(&self) -> String {
        format!(
            "I will guess your secret number. Pick one of {} digits with no digit repeated (it may \
             start with 0), and write it down.",
            self.setup.length
        )
    }

    /// What the answers so far prove, in words.
    pub(crate) fn proven(&self) -> String {
        proven(self.position.secrets())
    }

    /// Why the current guess is worth asking, if it cannot be the secret.
    pub(crate) fn probe(&self) -> Option<String> {
        let split = self.position.split();
        let left = self.position.secrets().len();
        let outcome = match split.largest() {
            // Any one answer may then be wrong, so the groups promise nothing.
            _ if self.position.has_slack() => {
                format!("tells me the most about the {left} that fit")
            }
            1 => format!("tells me which of the last {left} is"),
            most => format!("cuts the {left} that fit to {most} at most"),
        };
        (self.ending().is_none() && !split.can_win(self.setup.length)).then(|| {
            format!("This guess is a probe: it cannot be your number, but its answer {outcome}.")
        })
    }

    /// The most guesses still needed, counting the current one, while the history is on the tree
    /// and the limit allows that many.
    pub(crate) fn within(&self) -> Option<usize> {
        let most = self.position.worst_case(self.guess()?)?;
        (self.rows().len() + most <= self.setup.limit).then_some(most)
    }

    /// [`ComputerGame::within`] as a sentence, or the assumption that has replaced it.
    pub(crate) fn promise(&self) -> Option<String> {
        if self.is_forgiving() {
            return self.guess().map(|_| "I am assuming that one answer is wrong.".into());
        }
        self.within().map(|most| match most {
            1 => "This must be your number.".into(),
            _ => format!("I will have it within {most} more guesses, counting this one."),
        })
    }

    /// How to score the current guess, with the answer if the secret was typed.
    pub(crate) fn hint(&self) -> Option<String> {
        let guess = self.guess()?;
        let Some(secret) = self.secret() else {
            return Some(format!(
                "Correct: how many of {} are anywhere in your number. Exact: how many of those are \
                 also in the same place.",
                list(guess.digits())
            ));
        };
        let feedback = secret.score(guess);
        let correct: Vec<u8> =
            guess.digits().filter(|&digit| secret.digit_set().contains(digit)).collect();
        let pairs = guess.digits().zip(secret.digits());
        let exact: Vec<u8> =
            pairs.filter_map(|(ours, theirs)| (ours == theirs).then_some(ours)).collect();
        let are = |digits: &[u8]| match digits.len() {
            0 => "none is".into(),
            1 => format!("the digit {} is", list(digits)),
            _ => format!("the digits {} are", list(digits)),
        };
        Some(format!(
            "Of {guess}, {} in your number and {} in the right place: {feedback}.",
            are(&correct),
            are(&exact)
        ))
    }

    /// What to say once the game has ended.
    pub(crate) fn result(&self) -> Option<String> {
        let taken = guesses(self.rows().len());
        Some(match self.ending()? {
            Ending::Won => {
                format!(
                    "Congratulations! Your number is {}, found in {taken}.",
                    self.rows().last()?.guess
                )
            }
            Ending::Limit => format!("Game over: I did not find your number in {taken}."),
            Ending::GivenUp => format!("You ended the game after {taken}."),
        })
    }

    /// The answer that was off, after a win that needed insisting.
    pub(crate) fn slip(&self) -> Option<WrongAnswer> {
        let found = self.rows().last().filter(|_| self.ending() == Some(Ending::Won))?;
        self.wrong_answers(found.guess).pop()
    }

    pub(super) fn wrong_answers(&self, secret: Code) -> Vec<WrongAnswer> {
        let rows = self.rows().iter().enumerate().filter(|(_, row)| !row.fits(secret));
        rows.map(|(row, &Row { guess, feedback, .. })| WrongAnswer {
            row,
            guess,
            given: feedback,
            right: secret.score(guess),
        })
        .collect()
    }
}
