//! A collection by ear: going from puzzle to puzzle, and hearing which are solved.

use std::sync::Arc;
use std::time::Duration;

use super::saves::{Saves, new_play};
use super::speech::duration;
use crate::session::{Category, KeptCollection, Outcome, Place, Play, Report, Request, Tally};
use crate::sudoku::Game;

pub(super) const NO_COLLECTION: &str = "There is no collection of puzzles to choose from.";

impl Saves {
    /// Remembers the collection, and gives its first unsolved puzzle.
    pub(crate) fn open_collection(
        &mut self,
        collection: Arc<KeptCollection>,
    ) -> Result<Play<Game>, String> {
        let mut index = 0;
        if collection.has_several() {
            index = collection.first_unsolved(&self.statistics().puzzles).unwrap_or_default();
            self.store.accept(Request::KeepCollection(Arc::clone(&collection)));
            self.collection = Some(Arc::clone(&collection));
        }
        self.puzzle_of(&collection, index)
    }

    /// The game of the puzzle at `index`, as far as it has been played.
    pub(super) fn puzzle_of(
        &mut self,
        collection: &KeptCollection,
        index: usize,
    ) -> Result<Play<Game>, String> {
        let game = collection.entries[index].game();
        let game = game.map_err(|damage| format!("Puzzle {} is damaged: {damage}", index + 1))?;
        let (title, origin) = (collection.title(index), collection.origin(index));
        Ok(self.begin_or_continue(Play { title, origin, ..new_play(game) }))
    }

    /// Takes up the collection that a game is from, if it is from one that is still kept.
    pub(super) fn follow(&mut self, place: Option<Place>) {
        let Some(Place { collection: id, .. }) = place else { return };
        if self.collection.as_ref().is_some_and(|held| held.id == id) {
            return;
        }
        self.collection = None;
        match self.store.accept(Request::FindCollection(id)) {
            Some(Report::Collection(Ok(collection))) => self.collection = Some(collection),
            Some(Report::Collection(Err(cause))) => self.notices.push(cause),
            _ => {}
        }
    }

    /// The first unsolved puzzle after `place`, or of all if the game in hand has none.
    pub(super) fn next_puzzle(&mut self, place: Option<Place>) -> Result<Play<Game>, String> {
        let collection = self.collection.clone().ok_or(NO_COLLECTION)?;
        let results = self.statistics().puzzles;
        let next = match place {
            Some(place) => collection.unsolved_after(place.index, &results),
            None => collection.first_unsolved(&results),
        };
        self.puzzle_of(&collection, next.ok_or("No other puzzle of this collection is unsolved.")?)
    }

    /// `book.txt has 3 of 50 solved.`
    pub(super) fn solved_share(&mut self) -> Option<String> {
        let collection = self.collection.clone()?;
        let solved = collection.solved_count(&self.statistics().puzzles);
        Some(format!("{} has {solved} of {} solved.", collection.name, collection.count()))
    }

    /// A line for each puzzle that has been played.
    pub(super) fn read_collection(&mut self) -> Result<String, String> {
        let collection = self.collection.clone().ok_or(NO_COLLECTION)?;
        let results = self.statistics().puzzles;
        let mut lines = Vec::from_iter(self.solved_share());
        for index in 0..collection.count() {
            if let Some(tally) = collection.result(index, &results) {
                lines.push(format!("Puzzle {}: {}.", index + 1, describe(tally)));
            }
        }
        Ok(lines.join("\n"))
    }
}

fn describe(tally: Tally) -> String {
    let mut parts = Vec::new();
    if let Category::Sudoku(_, _, Some(level)) = tally.category {
        parts.push(level.to_string());
    }
    parts.push(match tally.outcome {
        Some(Outcome::Solved { seconds, assisted }) => {
            let help = if assisted { " with help" } else { "" };
            format!("solved in {}{help}", duration(Duration::from_secs(seconds)))
        }
        Some(_) => "given up".to_owned(),
        None => "begun".to_owned(),
    });
    parts.join(", ")
}
