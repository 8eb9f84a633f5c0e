//! What a board's symbols mean. It takes the whole board to tell: `0`, `A` and `12` each have two
//! readings.

use super::token::{Token, letter_index};
use crate::formats::ReadOptions;
use crate::formats::error::Cause;
use crate::sudoku::{Board, Digit, DigitSet, Position, Shape};

/// A cause, and the index of the cell at fault.
pub(super) type Fault = (usize, Cause);

/// How the symbols map to values.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spelling {
    /// `1`–`9`, then `A` for 10.
    Usual,
    /// `0` is the first value, as in hexadecimal.
    FromZero,
    /// `A` is the first value.
    Letters,
}

/// The position that these cells spell, in reading order.
pub(super) fn position(tokens: &[Token], options: &ReadOptions) -> Result<Position, Fault> {
    let count = tokens.len();
    let shape = Shape::with_cell_count(count).ok_or((0, Cause::CellCount(count)))?;
    check_size(shape, options).map_err(|cause| (0, cause))?;
    let spelling =
        if options.alphabet.is_some() { Spelling::Usual } else { spelling(tokens, shape)? };
    let has_numbers = tokens.iter().any(|token| matches!(token, Token::Number(_)));
    let value = |token: Token| match (token, &options.alphabet) {
        (Token::Symbol(sign) | Token::Entry(sign), Some(alphabet)) => {
            shape.digit(alphabet.digit(sign)?.get().into())
        }
        (Token::Symbol(sign), None) if has_numbers && sign.is_alphabetic() => None,
        _ => spelling.value(token, shape),
    };
    let blank = |token: Token| match token {
        Token::Blank(sign) => Some(sign),
        Token::Symbol(sign @ ('0' | 'x' | 'X')) if value(token).is_none() => Some(sign),
        _ => None,
    };
    check_blanks(tokens.iter().map(|&token| blank(token)))?;
    // A grid of candidates has no blanks. Beside a blank, `12` is more likely a slip.
    let has_marks = shape.side() <= 9 && tokens.iter().all(|&token| blank(token).is_none());

    let mut clues = Board::empty(shape);
    let (mut entries, mut marks) = (Vec::new(), Vec::new());
    for (index, &token) in tokens.iter().enumerate().filter(|&(_, &token)| blank(token).is_none()) {
        let cell = shape.cell_at(index);
        let refusal = || (index, Cause::Value { found: token.to_string(), shape });
        match (token, value(token)) {
            (Token::Entry(_), Some(digit)) => entries.push((cell, digit)),
            (_, Some(digit)) => clues.set(cell, Some(digit)),
            (Token::Number(number), None) if has_marks => {
                marks.push((cell, candidates(&number.to_string(), shape).ok_or_else(refusal)?));
            }
            _ => return Err(refusal()),
        }
    }
    let mut position = Position::new(clues);
    entries.into_iter().for_each(|(cell, digit)| position.set_entry(cell, Some(digit)));
    marks.into_iter().for_each(|(cell, marks)| position.set_marks(cell, marks));
    Ok(position)
}

pub(super) fn check_size(found: Shape, options: &ReadOptions) -> Result<(), Cause> {
    match options.shape() {
        Some(wanted) if wanted != found => Err(Cause::OtherSize { found, wanted }),
        _ => Ok(()),
    }
}

/// Reads pencil marks: `278`, or `2 17 38` on a board whose values are numbers.
pub(super) fn candidates(text: &str, shape: Shape) -> Option<DigitSet> {
    if shape.is_decimal() {
        return text.split_whitespace().map(|word| shape.parse_digit(word)).collect();
    }
    text.trim().matches(|_| true).map(|sign| shape.parse_digit(sign)).collect()
}

impl Spelling {
    fn value(self, token: Token, shape: Shape) -> Option<Digit> {
        let number = match (token, self) {
            (Token::Blank(_), _) => return None,
            (Token::Number(number), _) => number,
            (Token::Symbol(sign) | Token::Entry(sign), Self::Letters) => letter_index(sign)? + 1,
            (Token::Symbol(sign) | Token::Entry(sign), _) => sign.to_digit(36)?,
        };
        shape.digit(number as usize + usize::from(self == Self::FromZero))
    }
}

fn spelling(tokens: &[Token], shape: Shape) -> Result<Spelling, Fault> {
    let written =
        || tokens.iter().filter(|token| !matches!(token, Token::Blank(_) | Token::Symbol('0')));
    let is_letter = |token: &Token| matches!(token, Token::Symbol(sign) if sign.is_alphabetic());
    let usual = |token: &Token| Spelling::Usual.value(*token, shape);
    if written().all(is_letter) {
        // A sparse board in line form may happen to hold no value below 10.
        let is_usual = written().all(|token| usual(token).is_some());
        return Ok(if is_usual { Spelling::Usual } else { Spelling::Letters });
    }

    let side = shape.side();
    let zeros = (0..tokens.len()).filter(|&index| tokens[index] == Token::Symbol('0'));
    let zeros: Vec<usize> = zeros.take(side + 1).collect();
    let is_other_blank =
        |token: &Token| matches!(token, Token::Blank(_) | Token::Symbol('x' | 'X'));
    let has_top_value = written().filter_map(usual).any(|digit| digit.index() + 1 == side);
    if zeros.is_empty() || zeros.len() > side || has_top_value || !tokens.iter().any(is_other_blank)
    {
        return Ok(Spelling::Usual);
    }
    // Past 9×9, counting from 0 is common. Below, it is as rare as mixing two signs for a blank.
    if side > 9 { Ok(Spelling::FromZero) } else { Err((zeros[0], Cause::AmbiguousZero)) }
}

/// Refuses a second sign for a blank, which is more often a mistyped value. The three commonest
/// may mix.
fn check_blanks(signs: impl Iterator<Item = Option<char>>) -> Result<(), Fault> {
    let mut blanks = signs.enumerate().filter_map(|(index, sign)| Some((index, sign?)));
    let is_common = |sign: char| matches!(sign, '.' | '0');
    let Some((_, first)) = blanks.find(|&(_, sign)| sign != ' ') else { return Ok(()) };
    let agrees = |sign: char| {
        sign == ' ' || sign.eq_ignore_ascii_case(&first) || is_common(sign) && is_common(first)
    };
    match blanks.find(|&(_, sign)| !agrees(sign)) {
        Some((index, sign)) => Err((index, Cause::MixedBlanks(first, sign))),
        None => Ok(()),
    }
}
