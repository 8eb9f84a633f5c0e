//! From a game's file to its line on the shelf.
//!
//! A game of Guess is outlined from its record, with no reasoning about its secrets. A sudoku's
//! moves are cheap to make, and only its values are kept.

use std::time::Duration;

use super::format::{GameFile, GameRecord};
use crate::guess::{Guesser, Phrasing};
use crate::session::{AnyGame, Category, GameId, History, Preview, Shelved, Thumbnail};
use crate::timeline::DamagedRecord;

impl GameFile {
    /// `None` if there is nothing to come back to. `now` is in seconds since 1970.
    pub(super) fn shelved(&self, id: GameId, now: u64) -> Result<Option<Shelved>, DamagedRecord> {
        if self.is_only_in_calendar() {
            return Ok(None);
        }
        let Some((category, preview)) = self.game.preview()? else { return Ok(None) };
        Ok(Some(Shelved {
            id,
            title: self
                .title()
                .unwrap_or_else(|| preview.made_up_title(category, Phrasing::Written)),
            category,
            preview,
            clock: Duration::from_millis(self.clock_ms),
            age: Duration::from_secs(now.saturating_sub(self.saved_at)),
            is_open_elsewhere: false,
            is_daily: self.is_daily(),
        }))
    }
}

impl GameRecord {
    fn preview(&self) -> Result<Option<(Category, Preview)>, DamagedRecord> {
        let outline = match self {
            Self::ComputerGuesses(record) => record.outline()?,
            Self::PlayerGuesses(record) => record.outline()?,
            Self::Duel(record) => record.outline()?,
            Self::SudokuVersion1(_) | Self::SudokuVersion2(_) | Self::Sudoku(_) => {
                return Ok(sudoku_preview(&self.restore()?));
            }
        };
        if outline.is_over || outline.is_fresh {
            return Ok(None);
        }
        let setup = outline.setup;
        let category = if outline.is_advised {
            Category::Advised(setup.rules)
        } else {
            Category::Guess(setup.guesser, setup.rules)
        };
        let answered =
            if setup.guesser == Guesser::Me { &outline.players } else { &outline.programs };
        let history = History {
            guess_number: answered.len() + 1,
            players: outline.players,
            programs: outline.programs,
            scoring: setup.scoring,
        };
        Ok(Some((category, Preview::Guess(history))))
    }
}

fn sudoku_preview(game: &AnyGame) -> Option<(Category, Preview)> {
    match game {
        AnyGame::Sudoku(sudoku) if game.is_worth_shelving() => {
            Some((game.category(), Preview::Sudoku(Thumbnail::new(sudoku))))
        }
        _ => None,
    }
}

/// `play` as the shelf would list it, so long after it was saved.
#[cfg(test)]
pub(crate) fn shelved(play: &crate::session::Play<AnyGame>, age: Duration) -> Shelved {
    GameFile::new(play, 0).shelved(play.id, age.as_secs()).unwrap().unwrap()
}
