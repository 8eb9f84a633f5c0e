//! The line dialogs, for screen readers and scripts, over any reader and writer.

mod dialog;
mod guess;

pub(crate) use dialog::Dialog;
pub(crate) use guess::guess;
mod sudoku;

pub(crate) use sudoku::sudoku;
