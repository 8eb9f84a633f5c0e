//! One stage of a hint: a sentence or two, and what to light on the board.
//!
//! A page is built by chaining: `Page::new(text).within(houses).caused_by(cells)`.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::sudoku::logic::Candidate;
use crate::sudoku::{Cell, Digit, DigitSet, House, Rules};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Page {
    /// The technique.
    pub(crate) title: String,
    pub(crate) text: String,
    /// Whether an earlier page is about the same step.
    pub(crate) is_sequel: bool,
    /// The houses that the text speaks of.
    pub(crate) houses: Vec<House>,
    /// The cells that the reasoning rests on. None of them is among the `changes`.
    pub(crate) causes: Vec<Cell>,
    /// The cells that gain a value or lose a mark; within a chain, those that would.
    pub(crate) changes: Vec<Cell>,
    /// The marks that the text speaks of, each once.
    pub(crate) lit: Vec<(Cell, Digit, Role)>,
    /// A letter for some cells: the colour or the set that they are in, or their part in a pattern.
    pub(crate) labels: Vec<(Cell, char)>,
    /// The links of a chain, for a board that has room to draw them.
    pub(crate) links: Vec<Link>,
    /// If this page is a step in brief, the pages that tell it at length.
    pub(crate) at_length: Vec<Self>,
    /// If the page needs pencil marks: those of every cell before this step, in reading order.
    pub(crate) candidates: Option<Arc<[DigitSet]>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub(crate) ends: [(Cell, Digit); 2],
    pub(crate) is_strong: bool,
}

/// The part that a pencil mark plays on a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Cause,
    /// Supposed true, in a chain.
    On,
    /// Supposed false, in a chain.
    Off,
    Removed,
}

impl Page {
    pub(in crate::sudoku) fn new(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    pub(in crate::sudoku) fn titled(self, title: &str) -> Self {
        Self { title: title.to_owned(), ..self }
    }

    pub(in crate::sudoku) fn within(mut self, houses: impl IntoIterator<Item = House>) -> Self {
        add_new(&mut self.houses, houses);
        self
    }

    pub(in crate::sudoku) fn caused_by(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        add_new(&mut self.causes, cells.into_iter().filter(|cell| !self.changes.contains(cell)));
        self
    }

    pub(in crate::sudoku) fn changing(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        add_new(&mut self.changes, cells);
        self.causes.retain(|cell| !self.changes.contains(cell));
        self
    }

    /// Gives `letter` to those of `cells` that have none yet.
    pub(super) fn labelled(mut self, letter: char, cells: impl IntoIterator<Item = Cell>) -> Self {
        for cell in cells {
            if self.label(cell).is_none() {
                self.labels.push((cell, letter));
            }
        }
        self
    }

    pub(in crate::sudoku) fn with_link(
        mut self,
        from: Candidate,
        to: Candidate,
        is_strong: bool,
    ) -> Self {
        self.links.push(Link { ends: [from, to].map(|end| (end.cell, end.digit)), is_strong });
        self
    }

    /// Takes off its board the marks that the player has removed, but for those that it speaks of.
    pub(super) fn hide_marks(&mut self, removed: &BTreeSet<Candidate>, rules: &Rules) {
        let Some(shown) = &mut self.candidates else { return };
        let shown = Arc::make_mut(shown);
        for &Candidate { cell, digit } in removed {
            if self.lit.iter().all(|&(lit_cell, lit, _)| (lit_cell, lit) != (cell, digit)) {
                shown[rules.index_of(cell)] = shown[rules.index_of(cell)].without(digit);
            }
        }
    }

    pub(crate) fn is_brief(&self) -> bool {
        !self.at_length.is_empty()
    }

    pub(crate) fn has_lights(&self) -> bool {
        !(self.houses.is_empty()
            && self.causes.is_empty()
            && self.changes.is_empty()
            && self.lit.is_empty())
    }

    pub(crate) fn label(&self, cell: Cell) -> Option<char> {
        self.labels.iter().find(|&&(labelled, _)| labelled == cell).map(|&(_, letter)| letter)
    }

    /// The same lights, under another text.
    pub(crate) fn saying(&self, text: impl Into<String>) -> Self {
        Self { text: text.into(), ..self.clone() }
    }

    /// Gives these marks a role, in place of any that they had. Their cells are not lit.
    pub(super) fn with_marks(
        mut self,
        role: Role,
        marks: impl IntoIterator<Item = Candidate>,
    ) -> Self {
        for Candidate { cell, digit } in marks {
            self.lit.retain(|&(lit_cell, lit_digit, _)| (lit_cell, lit_digit) != (cell, digit));
            self.lit.push((cell, digit, role));
        }
        self
    }

    /// Gives these marks a role, and lights their cells to match.
    pub(in crate::sudoku) fn with_marks_and_cells(self, role: Role, marks: &[Candidate]) -> Self {
        let page = self.with_marks(role, marks.iter().copied());
        let cells = marks.iter().map(|mark| mark.cell);
        if role == Role::Removed { page.changing(cells) } else { page.caused_by(cells) }
    }
}

/// Appends those of `items` that `list` lacks.
fn add_new<Item: PartialEq>(list: &mut Vec<Item>, items: impl IntoIterator<Item = Item>) {
    for item in items {
        if !list.contains(&item) {
            list.push(item);
        }
    }
}
