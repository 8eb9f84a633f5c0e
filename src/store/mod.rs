//! Saved games and statistics on disk.
//!
//! Each game is a file of its own, and so is each result, so two windows meet only when both have
//! the same game open. A window then replaces the file only if its moves are still those that the
//! window last saw there. Otherwise it goes on under a new name, and both lines of play survive.
//! They are still one game to the statistics, and share one result. A daily or a duel must not have
//! a second line, which would lack the first one's guesses and hints: there the window that is
//! behind gets the newer game instead.
//!
//! Changes are first noted in memory and then written together, so a burst of moves is one write,
//! and what cannot be written is still there to be tried again.

mod collection;
mod course;
mod daily;
mod document;
mod editor;
mod error;
mod finished;
mod folders;
mod format;
#[cfg(any(test, fuzzing))]
pub(crate) mod fuzzing;
mod open_lock;
mod origin;
mod preview;
mod reading;
mod settings;
mod shelf;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::fs;
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

pub(crate) use folders::Folders;
#[cfg(test)]
pub(crate) use preview::shelved;

use self::daily::name_of_daily;
use self::document::WriteLock;
use self::error::FileError;
use self::format::{GameFile, GameRecord, NamedSession, ResultFile, SessionFile};
use self::open_lock::OpenLock;
use self::shelf::Listed;
use crate::session::{
    AnyGame, CourseEntry, Fingerprint, GameId, KeptCollection, Play, ResumePoint, Tab, Tally,
};

/// The files of one window.
#[derive(Debug)]
pub(crate) struct Store {
    folders: Folders,
    on_disk: BTreeMap<GameId, DiskCopy>,
    unsaved: BTreeMap<GameId, Play<AnyGame>>,
    unsaved_session: Option<ResumePoint>,
    unsaved_practice: Vec<CourseEntry>,
    /// `None` for a collection that is still to be deleted.
    unsaved_collections: BTreeMap<Fingerprint, Option<Arc<KeptCollection>>>,
    /// The games whose files are still to be deleted.
    forgotten: Vec<GameId>,
    /// The games that the shelf has shown.
    listed: BTreeMap<GameId, Listed>,
    /// The games on the two screens.
    open: Vec<GameId>,
}

impl Store {
    fn new(folders: Folders) -> Self {
        Self {
            folders,
            on_disk: BTreeMap::new(),
            unsaved: BTreeMap::new(),
            unsaved_session: None,
            unsaved_practice: Vec::new(),
            unsaved_collections: BTreeMap::new(),
            forgotten: Vec::new(),
            listed: BTreeMap::new(),
            open: Vec::new(),
        }
    }

    /// Notes a game for the next [`Store::write`]. If another window has overtaken it, it is not
    /// saved, and that window's game is given back.
    pub(crate) fn save(&mut self, play: Play<AnyGame>) -> Option<Play<AnyGame>> {
        let newer = self.newer_copy(&play);
        if newer.is_none() {
            self.unsaved.insert(play.id, play);
        }
        newer
    }

    /// Deletes a game at the next write, and keeps its result.
    pub(crate) fn forget(&mut self, id: GameId) {
        self.forgotten.push(id);
    }

    /// Notes where the player is, for the next start.
    pub(crate) fn remember(&mut self, point: ResumePoint) {
        self.open.clone_from(&point.open);
        self.unsaved_session = Some(point);
    }

    /// The game as it is on disk, if `play` has stakes and another window has played on in it.
    pub(crate) fn newer_copy(&mut self, play: &Play<AnyGame>) -> Option<Play<AnyGame>> {
        // Moves that still wait for the disk are not given up.
        if !play.has_stakes() || self.unsaved.contains_key(&play.id) {
            return None;
        }
        let copy = self.on_disk.entry(play.id).or_insert_with(|| DiskCopy::unwritten(play));
        if copy.is_unchanged(&self.folders) {
            return None;
        }
        let (path, last_seen) = (self.folders.game_file(&copy.name), copy.game.clone());
        let saved = self.load(&path).ok()??;
        // A file may spell the same game in another way, as when it was edited.
        (Some(GameRecord::new(&saved.game)) != last_seen).then_some(saved)
    }

    /// Writes the changes in an order that leaves the files consistent if it is cut short: the
    /// games, then the session that names them, then the deletions.
    pub(crate) fn write(&mut self) -> Result<(), FileError> {
        let is_all_saved = self.unsaved.is_empty()
            && self.unsaved_session.is_none()
            && self.unsaved_practice.is_empty()
            && self.unsaved_collections.is_empty();
        if is_all_saved && self.forgotten.is_empty() {
            return Ok(());
        }
        let lock = WriteLock::take(&self.folders.lock_file())?;
        let saved = self.write_games_and_session(&lock);
        self.renew_open_locks();
        // Deleting goes ahead even if saving failed: it is how a player makes room on a full disk.
        let deleted = self.delete_forgotten(&lock);
        saved.and(deleted).and(self.write_practice(&lock)).and(self.write_collections(&lock))
    }

    fn write_games_and_session(&mut self, lock: &WriteLock) -> Result<(), FileError> {
        while let Some(entry) = self.unsaved.first_entry() {
            let play = entry.get();
            let copy = self.on_disk.entry(play.id).or_insert_with(|| DiskCopy::unwritten(play));
            copy.write(play, &self.folders, lock)?;
            entry.remove();
        }
        if let Some(session) = &self.unsaved_session {
            self.write_session(session, lock)?;
            self.unsaved_session = None;
        }
        Ok(())
    }

    fn write_session(&self, session: &ResumePoint, lock: &WriteLock) -> Result<(), FileError> {
        let copies = session.open.iter().filter_map(|id| self.on_disk.get(id));
        let file = SessionFile::new(NamedSession {
            tab: session.tab,
            choices: session.choices,
            game_names: copies.map(|copy| copy.name.clone()).collect(),
        });
        let path = self.folders.session_file();
        if reading::read_session(&path).is_err() {
            lock.set_aside(&path)?;
        }
        lock.write(&path, &file)
    }

    fn delete_forgotten(&mut self, lock: &WriteLock) -> Result<(), FileError> {
        // A game that is still unsaved has to wait, because its result must be written first.
        for id in self.forgotten.extract_if(.., |id| !self.unsaved.contains_key(id)) {
            let name = if let Some(copy) = self.on_disk.remove(&id) {
                (copy.game.is_some() && copy.is_unchanged(&self.folders)).then_some(copy.name)
            } else if let Some(listed) = self.listed.remove(&id) {
                listed.is_unchanged(&self.folders.game_file(&listed.name)).then_some(listed.name)
            } else {
                None
            };
            if let Some(name) = name
                && !OpenLock::is_taken(&self.folders.open_lock_file(&name))
            {
                lock.delete(&self.folders.game_file(&name))?;
                // There is no lock file if the game has not been open since it was saved by an older release.
                let _ = fs::remove_file(self.folders.open_lock_file(&name));
            }
        }
        Ok(())
    }

    /// Locks the games on the screens as open, and lets the others go.
    fn renew_open_locks(&mut self) {
        for (id, copy) in &mut self.on_disk {
            if !self.open.contains(id) {
                copy.open_lock = None;
            } else if copy.open_lock.is_none() && copy.game.is_some() {
                copy.open_lock = OpenLock::take(&self.folders.open_lock_file(&copy.name));
            }
        }
    }
}

/// A game's two files, as this window last read or wrote them.
#[derive(Debug)]
struct DiskCopy {
    /// The name of the game's file, without folder or extension.
    name: String,
    /// The name of the result's file. It differs from `name` once the game has branched off from another.
    result_name: String,
    game: Option<GameRecord>,
    result: Option<Tally>,
    open_lock: Option<OpenLock>,
}

impl DiskCopy {
    /// The files-to-be of a game that this window has neither read nor written.
    fn unwritten(play: &Play<AnyGame>) -> Self {
        let name = play.daily().map_or_else(new_name, name_of_daily);
        Self { result_name: name.clone(), name, game: None, result: None, open_lock: None }
    }

    /// Whether nobody else has played on in the game, deleted it or damaged it.
    fn is_unchanged(&self, folders: &Folders) -> bool {
        self.clock_if_unchanged(folders).is_some()
    }

    /// The clock on disk in milliseconds, if the game [is unchanged](Self::is_unchanged).
    fn clock_if_unchanged(&self, folders: &Folders) -> Option<u64> {
        let file = document::read::<GameFile>(&folders.game_file(&self.name)).ok()?;
        let clock_ms = file.as_ref().map_or(0, |file| file.clock_ms);
        (file.map(|file| file.game.upgraded()) == self.game).then_some(clock_ms)
    }

    fn write(
        &mut self,
        play: &Play<AnyGame>,
        folders: &Folders,
        lock: &WriteLock,
    ) -> Result<(), FileError> {
        let mut file = GameFile::new(play, seconds_since_1970());
        if let Some(clock_ms) = self.clock_if_unchanged(folders) {
            // Another window may have had the same game open for longer.
            file.clock_ms = file.clock_ms.max(clock_ms);
        } else {
            // If no move was made here, only the clock has run, which is not worth a second copy.
            if self.game.as_ref() == Some(&file.game) {
                return Ok(());
            }
            self.name = new_name();
            self.game = None;
            self.open_lock = None;
        }
        let had_ended = self.result.is_some_and(|result| result.outcome.is_some());
        if play.game.tab() == Tab::Sudoku && play.has_ended_before() && !had_ended {
            lock.write(&folders.finished_file(&self.name), &file)?;
        }
        if let Some(tally) = play.tally()
            && self.result != Some(tally)
        {
            self.write_result(tally, folders, lock)?;
        }
        file.branch_of = (self.result_name != self.name).then(|| self.result_name.clone());
        lock.write(&folders.game_file(&self.name), &file)?;
        self.game = Some(file.game);
        Ok(())
    }

    /// Of two lines of play, the first to end is the one that counts.
    fn write_result(
        &mut self,
        tally: Tally,
        folders: &Folders,
        lock: &WriteLock,
    ) -> Result<(), FileError> {
        let path = folders.result_file(&self.result_name);
        let read = reading::read_result(&path);
        if read.is_err() {
            lock.set_aside(&path)?;
        }
        let written = read.ok().flatten().filter(|written| written.tally.outcome.is_some());
        let own_outcome = self.result.and_then(|result| result.outcome);
        if written.is_none_or(|written| written.tally.outcome == own_outcome) {
            let same_ending = written.filter(|written| written.tally.outcome == tally.outcome);
            let ended_at = same_ending.map_or_else(seconds_since_1970, |written| written.ended_at);
            lock.write(&path, &ResultFile::new(tally, tally.outcome.and(Some(ended_at))))?;
        }
        self.result = Some(tally);
        Ok(())
    }
}

fn new_name() -> String {
    format!("{:016x}", rand::random::<u64>())
}

fn seconds_since_1970() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs())
}
