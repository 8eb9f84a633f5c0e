//! A grid of values under its rules: what may go where, and what clashes.

use super::rules::{SharedRules, combinations};
use super::{
    Cage, Cell, Constraint, Constraints, Digit, DigitSet, House, Relation, Rules, RulesError,
    Shape, Variant,
};

/// A grid of values and blanks. It need not be valid.
///
/// It displays and parses in line form; [`Board::text`] draws it. Methods that take a [`Cell`]
/// panic if it is not on the board, as indexing does: [`Shape::contains`] tells.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rules: SharedRules,
    values: Vec<Option<Digit>>,
}

/// A value that a constraint does not allow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Breach {
    pub(crate) constraint: Constraint,
    pub(crate) cell: Cell,
    pub(crate) digit: Digit,
    /// The values on the constraint that stand in its way.
    pub(crate) obstacles: Vec<(Cell, Digit)>,
}

impl Board {
    /// A board with no values.
    pub fn empty(shape: Shape) -> Self {
        Self {
            rules: SharedRules::Classic(Rules::classic(shape)),
            values: vec![None; shape.cell_count()],
        }
    }

    /// The same values under the classic rules and these `constraints`, in place of any that it has.
    pub(crate) fn with_constraints(&self, constraints: Constraints) -> Result<Self, RulesError> {
        Ok(Self {
            rules: SharedRules::new(self.shape(), constraints)?,
            values: self.values.clone(),
        })
    }

    /// A classic board from its cells in reading order, if their number and their values fit a shape.
    pub(crate) fn from_values(values: Vec<Option<Digit>>) -> Option<Self> {
        let shape = Shape::with_cell_count(values.len())?;
        // The highest value is found many cells at a time, which a search for a misfit is not.
        let highest = values.iter().map(|value| value.map_or(0, Digit::get)).fold(0, u8::max);
        let fits = usize::from(highest) <= shape.side();
        fits.then(|| Self { rules: SharedRules::Classic(Rules::classic(shape)), values })
    }

    /// The size of the board and its boxes.
    pub fn shape(&self) -> Shape {
        self.rules.shape()
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The rules that it has besides the classic ones.
    ///
    /// ```
    /// use deduce::sudoku::{Board, Variant};
    ///
    /// let board: Board = "..1.4......2.3.. diagonal".parse()?;
    /// assert!(board.variants().eq([Variant::Diagonal]));
    /// # Ok::<(), deduce::sudoku::ParseBoardError>(())
    /// ```
    pub fn variants(&self) -> impl Iterator<Item = Variant> + use<> {
        self.rules.variants().iter()
    }

    /// The cages of a killer, in the order of their first cells.
    pub fn cages(&self) -> &[Cage] {
        self.rules.cages()
    }

    /// The cells of the box of `cell`, or in a jigsaw of its region, in reading order.
    pub fn region(&self, cell: Cell) -> &[Cell] {
        assert!(self.shape().contains(cell), "{cell:?} is not on a {} board", self.shape());
        self.rules.cells_of(self.rules.box_of(cell))
    }

    /// The value in `cell`.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        self.values[self.shape().index_of(cell)]
    }

    /// Writes or erases a value, whether or not it clashes.
    ///
    /// # Panics
    ///
    /// If the value is greater than the side.
    pub fn set(&mut self, cell: Cell, value: Option<Digit>) {
        let shape = self.shape();
        assert!(value.is_none_or(|digit| shape.digits().contains(digit)));
        self.values[shape.index_of(cell)] = value;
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
        self.region(cell).iter().filter_map(|&cell| self.get(cell)).collect()
    }

    /// The values that `cell` could take without a clash: none, if it is filled. Only its
    /// peers play a part, and so no sum does.
    pub fn options(&self, cell: Cell) -> DigitSet {
        if self.get(cell).is_some() {
            return DigitSet::EMPTY;
        }
        let taken: DigitSet = self.rules.peers(cell).filter_map(|peer| self.get(peer)).collect();
        self.shape().digits() - taken
    }

    /// The [`options`](Self::options) of every cell in reading order. It looks at each house once,
    /// which on a large board is far less work than looking at the peers of each cell.
    pub(crate) fn all_options(&self) -> Vec<DigitSet> {
        let values_in = |&house: &House| -> DigitSet {
            self.rules.cells_of(house).iter().filter_map(|&cell| self.get(cell)).collect()
        };
        let taken: Vec<DigitSet> = self.rules.houses().iter().map(values_in).collect();
        let mut options = vec![DigitSet::EMPTY; self.values.len()];
        for cell in self.empty_cells() {
            let mut left = self.shape().digits();
            for house in self.rules.houses_of(cell) {
                left = left - taken[house.index()];
            }
            let index = self.shape().index_of(cell);
            let further = self.rules.further_peers(index).filter_map(|peer| self.values[peer]);
            options[index] = left - further.collect();
        }
        options
    }

    /// Whether every cell is filled and no rule is broken.
    pub fn is_solved(&self) -> bool {
        self.empty_cells().next().is_none()
            && self.clashes().is_empty()
            && self.broken_cells().next().is_none()
    }

    pub(crate) fn values_in(&self, cage: &Cage) -> DigitSet {
        cage.cells().iter().filter_map(|&cell| self.get(cell)).collect()
    }

    /// The sets of values that make the sum of `cage` and include those that it has.
    pub(crate) fn combinations(&self, cage: &Cage) -> impl Iterator<Item = DigitSet> + use<> {
        let entered = self.values_in(cage);
        let all =
            combinations(cage.cells().len(), cage.sum().unwrap_or_default(), self.shape().digits());
        all.filter(move |&set| (entered - set).is_empty())
    }

    /// Those of the `suspects` with which `cell` plainly leaves its cage, or one of its lines or dots, no
    /// way to be filled, whether it has a value or not. A clue that no value would save is passed over, as
    /// the fault then lies elsewhere.
    pub(crate) fn beyond_clues(&self, cell: Cell, suspects: DigitSet) -> DigitSet {
        let all = self.shape().digits();
        let options_of = |&other: &Cell| match self.get(other) {
            _ if other == cell => all,
            Some(digit) => DigitSet::only(digit),
            None => self.options(other),
        };
        let ruled_out_by = |cells: &[Cell], fits: &dyn Fn(&[DigitSet]) -> bool| {
            let index = cells.iter().position(|&other| other == cell)?;
            let mut options = Vec::from_iter(cells.iter().map(options_of));
            let mut lost = DigitSet::EMPTY;
            for digit in suspects.iter() {
                options[index] = DigitSet::only(digit);
                lost = lost | DigitSet::only_if(digit, !fits(&options));
            }
            options[index] = all;
            (!lost.is_empty() && fits(&options)).then_some(lost)
        };
        let by_cage = self.rules.cage_of(cell).and_then(|cage| {
            ruled_out_by(cage.cells(), &|options| !cage.combinations_within(options).is_empty())
        });
        let mut beyond = by_cage.unwrap_or(DigitSet::EMPTY);
        for relation in self.rules.relations() {
            // A search for a filling would rule out little more, and is too slow for each frame.
            let fits = |options: &[DigitSet]| relation.settle(&mut options.to_vec());
            if let Some(lost) = ruled_out_by(&relation.cells, &fits) {
                beyond = beyond | lost;
            }
        }
        beyond
    }

    /// What is known of the total of `cells`: the part that values and cages give, and how many cells
    /// that leaves out.
    pub(crate) fn known_total(&self, cells: &[Cell]) -> (usize, usize) {
        let values = cells.iter().filter_map(|&cell| self.get(cell));
        let mut total: usize = values.clone().map(|digit| usize::from(digit.get())).sum();
        let mut unknown = cells.len() - values.count();
        for cage in self.cages() {
            let open: Vec<&Cell> =
                cage.cells().iter().filter(|&&cell| self.get(cell).is_none()).collect();
            let has_all_open = !open.is_empty() && open.iter().all(|cell| cells.contains(cell));
            if has_all_open && let Some(sum) = cage.sum() {
                total += sum.saturating_sub(self.values_in(cage).total());
                unknown -= open.len();
            }
        }
        (total, unknown)
    }

    /// The cages whose values can no longer make their sum.
    pub(crate) fn broken_cages(&self) -> impl Iterator<Item = &Cage> {
        self.cages()
            .iter()
            .filter(|cage| cage.sum().is_some() && self.combinations(cage).next().is_none())
    }

    /// What the constraints ask and cannot get, whatever goes in the empty cells.
    pub(crate) fn broken_relations(&self) -> impl Iterator<Item = &Relation> {
        self.rules.relations().iter().filter(move |relation| {
            relation.cells.iter().any(|&cell| self.get(cell).is_some())
                && !relation.fits(&self.options_of(relation))
        })
    }

    /// A relation that `digit` in `cell` would break, with as few of its other values as that takes.
    pub(crate) fn breach(&self, cell: Cell, digit: Digit) -> Option<Breach> {
        let mut after = self.clone();
        after.set(cell, Some(digit));
        let is_broken =
            |board: &Self, relation: &Relation| !relation.fits(&board.options_of(relation));
        let mut at_cell = self.rules.relations().iter().filter(|each| each.cells.contains(&cell));
        let relation = at_cell.find(|relation| is_broken(&after, relation))?;
        let mut obstacles = Vec::new();
        for &other in relation.cells.iter().filter(|&&other| other != cell) {
            let Some(value) = after.get(other) else { continue };
            after.set(other, None);
            if !is_broken(&after, relation) {
                after.set(other, Some(value));
                obstacles.push((other, value));
            }
        }
        Some(Breach { constraint: relation.constraint.clone(), cell, digit, obstacles })
    }

    /// Its values, and anything in its empty cells.
    fn options_of(&self, relation: &Relation) -> Vec<DigitSet> {
        let options = |&cell: &Cell| self.get(cell).map_or(self.shape().digits(), DigitSet::only);
        relation.cells.iter().map(options).collect()
    }

    /// The cells of all the broken cages and relations.
    pub(crate) fn broken_cells(&self) -> impl Iterator<Item = Cell> {
        let in_relations = self.broken_relations().flat_map(|relation| &relation.cells);
        self.broken_cages().flat_map(Cage::cells).chain(in_relations).copied()
    }

    /// The cells in reading order.
    pub(crate) fn values(&self) -> &[Option<Digit>] {
        &self.values
    }

    pub(crate) fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.shape().cells().filter(|&cell| self.get(cell).is_none())
    }

    pub(crate) fn filled_cells(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.shape().cells().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// The peers of `cell` that hold `digit`.
    pub(crate) fn rivals(&self, cell: Cell, digit: Digit) -> impl Iterator<Item = Cell> {
        self.rules.peers(cell).filter(move |&peer| self.get(peer) == Some(digit))
    }

    /// Every pair of cells that breaks a rule, the earlier cell first.
    pub(crate) fn clashes(&self) -> Vec<(Cell, Cell)> {
        // Searching the peers of every cell is too slow for each frame of a large board, so only
        // a value that one of its houses has already seen is looked into, or one with further peers.
        let mut seen_by_house = vec![DigitSet::EMPTY; self.rules.houses().len()];
        let mut clashes = Vec::new();
        for (cell, digit) in self.filled_cells() {
            let mut is_repeat = self.rules.further_peers(self.rules.index_of(cell)).len() > 0;
            for house in self.rules.houses_of(cell) {
                let seen = &mut seen_by_house[house.index()];
                is_repeat |= seen.contains(digit);
                *seen = seen.with(digit);
            }
            if is_repeat {
                let earlier = self.rivals(cell, digit).filter(|&rival| rival < cell);
                clashes.extend(earlier.map(|rival| (rival, cell)));
            }
        }
        clashes
    }
}
