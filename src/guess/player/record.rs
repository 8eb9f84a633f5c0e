//! The saved form of a game in which the user guesses.

use serde::{Deserialize, Serialize};

use super::{Help, Move, PlayerGame};
use crate::guess::{Code, DamagedRecord, Guesser, Setup, stored};
use crate::timeline::Timeline;

/// The program's secret is written out, so the game does not depend on how secrets are drawn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Record {
    setup: Setup,
    seed: u64,
    #[serde(with = "stored::code")]
    secret: Code,
    help: Help,
    moves: Timeline<Move>,
}

impl PlayerGame {
    pub(crate) fn record(&self) -> Record {
        let Self { setup, seed, secret, help, .. } = *self;
        Record { setup, seed, secret, help, moves: self.timeline.clone() }
    }

    pub(crate) fn from_record(record: Record) -> Result<Self, DamagedRecord> {
        let Record { setup, seed, secret, help, moves } = record;
        if !setup.suits(Guesser::Me, secret) {
            return Err(DamagedRecord::Setup);
        }
        let mut game = Self::with_secret(setup, seed, secret);
        for (&saved, number) in moves.played().iter().chain(moves.undone().iter().rev()).zip(1..) {
            if !game.play(saved) {
                return Err(DamagedRecord::Move(number));
            }
        }
        game.timeline = moves;
        game.replay();
        game.help = help;
        Ok(game)
    }
}
