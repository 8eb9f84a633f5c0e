//! Sukaku Explainer's line of candidates: 729 characters, nine for each cell.
//!
//! The place of each digit holds that digit if it is a candidate, and else a sign for none:
//! `1.....78.` is a cell that may be 1, 7 or 8. A clue looks like a lone candidate, so every lone
//! candidate is read as a clue.

use super::draft::Draft;
use super::progress::{CANDIDATES, SavedCell, assemble};
use super::token::first_word;
use crate::formats::error::{Cause, excerpt};
use crate::sudoku::{DigitSet, Shape};

const SHAPE: Shape = Shape::CLASSIC;
const LENGTH: usize = SHAPE.cell_count() * SHAPE.side();
const SIGNS_FOR_NONE: &[u8] = b".0*_";

pub(super) fn read(line: &str) -> Option<Result<Draft, Cause>> {
    let word = first_word(line);
    let is_sign = |sign: u8| sign.is_ascii_digit() || SIGNS_FOR_NONE.contains(&sign);
    (word.len() == LENGTH && word.bytes().all(is_sign)).then(|| puzzle(word))
}

fn puzzle(word: &str) -> Result<Draft, Cause> {
    let mut cells = Vec::new();
    for (cell, signs) in SHAPE.cells().zip(word.as_bytes().chunks(SHAPE.side())) {
        let Some(candidates) = candidates(signs) else {
            return Err(Cause::BadCell(excerpt(&String::from_utf8_lossy(signs))).in_cell(cell));
        };
        cells.push(candidates.single().map_or(SavedCell::Marks(candidates), SavedCell::Clue));
    }
    let mut draft = Draft::from(assemble(SHAPE, &cells));
    draft.notes.doubt(CANDIDATES);
    Ok(draft)
}

/// The candidates of a cell, or `None` if it has none or a digit is out of its place.
fn candidates(signs: &[u8]) -> Option<DigitSet> {
    let mut candidates = DigitSet::EMPTY;
    for (digit, sign) in SHAPE.digits().iter().zip(signs) {
        if *sign == b'0' + digit.get() {
            candidates = candidates.with(digit);
        } else if !SIGNS_FOR_NONE.contains(sign) {
            return None;
        }
    }
    (!candidates.is_empty()).then_some(candidates)
}
