//! Judging an answer without changing the game.
//!
//! An answer meets three tests, and the first that it fails gives the reason for refusing it:
//!
//! 1. It is *possible*: some secret gives it to some guess.
//! 2. It is what the typed secret gives, if there is one.
//! 3. It is *allowed*: some secret gives it together with all the earlier answers.

use std::num::IntErrorKind;

use super::{AnswerRefusal, ComputerGame};
use crate::guess::conflict::{IndexedRow, smallest_conflict};
use crate::guess::scoring::ImpossibleAnswer;
use crate::guess::{Code, Feedback};

impl ComputerGame {
    /// Reads a typed count.
    pub(crate) fn read_count(&self, typed: &str) -> Result<usize, AnswerRefusal> {
        let length = self.setup.rules.length();
        match typed.trim().parse::<usize>() {
            Ok(count) if count <= length.get() => Ok(count),
            Err(error) if *error.kind() != IntErrorKind::PosOverflow => {
                Err(AnswerRefusal::NotANumber(length))
            }
            _ => Err(ImpossibleAnswer::AboveLength(length).into()),
        }
    }

    /// Whether some secret that still fits gives this first count.
    pub(super) fn allows_first(&self, first: usize) -> bool {
        (0..=self.setup.rules.length().get()).any(|second| self.allows(first, second))
    }

    /// Whether some secret that still fits gives this answer. The typed secret plays no part.
    pub(super) fn allows(&self, first: usize, second: usize) -> bool {
        self.possible(first, second)
            .is_ok_and(|feedback| self.strategist.allows(feedback, self.setup.rules.length()))
    }

    /// Why this first count would be refused, whatever second followed.
    pub(super) fn check_first(&self, first: usize) -> Result<(), AnswerRefusal> {
        // A second count of 0 is possible after every first that is.
        self.possible(first, 0)?;
        let is_claimed = |feedback: Feedback| self.setup.scoring.counts(feedback)[0] == first;
        self.check_typed_secret(self.transcript.guess, is_claimed)?;
        if !self.allows_first(first) {
            return Err(self.why_no_secret_fits(is_claimed));
        }
        Ok(())
    }

    /// Why this answer would be refused.
    pub(super) fn check(&self, first: usize, second: usize) -> Result<Feedback, AnswerRefusal> {
        let claimed = self.possible(first, second)?;
        let is_claimed = |feedback: Feedback| feedback == claimed;
        self.check_typed_secret(self.transcript.guess, is_claimed)?;
        if !self.allows(first, second) {
            return Err(self.why_no_secret_fits(is_claimed));
        }
        Ok(claimed)
    }

    /// The answer with these counts, if the game is on and some secret gives it to some guess.
    pub(super) fn possible(&self, first: usize, second: usize) -> Result<Feedback, AnswerRefusal> {
        if self.ending().is_some() {
            return Err(AnswerRefusal::GameOver);
        }
        Ok(self.setup.scoring.feedback([first, second], self.setup.rules.length())?)
    }

    /// Fails if a secret was typed and its answer to `guess` is not what the user claims.
    pub(super) fn check_typed_secret(
        &self,
        guess: Code,
        is_claimed: impl Fn(Feedback) -> bool,
    ) -> Result<(), AnswerRefusal> {
        match self.secret() {
            Some(secret) if !is_claimed(secret.score(guess)) => Err(AnswerRefusal::NotTheSecret),
            _ => Ok(()),
        }
    }

    /// The refusal of a claim about the current guess that no secret is left to fit.
    fn why_no_secret_fits(&self, is_claimed: impl Fn(Feedback) -> bool) -> AnswerRefusal {
        if self.is_forgiving() {
            return AnswerRefusal::TwoWrong;
        }
        let rows = self.conflict(self.rows().len(), self.transcript.guess, is_claimed);
        AnswerRefusal::Conflict { rows: rows.unwrap_or_default() }
    }

    /// The fewest other rows that rule out a claim about the answer to `guess`, which is in `row`.
    pub(super) fn conflict(
        &self,
        row: usize,
        guess: Code,
        is_claimed: impl Fn(Feedback) -> bool,
    ) -> Option<Vec<usize>> {
        let all_secrets = self.setup.rules.numbers().iter().copied();
        let secrets: Vec<Code> =
            all_secrets.filter(|secret| is_claimed(secret.score(guess))).collect();
        let all_rows = self.rows().iter().copied().enumerate();
        let other_rows: Vec<IndexedRow> = all_rows.filter(|&(index, _)| index != row).collect();
        smallest_conflict(&secrets, &other_rows)
    }
}
