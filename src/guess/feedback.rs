//! The answer to a guess: how many of its digits are correct, and how many of those are exact.

use std::fmt;

use super::Length;
use super::code::MOST_PLACES;

/// How a guess scores against the secret. It displays as `Correct=2 Exact=1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Feedback {
    correct: u8,
    exact: u8,
}

impl Feedback {
    /// One more than the largest [`Feedback::index`].
    pub(super) const COUNT: usize = Self::from_counts(MOST_PLACES, MOST_PLACES).index() + 1;

    /// No digit is correct.
    pub(crate) const NOTHING: Self = Self::from_counts(0, 0);

    /// The feedback with these counts, if `exact <= correct <= 5`.
    pub fn new(correct: usize, exact: usize) -> Option<Self> {
        let is_in_range = exact <= correct && correct <= MOST_PLACES;
        is_in_range.then(|| Self::from_counts(correct, exact))
    }

    /// How many of the guess's digits are anywhere in the secret.
    #[inline]
    pub const fn correct(self) -> usize {
        self.correct as usize
    }

    /// How many of the guess's digits are in the right place.
    #[inline]
    pub const fn exact(self) -> usize {
        self.exact as usize
    }

    /// From counts that are known to be in range.
    #[inline]
    pub(super) const fn from_counts(correct: usize, exact: usize) -> Self {
        Self { correct: correct as u8, exact: exact as u8 }
    }

    /// Its rank in the order of Correct, then Exact: (0, 0), (1, 0), (1, 1), (2, 0) and so on.
    #[inline]
    pub(super) const fn index(self) -> usize {
        let with_fewer_correct = self.correct() * (self.correct() + 1) / 2;
        with_fewer_correct + self.exact()
    }

    /// Every answer for numbers of this length, in the order of their indices. One cannot occur.
    pub(super) fn all(length: Length) -> impl Iterator<Item = Self> {
        let with_correct =
            |correct| (0..=correct).map(move |exact| Self::from_counts(correct, exact));
        (0..=length.get()).flat_map(with_correct)
    }

    /// The answer to a guess that is the secret.
    pub(crate) const fn win(length: Length) -> Self {
        Self::from_counts(length.get(), length.get())
    }

    /// Whether it says that the guess is the secret.
    pub(super) fn wins(self, length: Length) -> bool {
        self.exact() == length.get()
    }
}

impl fmt::Display for Feedback {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Correct={} Exact={}", self.correct, self.exact)
    }
}
