//! Anti-knight: cells that are a knight's move apart differ.
//!
//! ```text
//!   . × . × .
//!   × . . . ×
//!   . . 5 . .      None of the cells × can be 5.
//!   × . . . ×
//!   . × . × .
//! ```

use super::Definition;
use crate::sudoku::Cell;

pub(super) const DEFINITION: Definition = Definition {
    name: "anti-knight",
    f_puzzles_key: "antiknight",
    statement: "Values a knight's move apart differ.",
    noun: "knight's moves",
    separates,
    peer_phrase: "a knight's move away",
    ..Definition::DEFAULT
};

fn separates(_: &[Cell], one: Cell, other: Cell) -> bool {
    matches!((one.row.abs_diff(other.row), one.column.abs_diff(other.column)), (1, 2) | (2, 1))
}
