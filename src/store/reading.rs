//! Reading back the last session, the shelf and the statistics. None of this changes a file.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::time::Duration;

use super::document::{self, FileError};
use super::format::{GameFile, ResultFile, SessionFile};
use super::{Folders, Slot, Store, now};
use crate::records::{GameId, Resumed, Shelved, Statistics, Tab, Tally};

impl Store {
    /// Finds where the player left off, and adds a notice for each file that cannot be read.
    pub(crate) fn open(folders: Folders, notices: &mut Vec<String>) -> (Self, Resumed) {
        let mut store = Self::new(folders);
        let session = store.last_session(notices).unwrap_or_else(|error| {
            notices.push(format!("Cannot tell where you left off: {error}. It will be set aside."));
            None
        });
        let resumed = match session {
            Some(session) if !session.plays.is_empty() => session,
            Some(session) => Resumed { choices: session.choices, ..store.newest_games(notices) },
            None => store.newest_games(notices),
        };
        let mut told = BTreeSet::new();
        notices.retain(|notice| told.insert(notice.clone()));
        (store, resumed)
    }

    fn last_session(&mut self, notices: &mut Vec<String>) -> Result<Option<Resumed>, FileError> {
        let path = self.folders.session_file();
        let Some(file) = document::read::<SessionFile>(&path)? else { return Ok(None) };
        let choices = document::at(&path, || file.choices())?;
        let is_plain = |name: &&String| !name.contains(std::path::is_separator);
        let games = self.folders.games();
        let paths =
            file.games.iter().filter(is_plain).map(|name| games.join(format!("{name}.json")));
        let plays = paths.filter_map(|path| Some(self.load(&path, notices)?.play)).collect();
        Ok(Some(Resumed { tab: file.screen, choices, plays }))
    }

    /// The best guess at a session whose file or games are gone.
    fn newest_games(&mut self, notices: &mut Vec<String>) -> Resumed {
        let shelf = self.shelf(&[], notices);
        let newest =
            |tab: Tab| shelf.iter().map(|it| &it.play).find(|it| it.game.tab() == tab).cloned();
        Resumed {
            tab: shelf.first().map(|it| it.play.game.tab()).unwrap_or_default(),
            plays: [Tab::Guess, Tab::Sudoku].into_iter().filter_map(newest).collect(),
            ..Resumed::default()
        }
    }

    /// The unfinished games other than the open ones, the newest first.
    pub(super) fn shelf(&mut self, open: &[GameId], unreadable: &mut Vec<String>) -> Vec<Shelved> {
        self.slots.retain(|id, _| {
            open.contains(id) || self.unsaved.contains_key(id) || self.forgotten.contains(id)
        });
        let only_in_memory = (self.unsaved.values())
            .filter(|play| !open.contains(&play.id) && !self.forgotten.contains(&play.id));
        let mut shelf: Vec<Shelved> = only_in_memory
            .map(|play| Shelved { play: play.clone(), age: Duration::ZERO })
            .collect();

        let mut paths = document::list(&self.folders.games());
        paths.retain(|path| self.slots.values().all(|slot| slot.name != name_of(path)));
        shelf.extend(paths.iter().filter_map(|path| self.load(path, unreadable)));
        shelf.retain(|shelved| shelved.play.game.is_worth_shelving());
        shelf.sort_by_key(|shelved| shelved.age);
        shelf
    }

    fn load(&mut self, path: &Path, unreadable: &mut Vec<String>) -> Option<Shelved> {
        let mut attempt = || -> Result<Option<Shelved>, FileError> {
            let Some(file) = document::read::<GameFile>(path)? else { return Ok(None) };
            let play = document::at(path, || file.play(GameId(rand::random())))?;
            let age = Duration::from_secs(now().saturating_sub(file.saved_at));
            let slot = Slot { name: name_of(path), seen: Some(file.game), tallied: play.tally() };
            self.slots.insert(play.id, slot);
            Ok(Some(Shelved { play, age }))
        };
        attempt().unwrap_or_else(|error| {
            unreadable
                .push(format!("A saved game cannot be opened, and is left as it is: {error}"));
            None
        })
    }

    pub(super) fn statistics(&self) -> Statistics {
        let mut statistics = Statistics::default();
        let mut tallies: BTreeMap<String, Tally> = BTreeMap::new();
        for path in document::list(&self.folders.results()) {
            let read = document::read::<ResultFile>(&path);
            match read
                .and_then(|file| document::at(&path, || file.map(|it| it.tally()).transpose()))
            {
                Ok(tally) => tallies.extend(tally.map(|tally| (name_of(&path), tally))),
                Err(error) => {
                    statistics.unreadable.push(format!("A result is not counted: {error}"))
                }
            }
        }
        for play in self.unsaved.values() {
            let name =
                self.slots.get(&play.id).map_or(Slot::unused().name, |slot| slot.name.clone());
            tallies.extend(play.tally().map(|tally| (name, tally)));
        }
        tallies.into_values().for_each(|tally| statistics.add(tally));
        statistics
    }
}

fn name_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
