//! Our JSON: an array with an object for each puzzle, each on a line of its own.

use std::io::{self, Write};

use serde::Serialize;

use super::{Envelope, text};
use crate::formats::puzzle::Puzzle;
use crate::sudoku::Digit;

pub(super) const ENVELOPE: Envelope = Envelope { before: "[", between: ",", after: "\n]\n" };

#[derive(Serialize)]
struct Object<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    author: Option<&'a str>,
    size: usize,
    /// The names of the added rules, so that a program which knows none of them can tell.
    #[serde(skip_serializing_if = "String::is_empty")]
    variant: String,
    /// The clues and the rules in line form.
    puzzle: String,
    /// The clues and the entries in line form.
    #[serde(skip_serializing_if = "Option::is_none")]
    state: Option<String>,
    /// The pencil marks of each cell in reading order.
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<Vec<Vec<u8>>>,
}

pub(super) fn object(out: &mut dyn Write, puzzle: &Puzzle, _earlier: usize) -> io::Result<()> {
    let position = &puzzle.position;
    let marks_of = |cell| position.marks(cell).iter().map(Digit::get).collect();
    let object = Object {
        title: puzzle.title.as_deref(),
        author: puzzle.author.as_deref(),
        size: position.shape().side(),
        variant: position.rules().variants().to_string(),
        puzzle: position.clues().to_string(),
        state: (position.board() != position.clues()).then(|| text::cells(position.board())),
        marks: position.has_marks().then(|| position.shape().cells().map(marks_of).collect()),
    };
    write!(out, "\n  {}", serde_json::to_string(&object)?)
}
