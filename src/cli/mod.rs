//! The command line.

use std::process::ExitCode;

/// Runs the program with the arguments of this process.
pub fn run() -> color_eyre::Result<ExitCode> {
    color_eyre::install()?;
    Ok(ExitCode::SUCCESS)
}
