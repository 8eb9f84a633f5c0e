//! The commands that start a game.

use color_eyre::eyre::{Result, bail};

use super::args::{GuessArgs, SudokuArgs};

/// Bare `deduce`.
pub(super) fn resume() -> Result<()> {
    bail!("the full screen is not built yet")
}

/// `deduce guess`.
pub(super) fn guess(_args: GuessArgs) -> Result<()> {
    resume()
}

/// `deduce sudoku`.
pub(super) fn sudoku(_args: SudokuArgs) -> Result<()> {
    resume()
}
