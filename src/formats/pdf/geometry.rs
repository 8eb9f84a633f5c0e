//! Where the cells of a board lie on the page.

use super::layout::Square;
use super::page::Point;
use crate::sudoku::{Decoration, Rules};

/// In cells.
const OUTSIDE_ROOM: f32 = 0.7;

/// A board's rules, fitted to a square of the page.
#[derive(Clone, Copy)]
pub(super) struct Figure<'rules> {
    pub(super) square: Square,
    pub(super) rules: &'rules Rules,
}

impl<'rules> Figure<'rules> {
    /// A board with numbers outside it is drawn smaller, to leave them room in the square.
    pub(super) fn new(mut square: Square, rules: &'rules Rules) -> Self {
        if rules.decorations().any(|decoration| matches!(decoration, Decoration::Outside(..))) {
            let margin = square.side * OUTSIDE_ROOM / (rules.side() as f32 + 2.0 * OUTSIDE_ROOM);
            let side = square.side - 2.0 * margin;
            square = Square { left: square.left + margin, top: square.top - margin, side };
        }
        Self { square, rules }
    }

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
