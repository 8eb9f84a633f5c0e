//! The messages between the full screen and the store's thread.
//!
//! No key may wait for the disk, so the app sends a [`Request`] and later gets a [`Report`]. The line
//! dialogs have no such hurry, and call the store's methods instead.

use std::sync::Arc;

use crate::config::Change;
use crate::session::{
    AnyGame, CourseEntry, CourseProgress, Daily, Fingerprint, FinishedGame, GameId, KeptCollection,
    Play, ResumePoint, SaveFailure, Shelved, ShelvedCollection, Statistics,
};
use crate::store::Store;
use crate::sudoku;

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
    /// Asks for the sudokus that have ended.
    Finished,
    /// Adds to the progress in the course.
    Practise(Vec<CourseEntry>),
    /// Asks for the progress in the course, to which another window may have added.
    Progress,
    /// Writes a change to the settings file at once. Only a failure is answered.
    Set(Change),
}

impl Request {
    /// Answers a question, or notes a change for the next [`Store::write`].
    /// It runs on the store's thread.
    pub(crate) fn serve(self, store: &mut Store) -> Option<Report> {
        match self {
            Self::Forget(id) => store.forget(id),
            Self::Remember(point) => store.remember(point),
            Self::KeepCollection(collection) => store.keep_collection(collection),
            Self::ForgetCollection(id) => store.forget_collection(id),
            Self::Practise(entries) => store.practise(entries),
            Self::Finished => return Some(Report::Finished(store.finished_games())),
            Self::Save(play) => {
                let id = play.id;
                return Some(Report::Overtaken(id, Box::new(store.save(*play)?)));
            }
            Self::Shelf { except } => {
                let mut unreadable = Vec::new();
                let games = store.shelf(&except, &mut unreadable);
                let collections = store.collections(&mut unreadable);
                return Some(Report::Shelf(games, collections, unreadable));
            }
            Self::Unshelve(id) => {
                return Some(Report::Unshelved(store.unshelve(id).map(Box::new)));
            }
            Self::FindBegun { wanted, except } => {
                return Some(Report::Begun(Box::new(store.begun_copy(&wanted, &except)?)));
            }
            Self::FindDaily(daily) => {
                let found = store.find_daily(daily).map(|play| play.map(Box::new));
                return Some(Report::Daily(daily, found));
            }
            Self::UnshelveCollection(id) => {
                return Some(Report::UnshelvedCollection(store.unshelve_collection(id)));
            }
            Self::FindCollection(id) => return store.find_collection(id).map(Report::Collection),
            Self::Statistics => return Some(Report::Statistics(store.statistics())),
            // A file that cannot be read was named at the start, and the app keeps what it has.
            Self::Progress => return store.progress().ok().map(Report::Progress),
            Self::Set(change) => {
                return store.write_setting(change).err().map(|error| Report::NotSet(error.into()));
            }
        }
        None
    }

    /// Whether the answer puts another game or list on screen, and so changes what keys do.
    pub(crate) fn opens_something(&self) -> bool {
        matches!(self, Self::Unshelve(_) | Self::UnshelveCollection(_) | Self::FindDaily(_))
    }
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
    Finished(Vec<FinishedGame>),
    Progress(CourseProgress),
    /// Why a changed setting was not written.
    NotSet(SaveFailure),
}

impl Report {
    /// Whether it answers a request that [opens something](Request::opens_something).
    pub(crate) fn opens_something(&self) -> bool {
        matches!(self, Self::Unshelved(_) | Self::UnshelvedCollection(_) | Self::Daily(..))
    }
}
