//! The input as UTF-8 with line feeds, to be read by lines or by bytes.
//!
//! Only so much may be read without finding a puzzle. That bounds the memory, and puts an end to
//! endless input, while a collection of any length streams through.

use std::io::{self, BufRead, Read};

use encoding_rs::{Decoder, UTF_8};
use memchr::{memchr, memchr_iter};

use crate::formats::error::{Cause, ReadError};

/// How much is asked for at once: the capacity of a pipe on Linux.
const CHUNK_BYTES: usize = 64 << 10;

/// Far more than the largest record: a 64×64 with every pencil mark takes under 1 MiB.
const MAX_BYTES: usize = 4 << 20;
const TOO_MANY_BYTES: Cause = Cause::Limit("4 MiB without a puzzle");

/// Short lines cost more time than their bytes suggest, so they have a limit of their own.
const MAX_LINES: usize = 100_000;
const TOO_MANY_LINES: Cause = Cause::Limit("100,000 lines without a puzzle");

const WORKBOOK: &str = "this is a workbook: save it as CSV, or paste its cells";
const PICTURE: &str = "this is a picture: type its clues into a new puzzle";

/// How files that are not text begin, with U+FFFD for each byte that is not UTF-8.
const BINARY_FILES: [(&str, &str); 5] = [
    ("PK\x03\x04", WORKBOOK),
    ("\u{fffd}\u{fffd}\x11", WORKBOOK),
    ("%PDF", "this is a PDF: type its clues into a new puzzle"),
    ("\u{fffd}PNG", PICTURE),
    ("\u{fffd}\u{fffd}\u{fffd}\u{fffd}\0", PICTURE),
];

/// A line of the input, without its end.
pub(super) struct TextLine {
    /// From 1.
    pub(super) number: usize,
    pub(super) text: String,
}

/// What may be one line of any length, and is therefore not read by lines.
pub(super) enum Markup {
    JsonArray,
    JsonObject,
    HtmlPage,
    HtmlTable,
    Xml,
}

pub(super) struct Source<'a> {
    /// `None` after its end.
    input: Option<Box<dyn Read + 'a>>,
    decoder: Decoder,
    chunk: Vec<u8>,
    /// Whether the last chunk ended in a carriage return, whose line feed may be still to come.
    is_after_return: bool,
    text: Vec<u8>,
    /// How many bytes of `text` have been read.
    used: usize,
    line_number: usize,
    bytes_left: usize,
    lines_left: usize,
}

impl<'a> Source<'a> {
    pub(super) fn new(input: impl Read + 'a) -> Self {
        Self { input: Some(Box::new(input)), chunk: vec![0; CHUNK_BYTES], ..Self::of_text("") }
    }

    pub(super) fn of_text(text: &str) -> Self {
        Self {
            input: None,
            decoder: UTF_8.new_decoder(),
            chunk: Vec::new(),
            is_after_return: false,
            text: text.into(),
            used: 0,
            line_number: 1,
            bytes_left: MAX_BYTES,
            lines_left: MAX_LINES,
        }
    }

    /// The line that the next byte is on.
    pub(super) fn line_number(&self) -> usize {
        self.line_number
    }

    /// Starts the limits afresh, after a puzzle.
    pub(super) fn renew_limits(&mut self) {
        self.bytes_left = MAX_BYTES;
        self.lines_left = MAX_LINES;
    }

    /// The next line, or `None` at the end.
    pub(super) fn line(&mut self) -> Result<Option<TextLine>, ReadError> {
        let number = self.line_number;
        self.lines_left = self.lines_left.checked_sub(1).ok_or(TOO_MANY_LINES.at(number))?;
        let bytes = self.peek_through(|bytes| memchr(b'\n', bytes))?;
        let length = bytes.len();
        let text = String::from_utf8_lossy(bytes.strip_suffix(b"\n").unwrap_or(bytes)).into_owned();
        self.consume(length);
        if number == 1 {
            check_is_text(&text)?;
        }
        Ok((length > 0).then_some(TextLine { number, text }))
    }

    /// The markup that starts on the next line, if any. It stays unread.
    pub(super) fn markup(&mut self) -> Result<Option<Markup>, ReadError> {
        let opening = match self.peek_past(|byte| matches!(byte, b' ' | b'\t'))?.last() {
            Some(b'<') => self.peek_past(|byte| !matches!(byte, b'>' | b'\n'))?,
            Some(b'[' | b'{') => {
                self.peek_past(|byte| byte.is_ascii_whitespace() || matches!(byte, b'[' | b'{'))?
            }
            _ => return Ok(None),
        };
        let mut opening = opening.to_ascii_lowercase();
        opening.retain(|byte| !byte.is_ascii_whitespace());
        let starts =
            |wanted: &[&str]| wanted.iter().any(|start| opening.starts_with(start.as_bytes()));
        Ok(if starts(&["[{\""]) {
            Some(Markup::JsonArray)
        } else if starts(&["{\""]) {
            Some(Markup::JsonObject)
        } else if starts(&["<!doctypehtml", "<html"]) {
            Some(Markup::HtmlPage)
        } else if starts(&["<table"]) {
            Some(Markup::HtmlTable)
        } else if starts(&["<?xml", "<!", "<opensudoku", "<ksudoku"]) {
            Some(Markup::Xml)
        } else {
            None
        })
    }

    /// Reads the bytes that `is_skipped`, and returns the next one, which stays unread.
    pub(super) fn skip(&mut self, is_skipped: fn(u8) -> bool) -> Result<Option<u8>, ReadError> {
        let coming = self.peek_past(is_skipped)?;
        let skipped = coming.iter().take_while(|&&byte| is_skipped(byte)).count();
        let next = coming.get(skipped).copied();
        self.consume(skipped);
        Ok(next)
    }

    /// The coming bytes, up to and with the first that is not skipped.
    fn peek_past(&mut self, is_skipped: impl Fn(u8) -> bool) -> Result<&[u8], ReadError> {
        self.peek_through(|bytes| bytes.iter().position(|&byte| !is_skipped(byte)))
    }

    /// The coming bytes, up to and with the one that `find` finds, or else to the end of the input.
    fn peek_through(&mut self, find: impl Fn(&[u8]) -> Option<usize>) -> Result<&[u8], ReadError> {
        let mut length = 0;
        loop {
            if let Some(offset) = find(&self.at_hand()[length..]) {
                return Ok(&self.at_hand()[..=length + offset]);
            }
            length = self.at_hand().len();
            if !self.fetch().map_err(|error| Cause::from(&error).at(self.line_number))? {
                return Ok(self.at_hand());
            }
        }
    }

    /// The unread text, as far as the limit allows.
    fn at_hand(&self) -> &[u8] {
        &self.text[self.used..self.text.len().min(self.used + self.bytes_left)]
    }

    /// Adds a chunk to the text, unless the input has ended.
    fn fetch(&mut self) -> io::Result<bool> {
        if self.text.len() - self.used > self.bytes_left {
            return Err(io::Error::other(TOO_MANY_BYTES));
        }
        let Some(input) = &mut self.input else { return Ok(false) };
        let length = match input.read(&mut self.chunk) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(true),
            outcome => outcome?,
        };
        let room = self.decoder.max_utf8_buffer_length(length).unwrap_or_default();
        let mut text = String::with_capacity(room);
        // With room for the worst case it takes every byte. It heeds a byte order mark.
        let _ = self.decoder.decode_to_string(&self.chunk[..length], &mut text, length == 0);
        if length == 0 {
            self.input = None;
        }
        self.text.drain(..self.used);
        self.used = 0;
        self.append(&text);
        Ok(true)
    }

    /// Adds text, with a line feed for every kind of line end.
    fn append(&mut self, text: &str) {
        let fresh =
            if self.is_after_return { text.strip_prefix('\n').unwrap_or(text) } else { text };
        if !text.is_empty() {
            self.is_after_return = text.ends_with('\r');
        }
        if fresh.contains('\r') {
            self.text.extend(fresh.replace("\r\n", "\n").replace('\r', "\n").as_bytes());
        } else {
            self.text.extend(fresh.as_bytes());
        }
    }
}

/// Refuses a file that is not text, by its first line. One NUL may be a slip, but two are not.
fn check_is_text(line: &str) -> Result<(), Cause> {
    if let Some((_, advice)) = BINARY_FILES.iter().find(|(start, _)| line.starts_with(start)) {
        return Err(Cause::NotText(advice));
    }
    if line.matches('\0').count() >= 2 {
        return Err(Cause::NotText("this is not a text file in UTF-8: save it as one"));
    }
    Ok(())
}

impl BufRead for Source<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.at_hand().is_empty() && self.fetch()? {}
        Ok(self.at_hand())
    }

    fn consume(&mut self, count: usize) {
        self.line_number += memchr_iter(b'\n', &self.at_hand()[..count]).count();
        self.used += count;
        self.bytes_left -= count;
    }
}

impl Read for Source<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}
