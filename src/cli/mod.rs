//! The command line: [`args`] defines it, and each batch command has a file.

mod args;
mod batch;
mod completions;
mod convert;
mod explain;
mod generate;
mod grade;
mod input;
mod man;
mod pipeline;
mod play;
mod print;
mod progress;
mod solve;
mod status;
mod strategy;

use std::io;
use std::process::ExitCode;

use clap::Parser;
use color_eyre::eyre::{Report, Result, eyre};

use args::{Cli, Command};
use status::{Status, complain};

/// Runs the program with the arguments of this process.
///
/// A failure is told in one line on standard error, and the exit status is then 2.
pub fn run() -> ExitCode {
    let status = color_eyre::install().and_then(|()| dispatch()).unwrap_or_else(|error| {
        if is_closed_pipe(&error) {
            return Status::Fine;
        }
        complain(format_args!("{error:#}"))
    });
    status.into()
}

fn dispatch() -> Result<Status> {
    let command = match Cli::try_parse() {
        Ok(cli) => cli.command,
        Err(wrong_call) if wrong_call.use_stderr() => return Err(in_one_line(&wrong_call)),
        Err(help) => return Ok(help.print().map(|()| Status::Fine)?),
    };
    match command {
        None => play::resume().map(|()| Status::Fine),
        Some(Command::Guess(args)) => play::guess(args).map(|()| Status::Fine),
        Some(Command::Sudoku(args)) => play::sudoku(args).map(|()| Status::Fine),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Grade(args)) => grade::run(&args),
        Some(Command::Explain(args)) => explain::run(&args),
        Some(Command::Generate(args)) => generate::run(&args),
        Some(Command::Convert(args)) => convert::run(&args),
        Some(Command::Print(args)) => print::run(&args),
        Some(Command::Strategy { digits }) => strategy::run(digits),
        Some(Command::Completions { shell }) => completions::run(shell),
        Some(Command::Man) => man::run(),
    }
}

/// Clap's message and its tips, without the usage that follows them.
fn in_one_line(error: &clap::Error) -> Report {
    let text = error.to_string();
    let paragraphs = text.trim_start_matches("error: ").split("\n\n");
    let message: Vec<String> = paragraphs
        .take_while(|part| !part.starts_with("Usage:") && !part.starts_with("For more"))
        .map(|part| part.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect();
    eyre!("{} (see --help)", message.join("; "))
}

fn is_closed_pipe(error: &Report) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
