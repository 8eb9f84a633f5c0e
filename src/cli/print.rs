//! `deduce print`: writes a PDF book of the given puzzles, or of new ones if none is given.
//!
//! The puzzles are solved and graded on all cores, the book is put together in memory, and the file
//! is then written whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::Path;

use color_eyre::eyre::{Result, WrapErr, ensure};

use super::args::PrintArgs;
use super::generate::Series;
use super::input::{self, InputError, InputRecord, RecordSink};
use super::pipeline::{Destination, Feed, Pipeline};
use super::progress::ProgressLine;
use super::status::{Status, complain};
use crate::budget::CancelToken;
use crate::formats::Puzzle;
use crate::formats::pdf::{BookOptions, BookPuzzle, Solved, book};
use crate::sudoku::{Board, Level, Shape, Verdict, grade_solved, solve};

/// The whole book is held in memory, so endless input must be cut off somewhere.
const MAX_PUZZLES: usize = 10_000;
const TOO_MANY: &str = "one PDF holds at most 10,000 puzzles";

pub(super) fn run(args: &PrintArgs) -> Result<Status> {
    let path = &args.output;
    let name = path.display();
    // Checked first, so that nobody waits for a book that cannot be written.
    ensure!(!path.is_dir(), "{name} is a folder: name the PDF to write");
    ensure!(args.force || !path.exists(), "{name} exists: add --force to overwrite it");
    ensure!(folder_of(path).is_dir(), "cannot write {name}: there is no such folder");

    let contents = if args.puzzles.is_empty() { new_puzzles(args)? } else { given_puzzles(args)? };
    if contents.puzzles.is_empty() {
        return Ok(contents.status);
    }
    let options = BookOptions {
        title: args.title.as_deref(),
        paper: args.paper,
        per_page: args.per_page,
        has_solutions: !args.no_solutions,
    };
    let if_exists = if args.force { IfExists::Replace } else { IfExists::Fail };
    let bytes = book(&contents.puzzles, options);
    save(&bytes, path, if_exists).wrap_err(format!("cannot write {name}"))?;
    Ok(contents.status)
}

/// The puzzles of the book, and the worst status that gathering them has earned.
#[derive(Default)]
struct Contents {
    puzzles: Vec<BookPuzzle>,
    status: Status,
}

impl Contents {
    /// Adds a puzzle that was read, and tells of any trouble with it. One with no single solution
    /// is printed all the same.
    fn add(
        &mut self,
        record: Result<BookPuzzle, InputError>,
        progress: &ProgressLine,
    ) -> Result<()> {
        let puzzle = match record {
            Ok(puzzle) => puzzle,
            Err(error) => {
                progress.around_stderr(|| complain(error));
                self.status = Status::BadInput;
                return Ok(());
            }
        };
        ensure!(self.puzzles.len() < MAX_PUZZLES, TOO_MANY);
        if let Err(verdict) = &puzzle.answer {
            let number = self.puzzles.len() + 1;
            progress.around_stderr(|| complain(format_args!("puzzle {number}: {verdict}")));
            self.status = self.status.max(Status::NoSingleSolution);
        }
        self.puzzles.push(puzzle);
        Ok(())
    }
}

fn new_puzzles(args: &PrintArgs) -> Result<Contents> {
    ensure!(args.reading.alphabet.is_none(), "--alphabet is for puzzles that are read");
    let series = series(args);
    ensure!(series.count <= MAX_PUZZLES, TOO_MANY);
    series.check()?;
    let mut levels = series.level_of_each();
    let mut contents = Contents::default();
    series.generate(Pipeline::new(None, Destination::Memory), |puzzles| {
        for (clues, level) in puzzles.into_iter().zip(&mut levels) {
            contents.puzzles.push(with_known_level(clues, level));
        }
        Ok(())
    })?;
    Ok(contents)
}

fn series(args: &PrintArgs) -> Series {
    let shape = args.reading.size.unwrap_or(Shape::CLASSIC);
    let easiest = args.level.as_ref().map(|levels| *levels.start());
    let recipe = args.kind.recipe(shape, args.reading.variant, easiest);
    let hardest = args.level.as_ref().map_or(recipe.level, |levels| *levels.end());
    let series =
        Series { recipe, hardest, technique: args.kind.technique, count: 0, seed: args.seed };
    Series { count: args.count.map_or(series.levels().len(), NonZeroUsize::get), ..series }
}

fn given_puzzles(args: &PrintArgs) -> Result<Contents> {
    let arguments = args.puzzles.clone();
    let options = args.reading.options();
    let mut contents = Contents::default();
    let mut progress = ProgressLine::open_ended();
    Pipeline::new(None, Destination::Memory).run(
        move |feed| input::stream(&arguments, &options, feed),
        |record: InputRecord| record.map(graded),
        |records| {
            progress.advance(records.len());
            for record in records {
                contents.add(record, &progress)?;
            }
            Ok(())
        },
    )?;
    Ok(contents)
}

impl RecordSink for Feed<'_, InputRecord> {
    fn accept(&mut self, record: InputRecord) -> Result<()> {
        self.push(record)
    }

    fn before_wait(&mut self) -> Result<()> {
        self.flush()
    }
}

fn with_known_level(clues: Board, level: Level) -> BookPuzzle {
    let answer = single_solution(&clues).map(|solution| Solved { level, solution });
    BookPuzzle { clues, title: None, answer }
}

fn graded(puzzle: Puzzle) -> BookPuzzle {
    let clues = puzzle.position.clues().clone();
    let answer = single_solution(&clues).map(|solution| {
        let level = grade_solved(&clues, &solution, &CancelToken::NEVER).level();
        Solved { level, solution }
    });
    BookPuzzle { clues, title: puzzle.title, answer }
}

fn single_solution(clues: &Board) -> Result<Board, Verdict> {
    match solve(clues) {
        Verdict::Unique(solution) => Ok(solution),
        verdict => Err(verdict),
    }
}

/// What to do about a file that is already there.
#[derive(Clone, Copy, PartialEq, Eq)]
enum IfExists {
    Replace,
    Fail,
}

/// Writes a draft beside `path` and then renames it, so that a failure leaves what was there.
fn save(bytes: &[u8], path: &Path, if_exists: IfExists) -> io::Result<()> {
    let is_pipe_or_device = path.exists() && !path.is_file();
    if is_pipe_or_device && if_exists == IfExists::Replace {
        // A device or a pipe is written to directly. A rename would put a plain file in its place.
        return fs::write(path, bytes);
    }
    // Follow a symbolic link, so that its target is replaced and the link stays.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    // The draft is created as any new file is. By default only its owner could read it.
    let mut draft = tempfile::Builder::new()
        .make_in(folder_of(&path), |draft_path| File::create_new(draft_path))?;
    draft.write_all(bytes)?;
    match if_exists {
        IfExists::Replace => draft.persist(path)?,
        IfExists::Fail => draft.persist_noclobber(path)?,
    };
    Ok(())
}

/// The folder that holds `path`, which is the current one for a bare file name.
fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}
