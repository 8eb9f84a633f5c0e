//! Writing puzzles. A format is a row of [`Format::ALL`] and a function that writes one puzzle.

mod json;
mod opensudoku;
mod sdk;
pub(super) mod sudokupad;
mod text;

use std::io::{self, Write};
use std::ops::RangeInclusive;

use super::Puzzle;
use crate::sudoku::{Position, Shape, Variants};

pub(crate) use text::{in_short_lines, write_cells, write_grid};

/// The line that takes the place of an unreadable record.
pub(crate) const INVALID: &str = "invalid\n";

const ANY_SIDE: RangeInclusive<usize> = 0..=usize::MAX;

/// A way to write puzzles.
#[derive(Debug)]
pub(crate) struct Format {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    envelope: Envelope,
    /// What takes the place of an unreadable record, where that leaves the file well formed.
    invalid: Option<&'static str>,
    sides: RangeInclusive<usize>,
    holds_variants: bool,
    /// Writes one puzzle, given how many came before it.
    write: fn(&mut dyn Write, &Puzzle, usize) -> io::Result<()>,
}

/// What stands around the puzzles of a file.
#[derive(Debug)]
struct Envelope {
    before: &'static str,
    between: &'static str,
    after: &'static str,
}

impl Envelope {
    const NONE: Self = Self { before: "", between: "", after: "" };
    const EMPTY_LINES: Self = Self { between: "\n", ..Self::NONE };
}

impl Format {
    pub(crate) const ALL: &[Self] = &[
        Self {
            name: "line",
            about: "one puzzle a line",
            envelope: Envelope::NONE,
            invalid: Some(INVALID),
            sides: ANY_SIDE,
            holds_variants: true,
            write: text::line,
        },
        Self {
            name: "grid",
            about: "rows and columns in a frame",
            envelope: Envelope::EMPTY_LINES,
            invalid: Some(INVALID),
            sides: ANY_SIDE,
            holds_variants: false,
            write: text::grid,
        },
        Self {
            name: "sdk",
            about: "SadMan Sudoku, with entries and pencil marks",
            envelope: Envelope::EMPTY_LINES,
            invalid: None,
            sides: ANY_SIDE,
            holds_variants: false,
            write: sdk::puzzle,
        },
        Self {
            name: "opensudoku",
            about: "OpenSudoku XML, with entries and pencil marks; 9×9 only",
            envelope: opensudoku::ENVELOPE,
            invalid: None,
            sides: 9..=9,
            holds_variants: false,
            write: opensudoku::game,
        },
        Self {
            name: "json",
            about: "an array of objects, with entries and pencil marks",
            envelope: json::ENVELOPE,
            invalid: None,
            sides: ANY_SIDE,
            holds_variants: true,
            write: json::object,
        },
        Self {
            name: "sudokupad",
            about: "a link that SudokuPad opens, one a line; up to 16×16",
            envelope: Envelope::NONE,
            invalid: Some(INVALID),
            sides: 4..=sudokupad::LARGEST_SIDE,
            holds_variants: true,
            write: sudokupad::line,
        },
    ];

    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|format| format.name.eq_ignore_ascii_case(name))
    }

    /// Refuses a shape or rules that the format cannot hold.
    pub(crate) fn check(&self, found: Shape, variants: Variants) -> Result<(), WriteError> {
        if !self.holds_variants && !variants.is_empty() {
            return Err(WriteError::Rules { format: self.name, variants });
        }
        let held = match (*self.sides.start(), *self.sides.end()) {
            _ if self.sides.contains(&found.side()) => return Ok(()),
            (least, most) if least == most => format!("{most}×{most} puzzles"),
            (_, most) => format!("puzzles up to {most}×{most}"),
        };
        Err(WriteError::Shape { format: self.name, held, found })
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum WriteError {
    #[error("{format} holds only {held}, not {found}")]
    Shape { format: &'static str, held: String, found: Shape },
    #[error("{format} cannot hold the rules of a {variants} puzzle: use --to line or --to json")]
    Rules { format: &'static str, variants: Variants },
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
        self.format.check(puzzle.position.shape(), puzzle.position.rules().variants())?;
        let earlier = self.written;
        self.begin_record()?;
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
            self.out.write_all(self.format.envelope.before.as_bytes())?;
        }
        self.out.write_all(self.format.envelope.after.as_bytes())?;
        self.flush()
    }

    /// Writes what comes before a record, and counts it.
    fn begin_record(&mut self) -> io::Result<()> {
        let Envelope { before, between, .. } = self.format.envelope;
        let lead = if self.written == 0 { before } else { between };
        self.written += 1;
        self.out.write_all(lead.as_bytes())
    }
}

/// Whether there is more to write than the clues.
fn is_begun(position: &Position) -> bool {
    position.board() != position.clues() || position.has_marks()
}
