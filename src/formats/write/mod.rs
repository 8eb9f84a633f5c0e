//! Writing puzzles. A format is a row of [`Format::ALL`] and a function that writes one puzzle.

mod json;
mod opensudoku;
mod text;

use std::io::{self, Write};

use super::Puzzle;
use crate::sudoku::{Position, Shape};

pub(crate) use text::{write_grid, write_line};

/// The line that takes the place of an unreadable record.
pub(crate) const INVALID: &str = "invalid\n";

/// A way to write puzzles.
#[derive(Debug)]
pub(crate) struct Format {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    /// What stands before the first puzzle, between two, and after the last.
    frame: [&'static str; 3],
    /// What takes the place of an unreadable record, where that leaves the file well formed.
    invalid: Option<&'static str>,
    /// The one shape that the format has, if it cannot hold them all.
    only: Option<Shape>,
    /// Writes one puzzle, given how many came before it.
    write: fn(&mut dyn Write, &Puzzle, usize) -> io::Result<()>,
}

impl Format {
    pub(crate) const ALL: &[Self] = &[
        Self {
            name: "line",
            about: "one puzzle a line",
            frame: ["", "", ""],
            invalid: Some(INVALID),
            only: None,
            write: text::line,
        },
        Self {
            name: "grid",
            about: "rows and columns in a frame",
            frame: ["", "\n", ""],
            invalid: Some(INVALID),
            only: None,
            write: text::grid,
        },
        Self {
            name: "sdk",
            about: "SadMan Sudoku, with entries and pencil marks",
            frame: ["", "\n", ""],
            invalid: None,
            only: None,
            write: text::sdk,
        },
        Self {
            name: "opensudoku",
            about: "OpenSudoku XML, with entries and pencil marks; 9×9 only",
            frame: opensudoku::FRAME,
            invalid: None,
            only: Some(Shape::CLASSIC),
            write: opensudoku::game,
        },
        Self {
            name: "json",
            about: "an array of objects, with entries and pencil marks",
            frame: ["[", ",", "\n]\n"],
            invalid: None,
            only: None,
            write: json::object,
        },
    ];

    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|format| format.name.eq_ignore_ascii_case(name))
    }

    /// Refuses a shape that the format cannot hold.
    pub(crate) fn check(&self, found: Shape) -> Result<(), WriteError> {
        let only = self.only.filter(|&only| only != found);
        only.map_or(Ok(()), |only| Err(WriteError::Shape { format: self.name, only, found }))
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum WriteError {
    #[error("{format} holds only {only} puzzles, not {found}")]
    Shape { format: &'static str, only: Shape, found: Shape },
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Writes a collection one puzzle at a time. [`Writer::finish`] completes it.
pub(crate) struct Writer<Out> {
    format: &'static Format,
    out: Out,
    written: usize,
}

impl<Out: Write> Writer<Out> {
    pub(crate) fn new(format: &'static Format, out: Out) -> Self {
        Self { format, out, written: 0 }
    }

    pub(crate) fn write(&mut self, puzzle: &Puzzle) -> Result<(), WriteError> {
        self.format.check(puzzle.position.shape())?;
        let earlier = self.begin_record()?;
        Ok((self.format.write)(&mut self.out, puzzle, earlier)?)
    }

    /// Holds the place of an unreadable record, if the format can.
    pub(crate) fn write_invalid(&mut self) -> io::Result<()> {
        let Some(text) = self.format.invalid else { return Ok(()) };
        self.begin_record()?;
        self.out.write_all(text.as_bytes())
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    pub(crate) fn finish(mut self) -> io::Result<()> {
        if self.written == 0 {
            self.begin_record()?;
        }
        let [.., end] = self.format.frame;
        self.out.write_all(end.as_bytes())?;
        self.flush()
    }

    /// Writes what comes before a record, and returns how many there were before it.
    fn begin_record(&mut self) -> io::Result<usize> {
        let [start, between, _] = self.format.frame;
        self.out.write_all(if self.written == 0 { start } else { between }.as_bytes())?;
        self.written += 1;
        Ok(self.written - 1)
    }
}

/// Whether there is more to write than the clues.
fn is_begun(position: &Position) -> bool {
    position.board() != position.clues() || position.has_marks()
}
