//! The candidates of a 9×9 board, laid out so that every box is reasoned about at once.
//!
//! There is a vector for each of the nine places in a box. It has a lane for each box, and the lane
//! holds that cell's candidates as bits. Whatever happens within a box is then plain logic between
//! vectors, with no branch.
//!
//! Boxes meet through *triads*, the three cells that a box shares with a line. Across a band, a
//! digit takes one triad in each box, no two in the same row. Keeping only the triads that fit such
//! a layout gives the rule for rows, their hidden singles and all locked candidates in one step.
//!
//! The loops here avoid closures, which might be compiled without the caller's processor features.

use super::lanes::{LANES, Lanes, lane};
use crate::sudoku::{Board, Digit, Shape};

const ALL_DIGITS: u16 = Shape::CLASSIC.digits().bits() as u16;

/// The place in its box, and the lane, of each cell in reading order.
const HOMES: [(usize, usize); 81] = {
    let mut homes = [(0, 0); 81];
    let mut index = 0;
    while index < homes.len() {
        let cell = Shape::CLASSIC.cell_at(index);
        homes[index] = (cell.row % 3 * 3 + cell.column % 3, lane(cell.row / 3, cell.column / 3));
        index += 1;
    }
    homes
};

/// Which way a line runs.
#[derive(Clone, Copy)]
enum Direction {
    Across,
    Down,
}

impl Direction {
    /// What the next box along holds, and the box after that.
    #[inline(always)]
    fn neighbours<L: Lanes>(self, own: L) -> (L, L) {
        match self {
            Self::Across => (own.next_stack(), own.next_stack().next_stack()),
            Self::Down => (own.next_band(), own.next_band().next_band()),
        }
    }

    /// The digits of each triad that leave the other two lines a box each.
    #[inline(always)]
    fn viable<L: Lanes>(self, [a, b, c]: [L; 3]) -> [L; 3] {
        let ((a1, a2), (b1, b2)) = (self.neighbours(a), self.neighbours(b));
        let (c1, c2) = self.neighbours(c);
        [a & ((b1 & c2) | (b2 & c1)), b & ((a1 & c2) | (a2 & c1)), c & ((a1 & b2) | (a2 & b1))]
    }

    /// The sum of a triad's count over its whole line.
    #[inline(always)]
    fn total<L: Lanes>(self, own: L) -> L {
        let (next, last) = self.neighbours(own);
        own.plus(next).plus(last)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Boxes<L> {
    places: [L; 9],
}

impl<L: Lanes> Boxes<L> {
    #[inline(always)]
    pub(super) fn new(board: &Board) -> Self {
        const BY_VALUE: [u16; 10] = [ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256];
        let mut arrays = [[0; LANES]; 9];
        for (&(place, lane), value) in HOMES.iter().zip(board.values()) {
            arrays[place][lane] = BY_VALUE[usize::from(value.map_or(0, Digit::get))];
        }
        let mut places = [L::splat(0); 9];
        for (cells, array) in places.iter_mut().zip(arrays) {
            *cells = L::from_array(array);
        }
        Self { places }
    }

    /// The values of a solved grid.
    #[inline(always)]
    pub(super) fn solution(&self) -> Option<Board> {
        let mut arrays = [[0; LANES]; 9];
        for (array, cells) in arrays.iter_mut().zip(self.places) {
            // A digit's value is the number of bits up to its own.
            *array = (cells | cells.minus_one()).count_ones().to_array();
        }
        let values = HOMES.iter().map(|&(place, lane)| Digit::new(arrays[place][lane] as u8));
        Board::from_values(values.collect())
    }

    /// Applies singles and locked candidates until nothing changes. False on a contradiction.
    #[inline(always)]
    pub(super) fn propagate(&mut self) -> bool {
        let mut before = sum(&self.places);
        loop {
            self.clear_naked_singles();
            let [a, b, c, d, e, f, g, h, i] = self.places;
            let rows = Direction::Across.viable([a | b | c, d | e | f, g | h | i]);
            let columns = Direction::Down.viable([a | d | g, b | e | h, c | f | i]);
            let repeated = in_two(rows) | in_two(columns);

            let missing = L::splat(ALL_DIGITS).without(rows[0] | rows[1] | rows[2]);
            let mut least = missing.where_zero();
            for (place, cells) in self.places.iter_mut().enumerate() {
                let viable = *cells & rows[place / 3] & columns[place % 3];
                let hidden = viable.without(repeated);
                // Of two hidden singles in a cell one is dropped, and is missed in the next round.
                *cells = hidden.without(hidden.minus_one()) | (viable & hidden.where_zero());
                least = least.min(*cells);
            }
            if !(least.where_zero() & L::in_boxes(1)).equals(L::splat(0)) {
                return false;
            }
            // Candidates only ever go, so an equal sum means an equal grid.
            let after = sum(&self.places);
            if after.equals(before) {
                return true;
            }
            before = after;
        }
    }

    /// Takes each solved cell's digit from the open cells of its box.
    #[inline(always)]
    fn clear_naked_singles(&mut self) {
        let mut singles = self.places;
        let mut placed = L::splat(0);
        for cells in &mut singles {
            *cells = *cells & where_solved(*cells);
            placed = placed | *cells;
        }
        for (cells, singles) in self.places.iter_mut().zip(singles) {
            *cells = cells.without(placed) | singles;
        }
    }

    /// Gives an open cell its lowest candidate, and returns the grid in which it has the others.
    /// Returns nothing if the grid is solved.
    #[inline(always)]
    pub(super) fn guess(&mut self) -> Option<Self> {
        let (place, lane) = self.best_cell()?;
        let chosen = L::from_array(LANE_NUMBERS).plus(L::splat((lane as u16).wrapping_neg()));
        let chosen = chosen.where_zero();
        let mut otherwise = *self;
        // Every place is visited, because an index unknown to the compiler would force the
        // vectors out of their registers.
        for (index, (ours, theirs)) in self.places.iter_mut().zip(&mut otherwise.places).enumerate()
        {
            let cell = *ours & chosen & L::splat(if index == place { u16::MAX } else { 0 });
            let higher = cell & cell.minus_one();
            *theirs = ours.without(cell) | higher;
            *ours = ours.without(higher);
        }
        Some(otherwise)
    }

    /// The place and lane of the open cell with the fewest candidates and, among those, the fewest
    /// solved peers: a guess there has the most consequences.
    #[inline(always)]
    fn best_cell(&self) -> Option<(usize, usize)> {
        // A rank is the count of candidates, then of solved peers, then the place, in these units.
        const PEER: u16 = 16;
        const CANDIDATE: u16 = 32 * PEER;
        let mut solved = self.places;
        for cells in &mut solved {
            *cells = where_solved(*cells) & L::splat(PEER);
        }
        let [a, b, c, d, e, f, g, h, i] = solved;
        let mut rows = [sum(&[a, b, c]), sum(&[d, e, f]), sum(&[g, h, i])];
        let mut columns = [sum(&[a, d, g]), sum(&[b, e, h]), sum(&[c, f, i])];
        let in_box = sum(&rows);
        for (row, column) in rows.iter_mut().zip(&mut columns) {
            *row = Direction::Across.total(*row).plus(in_box);
            *column = Direction::Down.total(*column);
        }
        let mut best = L::splat(u16::MAX);
        for (place, cells) in self.places.iter().enumerate() {
            let candidates = cells.count_ones().times(CANDIDATE);
            let rank = sum(&[candidates, rows[place / 3], columns[place % 3]]);
            best = best.min(rank | L::splat(place as u16) | where_solved(*cells));
        }
        let (rank, lane) = best.least();
        (rank != u16::MAX).then_some((usize::from(rank % PEER), lane))
    }
}

const LANE_NUMBERS: [u16; LANES] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/// All ones in each lane with at most one candidate.
#[inline(always)]
fn where_solved<L: Lanes>(cells: L) -> L {
    (cells & cells.minus_one()).where_zero()
}

/// The digits that two or more of the triads have.
#[inline(always)]
fn in_two<L: Lanes>([a, b, c]: [L; 3]) -> L {
    (a & b) | (c & (a | b))
}

#[inline(always)]
fn sum<L: Lanes, const COUNT: usize>(terms: &[L; COUNT]) -> L {
    let mut sum = L::splat(0);
    for &term in terms {
        sum = sum.plus(term);
    }
    sum
}
