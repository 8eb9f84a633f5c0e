//! Which part of the board shows, and what lies on each line and column of the screen.
//!
//! Rows and columns are laid out alike, each as a list of tracks: one for every line or column of
//! the screen. Whatever is at a point of the board follows from the two tracks that cross there.
//!
//! ```text
//! ┃ 3 │ 4 ┃     Opening, Start(0), Inside, Inside, CellLine, Start(1), Inside, Inside, BoxLine
//! ```

use std::iter::repeat_n;
use std::ops::Range;

use ratatui::layout::{Rect, Size};

use super::borders::Borders;
use super::format::{CellArea, CellFormat, Ruling};
use crate::sudoku::{Border, Cell};
use crate::tui::widgets::coordinate;

/// What a screen line or column of the board holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Track {
    /// The frame, at the top or the left.
    Opening,
    /// The frame, at the bottom or the right.
    Closing,
    BoxLine,
    CellLine,
    /// Where the board is cut off by scrolling.
    Cut,
    /// The beginning of the cells with this row or column index.
    Start(usize),
    /// The rest of a cell, or padding.
    Inside,
}

/// The visible part of a board, laid out.
pub(crate) struct Window {
    pub(crate) format: CellFormat,
    pub(crate) columns: Range<usize>,
    pub(crate) rows: Range<usize>,
    /// One for each screen column.
    pub(crate) across: Vec<Track>,
    /// One for each screen line.
    pub(crate) down: Vec<Track>,
}

impl Window {
    /// The part of the board that fits in `room`, moved from `origin` just enough to show `cursor`.
    pub(crate) fn new(
        format: CellFormat,
        borders: &Borders,
        room: Size,
        origin: Cell,
        cursor: Cell,
    ) -> Self {
        let across = Axis::across(format, borders);
        let down = Axis::down(format, borders);
        let width = room.width.saturating_sub(borders.margins());
        let columns = across.visible(width, origin.column, cursor.column);
        let rows = down.visible(room.height, origin.row, cursor.row);
        Self {
            format,
            across: across.tracks(columns.clone()),
            down: down.tracks(rows.clone()),
            columns,
            rows,
        }
    }

    /// The top left cell that shows.
    pub(crate) fn origin(&self) -> Cell {
        Cell::new(self.rows.start, self.columns.start)
    }

    /// Where `cell` is on the screen, unless it is scrolled out of sight.
    pub(super) fn place(&self, frame: Rect, cell: Cell) -> Option<CellArea> {
        let start = |tracks: &[Track], index: usize| {
            tracks.iter().position(|&track| track == Track::Start(index)).map(coordinate)
        };
        let (x, y) = (start(&self.across, cell.column)?, start(&self.down, cell.row)?);
        let format = self.format;
        let area = Rect::new(
            frame.x + x,
            frame.y + y,
            coordinate(format.width),
            coordinate(format.height),
        );
        Some(CellArea { cell, area, format, has_line_for_sum: false })
    }

    /// The size of the frame, without the numbers of the rows and columns.
    pub(crate) fn size(&self) -> Size {
        Size::new(coordinate(self.across.len()), coordinate(self.down.len()))
    }
}

/// The room that a whole board takes, with its row numbers.
pub(crate) fn whole_size(format: CellFormat, borders: &Borders) -> Size {
    let side = borders.side();
    let width = borders.margins() + Axis::across(format, borders).length(0..side);
    Size::new(width, Axis::down(format, borders).length(0..side))
}

/// How either the rows or the columns are laid out.
struct Axis<'a> {
    /// What lies after each cell but the last.
    borders: &'a [Border],
    cell_length: usize,
    /// Whether thin lines part the cells of a box.
    is_ruled: bool,
    /// Whether a box ends in a space, to balance cells that begin with one.
    is_padded: bool,
}

impl<'a> Axis<'a> {
    fn across(format: CellFormat, borders: &'a Borders) -> Self {
        Self {
            borders: &borders.after_column,
            cell_length: format.width,
            is_ruled: format.ruling != Ruling::None,
            is_padded: format == CellFormat::SMALLEST,
        }
    }

    fn down(format: CellFormat, borders: &'a Borders) -> Self {
        Self {
            borders: &borders.after_row,
            cell_length: format.height,
            is_ruled: format.ruling == Ruling::Both,
            is_padded: false,
        }
    }

    fn tracks(&self, shown: Range<usize>) -> Vec<Track> {
        let mut tracks = vec![if shown.start == 0 { Track::Opening } else { Track::Cut }];
        for index in shown.clone() {
            let border = self.borders.get(index);
            tracks.push(Track::Start(index));
            tracks.extend(repeat_n(Track::Inside, self.cell_length - 1));
            if self.is_padded && border != Some(&Border::Cell) {
                tracks.push(Track::Inside);
            }
            match border {
                None => tracks.push(Track::Closing),
                Some(_) if index + 1 == shown.end => tracks.push(Track::Cut),
                Some(Border::Box) => tracks.push(Track::BoxLine),
                Some(Border::Cell) if self.is_ruled => tracks.push(Track::CellLine),
                Some(Border::Cell) => {}
            }
        }
        tracks
    }

    fn length(&self, shown: Range<usize>) -> u16 {
        coordinate(self.tracks(shown).len())
    }

    /// The cells that show in `room`: from `origin`, or as near to it as includes `cursor`.
    fn visible(&self, room: u16, origin: usize, cursor: usize) -> Range<usize> {
        let side = self.borders.len() + 1;
        // Some stretches have more box lines than others. A count that fits wherever it starts
        // stays the same while the board scrolls.
        let fits_anywhere = |&count: &usize| {
            (0..=side - count).all(|start| self.length(start..start + count) <= room)
        };
        let count = (1..=side).rev().find(fits_anywhere).unwrap_or(1);
        let earliest_start = (cursor + 1).saturating_sub(count);
        let start = origin.clamp(earliest_start, cursor).min(side - count);
        start..start + count
    }
}
