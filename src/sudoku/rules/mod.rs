//! The rules of a puzzle as data: which cells must differ from which.
//!
//! A *house* is a group of cells that holds each value once, and a cell's *peers* are the cells
//! that cannot have its value. Every puzzle has its rows and columns. The other houses are a plain
//! list of boxes, so a cell may be in any number of them. A *cage* is no house, as it need not hold
//! every value, but its cells are peers too. Any other rule is a [`Constraint`], which may add peers.
//!
//! ```text
//!          column 1
//!         ┌──▼──┬─────┐
//!         │ p p │ . . │      The cell x is in three houses: box 0, row 1 and column 1.
//!   row 1 ▶ p x │ p p │      Its place is 3 in the box, and 1 in each of the lines.
//!         ├─────┼─────┤      The cells marked p are its peers.
//!         │ . p │ . . │
//!         │ . p │ . . │
//!         └─────┴─────┘
//! ```
//!
//! Legal moves, solving, hints and drawing all ask [`Rules`], and none works the geometry out for
//! itself. The answers come from tables that are built once, as the searches ask millions of times.

mod area;
mod build;
mod cage;
mod cell_set;
pub(super) mod constraint;
mod constraints;
mod exclusions;
mod house;
mod line_form;
mod shading;
mod statements;
#[cfg(test)]
pub(super) mod tests;
mod wall;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::{Arc, OnceLock};

pub(crate) use area::{Area, Balance, Part};
pub use cage::Cage;
pub(crate) use cage::{LARGEST_CAGED_SIDE, all_combinations, combinations};
pub(crate) use cell_set::CellSet;
pub use constraint::ConstraintKind;
pub(crate) use constraint::{
    Badge, Constraint, Decoration, Demand, Extent, Numbers, Outline, Partners, Relation, Stroke,
    Total,
};
pub(crate) use constraints::{Constraints, RulesError};
pub(crate) use house::{House, HouseKind, HouseName, Places, Seat};
pub(crate) use statements::Statement;
pub(crate) use wall::{CagePiece, Wall};

use super::{Cell, Digit, DigitSet, Shape, Variants};

/// The houses of a puzzle, and all that follows from them.
///
/// A *cell index* is a cell's position on the board in reading order.
pub(crate) struct Rules {
    shape: Shape,
    /// The side of `shape`, kept to save the searches a multiplication.
    side: usize,
    variants: Variants,
    constraints: Constraints,
    areas: OnceLock<Vec<Area>>,
    relations: Vec<Relation>,
    /// By cell index, then digit, then another cell index.
    exclusions: OnceLock<Vec<DigitSet>>,
    /// By cell index: the position of its cage among the cages.
    cage_numbers: Vec<Option<u8>>,
    /// The boxes, then the rows, then the columns.
    houses: Vec<House>,
    /// By house, then place.
    cells: Vec<Cell>,
    /// By house, then place: the cell's index.
    cell_indices: Vec<usize>,
    /// By cell index, in the order of `houses`.
    seats: Vec<Vec<Seat>>,
    /// By cell index, then house: whether the cell is in it.
    is_member: Vec<bool>,
    /// By cell index: the indices of its peers. Short, as a 64×64 has 700,000 of them.
    peers: Vec<Vec<u16>>,
    /// By cell index: how many of its peers share a house with it. Those are listed first.
    house_peer_counts: Vec<usize>,
    /// By house, then another house: the places of the first that lie in the second.
    overlaps: Vec<Places>,
    /// By cell index, then house: the places of the house that are peers of the cell.
    peer_places: Vec<Places>,
}

/// What is drawn between two neighbouring cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Border {
    /// The cells are in the same box.
    Cell,
    Box,
}

/// The rule that makes two cells peers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PeerRule {
    House(House),
    Cage,
    Constraint(ConstraintKind),
}

impl Rules {
    /// Rows, columns and the usual boxes. Each shape's tables are built when first asked for.
    pub(crate) fn classic(shape: Shape) -> &'static Self {
        const SIDES: usize = Digit::HIGHEST as usize + 1;
        static BY_SIDE: [OnceLock<Rules>; SIDES] = [const { OnceLock::new() }; SIDES];
        BY_SIDE[shape.side()].get_or_init(|| Self::new(shape, Constraints::default()))
    }

    pub(crate) fn shape(&self) -> Shape {
        self.shape
    }

    /// How many values there are, and so how many cells each house has.
    pub(crate) fn side(&self) -> usize {
        self.side
    }

    /// Whether nothing is added, which some shortcuts depend on.
    pub(crate) fn is_classic(&self) -> bool {
        self.variants.is_empty()
    }

    pub(crate) fn constraints(&self) -> &Constraints {
        &self.constraints
    }

    pub(crate) fn variants(&self) -> Variants {
        self.variants
    }

    /// In the order of their first cells.
    pub(crate) fn cages(&self) -> &[Cage] {
        &self.constraints.cages
    }

    /// The rules that are neither houses nor cages.
    pub(crate) fn other_constraints(&self) -> &[Constraint] {
        &self.constraints.others
    }

    /// What the constraints draw on the board, from the bottom layer up.
    pub(crate) fn decorations(&self) -> impl Iterator<Item = Decoration> {
        self.other_constraints().iter().flat_map(|each| each.decorations(self.shape))
    }

    /// All that the constraints ask, besides that some cells differ.
    pub(crate) fn relations(&self) -> &[Relation] {
        &self.relations
    }

    /// The position among [`Rules::cages`] of the cage that `cell` is in.
    pub(crate) fn cage_number(&self, cell: Cell) -> Option<usize> {
        self.cage_numbers[self.index_of(cell)].map(usize::from)
    }

    pub(crate) fn cage_of(&self, cell: Cell) -> Option<&Cage> {
        Some(&self.cages()[self.cage_number(cell)?])
    }

    /// The boxes, then the rows, then the columns: the order in which a player looks.
    pub(crate) fn houses(&self) -> &[House] {
        &self.houses
    }

    pub(crate) fn boxes(&self) -> &[House] {
        &self.houses[..self.box_count()]
    }

    /// The rows, then the columns.
    pub(crate) fn lines(&self) -> &[House] {
        &self.houses[self.box_count()..]
    }

    pub(crate) fn rows(&self) -> &[House] {
        &self.lines()[..self.side]
    }

    pub(crate) fn columns(&self) -> &[House] {
        &self.lines()[self.side..]
    }

    fn box_count(&self) -> usize {
        self.houses.len() - 2 * self.side
    }

    /// The cells of `house`, by place.
    pub(crate) fn cells_of(&self, house: House) -> &[Cell] {
        &self.cells[house.index() * self.side..][..self.side]
    }

    pub(crate) fn cell_at(&self, house: House, place: usize) -> Cell {
        self.cells[house.index() * self.side + place]
    }

    pub(crate) fn cells_at(
        &self,
        house: House,
        places: Places,
    ) -> impl Iterator<Item = Cell> + Clone {
        let cells = self.cells_of(house);
        places.iter().map(|place| cells[place])
    }

    /// Each house of `cell`, with its place there: its boxes, then its row, then its column.
    pub(crate) fn seats(&self, cell: Cell) -> &[Seat] {
        self.seats_by_index(self.index_of(cell))
    }

    /// The boxes of `cell`, then its row, then its column.
    pub(crate) fn houses_of(&self, cell: Cell) -> impl DoubleEndedIterator<Item = House> + Clone {
        self.seats(cell).iter().map(|seat| seat.house)
    }

    /// The box that is drawn around `cell`: its first.
    pub(crate) fn box_of(&self, cell: Cell) -> House {
        self.seats(cell)[0].house
    }

    /// The place of `cell` in `house`, if it is there.
    pub(crate) fn place_in(&self, house: House, cell: Cell) -> Option<usize> {
        let seat = self.seats(cell).iter().find(|seat| seat.house == house)?;
        Some(seat.place())
    }

    pub(crate) fn is_in(&self, house: House, cell: Cell) -> bool {
        self.is_in_by_index(house, self.index_of(cell))
    }

    /// The places of `house` that also lie in `other`.
    pub(crate) fn overlap(&self, house: House, other: House) -> Places {
        self.overlaps[house.index() * self.houses.len() + other.index()]
    }

    /// A house that holds all of `cells`: a line rather than a box, as it is easier to follow.
    pub(crate) fn shared_house(&self, cells: &[Cell]) -> Option<House> {
        let (&first, others) = cells.split_first()?;
        self.houses_of(first).rfind(|&house| others.iter().all(|&cell| self.is_in(house, cell)))
    }

    /// The cells that cannot have the value of `cell`: along its row, its column, its boxes, and
    /// then any others. Nothing else says that two cells differ.
    pub(crate) fn peers(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        // The rows, end to end, are the whole board in reading order.
        let by_index = &self.cells[self.box_count() * self.side..];
        self.peers_by_index(self.index_of(cell)).map(|peer| by_index[peer])
    }

    /// The places of `house` that are peers of `cell`.
    pub(crate) fn peers_in(&self, house: House, cell: Cell) -> Places {
        self.peer_places[self.index_of(cell) * self.houses.len() + house.index()]
    }

    /// Whether two cells are peers. Players say that they *see* each other.
    pub(crate) fn sees(&self, cell: Cell, other: Cell) -> bool {
        self.peers_in(self.rows()[other.row], cell).contains(other.column)
    }

    /// Why two cells are peers, if they are.
    pub(crate) fn peer_rule(&self, cell: Cell, other: Cell) -> Option<PeerRule> {
        if !self.sees(cell, other) {
            return None;
        }
        if let Some(house) = self.shared_house(&[cell, other]) {
            return Some(PeerRule::House(house));
        }
        if self.share_cage(cell, other) {
            return Some(PeerRule::Cage);
        }
        let mut constraints = self.other_constraints().iter();
        let constraint = constraints.find(|each| each.peers(cell, self.shape).contains(&other))?;
        Some(PeerRule::Constraint(constraint.kind()))
    }

    pub(crate) fn share_cage(&self, cell: Cell, other: Cell) -> bool {
        self.cage_number(cell).is_some_and(|cage| self.cage_number(other) == Some(cage))
    }

    pub(crate) fn border_between(&self, cell: Cell, neighbour: Cell) -> Border {
        if self.box_of(cell) == self.box_of(neighbour) { Border::Cell } else { Border::Box }
    }

    /// The cell index of `cell`, which the caller knows to be on the board.
    pub(crate) fn index_of(&self, cell: Cell) -> usize {
        debug_assert!(self.shape.contains(cell));
        cell.row * self.side + cell.column
    }
}

/// Houses and peers by cell index, for the hottest loops, which need no row or column.
impl Rules {
    pub(super) fn cell_indices_of(&self, house: House) -> &[usize] {
        &self.cell_indices[house.index() * self.side..][..self.side]
    }

    pub(super) fn seats_by_index(&self, cell: usize) -> &[Seat] {
        &self.seats[cell]
    }

    pub(super) fn is_in_by_index(&self, house: House, cell: usize) -> bool {
        self.is_member[cell * self.houses.len() + house.index()]
    }

    /// The peers that share no house with it, for a search that has dealt with its houses already.
    pub(super) fn further_peers(&self, cell: usize) -> impl ExactSizeIterator<Item = usize> {
        self.peers[cell][self.house_peer_counts[cell]..].iter().map(|&peer| peer.into())
    }

    pub(super) fn peers_by_index(&self, cell: usize) -> impl ExactSizeIterator<Item = usize> {
        self.peers[cell].iter().map(|&peer| peer.into())
    }
}

/// The rules of a board. Classic ones are kept for good, so that boards share them at no cost.
#[derive(Clone, Debug)]
pub(super) enum SharedRules {
    Classic(&'static Rules),
    Own(Arc<Rules>),
}

impl SharedRules {
    pub(super) fn new(shape: Shape, constraints: Constraints) -> Result<Self, RulesError> {
        let constraints = constraints.checked(shape)?;
        if constraints == Constraints::default() {
            return Ok(Self::Classic(Rules::classic(shape)));
        }
        let rules = Rules::new(shape, constraints);
        for relation @ Relation { constraint, cells, .. } in rules.relations() {
            if !relation.fits(&vec![shape.digits(); cells.len()]) {
                let fault = format!("cannot be filled so that {}", constraint.reason(shape));
                return Err(RulesError::of_constraint(constraint, fault));
            }
        }
        Ok(Self::Own(Arc::new(rules)))
    }
}

impl Deref for SharedRules {
    type Target = Rules;

    #[inline]
    fn deref(&self) -> &Rules {
        match self {
            Self::Classic(rules) => rules,
            Self::Own(rules) => rules,
        }
    }
}

impl PartialEq for SharedRules {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for SharedRules {}

impl Hash for SharedRules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.shape.hash(state);
    }
}

// Every table follows from the shape and the constraints, so comparing and printing skip them.

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
            || (self.shape == other.shape && self.constraints == other.constraints)
    }
}

impl Eq for Rules {}

impl fmt::Debug for Rules {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Rules({}{})", self.shape, self.constraints)
    }
}
