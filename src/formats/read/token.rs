//! One cell as it is written, before anything is known of the board, and the ways to split text
//! into cells.

use std::fmt;

use crate::formats::options::ReadOptions;
use crate::sudoku::Shape;

pub(super) const SMALLEST_SIDE: usize = 4;
pub(super) const LARGEST_SIDE: usize = 64;

/// What stands between the fields of a table.
pub(super) const DELIMITERS: [char; 3] = [',', ';', '\t'];

const BLANK_SIGNS: [char; 11] = ['.', '_', '*', '-', '+', '?', ' ', '·', '•', '□', '○'];

/// What programs and spreadsheets write for a missing value.
const WORDS_FOR_NOTHING: [&str; 7] = ["", "null", "None", "nil", "nan", "NaN", "NA"];

/// Blanks as wide as a value of two digits.
const WIDE_BLANKS: [&str; 5] = ["..", "__", "--", "**", "-1"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Token {
    /// A sign that is never a value. An empty field is a space.
    Blank(char),
    /// Any other single character. `0` and `X` may yet prove to be blanks.
    Symbol(char),
    /// Several digits: one value on a large board, candidates on a small one.
    Number(u32),
    /// A value that the player wrote, which sdx files spell `u5`.
    Entry(char),
    /// A word beside a grid on a spreadsheet.
    Label,
}

impl Token {
    /// An empty field.
    pub(super) const NOTHING: Self = Self::Blank(' ');

    pub(super) fn of_sign(sign: char) -> Self {
        if BLANK_SIGNS.contains(&sign) { Self::Blank(sign) } else { Self::Symbol(sign) }
    }

    /// Reads a cell that stands apart from its neighbours.
    pub(super) fn of_word(word: &str) -> Option<Self> {
        let word = undecorated(word);
        if let Ok(sign) = word.parse() {
            return Some(Self::of_sign(sign));
        }
        match word.as_bytes() {
            _ if WORDS_FOR_NOTHING.contains(&word) => Some(Self::NOTHING),
            _ if WIDE_BLANKS.contains(&word) => word.chars().next().map(Self::Blank),
            [b'u', digit @ b'1'..=b'9'] => Some(Self::Entry(char::from(*digit))),
            digits if digits.iter().all(u8::is_ascii_digit) => {
                let is_value = digits.len() == 2;
                let is_candidates = digits[0] != b'0' && digits.is_sorted_by(|a, b| a < b);
                if is_value || is_candidates {
                    word.parse().ok().map(Self::of_number)
                } else {
                    None
                }
            }
            // Spreadsheets and numeric libraries write 5 as `5.0`, `5.` or `5e+00`.
            [b'0'..=b'9', ..] => {
                let number: f64 = word.parse().ok()?;
                let is_value = number.fract() == 0.0 && number <= LARGEST_SIDE as f64;
                is_value.then(|| Self::of_number(number as u32))
            }
            _ => None,
        }
    }

    /// Whether this is neither a blank nor the `0` that usually stands for one.
    pub(super) fn is_value(self) -> bool {
        !matches!(self, Self::Blank(_) | Self::Symbol('0') | Self::Label)
    }

    /// The number that this is, if it is written as one.
    pub(super) fn number(self) -> Option<usize> {
        match self {
            Self::Symbol(sign) => sign.to_digit(10).map(|digit| digit as usize),
            Self::Number(number) => Some(number as usize),
            Self::Blank(_) | Self::Entry(_) | Self::Label => None,
        }
    }

    fn of_number(number: u32) -> Self {
        char::from_digit(number, 10).map_or(Self::Number(number), Self::Symbol)
    }

    /// Whether this could label the row or column with this number: 3 is `3` or `C`, and 12 is
    /// `12`, `L` or, as in line form, `C`.
    fn can_label(self, number: u32) -> bool {
        match self {
            Self::Number(written) => written == number,
            Self::Symbol(sign) => [sign.to_digit(36), letter_value(sign)].contains(&Some(number)),
            Self::Blank(_) | Self::Entry(_) | Self::Label => false,
        }
    }

    /// Whether this is out of place in any usual spelling of a board of this shape.
    fn is_foreign(self, shape: Shape, options: &ReadOptions) -> bool {
        let Self::Symbol(sign) = self else { return false };
        let is_usual = sign.is_ascii_digit()
            || matches!(sign, 'x' | 'X' | char::REPLACEMENT_CHARACTER)
            || letter_value(sign).is_some_and(|value| value as usize <= shape.side());
        let is_named = options.alphabet.as_ref().is_some_and(|named| named.digit(sign).is_some());
        !is_usual && !is_named
    }
}

impl fmt::Display for Token {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Blank(sign) | Self::Symbol(sign) | Self::Entry(sign) => write!(out, "{sign:?}"),
            Self::Number(number) => number.fmt(out),
            Self::Label => out.write_str("a word"),
        }
    }
}

/// A word without the spaces, the quotes or Markdown's `**` around it.
fn undecorated(word: &str) -> &str {
    let word = word.trim().trim_matches(['"', '\'']).trim();
    let bold = word.strip_prefix("**").and_then(|word| word.strip_suffix("**"));
    bold.filter(|word| word.starts_with(char::is_alphanumeric)).unwrap_or(word)
}

/// The place of a letter in the alphabet, from 1.
pub(super) fn letter_value(sign: char) -> Option<u32> {
    sign.is_ascii_alphabetic().then(|| u32::from(sign.to_ascii_uppercase()) - u32::from('A') + 1)
}

/// Whether tokens run 1, 2, 3 or 0, 1, 2 or A, B, C, as the labels of rows and columns do.
pub(super) fn counts_up(tokens: &[Token]) -> bool {
    let counts_from = |first: u32| tokens.iter().zip(first..).all(|(token, n)| token.can_label(n));
    counts_from(0) || counts_from(1)
}

/// Whether tokens are cells of a board of this shape, give or take a slip, rather than a word:
/// under a quarter of them are foreign to it, or over a quarter are dots.
pub(super) fn are_cells(tokens: &[Token], shape: Shape, options: &ReadOptions) -> bool {
    let foreign = tokens.iter().filter(|token| token.is_foreign(shape, options)).count();
    let dots = tokens.iter().filter(|&&token| token == Token::Blank('.')).count();
    foreign * 4 < tokens.len() || dots * 4 > tokens.len()
}

/// Whether a character is what cells are mostly written with.
pub(super) fn is_cell_sign(sign: char) -> bool {
    sign.is_ascii_digit() || sign == 'X' || BLANK_SIGNS.contains(&sign)
}

/// One cell to each character.
pub(super) fn signs(text: &str) -> Vec<Token> {
    text.chars().map(Token::of_sign).collect()
}

/// The stretches of text between spaces, punctuation and bars.
pub(super) fn groups(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_separator = |sign: char| {
        sign.is_whitespace() || matches!(sign, ',' | ';' | ':' | '/' | '|' | '"' | '\'')
    };
    text.split(is_separator).filter(|group| !group.is_empty())
}

/// Every way in which a line splits into cells, the likeliest first: at a delimiter, at spaces, or
/// into characters.
pub(super) fn splittings(text: &str) -> Vec<Vec<Token>> {
    let mut ways = Vec::new();
    for delimiter in DELIMITERS {
        if text.contains(delimiter) {
            ways.push(fields(text, delimiter).iter().map(|field| Token::of_word(field)).collect());
        }
    }
    let words = text.split([' ', '\t', ':', '|']).filter(|word| !word.is_empty());
    ways.push(words.map(Token::of_word).collect());
    ways.push(packed(groups(text)));
    ways.into_iter().flatten().collect()
}

/// The fields of a CSV line, the empty ones too. A field may still have its quotes.
pub(super) fn fields(text: &str, delimiter: char) -> Vec<&str> {
    let mut is_quoted = false;
    let is_end = |sign: char| {
        is_quoted ^= sign == '"';
        sign == delimiter && !is_quoted
    };
    text.split(is_end).collect()
}

/// One cell to each character of the groups. They must be of one length, or else `12` could be a
/// number.
pub(super) fn packed<'a>(groups: impl Iterator<Item = &'a str> + Clone) -> Option<Vec<Token>> {
    let mut lengths = groups.clone().map(|group| group.chars().count());
    let first = lengths.next()?;
    let is_even = lengths.all(|length| length == first);
    is_even.then(|| groups.flat_map(str::chars).map(Token::of_sign).collect())
}

/// The first word of a line, without any quotes around it.
pub(super) fn first_word(line: &str) -> &str {
    line.split_whitespace().next().unwrap_or_default().trim_matches(['"', '\''])
}

/// The value of the parameter `name` of a link in this line.
pub(super) fn link_value<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    let (_page, query) = line.split_once('?')?;
    let value = query.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))?;
    let value = value.split([' ', '\t', '"', '\'', '#', ';', ')', '>']).next()?;
    Some(value.trim_end_matches(','))
}

/// The letters and digits that such a value starts with.
pub(super) fn link_parameter<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    link_value(line, name)?.split(|sign: char| !sign.is_ascii_alphanumeric()).next()
}

/// The address of a link in this line, up to its parameters.
pub(super) fn link_page(line: &str) -> Option<&str> {
    Some(line.split_once("://")?.1.split_once('?')?.0)
}
