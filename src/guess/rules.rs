//! Which numbers a game allows, as secrets and as guesses alike.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;
use std::sync::{Mutex, PoisonError};

use super::code::{DIGIT_COUNT, first_repeat, read_digits};
use super::{Code, CodeError, Digits, Length};

/// How many different digits a game can have.
pub(crate) const SYMBOL_COUNTS: RangeInclusive<u8> = 6..=DIGIT_COUNT;

/// Rules that allow the same numbers are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rules {
    length: Length,
    symbols: u8,
    has_repeats: bool,
    /// Never set in a game that has no 0.
    bars_leading_zero: bool,
}

/// Why a text is no number of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RuleBreach {
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error("Use only the digits 1 to {0}.")]
    OutOfRange(u8),
    #[error("In this game, a number cannot start with 0.")]
    LeadingZero,
}

impl Length {
    /// Every code of this length with no digit twice, in ascending order.
    pub fn codes(self) -> &'static [Code] {
        Rules::standard(self).numbers()
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::standard(Length::default())
    }
}

impl Rules {
    pub(crate) const MASTERMIND: Self =
        Self::standard(Length::Four).with_symbols(6).with_repeats(true);

    /// Ten digits, none repeated, and any of them first.
    pub(crate) const fn standard(length: Length) -> Self {
        Self { length, symbols: DIGIT_COUNT, has_repeats: false, bars_leading_zero: false }
    }

    pub(crate) const fn with_length(self, length: Length) -> Self {
        Self { length, ..self }
    }

    /// `symbols` must be one of [`SYMBOL_COUNTS`].
    pub(crate) const fn with_symbols(self, symbols: u8) -> Self {
        Self { symbols, ..self }.barring_leading_zero(self.bars_leading_zero)
    }

    pub(crate) const fn with_repeats(self, has_repeats: bool) -> Self {
        Self { has_repeats, ..self }
    }

    pub(crate) const fn barring_leading_zero(self, is_barred: bool) -> Self {
        Self { bars_leading_zero: is_barred && self.has_zero(), ..self }
    }

    pub(crate) const fn length(self) -> Length {
        self.length
    }

    pub(crate) const fn symbols(self) -> u8 {
        self.symbols
    }

    pub(crate) const fn has_repeats(self) -> bool {
        self.has_repeats
    }

    pub(crate) const fn bars_leading_zero(self) -> bool {
        self.bars_leading_zero
    }

    /// With fewer than ten symbols, the digits run from 1.
    pub(crate) const fn has_zero(self) -> bool {
        self.symbols == DIGIT_COUNT
    }

    pub(crate) fn is_standard(self) -> bool {
        self == Self::standard(self.length)
    }

    pub(crate) fn digits(self) -> Digits {
        if self.has_zero() { (0..DIGIT_COUNT).collect() } else { (1..=self.symbols).collect() }
    }

    /// The digits that can trade names without any number becoming illegal.
    pub(super) fn interchangeable_digits(self) -> Digits {
        if self.bars_leading_zero { self.digits().without(0) } else { self.digits() }
    }

    /// Reads a typed number. Spaces are ignored.
    pub(crate) fn read(self, text: &str) -> Result<Code, RuleBreach> {
        let digits = read_digits(text).ok_or(self.foreign_symbol())?;
        self.check(&digits)?;
        Ok(Code::new(digits))
    }

    pub(super) fn allows(self, number: Code) -> bool {
        self.check(&number.digits().collect::<Vec<u8>>()).is_ok()
    }

    fn check(self, digits: &[u8]) -> Result<(), RuleBreach> {
        if digits.len() != self.length.get() {
            Err(CodeError::WrongLength { expected: self.length, found: digits.len() }.into())
        } else if digits.iter().any(|&digit| !self.digits().contains(digit)) {
            Err(self.foreign_symbol())
        } else if !self.has_repeats
            && let Some(digit) = first_repeat(digits)
        {
            Err(CodeError::Repeated(digit).into())
        } else if self.bars_leading_zero && digits[0] == 0 {
            Err(RuleBreach::LeadingZero)
        } else {
            Ok(())
        }
    }

    fn foreign_symbol(self) -> RuleBreach {
        if self.has_zero() {
            CodeError::NotADigit.into()
        } else {
            RuleBreach::OutOfRange(self.symbols)
        }
    }

    /// Every number, in ascending order.
    pub(crate) fn numbers(self) -> &'static [Code] {
        static LISTS: PerRules<Vec<Code>> = PerRules::new();
        LISTS.get(self, || self.list_numbers())
    }

    /// Grows the numbers from the left, by every digit that may come next.
    fn list_numbers(self) -> Vec<Code> {
        let mut numbers = vec![Code::new([])];
        for place in 0..self.length.get() {
            let digits = if place == 0 { self.interchangeable_digits() } else { self.digits() };
            let mut longer = Vec::new();
            for start in numbers {
                let free = if self.has_repeats { digits } else { digits - start.digit_set() };
                longer.extend(free.iter().map(|digit| Code::new(start.digits().chain([digit]))));
            }
            numbers = longer;
        }
        numbers
    }

    /// What a secret is like, as in `4 digits with no digit repeated (it may start with 0)`.
    pub(crate) fn describe(self) -> String {
        let range =
            if self.has_zero() { String::new() } else { format!(" from 1 to {}", self.symbols) };
        let repeats =
            if self.has_repeats { "with repeats allowed" } else { "with no digit repeated" };
        let start = match (self.has_zero(), self.bars_leading_zero) {
            (false, _) => "",
            (true, false) => " (it may start with 0)",
            (true, true) => " (it cannot start with 0)",
        };
        format!("{} digits{range} {repeats}{start}", self.length)
    }

    /// Every set of rules that there is.
    #[cfg(test)]
    pub(super) fn all() -> std::collections::BTreeSet<Self> {
        let mut all = std::collections::BTreeSet::new();
        for length in Length::ALL {
            for symbols in SYMBOL_COUNTS {
                for has_repeats in [false, true] {
                    let rules =
                        Self::standard(length).with_symbols(symbols).with_repeats(has_repeats);
                    all.extend([rules, rules.barring_leading_zero(true)]);
                }
            }
        }
        all
    }
}

/// A short name, such as `4 digits` or `5 of 1-8, repeats`.
impl fmt::Display for Rules {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::MASTERMIND {
            return out.write_str("Mastermind");
        }
        if self.has_zero() {
            write!(out, "{} digits", self.length)?;
        } else {
            write!(out, "{} of 1-{}", self.length, self.symbols)?;
        }
        if self.has_repeats {
            out.write_str(", repeats")?;
        }
        if self.bars_leading_zero {
            out.write_str(", no 0 first")?;
        }
        Ok(())
    }
}

/// Something that is worked out once for each set of rules, and kept for the rest of the run.
pub(super) struct PerRules<Value: 'static>(Mutex<BTreeMap<Rules, &'static Value>>);

impl<Value> PerRules<Value> {
    pub(super) const fn new() -> Self {
        Self(Mutex::new(BTreeMap::new()))
    }

    pub(super) fn get(&self, rules: Rules, make: impl FnOnce() -> Value) -> &'static Value {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        // There are only 36 sets of rules, so what is leaked is bounded.
        kept.entry(rules).or_insert_with(|| Box::leak(Box::new(make())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_numbers_listed_are_just_those_that_can_be_read() {
        assert_eq!(Rules::all().len(), 36);
        for rules in Rules::all().into_iter().filter(|rules| rules.length != Length::Five) {
            let width = rules.length.get();
            let texts = (0..10_usize.pow(width as u32)).map(|value| format!("{value:0width$}"));
            let readable: Vec<Code> = texts.filter_map(|text| rules.read(&text).ok()).collect();
            assert_eq!(rules.numbers(), readable);
        }
        assert_eq!(Rules::MASTERMIND.numbers().len(), 1296);
        assert_eq!(Rules::default().barring_leading_zero(true).numbers().len(), 4536);
    }

    #[test]
    fn a_refusal_names_the_rule() {
        let no_zero = Rules::default().barring_leading_zero(true);
        assert_eq!(no_zero.read("0123"), Err(RuleBreach::LeadingZero));
        assert_eq!(no_zero.read("1123"), Err(CodeError::Repeated(1).into()));
        for text in ["1170", "11x2"] {
            let refusal = Rules::MASTERMIND.read(text).unwrap_err();
            assert_eq!(refusal.to_string(), "Use only the digits 1 to 6.");
        }
    }
}
