//! From a `PUZZLE` argument to its puzzles.
//!
//! An argument is, in the order tried: `-` for standard input, a file, the name of a bundled board,
//! or a puzzle's own text. [`puzzles`] reads one argument. [`stream`] reads several, for a command
//! that must answer each puzzle before the next one arrives.

use std::cell::{Cell, RefCell};
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read, Write};
use std::ops::RangeInclusive;
use std::path::Path;

use color_eyre::eyre::{Report, Result};

use crate::formats::{self, Puzzle, ReadError, ReadOptions, excerpt, printable};
use crate::sudoku::bundled;

/// How many letters a file's extension has, from `ss` to `opensudoku`.
const EXTENSION_LENGTHS: RangeInclusive<usize> = 2..=10;

/// A person who types a grid would otherwise wait for an answer, while the reader waits for more.
const TYPING_ADVICE: &str = "Type or paste puzzles, and end with Ctrl+D. A grid is answered when the next \
    begins. So are 16 cells that could be a row of a 16×16, unless --size 4 settles it.";

/// A puzzle, or why there is none in its place.
pub(super) type InputRecord = Result<Puzzle, InputError>;

/// Why an argument, or one record in it, gives no puzzle. `name` is what to call the argument.
#[derive(Debug, thiserror::Error)]
pub(super) enum InputError {
    #[error("{name}: {reason}")]
    CannotOpen { name: String, reason: String },
    #[error("{name}: {error}")]
    CannotRead { name: String, error: ReadError },
}

impl InputError {
    /// Whether this takes the place of one puzzle, rather than being about the input as a whole.
    pub(super) fn is_record(&self) -> bool {
        matches!(self, Self::CannotRead { error, .. } if error.is_record())
    }
}

/// The records of one argument. There is always at least one: empty input gives an error.
pub(super) fn puzzles(
    argument: &OsStr,
    options: &ReadOptions,
) -> Result<impl Iterator<Item = InputRecord> + use<>, InputError> {
    let OpenedArgument { name, bytes } = open(argument, options)?;
    Ok(read_records(name, bytes, options))
}

/// What [`stream`] hands its records to. An error from either method ends the reading.
pub(super) trait RecordSink {
    fn accept(&mut self, record: InputRecord) -> Result<()>;

    /// Called before each read that may block. The sink must pass on whatever it is holding back,
    /// because the program that writes the input may be waiting for those answers.
    fn before_wait(&mut self) -> Result<()>;
}

/// Gives `sink` the records of all the arguments. One that cannot be opened gives one error.
pub(super) fn stream(
    arguments: &[OsString],
    options: &ReadOptions,
    sink: &mut impl RecordSink,
) -> Result<()> {
    // The loop below and the reader that it drives take turns with the sink.
    let sink = RefCell::new(sink);
    let sink_failure = Cell::new(None);
    for argument in arguments {
        let OpenedArgument { name, bytes } = match open(argument, options) {
            Ok(opened) => opened,
            Err(error) => {
                sink.borrow_mut().accept(Err(error))?;
                continue;
            }
        };
        let reader = NotifyingReader { bytes, sink: &sink, sink_failure: &sink_failure };
        for record in read_records(name, reader, options) {
            // A sink that fails makes the read fail. That gives a record, which is dropped here.
            if let Some(failure) = sink_failure.take() {
                return Err(failure);
            }
            sink.borrow_mut().accept(record)?;
        }
    }
    Ok(())
}

/// Calls [`RecordSink::before_wait`] before each read.
struct NotifyingReader<'a, 'sink, Sink> {
    bytes: Box<dyn Read>,
    sink: &'a RefCell<&'sink mut Sink>,
    /// The sink's error is left here, since one that `read` returns is blamed on the input.
    sink_failure: &'a Cell<Option<Report>>,
}

impl<Sink: RecordSink> Read for NotifyingReader<'_, '_, Sink> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Err(failure) = self.sink.borrow_mut().before_wait() {
            self.sink_failure.set(Some(failure));
            return Err(io::Error::other("no more input is wanted"));
        }
        self.bytes.read(buffer)
    }
}

/// The records in `bytes`, with `name` put to each error.
fn read_records<'a, Bytes: Read + 'a>(
    name: String,
    bytes: Bytes,
    options: &ReadOptions,
) -> impl Iterator<Item = InputRecord> + use<'a, Bytes> {
    formats::read(bytes, options).map(move |record| {
        record.map_err(|error| InputError::CannotRead { name: name.clone(), error })
    })
}

/// The bytes that an argument stands for, and what messages call them.
struct OpenedArgument {
    name: String,
    bytes: Box<dyn Read>,
}

fn open(argument: &OsStr, options: &ReadOptions) -> Result<OpenedArgument, InputError> {
    if argument == "-" {
        if io::stdin().is_terminal() {
            let _ = writeln!(io::stderr(), "{TYPING_ADVICE}");
        }
        return Ok(OpenedArgument { name: "standard input".into(), bytes: Box::new(io::stdin()) });
    }
    let text = argument.to_string_lossy().into_owned();
    let name = printable(&text);
    let path = Path::new(argument);
    let file_error = match open_file(path) {
        Ok(file) => return Ok(OpenedArgument { name, bytes: Box::new(file) }),
        Err(error) => error,
    };
    if let Some(board) = bundled(&text) {
        return Ok(OpenedArgument { name, bytes: Box::new(Cursor::new(board.to_string())) });
    }
    // A file that is there but cannot be opened keeps its own error.
    if !path.is_file() && is_puzzle_text(&text, options) {
        return Ok(OpenedArgument { name: excerpt(&text), bytes: Box::new(Cursor::new(text)) });
    }
    let reason = if file_error.kind() == io::ErrorKind::NotFound {
        "no such file, and not a puzzle or a bundled board (small, big, giant)".to_owned()
    } else {
        file_error.to_string()
    };
    Err(InputError::CannotOpen { name, reason })
}

/// Refuses a folder, which [`File::open`] would accept. A folder that happens to be called `big`
/// must not hide the bundled board.
fn open_file(path: &Path) -> io::Result<File> {
    if path.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    File::open(path)
}

/// Tells a puzzle, even a mistyped one, from the name of a missing file, so that the error can
/// speak of the right thing.
fn is_puzzle_text(text: &str, options: &ReadOptions) -> bool {
    if text.contains('\n') {
        return true;
    }
    formats::read(text.as_bytes(), options).any(|record| match record {
        Ok(_) => true,
        // A damaged puzzle still counts, but mere words do not.
        Err(error) => !error.is_prose() && !looks_like_path(text),
    })
}

fn looks_like_path(text: &str) -> bool {
    let has_extension = text.rsplit_once('.').is_some_and(|(_, extension)| {
        EXTENSION_LENGTHS.contains(&extension.len())
            && extension.bytes().all(|byte| byte.is_ascii_lowercase())
    });
    has_extension || text.starts_with(['/', '~'])
}
