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
    /// Whether a value fills the cell, rather than taking one character.
    pub(crate) has_large_values: bool,
}

impl CellFormat {
    /// From the roomiest down. The choice never depends on whether there are marks, so the board
    /// stays where it is when the first is written.
    const ALL: [Self; 17] = [
        Self::new(9, 3, Ruling::Both),
        Self::KEYPAD,
        Self::new(5, 3, Ruling::Both),
        Self::new(9, 3, Ruling::Columns),
        Self::new(7, 3, Ruling::Columns),
        Self::new(9, 2, Ruling::Columns),
        Self::new(7, 2, Ruling::Both),
        Self::new(7, 2, Ruling::Columns),
        Self::new(5, 2, Ruling::Both),
        Self::new(5, 2, Ruling::Columns),
        Self::new(3, 2, Ruling::Columns),
        Self::new(7, 1, Ruling::Columns),
        Self::new(5, 1, Ruling::Columns),
        Self::new(3, 1, Ruling::Both),
        Self::new(3, 1, Ruling::Columns),
        Self::new(3, 1, Ruling::None),
        Self::SMALLEST,
    ];

    /// The formats for a board where a wall may stand, or a path may run, between any two cells.
    const WALLED: [Self; 5] = [
        Self::KEYPAD,
        Self::new(7, 2, Ruling::Both),
        Self::new(5, 2, Ruling::Both),
        Self::new(5, 1, Ruling::Both),
        Self::new(3, 1, Ruling::Both),
    ];

    /// The formats with large values, from the roomiest down.
    const LARGE: [Self; 4] = [
        Self::large(13, 6, Ruling::Both),
        Self::large(11, 5, Ruling::Both),
        Self::large(9, 4, Ruling::Both),
        Self::large(7, 3, Ruling::Both),
    ];

    /// What lets a killer show all its marks at 80×24. With no line between rows, a cage's sum stands
    /// inside its first cell, and underlining parts it from the cage below.
    pub(super) const SUM_INSIDE: Self = Self::new(5, 2, Ruling::Columns);

    /// A keypad cell looks square, and has room for nine marks with spaces between.
    const KEYPAD: Self = Self::new(7, 3, Ruling::Both);

    /// A space and a value. A board that does not fit even so has to scroll.
    pub(crate) const SMALLEST: Self = Self::new(2, 1, Ruling::None);

    const fn new(width: usize, height: usize, ruling: Ruling) -> Self {
        Self { width, height, ruling, has_large_values: false }
    }

    const fn large(width: usize, height: usize, ruling: Ruling) -> Self {
        Self { has_large_values: true, ..Self::new(width, height, ruling) }
    }

    /// The formats for a board with these rules, from the roomiest down. Cells much wider than high
    /// are only for the boards whose marks need them.
    pub(crate) fn all_for(rules: &Rules, allows_large_values: bool) -> Vec<Self> {
        let has_letters = rules.side() > Shape::CLASSIC.side();
        let has_paths = rules.decorations().next().is_some();
        let mut formats = Vec::new();
        if allows_large_values && !has_letters {
            formats.extend(Self::LARGE);
        }
        if !rules.is_drawn_between_cells() {
            let is_squarish = |format: &Self| format.width <= 2 * format.height + 1;
            formats
                .extend(Self::ALL.into_iter().filter(|format| has_letters || is_squarish(format)));
            return formats;
        }
        formats.extend(Self::WALLED);
        if !has_paths && !rules.variants().contains(Variant::Jigsaw) {
            let first_low = formats.partition_point(|format| format.height > 1);
            formats.insert(first_low, Self::SUM_INSIDE);
        }
        formats
    }

    /// Whether a cell can show every value as a mark.
    pub(crate) fn holds_marks(self, shape: Shape) -> bool {
        self.width * self.height >= shape.side()
    }

    /// Whether a cell is large enough to show round shapes in half blocks.
    pub(super) fn is_roomy(self) -> bool {
        self.height >= Self::KEYPAD.height
    }

    /// Whether each centre mark has a fixed place.
    pub(crate) fn has_keypad(self, shape: Shape) -> bool {
        let is_roomy = self.width >= Self::KEYPAD.width && self.height >= Self::KEYPAD.height;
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
    /// Whether the first line is kept for a cage's sum, so that a value goes on the second.
    pub(super) has_line_for_sum: bool,
}

impl CellArea {
    /// Where a value stands.
    pub(super) fn centre(self) -> Position {
        let line = (self.area.height - 1) / 2 + u16::from(self.has_line_for_sum);
        Position::new(self.area.x + self.area.width / 2, self.area.y + line)
    }

    pub(super) fn left_of_centre(self) -> Position {
        Position { x: self.centre().x - 1, ..self.centre() }
    }

    /// The place for a sign before the value.
    pub(super) fn before_value(self) -> Position {
        if self.format.has_large_values { self.area.as_position() } else { self.left_of_centre() }
    }

    pub(super) fn last_place(self) -> Position {
        Position::new(self.area.right() - 1, self.area.bottom() - 1)
    }

    /// The place for a sign after the value. The smallest cell has room only before it.
    pub(super) fn after_value(self) -> Position {
        if self.format.has_large_values {
            return Position::new(self.area.right() - 1, self.area.y);
        }
        let after = Position { x: self.centre().x + 1, ..self.centre() };
        if self.area.contains(after) { after } else { self.left_of_centre() }
    }
}

/// The character for a value. Every value of a board that fits the full screen has one.
pub(super) fn symbol_of(digit: Digit) -> char {
    digit.symbol().unwrap_or('?')
}
