//! The shapes that constraints put on the board, drawn over its lines and under its values.
//!
//! ```text
//!  ┃( 3 )══    │     ┃      A disc is a pair of brackets. A path crosses the lines between cells,
//!  ┠─────┼─────╲─────┨      and runs on inside a cell unless that has marks to show.
//!  ┃     │     │  7  ┃
//!  ┠─────┼─────┼──║──┨
//! ```

use std::cmp::Ordering;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::scene::Scene;
use super::window::Window;
use crate::sudoku::{Cell, Decoration};
use crate::tui::widgets::put;

/// It needs a format with a line between any two cells.
pub(super) struct Decorations<'a> {
    pub(super) scene: &'a Scene<'a>,
    pub(super) window: &'a Window,
}

impl Widget for &Decorations<'_> {
    fn render(self, frame: Rect, buffer: &mut Buffer) {
        let style = self.scene.theme.corner_mark.not_dim().not_italic().bold();
        for decoration in self.scene.rules().decorations() {
            let mut signs = Vec::new();
            match decoration {
                Decoration::Disc(cell) => signs.extend(self.brackets(frame, cell)),
                Decoration::Path(cells) => {
                    for pair in cells.windows(2) {
                        signs.extend(self.arm(frame, pair[0], pair[1]));
                        signs.extend(self.arm(frame, pair[1], pair[0]));
                    }
                }
            }
            for (at, sign) in signs {
                // A path hides neither a path that it crosses nor a bracket inside a cell.
                let under = buffer.cell(at).map(|drawn| drawn.symbol());
                let is_on_line = usize::from(at.x - frame.x) % (self.window.format.width + 1) == 0;
                let sign = match (under, sign) {
                    (Some("╱"), '╲') | (Some("╲"), '╱') | (Some("╳"), _) => '╳',
                    (Some("(" | ")"), '═') if !is_on_line => continue,
                    _ => sign,
                };
                put(buffer, at, sign, style);
            }
        }
    }
}

impl Decorations<'_> {
    /// The brackets of a crowded cell stand on the lines beside it.
    fn brackets(&self, frame: Rect, cell: Cell) -> Vec<(Position, char)> {
        let Some(place) = self.window.place(frame, cell) else { return Vec::new() };
        let Position { x, y } = place.centre();
        let half = place.area.width / 2;
        let reach = if self.is_crowded(cell) { half + 1 } else { half.min(2) };
        vec![(Position::new(x - reach, y), '('), (Position::new(x + reach, y), ')')]
    }

    /// The part of a path that leaves `cell` for `next`, up to and across the line between them.
    fn arm(&self, frame: Rect, cell: Cell, next: Cell) -> Vec<(Position, char)> {
        let Some(place) = self.window.place(frame, cell) else { return Vec::new() };
        let (area, middle) = (place.area, place.centre());
        let beyond =
            |own: usize, other: usize, [before, level, after]: [u16; 3]| match other.cmp(&own) {
                Ordering::Less => before,
                Ordering::Equal => level,
                Ordering::Greater => after,
            };
        let x = beyond(cell.column, next.column, [area.left() - 1, middle.x, area.right()]);
        let y = beyond(cell.row, next.row, [area.top() - 1, middle.y, area.bottom()]);
        let crossing = Position::new(x, y);
        let sign = if cell.row == next.row {
            '═'
        } else if cell.column == next.column {
            '║'
        } else {
            let is_falling = (next.row > cell.row) == (next.column > cell.column);
            return vec![(crossing, if is_falling { '╲' } else { '╱' })];
        };
        let mut signs = vec![(crossing, sign)];
        if !self.is_crowded(cell) {
            let way = Rect::new(x, y, 1, 1).union(Rect::new(middle.x, middle.y, 1, 1));
            // The value keeps a space to each side.
            let is_clear = |at: &Position| at.y != middle.y || at.x.abs_diff(middle.x) > 1;
            signs.extend(way.positions().filter(is_clear).map(|at| (at, sign)));
        }
        signs
    }

    /// Whether marks or a large value may take the whole of `cell`.
    fn is_crowded(&self, cell: Cell) -> bool {
        match self.scene.value(cell) {
            Some(_) => self.window.format.has_large_values,
            None => self.scene.has_marks(cell),
        }
    }
}
