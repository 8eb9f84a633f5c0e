//! A whole puzzle on one line: line form, a field among others, a link, or separated values.

use super::token::{Token, are_cells, groups, is_cell_sign, splittings};
use super::{cells, prose, solo};
use crate::formats::ReadOptions;
use crate::formats::error::Cause;
use crate::sudoku::{Board, Digit, Position, Shape};

/// More cells than this are no row of any grid, even with a label.
const LONGEST_ROW: usize = 65;

/// Reads the commonest record by far, 81 cells at the start of a line, and returns what follows.
///
/// It reads nothing that [`long`] would read otherwise.
pub(super) fn classic<'a>(text: &'a str, options: &ReadOptions) -> Option<(Board, &'a str)> {
    const CELLS: usize = Shape::CLASSIC.cell_count();
    let signs: &[u8; CELLS] = text.as_bytes().first_chunk()?;
    // No early exits, so that the compiler checks many cells at once.
    let count =
        |wanted: fn(u8) -> bool| signs.iter().map(|&sign| u8::from(wanted(sign))).sum::<u8>();
    let values = count(|sign| matches!(sign, b'1'..=b'9'));
    let blanks = count(|sign| sign == b'.').max(count(|sign| sign == b'0'));
    let is_plain = usize::from(values + blanks) == CELLS
        && options.alphabet.is_none()
        && options.size.is_none_or(|size| size == Shape::CLASSIC);
    let rest = text.get(CELLS..).filter(|_| is_plain)?;
    // A full grid may be the solution of a puzzle further along the line.
    if !rest.is_empty() && (blanks == 0 || !rest.starts_with([' ', '\t', ',', ';'])) {
        return None;
    }
    let values = signs.iter().map(|sign| Digit::new(sign.saturating_sub(b'0')));
    Some((Board::from_values(values.collect())?, rest))
}

/// Reads a line that is, or tries to be, a puzzle too long to be taken for a row of a grid.
pub(super) fn long(text: &str, options: &ReadOptions) -> Option<Result<Position, Cause>> {
    if let Some(outcome) = solo::read(text, options) {
        return Some(outcome);
    }
    if let Some(variant) = prose::variant_of_link(text) {
        return Some(Err(Cause::Variant(variant)));
    }
    let is_attempt = |field: &&str| {
        let length = field.chars().count();
        let cells = field.chars().filter(|&sign| is_cell_sign(sign)).count();
        let blanks = field.chars().filter(|&sign| is_cell_sign(sign) && !sign.is_numeric()).count();
        length > LONGEST_ROW
            && (Shape::with_cell_count(length).is_some()
                || cells * 4 > length * 3
                || blanks * 4 > length)
    };
    if let Some(outcome) = among(fields(text).filter(is_attempt), options) {
        return Some(outcome);
    }
    let attempts = separated(text).filter(|tokens| tokens.len() > LONGEST_ROW);
    let mut attempts = attempts.filter(|tokens| are_cells(tokens, Shape::PLAYABLE[5], options));
    let first = attempts.next()?;
    // Wide cells, as in `5.000000e+00` or `**5**`, make a row as long as a puzzle.
    let is_row = |cells: usize| {
        (cells.saturating_sub(1)..=cells).any(|side| Shape::with_side(side).is_some())
    };
    if splittings(text).next().is_some_and(|tokens| is_row(tokens.len())) {
        return None;
    }
    let is_whole = |tokens: &Vec<Token>| Shape::with_cell_count(tokens.len()).is_some();
    let tokens = if is_whole(&first) { first } else { attempts.find(is_whole).unwrap_or(first) };
    // So does a 6×6 with its solution.
    (is_whole(&tokens) || short(text, options).is_none()).then(|| read(&tokens, options))
}

/// Reads a line that may be a 4×4 or a 6×6, though it may also be a row of a larger grid.
pub(super) fn short(text: &str, options: &ReadOptions) -> Option<Result<Position, Cause>> {
    let is_board = |tokens: &Vec<Token>| {
        Shape::with_cell_count(tokens.len()).is_some_and(|shape| are_cells(tokens, shape, options))
    };
    let whole = separated(text).find(is_board).map(|tokens| read(&tokens, options));
    whole.or_else(|| among(fields(text).filter(|field| is_board(&signs(field))), options))
}

/// The first of these fields, or the second if the first is its solution.
fn among<'a>(
    mut fields: impl Iterator<Item = &'a str>,
    options: &ReadOptions,
) -> Option<Result<Position, Cause>> {
    let first = read(&signs(fields.next()?), options);
    let is_full = first.as_ref().is_ok_and(|first| first.clues().empty_cells().next().is_none());
    Some(match fields.next() {
        Some(second) if is_full => read(&signs(second), options),
        _ => first,
    })
}

/// The ways to split the line into cells, and then those of its parts between tabs or quotes.
fn separated(text: &str) -> impl Iterator<Item = Vec<Token>> {
    let parts = text.split(['\t', '"']).filter(move |part| (16..text.len()).contains(&part.len()));
    std::iter::once(text).chain(parts).flat_map(splittings).map(|mut tokens| {
        let has_closing_separator = tokens.last() == Some(&Token::NOTHING)
            && Shape::with_cell_count(tokens.len() - 1).is_some();
        tokens.truncate(tokens.len() - usize::from(has_closing_separator));
        tokens
    })
}

/// The columns of a table, and the parts of a link.
fn fields(text: &str) -> impl Iterator<Item = &str> {
    groups(text).flat_map(|group| group.split(['=', '&', '#', '(', ')', '[', ']', '<', '>', '`']))
}

fn signs(field: &str) -> Vec<Token> {
    field.chars().map(Token::of_sign).collect()
}

fn read(tokens: &[Token], options: &ReadOptions) -> Result<Position, Cause> {
    cells::position(tokens, options).map_err(|(_, cause)| cause)
}
