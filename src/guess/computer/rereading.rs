//! Noticing a user who is used to bulls and cows, and counts only the misplaced digits as Correct.
//!
//! ```text
//!  secret 2468, guess 2890   the answer is       Correct=2 Exact=1
//!                            such a user gives   Correct=1 Exact=1   one cow, and one bull
//! ```

use super::ComputerGame;
use super::moves::Reply;
use crate::guess::{Code, Scoring};

impl ComputerGame {
    /// Whether some secret fits all the answers, and these counts for the current guess, when
    /// Correct is read as cows.
    pub(super) fn fits_as_cows(&self, correct: usize, exact: Option<usize>) -> bool {
        if self.setup.scoring == Scoring::BullsCows || self.ending().is_some() {
            return false;
        }
        let mut claims = vec![(self.transcript.guess, correct, exact)];
        for row in self.rows() {
            claims.push((row.guess, row.feedback.correct(), Some(row.feedback.exact())));
        }
        let fits = |secret: &Code| {
            claims.iter().all(|&(guess, correct, exact)| {
                let [bulls, cows] = Scoring::BullsCows.counts(secret.score(guess));
                // After a Correct of 0, Exact is taken to be 0 without asking.
                let was_asked = (correct, exact) != (0, Some(0));
                cows == correct && exact.is_none_or(|exact| exact == bulls || !was_asked)
            })
        };
        match self.typed_secret {
            Some(secret) => fits(&secret),
            None => self.setup.rules.numbers().iter().any(fits),
        }
    }

    /// Takes the answers so far in that way, and goes on with bulls and cows.
    pub(super) fn reread(&mut self) {
        self.setup.scoring = Scoring::BullsCows;
        self.play(Reply::Reread);
    }
}
