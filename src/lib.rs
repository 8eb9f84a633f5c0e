//! Two games of deduction for the terminal.

pub mod guess;
pub mod sudoku;

mod cli;
mod formats;
mod plain;
mod timeline;

pub use cli::run;
