//! Locked candidates: within one house, a value fits only where a second house crosses it.

use super::singles::place_last;
use crate::sudoku::logic::layout::Layout;
use crate::sudoku::logic::search::Search;
use crate::sudoku::logic::{Grid, Pattern, Premise, Slot};
use crate::sudoku::{Digit, House};

/// Every place for `digit` in `base` lies in `cover`, so the rest of `cover` cannot hold it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Locked {
    pub(crate) digit: Digit,
    pub(crate) base: House,
    pub(crate) cover: House,
}

impl Locked {
    pub(crate) fn premise(&self, layout: &Layout) -> Premise {
        let slot = Slot::House(self.base, self.digit);
        Premise { slot, options: layout.overlap(self.base, self.cover) }
    }
}

pub(crate) fn pointing(grid: &Grid, search: &mut Search) {
    for_each_lock(grid, grid.layout().boxes(), |locked| remove(grid, search, locked));
}

pub(crate) fn claiming(grid: &Grid, search: &mut Search) {
    for_each_lock(grid, grid.layout().lines(), |locked| remove(grid, search, locked));
}

pub(crate) fn direct_pointing(grid: &Grid, search: &mut Search) {
    for_each_lock(grid, grid.layout().boxes(), |locked| place(grid, search, locked));
}

pub(crate) fn direct_claiming(grid: &Grid, search: &mut Search) {
    for_each_lock(grid, grid.layout().lines(), |locked| place(grid, search, locked));
}

/// Visits each lock that rules something out.
fn for_each_lock(grid: &Grid, bases: impl Iterator<Item = House>, mut visit: impl FnMut(Locked)) {
    let layout = grid.layout();
    for base in bases {
        for digit in (grid.missing(base) - grid.lone(base)).iter() {
            let places = grid.places(base, digit);
            let Some(first) = places.first() else { continue };
            let houses = layout.houses_of(layout.cell(base, first));
            let covers = if matches!(base, House::Box(_)) { &houses[1..] } else { &houses[..1] };
            for &cover in covers {
                if places.is_within(layout.overlap(base, cover))
                    && !grid.places(cover, digit).is_within(layout.overlap(cover, base))
                {
                    visit(Locked { digit, base, cover });
                }
            }
        }
    }
}

fn remove(grid: &Grid, search: &mut Search, locked: Locked) {
    let Locked { digit, base, cover } = locked;
    let places = grid.places(cover, digit) - grid.layout().overlap(cover, base);
    let removed = grid.layout().candidates(Slot::House(cover, digit), places).collect();
    search.remove(0, removed, || Pattern::Locked(locked));
}

/// Looks for a hidden single in the other houses of the base's kind that the cover crosses.
fn place(grid: &Grid, search: &mut Search, locked: Locked) {
    let Locked { digit, base, cover } = locked;
    let layout = grid.layout();
    let mut places = grid.places(cover, digit) - layout.overlap(cover, base);
    while let Some(first) = places.first() {
        let [in_box, row, column] = layout.houses_of(layout.cell(cover, first));
        let house = match base {
            House::Box(_) => in_box,
            House::Row(_) => row,
            House::Column(_) => column,
        };
        let ruled_out = layout.overlap(house, cover);
        place_last(grid, search, Slot::House(house, digit), ruled_out, Pattern::Locked(locked));
        places = places - layout.overlap(cover, house);
    }
}
