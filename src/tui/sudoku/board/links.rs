//! The links of a chain, drawn from mark to mark in Braille dots: a strong link solid, a weak one dashed.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::symbols::Marker;
use ratatui::widgets::Widget;
use ratatui::widgets::canvas::{Canvas, Points};

use super::marks::keypad_place;
use super::scene::Scene;
use super::window::Window;
use crate::sudoku::Link;

/// The dots of one Braille character, across and down.
const DOTS: (f64, f64) = (2.0, 4.0);
/// The length of a dash and of the gap after it, in dots.
const DASH: usize = 4;

/// It needs cells with a keypad, and is drawn last, into the room that marks and values leave.
pub(super) struct Links<'a> {
    pub(super) scene: &'a Scene<'a>,
    pub(super) window: &'a Window,
}

impl Widget for &Links<'_> {
    fn render(self, frame: Rect, buffer: &mut Buffer) {
        let Some(page) = self.scene.page else { return };
        let theme = self.scene.theme;
        for (is_strong, style) in [(false, theme.warning), (true, theme.accent)] {
            let links = page.links.iter().filter(|link| link.is_strong == is_strong);
            let dots = Vec::from_iter(links.filter_map(|link| self.dots(frame, link)).flatten());
            let mut layer = Buffer::empty(frame);
            Canvas::default()
                .marker(Marker::Braille)
                .x_bounds([0.0, f64::from(frame.width) * DOTS.0 - 1.0])
                .y_bounds([1.0 - f64::from(frame.height) * DOTS.1, 0.0])
                .paint(|canvas| canvas.draw(&Points { coords: &dots, ..Points::default() }))
                .render(frame, &mut layer);
            for at in frame.positions().filter(|&at| layer[at].symbol() != " ") {
                if let Some(under) = buffer.cell_mut(at).filter(|under| is_free(under.symbol())) {
                    under.set_symbol(layer[at].symbol()).set_style(style);
                }
            }
        }
    }
}

impl Links<'_> {
    /// Counted from the top left of `frame`, where a canvas has down as negative.
    fn dots(&self, frame: Rect, link: &Link) -> Option<Vec<(f64, f64)>> {
        let [from, to] = link.ends.map(|(cell, digit)| {
            let Position { x, y } =
                keypad_place(self.window.place(frame, cell)?, self.scene.shape(), digit);
            Some((f64::from(x - frame.x) * DOTS.0, -(f64::from(y - frame.y) + 0.5) * DOTS.1))
        });
        let ((x, y), (end_x, end_y)) = (from?, to?);
        let length = (end_x - x).abs().max((end_y - y).abs());
        let steps =
            (0..length as usize).filter(|step| link.is_strong || (step / DASH).is_multiple_of(2));
        let dot = |share: f64| (x + share * (end_x - x), y + share * (end_y - y));
        // A line of single dots would be too faint.
        let thick = |(x, y): (f64, f64)| [(x, y), (x + 1.0, y), (x, y + 1.0), (x + 1.0, y + 1.0)];
        Some(steps.flat_map(|step| thick(dot(step as f64 / length))).collect())
    }
}

/// Whether a link may cover it: a space, a line of the grid, or another link.
fn is_free(symbol: &str) -> bool {
    symbol.chars().all(|sign| matches!(sign, ' ' | '─'..='╿' | '⠀'..='⣿'))
}
