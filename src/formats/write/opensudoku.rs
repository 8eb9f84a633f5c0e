//! OpenSudoku's XML, in the version 2 of its exports.
//!
//! In a file with no version, the app silently skips every game that has entries or marks. With a
//! version, the games have to be in a folder that has a name and a time of creation.

use std::io::{self, Write};

use super::{Envelope, is_begun};
use crate::formats::puzzle::Puzzle;
use crate::sudoku::{Digit, Position};

/// The time is left at 0, so that the same puzzles always give the same file.
pub(super) const ENVELOPE: Envelope = Envelope {
    before: concat!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n",
        "<opensudoku version=\"2\">\n",
        "  <folder name=\"deduce\" created=\"0\">\n",
    ),
    between: "",
    after: "  </folder>\n</opensudoku>\n",
};

/// How far a game has come, by the app's own numbers.
enum GameState {
    Playing = 0,
    Unstarted = 1,
    Finished = 2,
}

pub(super) fn game(out: &mut dyn Write, puzzle: &Puzzle, _earlier: usize) -> io::Result<()> {
    let position = &puzzle.position;
    let (state, data) = if !is_begun(position) {
        (GameState::Unstarted, position.clues().to_string().replace('.', "0"))
    } else if position.board().is_solved() {
        (GameState::Finished, cell_data(position))
    } else {
        (GameState::Playing, cell_data(position))
    };
    writeln!(out, "    <game state=\"{}\" data=\"{data}\" />", state as u8)
}

/// The app's cell data in its version 1: `value|marks|editable|` for each cell.
fn cell_data(position: &Position) -> String {
    // XML would turn a literal line break in an attribute into a space.
    let mut data = String::from("version: 1&#10;");
    for cell in position.shape().cells() {
        let value = position.board().get(cell).map_or(0, Digit::get);
        let marks: String = position.marks(cell).iter().map(|mark| format!("{mark},")).collect();
        let marks = if marks.is_empty() { "-" } else { &marks };
        let editable = if position.is_clue(cell) { 0 } else { 1 };
        data += &format!("{value}|{marks}|{editable}|");
    }
    data
}
