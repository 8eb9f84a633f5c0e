//! How a sudoku's screen was left: what is no move, but should be there again on coming back.

use std::collections::BTreeSet;

use crate::sudoku::{Cell, Digit};

/// The cursor, light and selection, which are saved with the game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct EditorState {
    pub(crate) cursor: Cell,
    pub(crate) light: Option<Light>,
    /// While it has any cells, marks and colours go to them and not to the cursor.
    pub(crate) selection: BTreeSet<Cell>,
}

/// What typing a value does. It is never saved, so that a game always opens ready for values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tool {
    /// Enters it.
    #[default]
    Pen,
    /// Toggles it as a centre mark.
    Centre,
    /// Toggles it as a corner mark.
    Corner,
    /// Takes its marks away.
    Strike,
    /// Toggles the colour with that number.
    Colour,
}

impl Tool {
    /// Those that the sidebar's switch has, in SudokuPad's order.
    pub(crate) const MODES: [Self; 4] = [Self::Pen, Self::Corner, Self::Centre, Self::Colour];
}

/// What stays lit while the cursor moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Light {
    /// A value, and its marks.
    Value(Digit),
    /// The cells with two centre marks.
    Pairs,
}
