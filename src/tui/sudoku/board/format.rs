//! The ways of drawing a cell: how many characters it takes, and which lines part it from the next.
//!
//! ```text
//! ┃ 3 │   ┃      ┃ 3 │ · ┃      ┃ 3  · ┃
//! ┠───┼───┨      ┃ 4 │ · ┃      ┃ 4  · ┃
//! ┃ 4 │   ┃
//! 3×1, Both      3×1, Columns   3×1, None
//! ```

use ratatui::layout::{Position, Rect};

use crate::sudoku::{Cell, Digit, Rules, Shape, Variant};

/// Which thin lines part the cells inside a box. Boxes always have heavy lines around them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ruling {
    Both,
    Columns,
    None,
}

/// One way of drawing cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CellFormat {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) ruling: Ruling,
}

impl CellFormat {
    /// From the roomiest down. The choice never depends on whether there are marks, so the board
    /// stays where it is when the first is written.
    const ALL: [Self; 17] = [
        Self { width: 9, height: 3, ruling: Ruling::Both },
        Self::KEYPAD,
        Self { width: 5, height: 3, ruling: Ruling::Both },
        Self { width: 9, height: 3, ruling: Ruling::Columns },
        Self { width: 7, height: 3, ruling: Ruling::Columns },
        Self { width: 9, height: 2, ruling: Ruling::Columns },
        Self { width: 7, height: 2, ruling: Ruling::Both },
        Self { width: 7, height: 2, ruling: Ruling::Columns },
        Self { width: 5, height: 2, ruling: Ruling::Both },
        Self { width: 5, height: 2, ruling: Ruling::Columns },
        Self { width: 3, height: 2, ruling: Ruling::Columns },
        Self { width: 7, height: 1, ruling: Ruling::Columns },
        Self { width: 5, height: 1, ruling: Ruling::Columns },
        Self { width: 3, height: 1, ruling: Ruling::Both },
        Self { width: 3, height: 1, ruling: Ruling::Columns },
        Self { width: 3, height: 1, ruling: Ruling::None },
        Self::SMALLEST,
    ];

    /// The formats for a board where a wall may stand, or a path may run, between any two cells.
    const WALLED: [Self; 5] = [
        Self::KEYPAD,
        Self { width: 7, height: 2, ruling: Ruling::Both },
        Self { width: 5, height: 2, ruling: Ruling::Both },
        Self { width: 5, height: 1, ruling: Ruling::Both },
        Self { width: 3, height: 1, ruling: Ruling::Both },
    ];

    /// A keypad cell looks square, and has room for nine marks with spaces between.
    const KEYPAD: Self = Self { width: 7, height: 3, ruling: Ruling::Both };

    /// A space and a value. A board that does not fit even so has to scroll.
    pub(crate) const SMALLEST: Self = Self { width: 2, height: 1, ruling: Ruling::None };

    /// The formats for a board with these rules, from the roomiest down. Cells much wider than high
    /// are only for the boards whose marks need them.
    pub(crate) fn all_for(rules: &Rules) -> Vec<Self> {
        if rules.is_drawn_between_cells() {
            return Self::WALLED.to_vec();
        }
        let is_large = rules.side() > Shape::CLASSIC.side();
        let is_squarish = |format: &Self| format.width <= 2 * format.height + 1;
        Self::ALL.into_iter().filter(|format| is_large || is_squarish(format)).collect()
    }

    /// Whether a cell can show every value as a mark.
    pub(crate) fn holds_marks(self, shape: Shape) -> bool {
        self.width * self.height >= shape.side()
    }

    /// Whether each centre mark has a fixed place.
    pub(crate) fn has_keypad(self, shape: Shape) -> bool {
        let is_roomy = (self.width, self.height) == (Self::KEYPAD.width, Self::KEYPAD.height);
        is_roomy && shape.side() <= Shape::CLASSIC.side()
    }

    /// Whether thin lines part the cells of a region. Among low cells they would drown its outline.
    pub(crate) fn rules_regions(self, rules: &Rules) -> bool {
        self.height > 1 || !rules.variants().contains(Variant::Jigsaw)
    }

    /// Whether underlining parts the rows, in place of lines that there is no height for.
    pub(crate) fn is_underlined(self) -> bool {
        self.ruling == Ruling::Columns && self.height > 1
    }
}

/// A cell, and where and how it is drawn.
#[derive(Clone, Copy)]
pub(super) struct CellArea {
    pub(super) cell: Cell,
    pub(super) area: Rect,
    pub(super) format: CellFormat,
}

impl CellArea {
    /// Where a value stands.
    pub(super) fn centre(self) -> Position {
        Position::new(self.area.x + self.area.width / 2, self.area.y + (self.area.height - 1) / 2)
    }

    pub(super) fn left_of_centre(self) -> Position {
        Position { x: self.centre().x - 1, ..self.centre() }
    }

    pub(super) fn last_place(self) -> Position {
        Position::new(self.area.right() - 1, self.area.bottom() - 1)
    }

    /// The place for a sign after the value. The smallest cell has room only before it.
    pub(super) fn beside_centre(self) -> Position {
        let after = Position { x: self.centre().x + 1, ..self.centre() };
        if self.area.contains(after) { after } else { self.left_of_centre() }
    }
}

/// The character for a value. Every value of a board that fits the full screen has one.
pub(super) fn symbol_of(digit: Digit) -> char {
    digit.symbol().unwrap_or('?')
}
