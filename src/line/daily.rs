//! The dailies in the line dialogs. `--speech` has the saved game and the streak, and `--plain` only
//! the day's game.

use super::saves::{Saves, as_guess, as_sudoku};
use crate::budget::CancelToken;
use crate::guess::{GuessGame, Scoring};
use crate::session::{AnyGame, Daily, GameId, OVERTAKEN, Pegs, Play, Report, Request};
use crate::sudoku::{Game, GenerateError};
use crate::tui::runtime::today;

/// The playing of `game`, which is this daily, from now.
pub(crate) fn begin_daily<Kind>(daily: Daily, game: Kind) -> Play<Kind> {
    daily.begin(GameId(rand::random()), game, today())
}

/// `The daily sudoku of Friday 25 December 2026.`
pub(super) fn heading(daily: Daily) -> String {
    format!("The daily {} of {}.", daily.noun(), daily.day.in_full())
}

/// What to add once a daily is over.
pub(super) fn farewell(daily: Daily, saves: Option<&mut Saves>) -> String {
    const OFFER: &str = "Type share for a result that you can show to others.";
    let Some(saves) = saves else { return OFFER.to_owned() };
    let dailies = saves.statistics().dailies;
    if dailies.get(daily).is_some_and(|result| result.is_late) {
        return format!("It was opened after its day, so it is not in your streak. {OFFER}");
    }
    format!("{}. {OFFER}", dailies.streak(daily.tab, today()).in_words())
}

/// The answer to `share`.
pub(super) fn shared_result(
    play: &Play<AnyGame>,
    saves: Option<&mut Saves>,
) -> Result<String, String> {
    let statistics = saves.map(Saves::statistics);
    let text = play.shared_result(statistics.as_ref(), today(), Pegs::ASCII);
    text.ok_or_else(|| "Only a daily that is over has a result to share.".to_owned())
}

impl Saves {
    /// The saved game of the daily, finished or not, and else a new one.
    pub(crate) fn daily_sudoku(&mut self, daily: Daily) -> Result<Play<Game>, GenerateError> {
        match self.saved_daily(daily).as_ref().and_then(as_sudoku) {
            Some(saved) => Ok(saved),
            None => Ok(begin_daily(daily, daily.day.sudoku(&CancelToken::NEVER)?)),
        }
    }

    /// The same for Guess.
    pub(crate) fn daily_secret(&mut self, daily: Daily, scoring: Scoring) -> Play<GuessGame> {
        let saved = self.saved_daily(daily).as_ref().and_then(as_guess);
        saved.unwrap_or_else(|| begin_daily(daily, daily.day.secret(scoring)))
    }

    /// The daily or duel in hand as it stands now, if another window has played on in it.
    pub(super) fn catch_up(&mut self, id: GameId) -> Option<Play<AnyGame>> {
        let stale = self.open.iter().find(|play| play.id == id)?;
        let newer = self.store.newer_copy(stale)?;
        self.notices.push(OVERTAKEN.to_owned());
        Some(newer)
    }

    fn saved_daily(&mut self, daily: Daily) -> Option<Play<AnyGame>> {
        if let Some(open) = self.open.iter().find(|play| play.daily() == Some(daily)) {
            return Some(open.clone());
        }
        let Report::Daily(_, found) = self.store.accept(Request::FindDaily(daily))? else {
            return None;
        };
        match found {
            Ok(play) => play.map(|play| *play),
            Err(cause) => {
                self.notices.push(cause);
                None
            }
        }
    }
}
