//! What the screens and dialogs say about a daily: its name, its kind, its result and the streak.

use crate::config::Command;
use crate::english::capitalised;
use crate::session::{Daily, DailyResult, Tab};
use crate::tui::app::App;
use crate::tui::widgets::{Panel, RenderContext, Row};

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
pub(super) fn ending(context: RenderContext<'_>, app: &App, daily: Daily, width: u16) -> Panel {
    let mut panel = Panel::new(width);
    if result(app, daily).is_some_and(|result| result.is_late) {
        panel.paragraph("Late: not in the streak.", context.theme.muted);
    } else {
        panel.paragraph(streak(app, daily.tab), context.theme.heading);
    }
    panel.flow(ending_keys(context, daily.tab), 2);
    panel
}

pub(super) fn ending_keys(context: RenderContext<'_>, tab: Tab) -> [Row; 2] {
    let copy = if tab == Tab::Guess { Command::Yes } else { Command::Copy };
    [context.key(copy, "copy result"), context.key(Command::Accept, "calendar")]
}
