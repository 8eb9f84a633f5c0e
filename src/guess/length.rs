//! How long the numbers of a game are.

use std::fmt;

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
}

impl fmt::Display for Length {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(out)
    }
}
