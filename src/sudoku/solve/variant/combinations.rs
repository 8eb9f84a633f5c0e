//! Fitting some cells that differ to every combination of a sum at once.
//!
//! No sum has more than 12 combinations of as many values, so each gets a lane of one vector, and
//! nothing below branches. For two cells that make 9:
//!
//! ```text
//!  lanes         {1 8}  {2 7}  {3 6}  {4 5}
//!  cell {1 2 3}    1      2      3      ·       A lane with an empty cell is dropped, and so is one
//!  cell {2 6 8}    8      2      6      ·       that has a value with no cell, as 7 here.
//! ```
//!
//! What the other lanes keep is what the cells keep: {1 3} and {6 8}.

use std::sync::LazyLock;

use wide::u16x16;

use crate::sudoku::rules::all_combinations;

/// A `DigitSet` of values up to 9, as narrow as a lane.
pub(super) type DigitBits = u16;

/// One more cell would be a whole house.
pub(super) const MOST_IN_SUM: usize = 8;

/// More than any different values add up to.
const SUM_COUNT: usize = 64;

/// By a count of cells, then a sum: its combinations. Spare lanes are empty.
static LANES: LazyLock<Vec<[u16x16; SUM_COUNT]>> = LazyLock::new(|| {
    let lanes = |count: usize, sum: usize| {
        let sets = all_combinations(count, sum);
        u16x16::new(std::array::from_fn(|lane| sets.get(lane).map_or(0, |set| set.bits() as u16)))
    };
    (0..=MOST_IN_SUM).map(|count| std::array::from_fn(|sum| lanes(count, sum))).collect()
});

/// Adds to `allowed` what each of `cells` can be if they make `sum`. Returns the values that they
/// then must hold.
#[inline(always)]
pub(super) fn fit(cells: &[DigitBits], sum: usize, allowed: &mut [DigitBits]) -> DigitBits {
    const NONE: u16x16 = u16x16::ZERO;
    let combinations = LANES[cells.len()].get(sum).copied().unwrap_or(NONE);
    let (mut seen, mut seen_again, mut forced, mut faults) = (NONE, NONE, NONE, NONE);
    for &cell in cells {
        let kept = u16x16::splat(cell) & combinations;
        seen_again |= seen & kept;
        seen |= kept;
        let only_choice = kept & has_at_most_one(kept);
        faults |= is_empty(kept) | (forced & only_choice);
        forced |= only_choice;
    }
    let fitting = combinations & is_empty(faults | (seen ^ combinations));
    for (&cell, allowed) in cells.iter().zip(allowed) {
        let kept = u16x16::splat(cell) & fitting;
        // Within each lane, these are a naked single's removals and a hidden single's.
        let not_taken = has_at_most_one(kept) | !forced;
        let only_here = kept & !seen_again;
        *allowed |= union(kept & not_taken & (only_here | is_empty(only_here)));
    }
    union(fitting) & !union(!fitting & !is_empty(fitting))
}

/// Like all tests of lanes, this gives all ones where it holds, and none elsewhere.
#[inline(always)]
fn is_empty(lanes: u16x16) -> u16x16 {
    lanes.simd_eq(u16x16::ZERO)
}

#[inline(always)]
fn has_at_most_one(lanes: u16x16) -> u16x16 {
    is_empty(lanes & (lanes - u16x16::ONE))
}

#[inline(always)]
fn union(lanes: u16x16) -> DigitBits {
    lanes.to_array().iter().fold(0, |all, lane| all | lane)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(values: &[u8]) -> DigitBits {
        values.iter().map(|value| 1 << (value - 1)).sum()
    }

    #[test]
    fn cells_keep_what_some_combination_needs() {
        let mut allowed = [0; 2];
        assert_eq!(fit(&[set(&[1, 2, 3]), set(&[2, 6, 8])], 9, &mut allowed), 0);
        assert_eq!(allowed, [set(&[1, 3]), set(&[6, 8])]);
    }

    #[test]
    fn a_value_of_every_combination_is_needed() {
        let any = set(&[1, 2, 3, 4, 5, 6, 7, 8, 9]);
        assert_eq!(fit(&[any; 3], 8, &mut [0; 3]), set(&[1]));
    }
}
