//! Reading line form and plain grids.

use std::io::{BufRead, BufReader, Read};

use super::{Puzzle, ReadError, ReadOptions};
use crate::sudoku::{Board, Shape};

/// The puzzles in `input`, in order.
pub(crate) fn read<Input: Read>(
    input: Input,
    _options: &ReadOptions,
) -> impl Iterator<Item = Result<Puzzle, ReadError>> + use<Input> {
    let mut cells = String::new();
    BufReader::new(input).lines().map_while(Result::ok).zip(1..).filter_map(move |(text, line)| {
        let row = text.replace(['|', '-', '+', ' '], "");
        let whole = if Shape::CLASSIC.side() == row.len() {
            cells += &row;
            (cells.len() == 81).then(|| std::mem::take(&mut cells))?
        } else {
            text.split_whitespace().next().filter(|_| !row.is_empty())?.to_owned()
        };
        let board = whole.parse::<Board>();
        Some(board.map(Puzzle::from).map_err(|error| ReadError { line, cause: error.to_string() }))
    })
}
