//! What both kinds of game have in common: the setup, the history and the endings.

use serde::{Deserialize, Serialize};

use super::{Code, Feedback, Length, stored};

/// The choices made before a game. They are stored under these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Setup {
    #[serde(rename = "digits", with = "stored::length")]
    pub(crate) length: Length,
    /// The most guesses that a game may take: at least 1.
    pub(crate) limit: usize,
    pub(crate) guesser: Guesser,
}

impl Default for Setup {
    fn default() -> Self {
        Self { length: Length::default(), limit: 15, guesser: Guesser::default() }
    }
}

impl Setup {
    /// The program guesses for as long as it takes.
    pub(super) fn unlimited(length: Length) -> Self {
        Self { length, limit: usize::MAX, guesser: Guesser::Computer }
    }

    /// Whether a saved game of this kind, holding `code`, can have this setup.
    pub(super) fn suits(self, guesser: Guesser, code: Code) -> bool {
        self.limit > 0 && self.guesser == guesser && self.length == code.length()
    }

    /// How a game with this history has ended, if it has.
    pub(super) fn ending(self, rows: &[Row], given_up: bool) -> Option<Ending> {
        if rows.last().is_some_and(|row| row.feedback.wins(self.length)) {
            Some(Ending::Won)
        } else if rows.len() >= self.limit {
            Some(Ending::Limit)
        } else {
            given_up.then_some(Ending::GivenUp)
        }
    }
}

/// Who makes the guesses. It is stored under these names.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Guesser {
    #[default]
    Computer,
    Me,
}

/// A line of the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Row {
    pub(crate) guess: Code,
    pub(crate) feedback: Feedback,
    /// How many secrets still fit after this answer.
    pub(crate) remaining: usize,
}

impl Row {
    /// Whether `secret` gives this row's answer.
    pub(super) fn fits(&self, secret: Code) -> bool {
        secret.score(self.guess) == self.feedback
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// The secret was guessed.
    Won,
    /// The guesses ran out.
    Limit,
    GivenUp,
}
