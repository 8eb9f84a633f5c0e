//! A sudoku at puzz.link or another copy of pzprjs: `…/p?sudoku/9/9/3m22h819g4…`.
//!
//! After the width and the height, a hexadecimal digit is a clue, `-` starts a clue of two digits,
//! and `g` to `z` are runs of 1 to 20 blanks.

use super::draft::Draft;
use super::token::first_word;
use crate::formats::error::Cause;
use crate::sudoku::{Board, Shape};

const HEXADECIMAL: u32 = 16;

pub(super) fn read(line: &str) -> Option<Result<Draft, Cause>> {
    let (_page, code) = first_word(line).split_once("?sudoku/")?;
    let damaged = Cause::Malformed("this puzz.link code is damaged or cut short");
    Some(clues(code).map(Draft::from).ok_or(damaged))
}

fn clues(code: &str) -> Option<Board> {
    let mut parts = code.split('/');
    let (width, height) = (parts.next()?, parts.next()?);
    let shape = Shape::with_side(width.parse().ok()?).filter(|_| width == height)?;
    let mut numbers = parts.next()?.chars().map(|sign| sign.to_digit(36));
    let mut values = Vec::new();
    while let Some(number) = numbers.next() {
        let clue = match number {
            Some(clue @ ..HEXADECIMAL) => clue,
            Some(run) => {
                values.resize(values.len() + (run - HEXADECIMAL + 1) as usize, None);
                continue;
            }
            None => numbers.next()?? * HEXADECIMAL + numbers.next()??,
        };
        values.push(Some(shape.digit(clue as usize)?));
    }
    Board::from_values(values).filter(|board| board.shape() == shape)
}
