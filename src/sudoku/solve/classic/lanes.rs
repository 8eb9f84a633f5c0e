//! A number for each of the nine boxes, all worked on at once.

use std::ops::{BitAnd, BitOr};

use wide::u16x16;

/// Four rows of four lanes. The boxes take three of each, and the rest is padding.
pub(super) const LANES: usize = 16;

/// The lane of the box in this band and stack.
pub(super) const fn lane(band: usize, stack: usize) -> usize {
    4 * band + stack
}

/// A vector of 16-bit lanes. An operation treats each lane alone unless it says otherwise.
pub(super) trait Lanes: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {
    fn from_array(lanes: [u16; LANES]) -> Self;
    fn to_array(self) -> [u16; LANES];
    /// The bits that `other` does not have.
    fn without(self, other: Self) -> Self;
    /// The wrapping sum.
    fn plus(self, other: Self) -> Self;
    /// The wrapping product.
    fn times(self, factor: u16) -> Self;
    fn min(self, other: Self) -> Self;
    /// All ones in each lane that is zero, and zero in the others.
    fn where_zero(self) -> Self;
    fn count_ones(self) -> Self;
    /// Gives each box the lane of the box to its right, wrapping round.
    fn next_stack(self) -> Self;
    /// Gives each box the lane of the box below it, wrapping round.
    fn next_band(self) -> Self;
    /// Whether every lane is equal.
    fn equals(self, other: Self) -> bool;
    /// The least value, and the first lane that has it.
    fn least(self) -> (u16, usize);

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self::from_array([value; LANES])
    }

    /// `value` in the lanes of the boxes, and zero in the padding.
    #[inline(always)]
    fn in_boxes(value: u16) -> Self {
        let v = value;
        Self::from_array([v, v, v, 0, v, v, v, 0, v, v, v, 0, 0, 0, 0, 0])
    }

    #[inline(always)]
    fn minus_one(self) -> Self {
        self.plus(Self::splat(u16::MAX))
    }
}

/// Lanes for any processor: SSE2, NEON or plain integers, as the target allows.
pub(super) type Portable = u16x16;

impl Lanes for Portable {
    #[inline(always)]
    fn from_array(lanes: [u16; LANES]) -> Self {
        Self::from(lanes)
    }

    #[inline(always)]
    fn to_array(self) -> [u16; LANES] {
        self.into()
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & !other
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self + other
    }

    #[inline(always)]
    fn times(self, factor: u16) -> Self {
        self * Self::splat(factor)
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        u16x16::min(self, other)
    }

    #[inline(always)]
    fn where_zero(self) -> Self {
        self.simd_eq(Self::ZERO)
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        let pairs = self - ((self >> 1_u32) & Self::splat(0x5555));
        let nibbles = (pairs & Self::splat(0x3333)) + ((pairs >> 2_u32) & Self::splat(0x3333));
        let bytes = (nibbles + (nibbles >> 4_u32)) & Self::splat(0x0f0f);
        bytes.times(0x0101) >> 8_u32
    }

    #[inline(always)]
    fn next_stack(self) -> Self {
        let [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p] = self.to_array();
        Self::from([b, c, a, d, f, g, e, h, j, k, i, l, n, o, m, p])
    }

    #[inline(always)]
    fn next_band(self) -> Self {
        let [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p] = self.to_array();
        Self::from([e, f, g, h, i, j, k, l, a, b, c, d, m, n, o, p])
    }

    #[inline(always)]
    fn equals(self, other: Self) -> bool {
        self == other
    }

    #[inline(always)]
    fn least(self) -> (u16, usize) {
        let lanes = self.to_array();
        let least = lanes.into_iter().fold(u16::MAX, Ord::min);
        (least, lanes.iter().take_while(|&&value| value != least).count())
    }
}
