//! Unique rectangles, unique loops and the bivalue universal grave.
//!
//! Each is a set of cells that could be filled in two ways if it had only certain candidates. The
//! puzzle has one solution, so one of the extra candidates in those cells must be true.

use crate::sudoku::logic::bits::{Bits, for_each_group};
use crate::sudoku::logic::layout::Layout;
use crate::sudoku::logic::search::Search;
use crate::sudoku::logic::{Candidate, Grid, Pattern, Premise, Slot};
use crate::sudoku::{Cell, Digit, DigitSet, House};

/// The most cells in a unique loop.
const LONGEST_LOOP: usize = 14;

/// Cells that must not be left with only their pairs.
#[derive(Clone, Debug)]
pub(crate) struct Deadly {
    pub(crate) cells: Vec<Member>,
    pub(crate) escape: Escape,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Member {
    pub(crate) cell: Cell,
    pub(crate) pair: DigitSet,
    pub(crate) extras: DigitSet,
}

/// What follows from one of the extras being true.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Escape {
    /// They are all in one cell, which is then neither of its pair.
    OneCell,
    /// They are all the same digit.
    OneDigit(Digit),
    /// They lie in `house`, and act as one more cell of a naked subset at `places`.
    Subset { house: House, places: Bits, digits: DigitSet },
    /// They are in two cells, which are also the only places for `digit` in `house`.
    Locked { house: House, digit: Digit },
}

impl Deadly {
    /// The members that have extras.
    pub(crate) fn exits(&self) -> impl Iterator<Item = &Member> + Clone {
        self.cells.iter().filter(|member| !member.extras.is_empty())
    }

    pub(crate) fn premises(&self, layout: &Layout) -> Vec<Premise> {
        let own = self.cells.iter().map(|each| Premise::cell(each.cell, each.pair | each.extras));
        let mut premises = Vec::from_iter(own);
        match self.escape {
            Escape::OneCell | Escape::OneDigit(_) => {}
            Escape::Subset { house, places, digits } => {
                premises
                    .extend(layout.cells(house, places).map(|cell| Premise::cell(cell, digits)));
            }
            Escape::Locked { house, digit } => {
                let options = self.exits().map(|exit| layout.place(house, exit.cell)).collect();
                premises.push(Premise { slot: Slot::House(house, digit), options });
            }
        }
        premises
    }
}

pub(crate) fn rectangle(grid: &Grid, search: &mut Search) {
    find_loops(grid, search, 4, |_| Some(0));
}

pub(crate) fn long_loop(grid: &Grid, search: &mut Search) {
    find_loops(grid, search, LONGEST_LOOP, |length| match length {
        4 => None,
        6 => Some(0),
        8 => Some(1),
        _ => Some(4),
    });
}

fn find_loops(grid: &Grid, search: &mut Search, longest: usize, extra: fn(usize) -> Option<usize>) {
    for cell in grid.empty_cells().filter(|&cell| grid.digits(cell).len() == 2) {
        let pair = grid.digits(cell);
        let mut ring = Ring { grid, pair, longest, extra, members: Vec::new(), sides: Vec::new() };
        ring.add(search, cell, true);
    }
}

/// A loop in the making. It is closed when each of its houses holds two of its cells, one of
/// each side: then the two sides could swap their values.
struct Ring<'grid> {
    grid: &'grid Grid,
    pair: DigitSet,
    longest: usize,
    /// Rates a loop by its length, or passes it over.
    extra: fn(usize) -> Option<usize>,
    members: Vec<Member>,
    /// The houses of the members, each with that member's side.
    sides: Vec<(House, bool)>,
}

impl Ring<'_> {
    fn add(&mut self, search: &mut Search, cell: Cell, side: bool) {
        let seats = self.grid.layout().houses_of(cell).map(|house| (house, side));
        let extras = self.grid.digits(cell) - self.pair;
        // A loop is found once, from the first of its cells that has no extras.
        let is_found_earlier =
            extras.is_empty() && self.members.first().is_some_and(|first| cell < first.cell);
        if is_found_earlier || seats.iter().any(|seat| self.sides.contains(seat)) {
            return;
        }
        self.members.push(Member { cell, pair: self.pair, extras });
        self.sides.extend(seats);
        if self.could_escape() && search.spend(self.sides.len()) {
            self.grow(search);
        }
        self.members.pop();
        self.sides.truncate(3 * self.members.len());
    }

    fn could_escape(&self) -> bool {
        let exits = self.members.iter().filter(|member| !member.extras.is_empty());
        exits.clone().count() <= 2 || all_extras(exits).len() == 1
    }

    fn grow(&mut self, search: &mut Search) {
        let open = self.sides.iter().find(|&&(house, side)| !self.sides.contains(&(house, !side)));
        match open {
            Some(&(house, side)) if self.members.len() < self.longest => {
                let places = self.pair.iter().map(|digit| self.grid.places(house, digit));
                let places = places.fold(self.grid.vacant(house), |both, one| both & one);
                for cell in self.grid.layout().cells(house, places) {
                    if self.members.iter().all(|member| member.cell != cell) {
                        self.add(search, cell, !side);
                    }
                }
            }
            Some(_) => {}
            None => {
                if let Some(extra) = (self.extra)(self.members.len()) {
                    offer_escapes(self.grid, search, &self.members, extra, 0);
                }
            }
        }
    }
}

/// The whole board as one deadly pattern: two candidates in each cell, and two places for each.
pub(crate) fn grave(grid: &Grid, search: &mut Search) {
    let layout = grid.layout();
    let mut bare = grid.clone();
    for house in layout.houses() {
        for digit in grid.missing(house).iter().filter(|&digit| grid.places(house, digit).len() > 2)
        {
            let cells = layout.cells(house, grid.places(house, digit));
            let mut wide = cells.filter(|&cell| grid.digits(cell).len() > 2);
            match (wide.next(), wide.next()) {
                (None, _) => return,
                (Some(cell), None) => bare.remove(Candidate { cell, digit }),
                (Some(_), Some(_)) => {}
            }
        }
    }
    let is_paired =
        |house| grid.missing(house).iter().all(|digit| bare.places(house, digit).len() == 2);
    if grid.empty_cells().all(|cell| bare.digits(cell).len() == 2) && layout.houses().all(is_paired)
    {
        let member = |cell| Member {
            cell,
            pair: bare.digits(cell),
            extras: grid.digits(cell) - bare.digits(cell),
        };
        offer_escapes(grid, search, &Vec::from_iter(grid.empty_cells().map(member)), 0, 1);
    }
}

fn all_extras<'a>(members: impl Iterator<Item = &'a Member>) -> DigitSet {
    members.fold(DigitSet::EMPTY, |all, member| all | member.extras)
}

/// Offers all that follows from a deadly pattern, with `for_several` more if it has several exits.
fn offer_escapes(
    grid: &Grid,
    search: &mut Search,
    cells: &[Member],
    extra: usize,
    for_several: usize,
) {
    let layout = grid.layout();
    let exits: Vec<&Member> = cells.iter().filter(|member| !member.extras.is_empty()).collect();
    let extras = all_extras(cells.iter());
    let extra = extra + if exits.len() > 1 { for_several } else { 0 };
    let mut offer = |more: usize, escape: Escape, removed: Vec<Candidate>| {
        let pattern = || Pattern::Deadly(Box::new(Deadly { cells: cells.to_vec(), escape }));
        search.remove(extra + more, removed, pattern);
    };
    let [first, others @ ..] = &exits[..] else { return };
    if others.is_empty() {
        let removed = first.pair.iter().map(|digit| Candidate { cell: first.cell, digit });
        return offer(0, Escape::OneCell, removed.collect());
    }
    if let Some(digit) = extras.single() {
        offer(
            0,
            Escape::OneDigit(digit),
            grid.seeing_all(digit, exits.iter().map(|exit| exit.cell)),
        );
    }
    let holds_all =
        |house: &House| others.iter().all(|exit| layout.houses_of(exit.cell).contains(house));
    for house in layout.houses_of(first.cell).into_iter().filter(holds_all) {
        let at_exits: Bits = exits.iter().map(|exit| layout.place(house, exit.cell)).collect();
        if let [second] = others {
            let is_locked = |&digit: &Digit| grid.places(house, digit) == at_exits;
            for digit in (first.pair & second.pair).iter().filter(is_locked) {
                let lost = exits.iter().flat_map(|&&Member { cell, pair, .. }| {
                    pair.without(digit).iter().map(move |digit| Candidate { cell, digit })
                });
                offer(0, Escape::Locked { house, digit }, lost.collect());
            }
        }
        let rest = grid.vacant(house) - at_exits;
        let digits_at = |place| (grid.digits(layout.cell(house, place)) | extras).into();
        for size in (1..rest.len()).take(4) {
            for_each_group(rest, digits_at, (size, size + 1), |group| {
                let (places, digits) = (group.items, group.options.digits());
                let removed = grid.candidates_at(house, rest - places, digits).collect();
                // The other cells make a hidden subset, which may be the smaller one to see.
                let more = if for_several == 0 { size.min(rest.len() - size) } else { size };
                offer(more, Escape::Subset { house, places, digits }, removed);
            });
        }
    }
}
