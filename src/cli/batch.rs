//! What `solve` and `grade` share: one line of output for each record of input.
//!
//! The puzzles are read as a stream and answered on all cores, and the lines come out in the order
//! of the input. An unreadable record gets the line `invalid` and a message, and the rest goes on.

use std::io::{self, IsTerminal, Write};

use color_eyre::eyre::Result;

use super::args::BatchArgs;
use super::input::{self, InputError, InputRecord, RecordSink};
use super::pipeline::{Destination, Feed, Pipeline};
use super::progress::ProgressLine;
use super::status::{Status, complain};
use crate::formats::INVALID;
use crate::sudoku::{Board, Verdict, solve};

/// A puzzle's clues, and its one solution if the reader has found that.
type Task = (Board, Option<Box<Board>>);

/// Solves each puzzle, makes its `answer` of that, and prints it with `write_answer`, which also gives the status
/// that the answer earns. Returns the worst status.
pub(super) fn run<Answer: Send + 'static>(
    args: &BatchArgs,
    answer: fn(&Board, Verdict) -> Answer,
    write_answer: fn(&mut Vec<u8>, Answer) -> io::Result<Status>,
) -> Result<Status> {
    let arguments = args.inputs.puzzles.clone();
    let options = args.inputs.reading.options();
    let is_typed = io::stdin().is_terminal() && arguments.iter().any(|argument| argument == "-");
    let mut printer = AnswerPrinter {
        write_answer,
        lines: Vec::new(),
        progress: if is_typed { ProgressLine::hidden() } else { ProgressLine::open_ended() },
        status: Status::Fine,
    };
    Pipeline::new(args.threads.threads, Destination::StandardOutput).run(
        move |feed| input::stream(&arguments, &options, feed),
        move |record: Result<Task, InputError>| {
            record.map(|(clues, known)| {
                answer(
                    &clues,
                    known.map_or_else(|| solve(&clues), |solution| Verdict::Unique(*solution)),
                )
            })
        },
        |answers| printer.print(answers),
    )?;
    Ok(printer.status)
}

impl RecordSink for Feed<'_, Result<Task, InputError>> {
    fn accept(&mut self, record: InputRecord) -> Result<()> {
        // Only the clues go to the workers. The rest of the puzzle is freed here, because freeing
        // memory on another thread than the one that allocated it makes the allocator take a lock.
        self.push(record.map(|puzzle| (puzzle.position.clues().clone(), puzzle.solution)))
    }

    fn before_wait(&mut self) -> Result<()> {
        self.flush()
    }
}

struct AnswerPrinter<Answer> {
    write_answer: fn(&mut Vec<u8>, Answer) -> io::Result<Status>,
    /// Lines that are not printed yet. One write for many lines is much faster than one for each.
    lines: Vec<u8>,
    progress: ProgressLine,
    /// The worst so far.
    status: Status,
}

impl<Answer> AnswerPrinter<Answer> {
    fn print(&mut self, answers: Vec<Result<Answer, InputError>>) -> Result<()> {
        let count = answers.len();
        for answer in answers {
            match answer {
                Ok(answer) => {
                    let status = (self.write_answer)(&mut self.lines, answer)?;
                    self.status = self.status.max(status);
                }
                Err(error) => self.report(&error)?,
            }
        }
        self.flush()?;
        self.progress.advance(count);
        Ok(())
    }

    fn report(&mut self, error: &InputError) -> io::Result<()> {
        if error.is_record() {
            self.lines.extend(INVALID.as_bytes());
        }
        // The lines so far go first, so that on a terminal the message stands in its place.
        self.flush()?;
        self.progress.around_stderr(|| complain(error));
        self.status = Status::BadInput;
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.progress.around_stdout(|| io::stdout().write_all(&self.lines))?;
        self.lines.clear();
        Ok(())
    }
}
