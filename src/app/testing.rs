//! Plays an [`App`] as the runtime would, but with no threads, terminal or disk.

use super::{Action, App, Effect, Job, Launch, Start, SudokuScreen, Ticket};
use crate::config::{Key, Settings};
use crate::formats::{self, Collection, ReadOptions};
use crate::guess::{Guesser, Setup};
use crate::records::{Request, Resumed};
use crate::sudoku::bundled;

pub(crate) struct Rig {
    pub(crate) app: App,
    /// Everything that was asked of the store.
    pub(crate) requests: Vec<Request>,
    /// While this is `Some`, jobs wait here instead of finishing at once.
    pub(crate) held: Option<Vec<(Ticket, Job)>>,
}

impl Rig {
    pub(crate) fn new(start: Start, settings: &str) -> Self {
        let mut overlaid = Settings::default();
        let notices = overlaid.overlay(settings);
        let app = App::new(overlaid, Resumed::default(), notices, 7);
        let mut rig = Self { app, requests: Vec::new(), held: None };
        rig.act(Action::Launch(Launch { start, seed: Some(1) }));
        rig
    }

    /// Opens a bundled board by name, or puzzles by their text.
    pub(crate) fn sudoku_with(puzzles: &str, settings: &str) -> Self {
        let text = bundled(puzzles).map_or(puzzles.to_owned(), |board| board.to_string());
        let collection =
            Collection::playable(formats::read(text.as_bytes(), &ReadOptions::default()));
        Self::new(Start::Open(collection.unwrap()), settings)
    }

    pub(crate) fn sudoku(puzzles: &str) -> Self {
        Self::sudoku_with(puzzles, "")
    }

    pub(crate) fn guess(guesser: Guesser) -> Self {
        Self::new(Start::Guess(Setup { guesser, ..Setup::default() }), "")
    }

    pub(crate) fn act(&mut self, action: Action) {
        for effect in self.app.update(action) {
            match (effect, &mut self.held) {
                (Effect::Run(ticket, job), Some(held)) => held.push((ticket, job)),
                (Effect::Run(ticket, job), None) => self.act(Action::Finished(ticket, job.run())),
                (Effect::Store(request), _) => self.requests.push(request),
                _ => {}
            }
        }
    }

    pub(crate) fn release_jobs(&mut self) {
        for (ticket, job) in self.held.take().unwrap() {
            self.act(Action::Finished(ticket, job.run()));
        }
    }

    /// Presses keys, named as in the settings file with spaces between.
    pub(crate) fn press(&mut self, keys: &str) -> &mut Self {
        keys.split_whitespace()
            .for_each(|name| self.act(Action::Key(name.parse::<Key>().unwrap())));
        self
    }

    pub(crate) fn grid(&self) -> &SudokuScreen {
        self.app.sudoku.as_ref().unwrap()
    }
}
