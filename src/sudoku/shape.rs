//! The geometry of a board: its shape, cells and houses.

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

/// A group of cells that holds each value once. Boxes are numbered in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum House {
    Box(usize),
    Row(usize),
    Column(usize),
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

    const fn boxes(box_rows: u8, box_columns: u8) -> Self {
        Self { box_rows, box_columns }
    }

    /// The shape with this side: 6 (boxes of 2×3), 12 (3×4), or a square from 4 to 64.
    pub fn with_side(side: usize) -> Option<Self> {
        let squares = (6..=8).map(|k| Self::boxes(k, k));
        Self::PLAYABLE.into_iter().chain(squares).find(|shape| shape.side() == side)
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
        DigitSet::from_bits(u64::MAX >> (64 - self.side()))
    }

    /// The digit with this value, if the shape has it.
    pub(crate) fn digit(self, value: usize) -> Option<Digit> {
        Digit::new(u8::try_from(value).ok()?).filter(|&digit| self.digits().contains(digit))
    }

    /// The box, the row and the column of `cell`.
    pub(crate) const fn houses_of(self, cell: Cell) -> [House; 3] {
        [self.box_of(cell), House::Row(cell.row), House::Column(cell.column)]
    }

    pub(crate) const fn box_of(self, cell: Cell) -> House {
        let (band, stack) = (cell.row / self.box_rows(), cell.column / self.box_columns());
        House::Box(band * self.box_rows() + stack)
    }

    /// The cells of `house`, in reading order.
    pub(crate) fn cells_of(self, house: House) -> impl Iterator<Item = Cell> {
        let (rows, columns) = (self.box_rows(), self.box_columns());
        (0..self.side()).map(move |place| match house {
            House::Row(row) => Cell::new(row, place),
            House::Column(column) => Cell::new(place, column),
            House::Box(number) => Cell::new(
                number / rows * rows + place / columns,
                number % rows * columns + place % columns,
            ),
        })
    }

    /// The house that two different cells share: their row or column rather than their box.
    pub(crate) fn shared_house(self, a: Cell, b: Cell) -> Option<House> {
        let pairs = self.houses_of(a).into_iter().zip(self.houses_of(b));
        pairs.rev().find(|(ours, theirs)| a != b && ours == theirs).map(|(house, _)| house)
    }

    /// Each other cell that shares a house with `cell`, once.
    pub(crate) fn peers(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let lines = [House::Row(cell.row), House::Column(cell.column)];
        let rest_of_box = self
            .cells_of(self.box_of(cell))
            .filter(move |peer| peer.row != cell.row && peer.column != cell.column);
        let on_lines = lines.into_iter().flat_map(move |line| self.cells_of(line));
        on_lines.filter(move |&peer| peer != cell).chain(rest_of_box)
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
    fn every_cell_lies_in_its_own_three_houses() {
        for shape in (0..=70).filter_map(Shape::with_side) {
            for cell in shape.cells() {
                for house in shape.houses_of(cell) {
                    assert!(shape.cells_of(house).any(|member| member == cell));
                }
            }
        }
    }

    #[test]
    fn the_sides_are_six_twelve_and_the_squares() {
        let sides: Vec<usize> = (0..=100).filter_map(Shape::with_side).map(Shape::side).collect();
        assert_eq!(sides, [4, 6, 9, 12, 16, 25, 36, 49, 64]);
    }

    #[test]
    fn a_classic_cell_has_twenty_peers() {
        assert_eq!(Shape::CLASSIC.peers(Cell::new(4, 7)).count(), 20);
    }
}
