//! The strong and weak links of a board, between *ends*: one digit in some cells of a house.
//!
//! It is a snapshot with its ends and links numbered from 0, so that searches can use arrays.

use std::collections::HashMap;

use super::{AlmostLockedSet, Basis, StrongLink};
use crate::budget::Exhausted;
use crate::sudoku::lists::Lists;
use crate::sudoku::logic::effort::Effort;
use crate::sudoku::logic::family::house_links::house_links;
use crate::sudoku::logic::groups::{GroupSize, find_groups};
use crate::sudoku::logic::search::Search;
use crate::sudoku::logic::{Candidate, Candidates, Slot};
use crate::sudoku::{Digit, DigitSet, House, Places, Rules};

/// Numbering the two ends of a link takes two lookups in a hash table.
const WORK_PER_LINK: usize = 40;

/// Which strong links a chain may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::sudoku::logic) enum Links {
    /// Links in houses, with groups, so that the chain stays with one digit.
    OneDigit,
    Cells,
    /// Links in cells and in houses, without groups.
    Plain,
    Grouped,
    /// All other links, and those in almost locked sets of up to this many cells.
    WithSets(usize),
}

/// The number of an end.
pub(super) type EndId = usize;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct End {
    digit: Digit,
    /// The first that holds all its cells, so that an end has one form.
    house: House,
    places: Places,
}

/// A strong link, followed from `off` to `on`.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) off: EndId,
    pub(super) on: EndId,
    pub(super) basis: Basis,
    pub(super) effort: Effort,
}

pub(super) struct Network<'rules> {
    rules: &'rules Rules,
    /// The first `candidate_count` are the single candidates, with those of a cell side by side.
    ends: Vec<End>,
    candidate_count: usize,
    ids: HashMap<End, EndId>,
    /// By end: the links that start there.
    edges: Vec<Vec<Edge>>,
    /// By end: the ends that are false if it is true.
    rivals: Lists<EndId>,
}

impl<'rules> Network<'rules> {
    pub(super) fn new(
        candidates: &Candidates<'rules>,
        links: Links,
        search: &mut Search,
    ) -> Result<Self, Exhausted> {
        let mut network = Self {
            rules: candidates.rules(),
            ends: Vec::new(),
            candidate_count: 0,
            ids: HashMap::new(),
            edges: Vec::new(),
            rivals: Lists::new(),
        };
        network.add_candidates(candidates, links);
        if links != Links::Cells {
            network.add_house_links(candidates, links != Links::Plain);
        }
        if let Links::WithSets(most_cells) = links {
            for cell_count in 2..=most_cells {
                network.add_set_links(candidates, cell_count, search)?;
            }
        }
        network.find_rivals(candidates, links != Links::OneDigit, search)?;
        Ok(network)
    }

    /// Makes an end of each candidate, and links the two of a cell.
    fn add_candidates(&mut self, candidates: &Candidates, links: Links) {
        for cell in candidates.empty_cells() {
            let (row, place) = (self.rules.rows()[cell.row], Places::only(cell.column));
            let first = self.ends.len();
            for digit in candidates.digits(cell).iter() {
                self.number(digit, row, place);
            }
            if candidates.digits(cell).len() == 2 && links != Links::OneDigit {
                self.add_edge(first, first + 1, Basis::Slot(Slot::Cell(cell)));
                self.add_edge(first + 1, first, Basis::Slot(Slot::Cell(cell)));
            }
        }
        self.candidate_count = self.ends.len();
    }

    fn add_house_links(&mut self, candidates: &Candidates, allows_groups: bool) {
        for digit in self.rules.shape().digits().iter() {
            for link in house_links(candidates, digit, allows_groups) {
                let [off, on] = [link.off, link.on].map(|end| self.number(digit, link.house, end));
                self.add_edge(off, on, Basis::Slot(Slot::House(link.house, digit)));
            }
        }
    }

    /// Links each digit of each almost locked set of `cell_count` cells to its other digits.
    fn add_set_links(
        &mut self,
        candidates: &Candidates,
        cell_count: usize,
        search: &mut Search,
    ) -> Result<(), Exhausted> {
        for &house in self.rules.houses() {
            let digits_at = |place| candidates.digits_at(house, place).indices();
            let size = GroupSize::almost_locked(cell_count);
            for group in find_groups(candidates.vacant(house), digits_at, size) {
                // A set where a box and a line cross is taken once.
                if self.first_house_of(house, group.items) != house {
                    continue;
                }
                let digits = DigitSet::from_indices(group.options);
                let set = AlmostLockedSet { house, places: group.items, digits };
                search.spend(WORK_PER_LINK * digits.len())?;
                let mut ends = Vec::new();
                for digit in digits.iter() {
                    let places = candidates.places(house, digit) & set.places;
                    ends.push(self.number(digit, house, places));
                }
                for &off in &ends {
                    for &on in ends.iter().filter(|&&on| on != off) {
                        self.add_edge(off, on, Basis::Set(set));
                    }
                }
            }
        }
        Ok(())
    }

    fn first_house_of(&self, house: House, places: Places) -> House {
        let cell = self.rules.cell_at(house, places.first().unwrap_or_default());
        let holds_all = |&other: &House| places.is_subset(self.rules.overlap(house, other));
        self.rules.houses_of(cell).find(holds_all).unwrap_or(house)
    }

    /// The number of the end that is `digit` at these `places`. A new end gets the next one.
    fn number(&mut self, digit: Digit, house: House, places: Places) -> EndId {
        let first_house = self.first_house_of(house, places);
        let cells = self.rules.cells_at(house, places);
        let places = cells.filter_map(|cell| self.rules.place_in(first_house, cell)).collect();
        let end = End { digit, house: first_house, places };
        *self.ids.entry(end).or_insert_with(|| {
            self.ends.push(end);
            self.edges.push(Vec::new());
            self.ends.len() - 1
        })
    }

    /// Of several links between the same two ends, only the easiest is kept.
    fn add_edge(&mut self, off: EndId, on: EndId, basis: Basis) {
        let cell_count = self.ends[off].places.len() + self.ends[on].places.len();
        let edge = Edge { off, on, basis, effort: Effort::of_link(basis, cell_count) };
        match self.edges[off].iter_mut().find(|known| known.on == on) {
            Some(known) if edge.effort < known.effort => *known = edge,
            Some(_) => {}
            None => self.edges[off].push(edge),
        }
    }

    fn find_rivals(
        &mut self,
        candidates: &Candidates,
        may_change_digit: bool,
        search: &mut Search,
    ) -> Result<(), Exhausted> {
        let rules = self.rules;
        let mut by_digit = vec![Vec::new(); rules.side()];
        for (id, end) in self.ends.iter().enumerate() {
            by_digit[end.digit.index()].push(id);
        }
        // By house: the places that see every cell of the end in hand.
        let mut seeing = vec![Places::EMPTY; rules.houses().len()];
        for (id, end) in self.ends.iter().enumerate() {
            let same_digit = &by_digit[end.digit.index()];
            search.spend(same_digit.len() + seeing.len() * end.places.len())?;
            seeing.fill(Places::first_n(rules.side()));
            for cell in rules.cells_at(end.house, end.places) {
                for (places, &house) in seeing.iter_mut().zip(rules.houses()) {
                    *places = *places & rules.peers_in(house, cell);
                }
            }
            let is_seen = |&other: &EndId| {
                let End { house, places, .. } = self.ends[other];
                places.is_subset(seeing[house.index()])
            };
            let mut cell_mates = id..id;
            if may_change_digit && let Some(place) = end.places.single() {
                let digits = candidates.digits_at(end.house, place);
                let first = id - digits.iter().take_while(|&digit| digit < end.digit).count();
                cell_mates = first..first + digits.len();
            }
            let in_cell = cell_mates.filter(|&other| other != id);
            let mut by_constraint = Vec::new();
            if may_change_digit && id < self.candidate_count {
                let lost = candidates.excluded_by_constraints(self.candidate(id));
                by_constraint.extend(lost.map(|each| self.id_of(each)));
            }
            let by_sight = same_digit.iter().copied().filter(is_seen);
            self.rivals.push(by_sight.chain(in_cell).chain(by_constraint));
        }
        Ok(())
    }

    /// The candidate that one of the first ends is.
    fn candidate(&self, id: EndId) -> Candidate {
        let End { digit, house, places } = self.ends[id];
        Candidate { cell: self.rules.cell_at(house, places.first().unwrap_or_default()), digit }
    }

    fn id_of(&self, Candidate { cell, digit }: Candidate) -> EndId {
        let seat = self.rules.seats(cell)[0];
        self.ids[&End { digit, house: seat.house, places: Places::only(seat.place()) }]
    }

    pub(super) fn end_count(&self) -> usize {
        self.ends.len()
    }

    /// How many of the first ends are single candidates.
    pub(super) fn candidate_count(&self) -> usize {
        self.candidate_count
    }

    pub(super) fn edges_from(&self, off: EndId) -> &[Edge] {
        &self.edges[off]
    }

    pub(super) fn rivals(&self, on: EndId) -> &[EndId] {
        self.rivals.get(on)
    }

    pub(super) fn strong_link(&self, edge: &Edge) -> StrongLink {
        let candidates_of = |id: EndId| -> Vec<Candidate> {
            let End { digit, house, places } = self.ends[id];
            Slot::House(house, digit).candidates(self.rules, places).collect()
        };
        StrongLink { basis: edge.basis, off: candidates_of(edge.off), on: candidates_of(edge.on) }
    }
}
