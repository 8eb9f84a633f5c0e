//! Cages, and the sets of values that can fill them.

use std::sync::LazyLock;

use crate::sudoku::{Cell, Digit, DigitSet};

/// Cages and constraints are for boards up to this side.
pub(crate) const LARGEST_CAGED_SIDE: usize = 9;

/// One more than 1 + 2 + … + 9.
const SUM_COUNT: usize = 46;

/// Some cells whose values differ, and add up to a sum if it has one. They need not touch.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cage {
    sum: Option<usize>,
    cells: Vec<Cell>,
}

impl Cage {
    /// Whether it suits a board is checked when it is added to one.
    pub(crate) fn new(sum: Option<usize>, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut cells = Vec::from_iter(cells);
        cells.sort();
        Self { sum, cells }
    }

    /// What its values add up to, if that is given.
    pub fn sum(&self) -> Option<usize> {
        self.sum
    }

    /// Its cells, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The cell that bears its sum and its name.
    pub(crate) fn head(&self) -> Cell {
        self.cells.first().copied().unwrap_or_default()
    }

    /// The sets of values that make its sum, and give each cell one of its `options`.
    pub(crate) fn combinations_within(&self, options: &[DigitSet]) -> Vec<DigitSet> {
        let mut options = options.to_vec();
        // With the narrowest cells first, a dead end shows early.
        options.sort_by_key(|digits| digits.len());
        let mut sets = self.combinations().to_vec();
        sets.retain(|&set| can_share_out(set, &options));
        sets
    }

    /// Every set of values that makes its sum. There is none without a sum.
    pub(crate) fn combinations(&self) -> &'static [DigitSet] {
        all_combinations(self.cells.len(), self.sum.unwrap_or_default())
    }
}

/// Whether each cell can have another of the `values`, from among its `options`.
fn can_share_out(values: DigitSet, options: &[DigitSet]) -> bool {
    let Some((&first, rest)) = options.split_first() else { return true };
    (values & first).iter().any(|digit| can_share_out(values.without(digit), rest))
}

impl DigitSet {
    pub(crate) fn total(self) -> usize {
        self.iter().map(|digit| usize::from(digit.get())).sum()
    }
}

/// The sets of `count` different values of `allowed` that add up to `sum`, the lowest first.
pub(crate) fn combinations(
    count: usize,
    sum: usize,
    allowed: DigitSet,
) -> impl Iterator<Item = DigitSet> + Clone {
    all_combinations(count, sum).iter().copied().filter(move |set| (*set - allowed).is_empty())
}

/// The sets of `count` different values from 1 to 9 that add up to `sum`, the lowest first.
pub(crate) fn all_combinations(count: usize, sum: usize) -> &'static [DigitSet] {
    static BY_COUNT_AND_SUM: LazyLock<Vec<Vec<DigitSet>>> = LazyLock::new(|| {
        let mut sets: Vec<DigitSet> =
            (0..1 << LARGEST_CAGED_SIDE).map(DigitSet::from_bits).collect();
        sets.sort_by_key(|set| set.iter().collect::<Vec<Digit>>());
        let mut table = vec![Vec::new(); (LARGEST_CAGED_SIDE + 1) * SUM_COUNT];
        for set in sets {
            table[set.len() * SUM_COUNT + set.total()].push(set);
        }
        table
    });
    if count > LARGEST_CAGED_SIDE || sum >= SUM_COUNT {
        return &[];
    }
    &BY_COUNT_AND_SUM[count * SUM_COUNT + sum]
}
