//! The sudoku screen: the largest board that fits, and the panel beside or below it.

mod board;
mod cell;
mod finish;
mod geometry;
mod panel;

use ratatui::layout::{Constraint, Margin, Rect, Size};

use self::cell::Cells;
use self::geometry::{Geometry, Ruling, label_width};
use super::sheet::{Row, cells};
use super::{Anchor, Canvas};
use crate::app::App;
use crate::sudoku::{Cell, Shape};

const WIDEST_PANEL: u16 = 36;
const SPACING: u16 = 2;

/// The room that the panel is sure of.
#[derive(Clone, Copy)]
enum Reserve {
    Beside(u16),
    Below(u16),
}

impl Reserve {
    const PREFERRED: [Self; 3] = [Self::Beside(19), Self::Beside(13), Self::Below(4)];

    fn room_for_board(self, area: Rect) -> Size {
        match self {
            Self::Beside(width) => {
                Size::new(area.width.saturating_sub(width + SPACING), area.height)
            }
            Self::Below(height) => Size::new(area.width, area.height.saturating_sub(height)),
        }
    }
}

pub(super) fn draw(canvas: &mut Canvas<'_>, app: &App, body: Rect) {
    let Some(screen) = &app.sudoku else {
        let message = panel::progress(app).unwrap_or_else(|| "No puzzle is open.".to_owned());
        let line = Row::new(message, canvas.look.theme.muted).centred(body.width);
        return canvas.row(&line, body.centered_vertically(Constraint::Length(1)));
    };
    let contents = Cells::new(screen, &app.settings, canvas.look.theme);
    let shape = contents.shape();
    let area =
        Rect { width: body.width - 1, ..body }.inner(Margin::new(u16::from(body.width > 80), 0));
    let (geometry, reserve) = arrange(shape, contents.shows_marks(), area);

    let mut room = reserve.room_for_board(area);
    // A board that scrolls needs its top edge for saying so, and so a line for the column numbers.
    let scrolls = geometry.size(shape).height > room.height;
    room.height -= u16::from(scrolls);
    let window = geometry.window(shape, room, app.viewport.board_origin, screen.cursor);
    canvas.drawn.viewport.board_origin = Cell::new(window.rows.start, window.columns.start);

    let width = label_width(shape) + cells(window.across.len());
    let full_height = room.height + u16::from(scrolls);
    let height = if scrolls { full_height } else { full_height.min(cells(window.down.len()) + 1) };
    let (board, panel) = place(reserve, Size::new(width, height), area);
    board::draw(canvas, &contents, &window, board);
    let sheet = panel::sheet(canvas.look, app, screen, &contents, panel.as_size());
    canvas.sheet(sheet, panel, Anchor::Top);
}

/// The roomiest way to show the whole board, with all marks if they are wanted and can be had.
fn arrange(shape: Shape, wants_marks: bool, area: Rect) -> (Geometry, Reserve) {
    let for_marks =
        Geometry::FOR_MARKS.into_iter().filter(|it| wants_marks && it.holds_marks(shape));
    // Lines between columns alone are there to part lists of marks.
    let for_values =
        Geometry::FOR_VALUES.into_iter().filter(|it| wants_marks || it.ruling != Ruling::Columns);
    let whole = |geometries: Vec<Geometry>| {
        Reserve::PREFERRED.into_iter().find_map(|reserve| {
            let room = reserve.room_for_board(area);
            let fits = |size: Size| size.width <= room.width && size.height <= room.height;
            Some((*geometries.iter().find(|it| fits(it.size(shape)))?, reserve))
        })
    };
    whole(for_marks.collect()).or_else(|| whole(for_values.collect())).unwrap_or_else(|| {
        let width = Geometry::SMALLEST.size(shape).width;
        let has_room = |reserve: &Reserve| reserve.room_for_board(area).width >= width;
        let reserve = Reserve::PREFERRED.into_iter().find(has_room);
        (Geometry::SMALLEST, reserve.unwrap_or(Reserve::Below(4)))
    })
}

/// The areas of the board and of the panel, centred together.
fn place(reserve: Reserve, board: Size, area: Rect) -> (Rect, Rect) {
    let centred =
        |width, height| area.centered(Constraint::Length(width), Constraint::Length(height));
    match reserve {
        Reserve::Beside(_) => {
            let free = area.width - board.width;
            let spacing = if free > WIDEST_PANEL { 2 * SPACING } else { SPACING };
            let width = (free - spacing).min(WIDEST_PANEL);
            let both = centred(board.width + spacing + width, board.height.max(20));
            // The panel starts level with the board's frame.
            let y = both.y + u16::from(board.height < area.height);
            let panel = Rect::new(both.x + board.width + spacing, y, width, area.bottom() - y);
            (Rect::from((both.as_position(), board)), panel)
        }
        Reserve::Below(_) => {
            let top = Rect { y: area.y, ..centred(board.width, board.height) };
            let panel = Rect {
                y: top.bottom(),
                height: area.bottom() - top.bottom(),
                ..centred(board.width.max(WIDEST_PANEL), 0)
            };
            (top, panel.intersection(Rect { x: area.x + 1, ..area }))
        }
    }
}
