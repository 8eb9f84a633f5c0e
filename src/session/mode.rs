//! The ways to play Guess, each of which starts without a form to fill in.

use crate::guess::{Guesser, Rules, Setup, Strength};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GuessMode {
    Computer,
    Player,
    Duel,
    Daily,
    Mastermind,
    Advice,
}

impl GuessMode {
    pub(crate) const ALL: [Self; 6] =
        [Self::Computer, Self::Player, Self::Duel, Self::Daily, Self::Mastermind, Self::Advice];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Computer => "the computer guesses your number",
            Self::Player => "you guess the computer's number",
            Self::Duel => "a duel: you both guess",
            Self::Daily => "the daily secret",
            Self::Mastermind => "Mastermind",
            Self::Advice => "advice for a game on paper",
        }
    }

    /// The way that follows `new` in a line dialog.
    pub(crate) fn named(word: &str) -> Option<Self> {
        match word {
            "computer" => Some(Self::Computer),
            "me" => Some(Self::Player),
            "duel" => Some(Self::Duel),
            "mastermind" => Some(Self::Mastermind),
            "advice" => Some(Self::Advice),
            _ => None,
        }
    }

    /// The game that follows one with the `last` choices. The daily has its own, and so gives `None`.
    pub(crate) fn setup(self, last: Setup) -> Option<Setup> {
        let guesser = match self {
            Self::Daily => return None,
            Self::Computer => Guesser::Computer,
            Self::Player | Self::Mastermind => Guesser::Me,
            Self::Duel if last.is_duel() => last.guesser,
            Self::Duel => Guesser::Both(Strength::default()),
            Self::Advice => Guesser::Advised,
        };
        // Mastermind is a way of its own, so its colours do not carry over to the others.
        let rules = match self {
            Self::Mastermind => Rules::MASTERMIND,
            _ if last.rules.has_zero() => last.rules,
            _ => Rules::default(),
        };
        Some(Setup { guesser, rules, ..last })
    }
}
