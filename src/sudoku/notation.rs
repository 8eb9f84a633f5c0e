//! How messages name cells and houses.

use super::{Cell, House};

/// The two faces of the program count differently, and every message follows its face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    /// `r5c4`, counting from 1, as the full screen labels the board.
    FromOne,
    /// `(4, 3)`, counting from 0, as the line dialog's commands do.
    FromZero,
}

impl Notation {
    /// The number by which a row, column or box with this index goes.
    pub(crate) fn number(self, index: usize) -> usize {
        index + usize::from(self == Self::FromOne)
    }

    pub(crate) fn cell(self, cell: Cell) -> String {
        let (row, column) = (self.number(cell.row), self.number(cell.column));
        match self {
            Self::FromOne => format!("r{row}c{column}"),
            Self::FromZero => format!("({row}, {column})"),
        }
    }

    /// The first few of `cells`.
    pub(crate) fn some_cells(self, cells: &[Cell]) -> String {
        const MOST: usize = 6;
        let names = cells.iter().take(MOST).map(|&cell| self.cell(cell));
        names.chain((cells.len() > MOST).then(|| "…".to_owned())).collect::<Vec<_>>().join(", ")
    }

    pub(crate) fn house(self, house: House) -> String {
        match house {
            House::Row(index) => format!("row {}", self.number(index)),
            House::Column(index) => format!("column {}", self.number(index)),
            House::Box(index) => format!("box {}", self.number(index)),
        }
    }
}
