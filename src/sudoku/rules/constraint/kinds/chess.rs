//! Anti-knight and anti-king: cells that are one move of the piece apart differ.
//!
//! ```text
//!   . × . × .
//!   × k k k ×      A knight goes from the 5 to each ×,
//!   . k 5 k .      and a king to each k.
//!   × k k k ×
//!   . × . × .
//! ```

use crate::sudoku::Cell;
use crate::sudoku::rules::constraint::Definition;

pub(super) const ANTI_KNIGHT: Definition = Definition {
    name: "anti-knight",
    f_puzzles_key: "antiknight",
    statement: "Values a knight's move apart differ.",
    noun: "knight's moves",
    separates: |one, other| matches!(offset(one, other), (1, 2) | (2, 1)),
    peer_phrase: "a knight's move away",
    ..Definition::DEFAULT
};

pub(super) const ANTI_KING: Definition = Definition {
    name: "anti-king",
    f_puzzles_key: "antiking",
    statement: "Values that touch at a corner differ.",
    noun: "king's moves",
    separates: |one, other| offset(one, other) == (1, 1),
    peer_phrase: "a king's move away",
    ..Definition::DEFAULT
};

fn offset(one: Cell, other: Cell) -> (usize, usize) {
    (one.row.abs_diff(other.row), one.column.abs_diff(other.column))
}
