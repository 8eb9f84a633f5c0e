//! Blocked combinations: a set of values that would fill a cage, but leave a neighbour with nothing.
//!
//! ```text
//!  ┌5──────────┐            The cage is 1 + 4 or 2 + 3. With 1 + 4, the cell beside it
//!  │ 1234 1234 │ 14         would have no value. So the cage is 2 + 3.
//!  └───────────┘
//! ```

use super::{Inference, Reckoning, Sum, WORK_PER_CELL};
use crate::sudoku::logic::rating_bonus::RatingBonus;
use crate::sudoku::logic::search::Search;
use crate::sudoku::logic::{Candidates, Pattern, Premise, Slot};
use crate::sudoku::{Cell, Digit, DigitSet, House};

/// Hidden cages of more cells are left alone.
const MOST_HIDDEN_CELLS: usize = 4;

/// What a combination would leave with nothing.
#[derive(Clone, Debug)]
pub(crate) enum Blocker {
    /// It sees the whole cage, and has only values of the combination.
    Cell(Cell),
    /// It has this value only in the cage, and the combination lacks it.
    House(House, Digit),
    /// Without the combination's values in the cells that see the whole cage, it cannot be filled.
    Cage(Sum),
}

pub(crate) fn blocked(candidates: &Candidates, search: &mut Search) {
    let cages: Vec<Sum> = Sum::of_cages(candidates).collect();
    let hidden = Sum::implied(candidates, 2..=MOST_HIDDEN_CELLS);
    for sum in cages.iter().chain(hidden.iter().filter(|sum| sum.is_like_cage())) {
        let options = sum.marks(candidates);
        let all = sum.combinations(&options);
        if search.spend(WORK_PER_CELL * sum.cells.len() * all.len()).is_err() {
            return;
        }
        if all.len() < 2 {
            continue;
        }
        let blockers = possible_blockers(candidates, sum, &cages);
        let (mut ruled_out, mut left) = (Vec::new(), Vec::new());
        for combination in all {
            match blockers.iter().find(|blocker| blocker.blocks(candidates, sum, combination)) {
                Some(blocker) => ruled_out.push((combination, blocker)),
                None => left.push(combination),
            }
        }
        let removed = sum.candidates_outside(candidates, &sum.possible_within(&options, &left));
        let digits: DigitSet = removed.iter().map(|candidate| candidate.digit).collect();
        // A combination with none of those values can go unmentioned.
        ruled_out.retain(|(combination, _)| !(*combination & digits).is_empty());
        if !ruled_out.is_empty() {
            let bonus = RatingBonus::blocked(
                ruled_out.len(),
                matches!(sum.origin, super::SumOrigin::Area(..)),
            );
            search.offer_removal(bonus, removed, || pattern(candidates, sum, &ruled_out));
        }
    }
}

fn pattern(candidates: &Candidates, sum: &Sum, ruled_out: &[(DigitSet, &Blocker)]) -> Pattern {
    let as_marked = |&cell: &Cell| Premise::cell(cell, candidates.digits(cell));
    let mut premises: Vec<Premise> = sum.cells.iter().map(as_marked).collect();
    for (_, blocker) in ruled_out {
        match blocker {
            Blocker::Cell(cell) => premises.push(as_marked(cell)),
            Blocker::Cage(other) => premises.extend(other.cells.iter().map(as_marked)),
            &&Blocker::House(house, digit) => {
                let slot = Slot::House(house, digit);
                premises.push(Premise { slot, options: candidates.options(slot) });
            }
        }
    }
    let inference = Inference::Blocked(
        ruled_out.iter().map(|&(set, blocker)| (set, blocker.clone())).collect(),
    );
    Pattern::Reckoning(Reckoning { sum: sum.clone(), inference, premises }.into())
}

/// The simplest first.
fn possible_blockers(candidates: &Candidates, sum: &Sum, cages: &[Sum]) -> Vec<Blocker> {
    let rules = candidates.rules();
    let is_near =
        |&cell: &Cell| !candidates.digits(cell).is_empty() && sees_all(candidates, sum, cell);
    let near: Vec<Cell> = rules.peers(sum.cells[0]).filter(is_near).collect();
    let mut blockers: Vec<Blocker> = near.iter().copied().map(Blocker::Cell).collect();
    let mut houses: Vec<House> = sum.cells.iter().flat_map(|&cell| rules.houses_of(cell)).collect();
    houses.sort();
    houses.dedup();
    for house in houses {
        for digit in candidates.missing(house).iter() {
            if rules
                .cells_at(house, candidates.places(house, digit))
                .all(|cell| sum.cells.contains(&cell))
            {
                blockers.push(Blocker::House(house, digit));
            }
        }
    }
    let is_touched = |cage: &&Sum| cage.cells.iter().any(|cell| near.contains(cell));
    blockers.extend(cages.iter().filter(is_touched).cloned().map(Blocker::Cage));
    blockers
}

fn sees_all(candidates: &Candidates, sum: &Sum, cell: Cell) -> bool {
    sum.cells.iter().all(|&own| candidates.rules().sees(cell, own))
}

impl Blocker {
    fn blocks(&self, candidates: &Candidates, sum: &Sum, combination: DigitSet) -> bool {
        let left_in = |&cell: &Cell| {
            let lost = if sees_all(candidates, sum, cell) { combination } else { DigitSet::EMPTY };
            candidates.digits(cell) - lost
        };
        match self {
            Self::Cell(cell) => left_in(cell).is_empty(),
            Self::House(_, digit) => !combination.contains(*digit),
            Self::Cage(other) => {
                other.first_filling(&other.cells.iter().map(left_in).collect::<Vec<_>>()).is_none()
            }
        }
    }
}
