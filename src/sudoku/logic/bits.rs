//! Small sets of indices, and the search for groups of them that overlap tightly.

use std::ops::{BitAnd, BitOr, Sub};

use crate::sudoku::DigitSet;

/// A set of indices below 64: the places of a house, or the options of a slot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bits(u64);

impl Bits {
    pub(crate) const EMPTY: Self = Self(0);

    pub(crate) const fn only(index: usize) -> Self {
        Self(1 << index)
    }

    pub(crate) const fn with(self, index: usize) -> Self {
        Self(self.0 | 1 << index)
    }

    pub(crate) const fn without(self, index: usize) -> Self {
        Self(self.0 & !(1 << index))
    }

    /// The indices below `side` that are not in this set.
    pub(crate) const fn complement(self, side: usize) -> Self {
        Self(!self.0 & u64::MAX >> (64 - side))
    }

    pub(crate) const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) const fn is_single(self) -> bool {
        (self.0 != 0) & (self.0 & self.0.wrapping_sub(1) == 0)
    }

    /// Quicker than `len` for a small `most`, on processors that cannot count bits.
    fn has_at_most(self, most: usize) -> bool {
        (0..most).fold(self.0, |rest, _| rest & rest.wrapping_sub(1)) == 0
    }

    pub(crate) const fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    pub(crate) fn first(self) -> Option<usize> {
        (self.0 != 0).then(|| self.0.trailing_zeros() as usize)
    }

    pub(crate) fn single(self) -> Option<usize> {
        self.first().filter(|_| self.is_single())
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = usize> + Clone {
        let mut rest = self;
        std::iter::from_fn(move || {
            let lowest = rest.first()?;
            rest.0 &= rest.0 - 1;
            Some(lowest)
        })
    }

    /// The digits with these indices.
    pub(crate) const fn digits(self) -> DigitSet {
        DigitSet::from_bits(self.0)
    }
}

impl From<DigitSet> for Bits {
    fn from(digits: DigitSet) -> Self {
        Self(digits.bits())
    }
}

impl FromIterator<usize> for Bits {
    fn from_iter<Indices: IntoIterator<Item = usize>>(indices: Indices) -> Self {
        indices.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl BitOr for Bits {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Bits {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Bits {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// Some items, and all the options that they have between them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Group {
    pub(super) items: Bits,
    pub(super) options: Bits,
}

/// Visits each group of `size` of the `items` that has just `span` options between them.
///
/// Subsets, fish and wings are all such groups. An item with one option is a single, and is left out.
#[inline]
pub(super) fn for_each_group(
    items: Bits,
    options_of: impl Fn(usize) -> Bits,
    (size, span): (usize, usize),
    mut visit: impl FnMut(Group),
) {
    let mut narrow = Bits::EMPTY;
    for item in items.iter() {
        let options = options_of(item);
        // Without a branch, which could not be predicted.
        narrow.0 |= u64::from(options.has_at_most(span) & !options.has_at_most(1)) << item;
    }
    extend(Group::default(), narrow, &options_of, (size, span), &mut visit);
}

fn extend(
    group: Group,
    mut rest: Bits,
    options_of: &impl Fn(usize) -> Bits,
    (missing, span): (usize, usize),
    visit: &mut impl FnMut(Group),
) {
    while let Some(item) = rest.first().filter(|_| !rest.has_at_most(missing - 1)) {
        rest = rest.without(item);
        let group =
            Group { items: group.items.with(item), options: group.options | options_of(item) };
        if !group.options.has_at_most(span) {
            continue;
        }
        if missing > 1 {
            extend(group, rest, options_of, (missing - 1, span), visit);
        } else if group.options.len() == span {
            visit(group);
        }
    }
}
