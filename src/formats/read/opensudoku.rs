//! OpenSudoku's XML, one game at a time.
//!
//! Each `<game>` has its cells in the attribute `data` or `cells_data`. A plain collection has 81
//! digits there. An export has `version: N`, and then these fields for each cell, each ended by
//! `|`:
//!
//! | Version | Fields |
//! |---|---|
//! | 1 | value, marks as a list (`1,3,` or `-`), editable |
//! | 2, 3 | value, marks as a mask, editable |
//! | 4 | value, two masks of marks, editable |
//! | 5 | value, two masks of marks, colour, editable |

use std::collections::VecDeque;

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::cells;
use super::draft::{Draft, Record};
use super::progress::{BAD_MARKS, SavedCell, assemble, parse_marks};
use super::source::Source;
use crate::formats::error::{Cause, ReadError};
use crate::formats::options::ReadOptions;
use crate::sudoku::{DigitSet, Position, Shape};

const SHAPE: Shape = Shape::CLASSIC;
const BAD_CELLS: Cause = Cause::Malformed("the cells of this OpenSudoku game are damaged");
const KSUDOKU: Cause =
    Cause::Malformed("this is a KSudoku game, which is not read: type its clues into a new puzzle");
const OTHER_XML: Cause =
    Cause::Malformed("this is XML, but not an OpenSudoku file: paste the puzzle's cells");

/// Reads through the next game, and returns whether there may be more. An error ends the reading.
pub(super) fn advance(
    is_open: &mut bool,
    source: &mut Source<'_>,
    options: &ReadOptions,
    out: &mut VecDeque<Record>,
) -> Result<bool, ReadError> {
    let tag = next_game(is_open, source).map_err(|cause| cause.at(source.line_number()))?;
    let Some(tag) = tag else { return Ok(false) };
    let line = source.line_number();
    out.push_back(
        game(&tag, options).map(|game| Draft::from(game).at(line)).map_err(|cause| cause.at(line)),
    );
    Ok(true)
}

/// The next `<game>`, or `None` after the last. `is_open` keeps whether the root has begun.
fn next_game(
    is_open: &mut bool,
    source: &mut Source<'_>,
) -> Result<Option<BytesStart<'static>>, Cause> {
    // The parser lasts for one game, so it sees the ends of elements that it has not seen begin.
    let mut parser = quick_xml::Reader::from_reader(source);
    parser.config_mut().allow_unmatched_ends = true;
    parser.config_mut().allow_dangling_amp = true;
    let mut buffer = Vec::new();
    loop {
        buffer.clear();
        match parser.read_event_into(&mut buffer)? {
            Event::Start(tag) | Event::Empty(tag) => match tag.local_name().as_ref() {
                "opensudoku" => *is_open = true,
                "game" if *is_open => return Ok(Some(tag.into_owned())),
                _ if *is_open => {}
                "ksudoku" => return Err(KSUDOKU),
                _ => return Err(OTHER_XML),
            },
            Event::End(tag) if tag.local_name().as_ref() == "opensudoku" => return Ok(None),
            Event::Eof => return Err(Cause::Malformed("bad XML: the file is cut short")),
            _ => {}
        }
    }
}

fn game(tag: &BytesStart<'_>, options: &ReadOptions) -> Result<Position, Cause> {
    let find = |name: &str| tag.try_get_attribute(name).map_err(quick_xml::Error::from);
    let attribute = find("cells_data")?.or(find("data")?);
    let attribute = attribute.ok_or(Cause::Malformed("this game has no cells"))?;
    let data = attribute.normalized_value(XmlVersion::Implicit1_0)?;
    if data.contains('|') {
        return exported_game(data.trim());
    }
    let digits: String = data.split_whitespace().collect();
    cells::of_symbols(&digits, options)
}

fn exported_game(data: &str) -> Result<Position, Cause> {
    let versioned = data.strip_prefix("version:").map(str::trim_start);
    let (version, fields) =
        versioned.and_then(|rest| rest.split_once(char::is_whitespace)).unwrap_or(("1", data));
    let fields_per_cell = match version {
        "5" => 5,
        "4" => 4,
        _ => 3,
    };
    // Version 2 may double a bar.
    let fields: Vec<&str> = fields.trim().split('|').filter(|field| !field.is_empty()).collect();
    if fields.len() != SHAPE.cell_count() * fields_per_cell {
        return Err(BAD_CELLS);
    }
    let cells: Result<Vec<SavedCell>, Cause> =
        fields.chunks(fields_per_cell).map(|fields| cell(fields, version)).collect();
    Ok(assemble(SHAPE, &cells?))
}

fn cell(fields: &[&str], version: &str) -> Result<SavedCell, Cause> {
    let (value, marks, editable) = match *fields {
        [value, notes, editable] => (value, marks(notes, version)?, editable),
        [value, primary, secondary, .., editable] => {
            (value, marks(primary, version)? | marks(secondary, version)?, editable)
        }
        _ => return Err(BAD_CELLS),
    };
    match (SHAPE.parse_digit(value), editable) {
        (Some(digit), "0") => Ok(SavedCell::Clue(digit)),
        (Some(digit), "1") => Ok(SavedCell::Entry(digit)),
        (None, "0" | "1") if value == "0" => Ok(SavedCell::Marks(marks)),
        _ => Err(BAD_CELLS),
    }
}

fn marks(notes: &str, version: &str) -> Result<DigitSet, Cause> {
    let marks = if notes == "-" {
        Some(DigitSet::EMPTY)
    } else if version == "1" || notes.contains(',') {
        parse_marks(&notes.replace(',', ""), SHAPE)
    } else {
        notes.parse().ok().map(DigitSet::from_bits)
    };
    marks.ok_or(BAD_MARKS)
}
