//! A grid with one character to a cell, spaces for its blanks, and no frame.
//!
//! Editors cut the spaces at the ends of lines, so a row may be short, or even empty. No such line
//! can be told for a row by itself. Together they can: there are as many as the longest is long.
//!
//! ```text
//!   1          ..1.
//! 4        →   4...
//!    2         ...2
//!  3           .3..
//! ```

use super::cells;
use super::draft::Record;
use super::line::{Kind, Line};
use super::lines::Lines;
use crate::formats::error::Cause;
use crate::sudoku::{Position, Shape};

/// Letters are values up to this side. Any later letter is more likely a word's.
const LARGEST_SIDE: usize = 16;

const UNPLACED: Cause = Cause::Malformed(
    "an empty row of this grid could be at its top or its bottom: write it with dots",
);

pub(super) fn read(lines: &mut Lines<'_>) -> Option<Record> {
    let head = lines.skip_while(0, LARGEST_SIDE, |line| line.kind == Kind::Empty);
    lines.get(head).filter(|line| !line.is_gap())?;
    for shape in Shape::PLAYABLE.into_iter().filter(|shape| shape.side() <= LARGEST_SIDE) {
        let side = shape.side();
        let starts = (head + 1).saturating_sub(side)..=head;
        let mut readings: Vec<(usize, Position)> =
            starts.filter_map(|start| Some((start, position(lines, start, shape)?))).collect();
        let Some((start, position)) = readings.pop() else { continue };
        // Empty lines at the top or the bottom may be rows or spacing.
        let is_sure =
            readings.is_empty() || lines.get(head + side - 1).is_some_and(|line| !line.is_gap());
        lines.take(start + side);
        return Some(if is_sure { Ok(position.into()) } else { Err(UNPLACED.into()) });
    }
    None
}

/// The grid of this shape whose first row is `start` lines ahead.
fn position(lines: &mut Lines<'_>, start: usize, shape: Shape) -> Option<Position> {
    let (side, end) = (shape.side(), start + shape.side());
    let has_only_values =
        |line: &Line| line.text.chars().all(|sign| matches!(sign, ' ' | '1'..='9' | 'A'..='G'));
    let fits = |line: &Line| {
        has_only_values(line) && line.text.trim_end().len() <= side && line.kind != Kind::Puzzle
    };
    if lines.skip_while(start, end, fits) < end
        || lines.get(end).is_some_and(|line| !line.is_gap() && has_only_values(line))
    {
        return None;
    }
    let options = lines.options.clone();
    let rows = lines.peek(end).split_off(start);
    // The lines are better read in the ordinary way if most have no space that could be a blank, or
    // if all but one are rows of the same shape as they stand.
    let written = rows.iter().filter(|line| !line.is_gap());
    let count = written.clone().count();
    let spaced = written.clone().filter(|line| line.text.trim_end().contains(' ')).count();
    let rows_of = |shape: Shape| written.clone().filter(|line| line.row(shape).is_some()).count();
    if spaced * 2 < count || Shape::PLAYABLE.into_iter().any(|shape| rows_of(shape) + 1 >= count) {
        return None;
    }
    let symbols: String =
        rows.iter().map(|line| format!("{:side$}", line.text.trim_end())).collect();
    let position = cells::of_symbols(&symbols, &options).ok()?;
    // Without a line of full width, the last column is empty or the lines are something else.
    let width = rows.iter().map(|line| line.text.len()).max()?;
    (width >= side || width + 1 == side && position.clues().clashes().is_empty())
        .then_some(position)
}
