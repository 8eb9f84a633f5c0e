//! The commands that start a game, full screen or as a line dialog.

use std::env;
use std::io::{self, BufRead, IsTerminal, Write};

use color_eyre::eyre::{Report, Result, bail};

use super::args::{self, GuessArgs, SudokuArgs};
use super::input;
use super::status::complain;
use crate::app::{Launch, Start};
use crate::formats::Collection;
use crate::guess::{Guesser, Setup};
use crate::records::Tab;
use crate::seeds::Seeds;
use crate::sudoku::{Position, Shape, check_level, generate};
use crate::{plain, runtime};

/// Bare `deduce`.
pub(super) fn resume() -> Result<()> {
    if !has_screen() || !io::stdin().is_terminal() {
        bail!(
            "the full screen needs a terminal; `deduce guess` and `deduce sudoku` play without one"
        );
    }
    Ok(runtime::play(Launch { start: Start::Resume, seed: None })?)
}

/// `deduce guess`.
pub(super) fn guess(args: GuessArgs) -> Result<()> {
    let GuessArgs { digits, limit, guesser, seed, plain } = args;
    let setup = Setup {
        length: digits.unwrap_or_default(),
        limit: limit.map_or(Setup::default().limit, usize::from),
        guesser: if guesser == Some(args::Guesser::Me) { Guesser::Me } else { Guesser::Computer },
    };
    if plain || !has_screen() || !io::stdin().is_terminal() {
        return Ok(plain::guess(setup, seed, dialog())?);
    }
    let has_options = digits.is_some() || limit.is_some() || guesser.is_some() || seed.is_some();
    let start = if has_options { Start::Guess(setup) } else { Start::Continue(Tab::Guess) };
    Ok(runtime::play(Launch { start, seed })?)
}

/// `deduce sudoku`.
pub(super) fn sudoku(args: SudokuArgs) -> Result<()> {
    // With the puzzle on standard input, the keys come from the terminal itself.
    let has_keys = io::stdin().is_terminal() || args.puzzle.as_ref().is_some_and(|it| it == "-");
    let is_plain = args.plain || !has_screen() || !has_keys;
    let (shape, level) =
        (args.reading.size.unwrap_or(Shape::CLASSIC), args.level.unwrap_or_default());
    let mut seeds = Seeds::new(args.seed.unwrap_or_else(rand::random));

    let start = if let Some(argument) = &args.puzzle {
        let puzzles = input::puzzles(argument, &args.reading.options());
        let collection =
            if is_plain { Collection::gather(puzzles) } else { Collection::playable(puzzles) };
        let collection = collection.map_err(Report::msg)?;
        if is_plain {
            collection.remark.iter().for_each(|remark| _ = complain(format_args!("{remark}")));
            return plain_sudoku(
                collection.puzzles.into_iter().map(|it| it.position).collect(),
                seeds,
            );
        }
        Start::Open(collection)
    } else if is_plain {
        let puzzle = Position::new(generate(shape, level, seeds.draw())?);
        return plain_sudoku(vec![puzzle], seeds);
    } else if args.reading.size.is_some() || args.level.is_some() || args.seed.is_some() {
        check_level(shape, level)?;
        Start::Generate(shape, level)
    } else {
        Start::Continue(Tab::Sudoku)
    };
    Ok(runtime::play(Launch { start, seed: args.seed })?)
}

fn plain_sudoku(puzzles: Vec<Position>, seeds: Seeds) -> Result<()> {
    Ok(plain::sudoku(puzzles, seeds, dialog())?)
}

fn dialog() -> plain::Dialog<impl BufRead, impl Write> {
    let is_echoed = io::stdin().is_terminal() && io::stdout().is_terminal();
    plain::Dialog::new(io::stdin().lock(), io::stdout().lock(), is_echoed)
}

fn has_screen() -> bool {
    io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|term| term != "dumb")
}
