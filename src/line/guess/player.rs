//! The side of the line dialog on which the user guesses.
//!
//! A reply that is no command is taken for a guess. The history follows each one, and a review of
//! the guesses follows the result.

use std::io::{self, BufRead, Write};

use super::manner::HelpLine;
use super::{GuessDialog, split_command};
use crate::budget::CancelToken;
use crate::guess::{Mark, PlayerGame, spaced};

pub(super) const COMMANDS: &[HelpLine<'_>] = &[
    (&["h", "hint"], "what the answers prove; asked again, the best guess"),
    (&["cross DIGITS"], "cross digits out, or bring them back"),
];

impl<Reader: BufRead, Writer: Write> GuessDialog<Reader, Writer> {
    pub(super) fn take_guess(&mut self, reply: &str) -> io::Result<()> {
        let was_questioned = self.questioned.take().is_some_and(|last| last == reply);
        let earlier_row = self.play.game.player().and_then(|game| game.earlier_row(reply));
        if self.manner.questions_slips
            && !was_questioned
            && let Some(row) = earlier_row
        {
            self.questioned = Some(reply.to_owned());
            let number = row + 1;
            return self.dialog.say(format_args!(
                "That was guess {number} too. Type it again to spend a guess on it."
            ));
        }
        match split_command(reply) {
            ("h" | "hint", "") => self.hint(),
            ("cross", digits) => self.cross(&digits.replace(' ', "")),
            _ => match self.play.game.with_player(|game| game.guess(reply)) {
                Some(Err(reason)) => {
                    let reason = self.pointing_to_help(reason, reply);
                    self.dialog.say(format_args!("Not a valid guess: {reason}"))
                }
                _ => {
                    let new_row = self.play.game.player().and_then(|game| game.rows().last());
                    self.show_new_row(new_row.copied())
                }
            },
        }
    }

    fn hint(&mut self) -> io::Result<()> {
        let has_facts = std::mem::replace(&mut self.has_facts, true);
        let hint = |game: &mut PlayerGame| {
            let best = has_facts.then(|| game.coach().best(&CancelToken::NEVER)).flatten();
            match best {
                Some(best) => game.hint_guess(best),
                None => game.hint_facts(),
            }
        };
        let text = self.play.game.with_player(hint).unwrap_or_default();
        self.dialog.say(format_args!("Hint: {text}"))
    }

    fn cross(&mut self, digits: &str) -> io::Result<()> {
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return self.refuse("Type cross and some digits, as in: cross 3 7");
        }
        for digit in digits.bytes() {
            self.play.game.with_player(|game| game.mark(Mark::Out(digit - b'0')));
        }
        self.dialog.say(self.crossed_out().unwrap_or_else(|| "No digit is crossed out.".to_owned()))
    }

    pub(super) fn show_any_notes(&mut self) -> io::Result<()> {
        self.crossed_out().map_or(Ok(()), |line| self.dialog.say(line))
    }

    fn crossed_out(&self) -> Option<String> {
        let digits = self.play.game.player()?.notes().absent;
        (!digits.is_empty()).then(|| format!("Crossed out: {}", spaced(digits.iter())))
    }

    pub(super) fn show_review(&mut self) -> io::Result<()> {
        let Some(review) = self.play.game.review(&CancelToken::NEVER) else { return Ok(()) };
        let (skill, luck) = (review.skill_in_words(), review.luck_in_words());
        let estimate = if review.is_exact() { "" } else { " Some figures are estimates." };
        self.dialog.say(format_args!("Review. Skill: {skill}. Luck: {luck}.{estimate}"))?;
        for row in &review.rows {
            self.dialog.say(format_args!("  {}", row.in_words(self.manner.phrasing)))?;
            for grouping in row.groupings.iter().flatten() {
                self.dialog.say(format_args!("    {}", grouping.in_words(self.manner.phrasing)))?;
            }
        }
        self.dialog.say(review.program_line_in_words(self.manner.phrasing))?;
        let par = self.play.game.player().and_then(PlayerGame::against_par);
        par.map_or(Ok(()), |par| self.dialog.say(par))
    }
}
