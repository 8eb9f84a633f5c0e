//! `deduce grade`: a line for each puzzle, with its rating, its level and its hardest technique, or
//! else why it has no single solution. Tabs separate the fields.

use std::io::{self, Write};

use color_eyre::eyre::Result;

use super::args::BatchArgs;
use super::batch;
use super::status::Status;
use crate::budget::CancelToken;
use crate::sudoku::{Board, Verdict, grade_solved};

/// One puzzle's line of output, and the exit status that the puzzle earns.
struct GradeLine {
    text: String,
    status: Status,
}

pub(super) fn run(args: &BatchArgs) -> Result<Status> {
    batch::run(args, grade_line, write_grade_line)
}

fn grade_line(puzzle: &Board, verdict: Verdict) -> GradeLine {
    let Some(solution) = verdict.solution() else {
        return GradeLine {
            text: format!("{puzzle}\t{verdict}"),
            status: Status::NoSingleSolution,
        };
    };
    let grade = grade_solved(puzzle, solution, &CancelToken::NEVER);
    let text = format!("{puzzle}\t{}\t{}\t{}", grade.rating(), grade.level(), grade.hardest());
    GradeLine { text, status: Status::Fine }
}

fn write_grade_line(out: &mut Vec<u8>, line: GradeLine) -> io::Result<Status> {
    writeln!(out, "{}", line.text)?;
    Ok(line.status)
}
