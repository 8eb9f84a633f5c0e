//! The symmetries of a board: the changes that make a puzzle look new and leave its logic.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::{Board, Cage, Cell, Constraints, Digit};

impl Board {
    /// The board with its values relabelled, its lines shuffled, and perhaps transposed. The same
    /// seed does the same to every board of a size.
    pub(super) fn disguised(&self, seed: u64) -> Self {
        let (shape, mut rng) = (self.shape(), Pcg64Mcg::seed_from_u64(seed));
        let rows = shuffled_in_bands(shape.side(), shape.box_rows(), &mut rng);
        let columns = shuffled_in_bands(shape.side(), shape.box_columns(), &mut rng);
        let labels = shuffled(shape.side(), &mut rng);
        let transpose = shape.box_rows() == shape.box_columns() && rng.random();
        let mut disguised = Self::empty(shape);
        for (cell, digit) in self.filled_cells() {
            let (row, column) = (rows[cell.row], columns[cell.column]);
            let cell = if transpose { Cell::new(column, row) } else { Cell::new(row, column) };
            disguised.set(cell, Some(Digit::from_index(labels[digit.index()])));
        }
        disguised
    }

    /// A killer without clues has only 16 disguises, as its cages must stay whole and keep their sums
    /// in step: it can be turned and mirrored, and each value can swap with its opposite, 1 with 9.
    pub(super) fn disguised_killer(&self, rng: &mut impl Rng) -> Option<Self> {
        let [flips_rows, flips_columns, transposes, swaps_values]: [bool; 4] = rng.random();
        let side = self.shape().side();
        let flipped = |index: usize, flips: bool| if flips { side - 1 - index } else { index };
        let moved = |cell: &Cell| {
            let (row, column) =
                (flipped(cell.row, flips_rows), flipped(cell.column, flips_columns));
            if transposes { Cell::new(column, row) } else { Cell::new(row, column) }
        };
        let mut cages = Vec::new();
        for cage in self.cages() {
            let swapped = cage.sum().map(|sum| (side + 1) * cage.cells().len() - sum);
            let sum = if swaps_values { swapped } else { cage.sum() };
            cages.push(Cage::new(sum, cage.cells().iter().map(moved)));
        }
        Self::empty(self.shape())
            .with_constraints(Constraints { cages, ..Constraints::default() })
            .ok()
    }
}

/// An order of `count` lines in which each band of `width` lines stays together.
fn shuffled_in_bands(count: usize, width: usize, rng: &mut impl Rng) -> Vec<usize> {
    let mut lines = Vec::new();
    for band in shuffled(count / width, rng) {
        for line in shuffled(width, rng) {
            lines.push(band * width + line);
        }
    }
    lines
}

/// The numbers below `count`, in random order.
pub(super) fn shuffled(count: usize, rng: &mut impl Rng) -> Vec<usize> {
    let mut numbers = Vec::from_iter(0..count);
    numbers.shuffle(rng);
    numbers
}
