//! Why input gives no puzzle, and how text from a file is made safe to show.

use std::{fmt, io};

use crate::sudoku::{Cell, RulesError, Shape, Variant, Variants};

/// How much of a file a message quotes: enough to find the place.
const EXCERPT_LENGTH: usize = 24;

/// A parser's message may quote any amount of the file, so it is cut to one line.
const PARSER_MESSAGE_LENGTH: usize = 80;

/// Up to this many digits may be a date or a hash. Past it, they are a damaged 9×9.
const MOST_STRAY_CELLS: usize = 65;

/// How deep lists, objects and elements may nest. Real files need a handful of levels.
pub(super) const MAX_DEPTH: usize = 32;
pub(super) const TOO_DEEP: Cause = Cause::Limit("32 levels of nesting");

/// A record that cannot be read, or the reason why reading stopped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) struct ReadError {
    /// From 1. A fault of the input as a whole has none.
    pub(super) line: Option<usize>,
    pub(super) cause: Cause,
}

impl ReadError {
    /// Whether this takes the place of one puzzle, rather than being about the input as a whole.
    pub(crate) fn is_record(&self) -> bool {
        !matches!(self.cause, Cause::Empty | Cause::Io(_) | Cause::NotText(_) | Cause::Limit(_))
    }

    /// Whether the text is not even an attempt at a puzzle.
    pub(crate) fn is_prose(&self) -> bool {
        matches!(self.cause, Cause::Empty | Cause::NotAPuzzle(_))
    }

    /// The same error, placed on this line unless it has a place.
    pub(super) fn or_at(self, line: usize) -> Self {
        self.cause.at(self.line.unwrap_or(line))
    }

    /// Whether this is what a date or a list of scores gives, rather than a damaged puzzle.
    pub(super) fn is_stray_text(&self) -> bool {
        matches!(self.cause, Cause::CellCount(..=MOST_STRAY_CELLS) | Cause::NotAPuzzle(_))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(out, "line {line}: ")?;
        }
        let cause = printable(&self.cause.to_string());
        out.write_str(&cause)?;
        if cause.contains(char::REPLACEMENT_CHARACTER) {
            out.write_str("; \u{fffd} is a sign in another encoding: save the file as UTF-8")?;
        }
        Ok(())
    }
}

/// What is wrong, without the line that it is on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error("no puzzle found")]
    Empty,
    #[error("{0}")]
    Io(String),
    #[error("{0}")]
    NotText(&'static str),
    #[error("reading stopped at the limit of {0}")]
    Limit(&'static str),
    #[error("no puzzle in {0}")]
    NotAPuzzle(String),
    #[error("these lines are not the rows of a grid with 4, 6, 9, 12, 16 or 25 columns")]
    NoSuchGrid,
    #[error("there is a \u{fffd} among the cells")]
    OtherEncoding,
    #[error("{0} {cells} no board (a 9×9 has 81)", cells = if *.0 == 1 { "cell makes" } else { "cells make" })]
    CellCount(usize),
    #[error("this is not a row of the {0} grid: it needs {side} cells", side = .0.side())]
    Row(Shape),
    #[error("this drawn board is cut off, or shows pencil marks that cannot be told from values")]
    Marked,
    #[error("this row is not laid out like the other rows of the grid")]
    UnevenRows,
    #[error("a {shape} grid has {side} rows, but this one has {rows}", side = .shape.side())]
    RowCount { shape: Shape, rows: usize },
    #[error("{found} is not a value of a {shape} board (--alphabet names other symbols)")]
    Value { found: String, shape: Shape },
    #[error("{0} is neither a value nor a blank")]
    BadCell(String),
    #[error("row {}, column {}: {cause}", .cell.row + 1, .cell.column + 1)]
    InCell { cell: Cell, cause: Box<Self> },
    #[error("both {0:?} and {1:?} stand for a blank, so one may be a slip")]
    MixedBlanks(char, char),
    #[error("0 could be a blank or a value: list the values with --alphabet")]
    AmbiguousZero,
    #[error("this could be one {large} or {} of {small}: say which with --size", .large.side())]
    AmbiguousSize { large: Shape, small: Shape },
    #[error("this is a {found} puzzle, but --size or --alphabet asks for {wanted}")]
    OtherSize { found: Shape, wanted: Shape },
    #[error("a side of {0} is not supported: sides are 4, 6, 9, 12, 16, 25, 36, 49 and 64")]
    Side(usize),
    #[error("{0}")]
    Rules(#[from] RulesError),
    #[error("this puzzle has a rule that is not played here: {0}")]
    ForeignRule(String),
    #[error(
        "this puzzle has no single solution without its written rules, which are not played here: \"{0}\""
    )]
    WrittenRules(String),
    #[error(
        "this puzzle has no single solution, and {0} may be a rule that is not played here: if it is none, delete it"
    )]
    NotUnderstood(String),
    #[error(
        "this copied board has no single solution, so a mark or a wrong entry may have been taken for a clue"
    )]
    Copied,
    #[error(
        "the solution that is given with this puzzle does not solve it by the rules that are played here"
    )]
    OtherSolution,
    #[error("the setter's own solution breaks {0}, so that must stand for another rule")]
    BrokenBySolution(String),
    #[error("no list of cells is called {found}: write {meant}")]
    Misspelt { found: String, meant: String },
    #[error("one {noun} {fault}")]
    Entry { noun: &'static str, fault: String },
    #[error("{cause}. Its written rules are: \"{words}\"")]
    WithWords { cause: Box<Self>, words: String },
    #[error("this is called {} sudoku, but {}", .0.with_article(), lack(*.0))]
    OnlyNamed(Variant),
    #[error("--variant {0} needs {layout}, and these cells have none: add {layout}=… after them", layout = .0.layout().unwrap_or_default())]
    OnlyAsked(Variant),
    #[error("this is a {} puzzle, but --variant asks for {wanted}", kind(*found))]
    OtherVariant { found: Variants, wanted: Variant },
    #[error("{0} neither starts a cage nor joins one")]
    BadCage(String),
    #[error("{0} is not the one sum of a cage's letter, such as a=12")]
    BadSum(String),
    #[error("{0}")]
    Malformed(&'static str),
    #[error("bad {language}: {message}")]
    Syntax { language: &'static str, message: String },
}

/// Why a puzzle cannot be given the rule that it is named for.
fn lack(variant: Variant) -> String {
    match (variant, variant.layout()) {
        (Variant::Constraint(kind), Some(_)) => {
            format!("it has no {} that can be read", kind.definition().noun)
        }
        (_, Some(layout)) => format!("it has no {layout} that can be read"),
        (Variant::Constraint(_), None) => {
            format!("it has no single solution either way ({variant} after its cells settles it)")
        }
        (_, None) => {
            format!("it has no single solution either way (--variant {variant} settles it)")
        }
    }
}

fn kind(variants: Variants) -> String {
    if variants.is_empty() { "classic".to_owned() } else { variants.to_string() }
}

impl Cause {
    pub(super) fn syntax(language: &'static str, message: &str) -> Self {
        Self::Syntax { language, message: message.chars().take(PARSER_MESSAGE_LENGTH).collect() }
    }

    pub(super) fn in_cell(self, cell: Cell) -> Self {
        Self::InCell { cell, cause: Box::new(self) }
    }

    pub(super) fn at(self, line: usize) -> ReadError {
        ReadError { line: Some(line), cause: self }
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause }
    }
}

impl From<quick_xml::Error> for Cause {
    fn from(error: quick_xml::Error) -> Self {
        match error {
            quick_xml::Error::Io(error) => Self::from(&*error),
            error => Self::syntax("XML", &error.to_string()),
        }
    }
}

/// A cause that had to pass through a parser's `Read` comes out as it went in.
impl From<&io::Error> for Cause {
    fn from(error: &io::Error) -> Self {
        let own = error.get_ref().and_then(|inner| inner.downcast_ref::<Self>());
        own.cloned().unwrap_or_else(|| Self::Io(error.to_string()))
    }
}

/// The text with a space for each character that could command a terminal or reorder a line.
pub(crate) fn printable(text: &str) -> String {
    // Unicode's own line breaks, and its controls of the direction of writing.
    let rearranges = |sign: char| matches!(sign, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(|sign: char| sign.is_control() || rearranges(sign), " ")
}

/// The start of some text, to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    format!("\"{}\"", shortened(text, EXCERPT_LENGTH))
}

/// The first `length` characters of some text, made safe to show.
pub(super) fn shortened(text: &str, length: usize) -> String {
    let mut signs = text.trim().chars();
    let start: String = signs.by_ref().take(length).collect();
    let ellipsis = if signs.next().is_some() { "…" } else { "" };
    printable(&start) + ellipsis
}
