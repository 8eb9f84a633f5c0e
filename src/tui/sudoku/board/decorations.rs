//! The lines and circles of constraints as characters, over the grid's lines and under its values.
//!
//! ```text
//!  ┃( 3 )══    │     ┃      A circle is a pair of brackets. A path crosses the lines between cells,
//!  ┠─────┼─────╲─────┨      and runs on inside a cell unless that has marks or a band to show.
//!  ┃     │     │  7  ┃
//!  ┠─────┼─────┼──║──┨
//! ```
//!
//! In roomy cells, bands of colour do better, and then these are left out.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::scene::Scene;
use super::signs::{brackets_of, pen, sign_of};
use super::window::Window;
use crate::sudoku::{Cell, Decoration, Outline, Stroke};
use crate::tui::widgets::put;

/// It needs a format with a line between any two cells.
pub(super) struct Decorations<'a> {
    pub(super) scene: &'a Scene<'a>,
    pub(super) window: &'a Window,
}

impl Widget for &Decorations<'_> {
    fn render(self, frame: Rect, buffer: &mut Buffer) {
        let (scene, format) = (self.scene, self.window.format);
        for (decoration, is_lit) in &scene.decorations {
            let has_band = scene.band(decoration, format, false).is_some();
            let mut signs = Vec::new();
            match decoration {
                _ if has_band && format.is_roomy() && !self.is_covered(decoration) => {}
                Decoration::Shape(cells, outline) => signs = self.brackets(frame, cells, *outline),
                Decoration::Path(cells, stroke) => {
                    for pair in cells.windows(2) {
                        signs.extend(self.step(frame, [pair[0], pair[1]], *stroke, has_band));
                    }
                }
                Decoration::Label(..) | Decoration::Outside(..) => {}
            }
            let style = if *is_lit { scene.theme.accent } else { pen(scene.theme, decoration) };
            for (at, sign) in signs {
                // A path hides no path that it crosses, and beside a cell it wins over a bracket.
                let under = buffer.cell(at).map(|drawn| drawn.symbol());
                let is_on_line =
                    usize::from(at.x.saturating_sub(frame.x)) % (format.width + 1) == 0;
                let sign = match (under, sign) {
                    (Some("╱"), '╲') | (Some("╲"), '╱') | (Some("╳"), '╱' | '╲') => {
                        '╳'
                    }
                    (Some("(" | ")"), _) if !is_on_line => continue,
                    (Some("═" | "→" | "←" | "÷"), '(' | ')') if is_on_line => continue,
                    _ => sign,
                };
                put(buffer, at, sign, style);
            }
        }
    }
}

impl Decorations<'_> {
    /// Cells side by side share one pair. Those of a crowded cell stand on the lines beside it.
    fn brackets(&self, frame: Rect, cells: &[Cell], outline: Outline) -> Vec<(Position, char)> {
        let mut signs = Vec::new();
        let Some([opening, closing]) = brackets_of(outline) else { return signs };
        for &cell in cells {
            let Some(place) = self.window.place(frame, cell) else { continue };
            let Position { x, y } = place.centre();
            let half = place.area.width / 2;
            let reach = if self.is_crowded(cell) { half + 1 } else { half.min(2) };
            let goes_on = |step| {
                self.scene.shape().step(cell, step).is_some_and(|next| cells.contains(&next))
            };
            signs.extend((!goes_on((0, -1))).then_some((Position::new(x - reach, y), opening)));
            signs.extend((!goes_on((0, 1))).then_some((Position::new(x + reach, y), closing)));
            if goes_on((1, 0)) {
                signs.extend(
                    [x - reach, x + reach].map(|x| (Position::new(x, place.area.bottom()), '¦')),
                );
            }
        }
        signs
    }

    /// The sign where a path crosses from one cell to the next, and unless it has a band, its way to
    /// there from the middle of each.
    fn step(
        &self,
        frame: Rect,
        ends: [Cell; 2],
        stroke: Stroke,
        has_band: bool,
    ) -> Vec<(Position, char)> {
        let [from, to] = ends;
        let step = (to.row.cmp(&from.row) as isize, to.column.cmp(&from.column) as isize);
        let inside = match (stroke, step) {
            (_, (-1 | 1, -1 | 1)) => None,
            (Stroke::Pointed, _) => Some(sign_of(Stroke::Broad, step)),
            _ => Some(sign_of(stroke, step)),
        };
        let mut signs = Vec::new();
        for (cell, (down, across)) in [(from, step), (to, (-step.0, -step.1))] {
            let Some(place) = self.window.place(frame, cell) else { continue };
            let (area, middle) = (place.area, place.centre());
            let x = [area.left() - 1, middle.x, area.right()][(across + 1).unsigned_abs()];
            let y = [area.top() - 1, middle.y, area.bottom()][(down + 1).unsigned_abs()];
            if let Some(sign) = inside
                && !has_band
                && !self.is_crowded(cell)
            {
                let way = Rect::new(x, y, 1, 1).union(Rect::new(middle.x, middle.y, 1, 1));
                // The value keeps a space to each side.
                let is_clear = |at: &Position| at.y != middle.y || at.x.abs_diff(middle.x) > 1;
                signs.extend(way.positions().filter(is_clear).map(|at| (at, sign)));
            }
            // A gap in the grid's line lets a lone sign stand out.
            if down != 0 && !has_band {
                signs.extend([x - 1, x + 1].map(|x| (Position::new(x, y), ' ')));
            }
            signs.push((Position::new(x, y), sign_of(stroke, step)));
        }
        signs
    }

    /// Whether it is a shape whose band is under the cursor, or under some other solid tint.
    fn is_covered(&self, decoration: &Decoration) -> bool {
        let Decoration::Shape(cells, _) = decoration else { return false };
        cells.iter().any(|&cell| self.scene.hides_bands(cell, self.window.format))
    }

    /// Whether marks or a large value may take the whole of `cell`.
    fn is_crowded(&self, cell: Cell) -> bool {
        match self.scene.value(cell) {
            Some(_) => self.window.format.has_large_values,
            None => self.scene.has_marks(cell),
        }
    }
}
