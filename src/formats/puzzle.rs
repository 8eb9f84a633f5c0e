//! A puzzle as a file holds it.

use super::error::printable;
use crate::sudoku::{Board, Position};

/// The most characters in a title: one line of an ordinary terminal.
pub(super) const MAX_TITLE_LENGTH: usize = 80;

/// A position and its title.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    /// The clues, with entries and pencil marks where the format has them.
    pub(crate) position: Position,
    /// One short line, free of control characters.
    pub(crate) title: Option<String>,
}

impl Puzzle {
    /// Takes the title from a file's text, unless that is blank.
    pub(super) fn titled(position: Position, text: &str) -> Self {
        if text.is_empty() {
            return position.into();
        }
        let title = printable(&text.trim().chars().take(MAX_TITLE_LENGTH).collect::<String>());
        let title = title.trim();
        Self { position, title: (!title.is_empty()).then(|| title.to_owned()) }
    }
}

impl From<Position> for Puzzle {
    fn from(position: Position) -> Self {
        Self { position, title: None }
    }
}

impl From<Board> for Puzzle {
    fn from(clues: Board) -> Self {
        Position::new(clues).into()
    }
}
