//! The results of all games, summed up by kind.
//!
//! Each game that was begun is one [`Tally`]. Tallies of the same [`Category`] add up to a
//! [`Summary`], which keeps the scores of assisted games apart from the others.

use std::collections::BTreeMap;

use super::{DailyResult, DailyResults, Origin, PuzzleResults, Tab};
use crate::guess::{Guesser, Rules};
use crate::sudoku::{Game, Level, Shape, Variants};

/// How many games a trend goes back.
const RECENT_GAMES: usize = 12;

/// With fewer games, a comparison would be of one with one.
const FEWEST_GAMES_IN_TREND: usize = 3;

/// Games whose results can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Category {
    /// A puzzle without a single solution has no level.
    Sudoku(Variants, Shape, Option<Level>),
    Guess(Guesser, Rules),
    /// The program guessed, but the player played some guesses of their own.
    Advised(Rules),
}

impl Category {
    pub(crate) fn of_sudoku(game: &Game) -> Self {
        Self::Sudoku(game.variants(), game.shape(), game.level)
    }

    pub(crate) fn tab(self) -> Tab {
        match self {
            Self::Sudoku(..) => Tab::Sudoku,
            Self::Guess(..) | Self::Advised(_) => Tab::Guess,
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Solved {
        seconds: u64,
        assisted: bool,
    },
    Guessed {
        guesses: u64,
        assisted: bool,
    },
    /// Given up, out of guesses, or beaten in a duel.
    Lost,
    /// Only a duel can be drawn.
    Drawn,
}

impl Outcome {
    pub(crate) fn is_win(self) -> bool {
        matches!(self, Self::Solved { .. } | Self::Guessed { .. })
    }
}

/// One game that was played, and perhaps ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) category: Category,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) origin: Option<Origin>,
}

/// The seconds or guesses that some finished games took, the fewest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scores(Vec<u64>);

impl Scores {
    fn add(&mut self, score: u64) {
        let rank = self.0.partition_point(|&other| other < score);
        self.0.insert(rank, score);
    }

    pub(crate) fn count(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn best(&self) -> Option<u64> {
        self.0.first().copied()
    }

    pub(crate) fn median(&self) -> Option<f64> {
        let last = self.count().checked_sub(1)?;
        // These are one and the same score when the count is odd.
        let (lower, upper) = (self.0[last / 2], self.0[last.div_ceil(2)]);
        Some(f64::midpoint(lower as f64, upper as f64))
    }

    /// Each score that occurs, and how often.
    pub(crate) fn histogram(&self) -> impl Iterator<Item = (u64, usize)> {
        self.0.chunk_by(|one, next| one == next).map(|same| (same[0], same.len()))
    }
}

/// How the latest games without help went.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Trend<'a> {
    /// The oldest first.
    pub(crate) scores: &'a [u64],
    /// The median of their older half.
    pub(crate) before: f64,
    /// The median of their newer half.
    pub(crate) lately: f64,
}

/// The games of one category.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Summary {
    pub(crate) played: usize,
    pub(crate) lost: usize,
    pub(crate) drawn: usize,
    pub(crate) unaided: Scores,
    pub(crate) assisted: Scores,
    /// The unaided scores in the order in which they were added.
    in_order: Vec<u64>,
}

impl Summary {
    /// How many guesses more than `par` the games that were won without help took in all, if any were.
    pub(crate) fn against_par(&self, par: usize) -> Option<i128> {
        let over = self.in_order.iter().map(|&guesses| i128::from(guesses) - par as i128);
        (!self.in_order.is_empty()).then(|| over.sum())
    }

    pub(crate) fn trend(&self) -> Option<Trend<'_>> {
        let scores = &self.in_order[self.in_order.len().saturating_sub(RECENT_GAMES)..];
        if scores.len() < FEWEST_GAMES_IN_TREND {
            return None;
        }
        let (older, newer) = scores.split_at(scores.len() / 2);
        Some(Trend { scores, before: median_of(older)?, lately: median_of(newer)? })
    }
}

fn median_of(scores: &[u64]) -> Option<f64> {
    let mut sorted = scores.to_vec();
    sorted.sort_unstable();
    Scores(sorted).median()
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Statistics {
    pub(crate) summaries: BTreeMap<Category, Summary>,
    pub(crate) dailies: DailyResults,
    pub(crate) puzzles: PuzzleResults,
    /// A message for each file that could not be counted.
    pub(crate) unreadable: Vec<String>,
}

impl Statistics {
    /// Games are to be added in the order in which they ended.
    pub(crate) fn add(&mut self, tally: Tally) {
        match tally.origin {
            Some(Origin::Daily { daily, is_late }) => {
                self.dailies.0.insert(daily, DailyResult { outcome: tally.outcome, is_late });
            }
            Some(Origin::Collection(place)) => self.puzzles.add(place.puzzle, tally),
            None => {}
        }
        let summary = self.summaries.entry(tally.category).or_default();
        summary.played += 1;
        summary.lost += usize::from(tally.outcome == Some(Outcome::Lost));
        summary.drawn += usize::from(tally.outcome == Some(Outcome::Drawn));
        let (score, is_assisted) = match tally.outcome {
            Some(Outcome::Solved { seconds, assisted }) => (seconds, assisted),
            Some(Outcome::Guessed { guesses, assisted }) => (guesses, assisted),
            Some(Outcome::Lost | Outcome::Drawn) | None => return,
        };
        if is_assisted {
            summary.assisted.add(score);
        } else {
            summary.unaided.add(score);
            summary.in_order.push(score);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn assisted_and_unfinished_games_stay_out_of_the_times() {
        let category = Category::Sudoku(Variants::default(), Shape::CLASSIC, Some(Level::Easy));
        let mut statistics = Statistics::default();
        for outcome in [
            Some(Outcome::Solved { seconds: 300, assisted: false }),
            Some(Outcome::Solved { seconds: 10, assisted: true }),
            None,
            Some(Outcome::Solved { seconds: 101, assisted: false }),
            Some(Outcome::Lost),
        ] {
            statistics.add(Tally { category, outcome, origin: None });
        }
        let summary = &statistics.summaries[&category];
        assert_eq!(summary.played, 5);
        assert_eq!((summary.unaided.best(), summary.unaided.median()), (Some(101), Some(200.5)));
        assert_eq!((summary.assisted.count(), summary.assisted.median()), (1, Some(10.0)));
    }

    #[test]
    fn a_trend_compares_the_halves_of_the_last_twelve_unaided_games() {
        let category = Category::Guess(Guesser::Me, Rules::default());
        let mut statistics = Statistics::default();
        for guesses in (1..=20).rev() {
            assert_eq!(
                statistics.summaries.values().any(|all| all.trend().is_some()),
                guesses < 18
            );
            for assisted in [false, true] {
                statistics.add(Tally {
                    category,
                    outcome: Some(Outcome::Guessed { guesses, assisted }),
                    origin: None,
                });
            }
        }
        let trend = statistics.summaries[&category].trend().unwrap();
        assert_eq!((trend.scores[0], trend.before, trend.lately), (12, 9.5, 3.5));
    }
}
