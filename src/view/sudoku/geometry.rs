//! How big the cells are, and what lies on each line and column of the drawn board.

use std::ops::Range;

use ratatui::layout::Size;

use crate::sudoku::{Cell, Shape};
use crate::view::sheet::cells;

/// Which thin lines part the cells inside a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ruling {
    Both,
    Columns,
    None,
}

/// One way of drawing cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Geometry {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) ruling: Ruling,
}

impl Geometry {
    const fn new(width: usize, height: usize, ruling: Ruling) -> Self {
        Self { width, height, ruling }
    }

    /// From the roomiest down.
    pub(super) const FOR_MARKS: [Self; 8] = [
        Self::new(7, 3, Ruling::Both),
        Self::new(5, 3, Ruling::Both),
        Self::new(7, 3, Ruling::Columns),
        Self::new(5, 2, Ruling::Both),
        Self::new(5, 2, Ruling::Columns),
        Self::new(7, 2, Ruling::Columns),
        Self::new(9, 2, Ruling::Columns),
        Self::new(3, 2, Ruling::Columns),
    ];

    /// From the roomiest down.
    pub(super) const FOR_VALUES: [Self; 6] = [
        Self::new(7, 3, Ruling::Both),
        Self::new(5, 2, Ruling::Both),
        Self::new(3, 1, Ruling::Both),
        Self::new(3, 1, Ruling::Columns),
        Self::new(3, 1, Ruling::None),
        Self::SMALLEST,
    ];

    pub(super) const SMALLEST: Self = Self::new(2, 1, Ruling::None);

    /// Whether every value can have a place of its own among a cell's marks.
    pub(super) fn holds_marks(self, shape: Shape) -> bool {
        self.width * self.height >= shape.side()
    }

    /// The room that the whole board takes, with its row numbers.
    pub(super) fn size(self, shape: Shape) -> Size {
        let (all, [columns, rows]) = (0..shape.side(), self.axes(shape));
        let width = label_width(shape) + cells(columns.tracks(all.clone()).len());
        Size::new(width, cells(rows.tracks(all).len()))
    }

    /// The part of the board that fits in `room`, moved from `origin` just enough to show `cursor`.
    pub(super) fn window(self, shape: Shape, room: Size, origin: Cell, cursor: Cell) -> Window {
        let [across, down] = self.axes(shape);
        let columns = across.visible(
            room.width.saturating_sub(label_width(shape)),
            origin.column,
            cursor.column,
        );
        let rows = down.visible(room.height, origin.row, cursor.row);
        Window {
            geometry: self,
            across: across.tracks(columns.clone()),
            down: down.tracks(rows.clone()),
            columns,
            rows,
        }
    }

    fn axes(self, shape: Shape) -> [Axis; 2] {
        let axis = |box_length, cell_length, is_ruled, is_padded| Axis {
            side: shape.side(),
            box_length,
            cell_length,
            is_ruled,
            is_padded,
        };
        [
            axis(shape.box_columns(), self.width, self.ruling != Ruling::None, self.width == 2),
            axis(shape.box_rows(), self.height, self.ruling == Ruling::Both, false),
        ]
    }
}

/// The room for the row numbers and a space.
pub(super) fn label_width(shape: Shape) -> u16 {
    if shape.side() > 9 { 3 } else { 2 }
}

/// The visible part of a board, laid out.
pub(super) struct Window {
    pub(super) geometry: Geometry,
    pub(super) columns: Range<usize>,
    pub(super) rows: Range<usize>,
    /// One for each screen column.
    pub(super) across: Vec<Track>,
    /// One for each screen line.
    pub(super) down: Vec<Track>,
}

/// What a screen line or column of the board holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Track {
    /// The frame, at the top or the left.
    First,
    /// The frame, at the bottom or the right.
    Last,
    BoxLine,
    CellLine,
    /// Where the board is cut off by scrolling.
    Cut,
    /// The beginning of the cells with this row or column index.
    Start(usize),
    /// The rest of a cell, or padding.
    Inside,
}

/// Rows and columns are laid out alike.
struct Axis {
    side: usize,
    box_length: usize,
    cell_length: usize,
    is_ruled: bool,
    /// Whether a box ends in a space, to balance cells that begin with one.
    is_padded: bool,
}

impl Axis {
    fn tracks(&self, shown: Range<usize>) -> Vec<Track> {
        let mut tracks = vec![if shown.start == 0 { Track::First } else { Track::Cut }];
        for index in shown.clone() {
            let (next, ends_box) = (index + 1, (index + 1) % self.box_length == 0);
            tracks.push(Track::Start(index));
            let rest = self.cell_length - 1 + usize::from(self.is_padded && ends_box);
            tracks.extend(std::iter::repeat_n(Track::Inside, rest));
            tracks.extend(match next {
                _ if next == self.side => Some(Track::Last),
                _ if next == shown.end => Some(Track::Cut),
                _ if ends_box => Some(Track::BoxLine),
                _ => self.is_ruled.then_some(Track::CellLine),
            });
        }
        tracks
    }

    fn visible(&self, room: u16, origin: usize, cursor: usize) -> Range<usize> {
        // The count allows for the most box lines, so that it stays the same while scrolling.
        let length = |shown: Range<usize>| cells(self.tracks(shown).len());
        let fits = |&count: &usize| {
            (0..=self.side - count).all(|start| length(start..start + count) <= room)
        };
        let count = (1..=self.side).rev().find(fits).unwrap_or(1);
        let start = origin.clamp((cursor + 1).saturating_sub(count), cursor).min(self.side - count);
        start..start + count
    }
}
