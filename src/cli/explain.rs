//! `deduce explain`: one puzzle's board, each step of its solution in words, its grade and the
//! solution. A puzzle with no single solution gets only that verdict.

use std::io::{self, Write};

use color_eyre::eyre::{OptionExt, Result, bail};

use super::args::ExplainArgs;
use super::input;
use super::status::Status;
use crate::formats::{Puzzle, excerpt, write_grid};
use crate::sudoku::{Explanation, Notation, Verdict, explain, solve};

pub(super) fn run(args: &ExplainArgs) -> Result<Status> {
    let puzzle = only_puzzle(args)?;
    let clues = puzzle.position.clues();
    let mut out = io::stdout().lock();
    let solution = match solve(clues) {
        Verdict::Unique(solution) => solution,
        verdict => {
            writeln!(out, "{verdict}")?;
            return Ok(Status::NoSingleSolution);
        }
    };
    write_grid(&mut out, clues)?;
    for statement in clues.rules().statements() {
        writeln!(out, "{}", statement.text)?;
    }
    for sentence in Notation::FromOne.constraint_cells(clues.rules()) {
        writeln!(out, "{sentence}")?;
    }
    writeln!(out, "\nRows and columns count from 1: r2c5 is row 2, column 5.\n")?;
    let Explanation { steps, rating, hardest } =
        explain(clues, &solution, Notation::FromOne).ok_or_eyre("the clues clash")?;
    for (step, number) in steps.iter().zip(1..) {
        writeln!(out, "{number}. {step}")?;
    }
    let level = rating.level();
    writeln!(out, "\nRated {rating}, {level}. Hardest technique: {hardest}.")?;
    writeln!(out, "Solution: {}", Verdict::Unique(solution))?;
    Ok(Status::Fine)
}

/// The puzzle that the argument holds, unless it holds anything more.
fn only_puzzle(args: &ExplainArgs) -> Result<Puzzle> {
    let mut records = input::puzzles(&args.puzzle, &args.reading.options())?;
    let first_record = records.next().ok_or_eyre("no puzzle found")?;
    let puzzle = first_record?;
    match records.next() {
        None => Ok(puzzle),
        Some(Err(error)) => Err(error.into()),
        Some(Ok(_)) => {
            let name = excerpt(&args.puzzle.to_string_lossy());
            bail!(
                "{name} holds several puzzles, and explain takes one: `deduce convert` lists them"
            )
        }
    }
}
