//! `deduce explain`.

use std::io::{self, Write};

use color_eyre::eyre::{OptionExt, Result, bail};

use super::args::ExplainArgs;
use super::input::puzzles;
use super::status::Status;
use crate::formats::{excerpt, write_grid};
use crate::sudoku::{Notation, Verdict, explain, grade_solved, solve};

pub(super) fn run(args: &ExplainArgs) -> Result<Status> {
    let mut records = puzzles(&args.puzzle, &args.reading.options());
    let puzzle = records.next().ok_or_eyre("no puzzle found")??;
    if records.next().transpose()?.is_some() {
        let name = excerpt(&args.puzzle.to_string_lossy());
        bail!("{name} holds several puzzles, and explain takes one: `deduce convert` lists them");
    }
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
    writeln!(out, "\nRows and columns count from 1: r2c5 is row 2, column 5.\n")?;
    for (step, number) in explain(clues, &solution, Notation::FromOne).zip(1..) {
        writeln!(out, "{number}. {step}")?;
    }
    let grade = grade_solved(clues, &solution);
    let (rating, level, hardest) = (grade.rating(), grade.level(), grade.hardest());
    writeln!(out, "\nRated {rating}, {level}. Hardest technique: {hardest}.")?;
    writeln!(out, "Solution: {solution}")?;
    Ok(Status::Fine)
}
