//! The three ways past a wrong answer: insist on the new one, fix an earlier one, or reveal the
//! secret and have them all put right.
//!
//! Insisting makes the game *forgiving*: from then on a secret fits if it gives all the answers
//! but one. A fix or a reveal that makes all the answers agree ends that.

use super::moves::{Correction, Reply};
use super::strategist::Strategist;
use super::text::WrongAnswer;
use super::{AnswerRefusal, ComputerGame};
use crate::guess::Code;

impl ComputerGame {
    /// Answers the current guess even if that conflicts with earlier answers or the typed secret.
    pub(super) fn insist(&mut self, first: usize, second: usize) -> Result<(), AnswerRefusal> {
        match self.answer(first, second) {
            Err(refusal) if refusal.can_insist() => {
                let feedback = self.possible(first, second)?;
                self.play_forgiving(Reply::Answer { feedback, insisted: true })
            }
            outcome => outcome,
        }
    }

    /// Changes the answer in `row` and keeps all the others. It is refused if they still conflict.
    pub(super) fn fix(
        &mut self,
        row: usize,
        first: usize,
        second: usize,
    ) -> Result<(), AnswerRefusal> {
        let feedback = self.possible(first, second)?;
        let Some(&old) = self.rows().get(row) else {
            return Err(AnswerRefusal::NoSuchRow { rows: self.rows().len() });
        };
        if old.feedback == feedback {
            return Ok(());
        }
        self.check_typed_secret(old.guess, |given| given == feedback)?;
        let correction = Correction { row, feedback };
        match self.conflict(row, old.guess, |given| given == feedback) {
            None => self.play(Reply::Fix { correction, insisted: false }),
            // The user has insisted already, and is not asked to again.
            Some(_) if self.is_forgiving() => {
                self.play_forgiving(Reply::Fix { correction, insisted: true })?;
            }
            Some(rows) => return Err(AnswerRefusal::Conflict { rows }),
        }
        Ok(())
    }

    /// Changes the answer in `row` even if the answers still conflict. That is how two wrong rows
    /// are mended, one after the other.
    pub(super) fn insist_on_fix(
        &mut self,
        row: usize,
        first: usize,
        second: usize,
    ) -> Result<(), AnswerRefusal> {
        match self.fix(row, first, second) {
            Err(refusal) if refusal.can_insist() => {
                let correction = Correction { row, feedback: self.possible(first, second)? };
                self.play_forgiving(Reply::Fix { correction, insisted: true })
            }
            outcome => outcome,
        }
    }

    /// Puts right every answer that the secret `typed` does not give, in one move. Returns a line
    /// for each, or one line that says that none was wrong. The game goes on.
    pub(crate) fn reveal(&mut self, typed: &str) -> Result<Vec<String>, AnswerRefusal> {
        let guess = self.guess().ok_or(AnswerRefusal::GameOver)?;
        let secret = self.setup.rules.read(typed)?;
        // A user who asked to have answers checked has them checked against this from now on.
        if self.was_secret_typed {
            self.typed_secret = Some(secret);
        }
        let wrong_answers = self.wrong_answers(secret);
        if wrong_answers.is_empty() {
            return Ok(vec![self.nothing_wrong(guess, secret)]);
        }
        let corrections =
            wrong_answers.iter().map(|wrong| Correction { row: wrong.row, feedback: wrong.right });
        self.play(Reply::Reveal { corrections: corrections.collect() });
        Ok(wrong_answers.iter().map(WrongAnswer::to_string).collect())
    }

    /// The one answer that was wrong, after a win that needed insisting.
    pub(crate) fn slip(&self) -> Option<WrongAnswer> {
        self.wrong_answers(self.found_secret()?).pop()
    }

    fn wrong_answers(&self, secret: Code) -> Vec<WrongAnswer> {
        let mut wrong_answers = Vec::new();
        for (index, row) in self.rows().iter().enumerate() {
            if !row.fits(secret) {
                wrong_answers.push(WrongAnswer {
                    row: index,
                    guess: row.guess,
                    given: row.feedback,
                    right: secret.score(row.guess),
                    scoring: self.setup.scoring,
                    phrasing: self.phrasing,
                });
            }
        }
        wrong_answers
    }

    /// Plays an insisted reply, unless even one wrong answer cannot explain it.
    fn play_forgiving(&mut self, reply: Reply) -> Result<(), AnswerRefusal> {
        let mut transcript = self.transcript.clone();
        transcript.apply(&reply);
        if Strategist::new(self.setup, &transcript, self.seed).secrets().is_empty() {
            return Err(AnswerRefusal::TwoWrong);
        }
        self.play(reply);
        Ok(())
    }
}
