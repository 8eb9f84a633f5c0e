//! Reading back the last session, a game and the statistics.
//!
//! None of this changes a saved file, and a file that cannot be read stops nothing: it becomes a notice
//! for the player, and the rest is read. Games that could not be written yet are taken from memory.

use std::collections::BTreeMap;
use std::path::{self, Path};
use std::time::UNIX_EPOCH;

use super::document;
use super::error::FileError;
use super::format::{GameFile, GameRecord, NamedSession, ResultFile, SessionFile};
use super::{DiskCopy, Folders, Store, seconds_since_1970};
use crate::session::{AnyGame, Choices, GameId, Play, Resumed, Statistics, Tally};

impl Store {
    /// Finds where the player left off, and adds a notice for each file that cannot be read.
    pub(crate) fn open(folders: Folders, notices: &mut Vec<String>) -> (Self, Resumed) {
        let mut store = Self::new(folders);
        let mut resumed = match read_session(&store.folders.session_file()) {
            Ok(Some(session)) => store.resume(&session, notices),
            Ok(None) => store.resume_newest(Choices::default(), notices),
            Err(error) => {
                notices.push(format!(
                    "Cannot tell where you left off: {error}. It will be set aside."
                ));
                store.resume_newest(Choices::default(), notices)
            }
        };
        match store.progress() {
            Ok(progress) => resumed.progress = progress,
            Err(error) => notices.push(format!(
                "Cannot read your progress in the course: {error}. It will be set aside."
            )),
        }
        store.open = resumed.plays.iter().map(|play| play.id).collect();
        store.renew_open_locks();
        (store, resumed)
    }

    fn resume(&mut self, session: &NamedSession, notices: &mut Vec<String>) -> Resumed {
        let mut plays = Vec::new();
        for name in &session.game_names {
            if is_in_folder(name) {
                plays.extend(self.load_or_tell(&self.folders.game_file(name), notices));
            }
        }
        if plays.is_empty() {
            return self.resume_newest(session.choices, notices);
        }
        Resumed { tab: session.tab, choices: session.choices, plays, ..Resumed::default() }
    }

    /// Stands in for a session whose file or games are gone: the newest game of each screen.
    fn resume_newest(&mut self, choices: Choices, notices: &mut Vec<String>) -> Resumed {
        let shelf = self.shelf(&[], notices);
        let mut plays: Vec<Play<AnyGame>> = Vec::new();
        for shelved in shelf {
            if plays.iter().all(|play| play.game.tab() != shelved.preview.tab()) {
                match self.unshelve(shelved.id) {
                    Ok(play) => plays.push(play),
                    Err(notice) if !notices.contains(&notice) => notices.push(notice),
                    Err(_) => {}
                }
            }
        }
        let tab = plays.first().map(|newest| newest.game.tab()).unwrap_or_default();
        Resumed { tab, choices, plays, ..Resumed::default() }
    }

    pub(super) fn load_or_tell(
        &mut self,
        path: &Path,
        notices: &mut Vec<String>,
    ) -> Option<Play<AnyGame>> {
        self.load(path).unwrap_or_else(|error| {
            tell_unopenable(&error, notices);
            None
        })
    }

    /// Reads a game under a new identity, and remembers what its file held.
    pub(super) fn load(&mut self, path: &Path) -> Result<Option<Play<AnyGame>>, FileError> {
        let Some(file) = document::read::<GameFile>(path)? else { return Ok(None) };
        let id = GameId(rand::random());
        let play = file.restore(id).map_err(|damage| FileError::new(path, damage))?;
        let branch_of = file.branch_of.filter(|name| is_in_folder(name));
        let copy = DiskCopy {
            name: name_of(path),
            result_name: branch_of.unwrap_or_else(|| name_of(path)),
            game: Some(GameRecord::new(&play.game)),
            result: play.tally(),
            open_lock: None,
        };
        self.on_disk.insert(id, copy);
        Ok(Some(play))
    }

    pub(crate) fn statistics(&self) -> Statistics {
        let mut statistics = Statistics::default();
        let mut written: BTreeMap<String, DatedResult> = BTreeMap::new();
        for path in document::list(&self.folders.results()) {
            match read_result(&path) {
                Ok(Some(result)) => {
                    written.insert(name_of(&path), result);
                }
                Ok(None) => {}
                Err(error) => {
                    statistics.unreadable.push(format!("A result is not counted: {error}"));
                }
            }
        }
        let mut results = Vec::new();
        for play in self.unsaved.values() {
            let Some(tally) = play.tally() else { continue };
            // It takes the place of any older result of the same game, unless that one has ended.
            let older =
                self.on_disk.get(&play.id).and_then(|copy| written.remove(&copy.result_name));
            let ended = older.filter(|older| older.tally.outcome.is_some());
            results.push(ended.unwrap_or(DatedResult { tally, ended_at: seconds_since_1970() }));
        }
        results.extend(written.into_values());
        results.sort_by_key(|result| result.ended_at);
        for result in results {
            statistics.add(result.tally);
        }
        statistics
    }
}

#[derive(Clone, Copy)]
pub(super) struct DatedResult {
    pub(super) tally: Tally,
    /// In seconds since 1970. It means nothing for a game that has not ended.
    pub(super) ended_at: u64,
}

pub(super) fn read_session(path: &Path) -> Result<Option<NamedSession>, FileError> {
    let Some(file) = document::read::<SessionFile>(path)? else { return Ok(None) };
    file.restore().map(Some).map_err(|damage| FileError::new(path, damage))
}

pub(super) fn read_result(path: &Path) -> Result<Option<DatedResult>, FileError> {
    let Some(file) = document::read::<ResultFile>(path)? else { return Ok(None) };
    let tally = file.restore().map_err(|damage| FileError::new(path, damage))?;
    let ended_at = file.ended_at.or_else(|| written_at(path)).unwrap_or_default();
    Ok(Some(DatedResult { tally, ended_at }))
}

fn written_at(path: &Path) -> Option<u64> {
    let time = path.metadata().ok()?.modified().ok()?;
    Some(time.duration_since(UNIX_EPOCH).ok()?.as_secs())
}

/// A name with a separator in it would lead out of the folder.
fn is_in_folder(name: &str) -> bool {
    !name.contains(path::is_separator)
}

pub(super) fn tell_unopenable(error: &FileError, notices: &mut Vec<String>) {
    let notice = format!("A saved game cannot be opened, and is left as it is: {error}");
    // A game that the session names is tried again in the search for the newest.
    if !notices.contains(&notice) {
        notices.push(notice);
    }
}

pub(super) fn name_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
