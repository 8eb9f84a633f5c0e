//! The W-wing: two cells with the same two values, and a house that keeps them from agreeing.
//!
//! ```text
//!    12          ×2       The bottom row has its 1 at one of two places, and each of them sees
//!    │                    one of the *pincers*. So the pincers are not both 1. One of them is
//!    ×2          12       2, and no cell that sees both can be.
//!    │           │
//!    1 ───────── 1
//! ```

use super::Link;
use crate::sudoku::logic::rating_bonus::RatingBonus;
use crate::sudoku::logic::search::Search;
use crate::sudoku::logic::{Candidates, Pattern, Premise, Slot};
use crate::sudoku::{Cell, Digit, DigitSet, Rules};

/// One of the `pincers` is `target`.
#[derive(Clone, Debug)]
pub(crate) struct WWing {
    pub(crate) pincers: [Cell; 2],
    /// The two values of each pincer.
    pub(crate) pair: DigitSet,
    pub(crate) target: Digit,
    /// On their other value. Its `off` end sees the first pincer, and its `on` end the second.
    pub(crate) link: Link,
}

impl WWing {
    pub(crate) fn premises(&self, rules: &Rules) -> Vec<Premise> {
        let [first, second] = self.pincers.map(|cell| Premise::cell(cell, self.pair));
        vec![first, second, self.link.premise(rules)]
    }
}

pub(crate) fn find(candidates: &Candidates, search: &mut Search) {
    let cells: Vec<Cell> = candidates.bivalue_cells().collect();
    for (index, &first) in cells.iter().enumerate() {
        for &second in &cells[index + 1..] {
            // Two such cells in one house are a naked pair.
            let is_twin = candidates.digits(first) == candidates.digits(second);
            if is_twin && !candidates.rules().sees(first, second) {
                offer_wings(candidates, search, [first, second]);
            }
        }
    }
}

/// Tries each of the two values as the target, and each house for the link on the other.
fn offer_wings(candidates: &Candidates, search: &mut Search, pincers: [Cell; 2]) {
    let rules = candidates.rules();
    let pair = candidates.digits(pincers[0]);
    for target in pair.iter() {
        let removed = candidates.seeing_all(target, pincers.into_iter());
        let Some(other) = pair.without(target).single() else { continue };
        for &house in rules.houses() {
            let places = candidates.places(house, other);
            let off = places & rules.peers_in(house, pincers[0]);
            let on = places - off;
            let is_link = !off.is_empty()
                && !on.is_empty()
                && on.is_subset(rules.peers_in(house, pincers[1]))
                && pincers.iter().all(|&pincer| !rules.is_in(house, pincer));
            if is_link {
                search.offer_removal(RatingBonus::NONE, removed.clone(), || {
                    let slot = Slot::House(house, other);
                    let [off, on] = [off, on].map(|end| slot.candidates(rules, end).collect());
                    let link = Link { slot, off, on };
                    Pattern::WWing(Box::new(WWing { pincers, pair, target, link }))
                });
            }
        }
    }
}
