//! A look back at the user's guesses, beside the best that there were.

use std::fmt;

use super::PlayerGame;
use crate::guess::field::{Field, Split};
use crate::guess::words::guesses;
use crate::guess::{Code, find_secret};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review {
    pub(crate) rows: Vec<ReviewRow>,
    /// How many guesses the program takes for the same secret.
    pub(crate) program_guesses: usize,
}

/// One guess in review. It displays as a line of text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ReviewRow {
    pub(crate) guess: Code,
    /// How many secrets were left to search before it, and after it. A win leaves none.
    pub(crate) before: usize,
    pub(crate) after: usize,
    /// How many it leaves on average, which takes the luck out.
    pub(crate) mean: f64,
    /// The guess that leaves the fewest on average: the user's own, if none is better.
    pub(crate) best: Code,
    pub(crate) best_mean: f64,
}

impl Review {
    pub(crate) fn summary(&self) -> String {
        format!("I would have needed {}.", guesses(self.program_guesses))
    }
}

impl fmt::Display for ReviewRow {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { guess, before, after, mean, best, best_mean } = self;
        match (before, after) {
            (1, 0) => return write!(out, "{guess} was the only number left."),
            (_, 0) => write!(out, "{guess} won, out of {before}")?,
            _ => write!(out, "{guess} left {after} of {before}")?,
        }
        write!(out, ". On average it leaves {mean:.1}")?;
        if best == guess {
            write!(out, ", and no guess does better.")
        } else {
            write!(out, "; the best guess, {best}, leaves {best_mean:.1}.")
        }
    }
}

impl PlayerGame {
    /// The review of a game that has ended. It tries every guess at every turn, so it belongs on a
    /// worker thread.
    pub(crate) fn review(&self) -> Option<Review> {
        let secret = self.secret()?;
        let mut field = Field::new(self.setup.length);
        let mut rows = Vec::new();
        for row in &self.rows {
            let mean = mean_left(row.guess, &field);
            let (best, best_mean) = field
                .distinct_guesses()
                .map(|guess| (guess, mean_left(guess, &field)))
                .fold((row.guess, mean), |best, next| if next.1 < best.1 { next } else { best });
            let before = field.len();
            let after = if row.guess == secret { 0 } else { row.remaining };
            rows.push(ReviewRow { guess: row.guess, before, after, mean, best, best_mean });
            field.narrow(row.guess, row.feedback);
        }
        let mut program_guesses = 0;
        find_secret(self.setup.length, self.seed, |guess| {
            program_guesses += 1;
            secret.score(guess)
        })?;
        Some(Review { rows, program_guesses })
    }
}

/// How many secrets are left to search after `guess`, on average. A win leaves none.
fn mean_left(guess: Code, field: &Field) -> f64 {
    let split = Split::new(guess, field.secrets());
    let squares: usize = split.groups().map(|size| size * size).sum();
    (squares - usize::from(split.can_win(guess.length()))) as f64 / field.len() as f64
}
