//! Narrowing the cells of a cage, or of an implied sum, to the values that can make its total.
//!
//! A cage is one group of cells that differ, and `combinations` does its work. An implied sum may
//! have several groups, some of them subtracted. Then the question is which sums each group may make,
//! for the others to make up the rest.

use std::ops::Range;
use std::sync::LazyLock;

use super::combinations::{DigitBits, MOST_IN_SUM, fit};
use crate::bit_set::BitSet;
use crate::sudoku::rules::{CellSet, LARGEST_CAGED_SIDE};

/// A set of sums, with a bit for each, so that adding a value to them all is a shift.
type Sums = u64;

/// A subtracted value counts as this less itself, which keeps every sum positive.
const MIRROR: usize = LARGEST_CAGED_SIDE + 1;

/// From a cell's lowest value to its highest. A sum with this much slack hardly ever rules one out.
const WIDEST_SPREAD: usize = LARGEST_CAGED_SIDE - 1;

/// By a set of values, then a count: the sums that so many different ones of them make.
static SUMS_WITHIN: LazyLock<Vec<[Sums; MOST_IN_SUM + 1]>> = LazyLock::new(|| {
    let mut table = vec![[0; MOST_IN_SUM + 1]; 1 << LARGEST_CAGED_SIDE];
    table[0][0] = 1;
    for set in 1..table.len() {
        // A sum either has the set's lowest value, or comes from the others alone.
        let (others, lowest) = (table[set & (set - 1)], set.trailing_zeros() + 1);
        table[set] = others;
        for count in 1..=MOST_IN_SUM {
            table[set][count] |= others[count - 1] << lowest;
        }
    }
    table
});

/// Some cells with a known total.
pub(super) struct SumRule {
    /// Group after group.
    pub(super) cells: Vec<usize>,
    pub(super) cell_set: CellSet,
    groups: Vec<SumGroup>,
    /// How many of the cells, from the first, are not subtracted.
    added_count: usize,
    /// The total with the subtracted values mirrored. An impossible one may be out of any range.
    total: usize,
}

/// Some cells of a sum that all see each other.
struct SumGroup {
    /// Where they are in the sum's cells.
    range: Range<usize>,
    is_subtracted: bool,
}

impl SumRule {
    /// The `added` groups less the `subtracted` ones make `total`. The first must not be empty.
    pub(super) fn new(added: &[CellSet], subtracted: &[CellSet], total: isize) -> Self {
        let (mut cells, mut groups) = (Vec::new(), Vec::new());
        for (index, group) in added.iter().chain(subtracted).enumerate() {
            let range = cells.len()..cells.len() + group.len();
            groups.push(SumGroup { range, is_subtracted: index >= added.len() });
            cells.extend(group.iter());
        }
        let mirrors: usize = subtracted.iter().map(|group| MIRROR * group.len()).sum();
        let total = mirrors.checked_add_signed(total).unwrap_or(usize::MAX);
        let added_count = added.iter().map(|group| group.len()).sum();
        Self { added_count, cell_set: cells.iter().copied().collect(), cells, groups, total }
    }

    pub(super) fn is_one_group(&self) -> bool {
        self.groups.len() == 1
    }

    /// Narrows the candidates of its cells, and returns the values that it is sure to hold. If the
    /// total cannot be made, it returns `None` or leaves a cell empty.
    #[inline]
    pub(super) fn narrow(&self, cells: &mut [DigitBits]) -> Option<DigitBits> {
        if !self.is_one_group() {
            return self.narrow_groups(cells).map(|()| 0);
        }
        let mut allowed = [0; MOST_IN_SUM];
        let needed = fit(cells, self.total, &mut allowed);
        overwrite(cells, allowed);
        Some(needed)
    }

    /// How far the total lies from the least and the most that the cells can make, whichever is nearer.
    #[inline]
    fn slack(&self, cells: &[DigitBits]) -> usize {
        let (mut least, mut most) = (0, 0);
        for (index, &cell) in cells.iter().enumerate() {
            let lowest = cell.trailing_zeros() as usize + 1;
            let highest = (DigitBits::BITS - cell.leading_zeros()) as usize;
            let is_added = index < self.added_count;
            least += if is_added { lowest } else { MIRROR - highest };
            most += if is_added { highest } else { MIRROR - lowest };
        }
        self.total.saturating_sub(least).min(most.saturating_sub(self.total))
    }

    fn narrow_groups(&self, cells: &mut [DigitBits]) -> Option<()> {
        if self.slack(cells) >= WIDEST_SPREAD {
            return Some(());
        }
        let mut sums = [0; MOST_IN_SUM];
        // Entry n has what the first n groups can make together.
        let mut before = [1; MOST_IN_SUM + 1];
        for (index, group) in self.groups.iter().enumerate() {
            sums[index] = group.as_counted(possible_sums(&cells[group.range.clone()]));
            before[index + 1] = added(before[index], sums[index]);
        }
        // From the last group back: what the groups up to it may make, for the rest to reach the total.
        let mut wanted = Sums::checked_shl(1, self.total.try_into().ok()?)?;
        for (index, group) in self.groups.iter().enumerate().rev() {
            let (mut useful, mut wanted_before) = (0, 0);
            for sum in each(sums[index]) {
                let rest = (wanted >> sum) & before[index];
                useful |= Sums::from(rest != 0) << sum;
                wanted_before |= rest;
            }
            if useful == 0 {
                return None;
            }
            if useful != sums[index] {
                narrow_to(&mut cells[group.range.clone()], group.as_counted(useful));
            }
            wanted = wanted_before;
        }
        Some(())
    }
}

impl SumGroup {
    /// Turns its sums into what they count for, or back.
    fn as_counted(&self, sums: Sums) -> Sums {
        if self.is_subtracted {
            sums.reverse_bits() >> (Sums::BITS as usize - 1 - MIRROR * self.range.len())
        } else {
            sums
        }
    }
}

/// The sums that the cells of a group might make. A few of them may be out of reach.
#[inline]
fn possible_sums(cells: &[DigitBits]) -> Sums {
    let (mut sums, mut union) = (1, 0);
    for &cell in cells {
        sums = added(sums, Sums::from(cell) << 1);
        union |= cell;
    }
    sums & SUMS_WITHIN[usize::from(union)][cells.len()]
}

/// Leaves the cells of a group what they need to make one of `sums`.
#[inline]
fn narrow_to(cells: &mut [DigitBits], sums: Sums) {
    if let [only] = cells {
        *only = (sums >> 1) as DigitBits;
        return;
    }
    let mut allowed = [0; MOST_IN_SUM];
    for sum in each(sums) {
        fit(cells, sum, &mut allowed);
        if cells.iter().zip(&allowed).all(|(cell, allowed)| cell == allowed) {
            return;
        }
    }
    overwrite(cells, allowed);
}

/// For so few, a loop is quicker than `copy_from_slice`, which calls out.
#[inline]
fn overwrite(cells: &mut [DigitBits], allowed: [DigitBits; MOST_IN_SUM]) {
    for (cell, allowed) in cells.iter_mut().zip(allowed) {
        *cell = allowed;
    }
}

/// Every sum of one of `sums` and one of `others`.
#[inline]
fn added(sums: Sums, others: Sums) -> Sums {
    each(others).fold(0, |all, other| all | sums << other)
}

#[inline]
fn each(sums: Sums) -> impl Iterator<Item = usize> {
    BitSet::<usize>::from_bits(sums).iter()
}
