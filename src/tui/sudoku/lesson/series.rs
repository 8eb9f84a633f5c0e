//! A fixed run of drills: those that end a chapter, or today's practice.

use crate::sudoku::{Chapter, DrillOrder};

#[derive(Debug)]
pub(crate) struct Series {
    /// `None` for today's practice.
    pub(crate) chapter: Option<Chapter>,
    pub(crate) orders: Vec<DrillOrder>,
    /// For each drill that is over, whether it was right at once.
    pub(crate) results: Vec<bool>,
}

impl Series {
    pub(crate) fn new(chapter: Option<Chapter>, orders: Vec<DrillOrder>) -> Self {
        Self { chapter, orders, results: Vec::new() }
    }

    /// The first drill that is not over.
    pub(crate) fn coming(&self) -> Option<&DrillOrder> {
        self.orders.get(self.results.len())
    }

    /// The last drill that is over.
    pub(crate) fn latest(&self) -> Option<&DrillOrder> {
        self.orders.get(self.results.len().checked_sub(1)?)
    }

    pub(crate) fn clean_count(&self) -> usize {
        self.results.iter().filter(|&&is_clean| is_clean).count()
    }

    /// Whether it is over, with enough drills right to pass a chapter.
    pub(crate) fn is_passed(&self) -> bool {
        self.coming().is_none() && self.clean_count() >= Chapter::PASS_MARK
    }
}
