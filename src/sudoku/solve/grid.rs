//! The candidates of a board of any shape, kept closed under singles, with undo.

use std::rc::Rc;

use crate::sudoku::{Board, Digit, DigitSet, House, Shape};

/// Which cells make up which houses, all by index.
#[derive(Debug)]
struct Layout {
    /// The cells of every house, one house after another.
    members: Vec<usize>,
    houses_of: Vec<[usize; 3]>,
}

impl Layout {
    fn new(shape: Shape) -> Self {
        let side = shape.side();
        let kinds = [House::Row, House::Column, House::Box];
        let houses = kinds.into_iter().flat_map(|kind| (0..side).map(kind));
        let cells = houses.flat_map(|house| shape.cells_of(house));
        let members: Vec<usize> = cells.map(|cell| shape.index_of(cell)).collect();
        let mut houses_of = vec![[0; 3]; shape.cell_count()];
        for (house, cells) in members.chunks(side).enumerate() {
            for &cell in cells {
                houses_of[cell][house / side] = house;
            }
        }
        Self { members, houses_of }
    }
}

/// Some cell has no candidate, or some digit has no place.
#[derive(Debug)]
pub(super) struct Contradiction;

/// A moment that [`Grid::undo`] can return to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Checkpoint(usize);

/// The digits that each cell may still take. Cells go by their index in reading order.
#[derive(Clone, Debug)]
pub(super) struct Grid {
    shape: Shape,
    layout: Rc<Layout>,
    candidates: Vec<DigitSet>,
    /// Each change, as the cell and its candidates before.
    trail: Vec<(usize, DigitSet)>,
    /// Solved cells whose peers have yet to lose the digit.
    newly_solved: Vec<usize>,
    /// The rows, columns and boxes that may hold a new hidden single, a bit for each.
    changed: [u64; 3],
    steps: usize,
}

impl Grid {
    pub(super) fn empty(shape: Shape) -> Self {
        Self {
            shape,
            layout: Rc::new(Layout::new(shape)),
            candidates: vec![shape.digits(); shape.cell_count()],
            trail: Vec::new(),
            newly_solved: Vec::new(),
            changed: [0; 3],
            steps: 0,
        }
    }

    /// The grid of `board`, unless singles show that it has no solution.
    pub(super) fn new(board: &Board) -> Option<Self> {
        let shape = board.shape();
        let mut grid = Self::empty(shape);
        for (cell, digit) in board.filled_cells() {
            grid.narrow(shape.index_of(cell), DigitSet::EMPTY.with(digit)).ok()?;
        }
        grid.propagate().ok()?;
        grid.trail = Vec::new();
        Some(grid)
    }

    pub(super) fn candidates(&self) -> &[DigitSet] {
        &self.candidates
    }

    pub(super) fn shape(&self) -> Shape {
        self.shape
    }

    /// The cells of a house. The rows are numbered first, then the columns, then the boxes.
    pub(super) fn house(&self, house: usize) -> &[usize] {
        &self.layout.members[house * self.shape.side()..][..self.shape.side()]
    }

    /// The row, the column and the box of `cell`, numbered as in [`Grid::house`].
    pub(super) fn houses_of(&self, cell: usize) -> [usize; 3] {
        self.layout.houses_of[cell]
    }

    /// The solved cells, with these further values.
    pub(super) fn board_with(&self, values: impl IntoIterator<Item = (usize, Digit)>) -> Board {
        let solved = self.candidates.iter().enumerate();
        let solved = solved.filter_map(|(cell, candidates)| Some((cell, candidates.single()?)));
        let mut board = Board::empty(self.shape);
        for (cell, digit) in solved.chain(values) {
            board.set(self.shape.cell_at(cell), Some(digit));
        }
        board
    }

    /// The work done since the last call.
    pub(super) fn take_steps(&mut self) -> usize {
        std::mem::take(&mut self.steps)
    }

    pub(super) fn checkpoint(&self) -> Checkpoint {
        Checkpoint(self.trail.len())
    }

    pub(super) fn undo(&mut self, to: Checkpoint) {
        for (cell, before) in self.trail.drain(to.0..).rev() {
            self.candidates[cell] = before;
        }
        self.newly_solved.clear();
        self.changed = [0; 3];
    }

    pub(super) fn place(&mut self, cell: usize, digit: Digit) -> Result<(), Contradiction> {
        self.narrow(cell, DigitSet::EMPTY.with(digit))?;
        self.propagate()
    }

    pub(super) fn eliminate(&mut self, cell: usize, digit: Digit) -> Result<(), Contradiction> {
        self.narrow(cell, self.candidates[cell].without(digit))?;
        self.propagate()
    }

    /// Leaves `cell` with `kept`, which must be fewer candidates than it has.
    fn narrow(&mut self, cell: usize, kept: DigitSet) -> Result<(), Contradiction> {
        if kept.is_empty() {
            return Err(Contradiction);
        }
        self.trail.push((cell, std::mem::replace(&mut self.candidates[cell], kept)));
        if kept.single().is_some() {
            self.newly_solved.push(cell);
        }
        for (kind, house) in self.layout.houses_of[cell].into_iter().enumerate() {
            self.changed[kind] |= 1 << (house - kind * self.shape.side());
        }
        Ok(())
    }

    fn propagate(&mut self) -> Result<(), Contradiction> {
        let (layout, side) = (Rc::clone(&self.layout), self.shape.side());
        let cells_of = |house: usize| &layout.members[house * side..][..side];
        loop {
            if let Some(cell) = self.newly_solved.pop() {
                for house in layout.houses_of[cell] {
                    self.clear_peers(cell, cells_of(house))?;
                }
            } else if let Some(kind) = self.changed.iter().position(|&houses| houses != 0) {
                let number = self.changed[kind].trailing_zeros() as usize;
                self.changed[kind] ^= 1 << number;
                self.place_hidden_singles(cells_of(kind * side + number))?;
            } else {
                return Ok(());
            }
        }
    }

    fn clear_peers(&mut self, solved: usize, house: &[usize]) -> Result<(), Contradiction> {
        self.steps += house.len();
        let digit = self.candidates[solved];
        for &peer in house {
            if peer != solved && !(self.candidates[peer] & digit).is_empty() {
                self.narrow(peer, self.candidates[peer] - digit)?;
            }
        }
        Ok(())
    }

    fn place_hidden_singles(&mut self, house: &[usize]) -> Result<(), Contradiction> {
        self.steps += 2 * house.len();
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for &cell in house {
            twice = twice | (once & self.candidates[cell]);
            once = once | self.candidates[cell];
        }
        if once != self.shape.digits() {
            return Err(Contradiction);
        }
        for &cell in house {
            let only_here = self.candidates[cell] - twice;
            if only_here != self.candidates[cell] && !only_here.is_empty() {
                only_here.single().ok_or(Contradiction)?;
                self.narrow(cell, only_here)?;
            }
        }
        Ok(())
    }
}
