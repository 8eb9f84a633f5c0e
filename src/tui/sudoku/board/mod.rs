//! Draws the board: its lines, the numbers of its rows and columns, its cells, and signs where it
//! goes on past the edge. The window says what lies on each line and column of the screen.

mod bands;
pub(crate) mod borders;
mod cell;
mod decorations;
pub(crate) mod format;
mod labels;
mod large;
mod links;
pub(crate) mod marks;
pub(crate) mod scene;
pub(crate) mod signs;
mod tint;
mod walls;
pub(crate) mod window;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};

use self::bands::Bands;
use self::decorations::Decorations;
use self::format::{CellArea, CellFormat};
use self::labels::Labels;
use self::links::Links;
use self::scene::Scene;
use self::walls::WallLines;
use self::window::{Track, Window};
use crate::config::Theme;
use crate::sudoku::{Board, Border, Cell, Colour};
use crate::tui::input::Input;
use crate::tui::widgets::{Drawn, coordinate, put};

/// The style that tells a clue from an entry.
fn value_style(theme: &Theme, clues: &Board, cell: Cell) -> Style {
    if clues.get(cell).is_some() { theme.clue } else { theme.entry }
}

/// The shape that tells a colour from the others without its hue.
pub(crate) fn colour_sign(colour: Colour) -> char {
    const SIGNS: [char; Colour::ALL.len()] = ['●', '▲', '■', '◆'];
    SIGNS[colour.index()]
}

/// The part of a board that `window` shows. It is drawn from the top left of its area, with the
/// column numbers above it if there is room, or else in its frame.
pub(crate) struct BoardView<'a> {
    pub(crate) scene: &'a Scene<'a>,
    pub(crate) window: &'a Window,
}

impl StatefulWidget for &BoardView<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let BoardView { scene, window } = *self;
        let (side, accent) = (scene.shape().side(), scene.theme.accent);
        let has_label_line = area.height > window.size().height;
        let top = if has_label_line { area.y + 1 } else { area.y };
        let frame =
            Rect::from((Position::new(area.x + scene.borders.left_margin(), top), window.size()));

        draw_lines(buffer, scene, window, frame);
        if scene.rules().has_walls() {
            WallLines { scene, window }.render(frame, buffer);
        }
        Decorations { scene, window }.render(frame, buffer);
        draw_column_numbers(buffer, scene, window, frame, area.y);
        draw_row_numbers(buffer, scene, window, frame);
        draw_cells(buffer, drawn, scene, window, frame);
        if !scene.decorations.is_empty() {
            Bands { scene, window }.render(frame, buffer);
            Labels { scene, window }.render(frame, buffer);
        }
        drawn.viewport.draws_links = window.format.has_keypad(scene.shape()) && !scene.is_ascii;
        if drawn.viewport.draws_links && !scene.is_paused {
            Links { scene, window }.render(frame, buffer);
        }

        if has_label_line {
            draw_rows_hidden(buffer, '▲', window.rows.start, frame, frame.y, accent);
        }
        draw_rows_hidden(buffer, '▼', side - window.rows.end, frame, frame.bottom() - 1, accent);
        let middle = frame.y + frame.height / 2;
        if window.columns.start > 0 {
            put(buffer, Position::new(frame.x, middle), '◀', accent);
        }
        if window.columns.end < side {
            put(buffer, Position::new(frame.right() - 1, middle), '▶', accent);
        }
        drawn.viewport.board_origin = window.origin();
    }
}

fn draw_lines(buffer: &mut Buffer, scene: &Scene<'_>, window: &Window, frame: Rect) {
    let (heavy_style, thin_style) = (scene.frame_style(), scene.theme.cell_line);
    let is_heavy = |track: Track| matches!(track, Track::Opening | Track::Closing | Track::BoxLine);
    for (&down, y) in window.down.iter().zip(frame.y..) {
        for (&across, x) in window.across.iter().zip(frame.x..) {
            let Some(piece) = line_piece(across, down) else { continue };
            let style = if is_heavy(across) || is_heavy(down) { heavy_style } else { thin_style };
            put(buffer, Position::new(x, y), piece, style);
        }
    }
}

/// The piece of line where a screen column meets a screen line.
fn line_piece(across: Track, down: Track) -> Option<char> {
    /// A row for each kind of screen line, and in it a piece for each kind of screen column.
    /// Both are in the order of `index` below.
    const PIECES: [[char; 6]; 6] = [
        ['┏', '┳', '┓', '┯', '━', '━'],
        ['┣', '╋', '┫', '┿', '━', '━'],
        ['┗', '┻', '┛', '┷', '━', '━'],
        ['┠', '╂', '┨', '┼', '─', '─'],
        ['┃', '┃', '┃', '│', ' ', '╌'],
        ['┃', '┃', '┃', '│', '╎', ' '],
    ];
    let index = |track: Track| match track {
        Track::Opening => 0,
        Track::BoxLine => 1,
        Track::Closing => 2,
        Track::CellLine => 3,
        Track::Cut => 4,
        Track::Start(_) | Track::Inside => 5,
    };
    let piece = PIECES[index(down)][index(across)];
    (piece != ' ').then_some(piece)
}

fn draw_column_numbers(
    buffer: &mut Buffer,
    scene: &Scene<'_>,
    window: &Window,
    frame: Rect,
    y: u16,
) {
    let width = coordinate(window.format.width);
    // Numbers of two digits would run together over the smallest cells, so every other is left out.
    let is_crowded = window.format == CellFormat::SMALLEST && scene.shape().side() > 9;
    for (column, x) in cell_starts(&window.across, frame.x) {
        if is_crowded && scene.borders.place_in_box(column) % 2 == 1 {
            continue;
        }
        let number =
            number(scene.theme, column, scene.has_cursor && column == scene.cursor().column);
        let indent = (width - coordinate(number.width())).div_ceil(2);
        number.render(Rect::new(x + indent, y, width, 1), buffer);
    }
}

fn draw_row_numbers(buffer: &mut Buffer, scene: &Scene<'_>, window: &Window, frame: Rect) {
    let middle_line = coordinate(window.format.height - 1) / 2;
    for (row, y) in cell_starts(&window.down, frame.y) {
        let number = number(scene.theme, row, scene.has_cursor && row == scene.cursor().row);
        let width = coordinate(number.width());
        let x = frame.x - scene.borders.room_outside[0] - 1 - width;
        number.render(Rect::new(x, y + middle_line, width, 1), buffer);
    }
}

/// The number of a row or a column, lit if the cursor is in it.
fn number(theme: &Theme, index: usize, has_cursor: bool) -> Span<'static> {
    Span::styled((index + 1).to_string(), if has_cursor { theme.accent } else { theme.muted })
}

fn draw_cells(
    buffer: &mut Buffer,
    drawn: &mut Drawn,
    scene: &Scene<'_>,
    window: &Window,
    frame: Rect,
) {
    let format = window.format;
    let width = coordinate(format.width);
    let height = coordinate(format.height);
    let columns = cell_starts(&window.across, frame.x);
    let has_line_for_sum = format == CellFormat::SUM_INSIDE && scene.rules().has_walls();
    for (row, y) in cell_starts(&window.down, frame.y) {
        for &(column, x) in &columns {
            let cell = Cell::new(row, column);
            let area = Rect::new(x, y, width, height);
            let place = CellArea { cell, area, format, has_line_for_sum };
            cell::draw(buffer, drawn, scene, place);
            walls::draw_sum(buffer, scene, place);
            // The underlining between two rows goes on across the thin line beside the cell.
            let is_before_thin_line = scene.borders.after_column.get(column) == Some(&Border::Cell);
            let next = Cell::new(row, column + 1);
            if format.is_underlined()
                && is_before_thin_line
                && [cell, next].iter().all(|&each| scene.underline(each).is_some())
            {
                let crossing = Rect::new(area.right(), area.bottom() - 1, 1, 1);
                buffer.set_style(crossing, scene.underline(cell).unwrap_or_default().underlined());
            }
            // The lines after a cell count as part of it, so that no click falls between.
            drawn.target(Rect::new(x, y, width + 1, height + 1), Input::Cell(cell));
        }
    }
}

/// Each visible row or column, and where on the screen it starts if the tracks start at `first`.
fn cell_starts(tracks: &[Track], first: u16) -> Vec<(usize, u16)> {
    let mut starts = Vec::new();
    for (&track, at) in tracks.iter().zip(first..) {
        if let Track::Start(index) = track {
            starts.push((index, at));
        }
    }
    starts
}

/// Says in the middle of the frame's edge at `y` how many rows lie beyond it, if any do.
fn draw_rows_hidden(
    buffer: &mut Buffer,
    arrow: char,
    hidden: usize,
    frame: Rect,
    y: u16,
    style: Style,
) {
    if hidden > 0 {
        let sign = Span::styled(format!(" {arrow} {hidden} more "), style);
        let width = coordinate(sign.width());
        let x = frame.x + frame.width.saturating_sub(width) / 2;
        sign.render(Rect::new(x, y, width, 1), buffer);
    }
}
