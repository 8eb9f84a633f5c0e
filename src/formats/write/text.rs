//! The clues as plain text: in line form, or as a grid in a frame.

use std::io::{self, Write};

use crate::formats::puzzle::Puzzle;
use crate::sudoku::{Board, Shape};

/// Writes the cells of a board in line form, without its rules, and a line feed. A 9×9 takes no
/// allocation, since batches write one for each puzzle.
pub(crate) fn write_cells(out: &mut (impl Write + ?Sized), board: &Board) -> io::Result<()> {
    if board.shape() != Shape::CLASSIC {
        return writeln!(out, "{}", cells(board));
    }
    let mut line = [b'\n'; Shape::CLASSIC.cell_count() + 1];
    for (place, symbol) in line.iter_mut().zip(board.symbols()) {
        *place = symbol;
    }
    out.write_all(&line)
}

/// The cells of a board in line form, without its rules.
pub(super) fn cells(board: &Board) -> String {
    board.spelled_cells().join(if board.shape().is_decimal() { " " } else { "" })
}

/// Draws a board in a frame, with `.` for a blank.
pub(crate) fn write_grid(out: &mut dyn Write, board: &Board) -> io::Result<()> {
    out.write_all(board.spaced_text().as_bytes())
}

pub(super) fn line(out: &mut dyn Write, puzzle: &Puzzle, _earlier: usize) -> io::Result<()> {
    let clues = puzzle.position.clues();
    if clues.rules().is_classic() { write_cells(out, clues) } else { writeln!(out, "{clues}") }
}

pub(super) fn grid(out: &mut dyn Write, puzzle: &Puzzle, _earlier: usize) -> io::Result<()> {
    write_grid(out, puzzle.position.clues())
}
