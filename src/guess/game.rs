//! A game of Guess of any kind, as the full screen and the line dialog drive it.
//!
//! They ask whose turn it is, and then make their move on that side's own game. So a duel needs no
//! screen or dialog of its own.

use super::{
    Code, ComputerGame, Control, Duel, Guesser, Phrasing, PlayerGame, Review, Scoring, Setup, Side,
};
use crate::budget::CancelToken;

#[derive(Clone, Debug)]
pub(crate) enum GuessGame {
    Computer(Box<ComputerGame>),
    Player(Box<PlayerGame>),
    Duel(Box<Duel>),
}

impl GuessGame {
    /// A duel carries on the score of the `last` game, if that was one like it.
    pub(crate) fn new(setup: Setup, seed: u64, last: Option<&Self>) -> Self {
        match setup.guesser {
            Guesser::Computer | Guesser::Advised => {
                Self::Computer(ComputerGame::new(setup, seed).into())
            }
            Guesser::Me => Self::Player(PlayerGame::new(setup, seed).into()),
            Guesser::Both(_) => {
                Self::Duel(Duel::new(setup, seed, last.and_then(Self::duel)).into())
            }
        }
    }

    pub(crate) fn setup(&self) -> Setup {
        match self {
            Self::Computer(game) => game.setup(),
            Self::Player(game) => game.setup(),
            Self::Duel(duel) => duel.setup(),
        }
    }

    /// The side on which the program guesses.
    pub(crate) fn computer(&self) -> Option<&ComputerGame> {
        match self {
            Self::Computer(game) => Some(game),
            Self::Player(_) => None,
            Self::Duel(duel) => Some(duel.computer()),
        }
    }

    /// The side on which the user guesses.
    pub(crate) fn player(&self) -> Option<&PlayerGame> {
        match self {
            Self::Computer(_) => None,
            Self::Player(game) => Some(game),
            Self::Duel(duel) => Some(duel.player()),
        }
    }

    pub(crate) fn duel(&self) -> Option<&Duel> {
        if let Self::Duel(duel) = self { Some(duel) } else { None }
    }

    /// Whose guess it is, until the game has ended.
    pub(crate) fn turn(&self) -> Option<Side> {
        match self {
            Self::Computer(game) => game.ending().is_none().then_some(Side::Computer),
            Self::Player(game) => game.ending().is_none().then_some(Side::Player),
            Self::Duel(duel) => duel.turn(),
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.turn().is_none()
    }

    /// Whether no move was ever made.
    pub(crate) fn is_fresh(&self) -> bool {
        self.computer().is_none_or(ComputerGame::is_fresh)
            && self.player().is_none_or(PlayerGame::is_fresh)
    }

    /// The number of the guess that is being made, from 1. A duel counts its rounds.
    pub(crate) fn guess_number(&self) -> usize {
        let answered =
            self.computer().map(ComputerGame::rows).or(self.player().map(PlayerGame::rows));
        answered.map_or(0, <[_]>::len) + 1
    }

    /// Lets `act` answer the program, if the game has that side.
    pub(crate) fn with_computer<Output>(
        &mut self,
        act: impl FnOnce(&mut ComputerGame) -> Output,
    ) -> Option<Output> {
        match self {
            Self::Computer(game) => Some(act(game)),
            Self::Player(_) => None,
            Self::Duel(duel) => Some(duel.with_computer(act)),
        }
    }

    /// Lets `act` make the user's moves, if the game has that side.
    pub(crate) fn with_player<Output>(
        &mut self,
        act: impl FnOnce(&mut PlayerGame) -> Output,
    ) -> Option<Output> {
        match self {
            Self::Computer(_) => None,
            Self::Player(game) => Some(act(game)),
            Self::Duel(duel) => Some(duel.with_player(act)),
        }
    }

    /// Whether `control` would take back a guess of the user's, or the ending.
    pub(crate) fn would_take_back(&self, control: Control) -> bool {
        match (control, self) {
            (Control::Redo | Control::GiveUp, _) => false,
            (Control::Restart, _) => true,
            (Control::Undo, _) if self.is_over() => true,
            (Control::Undo, Self::Computer(_)) => false,
            (Control::Undo, Self::Player(game)) => game.is_last_move_a_guess(),
            (Control::Undo, Self::Duel(duel)) => duel.is_last_move_a_guess(),
        }
    }

    /// Has a duel from the shelf take over the running score of the `last` game.
    pub(crate) fn resume_after(&mut self, last: &Self) {
        if let (Self::Duel(duel), Self::Duel(last)) = (self, last) {
            duel.resume_after(last);
        }
    }

    /// Returns whether anything changed.
    pub(crate) fn control(&mut self, control: Control) -> bool {
        match self {
            Self::Computer(game) => game.control(control),
            Self::Player(game) => game.control(control),
            Self::Duel(duel) => duel.control(control),
        }
    }

    /// Changes how answers are asked for and shown. What they mean stays.
    pub(crate) fn set_scoring(&mut self, scoring: Scoring) {
        match self {
            Self::Computer(game) => game.set_scoring(scoring),
            Self::Player(game) => game.set_scoring(scoring),
            Self::Duel(duel) => duel.set_scoring(scoring),
        }
    }

    /// Changes how the game's messages name numbers and answers.
    pub(crate) fn set_phrasing(&mut self, phrasing: Phrasing) {
        self.with_computer(|game| game.phrasing = phrasing);
        self.with_player(|game| game.phrasing = phrasing);
    }

    pub(crate) fn welcome(&self) -> String {
        match self {
            Self::Computer(game) => game.welcome(),
            Self::Player(game) => game.welcome(),
            Self::Duel(duel) => duel.welcome(),
        }
    }

    /// What to say once the game has ended.
    pub(crate) fn result(&self) -> Option<String> {
        match self {
            Self::Computer(game) => game.result(),
            Self::Player(game) => game.result(),
            Self::Duel(duel) => duel.result(),
        }
    }

    /// The program's secret, once the game has ended.
    pub(crate) fn programs_secret(&self) -> Option<Code> {
        if self.is_over() { self.player().map(PlayerGame::secret) } else { None }
    }

    /// Whether the game has ended, with guesses of the user's to look back on.
    pub(crate) fn can_be_reviewed(&self) -> bool {
        self.is_over() && self.player().is_some_and(|game| !game.rows().is_empty())
    }

    /// The review, if there can be one and the work is not cancelled.
    pub(crate) fn review(&self, cancel: &CancelToken) -> Option<Review> {
        if self.can_be_reviewed() { self.player()?.review(cancel) } else { None }
    }
}
