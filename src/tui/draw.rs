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
//! All but the sudoku board is text, which is built as a [`Panel`] and then put in its place. Whatever
//! can be clicked is noted in [`Drawn`] as it is rendered.

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, StatefulWidget, Widget, Wrap};

use crate::config::Theme;
use crate::session::Tab;
use crate::tui::app::App;
use crate::tui::widgets::{Anchor, Drawn, Panel, RenderContext, ScrollView, ascii};
use crate::tui::{dialogs, footer, guess, header, sudoku};

/// The smallest terminal that shows a part of a board with its sidebar.
const LEAST_WIDTH: u16 = 32;
const LEAST_HEIGHT: u16 = 12;

/// Past this width, the header and the footer stay near the game rather than at the edges.
const WIDEST_BAR: u16 = 116;

/// Draws one frame, and tells where things ended up.
pub(crate) fn draw(app: &App, theme: &Theme, frame: &mut Frame<'_>) -> Drawn {
    let area = frame.area();
    let context = RenderContext { theme, keymap: &app.settings.keymap, scroll: app.scroll };
    let buffer = frame.buffer_mut();
    let mut drawn = Drawn::default();
    // Ratatui hands each frame an empty buffer, so there is nothing to clear.
    buffer.set_style(area, theme.base);
    if area.width < LEAST_WIDTH || area.height < LEAST_HEIGHT {
        drawn.viewport.is_too_small = true;
        too_small(theme).render(area, buffer);
    } else {
        draw_screen(context, app, area, buffer, &mut drawn);
    }
    if app.settings.ascii {
        ascii::simplify(buffer);
    }
    drawn
}

fn draw_screen(
    context: RenderContext<'_>,
    app: &App,
    area: Rect,
    buffer: &mut Buffer,
    drawn: &mut Drawn,
) {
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

    // A dialog hides the game altogether, so that it is fair to stop the clock for it.
    if let Some(dialog) = &app.dialog {
        dialogs::draw(context, &app.overview(), dialog.as_ref(), body, buffer, drawn);
    } else if app.tab == Tab::Sudoku {
        sudoku::draw::draw(context, app, body, buffer, drawn);
    } else if let Some(screen) = &app.guess {
        guess::draw::draw(context, app, screen, body, buffer, drawn);
    }
    header::row(context, app, bars.width).render(header_area, buffer, drawn);
    ScrollView::new(context, notices, Anchor::Top).render(notices_area, buffer, drawn);
    footer::row(context, app, bars.width).render(footer_area, buffer, drawn);
}

fn too_small(theme: &Theme) -> Paragraph<'static> {
    let lines = vec![
        Line::styled("Terminal too small", theme.warning),
        Line::styled(format!("It needs {LEAST_WIDTH}×{LEAST_HEIGHT}."), theme.muted),
    ];
    Paragraph::new(lines).wrap(Wrap { trim: true })
}
