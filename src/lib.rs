//! Two games of deduction for the terminal.

pub mod sudoku;

mod cli;
mod formats;
mod timeline;

pub use cli::run;
