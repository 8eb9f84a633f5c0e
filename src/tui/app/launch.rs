//! Starting, resuming and shelving games.
//!
//! Each screen holds one game. When another takes its place, the old one stays on disk if there is
//! anything to come back to, and is forgotten if not. The shelf is simply the games on disk that
//! are on neither screen.

use std::sync::Arc;

use super::{App, GuessScreen, Note, SudokuScreen, Tone};
use crate::config::Command;
use crate::session::{AnyGame, GameId, OVERTAKEN, Play, Start, Tab};
use crate::sudoku::{self, Board, Level};
use crate::tui::dialogs::confirm::Confirm;
use crate::tui::dialogs::shelf::Shelf;
use crate::tui::dialogs::welcome::Welcome;
use crate::tui::job::{Job, Lane};
use crate::tui::request::Request;

/// What the command line asks for.
#[derive(Debug)]
pub(crate) struct Launch {
    pub(crate) start: Start,
    /// Makes the games of this run repeatable.
    pub(crate) seed: Option<u64>,
}

impl App {
    pub(super) fn launch(&mut self, launch: Launch) {
        self.dealer.fix_seed(launch.seed);
        self.choices.follow(&launch.start);
        match launch.start {
            Start::Resume if self.guess.is_none() && self.sudoku.is_none() => {
                self.open(Welcome);
            }
            Start::Resume => self.show(self.tab),
            Start::Continue(tab) => match self.snapshot(tab) {
                Some(play) if play.game.is_over() => self.new_game(tab),
                _ => self.show(tab),
            },
            Start::Guess(_) => self.new_game(Tab::Guess),
            Start::Generate(_) => self.new_game(Tab::Sudoku),
            Start::Daily(daily, _) => self.open_daily(daily),
            Start::Open(collection) => self.open_collection(Arc::new(collection)),
            Start::Learn(Some(lesson)) => self.start_unit(sudoku::Unit::Lesson(lesson), true),
            Start::Learn(None) => self.open_course(),
        }
    }

    /// Goes to a screen, and starts a game there if it has none.
    pub(super) fn show(&mut self, tab: Tab) {
        self.tab = tab;
        let is_empty = match tab {
            Tab::Guess => self.guess.is_none(),
            Tab::Sudoku => self.sudoku.is_none() && self.lesson.is_none() && !self.is_generating(),
        };
        if is_empty && self.awaited_daily.is_none_or(|daily| daily.tab != tab) {
            self.new_game(tab);
        }
    }

    /// Goes to a screen, and starts a game there with the current choices.
    pub(super) fn new_game(&mut self, tab: Tab) {
        self.tab = tab;
        match tab {
            Tab::Guess => {
                let last = self.guess.as_ref().map(|screen| &screen.play.game);
                let mut play = self.dealer.guess(self.choices.guess, last);
                self.resume(play.settle(AnyGame::Guess));
            }
            Tab::Sudoku => {
                let seed = self.dealer.next_seed();
                self.cancel_opening();
                self.outbox.run(Job::Generate { recipe: self.choices.sudoku, seed });
            }
        }
    }

    /// Starts the puzzle that a job has made. A player who went to Guess meanwhile stays there.
    pub(super) fn start_generated(&mut self, puzzle: Board, level: Level) {
        let tab = self.tab;
        self.start_sudoku(sudoku::Game::at_level(puzzle, level));
        self.tab = tab;
    }

    pub(super) fn start_sudoku(&mut self, game: sudoku::Game) {
        let fresh = self.dealer.begin(game);
        self.begin_or_continue(fresh);
    }

    /// Plays `fresh`, unless an unfinished game of the same puzzle is on screen or on the shelf.
    pub(super) fn begin_or_continue(&mut self, fresh: Play<sudoku::Game>) {
        if let Some(screen) = &mut self.sudoku
            && screen.game().is_touched()
            && screen.game().is_unfinished_copy_of(&fresh.game)
        {
            screen.play.stand_in_for(&fresh);
            self.outbox.save(screen.snapshot());
            self.tab = Tab::Sudoku;
            self.cancel_opening();
            self.say_game_goes_on();
            return;
        }
        // The puzzle opens at once. If the shelf proves to have it, that game takes its place.
        self.replace_sudoku(fresh.with(AnyGame::Sudoku(fresh.game.clone())));
        let wanted = Box::new(fresh.game);
        self.outbox.store(Request::FindBegun { wanted, except: self.session().open });
    }

    /// Goes on with a game from the shelf, unless its fresh copy has been played in or left by now.
    pub(super) fn continue_begun(&mut self, mut play: Play<AnyGame>) {
        let (Some(screen), AnyGame::Sudoku(begun)) = (&self.sudoku, &play.game) else { return };
        let fresh = screen.game();
        if fresh.is_touched() || !begun.is_unfinished_copy_of(fresh) || self.is_generating() {
            return;
        }
        play.stand_in_for(&screen.play);
        let tab = self.tab;
        self.replace_sudoku(play);
        self.tab = tab;
        self.say_game_goes_on();
        // A shelf that was asked for meanwhile would still list this game.
        if self.is_open::<Shelf>() {
            self.outbox.store(Request::Shelf { except: self.session().open });
        }
    }

    /// Goes on with the game that was picked on the shelf, unless the player has left it since.
    pub(super) fn continue_unshelved(&mut self, found: Result<Box<Play<AnyGame>>, String>) {
        if !self.is_open::<Shelf>() {
            return;
        }
        match found {
            Ok(mut play) => {
                self.dialog = None;
                if let (AnyGame::Guess(game), Some(last)) = (&mut play.game, &self.guess) {
                    game.resume_after(&last.play.game);
                }
                if play.game.tab() == Tab::Sudoku {
                    self.close_lesson();
                }
                self.resume(*play);
            }
            Err(cause) => self.notices.push(cause),
        }
    }

    /// Shows the game as another window has left it, in place of this window's `stale` copy.
    pub(super) fn catch_up(&mut self, stale: GameId, newer: &Play<AnyGame>) {
        if self.session().open.contains(&stale) {
            self.put_on_screen(newer);
            if newer.game.tab() == self.tab {
                self.notices = vec![OVERTAKEN.to_owned()];
            }
        }
    }

    fn replace_sudoku(&mut self, play: Play<AnyGame>) {
        let AnyGame::Sudoku(game) = &play.game else { return };
        // Taken off its screen first, a game that would only clutter the shelf is not put there.
        // A daily always stays, with its clock and its hints.
        let superseded = self.sudoku.take_if(|screen| {
            screen.game().is_superseded_by(game) && screen.play.daily().is_none()
        });
        self.resume(play);
        if let Some(screen) = superseded {
            self.outbox.store(Request::Forget(screen.play.id));
        }
    }

    fn say_game_goes_on(&mut self) {
        let key = self.settings.keymap.label(Command::Restart);
        if let Some(screen) = &mut self.sudoku
            && screen.game().is_touched()
        {
            let text = format!("You had begun this puzzle. Play on, or {key} restarts it.");
            screen.controls.note = Note::some(Tone::Plain, text);
        }
    }

    /// Puts `play` on its screen and goes there. The game that it replaces is shelved if
    /// unfinished.
    pub(super) fn resume(&mut self, play: Play<AnyGame>) {
        self.tab = play.game.tab();
        let mut has_shelved_work = false;
        if let Some(old) = self.snapshot(self.tab) {
            if old.is_worth_keeping() {
                // A daily that has ended is found in the calendar instead.
                let is_ended_daily = old.daily().is_some() && old.outcome.is_some();
                has_shelved_work = old.begun && !is_ended_daily;
                self.outbox.save(old);
            } else {
                self.outbox.store(Request::Forget(old.id));
            }
        }
        self.outbox.save(play.clone());
        self.put_on_screen(&play);

        if has_shelved_work
            && self.tab == Tab::Sudoku
            && let Some(screen) = &mut self.sudoku
        {
            let key = self.settings.keymap.label(Command::Shelf);
            let text = format!("Your last game is on the shelf: press {key}.");
            screen.controls.note = Note::some(Tone::Plain, text);
        }
    }

    /// Builds a new screen around `play`, which cancels the jobs of the old screen.
    pub(super) fn put_on_screen(&mut self, play: &Play<AnyGame>) {
        // A question about the old game must not be answered for the new one.
        if self.is_open::<Confirm>() && play.game.tab() == self.tab {
            self.dialog = None;
        }
        match play.game.clone() {
            AnyGame::Sudoku(game) => {
                self.cancel_opening();
                self.sudoku = Some(SudokuScreen::new(play.with(game), &mut self.outbox));
                self.fetch_collection();
            }
            AnyGame::Guess(game) => {
                self.drop_awaited_daily(Tab::Guess);
                self.guess = Some(GuessScreen::new(play.with(game), &mut self.outbox));
            }
        }
        // The streak, and how much of a collection is solved, follow from the results.
        if play.origin.is_some() {
            self.outbox.store(Request::Statistics);
        }
    }

    /// Calls off any puzzle that is on its way, whether it is being made or read from a paste.
    pub(super) fn cancel_opening(&mut self) {
        self.outbox.cancel(Lane::Generating);
        self.outbox.cancel(Lane::Pasting);
        self.drop_awaited_daily(Tab::Sudoku);
    }

    /// A copy of the game on a screen, as it would be saved.
    pub(super) fn snapshot(&mut self, tab: Tab) -> Option<Play<AnyGame>> {
        match tab {
            Tab::Guess => Some(self.guess.as_mut()?.snapshot()),
            Tab::Sudoku => Some(self.sudoku.as_mut()?.snapshot()),
        }
    }
}
