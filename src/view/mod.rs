//! Draws an [`App`], and changes nothing.
//!
//! Whatever can be clicked says so as it is drawn, so the picture and the mouse cannot disagree.

mod ascii;
mod canvas;
mod dialog;
mod footer;
mod guess;
mod header;
mod sheet;
mod sudoku;
#[cfg(test)]
mod tests;
mod words;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};

pub(crate) use self::canvas::Drawn;
use self::canvas::{Anchor, Canvas, Look};
use self::sheet::Sheet;
use crate::app::App;
use crate::config::Theme;
use crate::records::Tab;

const LEAST_WIDTH: u16 = 32;
const LEAST_HEIGHT: u16 = 12;

/// Past this width, the header and the footer stay near the game rather than at the edges.
const WIDEST_BAR: u16 = 116;

/// Draws one frame, and tells where things ended up.
pub(crate) fn draw(app: &App, theme: &Theme, frame: &mut Frame<'_>) -> Drawn {
    let area = frame.area();
    let look = Look { theme, keymap: &app.settings.keymap };
    let mut canvas = Canvas::new(frame.buffer_mut(), look, app.scroll);
    canvas.clear(area);
    if area.width < LEAST_WIDTH || area.height < LEAST_HEIGHT {
        too_small(&mut canvas, area);
    } else {
        screen(&mut canvas, app, area);
    }
    let drawn = canvas.finish();
    if app.settings.ascii {
        ascii::simplify(frame.buffer_mut());
    }
    drawn
}

fn screen(canvas: &mut Canvas<'_>, app: &App, area: Rect) {
    let bar = area.inner(Margin::new(1, 0)).centered_horizontally(Constraint::Max(WIDEST_BAR));
    let mut notices = Sheet::new(bar.width);
    app.notices.iter().for_each(|notice| notices.paragraph(notice, canvas.look.theme.warning));
    let heights = [
        Constraint::Length(1),
        Constraint::Fill(1),
        Constraint::Length(notices.height().min(area.height / 3)),
        Constraint::Length(1),
    ];
    let [header, _, banner, footer] = Layout::vertical(heights).areas(bar);
    let [_, body, ..] = Layout::vertical(heights).areas::<4>(area);

    // A dialog hides the game, so that the clock may stop for it.
    match (&app.dialog, app.tab) {
        (Some(dialog), _) => dialog::draw(canvas, app, dialog, body),
        (None, Tab::Guess) => app.guess.iter().for_each(|screen| guess::draw(canvas, screen, body)),
        (None, Tab::Sudoku) => sudoku::draw(canvas, app, body),
    }
    canvas.row(&header::row(canvas.look, app, header.width), header);
    canvas.sheet(notices, banner, Anchor::Top);
    canvas.row(&footer::row(canvas.look, app, footer.width), footer);
}

fn too_small(canvas: &mut Canvas<'_>, area: Rect) {
    canvas.drawn.viewport.is_too_small = true;
    let mut note = Sheet::new(area.width);
    note.paragraph("Terminal too small", canvas.look.theme.warning);
    note.paragraph(format!("It needs {LEAST_WIDTH}×{LEAST_HEIGHT}."), canvas.look.theme.muted);
    note.rows().iter().zip(area.rows()).for_each(|(row, line)| canvas.row(row, line));
}
