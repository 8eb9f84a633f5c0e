//! OpenSudoku's XML, one game at a time.

use std::collections::VecDeque;
use std::io::Read;

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::cells::{self, check_size};
use super::progress::{BAD_MARKS, SavedCell, assemble};
use super::source::Source;
use super::token::Token;
use super::{MAX_DEPTH, Record, TOO_DEEP};
use crate::formats::error::Cause;
use crate::formats::{Puzzle, ReadError, ReadOptions};
use crate::sudoku::{DigitSet, Position, Shape};

#[derive(Default)]
pub(super) struct Reader {
    /// The names of the elements that are open, the root first.
    open: Vec<String>,
}

impl Reader {
    /// Starts on the document that begins with this tag.
    pub(super) fn recognise(tag: &[u8]) -> Option<Self> {
        let starts = ["<?xml", "<!", "<opensudoku"];
        starts.iter().any(|start| tag.starts_with(start.as_bytes())).then(Self::default)
    }

    /// Reads up to the end of the next tag, and tells whether more of the document follows.
    pub(super) fn advance(
        &mut self,
        source: &mut Source<impl Read>,
        options: &ReadOptions,
        out: &mut VecDeque<Record>,
    ) -> Result<bool, ReadError> {
        let tag = self.next_tag(source).map_err(|cause| cause.at(source.line_number()))?;
        if let Some(tag) = tag.filter(|tag| name_of(tag) == "game") {
            let game = game(&tag, options).map(Puzzle::from);
            out.push_back(game.map_err(|cause| cause.at(source.line_number())));
        }
        Ok(!self.open.is_empty())
    }

    /// The next tag, unless it is a closing one.
    fn next_tag(
        &mut self,
        source: &mut Source<impl Read>,
    ) -> Result<Option<BytesStart<'static>>, Cause> {
        let mut parser = quick_xml::Reader::from_reader(source);
        parser.config_mut().allow_unmatched_ends = true;
        parser.config_mut().allow_dangling_amp = true;
        let mut buffer = Vec::new();
        loop {
            buffer.clear();
            let (tag, has_content) = match parser.read_event_into(&mut buffer).map_err(syntax)? {
                Event::Start(tag) => (tag, true),
                Event::Empty(tag) => (tag, false),
                Event::End(tag) => {
                    let matches =
                        self.open.pop().is_some_and(|open| open == tag.local_name().as_ref());
                    let mismatch = Cause::Malformed("bad XML: this tag closes no open element");
                    return if matches { Ok(None) } else { Err(mismatch) };
                }
                Event::Eof => return Err(Cause::Malformed("bad XML: the file is cut short")),
                _ => continue,
            };
            if self.open.is_empty() && name_of(&tag) != "opensudoku" {
                return Err(Cause::Malformed("this is XML, but not an OpenSudoku file"));
            } else if self.open.len() == MAX_DEPTH {
                return Err(TOO_DEEP);
            } else if has_content {
                self.open.push(name_of(&tag));
            }
            return Ok(Some(tag.into_owned()));
        }
    }
}

fn name_of(tag: &BytesStart<'_>) -> String {
    tag.local_name().as_ref().to_owned()
}

pub(super) fn syntax(error: impl Into<quick_xml::Error>) -> Cause {
    match error.into() {
        quick_xml::Error::Io(error) => Cause::from(&*error),
        error => Cause::Syntax("XML", error.to_string().chars().take(80).collect()),
    }
}

fn game(tag: &BytesStart<'_>, options: &ReadOptions) -> Result<Position, Cause> {
    let data = tag.try_get_attribute("data").map_err(syntax)?;
    let data = data.ok_or(Cause::Malformed("this game has no data"))?;
    let data = data.normalized_value(XmlVersion::Implicit1_0).map_err(syntax)?;
    let data = data.trim();
    if data.contains('|') {
        check_size(Shape::CLASSIC, options)?;
        return exported(data);
    }
    let tokens: Vec<Token> =
        data.split_whitespace().flat_map(str::chars).map(Token::of_sign).collect();
    cells::position(&tokens, options).map_err(|(_, cause)| cause)
}

/// A game in progress: `version: N`, then `value|notes|editable|` for each cell.
fn exported(data: &str) -> Result<Position, Cause> {
    const BAD_CELLS: Cause = Cause::Malformed("this game is not 81 times value|notes|editable|");
    let shape = Shape::CLASSIC;
    let versioned = data.strip_prefix("version:").map(str::trim_start);
    let (version, cells) =
        versioned.and_then(|rest| rest.split_once(char::is_whitespace)).unwrap_or(("1", data));
    // Version 2 may double a bar.
    let fields: Vec<&str> = cells.trim().split('|').filter(|field| !field.is_empty()).collect();
    let (cells, []) = fields.as_chunks() else { return Err(BAD_CELLS) };
    if cells.len() != shape.cell_count() {
        return Err(BAD_CELLS);
    }
    let mut saved = Vec::new();
    for (cell, &[value, notes, editable]) in shape.cells().zip(cells) {
        let digit = shape.parse_digit(value);
        if digit.is_none() && value != "0" || !matches!(editable, "0" | "1") {
            return Err(BAD_CELLS);
        }
        let noted = match notes {
            "-" => Some(DigitSet::EMPTY),
            _ if version == "1" || notes.contains(',') => {
                cells::candidates(&notes.replace(',', ""), shape)
            }
            _ => notes.parse().ok().map(DigitSet::from_bits),
        };
        let marks = noted.ok_or(BAD_MARKS)?;
        saved.push(SavedCell { cell, value: digit, is_clue: editable == "0", marks });
    }
    Ok(assemble(&saved))
}
