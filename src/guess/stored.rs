//! How codes, answers and lengths are written in saved games.
//!
//! These are `#[serde(with)]` modules rather than trait impls, to keep serde out of the public API.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Code, Feedback, Length};

/// A saved game that could not have been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum DamagedRecord {
    #[error("its limit, its guesser or the length of its number is wrong")]
    Setup,
    /// Counted from 1, through the moves in force and then the undone ones.
    #[error("its move {0} breaks the rules")]
    Move(usize),
}

/// A string, since a code may start with a zero.
pub(super) mod code {
    use super::*;

    pub(crate) fn serialize<S: Serializer>(code: &Code, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(code)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Code, D::Error> {
        String::deserialize(input)?.parse().map_err(D::Error::custom)
    }
}

/// The two counts by name.
pub(super) mod feedback {
    use super::*;

    #[derive(Serialize, Deserialize)]
    struct Counts {
        correct: usize,
        exact: usize,
    }

    pub(crate) fn serialize<S: Serializer>(feedback: &Feedback, out: S) -> Result<S::Ok, S::Error> {
        Counts { correct: feedback.correct(), exact: feedback.exact() }.serialize(out)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Feedback, D::Error> {
        let Counts { correct, exact } = Counts::deserialize(input)?;
        Feedback::new(correct, exact).ok_or_else(|| D::Error::custom("no guess gets this answer"))
    }
}

/// The number of digits.
pub(super) mod length {
    use super::*;

    pub(crate) fn serialize<S: Serializer>(length: &Length, out: S) -> Result<S::Ok, S::Error> {
        length.get().serialize(out)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Length, D::Error> {
        Length::new(usize::deserialize(input)?)
            .ok_or_else(|| D::Error::custom("the number of digits must be 3, 4 or 5"))
    }
}
