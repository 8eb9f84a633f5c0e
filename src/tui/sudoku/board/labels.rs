//! The dots, letters and numbers of constraints. They stand on the grid's lines or outside its frame,
//! and so take no room from the marks.
//!
//! ```text
//!     ┏━━12↘┯━━━━━┯━35━━┓
//!     ┃     ○     X     ┃
//!     ┠──●──┼───1245────┨
//!  8 ↗┃     │     │     ┃
//! ```

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::scene::Scene;
use super::signs::{arrow, badged};
use super::window::Window;
use crate::sudoku::{Cell, Decoration};
use crate::tui::widgets::{coordinate, put, words};

pub(super) struct Labels<'a> {
    pub(super) scene: &'a Scene<'a>,
    pub(super) window: &'a Window,
}

impl Widget for &Labels<'_> {
    fn render(self, frame: Rect, buffer: &mut Buffer) {
        let theme = self.scene.theme;
        for (decoration, is_lit) in &self.scene.decorations {
            let plain = if *is_lit { theme.accent } else { theme.label };
            let placed = match *decoration {
                Decoration::Label(ref cells, badge, ref text) => {
                    let (text, style) = badged(theme, badge, text, plain);
                    self.among(frame, cells, text).map(|(at, text)| (at, text, style))
                }
                Decoration::Outside(cell, step, number) => {
                    self.outside(frame, cell, step, number).map(|(at, text)| (at, text, plain))
                }
                Decoration::Path(..) | Decoration::Shape(..) => None,
            };
            let Some((start, text, style)) = placed else { continue };
            for (sign, x) in text.chars().zip(start.x..) {
                put(buffer, Position { x, ..start }, sign, style);
            }
        }
    }
}

impl Labels<'_> {
    /// Where `text` starts if it stands where `cells` meet, or above a single one.
    fn among(&self, frame: Rect, cells: &[Cell], text: String) -> Option<(Position, String)> {
        let first = self.window.place(frame, *cells.first()?)?;
        let last = self.window.place(frame, *cells.last()?)?;
        let (one, other) = (first.area, last.area);
        let x = if one.x == other.x { first.centre().x } else { one.x.max(other.x) - 1 };
        let is_level = one.y == other.y && cells.len() > 1;
        let y = if is_level { first.centre().y } else { one.y.max(other.y) - 1 };
        let text = words::cut(&text, one.width + 1);
        Some((Position::new(x - coordinate(text.chars().count()) / 2, y), text))
    }

    /// A slanting arrow stands beside the corner that it points through.
    fn outside(
        &self,
        frame: Rect,
        cell: Cell,
        step @ (down, across): (isize, isize),
        number: usize,
    ) -> Option<(Position, String)> {
        let place = self.window.place(frame, cell)?;
        let (area, centre) = (place.area, place.centre());
        let is_slanting = down != 0 && across != 0;
        let text = match across {
            _ if !is_slanting => number.to_string(),
            1 => format!("{number}{}", arrow(step)),
            _ => format!("{}{number}", arrow(step)),
        };
        let width = coordinate(text.chars().count());
        // At the sides, the arrow takes the place of the frame, and the number lies in the margin.
        let is_at_side = self.scene.shape().step(cell, (0, -across)).is_none();
        let gap = u16::from(!(is_at_side && is_slanting));
        let x = match across {
            0 => centre.x - width / 2,
            1 => area.x.saturating_sub(gap + width),
            _ => area.right() + gap,
        };
        let y = match down {
            0 => centre.y,
            1 => area.y.saturating_sub(2).max(frame.y),
            _ => (area.bottom() + 1).min(frame.bottom() - 1),
        };
        Some((Position::new(x, y), text))
    }
}
