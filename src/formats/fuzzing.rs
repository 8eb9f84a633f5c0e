//! What must hold for any bytes that are read as puzzles. The fuzzer and the property tests ask.

use std::io::{self, Read};

use super::options::ReadOptions;
use super::read::read;

/// Gives its bytes a few at a time, as a slow pipe does.
struct Trickle<'a> {
    bytes: &'a [u8],
    step: usize,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.bytes.read(&mut buffer[..self.step])
    }
}

/// Panics unless the bytes give a record, give the same records however they are cut into chunks,
/// and put no control character into a title or a message.
pub fn read_puzzles(bytes: &[u8]) {
    let options = ReadOptions::default();
    let records: Vec<_> = read(bytes, &options).collect();
    let trickled: Vec<_> = read(Trickle { bytes, step: 1 + bytes.len() % 7 }, &options).collect();
    assert!(!records.is_empty());
    assert_eq!(records, trickled);
    for record in records {
        let shown = match record {
            Ok(puzzle) => puzzle.title.unwrap_or_default() + &puzzle.author.unwrap_or_default(),
            Err(error) => error.to_string(),
        };
        assert!(!shown.contains(char::is_control), "{shown:?}");
    }
}
