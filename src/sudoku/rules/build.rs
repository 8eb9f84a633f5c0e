//! Builds the tables of [`Rules`] from what a puzzle adds to the classic ones. Each table is made from those before it.

use std::sync::OnceLock;

use super::constraint::NewHouse;
use super::{Cage, Constraints, House, HouseName, Places, Rules, Seat};
use crate::sudoku::{Cell, Shape};

/// The top left cell of each window of a windoku.
const WINDOW_CORNERS: [(usize, usize); 4] = [(1, 1), (1, 5), (5, 1), (5, 5)];

/// The rectangles that tile a classic board, in reading order.
pub(super) fn usual_boxes(shape: Shape) -> Vec<Vec<Cell>> {
    let boxes_across = shape.side() / shape.box_columns();
    let mut boxes = vec![Vec::new(); shape.side()];
    for cell in shape.cells() {
        let band = cell.row / shape.box_rows();
        let stack = cell.column / shape.box_columns();
        boxes[band * boxes_across + stack].push(cell);
    }
    boxes
}

impl Rules {
    /// The `constraints` must have been checked.
    pub(super) fn new(shape: Shape, constraints: Constraints) -> Self {
        let side = shape.side();
        let mut rules = Self {
            shape,
            side,
            variants: constraints.variants(),
            cage_numbers: Vec::new(),
            areas: OnceLock::new(),
            relations: Vec::new(),
            exclusions: OnceLock::new(),
            constraints,
            houses: Vec::new(),
            cells: Vec::new(),
            cell_indices: Vec::new(),
            seats: vec![Vec::new(); shape.cell_count()],
            is_member: Vec::new(),
            peers: Vec::new(),
            house_peer_counts: Vec::new(),
            overlaps: Vec::new(),
            peer_places: Vec::new(),
        };
        rules.add_boxes();
        for row in 0..side {
            rules.add_house(HouseName::Row, row, (0..side).map(|column| Cell::new(row, column)));
        }
        for column in 0..side {
            rules.add_house(HouseName::Column, column, (0..side).map(|row| Cell::new(row, column)));
        }
        rules.cage_numbers = rules.find_cage_numbers();
        rules.is_member = rules.find_members();
        rules.overlaps = rules.find_overlaps();
        rules.peers = rules.find_house_peers();
        rules.house_peer_counts = rules.peers.iter().map(Vec::len).collect();
        rules.add_further_peers();
        rules.peer_places = rules.find_peer_places();
        let constraints = rules.other_constraints().iter();
        rules.relations = constraints.flat_map(|each| each.relations(&rules)).collect();
        rules
    }

    fn add_house(&mut self, name: HouseName, number: usize, cells: impl Iterator<Item = Cell>) {
        let house = House::new(self.houses.len(), name, number);
        self.houses.push(house);
        for (place, cell) in cells.enumerate() {
            let index = self.shape.index_of(cell);
            self.cells.push(cell);
            self.cell_indices.push(index);
            self.seats[index].push(Seat::new(house, place));
        }
    }

    /// The houses that are not lines. The first tile the board, and any further ones lie on top.
    fn add_boxes(&mut self) {
        let (shape, side) = (self.shape, self.side);
        let name =
            if self.constraints.regions.is_some() { HouseName::Region } else { HouseName::Box };
        let tiles = self.constraints.tiles(shape);
        for (number, cells) in tiles.iter().enumerate() {
            self.add_house(name, number, cells.iter().copied());
        }
        if self.constraints.is_diagonal {
            self.add_house(HouseName::Diagonal, 0, (0..side).map(|row| Cell::new(row, row)));
            self.add_house(
                HouseName::Diagonal,
                1,
                (0..side).map(|row| Cell::new(row, side - 1 - row)),
            );
        }
        if self.constraints.is_windoku {
            for (number, (top, left)) in WINDOW_CORNERS.into_iter().enumerate() {
                let cells = (0..side).map(|place| Cell::new(top + place / 3, left + place % 3));
                self.add_house(HouseName::Window, number, cells);
            }
        }
        let added = self.other_constraints().iter().flat_map(|each| each.houses(&tiles));
        for NewHouse { name, number, cells } in Vec::from_iter(added) {
            let next = self.houses.iter().filter(|house| house.name() == name).count();
            self.add_house(name, number.unwrap_or(next), cells.into_iter());
        }
    }

    fn find_cage_numbers(&self) -> Vec<Option<u8>> {
        let mut numbers = vec![None; self.seats.len()];
        for (cage, number) in self.cages().iter().zip(0..) {
            for &cell in cage.cells() {
                numbers[self.index_of(cell)] = Some(number);
            }
        }
        numbers
    }

    fn find_members(&self) -> Vec<bool> {
        let mut is_member = vec![false; self.seats.len() * self.houses.len()];
        for (seats, by_house) in self.seats.iter().zip(is_member.chunks_mut(self.houses.len())) {
            for seat in seats {
                by_house[seat.house.index()] = true;
            }
        }
        is_member
    }

    fn find_overlaps(&self) -> Vec<Places> {
        let house_count = self.houses.len();
        let mut overlaps = vec![Places::EMPTY; house_count * house_count];
        for seats in &self.seats {
            for seat in seats {
                for other in seats {
                    let pair = seat.house.index() * house_count + other.house.index();
                    overlaps[pair].insert(seat.place());
                }
            }
        }
        overlaps
    }

    fn find_house_peers(&self) -> Vec<Vec<u16>> {
        let mut peers = vec![Vec::new(); self.seats.len()];
        // The latest cell to have listed each one, so that a peer in two houses is listed once.
        let mut listed_by = vec![None; self.seats.len()];
        for (cell, seats) in self.seats.iter().enumerate() {
            // The lines come first, so that a message names a clash in a line before one in a box.
            let (boxes, lines) = seats.split_at(seats.len() - 2);
            let in_houses =
                lines.iter().chain(boxes).flat_map(|seat| self.cell_indices_of(seat.house));
            for &peer in in_houses {
                if peer != cell && listed_by[peer] != Some(cell) {
                    listed_by[peer] = Some(cell);
                    peers[cell].push(peer as u16);
                }
            }
        }
        peers
    }

    /// The peers that cages and constraints add.
    fn add_further_peers(&mut self) {
        for (index, cell) in self.shape.cells().enumerate() {
            let mut further = self.cage_of(cell).map(Cage::cells).unwrap_or_default().to_vec();
            for constraint in self.other_constraints() {
                further.extend(constraint.peers(cell, self.shape));
            }
            for peer in further {
                let peer_index = self.index_of(peer) as u16;
                if peer != cell && !self.peers[index].contains(&peer_index) {
                    self.peers[index].push(peer_index);
                }
            }
        }
    }

    fn find_peer_places(&self) -> Vec<Places> {
        let mut peer_places = vec![Places::EMPTY; self.seats.len() * self.houses.len()];
        for (cell, by_house) in peer_places.chunks_mut(self.houses.len()).enumerate() {
            for peer in self.peers_by_index(cell) {
                for seat in &self.seats[peer] {
                    by_house[seat.house.index()].insert(seat.place());
                }
            }
        }
        peer_places
    }
}
