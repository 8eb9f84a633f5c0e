//! The input as UTF-8 with line feeds, whatever its encoding and line ends, and within limits.

use std::io::{self, BufRead, Read};

use encoding_rs::{Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use memchr::{memchr, memchr_iter};

use crate::formats::ReadError;
use crate::formats::error::Cause;

const CHUNK: usize = 64 << 10;
/// How much may be read without finding a puzzle. This bounds every record, and so the memory.
const MAX_BYTES: usize = 4 << 20;
const TOO_MANY_BYTES: Cause = Cause::Limit("4 MiB without a puzzle");
const MAX_LINES: usize = 100_000;
const TOO_MANY_LINES: Cause = Cause::Limit("100,000 lines without a puzzle");

pub(super) struct Source<Input> {
    input: Input,
    chunk: Vec<u8>,
    /// Chosen when the first bytes arrive.
    decoder: Option<Decoder>,
    text: String,
    /// How much of `text` has been used.
    used: usize,
    /// Whether the last chunk ended in a carriage return, whose line feed may be still to come.
    after_return: bool,
    /// Whether the last read gave all that the producer had.
    is_drained: bool,
    is_ended: bool,
    line_number: usize,
    bytes_since_puzzle: usize,
    lines_since_puzzle: usize,
}

impl<Input: Read> Source<Input> {
    pub(super) fn new(input: Input) -> Self {
        Self {
            input,
            chunk: vec![0; CHUNK],
            decoder: None,
            text: String::new(),
            used: 0,
            after_return: false,
            is_drained: false,
            is_ended: false,
            line_number: 1,
            bytes_since_puzzle: 0,
            lines_since_puzzle: 0,
        }
    }

    /// The line that the next byte is on.
    pub(super) fn line_number(&self) -> usize {
        self.line_number
    }

    /// Starts the limits afresh, after a puzzle.
    pub(super) fn renew_allowance(&mut self) {
        (self.bytes_since_puzzle, self.lines_since_puzzle) = (0, 0);
    }

    /// Whether the next line may be a while coming, as from a person or a slow program.
    /// A line that has begun is worth waiting for: it may be a file's last, with no end.
    pub(super) fn would_wait(&self) -> bool {
        self.is_drained && !self.is_ended && self.rest().is_empty()
    }

    /// The next line, without its end.
    pub(super) fn line(&mut self) -> Result<Option<&str>, ReadError> {
        self.lines_since_puzzle += 1;
        if self.lines_since_puzzle > MAX_LINES {
            return Err(TOO_MANY_LINES.at(self.line_number));
        }
        let length = self.reach(|bytes| memchr(b'\n', bytes))?;
        let start = self.used;
        self.used += length;
        self.line_number += 1;
        let line = &self.text[floor_boundary(&self.text, start)..self.used];
        Ok((length > 0).then(|| line.strip_suffix('\n').unwrap_or(line)))
    }

    /// The coming bytes up to and with the first that is not skipped. They stay unread.
    pub(super) fn peek_past(&mut self, skip: impl Fn(u8) -> bool) -> Result<&[u8], ReadError> {
        let length = self.reach(|bytes| bytes.iter().position(|&byte| !skip(byte)))?;
        Ok(&self.rest()[..length])
    }

    fn rest(&self) -> &[u8] {
        &self.text.as_bytes()[self.used..]
    }

    /// Reads until `find` finds a byte or the input ends, and returns the length up to there.
    fn reach(&mut self, find: impl Fn(&[u8]) -> Option<usize>) -> Result<usize, ReadError> {
        let mut searched = 0;
        loop {
            if let Some(offset) = find(&self.rest()[searched..]) {
                return Ok(searched + offset + 1);
            }
            searched = self.rest().len();
            if self.is_ended {
                return Ok(searched);
            }
            self.refill().map_err(|error| Cause::from(&error).at(self.line_number))?;
        }
    }

    fn refill(&mut self) -> io::Result<()> {
        if self.bytes_since_puzzle > MAX_BYTES {
            return Err(io::Error::other(TOO_MANY_BYTES));
        }
        let length = self.read_chunk()?;
        let bytes = &self.chunk[..length];
        let decoder = self.decoder.get_or_insert_with(|| encoding_of(bytes).new_decoder());
        // No encoding here takes more than three bytes of UTF-8 for one of its own.
        let mut fresh = String::with_capacity(3 * length + 16);
        let _ = decoder.decode_to_string(bytes, &mut fresh, self.is_ended);
        self.bytes_since_puzzle += fresh.len();

        let half_of_pair = self.after_return && fresh.starts_with('\n');
        if !fresh.is_empty() {
            self.after_return = fresh.ends_with('\r');
        }
        if memchr(b'\r', fresh.as_bytes()).is_some() {
            fresh = fresh.replace("\r\n", "\n").replace('\r', "\n");
        }
        let spent = floor_boundary(&self.text, self.used);
        self.text.drain(..spent);
        self.used -= spent;
        self.text += &fresh[usize::from(half_of_pair)..];
        Ok(())
    }

    fn read_chunk(&mut self) -> io::Result<usize> {
        let enough = if self.decoder.is_some() { 1 } else { 2 };
        let mut length = 0;
        while length < enough && !self.is_ended {
            match self.input.read(&mut self.chunk[length..]) {
                Ok(0) => self.is_ended = true,
                Ok(count) => length += count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        self.is_drained = length < CHUNK;
        Ok(length)
    }
}

/// The encoding that the first bytes suggest. A byte order mark overrules it in the decoder.
fn encoding_of(start: &[u8]) -> &'static Encoding {
    match start {
        [1..=127, 0, ..] => UTF_16LE,
        [0, 1..=127, ..] => UTF_16BE,
        _ if str::from_utf8(start).is_err_and(|error| error.error_len().is_some()) => WINDOWS_1252,
        _ => UTF_8,
    }
}

/// The parsers of JSON and XML read bytes, and may stop inside a character.
fn floor_boundary(text: &str, index: usize) -> usize {
    (0..=index).rfind(|&index| text.is_char_boundary(index)).unwrap_or(0)
}

impl<Input: Read> BufRead for Source<Input> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.rest().is_empty() && !self.is_ended {
            self.refill()?;
        }
        Ok(self.rest())
    }

    fn consume(&mut self, count: usize) {
        self.line_number += memchr_iter(b'\n', &self.rest()[..count]).count();
        self.used += count;
    }
}

impl<Input: Read> Read for Source<Input> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}
