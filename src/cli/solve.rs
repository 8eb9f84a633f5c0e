//! `deduce solve`: a line for each puzzle, with its solution or why it has no single one.

use std::io::{self, Write};

use color_eyre::eyre::Result;

use super::args::BatchArgs;
use super::batch;
use super::status::Status;
use crate::formats::write_cells;
use crate::sudoku::Verdict;

pub(super) fn run(args: &BatchArgs) -> Result<Status> {
    batch::run(args, |_, verdict| verdict, write_verdict)
}

fn write_verdict(out: &mut Vec<u8>, verdict: Verdict) -> io::Result<Status> {
    if let Verdict::Unique(solution) = verdict {
        write_cells(out, &solution)?;
        Ok(Status::Fine)
    } else {
        writeln!(out, "{verdict}")?;
        Ok(Status::NoSingleSolution)
    }
}
