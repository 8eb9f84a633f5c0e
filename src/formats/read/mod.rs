//! One streaming reader that tells the format from the content.
//!
//! [`source`] decodes the bytes. Each stretch of text then goes to one of four readers: [`json`],
//! [`xml`], [`html`], or [`text`] for everything that is made of lines. All end in [`cells`], which
//! decides what the symbols mean.

mod boxed;
mod cells;
mod grid;
mod html;
mod json;
mod line;
mod list;
mod progress;
mod prose;
mod row;
mod solo;
mod source;
mod table;
mod text;
mod token;
mod xml;

use std::collections::VecDeque;
use std::io::Read;

use super::error::Cause;
use super::{Puzzle, ReadError, ReadOptions};
use source::Source;

type Record = Result<Puzzle, ReadError>;

/// How deep lists, objects and elements may nest.
const MAX_DEPTH: usize = 32;
const TOO_DEEP: Cause = Cause::Limit("32 levels of nesting");
/// Input that starts with this many unreadable records is not a collection of puzzles.
const MAX_FALSE_STARTS: usize = 100;
const TOO_MANY_FALSE_STARTS: Cause = Cause::Limit("100 unreadable records before any puzzle");

/// The puzzles in `input`, in order. There is always at least one item.
///
/// Reading goes on after an unreadable record, and ends after any other error. A puzzle is given
/// out as soon as it is complete, without waiting for more input.
pub(crate) fn read<Input: Read>(
    input: Input,
    options: &ReadOptions,
) -> impl Iterator<Item = Record> + use<Input> {
    Reader {
        source: Source::new(input),
        options: options.clone(),
        syntax: Some(Syntax::Text),
        text: text::Reader::default(),
        ready: VecDeque::new(),
        has_puzzle: false,
        false_starts: 0,
    }
}

/// Which reader the input is in the middle of.
enum Syntax {
    Text,
    Json(json::Reader),
    Xml(xml::Reader),
    Html(html::Reader),
}

struct Reader<Input> {
    source: Source<Input>,
    options: ReadOptions,
    /// `None` once reading is over.
    syntax: Option<Syntax>,
    text: text::Reader,
    ready: VecDeque<Record>,
    has_puzzle: bool,
    false_starts: usize,
}

impl<Input: Read> Reader<Input> {
    /// Reads a little further. An error ends the reading.
    fn advance(&mut self) -> Result<(), ReadError> {
        let (source, options, ready) = (&mut self.source, &self.options, &mut self.ready);
        let goes_on = match &mut self.syntax {
            Some(Syntax::Json(json)) => json.advance(source, options, ready)?,
            Some(Syntax::Xml(xml)) => xml.advance(source, options, ready)?,
            Some(Syntax::Html(html)) => html.advance(source, options, ready)?,
            _ => return self.advance_in_text(),
        };
        if !goes_on {
            self.syntax = Some(Syntax::Text);
        }
        Ok(())
    }

    fn advance_in_text(&mut self) -> Result<(), ReadError> {
        if self.text.is_holding() && self.source.would_wait() {
            self.text.pause(&self.options, &mut self.ready);
            if !self.ready.is_empty() {
                return Ok(());
            }
        }
        if let Some(syntax) = self.markup()? {
            self.text.finish(&self.options, &mut self.ready);
            self.syntax = Some(syntax);
            return Ok(());
        }
        let number = self.source.line_number();
        match self.source.line()? {
            Some(line) if !self.has_puzzle && is_binary(line) => {
                self.text = text::Reader::default();
                return Err(Cause::NotText.into());
            }
            Some(line) => self.text.line(number, line, &self.options, &mut self.ready)?,
            None => {
                self.text.finish(&self.options, &mut self.ready);
                self.syntax = None;
                if !self.has_puzzle && self.false_starts == 0 && self.ready.is_empty() {
                    return Err(self.text.nothing_found());
                }
            }
        }
        Ok(())
    }

    /// The reader for the JSON, XML or HTML that starts on the next line, if any does.
    fn markup(&mut self) -> Result<Option<Syntax>, ReadError> {
        let start = self.source.peek_past(|byte| matches!(byte, b' ' | b'\t'))?;
        Ok(match start.last() {
            Some(b'[' | b'{') => json::Reader::recognise(&mut self.source)?.map(Syntax::Json),
            Some(b'<') => {
                let tag =
                    self.source.peek_past(|byte| !matches!(byte, b'>' | b'\n'))?.trim_ascii_start();
                html::Reader::recognise(tag)
                    .map(Syntax::Html)
                    .or_else(|| xml::Reader::recognise(tag).map(Syntax::Xml))
            }
            _ => None,
        })
    }
}

fn is_binary(line: &str) -> bool {
    line.matches('\0').nth(1).is_some() || line.starts_with("%PDF")
}

impl<Input: Read> Iterator for Reader<Input> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        while self.ready.is_empty() && self.syntax.is_some() {
            if let Err(error) = self.advance() {
                if !matches!(error.cause, Cause::Limit(_)) || self.has_puzzle {
                    self.text.finish(&self.options, &mut self.ready);
                }
                self.ready.push_back(Err(error));
                self.syntax = None;
            }
        }
        let record = self.ready.pop_front()?;
        if record.is_ok() {
            self.has_puzzle = true;
            self.source.renew_allowance();
        } else if !self.has_puzzle {
            self.false_starts += 1;
            if self.false_starts == MAX_FALSE_STARTS {
                self.ready = VecDeque::from([Err(TOO_MANY_FALSE_STARTS.into())]);
                self.syntax = None;
            }
        }
        Some(record)
    }
}
