//! The moves, as they are saved, and the answer sheet that they add up to.

use serde::{Deserialize, Serialize};

use crate::guess::{Code, Feedback, stored};

/// What the user did, and the guess that the program came back with.
///
/// With the guess in the move, neither undo nor a saved game depends on how guesses are chosen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Move {
    #[serde(flatten)]
    pub(super) action: Action,
    /// Once the game has ended, the last guess again.
    #[serde(with = "stored::code")]
    pub(super) next: Code,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "move", rename_all = "snake_case")]
pub(super) enum Action {
    Answer {
        #[serde(flatten, with = "stored::feedback")]
        feedback: Feedback,
        insisted: bool,
    },
    Fix {
        row: usize,
        #[serde(flatten, with = "stored::feedback")]
        feedback: Feedback,
        insisted: bool,
    },
    /// It holds the right answers, so that the secret itself is never saved.
    Reveal {
        corrections: Vec<Correction>,
    },
    GiveUp,
    Restart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Correction {
    pub(super) row: usize,
    #[serde(flatten, with = "stored::feedback")]
    pub(super) feedback: Feedback,
}

/// What has been asked and answered, with no reasoning about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sheet {
    pub(super) answers: Vec<(Code, Feedback)>,
    /// The guess that waits for an answer.
    pub(super) guess: Code,
    /// Whether one of the answers may be wrong.
    pub(super) forgiving: bool,
    pub(super) given_up: bool,
}

impl Sheet {
    pub(super) fn new(guess: Code) -> Self {
        Self { answers: Vec::new(), guess, forgiving: false, given_up: false }
    }

    pub(super) fn apply(&mut self, action: &Action) {
        match *action {
            Action::Answer { feedback, insisted } => {
                self.answers.push((self.guess, feedback));
                self.forgiving |= insisted;
            }
            Action::Fix { row, feedback, insisted } => {
                self.mend(&[Correction { row, feedback }]);
                self.forgiving = insisted;
            }
            Action::Reveal { ref corrections } => {
                self.mend(corrections);
                self.forgiving = false;
            }
            Action::GiveUp => self.given_up = true,
            Action::Restart => *self = Self::new(self.guess),
        }
    }

    fn mend(&mut self, corrections: &[Correction]) {
        for correction in corrections {
            self.answers[correction.row].1 = correction.feedback;
        }
        // A row that turns out to have been the secret is where the game ended.
        let won = self.answers.iter().position(|(guess, feedback)| feedback.wins(guess.length()));
        self.answers.truncate(won.map_or(usize::MAX, |row| row + 1));
    }
}
