//! A shape's geometry as tables, so that the search never divides.

use std::sync::OnceLock;

use super::bits::Bits;
use crate::sudoku::{Cell, Digit, House, Shape};

/// A value that a cell might take: one pencil mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Candidate {
    pub(crate) cell: Cell,
    pub(crate) digit: Digit,
}

/// A question that exactly one candidate answers. Its options are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    /// Which value goes in this cell? The options are digits.
    Cell(Cell),
    /// Where in this house does this value go? The options are places.
    House(House, Digit),
}

/// Where a cell sits in one of its houses.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Seat {
    /// As [`Layout::house_index`] counts.
    pub(super) house: u8,
    pub(super) place: u8,
}

/// The tables of one shape. A *place* is a cell's position in a house, in reading order.
#[derive(Debug)]
pub(crate) struct Layout {
    shape: Shape,
    side: usize,
    /// By house, then place.
    cells: Vec<Cell>,
    /// By cell: its box, its row and its column.
    seats: Vec<[Seat; 3]>,
    /// By house, then other house.
    overlaps: Vec<Bits>,
}

impl Layout {
    /// The tables of `shape`, which are built once.
    pub(super) fn of(shape: Shape) -> &'static Self {
        static BY_SIDE: [OnceLock<Layout>; 65] = [const { OnceLock::new() }; 65];
        BY_SIDE[shape.side()].get_or_init(|| Self::new(shape))
    }

    fn new(shape: Shape) -> Self {
        let side = shape.side();
        let kinds = [House::Box, House::Row, House::Column];
        let houses = kinds.into_iter().flat_map(|kind| (0..side).map(kind));
        let cells: Vec<Cell> = houses.flat_map(|house| shape.cells_of(house)).collect();
        let mut seats = vec![[Seat::default(); 3]; shape.cell_count()];
        for (index, &cell) in cells.iter().enumerate() {
            let (house, place) = (index / side, index % side);
            seats[shape.index_of(cell)][house / side] =
                Seat { house: house as u8, place: place as u8 };
        }
        let mut overlaps = vec![Bits::EMPTY; 9 * side * side];
        for seats in &seats {
            for (ours, theirs) in seats.iter().flat_map(|ours| seats.map(|theirs| (ours, theirs))) {
                let index = usize::from(ours.house) * 3 * side + usize::from(theirs.house);
                overlaps[index] = overlaps[index].with(ours.place.into());
            }
        }
        Self { shape, side, cells, seats, overlaps }
    }

    pub(crate) fn shape(&self) -> Shape {
        self.shape
    }

    pub(super) fn side(&self) -> usize {
        self.side
    }

    pub(super) fn boxes(&self) -> impl Iterator<Item = House> + use<> {
        (0..self.side).map(House::Box)
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = House> + use<> {
        (0..self.side).map(House::Row).chain((0..self.side).map(House::Column))
    }

    pub(super) fn houses(&self) -> impl Iterator<Item = House> + use<> {
        self.boxes().chain(self.lines())
    }

    /// Counts the boxes, then the rows, then the columns.
    pub(super) fn house_index(&self, house: House) -> usize {
        match house {
            House::Box(number) => number,
            House::Row(number) => self.side + number,
            House::Column(number) => 2 * self.side + number,
        }
    }

    pub(super) fn cell_index(&self, cell: Cell) -> usize {
        cell.row * self.side + cell.column
    }

    pub(super) fn candidate_index(&self, candidate: Candidate) -> usize {
        self.cell_index(candidate.cell) * self.side + candidate.digit.index()
    }

    pub(super) fn seats(&self, cell: Cell) -> [Seat; 3] {
        self.seats[self.cell_index(cell)]
    }

    pub(super) fn cell(&self, house: House, place: usize) -> Cell {
        self.cells[self.house_index(house) * self.side + place]
    }

    pub(crate) fn cells(&self, house: House, places: Bits) -> impl Iterator<Item = Cell> + Clone {
        let cells = &self.cells[self.house_index(house) * self.side..];
        places.iter().map(|place| cells[place])
    }

    /// The box, the row and the column of `cell`.
    pub(super) fn houses_of(&self, cell: Cell) -> [House; 3] {
        let number = self.seats(cell)[0].house.into();
        [House::Box(number), House::Row(cell.row), House::Column(cell.column)]
    }

    /// The place of `cell` in `house`, which must hold it.
    pub(super) fn place(&self, house: House, cell: Cell) -> usize {
        match house {
            House::Box(_) => self.seats(cell)[0].place.into(),
            House::Row(_) => cell.column,
            House::Column(_) => cell.row,
        }
    }

    /// The places of `house` that also lie in `other`.
    pub(super) fn overlap(&self, house: House, other: House) -> Bits {
        self.overlaps[self.house_index(house) * 3 * self.side + self.house_index(other)]
    }

    /// The places of `house` that share a house with `cell`, and are not that cell.
    pub(super) fn seen_from(&self, cell: Cell, house: House) -> Bits {
        let [own_box, row, column] = self.houses_of(cell);
        let (in_row, in_column) = (self.overlap(house, row), self.overlap(house, column));
        (self.overlap(house, own_box) | in_row | in_column) - (in_row & in_column)
    }

    /// Whether two cells differ and share a house.
    pub(super) fn sees(&self, a: Cell, b: Cell) -> bool {
        let same_box = || self.seats(a)[0].house == self.seats(b)[0].house;
        a != b && (a.row == b.row || a.column == b.column || same_box())
    }

    /// The candidate that is option `index` of `slot`.
    pub(super) fn candidate(&self, slot: Slot, index: usize) -> Candidate {
        match slot {
            Slot::Cell(cell) => Candidate { cell, digit: Digit::from_index(index) },
            Slot::House(house, digit) => Candidate { cell: self.cell(house, index), digit },
        }
    }

    /// The candidates that are these options of `slot`.
    pub(crate) fn candidates(&self, slot: Slot, options: Bits) -> impl Iterator<Item = Candidate> {
        options.iter().map(move |index| self.candidate(slot, index))
    }

    /// The inverse of [`Layout::candidate`].
    pub(super) fn option(&self, slot: Slot, candidate: Candidate) -> usize {
        match slot {
            Slot::Cell(_) => candidate.digit.index(),
            Slot::House(house, _) => self.place(house, candidate.cell),
        }
    }

    /// The four slots that `candidate` would fill: its cell, then its houses.
    pub(super) fn slots_of(&self, Candidate { cell, digit }: Candidate) -> [Slot; 4] {
        let [in_box, in_row, in_column] =
            self.houses_of(cell).map(|house| Slot::House(house, digit));
        [Slot::Cell(cell), in_box, in_row, in_column]
    }
}
