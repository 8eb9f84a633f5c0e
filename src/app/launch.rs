//! Starting, resuming and shelving games.

use super::job::{Job, Lane};
use super::{App, Dialog, GuessScreen, Note, SudokuScreen, Tone};
use crate::config::Command;
use crate::formats::Collection;
use crate::guess::{ComputerGame, Guesser, PlayerGame, Setup};
use crate::records::{Game, GameId, Play, Request, Tab};
use crate::seeds::Seeds;
use crate::sudoku::{self, Level, Shape};

/// What the command line asks for.
#[derive(Debug)]
pub(crate) struct Launch {
    pub(crate) start: Start,
    /// Makes the games of this run repeatable.
    pub(crate) seed: Option<u64>,
}

#[derive(Debug)]
pub(crate) enum Start {
    /// Wherever the player left off.
    Resume,
    /// The unfinished game on this screen, or else a new one.
    Continue(Tab),
    Guess(Setup),
    Generate(Shape, Level),
    Open(Collection),
}

impl App {
    pub(super) fn launch(&mut self, launch: Launch) {
        if let Some(seed) = launch.seed {
            (self.seed, self.seeds) = (Some(seed), Seeds::new(seed));
        }
        match launch.start {
            Start::Resume if self.guess.is_none() && self.sudoku.is_none() => {
                self.dialog = Some(Dialog::Welcome);
            }
            Start::Resume => self.show(self.tab),
            Start::Continue(tab) => match self.snapshot(tab) {
                Some(play) if play.game.is_over() => self.new_game(tab),
                _ => self.show(tab),
            },
            Start::Guess(setup) => {
                self.choices.guess = setup;
                self.new_game(Tab::Guess);
            }
            Start::Generate(shape, level) => {
                (self.choices.shape, self.choices.level) = (shape, level);
                self.new_game(Tab::Sudoku);
            }
            Start::Open(mut collection) => {
                self.tab = Tab::Sudoku;
                if collection.puzzles.len() == 1 {
                    self.notices.extend(collection.remark);
                    self.start_sudoku(sudoku::Game::new(collection.puzzles.remove(0).position));
                } else {
                    self.dialog = Some(Dialog::choose(collection));
                }
            }
        }
    }

    /// Goes to a screen, and starts a game there if it has none.
    pub(super) fn show(&mut self, tab: Tab) {
        self.tab = tab;
        let is_empty = match tab {
            Tab::Guess => self.guess.is_none(),
            Tab::Sudoku => self.sudoku.is_none() && !self.is_generating,
        };
        if is_empty {
            self.new_game(tab);
        }
    }

    /// Starts a game with the current choices.
    pub(super) fn new_game(&mut self, tab: Tab) {
        self.tab = tab;
        let setup = self.choices.guess;
        match (tab, setup.guesser) {
            (Tab::Sudoku, _) => {
                let (shape, level, seed) =
                    (self.choices.shape, self.choices.level, self.seeds.draw());
                self.outbox.run(Job::Generate { shape, level, seed });
                self.is_generating = true;
            }
            (Tab::Guess, Guesser::Computer) => {
                // One seed for the whole run, so that the same answers get the same guesses.
                let seed = self.seed.unwrap_or_else(|| self.entropy.draw());
                self.start(Game::ComputerGuesses(ComputerGame::new(setup, seed)));
            }
            (Tab::Guess, Guesser::Me) => {
                let seed = self.seeds.draw();
                self.start(Game::PlayerGuesses(PlayerGame::new(setup, seed)));
            }
        }
    }

    pub(super) fn start_sudoku(&mut self, game: sudoku::Game) {
        // An untouched copy of this very puzzle would only clutter the shelf, and so would its draft.
        let is_superseded = |old: &sudoku::Game| {
            old.puzzle() == game.puzzle() && (old.is_draft() || !old.is_touched())
        };
        let superseded = self.sudoku.take_if(|screen| is_superseded(screen.game()));
        self.start(Game::Sudoku(game));
        if let Some(screen) = superseded {
            self.outbox.store(Request::Forget(screen.play.id));
        }
    }

    fn start(&mut self, game: Game) {
        let id = GameId(self.entropy.draw());
        self.resume(Play::new(id, game));
    }

    /// Puts `play` on its screen and goes there. The game that it replaces is shelved if unfinished.
    pub(super) fn resume(&mut self, play: Play<Game>) {
        self.tab = play.game.tab();
        let old = self.snapshot(self.tab);
        let shelves_work =
            old.as_ref().is_some_and(|old| old.begun && old.game.is_worth_shelving());
        match old {
            Some(old) if old.game.is_worth_shelving() => self.outbox.save(old),
            Some(old) => self.outbox.store(Request::Forget(old.id)),
            None => {}
        }
        self.outbox.save(play.clone());
        self.install(&play);
        if let Some(screen) =
            self.sudoku.as_mut().filter(|it| shelves_work && it.play.id == play.id)
        {
            let key = self.settings.keymap.label(Command::Shelf);
            screen.note =
                Note::some(Tone::Plain, format!("Your last game is on the shelf: press {key}."));
        }
    }

    pub(super) fn install(&mut self, play: &Play<Game>) {
        match play.game.clone() {
            Game::Sudoku(game) => {
                self.cancel_opening();
                // A question about the old game must not be answered for the new one.
                self.dialog.take_if(|dialog| matches!(dialog, Dialog::Confirm(_)));
                self.sudoku = Some(SudokuScreen::new(play.with(game), &mut self.outbox));
            }
            Game::ComputerGuesses(game) => {
                self.guess = Some(GuessScreen::answering(play.with(game), &mut self.outbox));
            }
            Game::PlayerGuesses(game) => {
                self.guess = Some(GuessScreen::guessing(play.with(game), &mut self.outbox));
            }
        }
    }

    pub(super) fn cancel_opening(&mut self) {
        self.outbox.cancel(Lane::Opening);
        self.is_generating = false;
    }

    /// A copy of the game on a screen.
    pub(super) fn snapshot(&mut self, tab: Tab) -> Option<Play<Game>> {
        match tab {
            Tab::Guess => self.guess.as_mut().map(GuessScreen::snapshot),
            Tab::Sudoku => self.sudoku.as_mut().map(SudokuScreen::snapshot),
        }
    }
}
