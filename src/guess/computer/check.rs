//! Judging an answer without changing the game.

use std::num::IntErrorKind;

use super::conflict::smallest_conflict;
use super::{ComputerGame, Refusal};
use crate::guess::{Code, Feedback, Row};

impl ComputerGame {
    /// Reads a typed Correct or Exact.
    pub(crate) fn read_count(&self, typed: &str) -> Result<usize, Refusal> {
        let length = self.setup.length;
        match typed.trim().parse::<usize>() {
            Ok(count) if count <= length.get() => Ok(count),
            Err(error) if *error.kind() != IntErrorKind::PosOverflow => {
                Err(Refusal::NotANumber(length))
            }
            _ => Err(Refusal::AboveLength(length)),
        }
    }

    /// The Exact that goes without asking after this Correct.
    pub(crate) fn implied_exact(correct: usize) -> Option<usize> {
        (correct == 0).then_some(0)
    }

    /// Whether some secret that still fits gives this Correct: a look-up, for dimming a picker.
    /// Like [`ComputerGame::allows`], it gives nothing away about the typed secret.
    pub(crate) fn allows_correct(&self, correct: usize) -> bool {
        (0..=correct.min(self.setup.length.get())).any(|exact| self.allows(correct, exact))
    }

    /// Whether some secret that still fits gives this answer.
    pub(crate) fn allows(&self, correct: usize, exact: usize) -> bool {
        let allowed = |feedback: Feedback| self.position.allows(feedback, self.setup.length);
        self.possible(correct, exact).is_ok_and(allowed)
    }

    /// Why this Correct would be refused, whatever Exact followed.
    pub(crate) fn check_correct(&self, correct: usize) -> Result<(), Refusal> {
        self.possible(correct, 0)?;
        self.check_claim(self.allows_correct(correct), |given| given.correct() == correct)
    }

    /// Why this answer would be refused.
    pub(crate) fn check(&self, correct: usize, exact: usize) -> Result<Feedback, Refusal> {
        let feedback = self.possible(correct, exact)?;
        self.check_claim(self.allows(correct, exact), |given| given == feedback)?;
        Ok(feedback)
    }

    /// The answer with these counts, if the game is on and some secret gives it to some guess.
    pub(super) fn possible(&self, correct: usize, exact: usize) -> Result<Feedback, Refusal> {
        let length = self.setup.length;
        if self.ending().is_some() {
            Err(Refusal::GameOver)
        } else if correct.max(exact) > length.get() {
            Err(Refusal::AboveLength(length))
        } else if correct == length.get() && exact + 1 == correct {
            Err(Refusal::NowhereElse(length))
        } else {
            Feedback::new(correct, exact).ok_or(Refusal::ExactAboveCorrect { correct })
        }
    }

    /// Judges a claim about the answer to the current guess.
    fn check_claim(&self, allowed: bool, claim: impl Fn(Feedback) -> bool) -> Result<(), Refusal> {
        self.check_secret(self.sheet.guess, &claim)?;
        if allowed {
            Ok(())
        } else if self.is_forgiving() {
            Err(Refusal::TwoWrong)
        } else {
            let rows = self.conflict(self.rows().len(), self.sheet.guess, claim);
            Err(Refusal::Conflict { rows: rows.unwrap_or_default() })
        }
    }

    pub(super) fn check_secret(
        &self,
        guess: Code,
        claim: impl Fn(Feedback) -> bool,
    ) -> Result<(), Refusal> {
        match self.secret() {
            Some(secret) if !claim(secret.score(guess)) => Err(Refusal::NotTheSecret),
            _ => Ok(()),
        }
    }

    /// The fewest other rows that rule out a claim about the answer to `guess` in `row`.
    pub(super) fn conflict(
        &self,
        row: usize,
        guess: Code,
        claim: impl Fn(Feedback) -> bool,
    ) -> Option<Vec<usize>> {
        let all = self.setup.length.codes().iter().copied();
        let claimed: Vec<Code> = all.filter(|secret| claim(secret.score(guess))).collect();
        let mut others: Vec<(usize, Row)> = self.rows().iter().copied().enumerate().collect();
        others.retain(|&(other, _)| other != row);
        smallest_conflict(&claimed, &others)
    }
}
