//! `deduce grade`.

use std::io::Write;

use color_eyre::eyre::Result;

use super::args::BatchArgs;
use super::batch;
use super::status::Status;
use crate::sudoku::{Board, grade};

pub(super) fn run(args: &BatchArgs) -> Result<Status> {
    let graded = |puzzle: &Board| match grade(puzzle) {
        Ok(grade) => {
            let (rating, level, hardest) = (grade.rating(), grade.level(), grade.hardest());
            (format!("{puzzle}\t{rating}\t{level}\t{hardest}"), Status::Fine)
        }
        Err(verdict) => (format!("{puzzle}\t{verdict}"), Status::NoSingleSolution),
    };
    batch::run(args, graded, |out, (line, status)| writeln!(out, "{line}").map(|()| status))
}
