//! The sudoku screen: the largest board that fits, and the panel beside or below it.
//!
//! | Module | Job |
//! |---|---|
//! | `format` | the ways of drawing a cell, from roomy to tiny |
//! | `layout` | picks one, and shares the screen between the board and the panel |
//! | `window` | which rows and columns show, and what lies on each line of the screen |
//! | `scene`, `tint` | what each cell holds, and how it is lit |
//! | `board`, `walls`, `cell`, `marks` | draw the lines and labels, a variant's lines, a cell, and its pencil marks |
//! | `panel`, `pad`, `toolbar`, `cage`, `message`, `finish` | the text beside the board |
//! | `page`, `lesson` | a page of reasoning, and the panel of a lesson |

use ratatui::layout::{Constraint, Rect};

use super::board::scene::{Focus, Scene};
use super::layout::ScreenLayout;
use super::{board, lesson, sidebar};
use crate::tui::app::App;
use crate::tui::widgets::{Anchor, Canvas, Row};

pub(crate) fn draw(canvas: &mut Canvas<'_>, app: &App, body: Rect) {
    let lesson = app.open_lesson();
    let Some(screen) = lesson.map(|lesson| &lesson.board).or(app.sudoku.as_ref()) else {
        let message = sidebar::progress(app).unwrap_or_else(|| "No puzzle is open.".to_owned());
        let line = Row::new(message, canvas.context.theme.muted).centred(body.width);
        canvas.row(&line, body.centered_vertically(Constraint::Length(1)));
        return;
    };
    let focus = lesson.map_or_else(|| Focus::of_hint(screen), lesson::draw::focus);
    let scene = Scene::new(screen, focus, &app.settings, canvas.context.theme);
    let layout = ScreenLayout::new(&scene, app.viewport.board_origin, body);
    canvas.drawn.viewport.board_origin = layout.window.origin();

    board::draw(canvas, &scene, &layout.window, layout.board);
    let room = layout.panel.as_size();
    let panel = match lesson {
        Some(lesson) => lesson::draw::panel(canvas.context, app, lesson, &scene, room),
        None => sidebar::panel(canvas.context, app, &scene, room),
    };
    canvas.panel(panel, layout.panel, Anchor::Top);
}
