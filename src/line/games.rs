//! Where the games of a line dialog come from, and where they are kept.
//!
//! `--speech` has the store of the full screen. A dialog has nothing to do while it waits, so there
//! is no thread between them: the game is on disk before the next prompt. `--plain` has no store,
//! so it finds no saved game and keeps none.

use std::io::{self, Write};
use std::mem;
use std::sync::Arc;

use crate::budget::CancelToken;
use crate::formats::printable;
use crate::guess::GuessGame;
use crate::session::{
    AnyGame, Choices, CollectionPlace, CourseProgress, Daily, Day, Dealer, GameId, KeptCollection,
    OVERTAKEN, Play, ResumePoint, Resumed, Statistics, Tab,
};
use crate::store::{Folders, Store};
use crate::sudoku::{Game, GenerateError, Recipe};

pub(super) const NO_COLLECTION: &str = "There is no collection of puzzles to choose from.";

/// The games of one run.
pub(crate) struct Games {
    pub(super) dealer: Dealer,
    pub(super) store: Option<Store>,
    /// What the next new game is like.
    pub(crate) choices: Choices,
    /// The game in hand and the one on the other screen, as last saved.
    open: Vec<Play<AnyGame>>,
    /// The collection that was last played from.
    pub(super) collection: Option<Arc<KeptCollection>>,
    /// What the player has yet to be told.
    pub(super) notices: Vec<String>,
    is_failing: bool,
}

impl Games {
    /// Without `folders`, nothing is read or written.
    pub(crate) fn new(seed: Option<u64>, folders: Option<Folders>) -> Self {
        let mut dealer = Dealer::new(rand::random());
        dealer.fix_seed(seed);
        let mut notices = Vec::new();
        let (store, resumed) = folders.map(|folders| Store::open(folders, &mut notices)).unzip();
        let Resumed { choices, plays, .. } = resumed.unwrap_or_default();
        Self { dealer, store, choices, open: plays, collection: None, notices, is_failing: false }
    }

    pub(super) fn are_saved(&self) -> bool {
        self.store.is_some()
    }

    pub(super) fn statistics(&self) -> Option<Statistics> {
        self.store.as_ref().map(Store::statistics)
    }

    pub(super) fn progress(&self) -> CourseProgress {
        self.store.as_ref().and_then(|store| store.progress().ok()).unwrap_or_default()
    }

    pub(super) fn open_ids(&self) -> Vec<GameId> {
        self.open.iter().map(|play| play.id).collect()
    }

    pub(super) fn new_guess(&mut self) -> Play<GuessGame> {
        let last = self.open.iter().find_map(Play::as_guess).map(|play| play.game);
        self.dealer.guess(self.choices.guess, last.as_ref())
    }

    /// The game of Guess that the player left off at, or a new one if that is over.
    pub(super) fn continue_guess(&mut self) -> Play<GuessGame> {
        match self.open.iter().find_map(Play::as_guess) {
            Some(last) if !last.game.is_over() => last,
            _ => self.new_guess(),
        }
    }

    pub(super) fn new_sudoku(&mut self, recipe: Recipe) -> Result<Play<Game>, GenerateError> {
        let clues = recipe.generate(self.dealer.next_seed(), &CancelToken::NEVER)?;
        self.choices.sudoku = recipe;
        let fresh = self.dealer.begin(Game::at_level(clues, recipe.level));
        Ok(self.begin_or_continue(fresh))
    }

    /// The sudoku that the player left off at, or a new one if that is over or only a draft.
    pub(super) fn continue_sudoku(&mut self) -> Result<Play<Game>, GenerateError> {
        match self.open.iter().find_map(Play::as_sudoku) {
            Some(last) if !last.game.is_over() && !last.game.is_draft() => Ok(last),
            _ => self.new_sudoku(self.choices.sudoku),
        }
    }

    /// The saved game of this puzzle if there is an unfinished one, and else `fresh` itself.
    fn begin_or_continue(&mut self, fresh: Play<Game>) -> Play<Game> {
        let Some(mut begun) = self.begun_copy(&fresh.game) else { return fresh };
        begun.stand_in_for(&fresh);
        begun
    }

    fn begun_copy(&mut self, wanted: &Game) -> Option<Play<Game>> {
        if let Some(last) = self.open.iter().find_map(Play::as_sudoku)
            && last.game.is_unfinished_copy_of(wanted)
        {
            return Some(last);
        }
        let open = self.open_ids();
        self.store.as_mut()?.begun_copy(wanted, &open)?.as_sudoku()
    }

    /// The saved game of the daily, finished or not, and else a new one.
    pub(super) fn daily(&mut self, daily: Daily) -> Result<Play<AnyGame>, GenerateError> {
        if let Some(open) = self.open.iter().find(|play| play.daily() == Some(daily)) {
            return Ok(open.clone());
        }
        match self.store.as_mut().map(|store| store.find_daily(daily)) {
            Some(Ok(Some(saved))) => return Ok(saved),
            Some(Err(cause)) => self.notices.push(cause),
            Some(Ok(None)) | None => {}
        }
        let game = match daily.tab {
            Tab::Guess => AnyGame::Guess(daily.day.secret(self.choices.guess.scoring)),
            Tab::Sudoku => AnyGame::Sudoku(daily.day.sudoku(&CancelToken::NEVER)?),
        };
        Ok(self.dealer.daily(daily, game, Day::today()))
    }

    /// The daily or duel in hand as it stands now, if another window has played on in it.
    pub(super) fn catch_up(&mut self, id: GameId) -> Option<Play<AnyGame>> {
        let stale = self.open.iter().find(|play| play.id == id)?;
        let newer = self.store.as_mut()?.newer_copy(stale)?;
        self.notices.push(OVERTAKEN.to_owned());
        Some(newer)
    }

    /// Puts the collection on the shelf, and gives its first unsolved puzzle.
    pub(super) fn open_collection(
        &mut self,
        collection: Arc<KeptCollection>,
    ) -> Result<Play<Game>, String> {
        let mut index = 0;
        if collection.has_several()
            && let Some(store) = &mut self.store
        {
            index = collection.first_unsolved(&store.statistics().puzzles).unwrap_or_default();
            store.keep_collection(Arc::clone(&collection));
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
        let fresh = self.dealer.puzzle_of(collection, index)?;
        Ok(self.begin_or_continue(fresh))
    }

    /// The first unsolved puzzle after `place`, or of all if the game in hand has none.
    pub(super) fn next_puzzle(
        &mut self,
        place: Option<CollectionPlace>,
    ) -> Result<Play<Game>, String> {
        let collection = self.collection.clone().ok_or(NO_COLLECTION)?;
        let results = self.statistics().unwrap_or_default().puzzles;
        let next = match place {
            Some(place) => collection.unsolved_after(place.index, &results),
            None => collection.first_unsolved(&results),
        };
        self.puzzle_of(&collection, next.ok_or("No other puzzle of this collection is unsolved.")?)
    }

    /// Takes up the collection that a game is from, if it is from one that is still kept.
    pub(super) fn fetch_collection(&mut self, place: Option<CollectionPlace>) {
        let (Some(place), Some(store)) = (place, &self.store) else { return };
        if self.collection.as_ref().is_some_and(|held| held.id == place.collection) {
            return;
        }
        self.collection = None;
        match store.find_collection(place.collection).transpose() {
            Ok(found) => self.collection = found,
            Err(cause) => self.notices.push(cause),
        }
    }

    /// Saves `play` as where the player is. The game that it replaces stays on the shelf, if there
    /// is anything to come back to.
    pub(super) fn keep(&mut self, play: Play<AnyGame>) {
        let Some(store) = &mut self.store else { return };
        let tab = play.game.tab();
        for old in self.open.extract_if(.., |old| old.game.tab() == tab) {
            if old.id != play.id && !old.is_worth_keeping() {
                store.forget(old.id);
            }
        }
        self.open.push(play.clone());
        let open = self.open.iter().map(|play| play.id).collect();
        store.remember(ResumePoint { tab, choices: self.choices, open });
        self.keep_clock(play);
    }

    /// Saves `play` alone, so that the next start still follows the window that was last played in.
    /// A failure is told once, and every later move tries again.
    pub(super) fn keep_clock(&mut self, play: Play<AnyGame>) {
        let Some(store) = &mut self.store else { return };
        store.save(play);
        let written = store.write();
        match &written {
            Err(error) if !self.is_failing => {
                self.notices.push(format!("Your game is not being saved: {error}"));
            }
            Ok(()) if self.is_failing => self.notices.push("Your game is saved again.".to_owned()),
            _ => {}
        }
        self.is_failing = written.is_err();
    }

    /// What has gone wrong with the files, or right again, since this was last asked.
    pub(super) fn take_notices(&mut self) -> Vec<String> {
        mem::take(&mut self.notices)
    }
}

impl Drop for Games {
    /// However the dialog ends, saving is tried once more. The first notice may be long past.
    fn drop(&mut self) {
        if let Some(Err(error)) = self.store.as_mut().map(Store::write) {
            // The error names a path, which may hold anything.
            let cause = printable(&error.to_string());
            let _ = writeln!(io::stderr(), "deduce: the game was not saved: {cause}");
        }
    }
}
