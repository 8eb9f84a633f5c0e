//! One game as HoDoKu copies it: three framed grids, with empty lines between them.
//!
//! The first has the clues. The second has the entries too. The third has those values and the
//! candidates of every blank, so a single digit there is a mark if the second grid has a blank.
//! Grids in the same frame that are not three stages of one game are puzzles of their own.

use super::cells;
use super::draft::Record;
use super::line::Line;
use super::lines::Lines;
use super::progress::{enter, includes};
use super::token::Token;
use crate::sudoku::{DigitSet, Position, Shape};

/// The top of a grid that has one character in each cell.
const TOP_RULE: &str = ".---------.---------.---------.";

/// Nine rows and four rules.
const GRID_LINES: usize = 13;

/// How many empty lines may part two of the grids.
const WIDEST_GAP: usize = 8;

pub(super) fn read(lines: &mut Lines<'_>) -> Option<Record> {
    lines.get(0).filter(|line| line.text.trim() == TOP_RULE)?;
    let mut end = 0;
    let mut next_grid = || {
        let start = lines.skip_while(end, end + WIDEST_GAP, Line::is_gap);
        end = lines.skip_while(start, start + GRID_LINES, |line| line.text.contains(['|', '-']));
        let rows =
            lines.peek(end).into_iter().skip(start).filter_map(|line| line.row(Shape::CLASSIC));
        let tokens: Vec<Token> = rows.flat_map(|row| row.tokens.clone()).collect();
        cells::position(&tokens, &lines.options).ok()
    };
    let game = merge(&next_grid()?, &next_grid()?, &next_grid()?)?;
    lines.take(end);
    Some(Ok(game.into()))
}

/// The one game that these grids show, if they do. Each has been read with all its single digits
/// as clues.
fn merge(clues: &Position, values: &Position, candidates: &Position) -> Option<Position> {
    if !includes(values.clues(), clues.clues()) || !includes(candidates.clues(), values.clues()) {
        return None;
    }
    let mut game = clues.clone();
    enter(&mut game, values.clues()).ok()?;
    for cell in values.clues().empty_cells() {
        let marks = match candidates.clues().get(cell) {
            Some(lone_candidate) => DigitSet::EMPTY.with(lone_candidate),
            None => candidates.marks(cell),
        };
        if marks.is_empty() {
            return None;
        }
        game.set_marks(cell, marks);
    }
    Some(game)
}
