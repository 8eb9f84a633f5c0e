//! A set of the cells of a board up to 9×9, in one word. Killers ask much about groups of cells.

use std::ops::{BitAnd, BitOr, Sub};

use super::Rules;
use crate::sudoku::Cell;

/// A bit for each cell index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct CellSet(u128);

impl CellSet {
    pub(crate) const EMPTY: Self = Self(0);

    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn contains(self, index: usize) -> bool {
        self.0 >> index & 1 == 1
    }

    pub(crate) fn with(self, index: usize) -> Self {
        Self(self.0 | 1 << index)
    }

    /// Takes out the lowest cell index.
    pub(crate) fn pop(&mut self) -> Option<usize> {
        let lowest = (self.0 != 0).then(|| self.0.trailing_zeros() as usize);
        self.0 &= self.0.wrapping_sub(1);
        lowest
    }

    /// The cell indices, ascending.
    pub(crate) fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || self.pop())
    }
}

impl FromIterator<usize> for CellSet {
    fn from_iter<Indices: IntoIterator<Item = usize>>(indices: Indices) -> Self {
        indices.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Rules {
    pub(crate) fn set_of(&self, cells: &[Cell]) -> CellSet {
        cells.iter().map(|&cell| self.index_of(cell)).collect()
    }

    /// In reading order.
    pub(crate) fn cells_in(&self, set: CellSet) -> Vec<Cell> {
        set.iter().map(|index| self.shape().cell_at(index)).collect()
    }
}
