//! The command line: parses the arguments, runs the command, and turns its end into an exit status.
//!
//! [`args`] defines the commands. [`play`] starts the games and the course, and each other command has a file
//! of its name. They share [`input`] to read puzzles, [`pipeline`] to use every core, [`progress`]
//! to show how far they are, and [`status`] to tell of trouble.

mod advise;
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
use color_eyre::eyre::{Report, Result, bail, eyre};

use args::{Cli, CliCommand, GuessArgs, SudokuArgs};
use status::{Status, complain};

/// Runs the program with the arguments of this process.
///
/// A failure is told in one line on standard error, and the exit status is then 2.
pub fn run() -> ExitCode {
    let status = match parse_and_run() {
        Ok(status) => status,
        // A reader such as `head` closes the pipe once it has all that it wants.
        Err(error) if is_closed_pipe(&error) => Status::Fine,
        Err(error) => {
            complain(format_args!("{error:#}"));
            Status::BadInput
        }
    };
    status.into()
}

fn parse_and_run() -> Result<Status> {
    color_eyre::install()?;
    let Cli { mut command, plain, speech } = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(wrong_call) if wrong_call.use_stderr() => return Err(in_one_line(&wrong_call)),
        // Clap hands back the answer to `--help` or `--version` as an error too.
        Err(help) => {
            help.print()?;
            return Ok(Status::Fine);
        }
    };
    // Before the name of a game, these two mean what they mean after it.
    match &mut command {
        Some(
            CliCommand::Guess(GuessArgs { plain: is_plain, speech: is_speech, .. })
            | CliCommand::Sudoku(SudokuArgs { plain: is_plain, speech: is_speech, .. }),
        ) => {
            *is_plain |= plain;
            *is_speech |= speech;
        }
        Some(CliCommand::Learn(args)) => args.plain |= plain || speech,
        Some(_) if plain || speech => {
            bail!("--plain and --speech are only for playing (see --help)")
        }
        _ => {}
    }
    match command {
        None => play::resume(plain, speech),
        Some(CliCommand::Guess(args)) => play::guess(&args),
        Some(CliCommand::Advise(args)) => advise::run(&args),
        Some(CliCommand::Sudoku(args)) => play::sudoku(&args),
        Some(CliCommand::Learn(args)) => play::learn(&args),
        Some(CliCommand::Solve(args)) => solve::run(&args),
        Some(CliCommand::Grade(args)) => grade::run(&args),
        Some(CliCommand::Explain(args)) => explain::run(&args),
        Some(CliCommand::Generate(args)) => generate::run(&args),
        Some(CliCommand::Convert(args)) => convert::run(&args),
        Some(CliCommand::Print(args)) => print::run(&args),
        Some(CliCommand::Strategy(rules)) => strategy::run(&rules),
        Some(CliCommand::Completions { shell }) => completions::run(shell),
        Some(CliCommand::Man) => man::run(),
    }
}

/// Clap's message and its tips, without the usage that follows them.
fn in_one_line(error: &clap::Error) -> Report {
    let text = error.to_string();
    let mut parts = Vec::new();
    for paragraph in text.trim_start_matches("error: ").split("\n\n") {
        if paragraph.starts_with("Usage:") || paragraph.starts_with("For more") {
            break;
        }
        let words: Vec<&str> = paragraph.split_whitespace().collect();
        parts.push(words.join(" "));
    }
    eyre!("{} (see --help)", parts.join("; "))
}

fn is_closed_pipe(error: &Report) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
