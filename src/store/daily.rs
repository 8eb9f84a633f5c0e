//! Finding a daily's saved game.
//!
//! Its files are named after its day, where any other game's have a random name. So however often
//! it is begun, in however many windows, it has one result.

use super::format::GameFile;
use super::reading::name_of;
use super::{Folders, Store, document};
use crate::session::{AnyGame, Daily, Play};

const PREFIX: &str = "daily-";
pub(super) const SUDOKU_PREFIX: &str = "daily-sudoku-";

/// `daily-sudoku-2026-12-25`.
pub(super) fn name_of_daily(daily: Daily) -> String {
    format!("{PREFIX}{}-{}", daily.noun(), daily.day)
}

impl Folders {
    /// Whether the player has ever opened this daily.
    pub(crate) fn has_daily(&self, daily: Daily) -> bool {
        self.game_file(&name_of_daily(daily)).exists()
    }
}

impl Store {
    /// The daily's saved game, finished or not, if it has one. An error is a message for the player.
    pub(crate) fn find_daily(&mut self, daily: Daily) -> Result<Option<Play<AnyGame>>, String> {
        let is_wanted = |play: &Play<AnyGame>| play.daily() == Some(daily);
        for play in self.unsaved.values() {
            if is_wanted(play) && !self.forgotten.contains(&play.id) {
                return Ok(Some(play.clone()));
            }
        }
        let name = name_of_daily(daily);
        let mut notices = Vec::new();
        let own = self.load_or_tell(&self.folders.game_file(&name), &mut notices);
        let mut lines = Vec::from_iter(own);
        lines.extend(self.branches_of(&name));
        // The first line that has ended, or else simply the first.
        let play = lines.into_iter().filter(is_wanted).min_by_key(|play| play.outcome.is_none());
        match notices.pop() {
            Some(notice) if play.is_none() => Err(notice),
            _ => Ok(play),
        }
    }

    /// The games that went on under another name, as one does whose own file is damaged.
    fn branches_of(&mut self, name: &str) -> Vec<Play<AnyGame>> {
        let mut branches = Vec::new();
        for path in document::list(&self.folders.games()) {
            if !name_of(&path).starts_with(PREFIX)
                && let Ok(Some(file)) = document::read::<GameFile>(&path)
                && file.branch_of.as_deref() == Some(name)
            {
                branches.extend(self.load(&path).ok().flatten());
            }
        }
        branches
    }
}
