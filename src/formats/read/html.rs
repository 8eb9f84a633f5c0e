//! Puzzles in the tables and the preformatted text of HTML.
//!
//! Each table becomes plain text, with a line for each row and a tab between cells, and is then
//! read like any other text. The parser is one for XML, told to forgive tags that are never closed.

use std::collections::VecDeque;

use quick_xml::events::{BytesStart, Event};

use super::draft::Record;
use super::records;
use super::source::Source;
use crate::formats::error::{Cause, ReadError};
use crate::formats::options::ReadOptions;

#[derive(Default)]
pub(super) struct WebPage {
    /// Whether this is a whole page, which goes on after a table.
    is_whole: bool,
    has_records: bool,
}

impl WebPage {
    pub(super) fn whole() -> Self {
        Self { is_whole: true, has_records: false }
    }

    /// Reads one table further, and returns whether there may be more. An error ends the reading.
    pub(super) fn advance(
        &mut self,
        source: &mut Source<'_>,
        options: &ReadOptions,
        out: &mut VecDeque<Record>,
    ) -> Result<bool, ReadError> {
        let table = next_table(source).map_err(|cause| cause.at(source.line_number()))?;
        let line = source.line_number();
        if let Some(text) = &table {
            let mut records = records::of_text(text, line, options)?;
            // A page has other tables too, and they are not damaged puzzles.
            records.retain(|record| !record.as_ref().is_err_and(ReadError::is_stray_text));
            self.has_records |= !records.is_empty();
            out.extend(records);
            if self.is_whole {
                return Ok(true);
            }
        }
        if !self.has_records {
            out.push_back(Err(Cause::NotAPuzzle("this HTML".into()).at(line)));
        }
        Ok(false)
    }
}

/// The text of the next table or `<pre>`, or `None` at the end of the page.
fn next_table(source: &mut Source<'_>) -> Result<Option<String>, Cause> {
    let mut parser = quick_xml::Reader::from_reader(source);
    let config = parser.config_mut();
    config.check_end_names = false;
    config.allow_unmatched_ends = true;
    config.allow_dangling_amp = true;

    let mut table = TableText::default();
    let mut buffer = Vec::new();
    loop {
        buffer.clear();
        match parser.read_event_into(&mut buffer)? {
            Event::Start(tag) | Event::Empty(tag) => table.open(&tag),
            Event::Text(text) if table.is_preformatted => table.write(&text),
            Event::Text(text) => {
                table.write(&text.split_whitespace().collect::<Vec<_>>().join(" "));
            }
            Event::GeneralRef(name) if &*name == "nbsp" => table.write(" "),
            Event::GeneralRef(name) => {
                let sign = name.resolve_char_ref().ok().flatten();
                table.write(&sign.unwrap_or(char::REPLACEMENT_CHARACTER).to_string());
            }
            Event::End(tag) => match tag.local_name().as_ref().to_lowercase().as_str() {
                "table" | "pre" => break,
                "html" => return Ok(None),
                _ => {}
            },
            Event::Eof if table.rows.is_empty() => return Ok(None),
            Event::Eof => break,
            _ => {}
        }
    }
    Ok(Some(table.rows.iter().map(|row| row.join("\t") + "\n").collect()))
}

/// The text of each cell so far. Preformatted text is a table of one cell.
#[derive(Default)]
struct TableText {
    rows: Vec<Vec<String>>,
    is_preformatted: bool,
}

impl TableText {
    fn open(&mut self, tag: &BytesStart<'_>) {
        match (tag.local_name().as_ref().to_lowercase().as_str(), self.rows.last_mut()) {
            ("tr", _) => self.rows.push(Vec::new()),
            ("td" | "th", Some(row)) => row.push(String::new()),
            ("pre", _) => *self = Self { rows: vec![vec![String::new()]], is_preformatted: true },
            _ => {}
        }
        // A cell that can be played is an `<input value="5">`.
        let mut attributes = tag.html_attributes().flatten();
        if let Some(value) = attributes.find(|attribute| attribute.key.as_ref() == "value") {
            self.write(&value.value);
        }
    }

    /// Adds text to the last cell. Text outside any cell is dropped.
    fn write(&mut self, text: &str) {
        if let Some(cell) = self.rows.last_mut().and_then(|row| row.last_mut()) {
            *cell += text;
        }
    }
}
