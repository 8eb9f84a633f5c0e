//! A game together with what its moves do not tell: its identity, clock and outcome.

use std::time::Duration;

use super::{Category, Outcome, Tab, Tally};
use crate::guess::{ComputerGame, Ending, PlayerGame, Row, Setup};
use crate::sudoku;

/// Tells the games of one window apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct GameId(pub(crate) u64);

/// A game of any kind.
#[derive(Clone, Debug)]
pub(crate) enum Game {
    Sudoku(sudoku::Game),
    ComputerGuesses(ComputerGame),
    PlayerGuesses(PlayerGame),
}

impl Game {
    pub(crate) fn tab(&self) -> Tab {
        if matches!(self, Self::Sudoku(_)) { Tab::Sudoku } else { Tab::Guess }
    }

    pub(crate) fn category(&self) -> Category {
        let guess = |setup: Setup| Category::Guess(setup.guesser, setup.length);
        match self {
            Self::Sudoku(game) => Category::Sudoku(game.shape(), game.level),
            Self::ComputerGuesses(game) => guess(game.setup()),
            Self::PlayerGuesses(game) => guess(game.setup()),
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.outcome(Duration::ZERO).is_some()
    }

    /// Whether there is anything to come back to: a puzzle left to solve, or moves made.
    pub(crate) fn is_worth_shelving(&self) -> bool {
        !self.is_over()
            && match self {
                Self::Sudoku(game) => !game.is_draft() || game.is_touched(),
                Self::ComputerGuesses(game) => !game.is_fresh(),
                Self::PlayerGuesses(game) => !game.is_fresh(),
            }
    }

    fn outcome(&self, clock: Duration) -> Option<Outcome> {
        let guessed = |ending: Ending, rows: &[Row], assisted: bool| match ending {
            Ending::Won => Outcome::Guessed { guesses: rows.len() as u64, assisted },
            Ending::Limit | Ending::GivenUp => Outcome::Lost,
        };
        match self {
            Self::Sudoku(game) if game.is_given_up() => Some(Outcome::Lost),
            Self::Sudoku(game) => game.is_solved().then(|| Outcome::Solved {
                seconds: clock.as_secs(),
                assisted: game.is_assisted(),
            }),
            Self::ComputerGuesses(game) => {
                Some(guessed(game.ending()?, game.rows(), game.is_forgiving()))
            }
            Self::PlayerGuesses(game) => {
                Some(guessed(game.ending()?, game.rows(), game.is_assisted()))
            }
        }
    }
}

/// One playing of a game.
#[derive(Clone, Debug)]
pub(crate) struct Play<Kind> {
    pub(crate) id: GameId,
    pub(crate) game: Kind,
    /// Whether the player has done more than look at it. Only then does it count as played.
    pub(crate) begun: bool,
    pub(crate) clock: Duration,
    /// How it ended the first time. Undoing a win or a look at the answer changes nothing here.
    pub(crate) outcome: Option<Outcome>,
}

impl<Kind> Play<Kind> {
    pub(crate) fn new(id: GameId, game: Kind) -> Self {
        Self { id, game, begun: false, clock: Duration::ZERO, outcome: None }
    }

    /// The same playing, around the game in another type.
    pub(crate) fn with<Other>(&self, game: Other) -> Play<Other> {
        Play { id: self.id, game, begun: self.begun, clock: self.clock, outcome: self.outcome }
    }

    /// Notes the outcome if the game has just ended, and gives a copy to save.
    pub(crate) fn settle(&mut self, wrap: fn(Kind) -> Game) -> Play<Game>
    where
        Kind: Clone,
    {
        let game = wrap(self.game.clone());
        // Giving up shows nothing when the program guesses, so there it can be taken back for free.
        let is_free = matches!(game, Game::ComputerGuesses(_));
        self.outcome.take_if(|outcome| is_free && *outcome == Outcome::Lost);
        self.outcome = self.outcome.or_else(|| game.outcome(self.clock));
        self.with(game)
    }
}

impl Play<Game> {
    /// What this adds to the statistics.
    pub(crate) fn tally(&self) -> Option<Tally> {
        self.begun.then(|| Tally { category: self.game.category(), outcome: self.outcome })
    }
}
