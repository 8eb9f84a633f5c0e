//! The moves of a game in which the program guesses, and the transcript that they add up to.

use crate::guess::{Code, Feedback};

/// One move: what the user did, and the guess that the program came back with.
///
/// With the guess in the move, neither undo nor a saved game depends on how guesses are chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct AnsweredGuess {
    pub(super) reply: Reply,
    /// Once the game has ended, the last guess again.
    pub(super) next_guess: Code,
}

/// What the user does when a guess is put.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Reply {
    Answer {
        feedback: Feedback,
        insisted: bool,
    },
    Fix {
        correction: Correction,
        insisted: bool,
    },
    /// It holds the right answers, so that the secret itself is never saved.
    Reveal {
        corrections: Vec<Correction>,
    },
    /// The user played another guess, which is the round's next one.
    Instead,
    /// All the answers so far gave cows for Correct.
    Reread,
    GiveUp,
    Restart,
}

/// A new answer for an earlier row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Correction {
    pub(super) row: usize,
    pub(super) feedback: Feedback,
}

/// What has been asked and answered, with no reasoning about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Transcript {
    pub(super) answers: Vec<(Code, Feedback)>,
    /// The guess that waits for an answer.
    pub(super) guess: Code,
    /// Whether one of the answers may be wrong.
    pub(super) is_forgiving: bool,
    pub(super) is_given_up: bool,
    /// Guesses whose answers were dropped, and which come before any new one.
    pub(super) to_ask_again: Vec<Code>,
}

impl Transcript {
    pub(super) fn new(guess: Code) -> Self {
        Self {
            answers: Vec::new(),
            guess,
            is_forgiving: false,
            is_given_up: false,
            to_ask_again: Vec::new(),
        }
    }

    /// Notes a reply. The caller then sets the next guess.
    pub(super) fn apply(&mut self, reply: &Reply) {
        match reply {
            Reply::Answer { feedback, insisted } => {
                self.answers.push((self.guess, *feedback));
                self.is_forgiving |= *insisted;
                self.to_ask_again.retain(|&guess| guess != self.guess);
            }
            Reply::Fix { correction, insisted } => {
                self.mend(&[*correction]);
                // A fix that needed no insisting has made all the answers agree again.
                self.is_forgiving = *insisted;
            }
            Reply::Reveal { corrections } => {
                self.mend(corrections);
                self.is_forgiving = false;
            }
            Reply::Instead => {}
            Reply::Reread => self.reread(),
            Reply::GiveUp => self.is_given_up = true,
            Reply::Restart => *self = Self::new(self.guess),
        }
    }

    fn reread(&mut self) {
        self.is_forgiving = false;
        self.to_ask_again.clear();
        for (guess, given) in std::mem::take(&mut self.answers) {
            let (cows, bulls) = (given.correct(), given.exact());
            // After a Correct of 0 there was no second question, so the bulls are not known.
            match Feedback::new(cows + bulls, bulls) {
                Some(meant) if cows > 0 => self.answers.push((guess, meant)),
                _ => self.to_ask_again.push(guess),
            }
        }
        self.to_ask_again.push(self.guess);
    }

    fn mend(&mut self, corrections: &[Correction]) {
        for correction in corrections {
            let (_, feedback) = &mut self.answers[correction.row];
            *feedback = correction.feedback;
        }
        // A row that turns out to have been the secret is where the game ended.
        let is_win = |(guess, feedback): &(Code, Feedback)| feedback.wins(guess.length());
        if let Some(row) = self.answers.iter().position(is_win) {
            self.answers.truncate(row + 1);
        }
    }
}
