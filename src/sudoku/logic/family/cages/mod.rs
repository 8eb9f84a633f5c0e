//! A killer's techniques. Each takes some empty cells whose total is known, and asks how they can be
//! filled.
//!
//! ```text
//!  ┌7──────────────────┐      Three different values make 7 only as 1 + 2 + 4. So the cells
//!  │ 124   124   124   │ ×    lose all others (*cage combinations*), and a cell that sees all
//!  └───────────────────┘      three loses those (*cage pointing*).
//! ```
//!
//! The cells are a cage, or the innies and outies of an area: `sum` has both, and `blocked` rules out
//! whole combinations.

mod blocked;
mod sum;

pub(crate) use blocked::{Blocker, blocked};
pub(crate) use sum::{Sum, SumOrigin};

use crate::sudoku::logic::rating_bonus::RatingBonus;
use crate::sudoku::logic::search::Search;
use crate::sudoku::logic::{Candidate, Candidates, Pattern, Placement, Premise};
use crate::sudoku::{Digit, DigitSet};

/// Trying the fillings of one sum takes about as long as this many looks at a candidate, for each
/// of its cells.
const WORK_PER_CELL: usize = 300;

/// A sum, and what is made of it.
#[derive(Clone, Debug)]
pub(crate) struct Reckoning {
    pub(crate) sum: Sum,
    pub(crate) inference: Inference,
    /// Empty if the values on the board show all that it takes for granted.
    pub(crate) premises: Vec<Premise>,
}

#[derive(Clone, Debug)]
pub(crate) enum Inference {
    /// The sum has one cell.
    LastCell,
    /// No filling has the removed candidates.
    Fillings,
    /// Every filling has this value.
    MustHold(Digit),
    /// These combinations are out, and no other has the removed candidates.
    Blocked(Vec<(DigitSet, Blocker)>),
}

pub(crate) fn last_cell(candidates: &Candidates, search: &mut Search) {
    for sum in Sum::of_cages(candidates).filter(|sum| sum.cells.len() == 1) {
        offer_last_cell(candidates, search, sum);
    }
}

pub(crate) fn innie_or_outie(candidates: &Candidates, search: &mut Search) {
    for sum in Sum::implied(candidates, 1..=1) {
        offer_last_cell(candidates, search, sum);
    }
}

pub(crate) fn combinations(candidates: &Candidates, search: &mut Search) {
    for sum in Sum::of_cages(candidates).filter(|sum| sum.cells.len() > 1) {
        offer_fillings(candidates, search, &sum, |uses_marks| {
            RatingBonus::cage(sum.cells.len(), uses_marks)
        });
    }
}

pub(crate) fn pointing(candidates: &Candidates, search: &mut Search) {
    for sum in Sum::of_cages(candidates).filter(|sum| sum.cells.len() > 1) {
        offer_pointing(candidates, search, &sum, RatingBonus::NONE);
    }
}

/// The innies alone, or the outies alone, if there are from `FEWEST` to `MOST`.
pub(crate) fn hidden<const FEWEST: usize, const MOST: usize>(
    candidates: &Candidates,
    search: &mut Search,
) {
    for sum in Sum::implied(candidates, FEWEST..=MOST).into_iter().filter(|sum| sum.subtracted == 0)
    {
        let bonus = RatingBonus::hidden_cage(sum.cells.len());
        if search.wants(bonus) {
            offer_fillings(candidates, search, &sum, |_| bonus);
            offer_pointing(candidates, search, &sum, bonus);
        }
    }
}

/// Innies and outies together, if there are from `FEWEST` to `MOST`.
pub(crate) fn difference<const FEWEST: usize, const MOST: usize>(
    candidates: &Candidates,
    search: &mut Search,
) {
    for sum in Sum::implied(candidates, FEWEST..=MOST).into_iter().filter(|sum| sum.subtracted > 0)
    {
        let bonus = RatingBonus::difference(sum.cells.len());
        if search.wants(bonus) {
            offer_fillings(candidates, search, &sum, |_| bonus);
        }
    }
}

fn offer_last_cell(candidates: &Candidates, search: &mut Search, sum: Sum) {
    let (cell, shape) = (sum.cells[0], candidates.rules().shape());
    let digit = usize::try_from(sum.total).ok().and_then(|value| shape.digit(value));
    let Some(digit) = digit.filter(|&digit| candidates.digits(cell).contains(digit)) else {
        return;
    };
    let reckoning = Reckoning { sum, inference: Inference::LastCell, premises: Vec::new() };
    let premise = Premise::cell(cell, shape.digits());
    search.offer_placement(
        Pattern::Reckoning(reckoning.into()),
        Placement { candidate: Candidate { cell, digit }, premise },
    );
}

/// Offers what no filling has. `bonus` is told whether that rests on earlier removals.
fn offer_fillings(
    candidates: &Candidates,
    search: &mut Search,
    sum: &Sum,
    bonus: impl Fn(bool) -> RatingBonus,
) {
    if search.spend(WORK_PER_CELL * sum.cells.len()).is_err() {
        return;
    }
    let unused_with =
        |options: &[DigitSet]| sum.candidates_outside(candidates, &sum.possible(options));
    let all_unused = unused_with(&sum.marks(candidates));
    if all_unused.is_empty() {
        return;
    }
    // What the sum shows by itself is a step of its own, as it is so much easier to see.
    let plainly_unused = unused_with(&sum.unmarked(candidates));
    let uses_marks = plainly_unused.is_empty();
    let removed = if uses_marks { all_unused } else { plainly_unused };
    let count = removed.len();
    search.offer_removal(bonus(uses_marks), removed, || {
        reckoned(candidates, sum, Inference::Fillings, |options| {
            unused_with(options).len() >= count
        })
    });
}

/// Offers the removals that follow from a value that every filling has.
fn offer_pointing(candidates: &Candidates, search: &mut Search, sum: &Sum, bonus: RatingBonus) {
    if search.spend(WORK_PER_CELL * sum.cells.len()).is_err() {
        return;
    }
    let marks = sum.marks(candidates);
    // A value that every filling has is in the first.
    for digit in
        sum.first_filling(&marks).unwrap_or_default().into_iter().collect::<DigitSet>().iter()
    {
        let places = sum.places(&marks, digit);
        let removed = candidates.seeing_all(digit, places.iter().copied());
        let holds = |options: &[DigitSet]| {
            let without: Vec<DigitSet> =
                options.iter().map(|digits| digits.without(digit)).collect();
            sum.places(options, digit) == places && sum.first_filling(&without).is_none()
        };
        if !removed.is_empty() && holds(&marks) {
            search.offer_removal(bonus, removed, || {
                reckoned(candidates, sum, Inference::MustHold(digit), holds)
            });
        }
    }
}

/// The pattern, resting on the marks of as few cells as will do for `holds`.
fn reckoned(
    candidates: &Candidates,
    sum: &Sum,
    inference: Inference,
    holds: impl Fn(&[DigitSet]) -> bool,
) -> Pattern {
    let mut options = sum.marks(candidates);
    let mut premises = Vec::new();
    for (index, unmarked) in sum.unmarked(candidates).into_iter().enumerate() {
        let marks = std::mem::replace(&mut options[index], unmarked);
        if marks != unmarked && !holds(&options) {
            options[index] = marks;
            premises.push(Premise::cell(sum.cells[index], marks));
        }
    }
    Pattern::Reckoning(Reckoning { sum: sum.clone(), inference, premises }.into())
}
