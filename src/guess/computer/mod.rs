//! The game in which the program guesses and the user answers.
//!
//! ```text
//!  timeline ── replayed ──▶ transcript ── reasoned about ──▶ strategist ──▶ the next guess
//!  the moves                the answers in force             the secrets that fit
//! ```
//!
//! This file plays the moves. `exchange` asks for an answer, `check` judges it, `mending` and
//! `rereading` get past wrong ones, `advice` follows a game played elsewhere, `rival` guesses less well
//! for a duel, and `text` has what the game says. Rows count from 0 in the code, and from 1 in every
//! text. An answer is given as the two counts of the game's scoring.

mod advice;
mod check;
mod exchange;
mod mending;
mod moves;
mod record;
mod refusal;
mod rereading;
mod rival;
mod strategist;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use exchange::{Exchange, Progress, RefusedClaim};
pub(crate) use record::ComputerRecord;
pub(crate) use refusal::AnswerRefusal;

use self::moves::{AnsweredGuess, Reply, Transcript};
use self::strategist::Strategist;
use super::{Code, Control, Ending, HistoryRow, Knowledge, Phrasing, RuleBreach, Scoring, Setup};
use crate::timeline::Timeline;

/// A game in which the program guesses.
///
/// Some secret always fits the rows, or all of them but one once the user has insisted: a move
/// that would break this is refused and changes nothing.
#[derive(Clone, Debug)]
pub(crate) struct ComputerGame {
    setup: Setup,
    /// It belongs to the face that shows the game, and is never saved.
    pub(super) phrasing: Phrasing,
    seed: u64,
    /// The first guess.
    opening: Code,
    timeline: Timeline<AnsweredGuess>,
    transcript: Transcript,
    strategist: Strategist,
    /// It only checks answers: the strategist never sees it, and it is never saved.
    typed_secret: Option<Code>,
    /// This much is saved, so that a reopened game can say that the checks have stopped.
    was_secret_typed: bool,
}

impl ComputerGame {
    /// A game at its first guess. The same seed and answers always get the same guesses.
    pub(crate) fn new(setup: Setup, seed: u64) -> Self {
        let opening = Strategist::opening(setup.rules, seed);
        Self::with_opening(setup, seed, opening)
    }

    fn with_opening(setup: Setup, seed: u64, opening: Code) -> Self {
        let transcript = Transcript::new(opening);
        let strategist = Strategist::new(setup, &transcript, seed);
        let timeline = Timeline::default();
        Self {
            setup,
            phrasing: Phrasing::default(),
            seed,
            opening,
            timeline,
            transcript,
            strategist,
            typed_secret: None,
            was_secret_typed: false,
        }
    }

    /// Takes what was typed at the start prompt: the secret, to have each answer checked against
    /// it, or nothing, to keep it private.
    pub(crate) fn start(&mut self, typed: &str) -> Result<(), RuleBreach> {
        self.typed_secret = match typed.trim() {
            "" => None,
            secret => Some(self.setup.rules.read(secret)?),
        };
        self.was_secret_typed = self.typed_secret.is_some();
        Ok(())
    }

    pub(crate) fn setup(&self) -> Setup {
        self.setup
    }

    pub(super) fn set_scoring(&mut self, scoring: Scoring) {
        self.setup.scoring = scoring;
    }

    pub(crate) fn typed_secret(&self) -> Option<Code> {
        self.typed_secret
    }

    /// How many moves are in force.
    pub(super) fn move_count(&self) -> usize {
        self.timeline.played().len()
    }

    /// Whether no move was ever made.
    pub(crate) fn is_fresh(&self) -> bool {
        self.timeline.is_empty()
    }

    /// The answered guesses, oldest first.
    pub(crate) fn rows(&self) -> &[HistoryRow] {
        self.strategist.rows()
    }

    /// The guess that waits for an answer, until the game ends.
    pub(crate) fn guess(&self) -> Option<Code> {
        if self.ending().is_none() { Some(self.transcript.guess) } else { None }
    }

    /// The guess that won, if one has.
    pub(crate) fn found_secret(&self) -> Option<Code> {
        self.rows().last().filter(|row| row.is_win()).map(|row| row.guess)
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        self.setup.ending(self.rows(), self.transcript.is_given_up)
    }

    pub(crate) fn knowledge(&self) -> Knowledge {
        Knowledge::new(self.strategist.fitting())
    }

    /// The secrets that still fit.
    pub(crate) fn secrets(&self) -> &[Code] {
        self.strategist.secrets()
    }

    /// Whether the current guess is the only secret that fits.
    pub(crate) fn is_certain(&self) -> bool {
        self.guess().is_some_and(|guess| self.secrets() == [guess])
    }

    /// Whether the program is playing on the assumption that one answer is wrong.
    pub(crate) fn is_forgiving(&self) -> bool {
        self.transcript.is_forgiving
    }

    /// The typed secret, unless the user has insisted on an answer that it does not give: then it
    /// may be the typing that was wrong.
    fn secret(&self) -> Option<Code> {
        self.typed_secret.filter(|&secret| self.rows().iter().all(|row| row.fits(secret)))
    }

    /// Answers the current guess.
    pub(super) fn answer(&mut self, first: usize, second: usize) -> Result<(), AnswerRefusal> {
        let feedback = self.check(first, second)?;
        self.play(Reply::Answer { feedback, insisted: false });
        Ok(())
    }

    /// Returns whether anything changed.
    pub(crate) fn control(&mut self, control: Control) -> bool {
        match control {
            Control::Undo | Control::Redo => self.retrace(control),
            Control::Restart => self.restart(),
            Control::GiveUp => self.give_up(),
        }
    }

    fn retrace(&mut self, control: Control) -> bool {
        let Some(round) = control.retrace(&mut self.timeline) else { return false };
        if round.reply == Reply::Reread {
            self.setup.scoring =
                if control == Control::Undo { Scoring::CorrectExact } else { Scoring::BullsCows };
        }
        self.replay();
        true
    }

    fn restart(&mut self) -> bool {
        let has_begun = self.transcript != Transcript::new(self.opening);
        if has_begun {
            self.play(Reply::Restart);
        }
        has_begun
    }

    fn give_up(&mut self) -> bool {
        let is_on = self.ending().is_none();
        if is_on {
            self.play(Reply::GiveUp);
        }
        is_on
    }

    /// Makes and records a move that has been checked.
    fn play(&mut self, reply: Reply) {
        self.apply(&reply);
        let next_guess = self.guess_after(&reply);
        self.ask(next_guess);
        self.timeline.push(AnsweredGuess { reply, next_guess });
    }

    /// Brings the transcript and the strategist up to date, all but the next guess.
    fn apply(&mut self, reply: &Reply) {
        self.transcript.apply(reply);
        if let Reply::Answer { feedback, insisted: false } = *reply {
            self.strategist.learn(self.transcript.guess, feedback);
        } else {
            // Any other reply may bring back secrets that were ruled out.
            self.strategist = Strategist::new(self.setup, &self.transcript, self.seed);
        }
    }

    /// The guess to come back with, once `reply` has been applied.
    fn guess_after(&self, reply: &Reply) -> Code {
        let asked = self.transcript.guess;
        let choice = if *reply == Reply::Restart {
            Some(self.opening)
        } else if self.ending().is_some() {
            None
        } else if let Some(&again) = self.transcript.to_ask_again.first() {
            Some(again)
        } else if self.setup.is_last_guess(self.rows()) {
            self.strategist.choose_last(asked)
        } else if matches!(reply, Reply::Fix { .. } | Reply::Reveal { .. }) {
            self.strategist.choose_after_mending(asked)
        } else {
            self.strategist.choose()
        };
        choice.unwrap_or(asked)
    }

    /// Changes the guess that the last move came back with, before the user has seen it.
    fn change_guess(&mut self, guess: Code) {
        if let Some(round) = self.timeline.last_mut() {
            round.next_guess = guess;
            self.ask(guess);
        }
    }

    /// Makes the current guess one that could be the secret, as no later one will count.
    pub(super) fn go_for_win(&mut self) {
        if let Some(guess) = self.guess().and_then(|asked| self.strategist.choose_last(asked)) {
            self.change_guess(guess);
        }
    }

    fn ask(&mut self, guess: Code) {
        self.transcript.guess = guess;
        self.strategist.ask(guess);
    }

    /// Works everything out afresh from the moves in force.
    fn replay(&mut self) {
        self.transcript = Transcript::new(self.opening);
        for round in self.timeline.played() {
            self.transcript.apply(&round.reply);
            self.transcript.guess = round.next_guess;
        }
        self.strategist = Strategist::new(self.setup, &self.transcript, self.seed);
    }
}
