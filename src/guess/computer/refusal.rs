//! Why an answer is not accepted, and which ways forward each reason leaves the user.

use crate::english::agree;
use crate::guess::scoring::ImpossibleAnswer;
use crate::guess::words::list;
use crate::guess::{Length, RuleBreach};

/// Why an answer, a fix or a revealed secret was refused. The game is as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum AnswerRefusal {
    #[error("That is not a number. Give a count from 0 to {0}.")]
    NotANumber(Length),
    #[error(transparent)]
    Impossible(#[from] ImpossibleAnswer),
    #[error("That is not what the secret you typed gives for this guess.")]
    NotTheSecret,
    /// `rows` is a smallest set of other rows that no secret fits together with this answer.
    #[error(
        "No number fits this answer together with {} {}. It is wrong, or an earlier one is.",
        agree(rows.len(), "answer", "answers"),
        list(rows.iter().map(|row| row + 1))
    )]
    Conflict { rows: Vec<usize> },
    #[error(
        "At least two answers are wrong: no number fits all but one. Reveal your secret to see which."
    )]
    TwoWrong,
    #[error("There is no such answer: you have given {rows} so far.")]
    NoSuchRow { rows: usize },
    #[error(transparent)]
    Rules(#[from] RuleBreach),
    #[error("In a duel, I make my own guesses.")]
    OwnGuesses,
    #[error("This game has ended.")]
    GameOver,
}

impl AnswerRefusal {
    /// Whether insisting can overrule it.
    pub(crate) fn can_insist(&self) -> bool {
        matches!(self, Self::Conflict { .. } | Self::NotTheSecret)
    }

    /// Whether an earlier answer may be to blame, so that fixing or revealing can help.
    pub(crate) fn can_mend(&self) -> bool {
        matches!(self, Self::Conflict { .. } | Self::TwoWrong)
    }

    /// Whether, in a refused pair, the first count may be wrong as well as the second.
    pub(super) fn casts_doubt_on_first(&self) -> bool {
        self.can_mend()
            || matches!(
                self,
                Self::Impossible(ImpossibleAnswer::NowhereElse(_)) | Self::NotTheSecret
            )
    }

    /// The earlier rows that the answer conflicts with.
    pub(crate) fn conflicting_rows(&self) -> &[usize] {
        match self {
            Self::Conflict { rows } => rows,
            _ => &[],
        }
    }
}
