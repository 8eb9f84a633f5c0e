//! Wings: a cell with two values, beside some cells of one house that have one value to spare.
//!
//! ```text
//!           pivot        pincer
//!   body ▶   12 ───────── 23        An XY-wing. The pivot is 1 or 2. If it is 1, the lower
//!            │                      pincer is 3; if it is 2, the upper one is. So no cell
//!   tip  ▶   13           ×3        that sees both pincers can be 3.
//!           pincer
//! ```
//!
//! All sizes are found in one way. The *body* is some cells of a house with one more value between
//! them than there are cells; here 1, 2 and 3. The *tip* has two of those values. If it is the *link*
//! value (1), it takes that away from the body, which then needs every value that it has left, the
//! *target* (3) among them. Otherwise the tip is the target itself. Either way the target is in the
//! tip or the body, and a cell that sees all its places there cannot have it.

use std::ops::RangeInclusive;

use crate::sudoku::logic::groups::{GroupSize, find_groups};
use crate::sudoku::logic::rating_bonus::RatingBonus;
use crate::sudoku::logic::search::Search;
use crate::sudoku::logic::{Candidates, Pattern, Premise};
use crate::sudoku::{Cell, Digit, DigitSet, House, Places};

/// Either `tip` is `target`, or one of the `body` is.
#[derive(Clone, Debug)]
pub(crate) struct Wing {
    /// It can only be `link` or `target`.
    pub(crate) tip: Cell,
    pub(crate) link: Digit,
    pub(crate) target: Digit,
    pub(crate) house: House,
    /// Cells of `house` with their candidates. Each that has `link` sees the tip.
    pub(crate) body: Vec<(Cell, DigitSet)>,
}

impl Wing {
    pub(crate) fn premises(&self) -> Vec<Premise> {
        let mut premises =
            vec![Premise::cell(self.tip, DigitSet::only(self.link).with(self.target))];
        premises.extend(self.body.iter().map(|&(cell, digits)| Premise::cell(cell, digits)));
        premises
    }
}

/// What tells one named wing from another.
struct WingKind {
    body_cells: usize,
    /// How many candidates the widest cell of the body may have.
    widest: RangeInclusive<usize>,
}

pub(crate) fn xy(candidates: &Candidates, search: &mut Search) {
    find(candidates, search, &WingKind { body_cells: 2, widest: 2..=2 });
}

pub(crate) fn xyz(candidates: &Candidates, search: &mut Search) {
    find(candidates, search, &WingKind { body_cells: 2, widest: 3..=3 });
}

pub(crate) fn wxyz(candidates: &Candidates, search: &mut Search) {
    find(candidates, search, &WingKind { body_cells: 3, widest: 2..=4 });
}

pub(crate) fn vwxyz(candidates: &Candidates, search: &mut Search) {
    find(candidates, search, &WingKind { body_cells: 4, widest: 2..=5 });
}

/// A body in search of a tip.
struct WingBody {
    house: House,
    places: Places,
    bonus: RatingBonus,
}

fn find(candidates: &Candidates, search: &mut Search, kind: &WingKind) {
    let tips: Vec<Cell> = candidates.bivalue_cells().collect();
    for &house in candidates.rules().houses() {
        let vacant = candidates.vacant(house);
        // All the empty cells of a house together have no value to spare.
        if vacant.len() <= kind.body_cells {
            continue;
        }
        let digits_at = |place| candidates.digits_at(house, place).indices();
        for group in find_groups(vacant, digits_at, GroupSize::almost_locked(kind.body_cells)) {
            let widest = group.items.iter().map(|place| digits_at(place).len()).fold(0, Ord::max);
            if !kind.widest.contains(&widest) {
                continue;
            }
            // Each tip takes one look.
            if search.spend(tips.len()).is_err() {
                return;
            }
            let bonus = RatingBonus::wing(kind.body_cells, widest);
            let body = WingBody { house, places: group.items, bonus };
            for &tip in &tips {
                if candidates.digits(tip).indices().is_subset(group.options) {
                    offer_wings(candidates, search, &body, tip);
                }
            }
        }
    }
}

/// Tries each of the tip's two values as the link.
fn offer_wings(candidates: &Candidates, search: &mut Search, body: &WingBody, tip: Cell) {
    let (rules, house) = (candidates.rules(), body.house);
    let places_in_body = |digit: Digit| candidates.places(house, digit) & body.places;
    for link in candidates.digits(tip).iter() {
        let Some(target) = candidates.digits(tip).without(link).single() else { continue };
        let tip_takes_link_away = places_in_body(link).is_subset(rules.peers_in(house, tip));
        if !tip_takes_link_away {
            continue;
        }
        let holders = rules.cells_at(house, places_in_body(target)).chain([tip]);
        search.offer_removal(body.bonus, candidates.seeing_all(target, holders), || {
            let cells = rules.cells_at(house, body.places);
            let body = cells.map(|cell| (cell, candidates.digits(cell))).collect();
            Pattern::Wing(Box::new(Wing { tip, link, target, house, body }))
        });
    }
}
