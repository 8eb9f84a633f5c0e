//! Which values may stand next to which: the reasoning of dots, and of most lines.
//!
//! ```text
//!   (123)══234══5══6789      A cell keeps the values that go with some value of each neighbour.
//! ```

use crate::sudoku::rules::LARGEST_CAGED_SIDE;
use crate::sudoku::{DigitSet, Shape};

/// A set of values is looked up in two parts, which keeps the tables small and quick to build.
const LOW_BITS: usize = 5;
const HIGH_BITS: usize = LARGEST_CAGED_SIDE - LOW_BITS;

/// For each set of values, those that go with at least one of them.
#[derive(Clone, Debug)]
pub(crate) struct Partners {
    of_low: [u16; 1 << LOW_BITS],
    of_high: [u16; 1 << HIGH_BITS],
}

impl Partners {
    fn new(shape: Shape, allows: impl Fn(usize, usize) -> bool) -> Self {
        let of_value = |value: usize| {
            let partners = (1..=shape.side()).filter(|&other| allows(value, other));
            partners.fold(0, |bits, other| bits | 1 << (other - 1))
        };
        let of_values: [u16; LARGEST_CAGED_SIDE] = std::array::from_fn(|bit| of_value(bit + 1));
        Self { of_low: unions(&of_values), of_high: unions(&of_values[LOW_BITS..]) }
    }

    #[inline]
    pub(crate) fn of(&self, digits: DigitSet) -> DigitSet {
        let bits = digits.bits() as usize;
        let low = self.of_low[bits % (1 << LOW_BITS)];
        let high = self.of_high[(bits >> LOW_BITS) % (1 << HIGH_BITS)];
        DigitSet::from_bits((low | high).into())
    }
}

/// The union of each subset of `sets`, by the bits of its members.
fn unions<const COUNT: usize>(sets: &[u16]) -> [u16; COUNT] {
    let mut unions = [0; COUNT];
    for subset in 1..COUNT {
        unions[subset] = unions[subset & (subset - 1)] | sets[subset.trailing_zeros() as usize];
    }
    unions
}

#[derive(Clone, Debug)]
pub(crate) struct Pairing {
    /// What the next cell may be.
    pub(crate) onward: Partners,
    /// What the cell before may be.
    pub(crate) back: Partners,
}

impl Pairing {
    /// `allows` is asked about a value and the next.
    pub(super) fn new(shape: Shape, allows: impl Fn(usize, usize) -> bool) -> Self {
        let back = Partners::new(shape, |next, value| allows(value, next));
        Self { onward: Partners::new(shape, allows), back }
    }

    pub(super) fn narrow(&self, options: &mut [DigitSet]) {
        for index in 1..options.len() {
            options[index] = options[index] & self.onward.of(options[index - 1]);
        }
        for index in (1..options.len()).rev() {
            options[index - 1] = options[index - 1] & self.back.of(options[index]);
        }
    }
}
