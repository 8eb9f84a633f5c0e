//! The top line: the program's name, the two tabs, and at the right a daily's day or a puzzle's
//! place in its collection. While saving fails, a warning stands there.

use crate::config::Command;
use crate::session::Tab;
use crate::tui::app::App;
use crate::tui::input::Input;
use crate::tui::widgets::{RenderContext, Row, words};

pub(super) fn row(context: RenderContext<'_>, app: &App, width: u16) -> Row {
    let theme = context.theme;
    let tab = |tab: Tab, name: &str| {
        let is_chosen = tab == app.tab;
        let style = if is_chosen { theme.selected } else { theme.muted };
        context.option(name, is_chosen, style).link(Input::Tab(tab))
    };
    let tabs = tab(Tab::Guess, "Guess").space(1).then(tab(Tab::Sudoku, "Sudoku"));
    let name_and_tabs = Row::new(" deduce", theme.heading).space(3).then(tabs.clone());
    let right = match &app.save_failure {
        Some(failure) => Some(Row::new(format!("Not saved: {}", failure.cause), theme.warning)),
        None => origin(context, app),
    };
    let Some(right) = right else { return name_and_tabs };

    let has_room_for_name = name_and_tabs.width() + right.width() < width;
    let left = if has_room_for_name { name_and_tabs } else { tabs };
    left.spread(right, width)
}

/// Where the game that is showing comes from, as a link to the others from there.
fn origin(context: RenderContext<'_>, app: &App) -> Option<Row> {
    if app.dialog.is_some() || app.open_lesson().is_some() {
        return None;
    }
    let (text, command) = match (app.daily_on(app.tab), app.tab) {
        (Some(open), _) => (format!("Daily · {}", open.day.with_weekday()), Command::Daily),
        (None, Tab::Guess) => return None,
        (None, Tab::Sudoku) => {
            let (collection, place) = app.collection_on_screen()?;
            let (name, number) =
                (words::shortened(&collection.name), place.index.saturating_add(1));
            (format!("{name} · {number} of {}", collection.count()), Command::Puzzles)
        }
    };
    Some(Row::new(text, context.theme.accent).link(Input::Command(command)).space(1))
}
