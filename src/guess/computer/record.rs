//! The saved form of a game in which the program guesses.

use serde::{Deserialize, Serialize};

use super::ComputerGame;
use super::moves::{Action, Move};
use crate::guess::{Code, DamagedRecord, Feedback, Guesser, Setup, stored};
use crate::timeline::Timeline;

/// Every guess is written out, so a release that would guess otherwise still opens the same game.
/// The typed secret is not part of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Record {
    setup: Setup,
    seed: u64,
    #[serde(with = "stored::code")]
    opening: Code,
    moves: Timeline<Move>,
}

impl ComputerGame {
    pub(crate) fn record(&self) -> Record {
        let Self { setup, seed, opening, .. } = *self;
        Record { setup, seed, opening, moves: self.timeline.clone() }
    }

    pub(crate) fn from_record(record: Record) -> Result<Self, DamagedRecord> {
        let Record { setup, seed, opening, moves } = record;
        if !setup.suits(Guesser::Computer, opening) {
            return Err(DamagedRecord::Setup);
        }
        let mut game = Self::with_opening(setup, seed, opening);
        for (saved, number) in moves.played().iter().chain(moves.undone().iter().rev()).zip(1..) {
            game.rehearse(saved).ok_or(DamagedRecord::Move(number))?;
        }
        game.timeline = moves;
        game.replay();
        Ok(game)
    }

    /// Makes a saved move, if it is one that the game could have recorded.
    fn rehearse(&mut self, Move { action, next }: &Move) -> Option<()> {
        let possible = |given: Feedback| self.possible(given.correct(), given.exact()).is_ok();
        let mends = |row: usize, given: Feedback| row < self.rows().len() && possible(given);
        let legal = match action {
            Action::Answer { feedback, .. } => possible(*feedback),
            Action::Fix { row, feedback, .. } => mends(*row, *feedback),
            Action::Reveal { corrections } => {
                corrections.iter().all(|it| mends(it.row, it.feedback))
            }
            Action::GiveUp => self.ending().is_none(),
            Action::Restart => true,
        };
        (legal && next.length() == self.setup.length).then(|| self.advance(action))?;
        self.ask(*next);
        (!self.position.secrets().is_empty()).then_some(())
    }
}
