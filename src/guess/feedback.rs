//! The answer to a guess.

use std::fmt;

use super::Length;

/// How a guess scores against the secret. It displays as `Correct=2 Exact=1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Feedback {
    correct: u8,
    exact: u8,
}

impl Feedback {
    /// One more than the largest [`Feedback::index`].
    pub(super) const COUNT: usize = 21;

    /// The feedback with these counts, if `exact <= correct <= 5`.
    pub fn new(correct: usize, exact: usize) -> Option<Self> {
        (exact <= correct && correct <= Length::Five.get()).then(|| Self::counted(correct, exact))
    }

    /// How many of the guess's digits are anywhere in the secret.
    #[inline]
    pub const fn correct(self) -> usize {
        self.correct as usize
    }

    /// How many of those are in the right place.
    #[inline]
    pub const fn exact(self) -> usize {
        self.exact as usize
    }

    /// From counts that are known to be in range.
    #[inline]
    pub(super) const fn counted(correct: usize, exact: usize) -> Self {
        Self { correct: correct as u8, exact: exact as u8 }
    }

    /// Its rank when all are ordered by Correct, then Exact.
    #[inline]
    pub(super) const fn index(self) -> usize {
        self.correct() * (self.correct() + 1) / 2 + self.exact()
    }

    /// Whether it says that the guess is the secret.
    pub(crate) fn wins(self, length: Length) -> bool {
        self.exact() == length.get()
    }
}

impl fmt::Display for Feedback {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Correct={} Exact={}", self.correct, self.exact)
    }
}
