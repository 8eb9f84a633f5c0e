//! SadMan Sudoku's sdk: the rows of the clues, and sections for a game in progress.

use std::io::{self, Write};

use super::is_begun;
use crate::formats::puzzle::Puzzle;
use crate::sudoku::{Cell, Shape};

pub(super) fn puzzle(out: &mut dyn Write, puzzle: &Puzzle, earlier: usize) -> io::Result<()> {
    let position = &puzzle.position;
    let shape = position.shape();
    let space = if shape.is_decimal() { " " } else { "" };
    if let Some(author) = &puzzle.author {
        writeln!(out, "#A {author}")?;
    }
    if let Some(title) = &puzzle.title {
        writeln!(out, "#D {title}")?;
    }
    // Bare rows are what most programs read; the heading is for whatever they would leave unclear.
    if earlier > 0 || shape != Shape::CLASSIC || is_begun(position) {
        writeln!(out, "[Puzzle]")?;
    }
    write_rows(out, &position.clues().spelled_cells(), shape, space)?;
    if is_begun(position) {
        writeln!(out, "[State]")?;
        write_rows(out, &position.board().spelled_cells(), shape, space)?;
    }
    if position.has_marks() {
        let spell_marks = |cell: Cell| -> String {
            let marks: Vec<String> = position.marks(cell).iter().map(|d| shape.spell(d)).collect();
            marks.join(space)
        };
        let marks: Vec<String> = shape.cells().map(spell_marks).collect();
        writeln!(out, "[PencilMarks]")?;
        write_rows(out, &marks, shape, ",")?;
    }
    Ok(())
}

fn write_rows(
    out: &mut dyn Write,
    cells: &[String],
    shape: Shape,
    between: &str,
) -> io::Result<()> {
    for row in cells.chunks(shape.side()) {
        writeln!(out, "{}", row.join(between))?;
    }
    Ok(())
}
