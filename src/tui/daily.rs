//! What the screens and dialogs say about a daily: its name, its kind, its result and the streak.

use crate::config::Command;
use crate::english::capitalised;
use crate::session::{Daily, DailyResult, Tab};
use crate::tui::app::App;
use crate::tui::widgets::{Look, Row, Sheet};

/// `Daily · Fri 2026-12-25`.
pub(super) fn name(daily: Daily) -> String {
    format!("Daily · {}", daily.day.with_weekday())
}

/// `None` if it was not begun, or the results are still being read.
pub(super) fn result(app: &App, daily: Daily) -> Option<DailyResult> {
    app.statistics.as_ref()?.dailies.get(daily)
}

/// What kind of game it is, and how far the player has come: `Hard: solved in 04:12`.
pub(super) fn standing(app: &App, daily: Daily) -> String {
    let kind = match daily.tab {
        Tab::Sudoku => capitalised(daily.day.recipe().level.name()),
        Tab::Guess => daily.day.setup(app.choices.guess.scoring).rules.to_string(),
    };
    match result(app, daily).map(|result| result.outcome) {
        Some(Some(outcome)) => format!("{kind}: {}", outcome.in_words()),
        Some(None) => format!("{kind}: begun"),
        None => format!("{kind}: not played"),
    }
}

/// It is empty until the results have been read.
pub(super) fn streak(app: &App, tab: Tab) -> String {
    let streak = app.statistics.as_ref().map(|all| all.dailies.streak(tab, app.today));
    streak.map(|streak| streak.in_words()).unwrap_or_default()
}

/// The streak and what to do next, under a daily that is over.
pub(super) fn ending(look: Look<'_>, app: &App, daily: Daily, width: u16) -> Sheet {
    let mut sheet = Sheet::new(width);
    if result(app, daily).is_some_and(|result| result.is_late) {
        sheet.paragraph("Late: not in the streak.", look.theme.muted);
    } else {
        sheet.paragraph(streak(app, daily.tab), look.theme.heading);
    }
    sheet.flow(ending_keys(look, daily.tab), 2);
    sheet
}

pub(super) fn ending_keys(look: Look<'_>, tab: Tab) -> [Row; 2] {
    let copy = if tab == Tab::Guess { Command::Yes } else { Command::Copy };
    [look.key(copy, "copy result"), look.key(Command::Accept, "calendar")]
}
