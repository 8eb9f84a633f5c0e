//! A cell's value, and sets of values.

use std::fmt;
use std::num::NonZeroU8;
use std::ops::{BitAnd, BitOr, Sub};

/// A value from 1 to 64. It displays as `1`–`9`, then `A`–`Z`, then in decimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit with this value, if it is from 1 to 64.
    pub fn new(value: u8) -> Option<Self> {
        NonZeroU8::new(value).filter(|value| value.get() <= 64).map(Self)
    }

    /// The value, from 1.
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// The value counted from 0, as an index or a bit's position.
    pub(crate) const fn index(self) -> usize {
        self.get() as usize - 1
    }

    /// The inverse of [`Digit::index`], for an index below 64.
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 64);
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    /// Reads `1`–`9` or a letter in either case.
    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        Self::new(u8::try_from(symbol.to_digit(36)?).ok()?)
    }

    /// The one character that stands for this value, up to 35.
    pub(crate) fn symbol(self) -> Option<char> {
        char::from_digit(self.get().into(), 36).map(|symbol| symbol.to_ascii_uppercase())
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.symbol() {
            Some(symbol) => symbol.fmt(out),
            None => self.get().fmt(out),
        }
    }
}

/// A set of digits, with `|` for union, `&` for intersection and `-` for difference.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DigitSet(u64);

impl DigitSet {
    pub(crate) const EMPTY: Self = Self(0);

    /// Bit 0 stands for the digit 1.
    pub(crate) const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    pub(crate) const fn bits(self) -> u64 {
        self.0
    }

    /// Whether `digit` is in the set.
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.index() & 1 == 1
    }

    /// How many digits the set holds.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no digit.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The digits, ascending.
    pub fn iter(self) -> impl Iterator<Item = Digit> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let lowest = (rest != 0).then(|| Digit::from_index(rest.trailing_zeros() as usize))?;
            rest &= rest - 1;
            Some(lowest)
        })
    }

    /// The digit of a set that holds exactly one.
    pub(crate) fn single(self) -> Option<Digit> {
        self.0.is_power_of_two().then(|| Digit::from_index(self.0.trailing_zeros() as usize))
    }

    pub(crate) const fn with(self, digit: Digit) -> Self {
        Self(self.0 | 1 << digit.index())
    }

    pub(crate) const fn without(self, digit: Digit) -> Self {
        Self(self.0 & !(1 << digit.index()))
    }
}

impl BitOr for DigitSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for DigitSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for DigitSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<Digits: IntoIterator<Item = Digit>>(digits: Digits) -> Self {
        digits.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_set().entries(self.iter().map(Digit::get)).finish()
    }
}
