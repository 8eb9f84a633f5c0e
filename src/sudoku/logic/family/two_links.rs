//! Two strong links on one digit, sorted into the shapes that players know by name.
//!
//! ```text
//!   far  5       ×          near 5 ─────── 5 far       - 5 -
//!        │       5 far      near 5                     5 5 - ───── 5 near
//!        │       │               │                     - 5 -       │
//!   near 5 ───── 5 near     far  5         ×             ×         5 far
//!       skyscraper             two-string kite          empty rectangle
//! ```
//!
//! The *near* ends see each other, so at most one of them has the digit. Then one of the *far* ends
//! has it, and no cell that sees both of those can.

use super::Link;
use super::house_links::{HouseLink, exits, house_links};
use crate::sudoku::logic::rating_bonus::RatingBonus;
use crate::sudoku::logic::search::Search;
use crate::sudoku::logic::{Candidates, Pattern};
use crate::sudoku::{House, HouseKind, Rules};

#[derive(Clone, Debug)]
pub(crate) struct TwoLinks {
    pub(crate) figure: TwoLinkForm,
    /// As a chain: the first goes from its far end to its near one, and the second back out.
    pub(crate) links: [Link; 2],
    /// The house that the near ends share.
    pub(crate) bridge: House,
}

impl TwoLinks {
    pub(crate) fn is_grouped(&self) -> bool {
        self.links.iter().any(|link| link.off.len() > 1 || link.on.len() > 1)
    }
}

/// What two links look like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TwoLinkForm {
    /// Two rows or two columns, with their near ends in a line.
    Skyscraper,
    /// A row and a column, with their near ends in a box.
    Kite,
    /// A box whose places lie in the bridge or in one line across it, and then a line.
    EmptyRectangle,
    /// Two links that make none of the named figures.
    Turbot,
}

pub(crate) fn skyscraper(candidates: &Candidates, search: &mut Search) {
    find(candidates, search, TwoLinkForm::Skyscraper);
}

pub(crate) fn kite(candidates: &Candidates, search: &mut Search) {
    find(candidates, search, TwoLinkForm::Kite);
}

pub(crate) fn empty_rectangle(candidates: &Candidates, search: &mut Search) {
    find(candidates, search, TwoLinkForm::EmptyRectangle);
}

pub(crate) fn turbot(candidates: &Candidates, search: &mut Search) {
    find(candidates, search, TwoLinkForm::Turbot);
}

fn find(candidates: &Candidates, search: &mut Search, wanted: TwoLinkForm) {
    let rules = candidates.rules();
    for digit in rules.shape().digits().iter() {
        let links = house_links(candidates, digit, wanted != TwoLinkForm::Skyscraper);
        if search.spend(links.len() * links.len()).is_err() {
            return;
        }
        for first in &links {
            for bridge in exits(rules, first.house, first.on) {
                for second in &links {
                    // Boxes sort first, so an empty rectangle is always read from its box.
                    let is_joined = first.house < second.house
                        && second.off.is_subset(rules.overlap(second.house, bridge))
                        && !first.touches(rules, second);
                    if !is_joined || figure_of(rules, first, bridge, second) != wanted {
                        continue;
                    }
                    let first_far = rules.cells_at(first.house, first.off);
                    let far_ends = first_far.chain(rules.cells_at(second.house, second.on));
                    let removed = candidates.seeing_all(digit, far_ends);
                    search.offer_removal(RatingBonus::NONE, removed, || {
                        let links = [first, second].map(|link| link.on_digit(rules, digit));
                        Pattern::TwoLinks(Box::new(TwoLinks { figure: wanted, links, bridge }))
                    });
                }
            }
        }
    }
}

fn figure_of(rules: &Rules, first: &HouseLink, bridge: House, second: &HouseLink) -> TwoLinkForm {
    use HouseKind::{Box, Column, Row};
    let lies_across_bridge = |line: House| ![Box, bridge.kind()].contains(&line.kind());
    match (first.house.kind(), bridge.kind(), second.house.kind()) {
        (Row, Column, Row) | (Column, Row, Column)
            if !first.is_grouped() && !second.is_grouped() =>
        {
            TwoLinkForm::Skyscraper
        }
        (Row, Box, Column) => TwoLinkForm::Kite,
        (Box, Row, Column) | (Box, Column, Row)
            if first.is_grouped()
                && !second.is_grouped()
                && exits(rules, first.house, first.off).any(lies_across_bridge) =>
        {
            TwoLinkForm::EmptyRectangle
        }
        _ => TwoLinkForm::Turbot,
    }
}
