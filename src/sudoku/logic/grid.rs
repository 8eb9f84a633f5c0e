//! The candidates of a board, kept both by cell and by house.

use super::bits::Bits;
use super::layout::{Candidate, Layout, Seat, Slot};
use super::step::Effect;
use crate::sudoku::{Board, Cell, Digit, DigitSet, House};

/// What is still possible. Every removal updates all the views, so no technique has to count.
#[derive(Clone, Debug)]
pub(crate) struct Grid {
    layout: &'static Layout,
    /// By cell; empty for a filled one.
    digits: Vec<DigitSet>,
    /// By house, then digit; empty once the house has the digit.
    places: Vec<Bits>,
    houses: Vec<Summary>,
    empty_cells: usize,
}

#[derive(Clone, Copy, Debug, Default)]
struct Summary {
    /// The places of the empty cells.
    vacant: Bits,
    /// The digits that are yet to be placed.
    missing: DigitSet,
    /// The digits with just one place left.
    lone: DigitSet,
}

impl Grid {
    /// Everything that the values on `board` allow, or `None` if they clash.
    pub(crate) fn new(board: &Board) -> Option<Self> {
        let layout = Layout::of(board.shape());
        let side = layout.side();
        let summary = Summary { missing: board.shape().digits(), ..Summary::default() };
        let mut grid = Self {
            layout,
            digits: vec![DigitSet::EMPTY; side * side],
            places: vec![Bits::EMPTY; 3 * side * side],
            houses: vec![summary; 3 * side],
            empty_cells: 0,
        };
        for (row, values) in board.values().chunks(side).enumerate() {
            for (column, &value) in values.iter().enumerate() {
                grid.note_value(Cell::new(row, column), value)?;
            }
        }
        for row in 0..side {
            for column in grid.vacant(House::Row(row)).iter() {
                grid.open(Cell::new(row, column));
            }
        }
        for (summary, places) in grid.houses.iter_mut().zip(grid.places.chunks(side)) {
            let is_lone = |digit: Digit| u64::from(places[digit.index()].is_single());
            let bits = summary.missing.iter().map(|digit| is_lone(digit) << digit.index());
            summary.lone = DigitSet::from_bits(bits.sum());
        }
        Some(grid)
    }

    fn note_value(&mut self, cell: Cell, value: Option<Digit>) -> Option<()> {
        self.empty_cells += usize::from(value.is_none());
        for seat in self.layout.seats(cell) {
            let summary = &mut self.houses[usize::from(seat.house)];
            match value {
                Some(digit) if !summary.missing.contains(digit) => return None,
                Some(digit) => summary.missing = summary.missing.without(digit),
                None => summary.vacant = summary.vacant.with(seat.place.into()),
            }
        }
        Some(())
    }

    /// Gives an empty cell every digit that its houses lack.
    fn open(&mut self, cell: Cell) {
        let seats = self.layout.seats(cell);
        let [a, b, c] = seats.map(|seat| self.houses[usize::from(seat.house)].missing);
        let digits = a & b & c;
        self.digits[self.layout.cell_index(cell)] = digits;
        for digit in digits.iter() {
            for seat in seats {
                let places = self.places_at(seat, digit);
                *places = places.with(seat.place.into());
            }
        }
    }

    fn places_at(&mut self, seat: Seat, digit: Digit) -> &mut Bits {
        &mut self.places[usize::from(seat.house) * self.layout.side() + digit.index()]
    }

    pub(crate) fn layout(&self) -> &'static Layout {
        self.layout
    }

    pub(super) fn is_full(&self) -> bool {
        self.empty_cells == 0
    }

    /// The candidates of every cell, in reading order.
    pub(crate) fn marks(&self) -> &[DigitSet] {
        &self.digits
    }

    pub(crate) fn digits(&self, cell: Cell) -> DigitSet {
        self.digits[self.layout.cell_index(cell)]
    }

    pub(crate) fn has(&self, candidate: Candidate) -> bool {
        self.digits(candidate.cell).contains(candidate.digit)
    }

    /// Where `digit` can still go in `house`.
    pub(super) fn places(&self, house: House, digit: Digit) -> Bits {
        self.places[self.layout.house_index(house) * self.layout.side() + digit.index()]
    }

    pub(crate) fn options(&self, slot: Slot) -> Bits {
        match slot {
            Slot::Cell(cell) => self.digits(cell).into(),
            Slot::House(house, digit) => self.places(house, digit),
        }
    }

    /// The places of the empty cells of `house`.
    pub(crate) fn vacant(&self, house: House) -> Bits {
        self.houses[self.layout.house_index(house)].vacant
    }

    /// The digits that `house` lacks.
    pub(super) fn missing(&self, house: House) -> DigitSet {
        self.houses[self.layout.house_index(house)].missing
    }

    /// The digits with just one place left in `house`.
    pub(super) fn lone(&self, house: House) -> DigitSet {
        self.houses[self.layout.house_index(house)].lone
    }

    /// How many cells could still be `digit`.
    pub(super) fn count(&self, digit: Digit) -> usize {
        self.layout.boxes().map(|house| self.places(house, digit).len()).sum()
    }

    /// The empty cells, in reading order.
    pub(super) fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.layout.side()).flat_map(move |row| {
            self.vacant(House::Row(row)).iter().map(move |column| Cell::new(row, column))
        })
    }

    /// The candidates for any of `digits` at these places of `house`.
    pub(super) fn candidates_at(
        &self,
        house: House,
        places: Bits,
        digits: DigitSet,
    ) -> impl Iterator<Item = Candidate> {
        self.layout.cells(house, places).flat_map(move |cell| {
            (self.digits(cell) & digits).iter().map(move |digit| Candidate { cell, digit })
        })
    }

    /// The candidates for `digit` that are lost whichever of `cells` holds it.
    pub(super) fn seeing_all(
        &self,
        digit: Digit,
        mut cells: impl Iterator<Item = Cell> + Clone,
    ) -> Vec<Candidate> {
        let mut seeing = Vec::new();
        let all = cells.clone();
        let Some(houses) = cells.next().map(|first| self.layout.houses_of(first)) else {
            return seeing;
        };
        for house in houses {
            let mut places = self.places(house, digit);
            if house != houses[0] {
                places = places - self.layout.overlap(house, houses[0]);
            }
            for cell in all.clone() {
                places = places & self.layout.seen_from(cell, house);
            }
            seeing.extend(self.layout.candidates(Slot::House(house, digit), places));
        }
        seeing
    }

    #[inline]
    pub(crate) fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        let digits = &mut self.digits[self.layout.cell_index(cell)];
        *digits = digits.without(digit);
        for seat in self.layout.seats(cell) {
            let places = self.places_at(seat, digit);
            *places = places.without(seat.place.into());
            // Without a branch, which could not be predicted.
            let lone_bit = DigitSet::from_bits(u64::from(places.is_single()) << digit.index());
            let lone = &mut self.houses[usize::from(seat.house)].lone;
            *lone = lone.without(digit) | lone_bit;
        }
    }

    fn place(&mut self, Candidate { cell, digit }: Candidate) {
        for digit in self.digits(cell).iter() {
            self.remove(Candidate { cell, digit });
        }
        for (house, seat) in self.layout.houses_of(cell).into_iter().zip(self.layout.seats(cell)) {
            for cell in self.layout.cells(house, self.places(house, digit)) {
                self.remove(Candidate { cell, digit });
            }
            let summary = &mut self.houses[usize::from(seat.house)];
            summary.vacant = summary.vacant.without(seat.place.into());
            summary.missing = summary.missing.without(digit);
        }
        self.empty_cells -= 1;
    }

    /// Places singles until there are none, with no record of which or why.
    pub(super) fn fill_singles(&mut self) {
        let layout = self.layout;
        loop {
            let before = self.empty_cells;
            for row in 0..layout.side() {
                for cell in self.vacant(House::Row(row)).iter().map(|column| Cell::new(row, column))
                {
                    if let Some(digit) = self.digits(cell).single() {
                        self.place(Candidate { cell, digit });
                    }
                }
            }
            layout.houses().for_each(|house| {
                while let Some(digit) = self.lone(house).iter().next()
                    && let Some(place) = self.places(house, digit).first()
                {
                    self.place(Candidate { cell: layout.cell(house, place), digit });
                }
            });
            if self.empty_cells == before || self.is_full() {
                return;
            }
        }
    }

    /// Carries out what is still new in `effect`, cuts it down to that, and says if there was any.
    pub(crate) fn apply(&mut self, effect: &mut Effect) -> bool {
        match effect {
            Effect::Place(placement) => {
                let is_new = self.has(placement.candidate);
                if is_new {
                    self.place(placement.candidate);
                }
                is_new
            }
            Effect::Remove(candidates) => {
                candidates.retain(|&candidate| self.has(candidate));
                candidates.iter().for_each(|&candidate| self.remove(candidate));
                !candidates.is_empty()
            }
        }
    }
}
