//! A short link of Sudoku Exchange: `https://sudokuexchange.com/play/?s=0ECf2J…`.
//!
//! Each character of the parameter `s` is a number from 0 to 59. Its units are a cell, with 0 for a
//! blank, and its tens are how many blanks follow: `k` is 46, and so `6....`. A link with all 81
//! cells is not packed, and is read as any other link.

use super::draft::Draft;
use super::token::link_parameter;
use crate::formats::error::Cause;
use crate::sudoku::{Board, Digit, Shape};

/// The characters, from 0 up.
const NUMERALS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

const CELLS: usize = Shape::CLASSIC.cell_count();

pub(super) fn read(line: &str) -> Option<Result<Draft, Cause>> {
    let code = link_parameter(line, "s")?;
    let clues =
        unpack(code).and_then(Board::from_values).filter(|clues| clues.shape() == Shape::CLASSIC);
    let is_packed = code.len() < CELLS && code.contains(char::is_alphabetic);
    // Other sites use `s` for a search, so there only a whole board counts.
    let is_own = is_packed && (line.contains("sudokuexchange") || clues.is_some());
    let damaged = Cause::Malformed("this Sudoku Exchange link is damaged or cut short");
    is_own.then(|| clues.map(Draft::from).ok_or(damaged))
}

fn unpack(code: &str) -> Option<Vec<Option<Digit>>> {
    let mut values = Vec::new();
    for sign in code.chars() {
        let number = NUMERALS.find(sign)?;
        values.push(Shape::CLASSIC.digit(number % 10));
        values.resize(values.len() + number / 10, None);
    }
    Some(values)
}
