//! The dialogs: each is a sheet in a frame.

mod choose;
mod confirm;
mod help;
mod list;
mod new_game;
mod shelf;
mod statistics;
mod welcome;

use ratatui::layout::{Constraint, Margin, Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Widget};

use super::{Anchor, Canvas};
use crate::app::{App, Dialog, Question};
use crate::records::Tab;

/// The frame and the padding inside it.
const MARGIN: Margin = Margin::new(3, 1);

pub(super) fn draw(canvas: &mut Canvas<'_>, app: &App, dialog: &Dialog, body: Rect) {
    let (look, room) = (canvas.look, body.inner(MARGIN).as_size());
    let up_to = |width: u16| Size { width: width.min(room.width), ..room };
    let (title, sheet) = match dialog {
        Dialog::Welcome => ("Welcome", welcome::sheet(look, app.tab, up_to(70).width)),
        Dialog::Help { .. } => ("Help", help::sheet(look, app.scope(), up_to(72).width)),
        Dialog::Statistics => ("Statistics", statistics::sheet(look, app, up_to(66).width)),
        Dialog::NewGame(form) => {
            let title = if form.tab == Tab::Sudoku { "New sudoku" } else { "New game of Guess" };
            (title, new_game::sheet(look, form, up_to(54).width))
        }
        Dialog::Confirm(question) => {
            let title = if *question == Question::GiveUp { "Give up?" } else { "Lock the clues?" };
            (title, confirm::sheet(look, app, *question, up_to(44).width))
        }
        Dialog::Shelf(shelf) => {
            ("Shelf: unfinished games", shelf::sheet(look, shelf.as_ref(), up_to(66)))
        }
        Dialog::Choose { collection, selected, .. } => {
            let title =
                if collection.puzzles.len() == 1 { "Open this puzzle?" } else { "Choose a puzzle" };
            (title, choose::sheet(look, collection, *selected, up_to(68)))
        }
    };
    let padding = u16::from(sheet.height() + 2 <= room.height);
    let margin = Margin::new(MARGIN.horizontal, MARGIN.vertical + padding);
    let (width, height) =
        (sheet.width() + 2 * margin.horizontal, sheet.height().saturating_add(2 * margin.vertical));
    let frame = body.centered(Constraint::Length(width), Constraint::Length(height));
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(look.theme.box_line)
        .title(Span::styled(format!(" {title} "), look.theme.heading))
        .render(frame, canvas.buffer);
    canvas.sheet(sheet, frame.inner(margin), Anchor::Top);
}
