//! A grid of values, and the one rule of sudoku.

use super::{Cell, Digit, DigitSet, House, Shape};

/// A grid of values and blanks. It need not be valid.
///
/// It displays and parses in line form; [`Board::text`] draws it. Methods that take a [`Cell`]
/// panic if it is not on the board, as indexing does: [`Shape::contains`] tells.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    shape: Shape,
    values: Vec<Option<Digit>>,
}

impl Board {
    /// A board with no values.
    pub fn empty(shape: Shape) -> Self {
        Self { shape, values: vec![None; shape.cell_count()] }
    }

    /// A board from its cells in reading order, if their number and their values fit a shape.
    pub(crate) fn from_values(values: Vec<Option<Digit>>) -> Option<Self> {
        let shape = Shape::with_cell_count(values.len())?;
        let fits = values.iter().flatten().all(|&digit| shape.digits().contains(digit));
        fits.then_some(Self { shape, values })
    }

    /// The size of the board and its boxes.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The value in `cell`.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        self.values[self.shape.index_of(cell)]
    }

    /// Writes or erases a value, whether or not it clashes.
    ///
    /// # Panics
    ///
    /// If the value is greater than the side.
    pub fn set(&mut self, cell: Cell, value: Option<Digit>) {
        assert!(value.is_none_or(|digit| self.shape.digits().contains(digit)));
        self.values[self.shape.index_of(cell)] = value;
    }

    /// The values in the box of `cell`, in reading order.
    ///
    /// ```
    /// use deduce::sudoku::{Board, Cell, Digit};
    ///
    /// let small: Board = "..1.4......2.3..".parse()?;
    /// assert_eq!(small.subgrid_values(Cell::new(1, 3)), Vec::from_iter(Digit::new(1)));
    /// # Ok::<(), deduce::sudoku::ParseBoardError>(())
    /// ```
    pub fn subgrid_values(&self, cell: Cell) -> Vec<Digit> {
        let cells = self.shape.cells_of(self.shape.box_of(cell));
        cells.filter_map(|cell| self.get(cell)).collect()
    }

    /// The values that `cell` could take without a clash: none, if it is filled.
    pub fn options(&self, cell: Cell) -> DigitSet {
        if self.get(cell).is_some() {
            return DigitSet::EMPTY;
        }
        self.shape.digits() - self.shape.peers(cell).filter_map(|peer| self.get(peer)).collect()
    }

    /// Whether every cell is filled and none clashes.
    pub fn is_solved(&self) -> bool {
        self.empty_cells().next().is_none() && self.clashes().is_empty()
    }

    /// The cells in reading order.
    pub(crate) fn values(&self) -> &[Option<Digit>] {
        &self.values
    }

    pub(crate) fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.shape.cells().filter(|&cell| self.get(cell).is_none())
    }

    pub(crate) fn filled_cells(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.shape.cells().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// The peers of `cell` that hold `digit`.
    pub(crate) fn rivals(&self, cell: Cell, digit: Digit) -> impl Iterator<Item = Cell> {
        self.shape.peers(cell).filter(move |&peer| self.get(peer) == Some(digit))
    }

    /// Every pair of cells that breaks the rule, the earlier cell first.
    pub(crate) fn clashes(&self) -> Vec<(Cell, Cell)> {
        // Searching the peers of every cell is too slow for each frame of a large board.
        let mut seen = vec![[DigitSet::EMPTY; 3]; self.shape.side()];
        let is_repeat = move |&(cell, digit): &(Cell, Digit)| {
            self.shape.houses_of(cell).into_iter().fold(false, |is_repeat, house| {
                let set = match house {
                    House::Box(index) => &mut seen[index][0],
                    House::Row(index) => &mut seen[index][1],
                    House::Column(index) => &mut seen[index][2],
                };
                is_repeat | std::mem::replace(set, set.with(digit)).contains(digit)
            })
        };
        let pairs = self
            .filled_cells()
            .filter(is_repeat)
            .flat_map(|(cell, digit)| self.rivals(cell, digit).map(move |rival| (rival, cell)));
        pairs.filter(|(earlier, later)| earlier < later).collect()
    }
}
