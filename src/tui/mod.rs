//! The full screen.

pub(crate) mod app;
mod daily;
mod guess;
mod input;
pub(crate) mod runtime;
mod sudoku;
mod view;
mod widgets;
