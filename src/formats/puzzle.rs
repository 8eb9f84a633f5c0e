//! A puzzle as a file holds it.

use super::error::printable;
use crate::sudoku::{Board, Position};

/// The most characters in a title: one line of an ordinary terminal.
pub(super) const MAX_TITLE_LENGTH: usize = 80;

/// A position, its title and who set it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    /// The clues, with entries and pencil marks where the format has them.
    pub(crate) position: Position,
    /// Like the author, it is one short line, free of control characters.
    pub(crate) title: Option<String>,
    pub(crate) author: Option<String>,
    /// A variant's one solution, if the reader had to find it. That may have taken a second.
    pub(crate) solution: Option<Box<Board>>,
}

impl Puzzle {
    /// Takes the title and the author from a file's text, unless that is blank.
    pub(super) fn titled(position: Position, title: &str, author: &str) -> Self {
        Self { position, title: short_line(title), author: short_line(author), solution: None }
    }
}

fn short_line(text: &str) -> Option<String> {
    if text.is_empty() {
        return None;
    }
    let line = printable(&text.trim().chars().take(MAX_TITLE_LENGTH).collect::<String>());
    let line = line.trim();
    (!line.is_empty()).then(|| line.to_owned())
}

impl From<Position> for Puzzle {
    fn from(position: Position) -> Self {
        Self { position, title: None, author: None, solution: None }
    }
}

impl From<Board> for Puzzle {
    fn from(clues: Board) -> Self {
        Position::new(clues).into()
    }
}
