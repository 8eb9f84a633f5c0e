//! Plays an [`App`] as the runtime would, but with no threads, terminal or disk.
//!
//! A job runs at once, on the test's own thread, unless the test holds it back to see what happens
//! meanwhile. Requests to the store are only noted, unless the test gives it a home folder.

use std::path::Path;

use super::{Action, App, Effect, Input, Job, Launch, Start, SudokuScreen, Ticket};
use crate::budget::CancelToken;
use crate::config::{Key, Settings};
use crate::formats::{self, ReadOptions};
use crate::guess::{Guesser, Setup};
use crate::session::{KeptCollection, Resumed};
use crate::store::{Folders, Store};
use crate::sudoku::bundled;
use crate::tui::request::Request;

/// Any number would do. A fixed one makes every run of a test the same.
const ENTROPY: u64 = 7;

/// A Friday.
const TODAY: &str = "2026-12-25";

pub(crate) struct Rig {
    pub(crate) app: App,
    /// Everything that was asked of the store.
    pub(crate) requests: Vec<Request>,
    /// While this is `Some`, jobs wait here instead of finishing at once.
    pub(crate) held: Option<Vec<(Ticket, Job)>>,
    /// Every job that the app has called off.
    pub(crate) cancelled: Vec<Ticket>,
    /// What was last copied.
    pub(crate) clipboard: String,
    store: Option<Store>,
}

impl Rig {
    /// `settings` is the text of a settings file.
    pub(crate) fn new(start: Start, settings: &str) -> Self {
        let mut overlaid = Settings::default();
        let notices = overlaid.overlay(settings);
        Self::launch(App::new(overlaid, Resumed::default(), notices, ENTROPY), None, start)
    }

    /// With a real store in `home`, which answers and writes at once.
    pub(crate) fn at_home(home: &Path, start: Start) -> Self {
        let mut notices = Vec::new();
        let (store, resumed) = Store::open(Folders::all_in(home), &mut notices);
        Self::launch(App::new(Settings::default(), resumed, notices, ENTROPY), Some(store), start)
    }

    fn launch(app: App, store: Option<Store>, start: Start) -> Self {
        let mut rig = Self {
            app,
            requests: Vec::new(),
            held: None,
            cancelled: Vec::new(),
            clipboard: String::new(),
            store,
        };
        rig.act(Action::Today(TODAY.parse().unwrap()));
        rig.act(Action::Launch(Launch { start, seed: Some(1) }));
        rig
    }

    /// The start that opens a bundled board by name, or puzzles by their text.
    pub(crate) fn opening(puzzles: &str) -> Start {
        let text = bundled(puzzles).map_or(puzzles.to_owned(), |board| board.to_string());
        let records = formats::read(text.as_bytes(), &ReadOptions::default());
        Start::Open(KeptCollection::playable("book.txt".to_owned(), records).unwrap())
    }

    pub(crate) fn sudoku_with(puzzles: &str, settings: &str) -> Self {
        Self::new(Self::opening(puzzles), settings)
    }

    pub(crate) fn sudoku(puzzles: &str) -> Self {
        Self::sudoku_with(puzzles, "")
    }

    pub(crate) fn guess(guesser: Guesser) -> Self {
        Self::new(Start::Guess(Setup { guesser, ..Setup::default() }), "")
    }

    pub(crate) fn act(&mut self, action: Action) {
        let mut reports = Vec::new();
        for effect in self.app.update(action) {
            match effect {
                Effect::Run(ticket, job) => match &mut self.held {
                    Some(held) => held.push((ticket, job)),
                    None => self.finish(ticket, job),
                },
                Effect::Cancel(ticket) => self.cancelled.push(ticket),
                Effect::Store(request) => match &mut self.store {
                    Some(store) => {
                        reports.extend(request.serve(store));
                        store.write().unwrap();
                    }
                    None => self.requests.push(request),
                },
                Effect::Copy(text) => self.clipboard = text,
                Effect::HoldInput(_)
                | Effect::Redraw
                | Effect::Reconfigure
                | Effect::Suspend
                | Effect::Quit => {}
            }
        }
        for report in reports {
            self.act(Action::Stored(report));
        }
    }

    /// Makes jobs wait from now on, until they are released.
    pub(crate) fn hold_jobs(&mut self) -> &mut Self {
        self.held.get_or_insert_default();
        self
    }

    /// Finishes the held jobs. Cancelled ones run too, as if they had ended just before they
    /// noticed.
    pub(crate) fn release_jobs(&mut self) {
        for (ticket, job) in self.held.take().unwrap() {
            self.finish(ticket, job);
        }
    }

    fn finish(&mut self, ticket: Ticket, job: Job) {
        self.act(Action::Finished(ticket, job.run(&CancelToken::NEVER)));
    }

    /// Presses keys, named as in the settings file with spaces between.
    pub(crate) fn press(&mut self, keys: &str) -> &mut Self {
        for name in keys.split_whitespace() {
            self.act(Action::Key(name.parse::<Key>().unwrap()));
        }
        self
    }

    /// Enters the solution of the sudoku on screen, with no help.
    pub(crate) fn solve(&mut self) -> &mut Self {
        let solution = self.grid().solution().unwrap().clone();
        for cell in self.grid().game().board().empty_cells().collect::<Vec<_>>() {
            self.act(Action::Click(Input::Cell(cell)));
            self.press(&solution.get(cell).unwrap().to_string());
        }
        self
    }

    pub(crate) fn grid(&self) -> &SudokuScreen {
        self.app.sudoku.as_ref().unwrap()
    }
}
