//! What is kept about games, as plain data: the app makes it, and the store puts it on disk.
//!
//! The app sends a [`Request`] and later gets a [`Report`], so neither needs to know the other.
//! None of these types is the format of a file: the store has its own for that.

mod collection;
mod daily;
mod day;
mod editor;
mod play;
mod progress;
mod sharing;
mod shelved;
mod statistics;

use std::sync::Arc;

pub(crate) use collection::{Entry, Fingerprint, KeptCollection, Place, PuzzleResults};
pub(crate) use daily::{Daily, DailyResult, DailyResults};
pub(crate) use day::Day;
pub(crate) use editor::{EditorState, Light, Tool};
pub(crate) use play::{AnyGame, GameId, Origin, Play};
pub(crate) use progress::{DRILLS_TO_LEARN, Practice, Progress, Standing, Suggestion};
pub(crate) use sharing::Pegs;
pub(crate) use shelved::{History, Preview, Shelved, ShelvedCollection, Thumbnail};
pub(crate) use statistics::{Category, Outcome, Scores, Statistics, Summary, Tally, Trend};

use crate::config::Change;
use crate::guess::Setup;
use crate::sudoku::{self, Lesson, Recipe};

/// What a window says when it takes up the game of a [`Report::Overtaken`].
pub(crate) const OVERTAKEN: &str =
    "This game has gone on in another window, and continues here from where it now stands.";

/// One of the two screens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Tab {
    #[default]
    Guess,
    Sudoku,
}

impl Tab {
    pub(crate) fn other(self) -> Self {
        match self {
            Self::Guess => Self::Sudoku,
            Self::Sudoku => Self::Guess,
        }
    }
}

/// What the new-game dialogs start from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Choices {
    pub(crate) sudoku: Recipe,
    pub(crate) guess: Setup,
}

/// Where the player is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Session {
    pub(crate) tab: Tab,
    pub(crate) choices: Choices,
    /// The games on the two screens.
    pub(crate) open: Vec<GameId>,
}

/// Where the player left off.
#[derive(Debug, Default)]
pub(crate) struct Resumed {
    pub(crate) tab: Tab,
    pub(crate) choices: Choices,
    pub(crate) plays: Vec<Play<AnyGame>>,
    pub(crate) progress: Progress,
}

/// What the app asks of the store.
#[derive(Debug)]
pub(crate) enum Request {
    Save(Box<Play<AnyGame>>),
    /// Deletes the game, and keeps its result.
    Forget(GameId),
    /// Notes where the player is, for the next start.
    Remember(Session),
    /// Asks for the unfinished games, other than those that are open, and for the collections.
    Shelf {
        except: Vec<GameId>,
    },
    /// Asks for the whole of one of those.
    Unshelve(GameId),
    /// Asks whether one of those is this sudoku. Only a yes is answered.
    FindBegun {
        wanted: Box<sudoku::Game>,
        except: Vec<GameId>,
    },
    /// Asks for the saved game of this daily, finished or not.
    FindDaily(Daily),
    /// Remembers these puzzles.
    KeepCollection(Arc<KeptCollection>),
    /// Deletes them, and keeps their games and results.
    ForgetCollection(Fingerprint),
    /// Asks for the collection that was picked on the shelf.
    UnshelveCollection(Fingerprint),
    /// Asks for the one that a game is from. There is no answer if it has been deleted.
    FindCollection(Fingerprint),
    Statistics,
    /// Adds to the progress in the course.
    Practise(Lesson, Practice),
    /// Asks for that progress, to which another window may have added.
    Progress,
    /// Writes this to the settings file at once. Only a failure is answered.
    Set(Change),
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
    /// The newest of each first, and a message for each file that could not be read.
    Shelf(Vec<Shelved>, Vec<ShelvedCollection>, Vec<String>),
    /// The game that was asked for, or why it cannot be had.
    Unshelved(Result<Box<Play<AnyGame>>, String>),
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
