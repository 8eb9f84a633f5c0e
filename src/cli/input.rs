//! From a PUZZLE argument to its puzzles.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use crate::formats::{self, Puzzle, ReadError, ReadOptions, excerpt, printable};
use crate::sudoku::bundled;

/// Why an argument, or one record in it, gives no puzzle.
#[derive(Debug, thiserror::Error)]
pub(super) enum InputError {
    #[error("{name}: {reason}")]
    Unopened { name: String, reason: String },
    #[error("{name}: {error}")]
    Unread { name: String, error: ReadError },
}

impl InputError {
    /// Whether this takes the place of one puzzle, rather than being about the input as a whole.
    pub(super) fn is_record(&self) -> bool {
        matches!(self, Self::Unread { error, .. } if error.is_record())
    }
}

/// The puzzles of a file, of standard input (`-`), of a bundled board or of the argument's own
/// text, tried in that order. There is always at least one item.
pub(super) fn puzzles(
    argument: &OsStr,
    options: &ReadOptions,
) -> impl Iterator<Item = Result<Puzzle, InputError>> + use<> {
    puzzles_with(argument, options, || {})
}

/// [`puzzles`], calling `before_wait` whenever it needs more input. That is the moment to deliver
/// the answers so far, since the producer may be waiting for them.
pub(super) fn puzzles_with<Hook: FnMut()>(
    argument: &OsStr,
    options: &ReadOptions,
    before_wait: Hook,
) -> impl Iterator<Item = Result<Puzzle, InputError>> + use<Hook> {
    let (records, failure) = match open(argument, options) {
        Ok((name, input)) => {
            let records = formats::read(Announced { input, before_wait }, options);
            let named = move |error| InputError::Unread { name: name.clone(), error };
            (Some(records.map(move |record| record.map_err(&named))), None)
        }
        Err(error) => (None, Some(Err(error))),
    };
    records.into_iter().flatten().chain(failure)
}

/// The bytes that an argument stands for, and what messages call them.
fn open(argument: &OsStr, options: &ReadOptions) -> Result<(String, Box<dyn Read>), InputError> {
    if argument == "-" {
        return Ok(("standard input".into(), Box::new(io::stdin())));
    }
    let text = argument.to_string_lossy();
    let path = Path::new(argument);
    // A row of dots can name a folder, and a folder may be called `big`.
    let opened =
        if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) };
    let name = printable(&text);
    match (opened, bundled(&text)) {
        (Ok(file), _) => Ok((name, Box::new(file))),
        (_, Some(board)) => Ok((name, Box::new(Cursor::new(board.to_string())))),
        _ if !path.is_file() && is_puzzle_text(&text, options) => {
            Ok((excerpt(&text), Box::new(Cursor::new(text.into_owned()))))
        }
        (Err(error), None) if error.kind() == io::ErrorKind::NotFound => {
            let reason = "no such file, and not a puzzle or a bundled board (small, big, giant)";
            Err(InputError::Unopened { name, reason: reason.into() })
        }
        (Err(error), None) => Err(InputError::Unopened { name, reason: error.to_string() }),
    }
}

/// Tells a puzzle, even a mistyped one, from the name of a missing file.
fn is_puzzle_text(text: &str, options: &ReadOptions) -> bool {
    let has_extension = text.rsplit_once('.').is_some_and(|(_, extension)| {
        (2..=10).contains(&extension.len()) && extension.bytes().all(|b| b.is_ascii_lowercase())
    });
    let is_path = has_extension || text.starts_with(['/', '~']);
    text.contains('\n')
        || formats::read(text.as_bytes(), options)
            .any(|record| record.err().is_none_or(|error| !is_path && !error.is_prose()))
}

struct Announced<Hook> {
    input: Box<dyn Read>,
    before_wait: Hook,
}

impl<Hook: FnMut()> Read for Announced<Hook> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (self.before_wait)();
        self.input.read(buffer)
    }
}
