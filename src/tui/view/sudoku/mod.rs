//! The sudoku screen: the largest board that fits, and the panel beside or below it.
//!
//! | Module | Job |
//! |---|---|
//! | `format` | the ways of drawing a cell, from roomy to tiny |
//! | `placing` | picks one, and shares the screen between the board and the panel |
//! | `window` | which rows and columns show, and what lies on each line of the screen |
//! | `scene`, `tint` | what each cell holds, and how it is lit |
//! | `board`, `walls`, `cell`, `marks` | draw the lines and labels, a variant's lines, a cell, and its pencil marks |
//! | `panel`, `pad`, `toolbar`, `cage`, `message`, `finish` | the text beside the board |
//! | `page`, `lesson` | a page of reasoning, and the panel of a lesson |

mod board;
mod cage;
mod cell;
mod finish;
mod format;
mod lesson;
mod marks;
mod message;
mod pad;
mod page;
mod panel;
mod placing;
mod scene;
mod tint;
mod toolbar;
mod walls;
mod window;

use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;

use self::placing::Placing;
use self::scene::{Focus, Scene};
use super::sheet::Row;
use super::{Anchor, Canvas};
use crate::config::Theme;
use crate::sudoku::{Board, Cell, Colour};
use crate::tui::app::App;

/// Stands in an empty cell that has no lines around it to show where it is.
pub(super) const EMPTY_CELL: char = '·';

pub(super) fn draw(canvas: &mut Canvas<'_>, app: &App, body: Rect) {
    let lesson = app.open_lesson();
    let Some(screen) = lesson.map(|lesson| &lesson.board).or(app.sudoku.as_ref()) else {
        let message = panel::progress(app).unwrap_or_else(|| "No puzzle is open.".to_owned());
        let line = Row::new(message, canvas.look.theme.muted).centred(body.width);
        canvas.row(&line, body.centered_vertically(Constraint::Length(1)));
        return;
    };
    let focus = lesson.map_or_else(|| Focus::of_hint(screen), lesson::focus);
    let scene = Scene::new(screen, focus, &app.settings, canvas.look.theme);
    let placing = Placing::new(&scene, app.viewport.board_origin, body);
    canvas.drawn.viewport.board_origin = placing.window.origin();

    board::draw(canvas, &scene, &placing.window, placing.board);
    let room = placing.panel.as_size();
    let panel = match lesson {
        Some(lesson) => lesson::sheet(canvas.look, app, lesson, &scene, room),
        None => panel::sheet(canvas.look, app, &scene, room),
    };
    canvas.sheet(panel, placing.panel, Anchor::Top);
}

/// The style that tells a clue from an entry.
fn value_style(theme: &Theme, clues: &Board, cell: Cell) -> Style {
    if clues.get(cell).is_some() { theme.clue } else { theme.entry }
}

/// The shape that tells a colour from the others without its hue.
fn colour_sign(colour: Colour) -> char {
    const SIGNS: [char; Colour::ALL.len()] = ['●', '▲', '■', '◆'];
    SIGNS[colour.index()]
}
