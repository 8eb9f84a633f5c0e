//! What the kinds of Guess have in common, whoever does the guessing: the setup, the rows of the
//! history, the endings, and the controls that work at any moment.

use std::fmt;

use super::{Code, Feedback, Rules, Scoring};
use crate::timeline::Timeline;

/// Roomy enough for a person, and for the program to get over a wrong answer.
const DEFAULT_LIMIT: usize = 15;

/// The choices made before a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub(crate) rules: Rules,
    /// The most guesses that a game may take: at least 1.
    pub(crate) limit: usize,
    pub(crate) guesser: Guesser,
    pub(crate) scoring: Scoring,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            rules: Rules::default(),
            limit: DEFAULT_LIMIT,
            guesser: Guesser::default(),
            scoring: Scoring::default(),
        }
    }
}

impl Setup {
    /// The program guesses for as long as it takes.
    pub(super) fn unlimited(rules: Rules) -> Self {
        Self { rules, limit: usize::MAX, ..Self::default() }
    }

    pub(crate) fn is_duel(self) -> bool {
        matches!(self.guesser, Guesser::Both(_))
    }

    /// Whether answers are shown as pegs too: with bulls and cows, and with colours as in Mastermind.
    pub(crate) fn has_pegs(self) -> bool {
        self.scoring == Scoring::BullsCows || !self.rules.has_zero()
    }

    /// Whether the user holds a secret, and so is asked to think of one before the first guess.
    pub(crate) fn asks_for_secret(self) -> bool {
        matches!(self.guesser, Guesser::Computer | Guesser::Both(_))
    }

    /// Giving up shows the program's secret, if it has one, so then the user is asked first.
    pub(crate) fn asks_before_giving_up(self) -> bool {
        matches!(self.guesser, Guesser::Me | Guesser::Both(_))
    }

    /// Whether the guess that follows `rows` is the last that the limit allows.
    pub(super) fn is_last_guess(self, rows: &[HistoryRow]) -> bool {
        rows.len() + 1 == self.limit
    }

    /// How a game with this history has ended, if it has.
    pub(super) fn ending(self, rows: &[HistoryRow], is_given_up: bool) -> Option<Ending> {
        if rows.last().is_some_and(HistoryRow::is_win) {
            Some(Ending::Won)
        } else if rows.len() >= self.limit {
            Some(Ending::Limit)
        } else if is_given_up {
            Some(Ending::GivenUp)
        } else {
            None
        }
    }
}

/// Who makes the guesses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Guesser {
    #[default]
    Computer,
    Me,
    /// In turns, each for the other's secret.
    Both(Strength),
    /// The user, in a game that is played elsewhere. The program advises, and is told the answers.
    Advised,
}

/// How well the program guesses in a duel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Strength {
    Easy,
    #[default]
    Medium,
    Perfect,
}

impl Strength {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Perfect];
}

impl fmt::Display for Strength {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Perfect => "perfect",
        })
    }
}

/// A guess with its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HistoryRow {
    pub(crate) guess: Code,
    pub(crate) feedback: Feedback,
    /// How many secrets still fit after this answer.
    pub(crate) remaining: usize,
}

impl HistoryRow {
    /// Whether the guess was the secret.
    pub(crate) fn is_win(&self) -> bool {
        self.feedback.wins(self.guess.length())
    }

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

/// What the user can do to a game of any kind, besides guessing and answering.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    Undo,
    Redo,
    /// Clears the history, and keeps the secret.
    Restart,
    GiveUp,
}

impl Control {
    /// Undoes or redoes a move of any side's timeline, and returns that move.
    pub(super) fn retrace<Move>(self, timeline: &mut Timeline<Move>) -> Option<&Move> {
        match self {
            Self::Undo => timeline.undo(),
            Self::Redo => timeline.redo(),
            Self::Restart | Self::GiveUp => None,
        }
    }

    /// What to say when it changed nothing.
    pub(crate) fn nothing_to_do(self) -> &'static str {
        match self {
            Self::Undo => "Nothing to undo.",
            Self::Redo => "Nothing to redo.",
            Self::Restart => "Nothing to restart.",
            Self::GiveUp => "Nothing to give up.",
        }
    }
}
