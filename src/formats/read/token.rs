//! One cell as it is written, before anything is known of the board, and ways to split text into
//! cells.

use std::fmt;

use crate::formats::{Alphabet, ReadOptions};
use crate::sudoku::Shape;

/// What stands between the fields of a table.
pub(super) const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// A sign that is never a value. An empty field is a space.
    Blank(char),
    /// Any other single character. `0` and `X` may yet prove to be blanks.
    Symbol(char),
    /// Several digits: one value on a large board, candidates on a small one.
    Number(u32),
    /// A value that the player wrote: `u5`.
    Entry(char),
}

impl Token {
    pub(super) const NOTHING: Self = Self::Blank(' ');

    pub(super) fn of_sign(sign: char) -> Self {
        let is_blank =
            matches!(sign, '.' | '_' | '*' | '-' | '+' | '?' | ' ' | '·' | '•' | '□' | '○');
        if is_blank { Self::Blank(sign) } else { Self::Symbol(sign) }
    }

    /// Reads a cell that stands apart from its neighbours.
    pub(super) fn of_word(word: &str) -> Option<Self> {
        let word = word.trim().trim_matches(['"', '\'']).trim();
        let bold = word.strip_prefix("**").and_then(|word| word.strip_suffix("**"));
        let word = bold.filter(|word| word.starts_with(char::is_alphanumeric)).unwrap_or(word);
        if let Ok(sign) = word.parse() {
            return Some(Self::of_sign(sign));
        }
        match word.as_bytes() {
            b"" | b"null" | b"None" | b"nil" | b"nan" | b"NaN" | b"NA" => Some(Self::NOTHING),
            b".." | b"__" | b"--" | b"**" | b"-1" => word.chars().next().map(Self::Blank),
            [b'u', digit @ b'1'..=b'9'] => Some(Self::Entry(char::from(*digit))),
            digits if digits.iter().all(u8::is_ascii_digit) => {
                let is_candidates = digits[0] > b'0' && digits.is_sorted_by(|a, b| a < b);
                word.parse()
                    .ok()
                    .filter(|_| digits.len() == 2 || is_candidates)
                    .map(Self::of_number)
            }
            // Spreadsheets and numeric libraries write 5 as `5.0`, `5.` or `5e+00`.
            [b'0'..=b'9', ..] => {
                let number: f64 = word.parse().ok()?;
                (number.fract() == 0.0 && number <= 64.0).then(|| Self::of_number(number as u32))
            }
            _ => None,
        }
    }

    pub(super) fn of_number(number: u32) -> Self {
        char::from_digit(number, 10).map_or(Self::Number(number), Self::Symbol)
    }

    /// The number that this would be as the label of a row or a column: `7`, `12`, or `C` for 3.
    fn as_label(self) -> Option<u32> {
        match self {
            Self::Number(number) => Some(number),
            Self::Symbol(sign) => sign.to_digit(10).or(letter_index(sign).map(|index| index + 1)),
            _ => None,
        }
    }

    /// Whether this is out of place in any usual spelling of a board with this side.
    fn is_foreign(self, side: usize, alphabet: Option<&Alphabet>) -> bool {
        let Self::Symbol(sign) = self else { return false };
        let is_usual = sign.is_ascii_digit()
            || sign.eq_ignore_ascii_case(&'x')
            || letter_index(sign).is_some_and(|index| (index as usize) < side);
        !is_usual && alphabet.is_none_or(|alphabet| alphabet.digit(sign).is_none())
    }
}

impl fmt::Display for Token {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Blank(sign) | Self::Symbol(sign) | Self::Entry(sign) => write!(out, "{sign:?}"),
            Self::Number(number) => number.fmt(out),
        }
    }
}

/// The place of a letter in the alphabet, from 0.
pub(super) fn letter_index(sign: char) -> Option<u32> {
    sign.to_digit(36)?.checked_sub(10)
}

/// Whether tokens run 1, 2, 3 or 0, 1, 2 or A, B, C, as the labels of rows and columns do.
pub(super) fn counts_up(tokens: impl Iterator<Item = Token> + Clone) -> bool {
    let symbol = |token: Token| match token {
        Token::Symbol(sign) => sign.to_digit(36),
        _ => None,
    };
    [0, 1].into_iter().any(|first| {
        let mut labels = tokens.clone().zip(first..);
        labels.all(|(token, place)| token.as_label() == Some(place) || symbol(token) == Some(place))
    })
}

/// Whether tokens are cells of a board of this shape, give or take a slip, rather than a word.
pub(super) fn are_cells(tokens: &[Token], shape: Shape, options: &ReadOptions) -> bool {
    let is_foreign = |token: &&Token| token.is_foreign(shape.side(), options.alphabet.as_ref());
    let foreign = tokens.iter().filter(is_foreign).count();
    let dots = tokens.iter().filter(|&&token| token == Token::Blank('.')).count();
    foreign * 4 < tokens.len() || dots * 4 > tokens.len()
}

/// Whether a character is what cells are mostly written with.
pub(super) fn is_cell_sign(sign: char) -> bool {
    sign.is_ascii_digit() || sign == 'X' || Token::of_sign(sign) == Token::Blank(sign)
}

/// The stretches of text between spaces, punctuation and bars.
pub(super) fn groups(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_separator = |sign: char| {
        sign.is_whitespace() || matches!(sign, ',' | ';' | ':' | '/' | '|' | '"' | '\'')
    };
    text.split(is_separator).filter(|group| !group.is_empty())
}

/// Every way in which a line splits into cells, the likeliest first.
pub(super) fn splittings(text: &str) -> impl Iterator<Item = Vec<Token>> {
    let delimiters = DELIMITERS.into_iter().filter(|byte| text.as_bytes().contains(byte));
    let by_words = std::iter::once_with(|| {
        let words = text.split([' ', '\t', ':', '|']).filter(|word| !word.is_empty());
        words.map(Token::of_word).collect()
    });
    let by_signs = std::iter::once_with(|| packed(groups(text)));
    delimiters
        .map(|delimiter| map_fields(text, delimiter, Token::of_word))
        .chain(by_words)
        .chain(by_signs)
        .flatten()
}

/// Reads each field of a CSV line, the empty ones too. A field may still have its quotes.
pub(super) fn map_fields<Field>(
    text: &str,
    delimiter: u8,
    read: impl Fn(&str) -> Option<Field>,
) -> Option<Vec<Field>> {
    // Setting up a CSV parser costs far more than a row, so it is kept for quoted delimiters.
    if !text.split('"').skip(1).step_by(2).any(|quoted| quoted.contains(char::from(delimiter))) {
        return text.split(char::from(delimiter)).map(read).collect();
    }
    let mut parser = csv::ReaderBuilder::new();
    let mut records = parser.delimiter(delimiter).has_headers(false).from_reader(text.as_bytes());
    records.records().next()?.ok()?.iter().map(read).collect()
}

/// One cell to a character. Groups must be of one length, or else `12` could be a number.
pub(super) fn packed<'a>(groups: impl Iterator<Item = &'a str> + Clone) -> Option<Vec<Token>> {
    let mut lengths = groups.clone().map(|group| group.chars().count());
    let first = lengths.next()?;
    let is_even = lengths.all(|length| length == first);
    is_even.then(|| groups.flat_map(str::chars).map(Token::of_sign).collect())
}
