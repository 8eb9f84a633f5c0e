//! The line dialog in which the user guesses.

use std::io::{self, BufRead, Write};

use super::{Dialog, Next};
use crate::guess::{HintStage, PlayerGame};

const HOW_TO_PLAY: &str = "\
After each guess, I tell you how many of its digits are correct, and how many of those are \
exactly in place. Type ? at any time for help, or x to give up.";

const COMMANDS: &str = "  h, hint              what the answers prove; asked again, a strong guess
  cross DIGITS         cross digits out, or bring them back";

struct Session<'a, Input, Output> {
    dialog: &'a mut Dialog<Input, Output>,
    game: PlayerGame,
    next_hint: HintStage,
}

pub(super) fn play(
    dialog: &mut Dialog<impl BufRead, impl Write>,
    game: PlayerGame,
) -> io::Result<Next> {
    dialog.welcome(&game.welcome(), HOW_TO_PLAY)?;
    Session { dialog, game, next_hint: HintStage::Facts }.run()
}

impl<Input: BufRead, Output: Write> Session<'_, Input, Output> {
    fn run(&mut self) -> io::Result<Next> {
        loop {
            if let Some(result) = self.game.result() {
                self.dialog.say(result)?;
                self.show_review()?;
                match self.dialog.offer_new_game(COMMANDS)? {
                    Some(next) => return Ok(next),
                    None => self.obey("undo")?,
                }
                continue;
            }
            let prompt =
                format!("Your guess {}/{}: ", self.game.rows().len() + 1, self.game.setup().limit);
            match self.dialog.ask_with_help(&prompt, COMMANDS)? {
                Some(reply) => self.obey(&reply)?,
                None => return Ok(Next::Quit),
            }
        }
    }

    fn obey(&mut self, reply: &str) -> io::Result<()> {
        match reply.split_once(' ').unwrap_or((reply, "")) {
            ("x", "") => {
                self.game.give_up();
                Ok(())
            }
            ("u" | "undo", "") => self.travel(PlayerGame::undo, "Nothing to undo."),
            ("redo", "") => self.travel(PlayerGame::redo, "Nothing to redo."),
            ("r" | "restart", "") => self.travel(PlayerGame::restart, "Nothing to restart."),
            ("h" | "hint", "") => {
                let stage = std::mem::replace(&mut self.next_hint, HintStage::Suggestion);
                let hint = self.game.hint(stage);
                hint.map_or(Ok(()), |hint| self.dialog.say(format_args!("Hint: {}", hint.text)))
            }
            ("cross", digits) => self.cross(&digits.replace(' ', "")),
            _ => match self.game.guess(reply) {
                Ok(()) => self.show_game(),
                Err(refusal) => self.dialog.refuse(refusal),
            },
        }
    }

    fn travel(&mut self, step: fn(&mut PlayerGame) -> bool, otherwise: &str) -> io::Result<()> {
        if step(&mut self.game) { self.show_game() } else { self.dialog.say(otherwise) }
    }

    fn cross(&mut self, digits: &str) -> io::Result<()> {
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return self.dialog.refuse("Type cross and some digits, as in: cross 3 7");
        }
        for digit in digits.bytes() {
            self.game.cross(digit - b'0');
        }
        self.show_crossed_out()
    }

    fn show_crossed_out(&mut self) -> io::Result<()> {
        match self.game.crossed_out() {
            digits if digits.is_empty() => self.dialog.say("No digit is crossed out."),
            digits => self.dialog.say(format_args!("Crossed out: {digits}")),
        }
    }

    fn show_game(&mut self) -> io::Result<()> {
        self.next_hint = HintStage::Facts;
        self.dialog.show_history(self.game.rows(), self.game.setup())?;
        if self.game.crossed_out().is_empty() { Ok(()) } else { self.show_crossed_out() }
    }

    fn show_review(&mut self) -> io::Result<()> {
        let Some(review) = self.game.review().filter(|review| !review.rows.is_empty()) else {
            return Ok(());
        };
        self.dialog.say("Review, by how many numbers were still possible:")?;
        for row in &review.rows {
            self.dialog.say(format_args!("  {row}"))?;
        }
        self.dialog.say(review.summary())
    }
}
