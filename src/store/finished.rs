//! `finished/NAME.json`: a copy of each sudoku as it first ended, to be reviewed later.

use std::time::Duration;

use super::daily::SUDOKU_PREFIX;
use super::format::GameFile;
use super::reading::name_of;
use super::{Store, document, seconds_since_1970};
use crate::session::{FinishedGame, GameId};

/// Each has to be replayed to be listed, and older ones are hardly looked for.
const MOST_LISTED: usize = 100;

impl Store {
    /// The newest first. Nothing is lost with a copy that cannot be read, so it is passed over.
    pub(crate) fn finished_games(&self) -> Vec<FinishedGame> {
        let mut paths = document::list(&self.folders.finished());
        // A daily that ended under version 2 of the format has no copy, but its game has stayed.
        let mut dailies = document::list(&self.folders.games());
        dailies.retain(|path| {
            let name = name_of(path);
            name.starts_with(SUDOKU_PREFIX) && !self.folders.finished_file(&name).exists()
        });
        paths.extend(dailies);
        paths.sort_by_cached_key(|path| path.metadata().and_then(|about| about.modified()).ok());
        let now = seconds_since_1970();
        let mut games = Vec::new();
        for path in paths.iter().rev().take(MOST_LISTED) {
            if let Ok(Some(file)) = document::read::<GameFile>(path)
                && let Some(play) = file.restore(GameId(0)).ok().and_then(|play| play.as_sudoku())
                && play.has_ended_before()
            {
                let age = Duration::from_secs(now.saturating_sub(file.saved_at));
                games.push(FinishedGame { play, age });
            }
        }
        games.sort_by_key(|game| game.age);
        games
    }
}
