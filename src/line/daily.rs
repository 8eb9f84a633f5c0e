//! What the line dialogs say about a daily. Only `--speech` has a streak to tell of.

use super::games::Games;
use crate::session::{AnyGame, Daily, Day, Pegs, Play};

/// `The daily sudoku of Friday 25 December 2026.`
pub(super) fn heading(daily: Daily) -> String {
    format!("The daily {} of {}.", daily.noun(), daily.day.in_full())
}

/// What to add once a daily is over.
pub(super) fn farewell(daily: Daily, games: &Games) -> String {
    const OFFER: &str = "Type share for a result that you can show to others.";
    let Some(statistics) = games.statistics() else { return OFFER.to_owned() };
    if statistics.dailies.get(daily).is_some_and(|result| result.is_late) {
        return format!("It was opened after its day, so it is not in your streak. {OFFER}");
    }
    format!("{}. {OFFER}", statistics.dailies.streak(daily.tab, Day::today()).in_words())
}

/// The answer to `share`.
pub(super) fn shared_result(play: &Play<AnyGame>, games: &Games) -> Result<String, String> {
    let text = play.shared_result(games.statistics().as_ref(), Day::today(), Pegs::ASCII);
    text.ok_or_else(|| "Only a daily that is over has a result to share.".to_owned())
}
