//! Advising in a game that is played elsewhere, in which the user may play any guess they like.
//!
//! Such a game is off the tree, so the strategist's guess is only a strong one. The coach takes too
//! long to run between two keys: whoever drives the game asks it, and hands back its guess.

use super::moves::{AnsweredGuess, Reply};
use super::{AnswerRefusal, ComputerGame};
use crate::guess::{Coach, Guesser, Prospect};

impl ComputerGame {
    /// Makes the guess `typed` the current one.
    pub(crate) fn play_instead(&mut self, typed: &str) -> Result<(), AnswerRefusal> {
        let asked = self.guess().ok_or(AnswerRefusal::GameOver)?;
        if self.setup.is_duel() {
            return Err(AnswerRefusal::OwnGuesses);
        }
        let guess = self.setup.rules.read(typed)?;
        if guess != asked {
            self.ask(guess);
            self.timeline.push(AnsweredGuess { reply: Reply::Instead, next_guess: guess });
        }
        Ok(())
    }

    /// Whether the game was begun for advice, or the user has since played a guess of their own.
    pub(crate) fn is_advised(&self) -> bool {
        self.setup.guesser == Guesser::Advised
            || self.timeline.played().iter().any(|round| round.reply == Reply::Instead)
    }

    /// Whether the current guess is one that the user played instead of the program's.
    pub(crate) fn is_users_guess(&self) -> bool {
        self.timeline.played().last().is_some_and(|round| round.reply == Reply::Instead)
    }

    /// The coach to ask for the next guess, if an advised game has just had an answer.
    pub(crate) fn coach(&self) -> Option<Coach> {
        let last = self.timeline.played().last()?;
        // The coach takes every answer to be true.
        let wants_advice = self.is_advised()
            && matches!(last.reply, Reply::Answer { .. })
            && self.ending().is_none()
            && !self.is_forgiving()
            && self.transcript.to_ask_again.is_empty();
        wants_advice.then(|| Coach::in_game(self.setup.rules, self.rows(), self.setup.limit))
    }

    /// Puts the coach's guess, and returns what to say about it.
    pub(crate) fn take_advice(&mut self, best: Prospect) -> String {
        self.change_guess(best.guess);
        format!(
            "I would play {}. Expected guesses from here: {best}.",
            self.phrasing.number(best.guess)
        )
    }
}
