//! How a message names a number and an answer: for the eye, or for a screen reader.

use super::words::spaced;
use super::{Code, Feedback, Scoring};
use crate::english::amount;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Phrasing {
    /// `0468`, `Correct=2 Exact=1`.
    #[default]
    Written,
    /// `0 4 6 8`, `2 correct and 1 exact`. A screen reader would take `0468` for an amount.
    Spoken,
}

impl Phrasing {
    pub(crate) fn number(self, number: Code) -> String {
        match self {
            Self::Written => number.to_string(),
            Self::Spoken => spaced(number.digits()),
        }
    }

    pub(crate) fn answer(self, scoring: Scoring, feedback: Feedback) -> String {
        let [first, second] = scoring.counts(feedback);
        match (self, scoring) {
            (Self::Written, _) => scoring.say(feedback),
            (Self::Spoken, Scoring::CorrectExact) => format!("{first} correct and {second} exact"),
            (Self::Spoken, Scoring::BullsCows) => {
                format!("{} and {}", amount(first, "bull"), amount(second, "cow"))
            }
        }
    }
}
