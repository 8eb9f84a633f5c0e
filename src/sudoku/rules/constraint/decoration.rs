//! The shapes that constraints put on a board. The screen and the PDF each know how to draw these,
//! and know no rule.

use crate::sudoku::Cell;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Decoration {
    /// A line through the centres of cells that touch.
    Path(Vec<Cell>, Stroke),
    /// A shape behind the values of these cells.
    Shape(Vec<Cell>, Outline),
    /// Something small where these cells meet, or above a single one.
    Label(Vec<Cell>, Badge, String),
    /// A number beyond the edge, from where this step down and across leads to the cell.
    Outside(Cell, (isize, isize), usize),
}

/// How a path is drawn. Each differs from the others with colour and without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    Broad,
    /// It is thin, and ends in an arrowhead.
    Pointed,
    Wavy,
    Beaded,
    Dashed,
    Thin,
    Dotted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outline {
    Disc,
    /// One ring goes round all the cells.
    Ring,
    Square,
    /// Chevrons that point at the value.
    Inward,
    Outward,
    /// Shading. Each patch of a board is told from the others.
    Patch,
}

/// What a label's text stands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Badge {
    None,
    White,
    Black,
}
