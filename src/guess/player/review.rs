//! A look back at the user's guesses, which tells skill from luck.
//!
//! The coach gives three figures for each guess, all in guesses expected from there:
//!
//! ```text
//!  with the best guess ── cost ──▶ with this guess ── luck ──▶ once its answer is known
//! ```
//!
//! So a game takes what best play expects at the start, plus all the costs, less all the luck.

use std::fmt;

use super::PlayerGame;
use super::split::Grouping;
use crate::budget::CancelToken;
use crate::guess::secrets::Secrets;
use crate::guess::words::guesses;
use crate::guess::{Coach, Code, ComputerGame, HistoryRow, Phrasing, Setup};

/// A guess gets the first of these words whose cost it stays below. The first only allows for
/// rounding, and a guess that tells nothing costs 1.
const GRADES: [(f64, Grade); 5] = [
    (1e-9, Grade::Best),
    (0.05, Grade::Good),
    (0.15, Grade::Fair),
    (0.5, Grade::Weak),
    (1.0 - 1e-9, Grade::Poor),
];

/// Less luck than this, in guesses, is not worth a word.
const LEAST_LUCK: f64 = 0.25;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review {
    /// One for each guess.
    pub(crate) rows: Vec<ReviewRow>,
    /// The guesses that the program makes for the same secret.
    pub(crate) program_line: Vec<Code>,
}

/// One guess in review.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ReviewRow {
    pub(crate) row: HistoryRow,
    /// How many secrets fitted before it.
    pub(crate) before: usize,
    pub(crate) grade: Grade,
    /// How many guesses more than the best guess it was expected to take.
    pub(crate) cost: f64,
    /// How many guesses its answer saved, against an average one.
    pub(crate) luck: f64,
    /// The best guess, if this one was not as good.
    pub(crate) better: Option<Code>,
    /// How this guess and the better one split the secrets.
    pub(crate) groupings: Option<[Grouping; 2]>,
    pub(crate) is_exact: bool,
}

/// The word for a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    /// A first guess under rules by which all are alike.
    Opener,
    Hinted,
    Best,
    Good,
    Fair,
    Weak,
    Poor,
    Wasted,
}

impl fmt::Display for Grade {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(match self {
            Self::Opener => "opener",
            Self::Hinted => "hinted",
            Self::Best => "best",
            Self::Good => "good",
            Self::Fair => "fair",
            Self::Weak => "weak",
            Self::Poor => "poor",
            Self::Wasted => "wasted",
        })
    }
}

impl ReviewRow {
    /// From 0 to 1, unless the user had no choice to make. Most guesses cost little, so the root
    /// spreads them over the scale.
    pub(crate) fn skill(&self) -> Option<f64> {
        let was_chosen = !matches!(self.grade, Grade::Opener | Grade::Hinted);
        was_chosen.then(|| 1.0 - self.cost.sqrt())
    }

    pub(crate) fn in_words(&self, phrasing: Phrasing) -> String {
        let Self { row, before, grade, cost, .. } = self;
        let guess = phrasing.number(row.guess);
        let verdict = if row.is_win() {
            format!("{guess} won, out of {before}: {grade}.")
        } else {
            format!("{guess} left {} of {before}: {grade}.", row.remaining)
        };
        let Some(better) = self.better.map(|better| phrasing.number(better)) else {
            return verdict;
        };
        let about = if self.is_exact { "" } else { "about " };
        format!("{verdict} It cost {about}{cost:.3} guesses; {better} was better.")
    }
}

impl Review {
    /// From 0 to 100: the mean over the guesses that the user chose, if there are any.
    pub(crate) fn skill(&self) -> Option<u32> {
        let skills: Vec<f64> = self.rows.iter().filter_map(ReviewRow::skill).collect();
        let mean = skills.iter().sum::<f64>() / skills.len() as f64;
        // Rounded down, so that 100 means no fault at all.
        (!skills.is_empty()).then_some((100.0 * mean) as u32)
    }

    /// The guesses that the answers saved. Bad luck is negative.
    pub(crate) fn luck(&self) -> f64 {
        self.rows.iter().map(|row| row.luck).sum()
    }

    pub(crate) fn skill_in_words(&self) -> String {
        match self.skill() {
            Some(skill) => format!("{skill} of 100"),
            None => "no guess to judge".to_owned(),
        }
    }

    pub(crate) fn luck_in_words(&self) -> String {
        let luck = self.luck();
        if luck >= LEAST_LUCK {
            format!("good, it saved {luck:.1} guesses")
        } else if luck <= -LEAST_LUCK {
            format!("bad, it cost {:.1} guesses", -luck)
        } else {
            "about average".to_owned()
        }
    }

    pub(crate) fn is_exact(&self) -> bool {
        self.rows.iter().all(|row| row.is_exact)
    }

    pub(crate) fn program_line_in_words(&self, phrasing: Phrasing) -> String {
        let line: Vec<String> =
            self.program_line.iter().map(|&guess| phrasing.number(guess)).collect();
        format!("I would have needed {}: {}.", guesses(line.len()), line.join(", "))
    }
}

impl PlayerGame {
    /// It gives the secret away, so it is for a game that is over. `None` if the work is cancelled.
    pub(in crate::guess) fn review(&self, cancel: &CancelToken) -> Option<Review> {
        let mut rows = Vec::new();
        for index in 0..self.rows.len() {
            rows.push(self.review_row(index, cancel)?);
            if cancel.is_cancelled() {
                return None;
            }
        }
        let mut program = ComputerGame::new(Setup::unlimited(self.setup.rules), self.seed);
        while let Some(guess) = program.guess() {
            let feedback = self.secret.score(guess);
            program.answer(feedback.correct(), feedback.exact()).ok()?;
        }
        Some(Review { rows, program_line: program.rows().iter().map(|row| row.guess).collect() })
    }

    fn review_row(&self, index: usize, cancel: &CancelToken) -> Option<ReviewRow> {
        let Setup { rules, limit, .. } = self.setup;
        let row = self.rows[index];
        let coach = Coach::in_game(rules, &self.rows[..index], limit);
        let compared = coach.compare(row.guess, row.feedback, cancel)?;
        // An estimate can put a guess above the best one, or below one that tells nothing.
        let cost = (compared.expected - compared.best.expected).clamp(0.0, 1.0);
        let grade = if self.help.suggested.contains(&row.guess) {
            Grade::Hinted
        } else if index == 0 && Secrets::new(rules).distinct_guesses().count() == 1 {
            Grade::Opener
        } else {
            GRADES
                .iter()
                .find(|&&(below, _)| cost < below)
                .map_or(Grade::Wasted, |&(_, grade)| grade)
        };
        let is_faulted = !matches!(grade, Grade::Opener | Grade::Hinted | Grade::Best);
        Some(ReviewRow {
            row,
            before: coach.secrets().len(),
            grade,
            cost: if is_faulted { cost } else { 0.0 },
            luck: compared.expected - compared.in_hindsight,
            better: is_faulted.then_some(compared.best.guess),
            groupings: is_faulted.then(|| {
                [row.guess, compared.best.guess].map(|guess| Grouping::new(guess, coach.secrets()))
            }),
            is_exact: compared.best.is_exact,
        })
    }
}
