//! What a board's symbols mean.
//!
//! It takes the whole board to tell. `0` is a blank or the first value, `A` is 1 or 10, and `12` is
//! a value or two candidates. So the spelling is settled first, and then each cell is read by it.

use super::progress::{SavedCell, assemble, parse_marks};
use super::token::{Token, letter_value, signs};
use crate::formats::alphabet::Alphabet;
use crate::formats::error::Cause;
use crate::formats::options::ReadOptions;
use crate::sudoku::{Board, Digit, Position, Shape};

/// Up to this side every value is one digit, so several digits in a cell are candidates.
const LARGEST_ONE_DIGIT_SIDE: usize = 9;

/// Why some cells make no position.
pub(super) struct CellFault {
    /// The index of the cell at fault, or 0 if the fault is with the whole.
    pub(super) index: usize,
    pub(super) cause: Cause,
}

impl From<Cause> for CellFault {
    fn from(cause: Cause) -> Self {
        Self { index: 0, cause }
    }
}

impl From<CellFault> for Cause {
    fn from(fault: CellFault) -> Self {
        fault.cause
    }
}

/// The position that these cells spell, in reading order.
pub(super) fn position(tokens: &[Token], options: &ReadOptions) -> Result<Position, CellFault> {
    let Some(shape) = Shape::with_cell_count(tokens.len()) else {
        if tokens.contains(&Token::Symbol(char::REPLACEMENT_CHARACTER)) {
            return Err(Cause::OtherEncoding.into());
        }
        return Err(Cause::CellCount(tokens.len()).into());
    };
    options.check_size(shape)?;
    let spelling = match &options.alphabet {
        Some(alphabet) => ValueSymbols::Named(alphabet),
        None => ValueSymbols::of(tokens, shape)?,
    };
    // Where 12 is written as a number, a letter is not another way to write a value.
    let has_numbers = tokens.iter().any(|token| matches!(token, Token::Number(_)));
    let bars_letters = has_numbers && options.alphabet.is_none();
    let value = |token: Token| {
        if bars_letters && is_letter(token) { None } else { spelling.value(token, shape) }
    };
    let blanks: Vec<Option<char>> =
        tokens.iter().map(|&token| blank_sign(token, value(token))).collect();
    check_blanks(&blanks)?;
    // A grid of candidates has no blanks. Beside a blank, `12` is more likely a slip.
    let has_candidates =
        shape.side() <= LARGEST_ONE_DIGIT_SIDE && blanks.iter().all(Option::is_none);

    let mut cells = Vec::with_capacity(tokens.len());
    for (index, &token) in tokens.iter().enumerate() {
        let cell = match (token, value(token)) {
            _ if blanks[index].is_some() => Some(SavedCell::BLANK),
            (Token::Entry(_), Some(digit)) => Some(SavedCell::Entry(digit)),
            (_, Some(digit)) => Some(SavedCell::Clue(digit)),
            (Token::Number(number), None) if has_candidates => {
                parse_marks(&number.to_string(), shape).map(SavedCell::Marks)
            }
            (_, None) => None,
        };
        let Some(cell) = cell else {
            return Err(CellFault {
                index,
                cause: Cause::Value { found: token.to_string(), shape },
            });
        };
        cells.push(cell);
    }
    Ok(assemble(shape, &cells))
}

/// The position that a run of symbols spells, one to a cell.
pub(super) fn of_symbols(symbols: &str, options: &ReadOptions) -> Result<Position, Cause> {
    plain(symbols, options).map_or_else(|| Ok(position(&signs(symbols), options)?), Ok)
}

/// A 9×9 in its usual spelling, which needs no settling: digits, with `.` or `0` for the blanks.
pub(super) fn plain(symbols: &str, options: &ReadOptions) -> Option<Position> {
    const CELLS: usize = Shape::CLASSIC.cell_count();
    let signs: &[u8; CELLS] = symbols.as_bytes().try_into().ok()?;
    // A sum has no early exit, which lets the compiler check many cells at once.
    let count = |is_wanted: fn(u8) -> bool| -> u8 {
        signs.iter().map(|&sign| u8::from(is_wanted(sign))).sum()
    };
    let values = count(|sign| matches!(sign, b'1'..=b'9'));
    let blanks = count(|sign| sign == b'.').max(count(|sign| sign == b'0'));
    if usize::from(values + blanks) != CELLS || options.alphabet.is_some() {
        return None;
    }
    Board::from_symbols(symbols).map(Position::new)
}

/// How the symbols map to values.
#[derive(Clone, Copy)]
enum ValueSymbols<'a> {
    /// `1`–`9`, then `A` for 10.
    Usual,
    /// `0` is the first value, as in hexadecimal.
    FromZero,
    /// `A` is the first value.
    Letters,
    /// The user has named the symbols.
    Named(&'a Alphabet),
}

impl ValueSymbols<'_> {
    /// Works out the spelling from the symbols that occur.
    fn of(tokens: &[Token], shape: Shape) -> Result<Self, CellFault> {
        const ZERO: Token = Token::Symbol('0');
        let values =
            tokens.iter().copied().filter(|token| !matches!(*token, Token::Blank(_) | ZERO));
        let mut usual_values = values.clone().map(|token| Self::Usual.value(token, shape));
        if values.clone().all(is_letter) {
            // A sparse board in line form may happen to hold no value below 10.
            let is_usual = usual_values.all(|value| value.is_some());
            return Ok(if is_usual { Self::Usual } else { Self::Letters });
        }

        let Some(first_zero) = tokens.iter().position(|&token| token == ZERO) else {
            return Ok(Self::Usual);
        };
        let has_other_blank =
            tokens.iter().any(|token| matches!(token, Token::Blank(_) | Token::Symbol('x' | 'X')));
        let has_few_zeros = tokens.iter().filter(|&&token| token == ZERO).count() <= shape.side();
        let has_highest_value = usual_values.any(|value| value == shape.digit(shape.side()));
        let zero_may_be_value = has_other_blank && has_few_zeros && !has_highest_value;
        if !zero_may_be_value {
            Ok(Self::Usual)
        } else if shape.side() > LARGEST_ONE_DIGIT_SIDE {
            Ok(Self::FromZero)
        } else {
            // On a small board, counting from 0 is as rare as mixing two signs for a blank.
            Err(CellFault { index: first_zero, cause: Cause::AmbiguousZero })
        }
    }

    fn value(self, token: Token, shape: Shape) -> Option<Digit> {
        let written = match (token, self) {
            (Token::Blank(_) | Token::Label, _) => return None,
            (Token::Number(number), _) => number,
            (Token::Symbol(sign) | Token::Entry(sign), _) => match self {
                Self::Named(alphabet) => alphabet.digit(sign)?.get().into(),
                Self::Letters => letter_value(sign)?,
                Self::Usual | Self::FromZero => sign.to_digit(36)?,
            },
        };
        let value = if matches!(self, Self::FromZero) { written + 1 } else { written };
        shape.digit(value as usize)
    }
}

/// The sign of a cell if it is a blank. `0` and `X` are blanks unless they have a value.
fn blank_sign(token: Token, value: Option<Digit>) -> Option<char> {
    match (token, value) {
        (Token::Blank(sign) | Token::Symbol(sign @ ('0' | 'x' | 'X')), None) => Some(sign),
        _ => None,
    }
}

fn is_letter(token: Token) -> bool {
    matches!(token, Token::Symbol(sign) if sign.is_alphabetic())
}

/// Refuses a second sign for a blank, which is more often a mistyped value. But `.` and `0` may
/// mix, and an empty field goes with any sign.
fn check_blanks(blanks: &[Option<char>]) -> Result<(), CellFault> {
    let is_common = |sign: char| matches!(sign, '.' | '0');
    let mut first_sign = None;
    for (index, &blank) in blanks.iter().enumerate() {
        let Some(sign) = blank.filter(|&sign| sign != ' ') else { continue };
        let first = *first_sign.get_or_insert(sign);
        let agrees = sign.eq_ignore_ascii_case(&first) || is_common(sign) && is_common(first);
        if !agrees {
            return Err(CellFault { index, cause: Cause::MixedBlanks(first, sign) });
        }
    }
    Ok(())
}
