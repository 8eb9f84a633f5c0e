//! The dialogs: each is a panel with a title, in a frame at the centre of the screen.
//!
//! Each dialog's file builds its panel for the room that there is, and says how wide it may get.

mod calendar;
mod choose;
mod confirm;
mod copied;
mod course;
mod form;
mod help;
mod list;
mod new_game;
mod settings;
mod shelf;
mod statistics;
mod thumbnail;
mod welcome;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, StatefulWidget, Widget};

use crate::tui::app::App;
use crate::tui::app::dialog::Dialog;
use crate::tui::widgets::{Anchor, Drawn, Panel, RenderContext, ScrollView};

/// The frame, with two spaces inside it to the left and the right.
const TIGHT_MARGIN: Margin = Margin::new(3, 1);

/// The same with an empty line at the top and the bottom, where there is room.
const ROOMY_MARGIN: Margin = Margin::new(3, 2);

/// How many files that could not be read are named. More would bury the dialog.
const MOST_UNREADABLE_NAMED: usize = 2;

pub(super) fn draw(
    context: RenderContext<'_>,
    app: &App,
    dialog: &Dialog,
    body: Rect,
    buffer: &mut Buffer,
    drawn: &mut Drawn,
) {
    let (title, panel) = title_and_panel(context, app, dialog, body.inner(TIGHT_MARGIN).as_size());
    if let Dialog::Copied(_) = dialog {
        // A frame or a margin would be selected along with the text.
        return ScrollView::new(context, panel, Anchor::Top).render(
            body.inner(Margin::new(0, 1)),
            buffer,
            drawn,
        );
    }
    let is_roomy = panel.height() <= body.inner(ROOMY_MARGIN).height;
    let margin = if is_roomy { ROOMY_MARGIN } else { TIGHT_MARGIN };
    let width = panel.width() + 2 * margin.horizontal;
    let height = panel.height().saturating_add(2 * margin.vertical);
    let frame = body.centered(Constraint::Length(width), Constraint::Length(height));

    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(context.theme.box_line)
        .title(Span::styled(format!(" {title} "), context.theme.heading))
        .render(frame, buffer);
    ScrollView::new(context, panel, Anchor::Top).render(frame.inner(margin), buffer, drawn);
}

fn title_and_panel(
    context: RenderContext<'_>,
    app: &App,
    dialog: &Dialog,
    room: Size,
) -> (&'static str, Panel) {
    match dialog {
        Dialog::Welcome => ("Welcome", welcome::panel(context, app.tab, room)),
        Dialog::Help(open) => ("Help", help::panel(context, app.scope(), open.page, room)),
        Dialog::Statistics => ("Statistics", statistics::panel(context, app, room)),
        Dialog::NewGame(form) => (new_game::title(form), new_game::panel(context, app, form, room)),
        Dialog::Confirm(question) => {
            (confirm::title(*question), confirm::panel(context, app, *question, room))
        }
        Dialog::Shelf(shelf) => (shelf::title(shelf), shelf::panel(context, shelf, room)),
        Dialog::Choose(chooser) => {
            (choose::title(chooser), choose::panel(context, app, chooser, room))
        }
        Dialog::Course(open) => ("Learn", course::panel(context, open, &app.progress, room)),
        Dialog::Calendar(open) => {
            (calendar::title(app.tab), calendar::panel(context, app, open, room))
        }
        Dialog::Copied(text) => ("Copied", copied::panel(context, text, room)),
        Dialog::Settings(form) => ("Settings", settings::panel(context, form, &app.settings, room)),
    }
}

/// The first few of the store's messages about files that it could not read.
fn unreadable_files(context: RenderContext<'_>, messages: &[String], width: u16) -> Panel {
    let mut panel = Panel::new(width);
    for message in messages.iter().take(MOST_UNREADABLE_NAMED) {
        panel.paragraph(message, context.theme.warning);
    }
    panel
}
