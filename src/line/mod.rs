//! The line dialogs, over any reader and writer.
//!
//! They are a second face of the same games as the full screen: they turn lines into moves and
//! print the result, and hold no rule of their own. Each game has two manners. `--plain` is for
//! scripts: its lines are fixed, and it keeps nothing on disk. `--speech` is for playing by ear: it
//! answers in sentences, and shares its saved games with the full screen.

mod collection;
mod daily;
mod dialog;
mod guess;
mod learn;
mod saves;
mod shelf;
mod speech;
mod sudoku;

pub(crate) use daily::begin_daily;
pub(crate) use dialog::LineDialog;
pub(crate) use guess::{guess, guess_by_ear};
pub(crate) use learn::learn;
pub(crate) use saves::{Saves, new_play};
pub(crate) use sudoku::{sudoku, sudoku_by_ear};
