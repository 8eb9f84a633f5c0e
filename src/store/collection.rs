//! `collections/NAME.json`: a copy of the puzzles of a file or a paste.
//!
//! Its name is the fingerprint of its puzzles, so the same ones are kept once, wherever they come
//! from. Which of them are solved is not in it: that is in the results. So however large it is, it is
//! written once, and no two windows have to agree on it.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::document::{self, WriteLock};
use super::error::FileError;
use super::origin::in_hex;
use super::reading::name_of;
use super::{Store, seconds_since_1970};
use crate::formats::printable;
use crate::session::{
    Fingerprint, KeptCollection, KeptPuzzle, PuzzleResults, ShelvedCollection, Thumbnail,
};
use crate::sudoku::SudokuRecord;
use crate::timeline::DamagedRecord;

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct CollectionFile {
    /// In seconds since 1970.
    pub(super) saved_at: u64,
    title: String,
    puzzles: Vec<EntryRecord>,
}

#[derive(Debug, Serialize, Deserialize)]
struct EntryRecord {
    clues: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    author: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    begun: Option<Box<SudokuRecord>>,
}

impl CollectionFile {
    pub(super) fn new(collection: &KeptCollection, saved_at: u64) -> Self {
        let record = |KeptPuzzle { clues, title, author, begun }| EntryRecord {
            clues,
            title,
            author,
            begun,
        };
        let puzzles = collection.entries.iter().cloned().map(record).collect();
        Self { saved_at, title: collection.name.clone(), puzzles }
    }

    /// `name` is that of the file. It vouches for the clues, so that they need not all be parsed.
    pub(super) fn restore(self, name: &str) -> Result<KeptCollection, DamagedRecord> {
        let entry = |EntryRecord { clues, title, author, begun }| KeptPuzzle {
            clues,
            title: title.as_deref().map(printable),
            author: author.as_deref().map(printable),
            begun,
        };
        let entries = self.puzzles.into_iter().map(entry).collect();
        let collection = KeptCollection::new(printable(&self.title), entries);
        if in_hex(collection.id) != name || !collection.has_several() {
            return Err(DamagedRecord::value("its puzzles are not those that it was saved with"));
        }
        Ok(collection)
    }
}

/// The collection in `path` and when it was saved, or nothing if there is no such file.
fn read(path: &Path) -> Result<Option<(KeptCollection, u64)>, FileError> {
    let Some(file) = document::read::<CollectionFile>(path)? else { return Ok(None) };
    let saved_at = file.saved_at;
    let collection = file.restore(&name_of(path)).map_err(|damage| FileError::new(path, damage))?;
    Ok(Some((collection, saved_at)))
}

fn unopenable(error: &FileError) -> String {
    format!("A collection cannot be opened, and is left as it is: {error}")
}

impl Store {
    pub(crate) fn keep_collection(&mut self, collection: Arc<KeptCollection>) {
        self.unsaved_collections.insert(collection.id, Some(collection));
    }

    /// Deletes a collection at the next write, and keeps its games and results.
    pub(crate) fn forget_collection(&mut self, id: Fingerprint) {
        self.unsaved_collections.insert(id, None);
    }

    /// A collection that the shelf has listed. An error is a message for the player.
    pub(crate) fn unshelve_collection(
        &self,
        id: Fingerprint,
    ) -> Result<Arc<KeptCollection>, String> {
        let gone = || Err("That collection has been deleted in another window.".to_owned());
        self.find_collection(id).unwrap_or_else(gone)
    }

    /// The collection `id`, or `None` if it has been deleted. An error is a message for the player.
    pub(crate) fn find_collection(
        &self,
        id: Fingerprint,
    ) -> Option<Result<Arc<KeptCollection>, String>> {
        if let Some(unsaved) = self.unsaved_collections.get(&id) {
            return unsaved.clone().map(Ok);
        }
        match read(&self.folders.collection_file(&in_hex(id))) {
            Ok(found) => found.map(|(collection, _)| Ok(Arc::new(collection))),
            Err(error) => Some(Err(unopenable(&error))),
        }
    }

    /// All the collections, the newest first.
    pub(crate) fn collections(&self, notices: &mut Vec<String>) -> Vec<ShelvedCollection> {
        let paths = document::list(&self.folders.collections());
        if paths.is_empty() && self.unsaved_collections.is_empty() {
            return Vec::new();
        }
        let results = self.statistics().puzzles;
        let mut shelf = Vec::new();
        for collection in self.unsaved_collections.values().flatten() {
            shelf.push(shelved(collection, &results, 0));
        }
        for path in paths {
            match read(&path) {
                Ok(Some((found, saved_at)))
                    if !self.unsaved_collections.contains_key(&found.id) =>
                {
                    let age = seconds_since_1970().saturating_sub(saved_at);
                    shelf.push(shelved(&found, &results, age));
                }
                Ok(_) => {}
                Err(error) => notices.push(unopenable(&error)),
            }
        }
        shelf.sort_by_key(|shelved| (shelved.age, shelved.id));
        shelf
    }

    pub(super) fn write_collections(&mut self, lock: &WriteLock) -> Result<(), FileError> {
        let mut written = Ok(());
        // A collection that fails stays for the next try, and does not hold up the others.
        for (id, change) in std::mem::take(&mut self.unsaved_collections) {
            let path = self.folders.collection_file(&in_hex(id));
            let result = match &change {
                Some(collection) => write_unless_kept(collection, &path, lock),
                None if path.exists() => lock.delete(&path),
                None => Ok(()),
            };
            if result.is_err() {
                self.unsaved_collections.insert(id, change);
            }
            written = written.and(result);
        }
        written
    }
}

fn write_unless_kept(
    collection: &KeptCollection,
    path: &Path,
    lock: &WriteLock,
) -> Result<(), FileError> {
    match read(path) {
        Ok(Some((kept, _))) if kept.entries == collection.entries => return Ok(()),
        // The same clues may come with other titles, entries or marks.
        Ok(_) => {}
        Err(_) => lock.set_aside(path)?,
    }
    lock.write(path, &CollectionFile::new(collection, seconds_since_1970()))
}

fn shelved(
    collection: &KeptCollection,
    results: &PuzzleResults,
    seconds: u64,
) -> ShelvedCollection {
    let next = collection.first_unsolved(results).map(|index| &collection.entries[index]);
    ShelvedCollection {
        id: collection.id,
        name: collection.name.clone(),
        count: collection.count(),
        solved_count: collection.solved_count(results),
        next: next.and_then(|entry| entry.game().ok()).map(|game| Thumbnail::new(&game)),
        age: Duration::from_secs(seconds),
    }
}
