//! Draws the board: its lines, the numbers of its rows and columns, its cells, and signs where it
//! goes on past the edge. The window says what lies on each line and column of the screen.

pub(crate) mod borders;
mod cell;
pub(crate) mod format;
pub(crate) mod marks;
pub(crate) mod scene;
mod tint;
mod walls;
pub(crate) mod window;

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use self::cell::CellArea;
use self::format::CellFormat;
use self::scene::Scene;
use self::window::{Track, Window, label_width};
use crate::config::Theme;
use crate::sudoku::{Board, Border, Cell, Colour};
use crate::tui::input::Input;
use crate::tui::widgets::{Canvas, Row, coordinate};

/// Stands in an empty cell that has no lines around it to show where it is.
pub(crate) const EMPTY_CELL: char = '·';

/// The style that tells a clue from an entry.
fn value_style(theme: &Theme, clues: &Board, cell: Cell) -> Style {
    if clues.get(cell).is_some() { theme.clue } else { theme.entry }
}

/// The shape that tells a colour from the others without its hue.
pub(crate) fn colour_sign(colour: Colour) -> char {
    const SIGNS: [char; Colour::ALL.len()] = ['●', '▲', '■', '◆'];
    SIGNS[colour.index()]
}

/// Draws from the top left of `area`. Column numbers go above if there is room, or else in the
/// frame.
pub(super) fn draw(canvas: &mut Canvas<'_>, scene: &Scene<'_>, window: &Window, area: Rect) {
    let side = scene.shape().side();
    let has_label_line = area.height > window.size().height;
    let top = if has_label_line { area.y + 1 } else { area.y };
    let frame = Rect::from((Position::new(area.x + label_width(side), top), window.size()));

    draw_lines(canvas, window, frame, scene.frame_style());
    if scene.rules().has_walls() {
        walls::draw(canvas, scene, window, frame);
    }
    draw_column_numbers(canvas, scene, window, frame, area.y);
    draw_row_numbers(canvas, scene, window, frame);
    draw_cells(canvas, scene, window, frame);

    if has_label_line {
        draw_rows_hidden(canvas, '▲', window.rows.start, frame, frame.y);
    }
    draw_rows_hidden(canvas, '▼', side - window.rows.end, frame, frame.bottom() - 1);
    let middle = frame.y + frame.height / 2;
    if window.columns.start > 0 {
        canvas.put(Position::new(frame.x, middle), '◀', scene.theme.accent);
    }
    if window.columns.end < side {
        canvas.put(Position::new(frame.right() - 1, middle), '▶', scene.theme.accent);
    }
}

fn draw_lines(canvas: &mut Canvas<'_>, window: &Window, frame: Rect, heavy_style: Style) {
    let thin_style = canvas.context.theme.cell_line;
    let is_heavy = |track: Track| matches!(track, Track::Opening | Track::Closing | Track::BoxLine);
    for (&down, y) in window.down.iter().zip(frame.y..) {
        for (&across, x) in window.across.iter().zip(frame.x..) {
            let Some(piece) = line_piece(across, down) else { continue };
            let style = if is_heavy(across) || is_heavy(down) { heavy_style } else { thin_style };
            canvas.put(Position::new(x, y), piece, style);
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
    canvas: &mut Canvas<'_>,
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
        let indent = (width - number.width()).div_ceil(2);
        canvas.row(&number, Rect::new(x + indent, y, width, 1));
    }
}

fn draw_row_numbers(canvas: &mut Canvas<'_>, scene: &Scene<'_>, window: &Window, frame: Rect) {
    let middle_line = coordinate(window.format.height - 1) / 2;
    for (row, y) in cell_starts(&window.down, frame.y) {
        let number = number(scene.theme, row, scene.has_cursor && row == scene.cursor().row);
        let x = frame.x - 1 - number.width();
        canvas.row(&number, Rect::new(x, y + middle_line, number.width(), 1));
    }
}

/// The number of a row or a column, lit if the cursor is in it.
fn number(theme: &Theme, index: usize, has_cursor: bool) -> Row {
    Row::new(index + 1, if has_cursor { theme.accent } else { theme.muted })
}

fn draw_cells(canvas: &mut Canvas<'_>, scene: &Scene<'_>, window: &Window, frame: Rect) {
    let format = window.format;
    let width = coordinate(format.width);
    let height = coordinate(format.height);
    let columns = cell_starts(&window.across, frame.x);
    for (row, y) in cell_starts(&window.down, frame.y) {
        for &(column, x) in &columns {
            let cell = Cell::new(row, column);
            let area = Rect::new(x, y, width, height);
            cell::draw(canvas, scene, CellArea { cell, area, format });
            walls::draw_sums(canvas, scene, cell, area);
            // The underlining between two rows goes on across the thin line beside the cell.
            let is_before_thin_line = scene.borders.after_column.get(column) == Some(&Border::Cell);
            if format.is_underlined() && is_before_thin_line && !scene.borders.row_ends_box(row) {
                let crossing = Rect::new(area.right(), area.bottom() - 1, 1, 1);
                canvas.tint(crossing, Style::new().underlined());
            }
            // The lines after a cell count as part of it, so that no click falls between.
            canvas.target(Rect::new(x, y, width + 1, height + 1), Input::Cell(cell));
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
fn draw_rows_hidden(canvas: &mut Canvas<'_>, arrow: char, hidden: usize, frame: Rect, y: u16) {
    if hidden > 0 {
        let sign = Row::new(format!(" {arrow} {hidden} more "), canvas.context.theme.accent);
        let x = frame.x + frame.width.saturating_sub(sign.width()) / 2;
        canvas.row(&sign, Rect::new(x, y, sign.width(), 1));
    }
}
