//! Draws an [`App`], and changes nothing.
//!
//! Every frame is drawn whole from the state, and ratatui sends the terminal only what differs from
//! the last. From top to bottom, a frame is:
//!
//! ```text
//! header    the two tabs
//! body      a dialog, or else the game of the chosen tab
//! notices   problems outside the games, while there are any
//! footer    the keys that apply now
//! ```
//!
//! All but the sudoku board is text, which a widget builds as a [`Panel`] of styled rows, and which
//! the [`Canvas`] then puts in its place. Whatever can be clicked says so as it is drawn, so the
//! picture and the mouse cannot disagree.

mod dialog;
mod footer;
mod header;
#[cfg(test)]
mod picture;
#[cfg(test)]
mod tests;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};

use crate::config::Theme;
use crate::session::Tab;
use crate::tui::app::App;
use crate::tui::widgets::{Anchor, Canvas, Panel, RenderContext, ascii};
pub(crate) use crate::tui::widgets::{Drawn, Gesture};
use crate::tui::{guess, sudoku};

/// The smallest terminal that shows a part of a board with its panel.
const LEAST_WIDTH: u16 = 32;
const LEAST_HEIGHT: u16 = 12;

/// Past this width, the header and the footer stay near the game rather than at the edges.
const WIDEST_BAR: u16 = 116;

/// Draws one frame, and tells where things ended up.
pub(crate) fn draw(app: &App, theme: &Theme, frame: &mut Frame<'_>) -> Drawn {
    let area = frame.area();
    let context = RenderContext { theme, keymap: &app.settings.keymap };
    let mut canvas = Canvas::new(frame.buffer_mut(), context, app.scroll);
    // Ratatui hands each frame an empty buffer, so there is nothing to clear.
    canvas.tint(area, theme.base);
    if area.width < LEAST_WIDTH || area.height < LEAST_HEIGHT {
        draw_too_small(&mut canvas, area);
    } else {
        draw_screen(&mut canvas, app, area);
    }
    let drawn = canvas.finish();
    if app.settings.ascii {
        ascii::simplify(frame.buffer_mut());
    }
    drawn
}

fn draw_screen(canvas: &mut Canvas<'_>, app: &App, area: Rect) {
    let context = canvas.context;
    let bars = area.inner(Margin::new(1, 0)).centered_horizontally(Constraint::Max(WIDEST_BAR));
    let mut notices = Panel::new(bars.width);
    for notice in &app.notices {
        notices.paragraph(notice, context.theme.warning);
    }

    // However many notices there are, they leave most of the screen to the game.
    let notices_height = notices.height().min(area.height / 3);
    let layout = Layout::vertical([
        Constraint::Length(1),
        Constraint::Fill(1),
        Constraint::Length(notices_height),
        Constraint::Length(1),
    ]);
    let [header_area, _, notices_area, footer_area] = layout.areas(bars);
    // Unlike the bars, the body has the terminal's whole width.
    let [_, body, _, _] = layout.areas(area);

    draw_body(canvas, app, body);
    canvas.row(&header::row(context, app, header_area.width), header_area);
    canvas.panel(notices, notices_area, Anchor::Top);
    canvas.row(&footer::row(context, app, footer_area.width), footer_area);
}

fn draw_body(canvas: &mut Canvas<'_>, app: &App, body: Rect) {
    // A dialog hides the game altogether, so that it is fair to stop the clock for it.
    if let Some(dialog) = &app.dialog {
        dialog::draw(canvas, app, dialog, body);
    } else if app.tab == Tab::Sudoku {
        sudoku::draw::draw(canvas, app, body);
    } else if let Some(screen) = &app.guess {
        guess::draw::draw(canvas, app, screen, body);
    }
}

fn draw_too_small(canvas: &mut Canvas<'_>, area: Rect) {
    canvas.drawn.viewport.is_too_small = true;
    let mut note = Panel::new(area.width);
    note.paragraph("Terminal too small", canvas.context.theme.warning);
    note.paragraph(format!("It needs {LEAST_WIDTH}×{LEAST_HEIGHT}."), canvas.context.theme.muted);
    canvas.rows(note.rows(), area);
}
