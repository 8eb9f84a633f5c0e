//! Fish: in some rows a value fits only in as many columns, or the other way round.

use crate::sudoku::logic::bits::{Bits, for_each_group};
use crate::sudoku::logic::layout::Layout;
use crate::sudoku::logic::search::Search;
use crate::sudoku::logic::{Grid, Pattern, Premise, Slot};
use crate::sudoku::{Digit, House};

/// The `bases` place `digit` once in each of the `covers`, so the rest of the covers cannot hold it.
#[derive(Clone, Debug)]
pub(crate) struct Fish {
    pub(crate) digit: Digit,
    pub(crate) bases: Vec<House>,
    pub(crate) covers: Vec<House>,
}

impl Fish {
    pub(crate) fn premises(&self, layout: &Layout) -> Vec<Premise> {
        let premise = |&base: &House| {
            let crossings =
                self.covers.iter().flat_map(|&cover| layout.overlap(base, cover).iter());
            Premise { slot: Slot::House(base, self.digit), options: crossings.collect() }
        };
        self.bases.iter().map(premise).collect()
    }
}

type Line = fn(usize) -> House;

pub(crate) fn find<const SIZE: usize>(grid: &Grid, search: &mut Search) {
    for digit in grid.layout().shape().digits().iter() {
        find_across(grid, search, digit, SIZE, House::Row, House::Column);
        find_across(grid, search, digit, SIZE, House::Column, House::Row);
    }
}

fn find_across(
    grid: &Grid,
    search: &mut Search,
    digit: Digit,
    size: usize,
    base: Line,
    cover: Line,
) {
    let layout = grid.layout();
    let places_in = |line| grid.places(base(line), digit);
    let open: Bits = (0..layout.side()).filter(|&line| !places_in(line).is_empty()).collect();
    // With fewer lines, the others are a smaller fish that says the same.
    if open.len() < 2 * size {
        return;
    }
    for_each_group(open, places_in, (size, size), |group| {
        let covers = group.options.iter().map(cover);
        let slots = covers.clone().map(|cover| Slot::House(cover, digit));
        let removed =
            slots.flat_map(|slot| layout.candidates(slot, grid.options(slot) - group.items));
        search.remove(0, removed.collect(), || {
            let bases = group.items.iter().map(base).collect();
            Pattern::Fish(Box::new(Fish { digit, bases, covers: covers.collect() }))
        });
    });
}
