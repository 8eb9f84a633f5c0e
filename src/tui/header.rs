//! The top line: the program's name, the two tabs, and at the right a puzzle's title and author, and a
//! daily's day or a puzzle's place in its collection. While saving fails, a warning stands there.

use crate::config::Command;
use crate::session::{Origin, Tab};
use crate::tui::app::App;
use crate::tui::input::Input;
use crate::tui::widgets::{RenderContext, Row, words};

/// Between the tabs, the title and the origin.
const GAP: u16 = 2;

/// Fewer letters of a title would say nothing.
const SHORTEST_TITLE: u16 = 10;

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
    let right = right.unwrap_or_default();
    let room = width.saturating_sub(name_and_tabs.width() + right.width() + 2 * GAP);
    let right = match credit(context, app, room) {
        Some(credit) if right.width() > 0 => credit.space(GAP.into()).then(right),
        Some(credit) => credit.space(1),
        None => right,
    };

    let has_room_for_name = name_and_tabs.width() + right.width() < width;
    let left = if has_room_for_name { name_and_tabs } else { tabs };
    left.spread(right, width)
}

/// The title and the author of the puzzle that is showing, cut to `width`.
fn credit(context: RenderContext<'_>, app: &App, width: u16) -> Option<Row> {
    let screen = app.sudoku.as_ref().filter(|_| app.is_on_grid() && app.open_lesson().is_none())?;
    // The origin says all that a made-up title would.
    let title = match (screen.play.origin, app.collection_on_screen()) {
        (_, Some((collection, place))) => collection.entries.get(place.index)?.title.as_deref(),
        (Some(Origin::Daily { .. }), _) => None,
        _ => screen.play.title.as_deref(),
    };
    let author = screen.play.author.as_ref().map(|author| format!(" by {author}"));
    if width < SHORTEST_TITLE || title.is_none() && author.is_none() {
        return None;
    }
    let author = words::cut(&author.unwrap_or_default(), width - SHORTEST_TITLE);
    let author = Row::new(author, context.theme.muted);
    let title = words::cut(title.unwrap_or_default(), width - author.width());
    Some(Row::new(title, context.theme.heading).then(author))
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
    Some(context.key(command, &text).space(1))
}
