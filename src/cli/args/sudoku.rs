//! What `deduce sudoku` takes. The doc comments on the options are the help text.

use std::ffi::OsString;

use clap::{Args, ValueHint};

use super::options::ReadingArgs;
use crate::session::Day;
use crate::sudoku::Level;

#[derive(Debug, Args)]
pub(crate) struct SudokuArgs {
    /// A file, the puzzle's own text, or a bundled board: small, big or giant
    #[arg(value_hint = ValueHint::FilePath)]
    pub(crate) puzzle: Option<OsString>,
    #[command(flatten)]
    pub(crate) reading: ReadingArgs,
    /// The level of a new puzzle: easy, medium, hard, expert, master, or 1 to 5 [default: easy]
    #[arg(long, conflicts_with = "puzzle")]
    pub(crate) level: Option<Level>,
    /// Make new puzzles repeatable
    #[arg(long, value_name = "S")]
    pub(crate) seed: Option<u64>,
    /// Play the sudoku of the day, or of an earlier one [default: today]
    #[arg(long, value_name = "YYYY-MM-DD")]
    #[arg(conflicts_with_all = ["puzzle", "size", "alphabet", "variant", "level", "seed"])]
    pub(crate) daily: Option<Option<Day>>,
    /// Play as a line dialog instead of full screen
    #[arg(long)]
    pub(crate) plain: bool,
    /// Play by ear: a line dialog in sentences, for screen readers, which saves its games
    #[arg(long, conflicts_with = "plain")]
    pub(crate) speech: bool,
}

impl SudokuArgs {
    /// Whether any option says what game to play, and not only how to show it.
    pub(crate) fn asks_for_new_game(&self) -> bool {
        self.puzzle.is_some()
            || self.reading.size.is_some()
            || self.reading.variant.is_some()
            || self.level.is_some()
            || self.seed.is_some()
    }
}
