//! Secrets and guesses, and the digits that they are made of.

use std::fmt;
use std::ops::{BitAnd, BitOr, Not};
use std::str::FromStr;
use std::sync::OnceLock;

use super::Feedback;

/// How many digits the secret and every guess have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Length {
    /// 720 codes.
    Three = 3,
    /// 5,040 codes.
    #[default]
    Four = 4,
    /// 30,240 codes.
    Five = 5,
}

impl Length {
    pub(crate) const ALL: [Self; 3] = [Self::Three, Self::Four, Self::Five];

    /// The length of this many digits, if it is 3, 4 or 5.
    pub fn new(digits: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|length| length.get() == digits)
    }

    /// The number of digits.
    pub const fn get(self) -> usize {
        self as usize
    }

    /// Every code of this length, in ascending order.
    pub fn codes(self) -> &'static [Code] {
        static CODES: [OnceLock<Vec<Code>>; 3] = [const { OnceLock::new() }; 3];
        CODES[self.get() - Self::Three.get()].get_or_init(|| {
            (0..self.get()).fold(vec![Code::EMPTY], |starts, place| {
                let longer = |start: Code| {
                    (!start.digit_set()).iter().map(move |digit| start.with(place, digit))
                };
                starts.into_iter().flat_map(longer).collect()
            })
        })
    }
}

impl fmt::Display for Length {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(out)
    }
}

/// A secret or a guess: 3, 4 or 5 digits with none repeated. It may start with a zero.
//
// Six groups of ten bits: one for the digit in each place, and the last for all of its digits.
// What two codes have in common is then one `&`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Code(u64);

const ALL_DIGITS_GROUP: usize = 5;

impl Code {
    const EMPTY: Self = Self(0);

    /// The answer to `guess` when this code is the secret. If their lengths differ, places are
    /// matched from the left.
    #[inline]
    pub fn score(self, guess: Self) -> Feedback {
        let shared = Self(self.0 & guess.0);
        let correct = shared.digit_set().len();
        Feedback::counted(correct, shared.0.count_ones() as usize - correct)
    }

    /// The digits from left to right, each from 0 to 9.
    pub fn digits(self) -> impl Iterator<Item = u8> {
        (0..ALL_DIGITS_GROUP).map_while(move |place| self.at(place).first())
    }

    /// How many digits it has.
    pub fn length(self) -> Length {
        match self.digit_set().len() {
            3 => Length::Three,
            4 => Length::Four,
            _ => Length::Five,
        }
    }

    /// Reads a code that must have this length. Spaces are ignored.
    pub(crate) fn parse(text: &str, length: Length) -> Result<Self, CodeError> {
        let digits = read_digits(text)?;
        if digits.len() != length.get() {
            return Err(CodeError::WrongLength { expected: length, found: digits.len() });
        }
        let repeat = (0..digits.len()).find(|&place| digits[..place].contains(&digits[place]));
        match repeat {
            Some(place) => Err(CodeError::Repeated(digits[place])),
            None => Ok(Self::from_distinct(digits)),
        }
    }

    /// The code of 3 to 5 digits that are known to differ.
    pub(super) fn from_distinct(digits: impl IntoIterator<Item = u8>) -> Self {
        digits
            .into_iter()
            .enumerate()
            .fold(Self::EMPTY, |code, (place, digit)| code.with(place, digit))
    }

    /// All of its digits.
    #[inline]
    pub(super) fn digit_set(self) -> Digits {
        self.at(ALL_DIGITS_GROUP)
    }

    /// The digits that any of `codes` has in each place.
    pub(super) fn digits_by_place(codes: &[Self]) -> Vec<Digits> {
        let union = Self(codes.iter().fold(0, |union, code| union | code.0));
        (0..ALL_DIGITS_GROUP).map(|place| union.at(place)).filter(|set| !set.is_empty()).collect()
    }

    #[inline]
    fn at(self, group: usize) -> Digits {
        Digits((self.0 >> (10 * group)) as u16) & Digits::ALL
    }

    fn with(self, place: usize, digit: u8) -> Self {
        Self(self.0 | (1 << (10 * place) | 1 << (10 * ALL_DIGITS_GROUP)) << digit)
    }
}

fn read_digits(text: &str) -> Result<Vec<u8>, CodeError> {
    let symbols = text.chars().filter(|symbol| !symbol.is_whitespace());
    symbols.map(|symbol| Ok(symbol.to_digit(10).ok_or(CodeError::NotADigit)? as u8)).collect()
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let found = read_digits(text)?.len();
        Self::parse(text, Length::new(found).ok_or(CodeError::UnsupportedLength(found))?)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&self.digits().map(|digit| char::from(b'0' + digit)).collect::<String>())
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

/// Why a text is not a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// It holds something other than digits and spaces.
    #[error("Use only the digits 0 to 9.")]
    NotADigit,
    /// It holds this digit more than once.
    #[error("The digit {0} is repeated: all the digits must differ.")]
    Repeated(u8),
    /// It has this many digits, which is not 3, 4 or 5.
    #[error("The number must have 3, 4 or 5 digits, not {0}.")]
    UnsupportedLength(usize),
    /// It does not have the length of the game.
    #[error("The number must have {expected} digits, not {found}.")]
    #[non_exhaustive]
    WrongLength {
        /// The length of the game.
        expected: Length,
        /// How many digits it has.
        found: usize,
    },
}

/// A set of the digits 0 to 9. It displays with spaces between, and `!` is its complement.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Digits(u16);

impl Digits {
    pub(crate) const ALL: Self = Self((1 << 10) - 1);

    pub(crate) fn contains(self, digit: u8) -> bool {
        digit < 10 && self.0 >> digit & 1 == 1
    }

    #[inline]
    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The digits, ascending.
    pub(crate) fn iter(self) -> impl Iterator<Item = u8> {
        (0..10).filter(move |&digit| self.contains(digit))
    }

    /// The digit of a set that holds exactly one.
    pub(crate) fn single(self) -> Option<u8> {
        self.first().filter(|_| self.len() == 1)
    }

    pub(super) fn first(self) -> Option<u8> {
        (!self.is_empty()).then_some(self.0.trailing_zeros() as u8)
    }

    /// Adds a digit from 0 to 9 that the set lacks, or removes one that it has.
    pub(super) fn toggled(self, digit: u8) -> Self {
        Self(self.0 ^ 1 << digit)
    }
}

impl BitAnd for Digits {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Digits {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for Digits {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ Self::ALL.0)
    }
}

impl fmt::Display for Digits {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&self.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join(" "))
    }
}
