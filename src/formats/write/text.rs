//! The plain text formats: line, grid and sdk.

use std::io::{self, Write};

use super::is_begun;
use crate::formats::Puzzle;
use crate::sudoku::{Board, Digit, Shape};

/// Writes a board in line form and a line feed, without the allocations of `Display`.
pub(crate) fn write_line(out: &mut (impl Write + ?Sized), board: &Board) -> io::Result<()> {
    const CELLS: usize = Shape::CLASSIC.cell_count();
    if board.shape() != Shape::CLASSIC {
        return writeln!(out, "{board}");
    }
    let mut line = [b'\n'; CELLS + 1];
    for (symbol, value) in line.iter_mut().zip(board.values()) {
        let value = value.map_or(0, Digit::get);
        *symbol = if value == 0 { b'.' } else { b'0' + value };
    }
    out.write_all(&line)
}

pub(super) fn line(out: &mut dyn Write, puzzle: &Puzzle, _earlier: usize) -> io::Result<()> {
    write_line(out, puzzle.position.clues())
}

pub(super) fn grid(out: &mut dyn Write, puzzle: &Puzzle, _earlier: usize) -> io::Result<()> {
    write_grid(out, puzzle.position.clues())
}

/// Draws a board in a frame, with `.` for a blank.
pub(crate) fn write_grid(out: &mut dyn Write, board: &Board) -> io::Result<()> {
    let shape = board.shape();
    let width = if shape.is_decimal() { 2 } else { 1 };
    let over_box = "-".repeat(shape.box_columns() * (width + 1) + 1);
    let rule = format!("+{over_box}").repeat(shape.box_rows()) + "+";
    for band in spelled(board).chunks(shape.side() * shape.box_rows()) {
        writeln!(out, "{rule}")?;
        for row in band.chunks(shape.side()) {
            for cells in row.chunks(shape.box_columns()) {
                write!(out, "| ")?;
                cells.iter().try_for_each(|cell| write!(out, "{cell:>width$} "))?;
            }
            writeln!(out, "|")?;
        }
    }
    writeln!(out, "{rule}")
}

pub(super) fn sdk(out: &mut dyn Write, puzzle: &Puzzle, earlier: usize) -> io::Result<()> {
    let position = &puzzle.position;
    let shape = position.shape();
    let space = if shape.is_decimal() { " " } else { "" };
    let rows = |cells: &[String], separator: &str| -> String {
        cells.chunks(shape.side()).map(|row| row.join(separator) + "\n").collect()
    };
    if let Some(title) = &puzzle.title {
        writeln!(out, "#D {title}")?;
    }
    // Bare rows are what most programs read; the heading is for whatever they would leave unclear.
    if earlier > 0 || shape != Shape::CLASSIC || is_begun(position) {
        writeln!(out, "[Puzzle]")?;
    }
    write!(out, "{}", rows(&spelled(position.clues()), space))?;
    if is_begun(position) {
        write!(out, "[State]\n{}", rows(&spelled(position.board()), space))?;
    }
    if position.has_marks() {
        let marks = shape.cells().map(|cell| {
            let marks = position.marks(cell).iter().map(|digit| shape.spell(digit));
            marks.collect::<Vec<_>>().join(space)
        });
        write!(out, "[PencilMarks]\n{}", rows(&marks.collect::<Vec<_>>(), ","))?;
    }
    Ok(())
}

fn spelled(board: &Board) -> Vec<String> {
    let spell = |value: &Option<Digit>| value.map_or(".".into(), |d| board.shape().spell(d));
    board.values().iter().map(spell).collect()
}
