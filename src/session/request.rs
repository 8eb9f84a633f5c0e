//! The messages between the full screen and the store's thread.
//!
//! No key may wait for the disk, so the app sends a [`Request`] and later gets a [`Report`]. The line
//! dialogs have no such hurry, and call the store's methods instead.

use std::sync::Arc;

use super::{
    AnyGame, Daily, Fingerprint, GameId, KeptCollection, Play, Practice, Progress, ResumePoint,
    Shelved, ShelvedCollection, Statistics,
};
use crate::config::Change;
use crate::sudoku::{self, Lesson};

/// What the app asks of the store.
#[derive(Debug)]
pub(crate) enum Request {
    Save(Box<Play<AnyGame>>),
    /// Deletes the game, and keeps its result.
    Forget(GameId),
    /// Notes where the player is, for the next start.
    Remember(ResumePoint),
    /// Asks for the unfinished games, other than those that are open, and for the collections.
    Shelf {
        except: Vec<GameId>,
    },
    /// Asks for the whole of a game on the shelf.
    Unshelve(GameId),
    /// Asks whether a game on the shelf is this sudoku. Only a yes is answered.
    FindBegun {
        wanted: Box<sudoku::Game>,
        except: Vec<GameId>,
    },
    /// Asks for the saved game of this daily, finished or not.
    FindDaily(Daily),
    /// Puts a collection on the shelf.
    KeepCollection(Arc<KeptCollection>),
    /// Deletes a collection, and keeps its games and results.
    ForgetCollection(Fingerprint),
    /// Asks for the collection that was picked on the shelf.
    UnshelveCollection(Fingerprint),
    /// Asks for the collection that a game is from. There is no answer if it has been deleted.
    FindCollection(Fingerprint),
    Statistics,
    /// Adds to the progress in the course.
    Practise(Lesson, Practice),
    /// Asks for the progress in the course, to which another window may have added.
    Progress,
    /// Writes a change to the settings file at once. Only a failure is answered.
    Set(Change),
}

impl Request {
    /// Whether the answer puts another game or list on screen, and so changes what keys do.
    pub(crate) fn opens_something(&self) -> bool {
        matches!(self, Self::Unshelve(_) | Self::UnshelveCollection(_) | Self::FindDaily(_))
    }
}

/// Why a save failed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause} ({place})")]
pub(crate) struct SaveFailure {
    pub(crate) cause: String,
    /// The file, or else what was being done.
    pub(crate) place: String,
}

/// What the store answers.
#[derive(Debug)]
pub(crate) enum Report {
    /// Saving has begun to fail, or works again.
    Saving(Result<(), SaveFailure>),
    /// The games and the collections, the newest first, and a message for each file that could not be read.
    Shelf(Vec<Shelved>, Vec<ShelvedCollection>, Vec<String>),
    /// The game that was asked for, or why it cannot be had.
    Unshelved(Result<Box<Play<AnyGame>>, String>),
    /// The game on the shelf that [`Request::FindBegun`] looked for.
    Begun(Box<Play<AnyGame>>),
    /// A daily or a duel was not saved, as another window has played on in it. This is that game.
    Overtaken(GameId, Box<Play<AnyGame>>),
    /// `None` if it has no saved game. An error is a message for the player.
    Daily(Daily, Result<Option<Box<Play<AnyGame>>>, String>),
    UnshelvedCollection(Result<Arc<KeptCollection>, String>),
    Collection(Result<Arc<KeptCollection>, String>),
    Statistics(Statistics),
    Progress(Progress),
    /// Why a changed setting was not written.
    NotSet(SaveFailure),
}

impl Report {
    /// Whether it answers a request that [opens something](Request::opens_something).
    pub(crate) fn opens_something(&self) -> bool {
        matches!(self, Self::Unshelved(_) | Self::UnshelvedCollection(_) | Self::Daily(..))
    }
}
