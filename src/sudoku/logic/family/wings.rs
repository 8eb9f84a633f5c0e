//! Wings: a cell with two values, beside some cells of one house that have one value to spare.
//!
//! If the cell is not the `target` value, it takes the `link` value away from the others. They
//! then need every value that they have left, the target among them.

use crate::sudoku::logic::bits::{Bits, for_each_group};
use crate::sudoku::logic::search::Search;
use crate::sudoku::logic::{Grid, Pattern, Premise};
use crate::sudoku::{Cell, Digit, DigitSet, House};

/// Either `tip` is `target`, or one of the `body` is.
#[derive(Clone, Debug)]
pub(crate) struct Wing {
    /// It can only be `link` or `target`.
    pub(crate) tip: Cell,
    pub(crate) link: Digit,
    pub(crate) target: Digit,
    pub(crate) house: House,
    /// Cells of `house` with their candidates. Each that has `link` sees the tip.
    pub(crate) body: Vec<(Cell, DigitSet)>,
}

impl Wing {
    pub(crate) fn premises(&self) -> Vec<Premise> {
        let tip = (self.tip, DigitSet::from_iter([self.link, self.target]));
        std::iter::once(&tip)
            .chain(&self.body)
            .map(|&(cell, digits)| Premise::cell(cell, digits))
            .collect()
    }
}

pub(crate) fn xy(grid: &Grid, search: &mut Search) {
    find(grid, search, 2, |widest| (widest == 2).then_some(0));
}

pub(crate) fn xyz(grid: &Grid, search: &mut Search) {
    find(grid, search, 2, |widest| (widest == 3).then_some(0));
}

pub(crate) fn wxyz(grid: &Grid, search: &mut Search) {
    find(grid, search, 3, |widest| Some(usize::from(widest == 3)));
}

pub(crate) fn vwxyz(grid: &Grid, search: &mut Search) {
    find(grid, search, 4, |widest| Some(2 - widest.abs_diff(3)));
}

/// `extra` rates a body by the most candidates in one of its cells, or passes it over. A body
/// with a cell that holds every value, or with only pairs, is easier to see than one in between.
fn find(grid: &Grid, search: &mut Search, size: usize, extra: fn(usize) -> Option<usize>) {
    let layout = grid.layout();
    let tips: Vec<Cell> = grid.empty_cells().filter(|&cell| grid.digits(cell).len() == 2).collect();
    for house in layout.houses().filter(|&house| grid.vacant(house).len() > size) {
        let digits_at = |place| Bits::from(grid.digits(layout.cell(house, place)));
        for_each_group(grid.vacant(house), digits_at, (size, size + 1), |group| {
            let widest = group.items.iter().map(|place| digits_at(place).len()).fold(0, Ord::max);
            let Some(extra) = extra(widest).filter(|_| search.spend(tips.len())) else { return };
            for &tip in &tips {
                if Bits::from(grid.digits(tip)).is_within(group.options) {
                    offer(grid, search, extra, tip, house, group.items);
                }
            }
        });
    }
}

fn offer(grid: &Grid, search: &mut Search, extra: usize, tip: Cell, house: House, body: Bits) {
    let layout = grid.layout();
    let holders = |digit| grid.places(house, digit) & body;
    for link in grid.digits(tip).iter() {
        let Some(target) = grid.digits(tip).without(link).single() else { continue };
        if holders(link).is_within(layout.seen_from(tip, house)) {
            let removed =
                grid.seeing_all(target, layout.cells(house, holders(target)).chain([tip]));
            search.remove(extra, removed, || {
                let body =
                    layout.cells(house, body).map(|cell| (cell, grid.digits(cell))).collect();
                Pattern::Wing(Box::new(Wing { tip, link, target, house, body }))
            });
        }
    }
}
