//! A cell's value, and sets of values.

use std::fmt;
use std::num::NonZeroU8;
use std::ops::{BitAnd, BitOr, Sub};

use crate::bit_set::{BitSet, Member};

/// The symbols `0`–`9` and `A`–`Z` are the digits of base 36.
const SYMBOL_BASE: u32 = 36;

/// A value from 1 to 64. It displays as `1`–`9`, then `A`–`Z`, then in decimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The highest value, which is the number of bits in a [`DigitSet`].
    pub(crate) const HIGHEST: u8 = 64;

    /// The digit with this value, if it is from 1 to 64.
    pub fn new(value: u8) -> Option<Self> {
        NonZeroU8::new(value).filter(|value| value.get() <= Self::HIGHEST).map(Self)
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
        debug_assert!(index < Self::HIGHEST as usize);
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    /// Reads `1`–`9` or a letter in either case.
    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        Self::new(u8::try_from(symbol.to_digit(SYMBOL_BASE)?).ok()?)
    }

    /// The one character that stands for this value, up to 35.
    pub(crate) fn symbol(self) -> Option<char> {
        char::from_digit(self.get().into(), SYMBOL_BASE).map(|symbol| symbol.to_ascii_uppercase())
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

impl Member for Digit {
    fn index(self) -> usize {
        Self::index(self)
    }

    fn from_index(index: usize) -> Self {
        Self::from_index(index)
    }
}

/// A set of digits, with `|` for union, `&` for intersection and `-` for difference.
// A wrapper rather than an alias, so that the library exports only the few methods marked `pub`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DigitSet(BitSet<Digit>);

impl DigitSet {
    pub(crate) const EMPTY: Self = Self(BitSet::EMPTY);

    /// Whether `digit` is in the set.
    pub const fn contains(self, digit: Digit) -> bool {
        self.0.contains_index(digit.index())
    }

    /// How many digits the set holds.
    pub const fn len(self) -> usize {
        self.0.len()
    }

    /// Whether the set holds no digit.
    pub const fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    /// The digits, ascending.
    pub fn iter(self) -> impl Iterator<Item = Digit> {
        self.0.iter()
    }

    /// The digits from 1 to `highest`.
    pub(crate) const fn up_to(highest: usize) -> Self {
        Self(BitSet::first_n(highest))
    }

    /// Bit 0 stands for the digit 1.
    pub(crate) const fn from_bits(bits: u64) -> Self {
        Self(BitSet::from_bits(bits))
    }

    pub(crate) const fn bits(self) -> u64 {
        self.0.bits()
    }

    /// The digits with these indices, which count from 0.
    pub(crate) const fn from_indices(indices: BitSet) -> Self {
        Self::from_bits(indices.bits())
    }

    pub(crate) const fn indices(self) -> BitSet {
        BitSet::from_bits(self.bits())
    }

    pub(crate) fn only(digit: Digit) -> Self {
        Self(BitSet::only(digit))
    }

    /// Just `digit` if `condition` holds, and else nothing, without a branch.
    pub(crate) fn only_if(digit: Digit, condition: bool) -> Self {
        Self(BitSet::only_if(digit, condition))
    }

    pub(crate) fn with(self, digit: Digit) -> Self {
        Self(self.0.with(digit))
    }

    pub(crate) fn without(self, digit: Digit) -> Self {
        Self(self.0.without(digit))
    }

    /// The lowest digit.
    pub(crate) fn first(self) -> Option<Digit> {
        self.0.first()
    }

    /// The highest.
    pub(crate) fn last(self) -> Option<Digit> {
        self.bits().checked_ilog2().map(|index| Digit::from_index(index as usize))
    }

    /// The digit of a set that holds exactly one.
    pub(crate) fn single(self) -> Option<Digit> {
        self.0.single()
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
        Self(self.0 - other.0)
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<Digits: IntoIterator<Item = Digit>>(digits: Digits) -> Self {
        Self(digits.into_iter().collect())
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_set().entries(self.iter().map(Digit::get)).finish()
    }
}
