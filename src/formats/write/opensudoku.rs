//! OpenSudoku's XML.

use std::io::{self, Write};

use super::is_begun;
use crate::formats::Puzzle;
use crate::sudoku::Digit;

pub(super) const FRAME: [&str; 3] = [
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>deduce</name>\n",
    "",
    "</opensudoku>\n",
];

/// Writes 81 digits or, for a game in progress, the app's data version 1.
pub(super) fn game(out: &mut dyn Write, puzzle: &Puzzle, _earlier: usize) -> io::Result<()> {
    let position = &puzzle.position;
    let mut data = position.clues().to_string().replace('.', "0");
    if is_begun(position) {
        data = "version: 1&#10;".into();
        for cell in position.shape().cells() {
            let value = position.board().get(cell).map_or(0, Digit::get);
            let marks: String =
                position.marks(cell).iter().map(|mark| format!("{mark},")).collect();
            let notes = if marks.is_empty() { "-" } else { &marks };
            data += &format!("{value}|{notes}|{}|", u8::from(!position.is_clue(cell)));
        }
    }
    writeln!(out, "  <game data=\"{data}\" />")
}
