//! What `solve` and `grade` share: one line of output for each record of input.

use std::io::{self, IsTerminal, Write};

use color_eyre::eyre::Result;

use super::args::BatchArgs;
use super::input::{InputError, puzzles_with};
use super::pipeline::{self, Feed};
use super::progress::Progress;
use super::status::{Status, complain};
use crate::formats::INVALID;
use crate::sudoku::Board;

/// Prints each puzzle's `answer` with `print`, which also gives the status that it earns.
pub(super) fn run<Answer: Send>(
    args: &BatchArgs,
    answer: impl Fn(&Board) -> Answer + Sync,
    print: impl Fn(&mut Vec<u8>, Answer) -> io::Result<Status> + Sync,
) -> Result<Status> {
    let (arguments, options) = (&args.inputs.puzzles, args.inputs.reading.options());
    let read = |feed: &Feed<'_, Result<Board, InputError>>| {
        let records =
            arguments.iter().flat_map(|text| puzzles_with(text, &options, || feed.flush()));
        // Only the clues travel: memory that another thread frees makes the allocator lock.
        feed.extend(records.map(|record| record.map(|puzzle| puzzle.position.clues().clone())));
    };
    let work = |record: Result<Board, InputError>| record.map(|clues| answer(&clues));

    let is_typed = io::stdin().is_terminal() && arguments.iter().any(|text| text == "-");
    let mut progress = if is_typed { Progress::hidden() } else { Progress::new(None) };
    let mut status = Status::Fine;
    let mut lines = Vec::new();
    pipeline::run(args.threads.threads, read, work, |answers| {
        let count = answers.len();
        for answer in answers {
            status = status.max(match answer {
                Ok(answer) => print(&mut lines, answer)?,
                Err(error) => {
                    if error.is_record() {
                        lines.extend(INVALID.as_bytes());
                    }
                    // The lines so far go first, so that on a terminal the message is in its place.
                    progress.aside(|| send(&mut lines).map(|()| complain(error)))?
                }
            });
        }
        Ok(progress.advance(count, || send(&mut lines))?)
    })?;
    Ok(status)
}

fn send(lines: &mut Vec<u8>) -> io::Result<()> {
    io::stdout().write_all(lines)?;
    lines.clear();
    Ok(())
}
