//! The clues as plain text: in line form, or as a grid in a frame.

use std::io::{self, Write};

use crate::formats::puzzle::Puzzle;
use crate::sudoku::{Board, Shape, Variant};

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

/// A puzzle as rows, with its rules below them in lines that fit `width`, so that no line of it is
/// broken by the screen and it reads back.
pub(crate) fn in_short_lines(board: &Board, width: usize) -> Vec<String> {
    let side = board.shape().side();
    let mut lines: Vec<String> =
        board.spelled_cells().chunks(side).map(<[String]>::concat).collect();
    let line_form = board.to_string();
    let layout = |name: &str| line_form.split(' ').find_map(|word| word.strip_prefix(name));
    lines.extend(board.variants().filter(|rule| !rule.needs_layout()).map(|rule| rule.rule()));
    for name in Variant::layouts().filter(|&name| Some(name) != Variant::Jigsaw.layout()) {
        let start = format!("{name}=");
        let Some(spaced) = layout(&start).map(|list| list.replace(',', " ")) else { continue };
        let options = textwrap::Options::new(width.saturating_sub(start.len())).break_words(false);
        for line in textwrap::wrap(&spaced, options) {
            lines.push(format!("{start}{}", line.replace(' ', ",")));
        }
    }
    if let Some(labels) = layout("regions=") {
        lines.push("Regions:".to_owned());
        lines.extend(
            labels.as_bytes().chunks(side).map(|row| String::from_utf8_lossy(row).into_owned()),
        );
    }
    lines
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
