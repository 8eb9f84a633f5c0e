//! Cells that make a total, each with a weight: the reasoning of arrows and of other sums.
//!
//! ```text
//!   (789)──123──12──456      The circle counts against the others, and together they make 0.
//! ```
//!
//! A cell keeps the values that leave the others able to make up the rest.

use std::collections::BTreeSet;

use crate::sudoku::rules::{LARGEST_CAGED_SIDE, Rules};
use crate::sudoku::{Cell, Digit, DigitSet, House};

/// A set of sums, with a bit for each, so that adding a value to them all is a shift.
type Sums = u128;

/// With more open cells than this, the sums that they can make have no gaps worth finding.
const MOST_OPEN_FOR_GAPS: usize = 3;
/// From the lowest value to the highest.
const WIDEST_SPREAD: isize = LARGEST_CAGED_SIDE as isize - 1;

#[derive(Clone, Debug)]
pub(crate) struct Total {
    /// By cell.
    pub(crate) weights: Vec<isize>,
    pub(crate) total: isize,
    groups: Vec<Group>,
}

/// Some cells, by their positions, that have one weight and share a house.
#[derive(Clone, Debug)]
struct Group {
    weight: isize,
    cells: Vec<usize>,
}

impl Total {
    /// The `terms` are cells with their weights.
    pub(super) fn new(terms: &[(Cell, isize)], total: isize, rules: &Rules) -> Self {
        let weights = Vec::from_iter(terms.iter().map(|&(_, weight)| weight));
        let mut groups = Vec::new();
        for weight in BTreeSet::from_iter(weights.iter().copied()) {
            let mut left = Vec::from_iter((0..terms.len()).filter(|&cell| weights[cell] == weight));
            // The larger the groups, the less their sums can vary.
            while !left.is_empty() {
                let held_by = |house: &&House| {
                    left.iter().filter(|&&cell| rules.is_in(**house, terms[cell].0)).count()
                };
                let Some(&house) = rules.houses().iter().rev().max_by_key(held_by) else { break };
                let cells =
                    left.extract_if(.., |cell| rules.is_in(house, terms[*cell].0)).collect();
                groups.push(Group { weight, cells });
            }
        }
        Self { weights, total, groups }
    }

    pub(super) fn narrow(&self, options: &mut [DigitSet]) {
        if options.contains(&DigitSet::EMPTY) {
            return;
        }
        let (mut rise, mut fall) = (self.total, -self.total);
        for group in &self.groups {
            let (least, most) = group.reach(options);
            (rise, fall) = (rise - least, fall + most);
        }
        if rise < 0 || fall < 0 {
            options[0] = DigitSet::EMPTY;
            return;
        }
        for group in &self.groups {
            group.narrow(options, rise, fall);
        }
        if !options.contains(&DigitSet::EMPTY) {
            self.narrow_by_gaps(options);
        }
    }

    /// The least and the most that the cells of one sign make, with their weights but without the sign.
    pub(crate) fn reach(&self, options: &[DigitSet], is_added: bool) -> (isize, isize) {
        let (mut least, mut most) = (0, 0);
        for group in self.groups.iter().filter(|group| (group.weight > 0) == is_added) {
            let (low, high) = group.reach(options);
            (least, most) = (least + low, most + high);
        }
        if is_added { (least, most) } else { (-most, -least) }
    }

    /// Goes by the very sums that the cells can make, if values may repeat.
    fn narrow_by_gaps(&self, options: &mut [DigitSet]) {
        // Each value counts for its excess over the least that its cell can add.
        let worth = |cell: usize, digit: Digit| self.weights[cell] * isize::from(digit.get());
        let (mut rest, mut open, mut open_count) = (self.total, [(0, 0); MOST_OPEN_FOR_GAPS], 0);
        for (cell, digits) in options.iter().enumerate() {
            let lightest = if self.weights[cell] > 0 { digits.first() } else { digits.last() };
            let least = lightest.map_or(0, |digit| worth(cell, digit));
            rest -= least;
            if digits.single().is_none() {
                let Some(place) = open.get_mut(open_count) else { return };
                *place = (cell, least);
                open_count += 1;
            }
        }
        let Some(mut wanted) = u32::try_from(rest).ok().and_then(|rest| Sums::checked_shl(1, rest))
        else {
            return;
        };
        let excess = |(cell, least): (usize, isize), digit| (worth(cell, digit) - least) as u32;
        // Entry n has what the first n open cells can make.
        let mut before: [Sums; MOST_OPEN_FOR_GAPS + 1] = [0; MOST_OPEN_FOR_GAPS + 1];
        before[0] = 1;
        for (index, &each) in open[..open_count].iter().enumerate() {
            for digit in options[each.0].iter() {
                before[index + 1] |= before[index].unbounded_shl(excess(each, digit));
            }
        }
        for (index, &each) in open[..open_count].iter().enumerate().rev() {
            let mut wanted_before = 0;
            for digit in options[each.0].iter() {
                let made_before = wanted.unbounded_shr(excess(each, digit)) & before[index];
                wanted_before |= made_before;
                options[each.0] = options[each.0] - DigitSet::only_if(digit, made_before == 0);
            }
            wanted = wanted_before;
        }
    }
}

impl Group {
    /// The lowest different values that its cells could have, and the highest, each with their sum. A
    /// cell whose own is taken gets the next that is free, whether or not it is an option.
    #[inline]
    fn extremes(&self, options: &[DigitSet]) -> [(u64, isize); 2] {
        let [(mut low, mut least), (mut high, mut most)] = [(0_u64, 0), (0_u64, 0)];
        for &cell in &self.cells {
            let bits = options[cell].bits();
            let lowest = (!low & (bits | bits.wrapping_neg())).trailing_zeros();
            let highest = (!high & u64::MAX >> (bits | 1).leading_zeros() | 1).ilog2();
            (low, least) = (low | 1_u64.unbounded_shl(lowest), least + lowest as isize + 1);
            (high, most) = (high | 1 << highest, most + highest as isize + 1);
        }
        [(low, least), (high, most)]
    }

    /// The least and the most that it adds to the total.
    #[inline]
    fn reach(&self, options: &[DigitSet]) -> (isize, isize) {
        let [low, high] = self.extremes(options).map(|(_, sum)| self.weight * sum);
        if self.weight > 0 { (low, high) } else { (high, low) }
    }

    /// The total lies `rise` above the least that all the cells can make, and `fall` below the most.
    /// No value may lie further than that from the group's extreme ones.
    #[inline]
    fn narrow(&self, options: &mut [DigitSet], rise: isize, fall: isize) {
        let size = self.weight.abs();
        if rise.min(fall) >= size * WIDEST_SPREAD {
            return;
        }
        let (up, down) = if self.weight > 0 { (rise, fall) } else { (fall, rise) };
        let [(mut low, _), (mut high, _)] = self.extremes(options);
        for steps in 1..=WIDEST_SPREAD {
            low |= low << u32::from(size * steps <= up);
            high |= high >> u32::from(size * steps <= down);
        }
        for &cell in &self.cells {
            options[cell] = options[cell] & DigitSet::from_bits(low & high);
        }
    }
}
