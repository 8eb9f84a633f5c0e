//! Tables and preformatted text in HTML, turned into plain lines for the text reader.

use std::collections::VecDeque;
use std::io::Read;

use quick_xml::events::Event;

use super::source::Source;
use super::xml::syntax;
use super::{Record, text};
use crate::formats::error::Cause;
use crate::formats::{ReadError, ReadOptions};

pub(super) struct Reader {
    /// Whether this is a whole page, which goes on after a table.
    is_page: bool,
    has_records: bool,
}

impl Reader {
    /// Starts on the page or the table that begins with this tag.
    pub(super) fn recognise(tag: &[u8]) -> Option<Self> {
        let tag = tag.to_ascii_lowercase();
        let is_page = tag.starts_with(b"<!doctype html") || tag.starts_with(b"<html");
        (is_page || tag.starts_with(b"<table")).then_some(Self { is_page, has_records: false })
    }

    /// Reads one table or `<pre>`, and tells whether more of the page follows.
    pub(super) fn advance(
        &mut self,
        source: &mut Source<impl Read>,
        options: &ReadOptions,
        out: &mut VecDeque<Record>,
    ) -> Result<bool, ReadError> {
        let block = next_block(source).map_err(|cause| cause.at(source.line_number()))?;
        let line = source.line_number();
        let records = text::read_all(block.as_deref().unwrap_or_default(), options)?;
        let records = records.into_iter().map(|record| record.map_err(|error| error.cause));
        // A page has other tables too, and they are not damaged puzzles.
        for record in records.filter(|record| !record.as_ref().is_err_and(Cause::is_stray_text)) {
            self.has_records = true;
            out.push_back(record.map_err(|cause| cause.at(line)));
        }
        let goes_on = self.is_page && block.is_some();
        if !goes_on && !self.has_records {
            out.push_back(Err(Cause::NotAPuzzle("this HTML".into()).at(line)));
        }
        Ok(goes_on)
    }
}

/// The text of the next table, with a tab between cells, or of the next `<pre>`.
fn next_block(source: &mut Source<impl Read>) -> Result<Option<String>, Cause> {
    let mut parser = quick_xml::Reader::from_reader(source);
    let config = parser.config_mut();
    (config.check_end_names, config.allow_unmatched_ends) = (false, true);
    config.allow_dangling_amp = true;
    let (mut buffer, mut rows) = (Vec::new(), Vec::<Vec<String>>::new());
    let mut is_preformatted = false;
    loop {
        buffer.clear();
        let content = match parser.read_event_into(&mut buffer).map_err(syntax)? {
            Event::Start(tag) | Event::Empty(tag) => {
                match (tag.local_name().as_ref().to_lowercase().as_str(), rows.last_mut()) {
                    ("tr", _) => rows.push(Vec::new()),
                    ("td" | "th", Some(row)) => row.push(String::new()),
                    ("pre", _) => (rows, is_preformatted) = (vec![vec![String::new()]], true),
                    _ => {}
                }
                // A cell that can be played is an `<input value="5">`.
                let mut attributes = tag.html_attributes().flatten();
                let value = attributes.find(|attribute| attribute.key.as_ref() == "value");
                value.map(|value| value.value.into_owned()).unwrap_or_default()
            }
            Event::Text(text) if is_preformatted => text.to_string(),
            Event::Text(text) => text.split_whitespace().collect::<Vec<_>>().join(" "),
            Event::GeneralRef(name) if &*name == "nbsp" => " ".into(),
            Event::GeneralRef(name) => {
                name.resolve_char_ref().ok().flatten().unwrap_or(char::REPLACEMENT_CHARACTER).into()
            }
            Event::End(tag) => match tag.local_name().as_ref().to_lowercase().as_str() {
                "table" | "pre" => break,
                "html" => return Ok(None),
                _ => continue,
            },
            Event::Eof if rows.is_empty() => return Ok(None),
            Event::Eof => break,
            _ => continue,
        };
        if let Some(cell) = rows.last_mut().and_then(|row| row.last_mut()) {
            *cell += &content;
        }
    }
    Ok(Some(rows.iter().map(|row| row.join("\t") + "\n").collect()))
}
