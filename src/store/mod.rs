//! Saved games and statistics on disk.
//!
//! Each game is a file of its own, and so is each result, so two windows meet only when both have
//! the same game open. A window then replaces the file only if its moves are still those that the
//! window last saw there. Otherwise it goes on under a new name, and both lines of play survive.

mod document;
mod folders;
mod format;
mod reading;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

pub(crate) use folders::Folders;

use self::document::{FileError, Pen};
use self::format::{GameFile, GameRecord, ResultFile, SessionFile};
use crate::records::{Game, GameId, Play, Report, Request, Session, Tally};

/// A game's place on disk, as this window knows it.
#[derive(Debug)]
struct Slot {
    name: String,
    seen: Option<GameRecord>,
    tallied: Option<Tally>,
}

impl Slot {
    fn unused() -> Self {
        Self { name: format!("{:016x}", rand::random::<u64>()), seen: None, tallied: None }
    }

    fn file_in(&self, folder: PathBuf) -> PathBuf {
        folder.join(format!("{}.json", self.name))
    }

    /// Whether nobody else has played on in the game, deleted it or damaged it.
    fn is_ours(&self, folders: &Folders) -> bool {
        let on_disk = document::read::<GameFile>(&self.file_in(folders.games()));
        on_disk.is_ok_and(|file| file.map(|file| file.game) == self.seen)
    }
}

/// The files of one window. What cannot be written stays here, and is tried again each time.
#[derive(Debug)]
pub(crate) struct Store {
    folders: Folders,
    slots: BTreeMap<GameId, Slot>,
    unsaved: BTreeMap<GameId, Play<Game>>,
    unsaved_session: Option<Session>,
    forgotten: Vec<GameId>,
}

impl Store {
    fn new(folders: Folders) -> Self {
        let (slots, unsaved) = Default::default();
        Self { folders, slots, unsaved, unsaved_session: None, forgotten: Vec::new() }
    }

    /// Answers a question, or notes a change for the next [`Store::write`].
    pub(crate) fn accept(&mut self, request: Request) -> Option<Report> {
        match request {
            Request::Save(play) => drop(self.unsaved.insert(play.id, *play)),
            Request::Forget(id) => self.forgotten.push(id),
            Request::Remember(session) => self.unsaved_session = Some(session),
            Request::Shelf { except } => {
                let mut unreadable = Vec::new();
                return Some(Report::Shelf(self.shelf(&except, &mut unreadable), unreadable));
            }
            Request::Statistics => return Some(Report::Statistics(self.statistics())),
        }
        None
    }

    /// Writes the changes in an order that leaves the files consistent if it is cut short.
    pub(crate) fn write(&mut self) -> Result<(), FileError> {
        if self.unsaved.is_empty() && self.unsaved_session.is_none() && self.forgotten.is_empty() {
            return Ok(());
        }
        let pen = Pen::take(&self.folders.lock_file())?;
        let saved = self.write_games(&pen).and_then(|()| self.write_session(&pen));
        // Deleting goes ahead regardless: it is how a player makes room on a full disk.
        saved.and(self.delete_forgotten())
    }

    fn write_games(&mut self, pen: &Pen) -> Result<(), FileError> {
        while let Some(entry) = self.unsaved.first_entry() {
            let play = entry.get();
            let slot = self.slots.entry(play.id).or_insert_with(Slot::unused);
            write_game(pen, &self.folders, slot, play)?;
            entry.remove();
        }
        Ok(())
    }

    fn write_session(&mut self, pen: &Pen) -> Result<(), FileError> {
        if let Some(Session { tab, choices, open }) = &self.unsaved_session {
            let names = open.iter().filter_map(|id| Some(self.slots.get(id)?.name.clone()));
            let file = SessionFile::new(*tab, names.collect(), *choices);
            pen.write_over(&self.folders.session_file(), &file)?;
            self.unsaved_session = None;
        }
        Ok(())
    }

    fn delete_forgotten(&mut self) -> Result<(), FileError> {
        // One that is still unsaved has a result to write first.
        for id in self.forgotten.extract_if(.., |id| !self.unsaved.contains_key(id)) {
            let slot = self.slots.remove(&id).filter(|slot| slot.seen.is_some());
            if let Some(slot) = slot.filter(|slot| slot.is_ours(&self.folders)) {
                let path = slot.file_in(self.folders.games());
                document::at(&path, || Ok(fs::remove_file(&path)?))?;
            }
        }
        Ok(())
    }
}

fn write_game(
    pen: &Pen,
    folders: &Folders,
    slot: &mut Slot,
    play: &Play<Game>,
) -> Result<(), FileError> {
    let file = GameFile::new(play, now());
    if !slot.is_ours(folders) {
        // The ticking of a clock is not worth a second copy.
        if slot.seen.as_ref() == Some(&file.game) {
            return Ok(());
        }
        *slot = Slot::unused();
    }
    if let Some(tally) = play.tally().filter(|&tally| Some(tally) != slot.tallied) {
        pen.write_over(&slot.file_in(folders.results()), &ResultFile::new(tally))?;
        slot.tallied = Some(tally);
    }
    pen.write(&slot.file_in(folders.games()), &file)?;
    slot.seen = Some(file.game);
    Ok(())
}

/// In seconds since 1970.
fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs())
}
