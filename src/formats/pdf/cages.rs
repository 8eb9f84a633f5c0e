//! Draws the cages of a killer: a dashed outline just inside the cells, with the sum in a gap at
//! its first corner.
//!
//! ```text
//!   12 ╌╌╌╌╌╌╌┐     Each straight stretch is drawn by itself, with its dashes fitted to its
//!   ╎     ┌╌╌╌┘     length, so that every corner is a clean one.
//!   └╌╌╌╌╌┘
//! ```
//!
//! Lengths are in cells, unless they are said to be in points.

use super::geometry::Figure;
use super::page::{PageWriter, Point};
use super::style::{Font, Ink, TextStyle};
use crate::sudoku::{CagePiece, Cell};

/// How far the outline lies inside the cells.
const INSET: f32 = 0.115;
/// The length of a dash, and that of a gap.
const DASH: f32 = 0.075;
const LINE_WIDTH: f32 = 0.016;
/// In points. A thinner line may vanish in print, and a thicker one competes with the boxes.
const LEAST_LINE_WIDTH: f32 = 0.45;
const MOST_LINE_WIDTH: f32 = 0.7;

/// The font size of a sum.
const SUM_SIZE: f32 = 0.245;
/// In points. A larger sum would only take the room for pencil marks.
const LARGEST_SUM_SIZE: f32 = 11.0;
/// How far a sum stands from the top and the left of its cell.
const SUM_INSET: f32 = 0.095;
/// The space between a sum and the outline.
const SUM_MARGIN: f32 = 0.04;

/// A way across the board, in rows down and columns to the right.
type Direction = (isize, isize);

const UP: Direction = (-1, 0);
const DOWN: Direction = (1, 0);
const LEFT: Direction = (0, -1);
const RIGHT: Direction = (0, 1);

/// Each side of a cell, with the way in which the outline runs along it.
const SIDES: [(Direction, Direction); 4] =
    [(UP, RIGHT), (DOWN, RIGHT), (LEFT, DOWN), (RIGHT, DOWN)];

pub(super) fn draw(page: &mut PageWriter, figure: Figure<'_>) {
    for CagePiece { cells, label } in figure.rules.cage_pieces() {
        Piece { figure, cells: &cells }.draw(page, &label);
    }
}

/// The next cell in a direction. It may be off the board, where no cage has it.
fn step(cell: Cell, (down, right): Direction) -> Cell {
    Cell::new(cell.row.wrapping_add_signed(down), cell.column.wrapping_add_signed(right))
}

/// Cells of one cage that hang together.
#[derive(Clone, Copy)]
struct Piece<'a> {
    figure: Figure<'a>,
    cells: &'a [Cell],
}

impl Piece<'_> {
    fn draw(self, page: &mut PageWriter, label: &str) {
        let (head, scale) = (self.cells[0], self.figure.cell_side());
        let size = (scale * SUM_SIZE).min(LARGEST_SUM_SIZE);
        let style = TextStyle { font: Font::Bold, size, ink: Ink::Black };
        let corner = self.figure.point(head.row as f32 + SUM_INSET, head.column as f32 + SUM_INSET);
        let baseline = corner.y - style.cap_height();
        let mut stretches = Vec::new();
        for &cell in self.cells {
            for (side, along) in SIDES {
                let Some([mut from, to]) = self.stretch_from(cell, side, along) else { continue };
                let is_at_label = cell == head && !label.is_empty();
                if is_at_label && side == UP {
                    from.x = corner.x + style.width(label) + scale * SUM_MARGIN;
                } else if is_at_label && side == LEFT {
                    from.y = baseline - scale * SUM_MARGIN;
                }
                stretches.push([from, to]);
            }
        }
        let width = (scale * LINE_WIDTH).clamp(LEAST_LINE_WIDTH, MOST_LINE_WIDTH);
        page.dashed_lines(&stretches, width, scale * DASH);
        page.text(Point { x: corner.x, y: baseline }, &[(style, label)]);
    }

    fn has_outline(self, cell: Cell, side: Direction) -> bool {
        self.cells.contains(&cell) && !self.cells.contains(&step(cell, side))
    }

    /// The ends of the stretch of outline that starts on this side of `first`, if one does.
    fn stretch_from(self, first: Cell, side: Direction, along: Direction) -> Option<[Point; 2]> {
        let back = (-along.0, -along.1);
        if !self.has_outline(first, side) || self.has_outline(step(first, back), side) {
            return None;
        }
        let mut last = first;
        while self.has_outline(step(last, along), side) {
            last = step(last, along);
        }
        Some([self.corner(first, side, back), self.corner(last, side, along)])
    }

    /// Where the outline on one side of a cell turns, at its end that lies `towards`.
    fn corner(self, cell: Cell, side: Direction, towards: Direction) -> Point {
        // At an inner corner the outline reaches into the next cell before it turns.
        let is_inner = self.cells.contains(&step(cell, towards));
        let reach = if is_inner { 0.5 + INSET } else { 0.5 - INSET };
        let from_centre =
            |side: isize, towards: isize| side as f32 * (0.5 - INSET) + towards as f32 * reach;
        self.figure.point(
            cell.row as f32 + 0.5 + from_centre(side.0, towards.0),
            cell.column as f32 + 0.5 + from_centre(side.1, towards.1),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::super::layout::Square;
    use super::*;
    use crate::sudoku::{Rules, Shape};

    #[test]
    fn an_outline_is_closed_round_inner_corners_and_holes() {
        let square = Square { left: 0.0, top: 900.0, side: 900.0 };
        let figure = Figure { square, rules: Rules::classic(Shape::CLASSIC) };
        let bent = [(0, 0), (0, 1), (1, 0)].as_slice();
        let ring = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1), (2, 2)].as_slice();
        for (places, corner_count) in [(bent, 6), (ring, 8)] {
            let cells: Vec<Cell> = places.iter().map(|&(row, at)| Cell::new(row, at)).collect();
            let piece = Piece { figure, cells: &cells };
            let mut ends = Vec::new();
            for &cell in &cells {
                for (side, along) in SIDES {
                    ends.extend(piece.stretch_from(cell, side, along).into_iter().flatten());
                }
            }
            assert_eq!(ends.len(), 2 * corner_count);
            for end in &ends {
                let meets = |other: &&Point| (other.x - end.x).hypot(other.y - end.y) < 0.01;
                assert_eq!(ends.iter().filter(meets).count(), 2, "{end:?}");
            }
        }
    }
}
