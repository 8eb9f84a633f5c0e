//! What the view reports after each frame.
//!
//! Only the view knows what fits on the terminal, but it may change nothing. So it says how it
//! scrolled, the app remembers, and the next frame goes on from there.

use std::fmt::Debug;

use crate::sudoku::Cell;

/// What the last frame had room for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Viewport {
    /// Whether there was no room for the game at all.
    pub(crate) is_too_small: bool,
    /// The top left cell on screen.
    pub(crate) board_origin: Cell,
    pub(crate) text: TextScroll,
}

/// How far text can scroll, in lines from where it stands at first. All zero if everything fits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TextScroll {
    pub(crate) lines_above: isize,
    pub(crate) lines_below: isize,
    /// How many lines show at once.
    pub(crate) page: isize,
}

impl TextScroll {
    /// The nearest offset to `scroll` that stays within the text.
    pub(crate) fn clamp(self, scroll: isize) -> isize {
        scroll.clamp(-self.lines_above, self.lines_below)
    }
}
