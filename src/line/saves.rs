//! The saved games of `--speech`, which are those of the full screen.
//!
//! It asks the store what the app would. A dialog has nothing to do while it waits, so there is no
//! thread between them: the game is on disk before the next prompt.

use std::io::{self, Write};
use std::mem;
use std::sync::Arc;

use crate::formats::printable;
use crate::guess::GuessGame;
use crate::session::{
    AnyGame, Choices, GameId, KeptCollection, Play, Report, Request, Session, Shelved,
    ShelvedCollection, Statistics,
};
use crate::store::{Folders, Store};
use crate::sudoku::Game;

/// The store, and where the player is.
pub(crate) struct Saves {
    pub(super) store: Store,
    /// What the next new game is like.
    pub(crate) choices: Choices,
    /// The game in hand and the one on the other screen, as last saved.
    pub(super) open: Vec<Play<AnyGame>>,
    /// The collection that was last played from.
    pub(super) collection: Option<Arc<KeptCollection>>,
    /// What the player has yet to be told.
    pub(super) notices: Vec<String>,
    is_failing: bool,
}

impl Saves {
    pub(crate) fn open(folders: Folders) -> Self {
        let mut notices = Vec::new();
        let (store, resumed) = Store::open(folders, &mut notices);
        Self {
            store,
            choices: resumed.choices,
            open: resumed.plays,
            collection: None,
            notices,
            is_failing: false,
        }
    }

    /// The game of Guess that the player left off at, finished or not.
    pub(super) fn last_guess(&self) -> Option<Play<GuessGame>> {
        self.open.iter().find_map(as_guess)
    }

    /// The same, if there is more of it to play.
    pub(crate) fn unfinished_guess(&self) -> Option<Play<GuessGame>> {
        self.last_guess().filter(|play| !play.game.is_over())
    }

    /// The sudoku that the player left off at, unless it is over or its clues are being typed in.
    pub(crate) fn unfinished_sudoku(&self) -> Option<Play<Game>> {
        let last = self.open.iter().find_map(as_sudoku);
        last.filter(|play| !play.game.is_over() && !play.game.is_draft())
    }

    /// The saved game of this puzzle if there is an unfinished one, and else `fresh` itself.
    pub(crate) fn begin_or_continue(&mut self, fresh: Play<Game>) -> Play<Game> {
        let Some(mut begun) = self.begun_copy(&fresh.game) else { return fresh };
        begun.stand_in_for(&fresh);
        begun
    }

    fn begun_copy(&mut self, wanted: &Game) -> Option<Play<Game>> {
        if let Some(last) = self.unfinished_sudoku()
            && last.game.is_unfinished_copy_of(wanted)
        {
            return Some(last);
        }
        let search =
            Request::FindBegun { wanted: Box::new(wanted.clone()), except: self.open_ids() };
        let Report::Begun(begun) = self.store.accept(search)? else { return None };
        as_sudoku(&begun)
    }

    pub(super) fn statistics(&mut self) -> Statistics {
        match self.store.accept(Request::Statistics) {
            Some(Report::Statistics(statistics)) => statistics,
            _ => Statistics::default(),
        }
    }

    /// The unfinished games that are not open, and the collections, the newest first.
    pub(super) fn shelf(&mut self) -> (Vec<Shelved>, Vec<ShelvedCollection>) {
        let answer = self.store.accept(Request::Shelf { except: self.open_ids() });
        let Some(Report::Shelf(games, collections, unreadable)) = answer else {
            return (Vec::new(), Vec::new());
        };
        self.notices.extend(unreadable);
        (games, collections)
    }

    pub(super) fn unshelve(&mut self, id: GameId) -> Result<Play<AnyGame>, String> {
        match self.store.accept(Request::Unshelve(id)) {
            Some(Report::Unshelved(found)) => found.map(|play| *play),
            _ => Err("That game cannot be found.".to_owned()),
        }
    }

    /// Saves `play` as where the player is. The game that it replaces stays on the shelf, if there
    /// is anything to come back to.
    pub(super) fn keep(&mut self, play: Play<AnyGame>) {
        let tab = play.game.tab();
        for old in self.open.extract_if(.., |old| old.game.tab() == tab) {
            if old.id != play.id && !old.is_worth_keeping() {
                self.store.accept(Request::Forget(old.id));
            }
        }
        self.open.push(play.clone());
        self.store.accept(Request::Save(Box::new(play)));
        let session = Session { tab, choices: self.choices, open: self.open_ids() };
        self.store.accept(Request::Remember(session));
        self.write();
    }

    /// Saves a game in which only time has passed. The next start still follows the window that was
    /// last played in.
    pub(super) fn keep_clock(&mut self, play: Play<AnyGame>) {
        self.store.accept(Request::Save(Box::new(play)));
        self.write();
    }

    /// What has gone wrong with the files, or right again, since this was last asked.
    pub(super) fn take_notices(&mut self) -> Vec<String> {
        mem::take(&mut self.notices)
    }

    /// A failure is told once, and every later move tries again.
    fn write(&mut self) {
        let written = self.store.write();
        match &written {
            Err(error) if !self.is_failing => {
                self.notices.push(format!("Your game is not being saved: {error}"));
            }
            Ok(()) if self.is_failing => self.notices.push("Your game is saved again.".to_owned()),
            _ => {}
        }
        self.is_failing = written.is_err();
    }

    fn open_ids(&self) -> Vec<GameId> {
        self.open.iter().map(|play| play.id).collect()
    }
}

impl Drop for Saves {
    /// However the dialog ends, saving is tried once more. The first notice may be long past.
    fn drop(&mut self) {
        if let Err(error) = self.store.write() {
            // It names a path, which may hold anything.
            let cause = printable(&error.to_string());
            let _ = writeln!(io::stderr(), "deduce: the game was not saved: {cause}");
        }
    }
}

pub(crate) fn new_play<Kind>(game: Kind) -> Play<Kind> {
    Play::new(GameId(rand::random()), game)
}

pub(super) fn as_guess(play: &Play<AnyGame>) -> Option<Play<GuessGame>> {
    let AnyGame::Guess(game) = &play.game else { return None };
    Some(play.with(game.clone()))
}

pub(super) fn as_sudoku(play: &Play<AnyGame>) -> Option<Play<Game>> {
    let AnyGame::Sudoku(game) = &play.game else { return None };
    Some(play.with(game.clone()))
}
