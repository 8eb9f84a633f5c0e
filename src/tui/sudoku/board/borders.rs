//! What lies between the cells of a board: a thin line or the edge of a box.

use crate::sudoku::{Border, Cell, Decoration, Rules, Variant};

/// A board's inner borders, as its rules have them along its top row and its left column.
///
/// The screen draws each border straight across the board, which is right for rectangular boxes.
/// A jigsaw has no such border.
pub(crate) struct Borders {
    /// One for each column but the last: what lies to its right.
    pub(crate) after_column: Vec<Border>,
    /// One for each row but the last: what lies below it.
    pub(crate) after_row: Vec<Border>,
    /// The columns that numbers outside the board need, to its left and to its right.
    pub(crate) room_outside: [u16; 2],
}

impl Borders {
    pub(crate) fn of(rules: &Rules) -> Self {
        let mut after_column = Vec::new();
        let mut after_row = Vec::new();
        let is_jigsaw = rules.variants().contains(Variant::Jigsaw);
        let between = |one: Cell, other: Cell| {
            if is_jigsaw { Border::Cell } else { rules.border_between(one, other) }
        };
        for next in 1..rules.side() {
            after_column.push(between(Cell::new(0, next - 1), Cell::new(0, next)));
            after_row.push(between(Cell::new(next - 1, 0), Cell::new(next, 0)));
        }
        let mut room_outside = [0, 0];
        for decoration in rules.decorations() {
            if let Decoration::Outside(cell, (_, across), _) = decoration
                && rules.shape().step(cell, (0, -across)).is_none()
            {
                room_outside[usize::from(across < 0)] = 2;
            }
        }
        Self { after_column, after_row, room_outside }
    }

    /// The room for the row numbers, a space, and any numbers outside the board.
    pub(crate) fn left_margin(&self) -> u16 {
        self.room_outside[0] + if self.side() > 9 { 3 } else { 2 }
    }

    /// All the columns that the board needs outside its frame.
    pub(crate) fn margins(&self) -> u16 {
        self.left_margin() + self.room_outside[1]
    }

    /// How many rows the board has, and how many columns.
    pub(crate) fn side(&self) -> usize {
        self.after_row.len() + 1
    }

    /// Whether `row` is the last of its boxes, as the board's last row is too.
    pub(crate) fn row_ends_box(&self, row: usize) -> bool {
        self.after_row.get(row) != Some(&Border::Cell)
    }

    /// How many columns of the same box lie to the left of `column`.
    pub(crate) fn place_in_box(&self, column: usize) -> usize {
        let to_the_left = self.after_column[..column].iter().rev();
        to_the_left.take_while(|&&border| border == Border::Cell).count()
    }
}
