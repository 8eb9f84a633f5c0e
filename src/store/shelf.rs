//! Listing the unfinished games, and taking one of them up.
//!
//! Of a listed game, the store keeps only what deleting it needs. Its identity follows from its
//! file's name, so a choice from an earlier listing still means the same game.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use super::error::FileError;
use super::format::{GameFile, GameRecord};
use super::open_lock::OpenLock;
use super::reading::{name_of, tell_unopenable};
use super::{Store, document, seconds_since_1970};
use crate::session::{AnyGame, GameId, Play, Preview, Shelved};
use crate::sudoku;

/// A game's file, as it was when it was last listed.
#[derive(Debug)]
pub(super) struct Listed {
    pub(super) name: String,
    fingerprint: u64,
}

impl Listed {
    /// Whether the file at `path` still has the moves that the player saw.
    pub(super) fn is_unchanged(&self, path: &Path) -> bool {
        let Ok(Some(file)) = document::read::<GameFile>(path) else { return false };
        fingerprint(&file.game) == self.fingerprint
    }
}

impl Store {
    /// The unfinished games other than the open ones, the newest first.
    pub(crate) fn shelf(&mut self, open: &[GameId], notices: &mut Vec<String>) -> Vec<Shelved> {
        let now = seconds_since_1970();
        let mut shelf = Vec::new();
        for play in self.unsaved.values() {
            if !open.contains(&play.id)
                && !self.forgotten.contains(&play.id)
                && let Ok(shelved) = GameFile::new(play, now).shelved(play.id, now)
            {
                shelf.extend(shelved);
            }
        }
        let held_names = self.held_names(open);
        for path in document::list(&self.folders.games()) {
            if !held_names.contains(&name_of(&path)) {
                match self.list(&path, now) {
                    Ok(shelved) => shelf.extend(shelved),
                    Err(error) => tell_unopenable(&error, notices),
                }
            }
        }
        shelf.sort_by_key(|shelved| (shelved.age, shelved.id));
        shelf
    }

    /// The files that say less than this window knows. Any other is read afresh, as another window
    /// may have played on.
    fn held_names(&self, open: &[GameId]) -> Vec<String> {
        let mut names = Vec::new();
        for id in open.iter().chain(self.unsaved.keys()).chain(&self.forgotten) {
            names.extend(self.on_disk.get(id).map(|copy| copy.name.clone()));
            names.extend(self.listed.get(id).map(|listed| listed.name.clone()));
        }
        names
    }

    fn list(&mut self, path: &Path, now: u64) -> Result<Option<Shelved>, FileError> {
        let Some(file) = document::read::<GameFile>(path)? else { return Ok(None) };
        let name = name_of(path);
        let id = GameId(hash(&name));
        let shelved = file.shelved(id, now).map_err(|damage| FileError::new(path, damage))?;
        let Some(shelved) = shelved else { return Ok(None) };
        // A game that this window has only just left may still have its lock.
        let is_ours =
            self.on_disk.values().any(|copy| copy.name == name && copy.open_lock.is_some());
        let is_open_elsewhere = !is_ours && OpenLock::is_taken(&self.folders.open_lock_file(&name));
        self.listed.insert(id, Listed { name, fingerprint: fingerprint(&file.game) });
        Ok(Some(Shelved { is_open_elsewhere, ..shelved }))
    }

    /// The whole of a listed game as it is now, or a message for the player.
    pub(crate) fn unshelve(&mut self, id: GameId) -> Result<Play<AnyGame>, String> {
        if let Some(play) = self.unsaved.get(&id) {
            return Ok(play.clone());
        }
        // A game that was listed while it could not be saved may have been written since.
        let written = self.on_disk.get(&id).map(|copy| &copy.name);
        let name = self.listed.get(&id).map(|listed| &listed.name).or(written);
        let mut notices = Vec::new();
        let path = name.map(|name| self.folders.game_file(name));
        let play = path.and_then(|path| self.load_or_tell(&path, &mut notices));
        let gone = || "That game has been finished or deleted in another window.".to_owned();
        play.ok_or_else(|| notices.pop().unwrap_or_else(gone))
    }

    /// The newest game on the shelf that is `wanted`. One with moves comes before one without.
    pub(crate) fn begun_copy(
        &mut self,
        wanted: &sudoku::Game,
        open: &[GameId],
    ) -> Option<Play<AnyGame>> {
        let clues = wanted.puzzle().values();
        let mut copies = Vec::new();
        // Files that cannot be read are named when the player opens the shelf.
        for shelved in self.shelf(open, &mut Vec::new()) {
            if matches!(&shelved.preview, Preview::Sudoku(thumbnail) if thumbnail.clues == clues)
                && let Ok(play) = self.unshelve(shelved.id)
                && matches!(&play.game, AnyGame::Sudoku(game) if game.is_unfinished_copy_of(wanted))
            {
                copies.push(play);
            }
        }
        copies.into_iter().min_by_key(|play| !play.begun)
    }
}

fn fingerprint(game: &GameRecord) -> u64 {
    hash(&serde_json::to_vec(game).ok())
}

fn hash(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
