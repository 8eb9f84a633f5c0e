//! What both faces do with games: beginning them, keeping their clocks and results, and deciding
//! which are worth the shelf.
//!
//! Nothing here touches a file, and none of these types is the format of one: the store has its own.
//!
//! | Module | Job |
//! |---|---|
//! | `start`, `mode` | what the command line asks to play; the ways to play Guess |
//! | `dealer` | makes each new game, from the run's seed |
//! | `play`, `editor`, `hint` | a game in play: its clock and outcome, its cursor, a hint being read |
//! | `shelved`, `collection` | what the shelf lists; the puzzles of a file |
//! | `day`, `daily`, `sharing` | the games of each day, streaks, and a result to show to others |
//! | `statistics` | what results add up to |
//! | `progress`, `practice` | how far the player is in the course, and what to drill today |

mod collection;
mod daily;
mod day;
mod dealer;
mod editor;
mod hint;
mod mode;
mod play;
mod practice;
mod progress;
mod sharing;
mod shelved;
mod start;
mod statistics;

pub(crate) use collection::{
    CollectionPlace, Fingerprint, KeptCollection, KeptPuzzle, PuzzleResults,
};
pub(crate) use daily::{Daily, DailyResult, DailyResults};
pub(crate) use day::Day;
pub(crate) use dealer::Dealer;
pub(crate) use editor::{EditorState, Light, Tool};
pub(crate) use hint::OpenHint;
pub(crate) use mode::GuessMode;
pub(crate) use play::{AnyGame, GameId, Origin, Play};
pub(crate) use progress::{
    CourseEntry, CourseProgress, DRILLS_TO_LEARN, LessonStanding, Practice, Suggestion,
};
pub(crate) use sharing::Pegs;
pub(crate) use shelved::{FinishedGame, History, Preview, Shelved, ShelvedCollection, Thumbnail};
pub(crate) use start::Start;
pub(crate) use statistics::{Category, Outcome, Scores, Statistics, Summary, Tally, Trend};

use crate::guess::Setup;
use crate::sudoku::Recipe;

/// What a window says when it takes up a daily or a duel that another window has played on in.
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

/// Where the player is, as the next start needs to know it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ResumePoint {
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
    pub(crate) progress: CourseProgress,
}

/// Why a save failed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause} ({place})")]
pub(crate) struct SaveFailure {
    pub(crate) cause: String,
    /// The file, or else what was being done.
    pub(crate) place: String,
}
