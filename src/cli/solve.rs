//! `deduce solve`.

use std::io::Write;

use color_eyre::eyre::Result;

use super::args::BatchArgs;
use super::batch;
use super::status::Status;
use crate::formats::write_line;
use crate::sudoku::{Verdict, solve};

pub(super) fn run(args: &BatchArgs) -> Result<Status> {
    batch::run(args, solve, |out, verdict| match verdict {
        Verdict::Unique(solution) => write_line(out, &solution).map(|()| Status::Fine),
        verdict => writeln!(out, "{verdict}").map(|()| Status::NoSingleSolution),
    })
}
