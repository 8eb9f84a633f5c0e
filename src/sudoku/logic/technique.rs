//! A technique as grades and hints name it.

use std::fmt;

use super::Rating;

/// A way of reasoning. It displays as its name, such as `naked pair` or `X-wing`, and the easier
/// sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Technique {
    rating: Rating,
    name: &'static str,
}

impl Technique {
    /// What is left when the ladder or the budget runs out.
    pub(crate) const TRIAL: Self = Self { rating: Rating::MAX, name: "trial" };

    pub(super) const fn new(tenths: u8, name: &'static str) -> Self {
        Self { rating: Rating::from_tenths(tenths), name }
    }

    pub(crate) const fn name(self) -> &'static str {
        self.name
    }

    /// The least that a step of this technique rates.
    pub(crate) const fn rating(self) -> Rating {
        self.rating
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name)
    }
}
