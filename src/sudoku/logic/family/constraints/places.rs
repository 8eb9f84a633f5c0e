//! What follows from the few places that a house has for a value, whichever it takes.
//!
//! ```text
//!   - - - │                   A *shared peer*: the box has two places for its 5. Under
//!   - - 5 │ ×                 anti-knight, each × is in line with one and a knight's move
//!   - 5 - │ ×                 from the other.
//!
//!   358 ○ 24567               *Either place*: if the row's 5 is on this dot, then whichever
//!   × ×   ×   ×               end has it, the other is 4 or 6.
//! ```

use crate::sudoku::logic::rating_bonus::RatingBonus;
use crate::sudoku::logic::search::Search;
use crate::sudoku::logic::{Candidate, Candidates, Pattern, Premise, Slot};
use crate::sudoku::{Digit, House, Places};

/// More cases than this are hard to keep in mind.
const MOST_CASES: usize = 4;

/// `digit` goes in one of these `places` of `house`, so a candidate that none allows is false.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SharedPeer {
    pub(crate) house: House,
    pub(crate) digit: Digit,
    pub(crate) places: Places,
}

impl SharedPeer {
    pub(crate) fn premise(self) -> Premise {
        Premise { slot: Slot::House(self.house, self.digit), options: self.places }
    }

    /// Each value of each house that is no plain single, with its places as candidates.
    fn all(candidates: &Candidates) -> impl Iterator<Item = (Self, Vec<Candidate>)> {
        let rules = candidates.rules();
        rules.houses().iter().flat_map(move |&house| {
            let is_open = move |&digit: &Digit| candidates.seems_open(Slot::House(house, digit));
            candidates.missing(house).iter().filter(is_open).map(move |digit| {
                let places = candidates.places(house, digit);
                let options = Slot::House(house, digit).candidates(rules, places);
                (Self { house, digit, places }, options.collect())
            })
        })
    }
}

pub(crate) fn shared_peer(candidates: &Candidates, search: &mut Search) {
    for (shared, options) in SharedPeer::all(candidates) {
        let cells = Vec::from_iter(options.iter().map(|option| option.cell));
        let mut removed = candidates.seeing_all(shared.digit, cells.iter().copied());
        // What shares a house with them all is lost to pointing or claiming.
        removed.retain(|lost| {
            candidates.rules().shared_house(&[&cells[..], &[lost.cell]].concat()).is_none()
        });
        search.offer_removal(RatingBonus::NONE, removed, || Pattern::SharedPeer(shared));
    }
}

pub(crate) fn either_place(candidates: &Candidates, search: &mut Search) {
    let rules = candidates.rules();
    if rules.relations().is_empty() {
        return;
    }
    for (shared, options) in SharedPeer::all(candidates).filter(|(_, all)| all.len() <= MOST_CASES)
    {
        let mut removed = candidates.excluded_by_all(&options);
        removed.retain(|lost| !options.iter().all(|option| option.clashes(rules, *lost)));
        search.offer_removal(RatingBonus::NONE, removed, || Pattern::SharedPeer(shared));
    }
}
