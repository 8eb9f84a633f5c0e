//! The app, played by keys alone. This file has what the tests of its parts share.

mod collections;
mod dailies;
mod dialogs;
mod guess;
mod help;
mod jobs;
mod learning;
mod settings;
mod sudoku;
mod tools;
mod variants;

use std::time::Duration;

use super::testing::Rig;
use super::*;
use crate::config::Key;
use crate::guess::{ComputerGame, Guesser, PlayerGame};
use crate::session::{AnyGame, Outcome, Play};
use crate::sudoku::{Cell, Digit, Level, Shape, bundled};
use crate::tui::dialogs::confirm::{Confirm, Question};
use crate::tui::dialogs::course::CourseList;
use crate::tui::dialogs::help::Help;
use crate::tui::dialogs::new_game::NewGameForm;
use crate::tui::guess::{Answering, Guessing};
use crate::tui::input::BoardInput;
use crate::tui::sudoku::Hinting;
use crate::tui::sudoku::board::scene::faulty_cells;
use crate::tui::sudoku::lesson::{Activity, DrillEnd};

const SECOND: Duration = Duration::from_secs(1);
const CORNER: Cell = Cell::new(0, 0);

/// The bundled `small` with only its corner, a 3, left to fill.
const ALMOST: &str = ".214412314322341";

impl Rig {
    fn value(&self, cell: Cell) -> Option<u8> {
        self.grid().game().board().get(cell).map(Digit::get)
    }

    fn faulty_cells(&self) -> Vec<Cell> {
        let screen = self.grid();
        faulty_cells(screen.game(), &screen.controls, screen.solution(), &self.app.settings)
    }

    fn dialog<D: Dialog>(&self) -> Option<&D> {
        self.app.dialog_ref()
    }

    fn note(&self) -> &str {
        &self.grid().controls.note.as_ref().unwrap().text
    }

    fn wait(&mut self, seconds: usize) -> &mut Self {
        for _ in 0..seconds {
            self.act(Action::Elapsed(SECOND));
        }
        self
    }

    fn last_save(&self) -> &Play<AnyGame> {
        let mut newest_first = self.requests.iter().rev();
        newest_first
            .find_map(|request| if let Request::Save(play) = request { Some(play) } else { None })
            .unwrap()
    }

    fn guess_screen(&self) -> &GuessScreen {
        self.app.guess.as_ref().unwrap()
    }

    fn player(&self) -> &PlayerGame {
        self.guess_screen().play.game.player().unwrap()
    }

    fn program(&self) -> &ComputerGame {
        self.guess_screen().play.game.computer().unwrap()
    }
}

#[test]
fn both_games_keep_their_state_across_tab() {
    let mut rig = Rig::sudoku("small");
    rig.press("3 tab enter 0 enter tab");
    assert_eq!((rig.value(CORNER), rig.program().rows().len()), (Some(3), 1));
}
