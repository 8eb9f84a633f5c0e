//! The scale of difficulty, and where each level begins on it. A rating is held in tenths.

use std::fmt;

use super::rating_bonus::RatingBonus;
use crate::sudoku::Level;

/// How hard a step or a puzzle is, on the scale of Sukaku Explainer. It displays as `4.2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u8);

impl Rating {
    /// The rating of the easiest technique.
    pub(super) const LEAST: Self = Self(10);

    /// Past every technique: the rating of trial.
    pub(crate) const MAX: Self = Self(100);

    pub(crate) const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    /// The rating times ten: 42 for 4.2.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    /// The level that this rating falls in.
    pub fn level(self) -> Level {
        let fits = |&level: &Level| self <= Self::top_of(level);
        Level::ALL.into_iter().find(fits).unwrap_or(Level::Master)
    }

    /// The highest rating of `level`.
    pub(crate) const fn top_of(level: Level) -> Self {
        match level {
            Level::Easy => Self(14),
            Level::Medium => Self(24),
            Level::Hard => Self(39),
            Level::Expert => Self(59),
            Level::Master => Self::MAX,
        }
    }

    /// This rating with a bonus, but always short of trial.
    pub(super) fn plus(self, bonus: RatingBonus) -> Self {
        let highest = usize::from(Self::MAX.0) - 1;
        let tenths = usize::from(self.0) + bonus.tenths();
        Self(tenths.min(highest) as u8)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}
