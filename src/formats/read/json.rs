//! JSON objects, alone, in an array or one to a line: ours, and those of other programs.
//!
//! The objects of an array are parsed one at a time, so the array may be of any length. Each is
//! then searched for puzzles. An array that holds no object is a list like any other, and never
//! comes here.

use std::collections::VecDeque;
use std::io::{self, BufRead};

use serde::Deserialize;
use serde_json::value::RawValue;

use super::draft::Record;
use super::json_cages::{self, CageObject};
use super::json_search::{JsonSearch, syntax_error};
use super::source::Source;
use crate::formats::error::{Cause, ReadError};
use crate::formats::options::ReadOptions;

/// No board has more cages than this.
const MOST_CAGES: usize = 81;

pub(super) enum Values {
    /// An object by itself, which may be a line of JSON Lines.
    Lone,
    Array(Array),
}

#[derive(Default)]
pub(super) struct Array {
    /// The line of its opening bracket, once that has been read.
    first_line: Option<usize>,
    has_records: bool,
    /// The lines of the items that hold no puzzle and come before any that does. If none does, the
    /// array is something else than a collection, and one message is enough.
    barren_items: Vec<usize>,
    /// An array of nothing but cages is one killer.
    cages: Vec<CageObject>,
}

impl Values {
    pub(super) fn in_array() -> Self {
        Self::Array(Array::default())
    }

    /// Reads one object further, and returns whether there are more. An error ends the reading.
    pub(super) fn advance(
        &mut self,
        source: &mut Source<'_>,
        options: &ReadOptions,
        out: &mut VecDeque<Record>,
    ) -> Result<bool, ReadError> {
        if let Self::Array(array) = self {
            return array.advance(source, options, out);
        }
        let line = source.line_number();
        match next_value(source) {
            Ok(value) => {
                let records = JsonSearch { options, line }.run(&value)?;
                if records.is_empty() {
                    out.push_back(no_puzzle(line));
                }
                out.extend(records);
            }
            // One bad line of JSON Lines leaves the other lines readable.
            Err(error) if !error.is_io() && is_in_first_line(&error) => {
                if source.line_number() == line {
                    source.line()?;
                }
                out.push_back(Err(syntax_error(&error).at(line)));
            }
            Err(error) => return Err(fatal_error(error, line)),
        }
        Ok(false)
    }
}

impl Array {
    fn advance(
        &mut self,
        source: &mut Source<'_>,
        options: &ReadOptions,
        out: &mut VecDeque<Record>,
    ) -> Result<bool, ReadError> {
        let next = source.skip(|byte| byte.is_ascii_whitespace() || byte == b',')?;
        let line = source.line_number();
        let Some(first_line) = self.first_line else {
            self.first_line = Some(line);
            source.consume(1);
            return Ok(true);
        };
        if next == Some(b']') {
            source.consume(1);
            if let Some(&first) = self.barren_items.first() {
                out.push_back(no_puzzle(first));
            } else if !self.cages.is_empty() {
                let killer = json_cages::killer(&self.cages).map_err(|cause| cause.at(first_line));
                out.push_back(killer.map(|draft| draft.at(first_line)));
            }
            return Ok(false);
        }
        let item = next_value(source).map_err(|error| fatal_error(error, line))?;
        if !self.has_records && self.cages.len() < MOST_CAGES && json_cages::is_cage(&item) {
            let bad_cage = Cause::Malformed("this cage is not a sum and a list of cells").at(line);
            self.cages.push(serde_json::from_str(item.get()).map_err(|_| bad_cage)?);
            return Ok(true);
        }
        let records = JsonSearch { options, line }.run(&item)?;
        if records.is_empty() {
            self.barren_items.push(line);
        } else {
            self.has_records = true;
        }
        if self.has_records {
            out.extend(self.barren_items.drain(..).map(no_puzzle));
            out.extend(records);
        }
        Ok(true)
    }
}

fn no_puzzle(line: usize) -> Record {
    Err(Cause::NotAPuzzle("this JSON value".into()).at(line))
}

fn next_value(source: &mut Source<'_>) -> serde_json::Result<Box<RawValue>> {
    Deserialize::deserialize(&mut serde_json::Deserializer::from_reader(source))
}

/// The parser counts a line's end as column 0 of the next line.
fn is_in_first_line(error: &serde_json::Error) -> bool {
    error.line() <= 1 || error.line() == 2 && error.column() == 0
}

/// The error that ends the reading of a value which starts on this line.
fn fatal_error(error: serde_json::Error, line_number: usize) -> ReadError {
    if error.is_io() {
        return Cause::from(&io::Error::from(error)).at(line_number);
    }
    syntax_error(&error).at(line_number + error.line().saturating_sub(1))
}
