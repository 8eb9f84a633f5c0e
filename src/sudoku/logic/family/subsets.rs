//! Pairs, triples and quads: some cells of a house and as many values, which belong to each other.

use super::singles::place_last;
use crate::sudoku::logic::bits::{Bits, for_each_group};
use crate::sudoku::logic::layout::Layout;
use crate::sudoku::logic::search::Search;
use crate::sudoku::logic::{Grid, Pattern, Premise, Slot};
use crate::sudoku::{Digit, DigitSet, House};

/// These `places` of `house` hold these `digits`, in some order.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Subset {
    pub(crate) house: House,
    pub(crate) places: Bits,
    pub(crate) digits: DigitSet,
    /// Hidden, the digits fit nowhere else. Naked, the cells take nothing else.
    pub(crate) is_hidden: bool,
}

impl Subset {
    pub(crate) fn premises(&self, layout: &Layout) -> Vec<Premise> {
        if self.is_hidden {
            let slots = self.digits.iter().map(|digit| Slot::House(self.house, digit));
            slots.map(|slot| Premise { slot, options: self.places }).collect()
        } else {
            let cells = layout.cells(self.house, self.places);
            cells.map(|cell| Premise::cell(cell, self.digits)).collect()
        }
    }
}

pub(crate) fn naked<const SIZE: usize>(grid: &Grid, search: &mut Search) {
    let layout = grid.layout();
    // In a smaller house, the other cells are a smaller hidden subset that says the same.
    for house in layout.houses().filter(|&house| grid.vacant(house).len() >= 2 * SIZE) {
        let digits_at = |place| grid.digits(layout.cell(house, place)).into();
        for_each_group(grid.vacant(house), digits_at, (SIZE, SIZE), |group| {
            let (places, digits) = (group.items, group.options.digits());
            let removed = grid.candidates_at(house, grid.vacant(house) - places, digits).collect();
            let subset = Subset { house, places, digits, is_hidden: false };
            search.remove(0, removed, || Pattern::Subset(subset));
        });
    }
}

pub(crate) fn hidden<const SIZE: usize>(grid: &Grid, search: &mut Search) {
    for_each_hidden(grid, SIZE, 2 * SIZE + 1, |subset| {
        let others = grid.missing(subset.house) - subset.digits;
        let removed = grid.candidates_at(subset.house, subset.places, others).collect();
        search.remove(0, removed, || Pattern::Subset(subset));
    });
}

/// A hidden subset that leaves another value one place in the same house.
pub(crate) fn direct_hidden<const SIZE: usize>(grid: &Grid, search: &mut Search) {
    for_each_hidden(grid, SIZE, SIZE + 1, |subset| {
        for digit in (grid.missing(subset.house) - subset.digits).iter() {
            let slot = Slot::House(subset.house, digit);
            place_last(grid, search, slot, subset.places, Pattern::Subset(subset));
        }
    });
}

fn for_each_hidden(grid: &Grid, size: usize, least_vacant: usize, mut visit: impl FnMut(Subset)) {
    for house in grid.layout().houses().filter(|&house| grid.vacant(house).len() >= least_vacant) {
        let places_of = |index| grid.places(house, Digit::from_index(index));
        for_each_group(grid.missing(house).into(), places_of, (size, size), |group| {
            let (places, digits) = (group.options, group.items.digits());
            visit(Subset { house, places, digits, is_hidden: true });
        });
    }
}
