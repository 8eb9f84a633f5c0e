//! A long step on one page: a chain in the usual notation, and a forcing chain by its point.
//!
//! ```text
//! (5)r1c2=(5)r1c7 - (5=3)r4c7 - (3)r4c12=(3)r5c2
//! ```
//!
//! A strong link is `=` and a weak one `-`. Cells of one row or column share its name.

use std::collections::BTreeSet;

use super::wording::in_words;
use super::{Narrator, cells_of};
use crate::english::agree;
use crate::sudoku::hint::{Page, Role};
use crate::sudoku::logic::family::{Basis, Cases, Chain, Refutation, StrongLink};
use crate::sudoku::logic::{Pattern, Slot, Step};
use crate::sudoku::{Cell, DigitSet};

/// Past this side, numbers that are run together could be read in two ways.
const LARGEST_SIDE_RUN_TOGETHER: usize = 9;

impl Narrator<'_> {
    /// `None` for a step that is short anyway. The removal is on a line of its own.
    pub(super) fn in_brief(&self, step: &Step) -> Option<Page> {
        let page = match &step.pattern {
            Pattern::Chain(chain) if self.two_sets(chain).is_none() => self.chain_in_brief(chain),
            Pattern::Cases(cases) => self.cases_in_brief(cases, step),
            Pattern::Refutation(refutation) => self.refutation_in_brief(refutation)?,
            Pattern::Net(net) => self.net_in_brief(net)?,
            _ => return None,
        };
        let text =
            format!("{}\nRemove {}.", page.text, self.wording.marks(step.removals(), "from"));
        Some(page.saying(text).with_marks_and_cells(Role::Removed, step.removals()))
    }

    fn chain_in_brief(&self, chain: &Chain) -> Page {
        let mut links: Vec<String> = chain.links.iter().map(|link| self.notation(link)).collect();
        let meaning = if chain.is_loop {
            links.push("loop".to_owned());
            "In a loop, every weak link has one true end.".to_owned()
        } else {
            self.what_the_ends_mean(chain)
        };
        let text = format!(
            "{}\nEach = is a strong link, and each - a weak link. {meaning}",
            links.join(" - ")
        );
        let cells = chain.links.iter().flat_map(|link| self.cells_in(link));
        self.whole_chain(chain).saying(text).caused_by(cells)
    }

    fn notation(&self, link: &StrongLink) -> String {
        let (off, on) = (link.off[0].digit, link.on[0].digit);
        let value = self.wording.digit(off);
        let rest = match link.basis {
            Basis::Slot(Slot::House(..)) => {
                let [from, to] = [&link.off, &link.on].map(|end| self.run_together(cells_of(end)));
                return format!("({value}){from}=({value}){to}");
            }
            Basis::Slot(Slot::Cell(_)) => DigitSet::only(on),
            Basis::Set(set) => set.digits.without(off),
        };
        // The value that the chain goes on with comes last.
        let in_order = rest.without(on).iter().chain([on]);
        let rest: String = in_order.map(|digit| self.wording.digit(digit)).collect();
        format!("({value}={rest}){}", self.run_together(self.cells_in(link)))
    }

    /// `r4c12` for two cells of a row, and a list where they are not on one line.
    fn run_together(&self, cells: impl IntoIterator<Item = Cell>) -> String {
        let cells = BTreeSet::from_iter(cells);
        let rows = BTreeSet::from_iter(cells.iter().map(|cell| cell.row));
        let columns = BTreeSet::from_iter(cells.iter().map(|cell| cell.column));
        if rows.len().min(columns.len()) > 1 || self.rules().side() > LARGEST_SIDE_RUN_TOGETHER {
            return Vec::from_iter(cells.into_iter().map(|cell| self.wording.cell(cell))).join(",");
        }
        let [rows, columns] = [rows, columns]
            .map(|all| String::from_iter(all.iter().map(|index| (index + 1).to_string())));
        format!("r{rows}c{columns}")
    }

    fn cases_in_brief(&self, cases: &Cases, step: &Step) -> Page {
        let options = Vec::from_iter(cases.cases.iter().map(|&(option, _)| option));
        let text = format!(
            "{}. Whichever it is, a chain shows that {}.",
            self.must_be_one_of(cases.slot, &options),
            self.wording.is_not(step.removals(), "")
        );
        Page::new(text).within(cases.slot.house()).with_marks_and_cells(Role::Cause, &options)
    }

    fn refutation_in_brief(&self, Refutation { supposed, links }: &Refutation) -> Option<Page> {
        let (dead_end, forced) = links.split_last()?;
        let text = format!(
            "Suppose {}. That forces {} more {}, and leaves {}.",
            self.wording.is(&[*supposed]),
            in_words(forced.len()),
            agree(forced.len(), "value", "values"),
            self.dead_end(dead_end.slot)
        );
        Some(
            Page::new(text)
                .within(dead_end.slot.house())
                .with_marks_and_cells(Role::Cause, &dead_end.off),
        )
    }
}
