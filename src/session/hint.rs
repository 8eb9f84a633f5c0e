//! A sudoku hint as it is read: first only its cell, and then the pages of its reasoning.

use crate::sudoku::{Cell, Digit, Hint, Page};

/// A hint, and how far the player has read it.
#[derive(Debug)]
pub(crate) struct OpenHint {
    pub(crate) hint: Hint,
    /// With no page read, only the cell is shown.
    pub(crate) pages_read: usize,
}

impl OpenHint {
    pub(crate) fn new(hint: Hint) -> Self {
        Self { hint, pages_read: 0 }
    }

    /// The page that was read last.
    pub(crate) fn page(&self) -> Option<&Page> {
        self.hint.pages.get(self.pages_read.checked_sub(1)?)
    }

    pub(crate) fn turn_page(&mut self) {
        self.pages_read = self.hint.pages.len().min(self.pages_read + 1);
    }

    pub(crate) fn turn_back(&mut self) {
        self.pages_read = self.pages_read.saturating_sub(1);
    }

    pub(crate) fn read_to_end(&mut self) -> &[Page] {
        self.pages_read = self.hint.pages.len();
        &self.hint.pages
    }

    /// Tells the step on this page at length, and says whether it was in brief.
    pub(crate) fn unfold_page(&mut self) -> bool {
        let Some(brief) = self.page().filter(|page| page.is_brief()).cloned() else { return false };
        self.hint.unfold(|page| *page == brief);
        true
    }

    pub(crate) fn is_read(&self) -> bool {
        self.pages_read == self.hint.pages.len()
    }

    /// The removals that the reasoning has told. They go with the next entry, and are undone with it.
    pub(crate) fn told_removals(&self) -> &[(Cell, Digit)] {
        if self.is_read() { &self.hint.removed_first } else { &[] }
    }
}
