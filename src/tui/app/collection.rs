//! Working through a collection: opening it, playing one of its puzzles, and going on to the next.
//!
//! A game knows only its place in its collection. The puzzles themselves are read from the store
//! after the game is on screen, so however many they are, nothing waits for them.

use std::sync::Arc;

use super::{App, Job, Lane, Note, Tone};
use crate::session::{CollectionPlace, Fingerprint, KeptCollection, PuzzleResults, Tab};
use crate::sudoku::{Level, Shape};
use crate::tui::dialogs::choose::Chooser;
use crate::tui::dialogs::shelf::Shelf;
use crate::tui::request::Request;

impl App {
    /// The collection of the sudoku on screen and the puzzle's place in it, once that is read.
    pub(crate) fn collection_on_screen(&self) -> Option<(&Arc<KeptCollection>, CollectionPlace)> {
        let place = self.sudoku.as_ref()?.play.place()?;
        let collection = self.collection.as_ref().filter(|held| held.id == place.collection)?;
        Some((collection, place))
    }

    pub(crate) fn puzzle_results(&self) -> Option<&PuzzleResults> {
        Some(&self.statistics.as_ref()?.puzzles)
    }

    /// The puzzle to offer, once the one on screen is over.
    pub(crate) fn next_in_collection(&self) -> Option<usize> {
        let (collection, place) = self.collection_on_screen()?;
        collection.unsolved_after(place.index, self.puzzle_results()?)
    }

    /// Opens the only puzzle, or lets the player choose among several.
    pub(super) fn open_collection(&mut self, collection: Arc<KeptCollection>) {
        self.tab = Tab::Sudoku;
        if collection.has_several() {
            self.choose_from(Arc::clone(&collection), None);
            self.outbox.store(Request::KeepCollection(collection));
        } else {
            self.notices.extend(collection.remark.clone());
            self.start_from(collection, 0);
        }
    }

    /// Lists the puzzles. Unless `selected` is given, the first unsolved one is.
    pub(super) fn choose_from(&mut self, collection: Arc<KeptCollection>, selected: Option<usize>) {
        if collection.has_several() {
            self.outbox.store(Request::Statistics);
        }
        let mut chooser = Chooser::new(collection, selected);
        if let Some(results) = self.puzzle_results() {
            chooser.take_results(results);
        }
        self.outbox.cancel(Lane::Levelling);
        self.open(chooser);
    }

    /// Keeps a job finding levels for as long as a list that lacks some is open.
    pub(super) fn find_more_levels(&mut self) {
        let chooser = self.dialog_ref::<Chooser>();
        match chooser.and_then(|open| Some((Arc::clone(&open.collection), open.next_to_level()?))) {
            Some(_) if self.outbox.is_awaiting(Lane::Levelling) => {}
            Some((collection, range)) => self.outbox.run(Job::Levels(collection, range)),
            None => self.outbox.cancel(Lane::Levelling),
        }
    }

    pub(super) fn take_levels(&mut self, first: usize, levels: &[Option<Level>]) {
        if let Some(chooser) = self.dialog_mut::<Chooser>() {
            chooser.take_levels(first, levels);
        }
    }

    pub(super) fn list_collection_on_screen(&mut self) {
        if let Some((collection, place)) = self.collection_on_screen() {
            self.choose_from(Arc::clone(collection), Some(place.index));
        } else if let Some(screen) = &mut self.sudoku {
            screen.controls.note =
                Note::some(Tone::Plain, "This puzzle is in no collection on the shelf.");
        }
    }

    /// Opens the next unsolved puzzle, or the list if there is none.
    pub(super) fn go_on_in_collection(&mut self) {
        match (self.collection_on_screen(), self.next_in_collection()) {
            (Some((collection, _)), Some(next)) => self.start_from(Arc::clone(collection), next),
            _ => self.list_collection_on_screen(),
        }
    }

    /// Plays the puzzle at `index`. A collection that was pasted is remembered from then on.
    pub(super) fn start_from(&mut self, collection: Arc<KeptCollection>, index: usize) {
        let fresh = match self.dealer.puzzle_of(&collection, index) {
            Ok(fresh) => fresh,
            Err(cause) => return self.notices.push(cause),
        };
        if !Shape::PLAYABLE.contains(&fresh.game.shape()) {
            return self.notices.push(format!("A {} board needs --plain.", fresh.game.shape()));
        }
        let is_held = self.collection.as_ref().is_some_and(|held| held.id == collection.id);
        if collection.has_several() && !is_held {
            self.outbox.store(Request::KeepCollection(Arc::clone(&collection)));
            self.collection = Some(collection);
        }
        self.close_lesson();
        self.begin_or_continue(fresh);
    }

    /// Asks for the collection of the sudoku on screen, unless that is in hand.
    pub(super) fn fetch_collection(&mut self) {
        if let Some(place) = self.sudoku.as_ref().and_then(|screen| screen.play.place())
            && self.collection_on_screen().is_none()
        {
            self.outbox.store(Request::FindCollection(place.collection));
        }
    }

    /// Takes the store's answer, unless the screen has a game from elsewhere by now.
    pub(super) fn take_collection(&mut self, found: Result<Arc<KeptCollection>, String>) {
        let place = self.sudoku.as_ref().and_then(|screen| screen.play.place());
        match found {
            Ok(collection) if place.is_some_and(|place| place.collection == collection.id) => {
                self.collection = Some(collection);
            }
            Ok(_) => {}
            Err(cause) => self.notices.push(cause),
        }
    }

    /// Lists the collection that was picked on the shelf, unless the player has left that since.
    pub(super) fn list_unshelved(&mut self, found: Result<Arc<KeptCollection>, String>) {
        match (self.is_open::<Shelf>(), found) {
            (true, Ok(collection)) => self.choose_from(collection, None),
            (true, Err(cause)) => self.notices.push(cause),
            _ => {}
        }
    }

    pub(super) fn forget_collection(&mut self, id: Fingerprint) {
        self.collection.take_if(|held| held.id == id);
        self.outbox.store(Request::ForgetCollection(id));
    }
}
