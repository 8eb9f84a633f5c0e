//! Finned fish: a fish but for a few extra candidates, its *fins*, which all lie in one box.
//!
//! ```text
//!   row   - 5 - │ - - - │ - 5 -      A finned X-wing. Without the fin, the two columns could
//!               │       │            have no other 5. With it, its box can have no other. So
//!               │       │   ×        the 5 goes from the cells that are in one of the columns
//!   row   - 5 - │ - - - │ - 5 5 ◀ fin                               and in the box as well.
//! ```
//!
//! It is *sashimi* if a base has only one candidate besides its fins.
//!
//! The search takes each box as that of the fins. It picks bases whose places outside the box need
//! no more covers than a fish has, and makes up the number with lines that cross the box.

use super::Fish;
use crate::bit_set::BitSet;
use crate::sudoku::logic::rating_bonus::RatingBonus;
use crate::sudoku::logic::search::Search;
use crate::sudoku::logic::{Candidates, Pattern, Slot};
use crate::sudoku::{Digit, House, Places};

pub(crate) fn finned<const SIZE: usize>(candidates: &Candidates, search: &mut Search) {
    find(candidates, search, SIZE, Some(FishBody::Whole));
}

pub(crate) fn sashimi<const SIZE: usize>(candidates: &Candidates, search: &mut Search) {
    find(candidates, search, SIZE, Some(FishBody::Sashimi));
}

pub(crate) fn finned_or_sashimi<const SIZE: usize>(candidates: &Candidates, search: &mut Search) {
    find(candidates, search, SIZE, None);
}

/// What is left of a fish without its fins.
#[derive(Clone, Copy, PartialEq, Eq)]
enum FishBody {
    Whole,
    Sashimi,
}

fn find(candidates: &Candidates, search: &mut Search, size: usize, body: Option<FishBody>) {
    let rules = candidates.rules();
    let directions = [(rules.rows(), rules.columns()), (rules.columns(), rules.rows())];
    for digit in rules.shape().digits().iter() {
        for &fin_box in rules.boxes() {
            // The box holds a fin, and a candidate to remove.
            if candidates.places(fin_box, digit).has_at_most(1) {
                continue;
            }
            for (lines, crossing) in directions {
                let net = Net { candidates, digit, size, body, fin_box, lines, crossing };
                net.add_bases(search, BitSet::EMPTY, Places::EMPTY, 0);
            }
        }
    }
}

/// The search for fish with their fins in one box. A line's places are the numbers of the
/// `crossing` lines.
struct Net<'a> {
    candidates: &'a Candidates<'a>,
    digit: Digit,
    size: usize,
    body: Option<FishBody>,
    fin_box: House,
    lines: &'a [House],
    crossing: &'a [House],
}

impl Net<'_> {
    fn places(&self, line: usize) -> Places {
        self.candidates.places(self.lines[line], self.digit)
    }

    fn in_fin_box(&self, line: usize) -> Places {
        self.candidates.rules().overlap(self.lines[line], self.fin_box)
    }

    /// Completes `bases` with lines from `next` on. Their places outside the box are `covers`.
    fn add_bases(&self, search: &mut Search, bases: BitSet, covers: Places, next: usize) {
        if bases.len() == self.size {
            let mut spare = Places::EMPTY;
            for base in bases.iter() {
                spare = spare | self.in_fin_box(base);
            }
            return self.add_covers(search, bases, covers, spare - covers);
        }
        if search.spend(self.lines.len()).is_err() {
            return;
        }
        for line in next..self.lines.len() {
            let more_covers = covers | (self.places(line) - self.in_fin_box(line));
            if !self.places(line).has_at_most(1) && more_covers.has_at_most(self.size) {
                self.add_bases(search, bases.with(line), more_covers, line + 1);
            }
        }
    }

    /// Completes `covers` with some of the `spare` lines.
    fn add_covers(&self, search: &mut Search, bases: BitSet, covers: Places, mut spare: Places) {
        if covers.len() == self.size {
            return self.offer(search, bases, covers);
        }
        while let Some(line) = spare.first() {
            spare.remove(line);
            self.add_covers(search, bases, covers.with(line), spare);
        }
    }

    fn offer(&self, search: &mut Search, bases: BitSet, covers: Places) {
        let rules = self.candidates.rules();
        let mut fins = Vec::new();
        let mut body = FishBody::Whole;
        let mut used_covers = Places::EMPTY;
        for base in bases.iter() {
            let covered = self.places(base) & covers;
            // A base that is all fins is locked in the box, which needs no fish.
            if covered.is_empty() {
                return;
            }
            if covered.is_single() {
                body = FishBody::Sashimi;
            }
            used_covers = used_covers | covered;
            fins.extend(rules.cells_at(self.lines[base], self.places(base) - covers));
        }
        if fins.is_empty() || used_covers != covers || self.body.is_some_and(|kind| kind != body) {
            return;
        }
        let mut removed = Vec::new();
        for cover in covers.iter().map(|line| self.crossing[line]) {
            let in_box =
                self.candidates.places(cover, self.digit) & rules.overlap(cover, self.fin_box);
            removed.extend(Slot::House(cover, self.digit).candidates(rules, in_box - bases));
        }
        search.offer_removal(RatingBonus::NONE, removed, || {
            Pattern::Fish(Box::new(Fish {
                digit: self.digit,
                bases: bases.iter().map(|line| self.lines[line]).collect(),
                covers: covers.iter().map(|line| self.crossing[line]).collect(),
                fins,
            }))
        });
    }
}
