//! Where the cells of a board lie on the page.

use super::layout::Square;
use super::page::Point;
use crate::sudoku::Rules;

/// A board's rules, fitted to a square of the page.
#[derive(Clone, Copy)]
pub(super) struct Figure<'rules> {
    pub(super) square: Square,
    pub(super) rules: &'rules Rules,
}

impl Figure<'_> {
    pub(super) fn cell_side(self) -> f32 {
        self.square.side / self.rules.side() as f32
    }

    /// The point that lies this many cells below and to the right of the top left corner.
    pub(super) fn point(self, down: f32, across: f32) -> Point {
        Point {
            x: self.square.left + across * self.cell_side(),
            y: self.square.top - down * self.cell_side(),
        }
    }
}
