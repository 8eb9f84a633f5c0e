//! JSON objects: ours, GNOME Sudoku's, and those of web services, alone, in an array or one to a
//! line. Arrays that hold no object are lists, which the text reader takes.

use std::collections::{BTreeMap, VecDeque};
use std::io::{self, BufRead, Read};

use serde::Deserialize;
use serde_json::value::RawValue;

use super::cells::check_size;
use super::progress::{BAD_MARKS, SavedCell, assemble, enter};
use super::source::Source;
use super::{MAX_DEPTH, Record, TOO_DEEP, prose, text};
use crate::formats::error::Cause;
use crate::formats::{Puzzle, ReadError, ReadOptions};
use crate::sudoku::{Cell, DigitSet, Shape};

pub(super) struct Reader {
    /// Whether the objects are the items of an array, which is then read one item at a time.
    is_in_array: bool,
}

impl Reader {
    /// Starts on the object, or the array of objects, that comes next in the source.
    pub(super) fn recognise(source: &mut Source<impl Read>) -> Result<Option<Self>, ReadError> {
        let start = source.peek_past(|byte| byte.is_ascii_whitespace() || b"[{".contains(&byte))?;
        let bracket = start.iter().position(|&byte| byte == b'[');
        let mut signs = start.to_vec();
        signs.retain(|byte| !byte.is_ascii_whitespace());
        if signs != b"{\"" && signs != b"[{\"" {
            return Ok(None);
        }
        source.consume(bracket.map_or(0, |index| index + 1));
        Ok(Some(Self { is_in_array: bracket.is_some() }))
    }

    /// Reads one object, and tells whether more of the array follows.
    pub(super) fn advance(
        &mut self,
        source: &mut Source<impl Read>,
        options: &ReadOptions,
        out: &mut VecDeque<Record>,
    ) -> Result<bool, ReadError> {
        if self.is_in_array && skip(source, b",")? == Some(b']') {
            source.consume(1);
            return Ok(false);
        }
        let line = source.line_number();
        let parsed =
            Box::<RawValue>::deserialize(&mut serde_json::Deserializer::from_reader(&mut *source));
        let value = match parsed {
            Ok(value) => value,
            Err(error) if error.is_io() => {
                return Err(Cause::from(&io::Error::from(error)).at(line));
            }
            // One bad line of JSON Lines leaves the other lines readable.
            Err(error) if !self.is_in_array && (error.line(), error.column()) <= (2, 0) => {
                if source.line_number() == line {
                    source.line()?;
                }
                out.push_back(Err(syntax(&error).at(line)));
                return Ok(false);
            }
            Err(error) => return Err(syntax(&error).at(line + error.line().saturating_sub(1))),
        };
        let mut found = search(&value, 0, options).map_err(|cause| cause.at(line))?;
        if found.is_empty() {
            found.push(Err(Cause::NotAPuzzle("this JSON value".into())));
        }
        out.extend(found.into_iter().map(|outcome| outcome.map_err(|cause| cause.at(line))));
        Ok(self.is_in_array)
    }
}

/// Passes over white space and `signs`, and returns the byte after them.
fn skip(source: &mut Source<impl Read>, signs: &[u8]) -> Result<Option<u8>, ReadError> {
    let is_skipped = |byte: u8| byte.is_ascii_whitespace() || signs.contains(&byte);
    let start = source.peek_past(is_skipped)?;
    let next = start.last().copied().filter(|&byte| !is_skipped(byte));
    let count = start.len() - usize::from(next.is_some());
    source.consume(count);
    Ok(next)
}

fn syntax(error: &serde_json::Error) -> Cause {
    let message = error.to_string();
    let message = message.split(" at line ").next().unwrap_or_default();
    Cause::Syntax("JSON", message.chars().take(80).collect())
}

fn parse<'a, Value: Deserialize<'a>>(raw: &'a RawValue) -> Result<Value, Cause> {
    serde_json::from_str(raw.get()).map_err(|error| syntax(&error))
}

type Found = Vec<Result<Puzzle, Cause>>;

/// The records in a value. Only one level is parsed at a time, which keeps memory small.
fn search(value: &RawValue, depth: usize, options: &ReadOptions) -> Result<Found, Cause> {
    let raw = value.get();
    let text = match raw.as_bytes() {
        _ if depth > MAX_DEPTH => return Err(TOO_DEEP),
        [b'{', ..] => return Object::parse(value)?.search(depth, options),
        [b'[', ..] if raw[1..].trim_start().starts_with('{') => {
            let items: Vec<&RawValue> = parse(value)?;
            let mut found = Vec::new();
            for item in items {
                found.extend(search(item, depth + 1, options)?);
            }
            return Ok(found);
        }
        [b'"', ..] => &parse::<String>(value)?,
        _ => raw,
    };
    let records = text::read_all(text, options).map_err(|error| error.cause)?;
    Ok(records.into_iter().map(|record| record.map_err(|error| error.cause)).collect())
}

/// The members of an object in the order written, their names in lower case.
struct Object<'a>(Vec<(String, &'a RawValue)>);

impl<'a> Object<'a> {
    fn parse(value: &'a RawValue) -> Result<Self, Cause> {
        let members: BTreeMap<String, &RawValue> = parse(value)?;
        let mut members: Vec<_> =
            members.into_iter().map(|(name, value)| (name.to_lowercase(), value)).collect();
        members.sort_by_key(|(_, value)| value.get().as_ptr());
        Ok(Self(members))
    }

    fn get(&self, name: &str) -> Option<&'a RawValue> {
        let member = self.0.iter().find(|(known, value)| known == name && value.get() != "null");
        member.map(|&(_, value)| value)
    }

    fn search(&self, depth: usize, options: &ReadOptions) -> Result<Found, Cause> {
        if let Some(variant) = self.variant() {
            return Ok(vec![Err(Cause::Variant(variant))]);
        }
        if let Some(cells) = self.get("cells").filter(|cells| cells.get().contains("\"position\""))
        {
            return Ok(vec![gnome(cells, options)]);
        }
        // A number under one of these names counts the clues or numbers the puzzle.
        let is_container = |value: &&RawValue| value.get().starts_with(['"', '[', '{']);
        let mut found = Vec::new();
        for clues in prose::CLUES.into_iter().filter_map(|name| self.get(name)).filter(is_container)
        {
            found = search(clues, depth + 1, options)?;
            if !found.is_empty() {
                break;
            }
        }
        if let [Ok(puzzle)] = found.as_mut_slice()
            && let Err(cause) = self.complete(puzzle, options)
        {
            return Ok(vec![Err(cause)]);
        }
        if found.is_empty() {
            for (_, value) in self.0.iter().filter(|(name, _)| !prose::is_answer(name)) {
                let inside = search(value, depth + 1, options)?;
                // Under an unknown name, a date or a list of scores is not a damaged puzzle.
                let is_meant = |record: &Result<Puzzle, Cause>| {
                    !record.as_ref().is_err_and(Cause::is_stray_text)
                };
                if inside.iter().any(is_meant) {
                    found.extend(inside);
                }
            }
        }
        Ok(found)
    }

    /// The other rules that a member such as `"cages": [...]` or `"type": "jigsaw"` declares.
    fn variant(&self) -> Option<&'static str> {
        self.0.iter().find_map(|(name, value)| match (name.as_str(), value.get()) {
            (_, "false" | "null" | "[]" | "{}" | "0" | "\"\"") => None,
            (name, value) if prose::RULES.contains(&name) => prose::variant(value),
            (name, _) => prose::variant(name),
        })
    }

    /// Adds the title, the entries and the marks, as we write them.
    fn complete(&self, puzzle: &mut Puzzle, options: &ReadOptions) -> Result<(), Cause> {
        let title = self.get("title").or(self.get("name")).map(parse::<String>);
        puzzle.entitle(&title.and_then(Result::ok).unwrap_or_default());
        let position = &mut puzzle.position;
        if let Some(state) = self.get("state").filter(|state| state.get().len() > 16) {
            for state in search(state, MAX_DEPTH, options)? {
                enter(position, state?.position.board())?;
            }
        }
        if let Some(marks) = self.get("marks") {
            let marks: Vec<Vec<usize>> = parse(marks)?;
            let shape = Some(position.shape()).filter(|shape| shape.cell_count() == marks.len());
            let shape = shape.ok_or(BAD_MARKS)?;
            for (cell, marks) in shape.cells().zip(marks) {
                position.set_marks(cell, digits(&marks, shape).ok_or(BAD_MARKS)?);
            }
        }
        Ok(())
    }
}

fn digits(values: &[usize], shape: Shape) -> Option<DigitSet> {
    values.iter().map(|&value| shape.digit(value)).collect()
}

/// A game saved by GNOME Sudoku, which lists only the cells that hold something.
fn gnome(cells: &RawValue, options: &ReadOptions) -> Result<Puzzle, Cause> {
    #[derive(Deserialize)]
    struct Saved {
        position: (usize, usize),
        value: usize,
        fixed: bool,
        #[serde(default)]
        earmarks: Vec<usize>,
    }

    let shape = Shape::CLASSIC;
    check_size(shape, options)?;
    let cells: Vec<Saved> = parse(cells)?;
    let mut saved: Vec<SavedCell> = Vec::new();
    for Saved { position: (row, column), value, fixed, earmarks } in cells {
        let cell = Cell::new(row, column);
        let digit = shape.digit(value);
        if !shape.contains(cell) || saved.iter().any(|earlier| earlier.cell == cell) {
            return Err(Cause::Malformed("a cell's position is off the board or comes twice"));
        } else if digit.is_none() && value != 0 {
            return Err(Cause::Value { found: value.to_string(), shape });
        }
        let marks = digits(&earmarks, shape).ok_or(BAD_MARKS)?;
        saved.push(SavedCell { cell, value: digit, is_clue: fixed, marks });
    }
    Ok(assemble(&saved).into())
}
