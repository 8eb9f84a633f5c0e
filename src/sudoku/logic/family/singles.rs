//! Singles: a cell with one value left, or a value with one place left in a house.

use crate::sudoku::House;
use crate::sudoku::logic::bits::Bits;
use crate::sudoku::logic::search::Search;
use crate::sudoku::logic::{Grid, Pattern, Placement, Premise, Slot};

pub(crate) fn last_cell(grid: &Grid, search: &mut Search) {
    let nearly_full = grid.layout().houses().filter(|&house| grid.vacant(house).is_single());
    nearly_full.for_each(|house| hidden(grid, search, house));
}

pub(crate) fn hidden_in_box(grid: &Grid, search: &mut Search) {
    grid.layout().boxes().for_each(|house| hidden(grid, search, house));
}

pub(crate) fn hidden_in_line(grid: &Grid, search: &mut Search) {
    grid.layout().lines().for_each(|house| hidden(grid, search, house));
}

fn hidden(grid: &Grid, search: &mut Search, house: House) {
    for digit in grid.lone(house).iter() {
        place_last(grid, search, Slot::House(house, digit), Bits::EMPTY, Pattern::Single);
    }
}

pub(crate) fn naked(grid: &Grid, search: &mut Search) {
    for cell in grid.empty_cells().filter(|&cell| grid.digits(cell).single().is_some()) {
        place_last(grid, search, Slot::Cell(cell), Bits::EMPTY, Pattern::Single);
    }
}

/// Offers a placement if `slot` has one option left once `pattern` has ruled some out.
///
/// A pattern that rules out nothing there is no help, and gets no credit for a plain single.
pub(super) fn place_last(
    grid: &Grid,
    search: &mut Search,
    slot: Slot,
    ruled_out: Bits,
    pattern: Pattern,
) {
    let options = grid.options(slot);
    let Some(last) = (options - ruled_out).single() else { return };
    if ruled_out.is_empty() || !options.is_single() {
        let candidate = grid.layout().candidate(slot, last);
        search.place(pattern, Placement { candidate, premise: Premise { slot, options } });
    }
}
