//! What the program says while the user guesses: the welcome, the hints and the result.

use super::{Help, PlayerGame};
use crate::guess::field::Split;
use crate::guess::greedy::strong_guess;
use crate::guess::knowledge::proven;
use crate::guess::words::guesses;
use crate::guess::{Code, Ending};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HintStage {
    /// What the answers so far prove.
    Facts,
    /// A strong guess.
    Suggestion,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub(crate) text: String,
    /// The guess that the text suggests.
    pub(crate) suggestion: Option<Code>,
}

impl PlayerGame {
    pub(crate) fn welcome(&self) -> String {
        format!(
            "I have picked a secret number of {} digits with no digit repeated (it may start with \
             0). You have {} to find it.",
            self.setup.length,
            guesses(self.setup.limit)
        )
    }

    /// A hint, while the game is on. It rests on the answers alone, and is noted in the result.
    pub(crate) fn hint(&mut self, stage: HintStage) -> Option<Hint> {
        if self.ending().is_some() {
            return None;
        }
        self.help.hinted = true;
        Some(match stage {
            HintStage::Facts => Hint { text: proven(self.field.secrets()), suggestion: None },
            HintStage::Suggestion => {
                // A probe is no use as the last guess.
                let last = self.rows.len() + 1 == self.setup.limit;
                let guess =
                    if last { *self.field.secrets().first()? } else { strong_guess(&self.field)? };
                Hint { text: self.recommend(guess), suggestion: Some(guess) }
            }
        })
    }

    fn recommend(&self, guess: Code) -> String {
        let split = Split::new(guess, self.field.secrets());
        let (left, most) = (self.field.len(), split.largest());
        if left == 1 {
            return format!("Try {guess}: it is the only number that fits.");
        }
        let chance = if split.can_win(self.setup.length) {
            "It could be the secret, and"
        } else {
            "It cannot be the secret, but"
        };
        format!("Try {guess}. {chance} its answer leaves at most {most} of the {left} numbers.")
    }

    /// What to say once the game has ended, with the secret and any help that the user had.
    pub(crate) fn result(&self) -> Option<String> {
        let (secret, taken) = (self.secret, guesses(self.rows.len()));
        let outcome = match self.ending()? {
            Ending::Won => format!("Congratulations! You found {secret} in {taken}."),
            Ending::Limit => {
                format!("Game over: you have used your {taken}. The secret was {secret}.")
            }
            Ending::GivenUp => format!("You gave up after {taken}. The secret was {secret}."),
        };
        let note = match self.help {
            Help { hinted: true, took_back: true } => " You used a hint and took back a move.",
            Help { hinted: true, .. } => " You used a hint.",
            Help { took_back: true, .. } => " You took back a move.",
            _ => "",
        };
        Some(outcome + note)
    }
}
