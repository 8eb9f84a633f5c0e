//! Simple colouring and the remote pair: cells that alternate, painted in two colours.
//!
//! ```text
//!   a ───────── b           Each line is a house with two places for its 5, so all the `a`s
//!               │           are 5 or else all the `b`s are. No cell that sees both colours
//!   ×    b      │           can be 5: a *trap*. If two `a`s shared a house, the `a`s could
//!        └───── a           not be 5 at all: a *wrap*.
//! ```
//!
//! A remote pair is a row of cells with the same two candidates, each seeing the next. One colour
//! has one of the values and the other colour the other, so a cell that sees both has neither.

use crate::sudoku::logic::rating_bonus::RatingBonus;
use crate::sudoku::logic::search::Search;
use crate::sudoku::logic::{Candidate, Candidates, Pattern, Premise, Slot};
use crate::sudoku::{Cell, Digit, DigitSet, House, Rules};

/// Two cells would be locked candidates or a naked pair, and three have ends of one colour.
const FEWEST_CELLS: usize = 4;

/// All the cells of one colour are `digit`, and none of the other.
#[derive(Clone, Debug)]
pub(crate) struct Colouring {
    pub(crate) digit: Digit,
    pub(crate) colours: [Vec<Cell>; 2],
    /// The houses whose two places for the digit join the cells.
    pub(crate) links: Vec<House>,
    /// Two cells of the first colour that see each other, in a wrap.
    pub(crate) wrap: Option<[Cell; 2]>,
}

impl Colouring {
    pub(crate) fn premises(&self, rules: &Rules) -> Vec<Premise> {
        let digit = self.digit;
        let coloured = self.colours.iter().flatten().map(|&cell| Candidate { cell, digit });
        let only_coloured =
            |&house: &House| Premise::only(rules, Slot::House(house, digit), coloured.clone());
        self.links.iter().map(only_coloured).collect()
    }
}

/// The first and the last of `cells` have the two values of `pair` between them.
#[derive(Clone, Debug)]
pub(crate) struct RemotePair {
    pub(crate) pair: DigitSet,
    /// An even number, each of which sees the next.
    pub(crate) cells: Vec<Cell>,
}

impl RemotePair {
    pub(crate) fn premises(&self) -> Vec<Premise> {
        self.cells.iter().map(|&cell| Premise::cell(cell, self.pair)).collect()
    }
}

pub(crate) fn simple(candidates: &Candidates, search: &mut Search) {
    let rules = candidates.rules();
    for digit in rules.shape().digits().iter() {
        let mut painted: Vec<Cell> = Vec::new();
        for start in candidates.empty_cells() {
            if !candidates.digits(start).contains(digit) || painted.contains(&start) {
                continue;
            }
            let colouring = paint_from(candidates, start, digit);
            let cells = colouring.colours.concat();
            if cells.len() >= FEWEST_CELLS {
                offer_colouring(candidates, search, colouring);
            }
            painted.extend(cells);
        }
    }
}

/// Colours every cell that strong links on `digit` join to `start`.
fn paint_from(candidates: &Candidates, start: Cell, digit: Digit) -> Colouring {
    let rules = candidates.rules();
    let mut colours = [vec![start], Vec::new()];
    let mut links = Vec::new();
    let mut pending = vec![(start, 0)];
    while let Some((cell, colour)) = pending.pop() {
        for house in rules.houses_of(cell) {
            let places = candidates.places(house, digit);
            let is_new = |other: &Cell| !colours.iter().flatten().any(|known| known == other);
            if places.len() == 2
                && let Some(other) = rules.cells_at(house, places).find(is_new)
            {
                colours[1 - colour].push(other);
                links.push(house);
                pending.push((other, 1 - colour));
            }
        }
    }
    Colouring { digit, colours, links, wrap: None }
}

fn offer_colouring(candidates: &Candidates, search: &mut Search, mut colouring: Colouring) {
    let (rules, digit) = (candidates.rules(), colouring.digit);
    let sees_one_of =
        |cell: Cell, others: &[Cell]| others.iter().copied().find(|&other| rules.sees(cell, other));
    for _ in 0..colouring.colours.len() {
        colouring.colours.reverse();
        let cells = &colouring.colours[0];
        let wrap = cells.iter().find_map(|&cell| Some([cell, sees_one_of(cell, cells)?]));
        if wrap.is_some() {
            let removed = cells.iter().map(|&cell| Candidate { cell, digit }).collect();
            let wrapped = Colouring { wrap, ..colouring.clone() };
            search.offer_removal(RatingBonus::NONE, removed, || Pattern::Colouring(wrapped.into()));
        }
    }
    let mut trapped = Vec::new();
    for cell in candidates.empty_cells() {
        let is_outside_and_sees =
            |cells: &Vec<Cell>| !cells.contains(&cell) && sees_one_of(cell, cells).is_some();
        let candidate = Candidate { cell, digit };
        if candidates.has(candidate) && colouring.colours.iter().all(is_outside_and_sees) {
            trapped.push(candidate);
        }
    }
    search.offer_removal(RatingBonus::NONE, trapped, || Pattern::Colouring(colouring.into()));
}

pub(crate) fn remote_pair(candidates: &Candidates, search: &mut Search) {
    let rules = candidates.rules();
    let bivalue_cells: Vec<Cell> = candidates.bivalue_cells().collect();
    for &start in &bivalue_cells {
        let pair = candidates.digits(start);
        let mut unvisited = bivalue_cells.clone();
        unvisited.retain(|&cell| cell != start && candidates.digits(cell) == pair);
        // The shortest row to each cell, the nearest first. It is also the queue of the search.
        let mut rows = vec![vec![start]];
        let mut position = 0;
        while let Some(cells) = rows.get(position).cloned()
            && let Some(&end) = cells.last()
        {
            position += 1;
            for next in unvisited.extract_if(.., |&mut cell| rules.sees(end, cell)) {
                rows.push([&cells[..], &[next]].concat());
            }
            if cells.len() >= FEWEST_CELLS && cells.len() % 2 == 0 && start < end {
                let seeing_ends = |digit| candidates.seeing_all(digit, [start, end].into_iter());
                let removed = pair.iter().flat_map(seeing_ends).collect();
                let pattern = || Pattern::RemotePair(Box::new(RemotePair { pair, cells }));
                search.offer_removal(RatingBonus::NONE, removed, pattern);
            }
        }
    }
}
