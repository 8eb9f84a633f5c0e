//! What parts two neighbouring cells of a killer or a jigsaw, whose lines do not run straight across.

use std::collections::BTreeMap;

use super::Rules;
use crate::sudoku::{Cell, Variant};

/// From the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Wall {
    /// The two cells share a cage and a box.
    Open,
    /// The two cells share a box, and neither is in a cage.
    Cell,
    /// The two cells share a box, but no cage.
    Cage,
    /// The two cells share a cage, but no box.
    Crossed,
    Box,
}

/// Cells of one cage that hang together, starting with the first in reading order.
pub(crate) struct CagePiece {
    pub(crate) cells: Vec<Cell>,
    /// The cage's sum. If it is in several pieces, a letter that they share follows.
    pub(crate) label: String,
}

impl Rules {
    /// Whether its lines have to be drawn wall by wall.
    pub(crate) fn has_walls(&self) -> bool {
        self.variants.contains(Variant::Killer) || self.variants.contains(Variant::Jigsaw)
    }

    /// Whether a screen needs a line between any two cells, for walls or for decorations.
    pub(crate) fn is_drawn_between_cells(&self) -> bool {
        self.has_walls() || self.decorations().next().is_some()
    }

    /// Whether its regions are just its rows, as in a jigsaw whose regions are still being outlined.
    /// Until then, cages without sums stand in for them.
    pub(crate) fn lacks_regions(&self) -> bool {
        let is_row = |(index, &label): (usize, &usize)| label == index / self.side;
        self.constraints
            .regions
            .as_ref()
            .is_some_and(|labels| labels.iter().enumerate().all(is_row))
    }

    /// The cages as they are drawn.
    pub(crate) fn cage_pieces(&self) -> Vec<CagePiece> {
        let mut letters = ('a'..='z').chain('A'..='Z');
        let mut all = Vec::new();
        for cage in self.cages() {
            let pieces = pieces(cage.cells());
            let mut label = cage.sum().map(|sum| sum.to_string()).unwrap_or_default();
            if pieces.len() > 1 {
                label.extend(letters.next());
            }
            all.extend(pieces.into_iter().map(|cells| CagePiece { cells, label: label.clone() }));
        }
        all
    }

    /// The label of each piece of a cage, by the cell that bears it.
    pub(crate) fn cage_labels(&self) -> BTreeMap<Cell, String> {
        self.cage_pieces().into_iter().map(|piece| (piece.cells[0], piece.label)).collect()
    }

    /// `None` is off the board.
    pub(crate) fn wall_between(&self, one: Option<Cell>, other: Option<Cell>) -> Wall {
        let (Some(one), Some(other)) = (one, other) else {
            return if one == other { Wall::Open } else { Wall::Box };
        };
        let cages = (self.cage_number(one), self.cage_number(other));
        if self.lacks_regions() {
            return if cages.0 == cages.1 { Wall::Cell } else { Wall::Box };
        }
        match (self.box_of(one) == self.box_of(other), cages.0.is_some() && cages.0 == cages.1) {
            (true, true) => Wall::Open,
            (true, false) if cages == (None, None) => Wall::Cell,
            (true, false) => Wall::Cage,
            (false, true) => Wall::Crossed,
            (false, false) => Wall::Box,
        }
    }

    /// The walls that go up, right, down and left from the top left corner of `cell`, which may lie
    /// one past the last row or column.
    pub(crate) fn walls_at(&self, Cell { row, column }: Cell) -> [Wall; 4] {
        let (above, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        let around =
            [(above, left), (above, column), (row, column), (row, left)].map(|(row, column)| {
                Some(Cell::new(row, column)).filter(|&cell| self.shape.contains(cell))
            });
        std::array::from_fn(|arm| self.wall_between(around[arm], around[(arm + 1) % around.len()]))
    }
}

fn pieces(cells: &[Cell]) -> Vec<Vec<Cell>> {
    let touches = |piece: &[Cell], cell: Cell| piece.iter().any(|other| other.distance(cell) == 1);
    let mut left = cells.to_vec();
    let mut pieces = Vec::new();
    while !left.is_empty() {
        let mut piece = vec![left.remove(0)];
        while let Some(index) = left.iter().position(|&cell| touches(&piece, cell)) {
            piece.push(left.remove(index));
        }
        pieces.push(piece);
    }
    pieces
}
