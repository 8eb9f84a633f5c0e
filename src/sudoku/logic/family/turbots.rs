//! Skyscrapers, kites and turbot fish: short chains on one digit, with a shape that can be seen.
//!
//! A link's end may be a *group*: the cells where a box and a line cross, which act as one.

use super::chains::Link;
use crate::sudoku::logic::bits::Bits;
use crate::sudoku::logic::search::Search;
use crate::sudoku::logic::{Grid, Pattern, Slot};
use crate::sudoku::{Digit, House};

/// What the links of a chain look like. Each is rated a tenth above the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Form {
    Parallel,
    Crossing,
    ThroughBox,
    Grouped,
}

pub(crate) fn skyscraper(grid: &Grid, search: &mut Search) {
    find(grid, search, 2, Form::Parallel, Form::Parallel);
}

pub(crate) fn kite(grid: &Grid, search: &mut Search) {
    find(grid, search, 2, Form::Crossing, Form::Crossing);
}

pub(crate) fn turbot(grid: &Grid, search: &mut Search) {
    find(grid, search, 2, Form::ThroughBox, Form::Grouped);
}

pub(crate) fn long<const LINKS: usize>(grid: &Grid, search: &mut Search) {
    find(grid, search, LINKS, Form::Parallel, Form::Grouped);
}

/// A house in which the digit is at the `on` end unless it is at the `off` end.
#[derive(Clone, Copy)]
struct Span {
    house: House,
    off: End,
    on: End,
}

#[derive(Clone, Copy)]
struct End {
    places: Bits,
    /// The box, row and column that hold all of it, where there is one.
    houses: [Option<House>; 3],
}

impl End {
    fn new(grid: &Grid, house: House, places: Bits) -> Self {
        let layout = grid.layout();
        let first = layout.cell(house, places.first().unwrap_or_default());
        let holds = |&other: &House| places.is_within(layout.overlap(house, other));
        Self { places, houses: layout.houses_of(first).map(|other| Some(other).filter(holds)) }
    }
}

impl Span {
    /// The other houses that hold all of one of its ends.
    fn exits(&self, end: End) -> impl Iterator<Item = House> {
        end.houses.into_iter().flatten().filter(|&house| house != self.house)
    }

    fn touches(&self, grid: &Grid, other: &Self) -> bool {
        let shared = grid.layout().overlap(self.house, other.house);
        !((self.off.places | self.on.places) & shared).is_empty()
    }

    fn form_beside(&self, other: &Self) -> Form {
        match (self.house, other.house) {
            _ if !self.off.places.is_single() || !self.on.places.is_single() => Form::Grouped,
            (House::Box(_), _) | (_, House::Box(_)) => Form::ThroughBox,
            (House::Row(_), House::Row(_)) | (House::Column(_), House::Column(_)) => Form::Parallel,
            _ => Form::Crossing,
        }
    }
}

/// Every way to split a house's places for `digit` into two ends, in both directions.
fn spans(grid: &Grid, digit: Digit, may_group: bool) -> Vec<Span> {
    let layout = grid.layout();
    let mut spans: Vec<Span> = Vec::new();
    for house in layout.houses() {
        let places = grid.places(house, digit);
        let mut add = |off: Bits| {
            let (off, on) = (End::new(grid, house, off), End::new(grid, house, places - off));
            let mut known = spans.iter().rev().take_while(|span| span.house == house);
            if on.houses.iter().flatten().count() > 1
                && known.all(|span| span.off.places != off.places)
            {
                spans.extend([Span { house, off, on }, Span { house, off: on, on: off }]);
            }
        };
        if places.len() == 2 {
            places.iter().take(1).for_each(|place| add(Bits::only(place)));
        } else if may_group {
            // Some house through the first two cells holds one of the two ends.
            let crossing =
                layout.cells(house, places).take(2).flat_map(|cell| layout.houses_of(cell));
            let parts = crossing.map(|other| places & layout.overlap(house, other));
            parts.filter(|&part| part != places).for_each(add);
        }
    }
    spans
}

fn find(grid: &Grid, search: &mut Search, links: usize, plainest: Form, fanciest: Form) {
    let layout = grid.layout();
    let mut starting_in = vec![Vec::new(); 3 * layout.side()];
    search.for_each_digit(grid, |search, digit| {
        let spans = spans(grid, digit, fanciest == Form::Grouped);
        starting_in.iter_mut().for_each(Vec::clear);
        for (index, span) in spans.iter().enumerate() {
            for house in span.exits(span.off) {
                starting_in[layout.house_index(house)].push(index);
            }
        }
        let hunt = Hunt {
            grid,
            digit,
            spans: &spans,
            starting_in: &starting_in,
            links,
            plainest,
            fanciest,
        };
        let mut path = Vec::new();
        spans.iter().for_each(|first| hunt.extend(search, &mut path, first));
    });
}

/// The search on one digit.
struct Hunt<'a> {
    grid: &'a Grid,
    digit: Digit,
    spans: &'a [Span],
    /// By house: the spans whose `off` end lies in it.
    starting_in: &'a [Vec<usize>],
    links: usize,
    plainest: Form,
    fanciest: Form,
}

impl<'a> Hunt<'a> {
    fn extend(&self, search: &mut Search, path: &mut Vec<&'a Span>, span: &'a Span) {
        // Read from its other end, a chain is the same.
        let is_backwards = path.len() + 1 == self.links && span.house <= path[0].house;
        if is_backwards
            || !search.spend(8)
            || path.iter().any(|earlier| earlier.touches(self.grid, span))
        {
            return;
        }
        path.push(span);
        if path.len() < self.links {
            for house in span.exits(span.on) {
                for &next in &self.starting_in[self.grid.layout().house_index(house)] {
                    self.extend(search, path, &self.spans[next]);
                }
            }
        } else {
            self.offer(search, path);
        }
        path.pop();
    }

    fn offer(&self, search: &mut Search, path: &[&Span]) {
        let [first, .., last] = path else { return };
        let form = path.iter().map(|span| span.form_beside(first)).fold(Form::Parallel, Ord::max);
        if !(self.plainest..=self.fanciest).contains(&form) {
            return;
        }
        let layout = self.grid.layout();
        let cells = |span: &Span, end: End| layout.cells(span.house, end.places);
        let removed =
            self.grid.seeing_all(self.digit, cells(first, first.off).chain(cells(last, last.on)));
        search.remove(form as usize - self.plainest as usize, removed, || {
            let link = |span: &&Span| {
                let slot = Slot::House(span.house, self.digit);
                let [off, on] =
                    [span.off, span.on].map(|end| layout.candidates(slot, end.places).collect());
                Link { slot, off, on }
            };
            Pattern::Chain(path.iter().map(link).collect())
        });
    }
}
