//! What the program says while the user guesses: the welcome, the hints and the result.

use std::cmp::Ordering;

use super::PlayerGame;
use crate::guess::knowledge::proven;
use crate::guess::secrets::Split;
use crate::guess::words::guesses;
use crate::guess::{Coach, Ending, Prospect};

impl PlayerGame {
    pub(crate) fn welcome(&self) -> String {
        let (rules, limit) = (self.setup.rules.describe(), guesses(self.setup.limit));
        format!("I have picked a secret number of {rules}. You have {limit} to find it.")
    }

    /// The last guess with its answer.
    pub(crate) fn last_answer(&self) -> Option<String> {
        let row = self.rows.last()?;
        Some(format!("{}: {}", row.guess, self.setup.scoring.say(row.feedback)))
    }

    /// The first hint of a turn: what the answers prove. It is noted in the result.
    pub(crate) fn hint_facts(&mut self) -> String {
        self.help.hinted = true;
        proven(&self.fitting)
    }

    /// Who to ask for the second hint. It knows the answers, and not the secret.
    pub(crate) fn coach(&self) -> Coach {
        Coach::in_game(self.setup.rules, &self.rows, self.setup.limit)
    }

    /// The second hint: the coach's guess, which the review will leave out.
    pub(crate) fn hint_guess(&mut self, best: Prospect) -> String {
        let guess = best.guess;
        self.help.hinted = true;
        if !self.help.suggested.contains(&guess) {
            self.help.suggested.push(guess);
        }
        let left = self.fitting.len();
        let name = self.phrasing.number(guess);
        if left == 1 {
            return format!("Try {name}: it is the only number that fits.");
        }
        if self.setup.is_last_guess(&self.rows) {
            return format!("Try {name}: it is one of the {left} numbers that fit.");
        }
        let split = Split::new(guess, self.fitting.numbers());
        let chance = if split.can_win(guess.length()) {
            "It could be the secret, and"
        } else {
            "It cannot be the secret, but"
        };
        format!(
            "Try {name}. {chance} its answer leaves at most {} of the {left} numbers. Expected \
             guesses from here: {best}.",
            split.largest_group()
        )
    }

    /// What to say once the game has ended, with the secret and any help that the user had.
    pub(crate) fn result(&self) -> Option<String> {
        let secret = self.phrasing.number(self.secret);
        let taken = guesses(self.rows.len());
        let outcome = match self.ending()? {
            Ending::Won => format!("Congratulations! You found {secret} in {taken}."),
            Ending::Limit => {
                format!("Game over: you have used your {taken}. The secret was {secret}.")
            }
            Ending::GivenUp => format!("You gave up after {taken}. The secret was {secret}."),
        };
        Some(outcome + self.help_taken())
    }

    /// How a game that was won stands against par.
    pub(crate) fn against_par(&self) -> Option<String> {
        let (par, taken) = (self.setup.rules.par(), self.rows.len());
        (self.ending()? == Ending::Won).then(|| match taken.cmp(&par) {
            Ordering::Less => format!("Par is {par}: you are {} under.", par - taken),
            Ordering::Equal => format!("Par is {par}: you are level."),
            Ordering::Greater => format!("Par is {par}: you are {} over.", taken - par),
        })
    }

    /// A sentence to follow the result, with its space, or nothing.
    pub(in crate::guess) fn help_taken(&self) -> &'static str {
        match (self.help.hinted, self.help.took_back) {
            (true, true) => " You used a hint and took back a move.",
            (true, false) => " You used a hint.",
            (false, true) => " You took back a move.",
            (false, false) => "",
        }
    }
}
