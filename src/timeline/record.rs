//! What the saved forms of all games share: the list of moves, and the error of a damaged one.
//!
//! Every game is saved in one way. Its `record` module declares *records*: types that mirror the file,
//! made only of numbers, strings and other records. Serde sees records and never a live type, so a
//! change to a game cannot change its file. `record()` makes the record of a game, and
//! `from_record()` checks every value on the way back. Released files depend on the names in a
//! record: add to them, and change none.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::Timeline;

/// Why a record is of no game that could have been played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum DamagedRecord {
    /// A number or text stands for nothing in the game. This says which, and why.
    #[error("{0}")]
    Value(String),
    #[error("its limit, its guesser or its number does not suit the game")]
    Setup,
    /// Counted from 1, through the moves in force and then the undone ones.
    #[error("its move {0} breaks the rules")]
    Move(usize),
}

impl DamagedRecord {
    pub(crate) fn value(cause: impl Display) -> Self {
        Self::Value(cause.to_string())
    }
}

/// A [`Timeline`] as it is saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TimelineRecord<MoveRecord> {
    played: Vec<MoveRecord>,
    /// The next move to redo is the last.
    undone: Vec<MoveRecord>,
}

impl<MoveRecord> TimelineRecord<MoveRecord> {
    pub(crate) fn new<Move>(
        timeline: &Timeline<Move>,
        record_move: impl Fn(&Move) -> MoveRecord,
    ) -> Self {
        Self {
            played: timeline.played.iter().map(&record_move).collect(),
            undone: timeline.undone.iter().map(&record_move).collect(),
        }
    }

    /// The timeline, or the error of the first move that cannot be restored.
    pub(crate) fn restore<Move>(
        &self,
        restore_move: impl Fn(&MoveRecord) -> Result<Move, DamagedRecord>,
    ) -> Result<Timeline<Move>, DamagedRecord> {
        Ok(Timeline {
            played: self.played.iter().map(&restore_move).collect::<Result<_, _>>()?,
            undone: self.undone.iter().map(&restore_move).collect::<Result<_, _>>()?,
        })
    }
}
