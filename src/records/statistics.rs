//! The results of all games, summed up by kind.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::guess::{Guesser, Length};
use crate::sudoku::{Level, Shape};

/// Games whose results can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Category {
    /// A puzzle without a single solution has no level.
    Sudoku(Shape, Option<Level>),
    Guess(Guesser, Length),
}

/// How a game ended. It is stored under these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Outcome {
    Solved {
        seconds: u64,
        assisted: bool,
    },
    Guessed {
        guesses: u64,
        assisted: bool,
    },
    /// Given up, or out of guesses.
    Lost,
}

/// One game that was played, and perhaps ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) category: Category,
    pub(crate) outcome: Option<Outcome>,
}

/// The seconds or guesses that some finished games took, the fewest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scores(Vec<u64>);

impl Scores {
    fn add(&mut self, score: u64) {
        self.0.insert(self.0.partition_point(|&other| other < score), score);
    }

    pub(crate) fn count(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn best(&self) -> Option<u64> {
        self.0.first().copied()
    }

    pub(crate) fn median(&self) -> Option<f64> {
        let (lower, upper) =
            (self.0.get(self.count().checked_sub(1)? / 2)?, self.0[self.count() / 2]);
        Some(f64::midpoint(*lower as f64, upper as f64))
    }

    /// Each score that occurs, and how often.
    pub(crate) fn histogram(&self) -> impl Iterator<Item = (u64, usize)> {
        self.0.chunk_by(|a, b| a == b).map(|same| (same[0], same.len()))
    }
}

/// The games of one category.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Summary {
    pub(crate) played: usize,
    pub(crate) unaided: Scores,
    pub(crate) assisted: Scores,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Statistics {
    pub(crate) summaries: BTreeMap<Category, Summary>,
    /// A message for each file that could not be counted.
    pub(crate) unreadable: Vec<String>,
}

impl Statistics {
    pub(crate) fn add(&mut self, tally: Tally) {
        let summary = self.summaries.entry(tally.category).or_default();
        summary.played += 1;
        if let Some(
            Outcome::Solved { seconds: score, assisted }
            | Outcome::Guessed { guesses: score, assisted },
        ) = tally.outcome
        {
            if assisted { &mut summary.assisted } else { &mut summary.unaided }.add(score);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn assisted_and_unfinished_games_stay_out_of_the_times() {
        let category = Category::Sudoku(Shape::CLASSIC, Some(Level::Easy));
        let solved = |seconds, assisted| Some(Outcome::Solved { seconds, assisted });
        let outcomes =
            [solved(300, false), solved(10, true), None, solved(101, false), Some(Outcome::Lost)];
        let mut statistics = Statistics::default();
        outcomes.into_iter().for_each(|outcome| statistics.add(Tally { category, outcome }));
        let summary = &statistics.summaries[&category];
        assert_eq!(summary.played, 5);
        assert_eq!((summary.unaided.best(), summary.unaided.median()), (Some(101), Some(200.5)));
        assert_eq!((summary.assisted.count(), summary.assisted.median()), (1, Some(10.0)));
    }
}
