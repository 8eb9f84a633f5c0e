//! A finished daily as a few lines to show to others, with no value and no digit of it in them.
//!
//! ```text
//! deduce daily secret, Fri 2026-12-25
//! 4 digits, repeats, limit 9: found at guess 3
//! ○○··
//! ●●○·
//! ●●●●
//! Streak: 2 days
//! ```

use super::{AnyGame, Day, Outcome, Play, Statistics};
use crate::english::clock;
use crate::guess::{GuessGame, HistoryRow, PlayerGame};

/// The signs for a digit that is in its place, one that is elsewhere, and one that is not in.
#[derive(Clone, Copy)]
pub(crate) struct Pegs([&'static str; 3]);

impl Pegs {
    pub(crate) const ROUND: Self = Self(["●", "○", "·"]);
    pub(crate) const ASCII: Self = Self(["#", "o", "."]);

    /// The pegs of an answer. They are sorted, so they do not tell which digit earned which.
    fn of(self, row: &HistoryRow) -> String {
        let Self([in_place, elsewhere, absent]) = self;
        let (correct, exact) = (row.feedback.correct(), row.feedback.exact());
        let wrong = row.guess.digits().count() - correct;
        [in_place.repeat(exact), elsewhere.repeat(correct - exact), absent.repeat(wrong)].concat()
    }
}

impl Play<AnyGame> {
    /// `None` unless this is a daily that has ended.
    pub(crate) fn shared_result(
        &self,
        statistics: Option<&Statistics>,
        today: Day,
        pegs: Pegs,
    ) -> Option<String> {
        let daily = self.daily()?;
        // Another window may have ended it first, and that is the result that counts.
        let recorded = statistics.and_then(|all| all.dailies.get(daily)?.outcome);
        let outcome = recorded.or(self.outcome)?;

        let mut lines =
            vec![format!("deduce daily {}, {}", daily.noun(), daily.day.with_weekday())];
        match &self.game {
            AnyGame::Sudoku(_) => {
                lines.push(format!("{}: {}", daily.day.recipe().level, outcome.in_words()));
            }
            AnyGame::Guess(game) => lines.extend(guess_lines(game, outcome, pegs)),
        }
        let streak = statistics.map(|all| all.dailies.streak(daily.tab, today));
        if let Some(streak) = streak.filter(|streak| streak.current > 0 && daily.day >= today) {
            lines.push(streak.in_words());
        }
        Some(lines.join("\n"))
    }
}

fn guess_lines(game: &GuessGame, outcome: Outcome, pegs: Pegs) -> Vec<String> {
    let setup = game.setup();
    let mut lines = vec![format!("{}, limit {}: {}", setup.rules, setup.limit, outcome.in_words())];
    let rows = game.player().map(PlayerGame::rows).unwrap_or_default();
    let is_won = rows.last().is_some_and(HistoryRow::is_win);
    // If the game's file was lost or damaged, the history is not the one that led to the outcome.
    let is_same_game = match outcome {
        Outcome::Guessed { guesses, .. } => is_won && guesses == rows.len() as u64,
        _ => !is_won,
    };
    if is_same_game {
        lines.extend(rows.iter().map(|row| pegs.of(row)));
    }
    lines
}

impl Outcome {
    /// `solved in 04:12, with help`.
    pub(crate) fn in_words(self) -> String {
        let (deed, is_assisted) = match self {
            Self::Solved { seconds, assisted } => {
                (format!("solved in {}", clock(seconds)), assisted)
            }
            Self::Guessed { guesses, assisted } => (format!("found at guess {guesses}"), assisted),
            Self::Lost | Self::Drawn => ("not solved".to_owned(), false),
        };
        if is_assisted { format!("{deed}, with help") } else { deed }
    }
}
