//! Secrets and guesses under any rules, laid out so that scoring is two `&`s and two counts of bits.
//!
//! A [`Code`] is two words, each made of five groups of ten bits, a bit for each digit. In
//! `places`, a group holds the digit in one place. In `tally`, the first group holds the digits that
//! occur, the second those that occur twice, and so on. This is the number 484:
//!
//! ```text
//!           group 2      group 1      group 0
//!           9876543210   9876543210   9876543210
//!  places   .....1....   .1........   .....1....
//!  tally    ..........   .....1....   .1...1....
//! ```
//!
//! In the `&` of two numbers, each bit left in `places` is a digit that both have in one place, so
//! those count Exact. The bits left in `tally` have each digit as often as it is in both, so those
//! count Correct.

use std::fmt;
use std::str::FromStr;

use super::{Feedback, Length};
use crate::bit_set::BitSet;

/// A set of the digits 0 to 9.
pub(crate) type Digits = BitSet<u8>;

/// The digits are 0 to 9.
pub(super) const DIGIT_COUNT: u8 = 10;

/// The places of the longest number.
pub(super) const MOST_PLACES: usize = Length::Five.get();

const GROUP_BITS: usize = DIGIT_COUNT as usize;
const GROUP_MASK: u64 = (1 << GROUP_BITS) - 1;

/// A secret or a guess: 3, 4 or 5 digits. It may start with a zero. One that is parsed has no digit
/// twice.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Code {
    places: u64,
    tally: u64,
}

impl Code {
    pub(super) fn new(digits: impl IntoIterator<Item = u8>) -> Self {
        let mut number = Self { places: 0, tally: 0 };
        for (place, digit) in digits.into_iter().enumerate() {
            number.places |= bit(place, digit);
            number.tally |= bit(number.count_of(digit), digit);
        }
        number
    }

    /// Reads one that may repeat digits, as some rules allow.
    pub(super) fn with_any_digits(text: &str) -> Option<Self> {
        read_digits(text).filter(|digits| Length::new(digits.len()).is_some()).map(Self::new)
    }

    /// The answer to `guess` when this code is the secret. If their lengths differ, places are
    /// matched from the left.
    #[inline]
    pub fn score(self, guess: Self) -> Feedback {
        let correct = (self.tally & guess.tally).count_ones();
        let exact = (self.places & guess.places).count_ones();
        Feedback::from_counts(correct as usize, exact as usize)
    }

    /// The digits from left to right, each from 0 to 9.
    pub fn digits(self) -> impl Iterator<Item = u8> {
        (0..MOST_PLACES).map_while(move |place| group(self.places, place).first())
    }

    /// How many digits it has.
    pub fn length(self) -> Length {
        match self.places.count_ones() {
            3 => Length::Three,
            4 => Length::Four,
            _ => Length::Five,
        }
    }

    /// The digits that occur in it.
    #[inline]
    pub(super) fn digit_set(self) -> Digits {
        group(self.tally, 0)
    }

    /// How often `digit` occurs.
    pub(super) fn count_of(self, digit: u8) -> usize {
        (0..MOST_PLACES).take_while(|&times| self.tally & bit(times, digit) != 0).count()
    }

    /// A key that two codes share exactly when they have the same digits, in any order.
    pub(super) fn family_key(self) -> u64 {
        self.tally
    }

    /// The digits that any of `numbers` has in each place.
    pub(super) fn digits_by_place(numbers: &[Self]) -> Vec<Digits> {
        let union = numbers.iter().fold(0, |union, number| union | number.places);
        let places = (0..MOST_PLACES).map(|place| group(union, place));
        places.filter(|digits| !digits.is_empty()).collect()
    }
}

fn bit(group: usize, digit: u8) -> u64 {
    1 << (group * GROUP_BITS + usize::from(digit))
}

#[inline]
fn group(word: u64, group: usize) -> Digits {
    Digits::from_bits((word >> (group * GROUP_BITS)) & GROUP_MASK)
}

/// The digits of `text`, in which spaces are ignored, or `None` if it holds anything else.
pub(super) fn read_digits(text: &str) -> Option<Vec<u8>> {
    let symbols = text.chars().filter(|symbol| !symbol.is_whitespace());
    symbols.map(|symbol| symbol.to_digit(10).map(|digit| digit as u8)).collect()
}

pub(super) fn first_repeat(digits: &[u8]) -> Option<u8> {
    let is_repeat = |&place: &usize| digits[..place].contains(&digits[place]);
    (0..digits.len()).find(is_repeat).map(|place| digits[place])
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let digits = read_digits(text).ok_or(CodeError::NotADigit)?;
        if Length::new(digits.len()).is_none() {
            return Err(CodeError::UnsupportedLength(digits.len()));
        }
        match first_repeat(&digits) {
            Some(digit) => Err(CodeError::Repeated(digit)),
            None => Ok(Self::new(digits)),
        }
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

#[cfg(test)]
mod tests {
    use proptest::proptest;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded(500))]

        #[test]
        fn correct_counts_each_digit_as_often_as_it_is_in_both(
            secret in "[0-39]{5}",
            guess in "[0-39]{5}",
        ) {
            let in_both = |digit| secret.matches(digit).count().min(guess.matches(digit).count());
            let correct: usize = ('0'..='9').map(in_both).sum();
            let exact = secret.chars().zip(guess.chars()).filter(|(one, other)| one == other).count();
            let number = Code::with_any_digits(&secret).unwrap();
            assert_eq!(Some(number.score(Code::with_any_digits(&guess).unwrap())), Feedback::new(correct, exact));
            assert_eq!(number.to_string(), secret);
        }
    }
}
