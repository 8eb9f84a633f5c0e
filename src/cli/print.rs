//! `deduce print`.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use color_eyre::eyre::{Result, WrapErr, bail, ensure};

use super::args::PrintArgs;
use super::generate::Order;
use super::input::{InputError, puzzles};
use super::pipeline::{self, Feed};
use super::progress::Progress;
use super::status::{Status, complain};
use crate::formats::Puzzle;
use crate::formats::pdf::{BookOptions, Entry, book};
use crate::sudoku::{Board, Level, Shape, Verdict, grade_solved, solve};

/// A book is put together in memory.
const MAX_PUZZLES: usize = 10_000;
const TOO_MANY: &str = "one PDF holds at most 10,000 puzzles";

pub(super) fn run(args: &PrintArgs) -> Result<Status> {
    let path = &args.output;
    // Checked now, so that nobody waits for a book that cannot be written.
    let name = path.display();
    ensure!(!path.is_dir(), "{name} is a folder: name the PDF to write");
    ensure!(args.force || !path.exists(), "{name} exists: add --force to overwrite it");
    ensure!(folder_of(path).is_dir(), "cannot write {name}: there is no such folder");

    let (entries, status) = if args.puzzles.is_empty() { generated(args)? } else { given(args)? };
    if entries.is_empty() {
        return Ok(status);
    }
    let options = BookOptions {
        paper: args.paper,
        per_page: args.per_page,
        has_solutions: !args.no_solutions,
    };
    save(&book(&entries, options), path, args.force).wrap_err(format!("cannot write {name}"))?;
    Ok(status)
}

fn generated(args: &PrintArgs) -> Result<(Vec<Entry>, Status)> {
    ensure!(args.count.get() <= MAX_PUZZLES, TOO_MANY);
    ensure!(args.reading.alphabet.is_none(), "--alphabet is for puzzles that are read");
    let shape = args.reading.size.unwrap_or(Shape::CLASSIC);
    let order = Order { shape, level: args.level, count: args.count.get(), seed: args.seed };
    let mut entries = Vec::new();
    order.fill(None, |puzzles| {
        entries.extend(puzzles.into_iter().map(|clues| entry(clues.into(), |_, _| args.level)));
        Ok(())
    })?;
    Ok((entries, Status::Fine))
}

fn given(args: &PrintArgs) -> Result<(Vec<Entry>, Status)> {
    let options = args.reading.options();
    let read = |feed: &Feed<'_, Result<Puzzle, InputError>>| {
        feed.extend(args.puzzles.iter().flat_map(|argument| puzzles(argument, &options)));
    };
    let level = |clues: &Board, solution: &Board| grade_solved(clues, solution).level();
    let grade = |record: Result<Puzzle, InputError>| record.map(|puzzle| entry(puzzle, level));
    let (mut entries, mut status) = (Vec::new(), Status::Fine);
    let mut progress = Progress::new(None);
    pipeline::run(None, read, grade, |records| {
        progress.advance(records.len(), || {});
        for record in records {
            match record {
                Ok(_) if entries.len() == MAX_PUZZLES => bail!(TOO_MANY),
                Ok(entry) => {
                    if let Err(verdict) = &entry.answer {
                        let number = entries.len() + 1;
                        progress.aside(|| complain(format_args!("puzzle {number}: {verdict}")));
                        status = status.max(Status::NoSingleSolution);
                    }
                    entries.push(entry);
                }
                Err(error) => status = progress.aside(|| complain(error)),
            }
        }
        Ok(())
    })?;
    Ok((entries, status))
}

/// Solves a puzzle, and asks `level` how hard it is from its clues and its solution.
fn entry(Puzzle { position, title }: Puzzle, level: impl Fn(&Board, &Board) -> Level) -> Entry {
    let clues = position.clues().clone();
    let answer = match solve(&clues) {
        Verdict::Unique(solution) => Ok((level(&clues, &solution), solution)),
        verdict => Err(verdict),
    };
    Entry { clues, title, answer }
}

/// Writes the whole file or, if that fails, leaves what was there.
fn save(bytes: &[u8], path: &Path, overwrite: bool) -> io::Result<()> {
    if overwrite && path.exists() && !path.is_file() {
        // A pipe or a device takes the bytes, and must not be replaced.
        return fs::write(path, bytes);
    }
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    // Opened as any new file is: a temporary file would be private to its owner.
    let mut draft =
        tempfile::Builder::new().make_in(folder_of(&path), |at| fs::File::create_new(at))?;
    draft.write_all(bytes)?;
    if overwrite { draft.persist(path) } else { draft.persist_noclobber(path) }?;
    Ok(())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
