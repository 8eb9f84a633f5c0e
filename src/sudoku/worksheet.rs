//! The board as a player works on it: the clues, the entries, and the [`Notes`] of every cell.
//!
//! An entry covers the marks of its cell and hides its value among those of its peers, but it
//! destroys none. Erasing it therefore brings them all back.

use super::position::MarkedBoard;
use super::{Board, Cage, Cell, Colour, Constraints, Digit, DigitSet, MarkKind, Notes, Position};

pub(crate) type Worksheet = MarkedBoard<Notes>;

impl Worksheet {
    /// A file's marks are centre marks. If every blank has some, they were written in all at once,
    /// so erasing one of the file's entries brings its value back among them.
    pub(crate) fn new(start: &Position) -> Self {
        let board = start.board();
        let marks = vec![Notes::default(); start.shape().cell_count()];
        let mut sheet = Self { clues: start.clues().clone(), board: board.clone(), marks };
        let are_candidates = board.empty_cells().all(|cell| !start.marks(cell).is_empty());
        for cell in board.empty_cells() {
            let marks = start.marks(cell);
            if are_candidates {
                sheet.write_in(cell);
                for digit in (board.options(cell) - marks).iter() {
                    sheet.rub_out(cell, MarkKind::Centre, digit);
                }
            }
            for digit in marks.iter() {
                sheet.write(cell, MarkKind::Centre, digit);
            }
        }
        sheet
    }

    /// The entries that differ from `solution`.
    pub(crate) fn wrong_entries(&self, solution: &Board) -> impl Iterator<Item = (Cell, Digit)> {
        self.entries().filter(|&(cell, digit)| solution.get(cell) != Some(digit))
    }

    /// The cells whose centre marks leave out their value in `solution`. A value that a wrong entry
    /// hides is that entry's fault, and does not count.
    pub(crate) fn wrong_marks(&self, solution: &Board) -> impl Iterator<Item = Cell> {
        let truths = solution.filled_cells();
        let is_left_out = |&(cell, digit): &(Cell, Digit)| {
            self.left_out(cell).contains(digit) && !self.withheld(cell).contains(digit)
        };
        truths.filter(is_left_out).map(|(cell, _)| cell)
    }

    /// The marks of this kind that show in `cell`. A filled cell shows none.
    pub(crate) fn marks(&self, cell: Cell, kind: MarkKind) -> DigitSet {
        let notes = self.notes(cell);
        if self.board.get(cell).is_some() || !notes.has_marks(kind) {
            return DigitSet::EMPTY;
        }
        notes.shown(kind, self.unhidden(cell, kind, self.board.options(cell)))
    }

    /// Those of the `options` of `cell` that show if they are marked.
    fn unhidden(&self, cell: Cell, kind: MarkKind, options: DigitSet) -> DigitSet {
        let withheld = self.notes(cell).withheld & options;
        if kind == MarkKind::Corner || withheld.is_empty() {
            return options;
        }
        options - self.board.beyond_clues(cell, withheld)
    }

    /// The options of `cell` that a cage, line or dot has kept out of its marks since they were written in.
    pub(crate) fn withheld(&self, cell: Cell) -> DigitSet {
        let options = self.board.options(cell);
        options - self.unhidden(cell, MarkKind::Centre, options)
    }

    /// The [`marks`](Self::marks) of every cell, in reading order.
    pub(crate) fn marks_by_cell(&self, kind: MarkKind) -> Vec<DigitSet> {
        let mut marks = self.board.all_options();
        for cell in self.board.empty_cells() {
            let index = self.shape().index_of(cell);
            marks[index] = self.marks[index].shown(kind, self.unhidden(cell, kind, marks[index]));
        }
        marks
    }

    /// The marks of both kinds.
    pub(crate) fn all_marks(&self, cell: Cell) -> DigitSet {
        self.marks(cell, MarkKind::Centre) | self.marks(cell, MarkKind::Corner)
    }

    /// The options of `cell` that the player still allows: its centre marks, or all if it has none.
    pub(crate) fn candidates(&self, cell: Cell) -> DigitSet {
        let (notes, options) = (self.notes(cell), self.board.options(cell));
        let marks = notes.shown(MarkKind::Centre, self.unhidden(cell, MarkKind::Centre, options));
        if marks.is_empty() { options - notes.ruled_out } else { options & marks }
    }

    /// The sets of values that make the sum of `cage` and fit its entries and its candidates.
    pub(crate) fn combinations(&self, cage: &Cage) -> Vec<DigitSet> {
        let allowed =
            |&cell: &Cell| self.board.get(cell).map_or(self.candidates(cell), DigitSet::only);
        cage.combinations_within(&Vec::from_iter(cage.cells().iter().map(allowed)))
    }

    /// Whether the player has struck this combination of `cage`. No hint or check reads that.
    pub(crate) fn is_struck(&self, cage: &Cage, set: DigitSet) -> bool {
        let place = cage.combinations().iter().position(|&other| other == set);
        place.is_some_and(|place| self.notes(cage.head()).struck_combinations.contains(place))
    }

    /// Strikes a combination of the cage of `cell`, or brings it back.
    pub(super) fn toggle_struck(&mut self, cell: Cell, set: DigitSet) {
        let Some(cage) = self.rules().cage_of(cell) else { return };
        let Some(place) = cage.combinations().iter().position(|&other| other == set) else {
            return;
        };
        let struck = &mut self.notes_mut(cage.head()).struck_combinations;
        *struck = if struck.contains(place) { struck.without(place) } else { struck.with(place) };
    }

    /// The options of `cell` that the player no longer allows.
    pub(crate) fn left_out(&self, cell: Cell) -> DigitSet {
        self.board.options(cell) - self.candidates(cell)
    }

    /// What is [left out](Self::left_out) of a cell that has no centre marks to show it. Only a save
    /// of version 2 has such cells.
    pub(crate) fn ruled_out(&self, cell: Cell) -> DigitSet {
        if self.has_centre_marks(cell) { DigitSet::EMPTY } else { self.left_out(cell) }
    }

    pub(crate) fn has_centre_marks(&self, cell: Cell) -> bool {
        !self.marks(cell, MarkKind::Centre).is_empty()
    }

    /// In how many cells `other` has another value or other notes. Those under a value do not count.
    pub(crate) fn cells_changed_from(&self, other: &Self) -> usize {
        let has_changed = |&cell: &Cell| {
            let value = self.board.get(cell);
            value != other.board.get(cell)
                || self.colour(cell) != other.colour(cell)
                || value.is_none() && self.notes(cell) != other.notes(cell)
        };
        self.shape().cells().filter(has_changed).count()
    }

    pub(crate) fn colour(&self, cell: Cell) -> Option<Colour> {
        self.notes(cell).colour
    }

    pub(crate) fn mark_colour(&self, cell: Cell, digit: Digit) -> Option<Colour> {
        self.notes(cell).mark_colour(digit)
    }

    /// Whether the player has marked or coloured any cell.
    pub(crate) fn has_writing(&self) -> bool {
        self.marks.iter().any(Notes::has_writing)
    }

    /// Changes the rules of a draft, unless the new ones do not suit it.
    pub(super) fn change_rules(&mut self, change: impl FnOnce(Constraints) -> Constraints) {
        let constraints = change(self.rules().constraints().clone());
        if let (Ok(clues), Ok(board)) = (
            self.clues.with_constraints(constraints.clone()),
            self.board.with_constraints(constraints),
        ) {
            (self.clues, self.board) = (clues, board);
        }
    }

    /// Writes or erases an entry. A clue stays as it is.
    pub(super) fn set_entry(&mut self, cell: Cell, value: Option<Digit>) {
        if self.is_clue(cell) {
            return;
        }
        self.board.set(cell, value);
        let Some(digit) = value else { return };
        let rules = self.clues.rules();
        for peer in rules.peers(cell) {
            self.marks[rules.index_of(peer)].give_way_to(digit);
        }
    }

    pub(super) fn write(&mut self, cell: Cell, kind: MarkKind, digit: Digit) {
        let options = self.unhidden(cell, kind, self.board.options(cell));
        self.notes_mut(cell).write(kind, digit, options);
    }

    pub(super) fn rub_out(&mut self, cell: Cell, kind: MarkKind, digit: Digit) {
        let options = self.unhidden(cell, kind, self.board.options(cell));
        self.notes_mut(cell).rub_out(kind, digit, options);
    }

    /// Writes every value as a centre mark, so that those which an entry hides can come back too.
    pub(super) fn write_in(&mut self, cell: Cell) {
        let digits = self.shape().digits();
        self.notes_mut(cell).write_in(digits);
    }

    /// [Writes in](Self::write_in) what the cell's cage, lines and dots allow.
    pub(super) fn write_in_within_clues(&mut self, cell: Cell) {
        self.write_in(cell);
        self.notes_mut(cell).withheld = self.board.beyond_clues(cell, self.shape().digits());
    }

    /// [Writes in](Self::write_in_within_clues) the cells that have no centre marks, under an entry too.
    pub(super) fn mark_all(&mut self) {
        for cell in self.shape().cells() {
            let is_marked = match self.board.get(cell) {
                Some(_) => self.notes(cell).has_marks(MarkKind::Centre),
                None => self.has_centre_marks(cell),
            };
            if !is_marked && !self.is_clue(cell) {
                self.write_in_within_clues(cell);
            }
        }
    }

    pub(super) fn notes_mut(&mut self, cell: Cell) -> &mut Notes {
        let index = self.shape().index_of(cell);
        &mut self.marks[index]
    }

    pub(super) fn notes(&self, cell: Cell) -> &Notes {
        &self.marks[self.shape().index_of(cell)]
    }
}
