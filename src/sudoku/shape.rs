//! The size of a board, and the cells on it. Which cells must differ is for the `rules` to say.

use std::fmt;

use super::{Digit, DigitSet};

/// A place on a board. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, from 0 at the top.
    pub row: usize,
    /// The column, from 0 at the left.
    pub column: usize,
}

impl Cell {
    /// The cell in `row` and `column`.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// How many arrow keys lie between two cells.
    pub(crate) fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }
}

/// The size of a board and of its boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape {
    box_rows: u8,
    box_columns: u8,
}

impl Shape {
    /// The usual 9×9.
    pub const CLASSIC: Self = Self::boxes(3, 3);

    /// The shapes that are generated and shown full screen.
    pub(crate) const PLAYABLE: [Self; 6] = [
        Self::boxes(2, 2),
        Self::boxes(2, 3),
        Self::CLASSIC,
        Self::boxes(3, 4),
        Self::boxes(4, 4),
        Self::boxes(5, 5),
    ];

    /// The shapes that are only read, solved and played in the line dialog.
    const OVERSIZED: [Self; 3] = [Self::boxes(6, 6), Self::boxes(7, 7), Self::boxes(8, 8)];

    const fn boxes(box_rows: u8, box_columns: u8) -> Self {
        Self { box_rows, box_columns }
    }

    /// The shape with this side: 6 (boxes of 2×3), 12 (3×4), or a square from 4 to 64.
    pub fn with_side(side: usize) -> Option<Self> {
        Self::PLAYABLE.into_iter().chain(Self::OVERSIZED).find(|shape| shape.side() == side)
    }

    /// The shape of a board with this many cells.
    pub(crate) fn with_cell_count(count: usize) -> Option<Self> {
        Self::with_side(count.isqrt()).filter(|shape| shape.cell_count() == count)
    }

    /// The number of rows, of columns, of boxes and of values.
    pub const fn side(self) -> usize {
        self.box_rows() * self.box_columns()
    }

    /// The height of a box.
    pub const fn box_rows(self) -> usize {
        self.box_rows as usize
    }

    /// The width of a box.
    pub const fn box_columns(self) -> usize {
        self.box_columns as usize
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.cell_count()).map(move |index| self.cell_at(index))
    }

    /// Whether `cell` is on a board of this shape.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.side() && cell.column < self.side()
    }

    /// The cells that share an edge with `cell`.
    pub(crate) fn neighbours(self, Cell { row, column }: Cell) -> impl Iterator<Item = Cell> {
        let (above, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        let around = [(above, column), (row, left), (row, column + 1), (row + 1, column)];
        around
            .into_iter()
            .map(|(row, column)| Cell::new(row, column))
            .filter(move |&cell| self.contains(cell))
    }

    /// The cell that lies so far down and across from `cell`, if it is on the board.
    pub(crate) fn step(self, cell: Cell, (down, across): (isize, isize)) -> Option<Cell> {
        let (row, column) =
            (cell.row.checked_add_signed(down)?, cell.column.checked_add_signed(across)?);
        Some(Cell::new(row, column)).filter(|&cell| self.contains(cell))
    }

    pub(crate) const fn cell_count(self) -> usize {
        self.side() * self.side()
    }

    /// The place of `cell` in reading order.
    pub(crate) fn index_of(self, cell: Cell) -> usize {
        assert!(self.contains(cell), "{cell:?} is not on a {self} board");
        cell.row * self.side() + cell.column
    }

    pub(crate) const fn cell_at(self, index: usize) -> Cell {
        Cell::new(index / self.side(), index % self.side())
    }

    /// Every value of this shape.
    pub(crate) const fn digits(self) -> DigitSet {
        DigitSet::up_to(self.side())
    }

    /// The digit with this value, if the shape has it.
    pub(crate) fn digit(self, value: usize) -> Option<Digit> {
        Digit::new(u8::try_from(value).ok()?).filter(|&digit| self.digits().contains(digit))
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{0}×{0}", self.side())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sides_are_six_twelve_and_the_squares() {
        let sides: Vec<usize> = (0..=100).filter_map(Shape::with_side).map(Shape::side).collect();
        assert_eq!(sides, [4, 6, 9, 12, 16, 25, 36, 49, 64]);
    }
}
