//! The board in words: a house, a cell, the cages or the marks.
//!
//! Every empty cell is called `blank`, one by one, so that a listener can count places.

use crate::english::{capitalised, list};
use crate::sudoku::{Cage, Cell, Digit, DigitSet, House, HouseName, MarkKind, Notation, Worksheet};

/// A board, and how its cells are named.
#[derive(Clone, Copy)]
pub(super) struct BoardWords<'a> {
    pub(super) sheet: &'a Worksheet,
    pub(super) notation: Notation,
}

impl BoardWords<'_> {
    /// A line for each row.
    pub(super) fn board(self) -> String {
        let rows = self.sheet.rules().rows().iter();
        rows.map(|&row| self.house_without_missing(row)).collect::<Vec<_>>().join("\n")
    }

    /// The cells of `house` in reading order, and the values that it lacks.
    pub(super) fn house(self, house: House) -> String {
        let mut missing = self.sheet.shape().digits();
        for &cell in self.sheet.rules().cells_of(house) {
            if let Some(digit) = self.sheet.board().get(cell) {
                missing = missing.without(digit);
            }
        }
        let cells = self.house_without_missing(house);
        if missing.is_empty() {
            format!("{cells} It is complete.")
        } else {
            format!("{cells} Missing: {}.", self.digits(missing))
        }
    }

    fn house_without_missing(self, house: House) -> String {
        let name = capitalised(&self.notation.house(house));
        let cells = self.sheet.rules().cells_of(house);
        let rows = cells.chunk_by(|cell, next| cell.row == next.row);
        let (first, last) =
            (self.notation.cell(cells[0]), self.notation.cell(cells[cells.len() - 1]));
        match house.name() {
            HouseName::Row | HouseName::Column => format!("{name}: {}.", self.values(cells)),
            HouseName::Diagonal => {
                format!("{name}, from {first} to {last}: {}.", self.values(cells))
            }
            HouseName::Box | HouseName::Window => {
                let rows: Vec<String> = rows.map(|row| self.values(row)).collect();
                format!("{name}, from {first} to {last}: {}.", rows.join("; "))
            }
            // A region has no fixed shape, so each piece needs its place.
            HouseName::Region | HouseName::Group | HouseName::Area => {
                let rows: Vec<String> = rows.map(|row| self.piece_of_row(row)).collect();
                format!("{name}. {}", rows.join(" "))
            }
        }
    }

    /// `Row 2, columns 1 and 2: 5, blank.`
    fn piece_of_row(self, cells: &[Cell]) -> String {
        let row = self.notation.number(cells[0].row);
        let columns = list(cells.iter().map(|cell| self.notation.number(cell.column)), "and");
        let noun = if cells.len() == 1 { "column" } else { "columns" };
        format!("Row {row}, {noun} {columns}: {}.", self.values(cells))
    }

    /// The value or the options of `cell`, and then whatever of a variant it belongs to.
    pub(super) fn cell(self, cell: Cell) -> String {
        let board = self.sheet.board();
        let mut sentences = vec![self.content(cell)];
        if self.sheet.is_clue(cell) {
            sentences.push("It is a clue.".to_owned());
        } else if board.get(cell).is_none() {
            let allowed =
                board.options(cell).iter().filter(|&digit| board.breach(cell, digit).is_none());
            sentences.push(format!("Options: {}.", self.digits(allowed.collect())));
            let ruled_out = self.sheet.ruled_out(cell);
            if !ruled_out.is_empty() {
                sentences.push(format!("Ruled out: {}.", self.digits(ruled_out)));
            }
        }
        let is_added = |house: &House| {
            !matches!(house.name(), HouseName::Box | HouseName::Row | HouseName::Column)
        };
        let added = self.sheet.rules().houses_of(cell).filter(is_added);
        let names: Vec<String> = added.map(|house| self.notation.house(house)).collect();
        if !names.is_empty() {
            sentences.push(format!("It is in {}.", list(names, "and")));
        }
        for constraint in self.sheet.rules().other_constraints() {
            if constraint.cells().contains(&cell) {
                sentences.push(self.notation.constraint_in_full(constraint, board.shape()));
            }
        }
        if let Some(cage) = self.sheet.rules().cage_of(cell) {
            sentences.push(format!("It is in {}", self.cage(cage)));
            let added_up =
                |set: DigitSet| Vec::from_iter(set.iter().map(|digit| self.digit(digit))).join("+");
            if cage.sum().is_some() {
                let mut sets = self.sheet.combinations(cage);
                sets.retain(|&set| !self.sheet.is_struck(cage, set));
                sentences.push(if sets.is_empty() {
                    "No combination is left for it.".to_owned()
                } else {
                    format!("Its values can be {}.", list(sets.into_iter().map(added_up), "or"))
                });
            }
        }
        sentences.join(" ")
    }

    /// What is written in a cell.
    pub(super) fn content(self, cell: Cell) -> String {
        let name = capitalised(&self.notation.cell(cell));
        match (self.sheet.board().get(cell), self.marks_of(cell)) {
            (Some(digit), _) => format!("{name} is {}.", self.digit(digit)),
            (None, None) => format!("{name} is blank."),
            (None, Some(marks)) => format!("{name} is blank, marked {marks}."),
        }
    }

    /// `2 and 3; 4 in the corner`. A game from the full screen may have both kinds.
    fn marks_of(self, cell: Cell) -> Option<String> {
        let mut kinds = Vec::new();
        for (kind, place) in [(MarkKind::Centre, ""), (MarkKind::Corner, " in the corner")] {
            let marks = self.sheet.marks(cell, kind);
            if !marks.is_empty() {
                kinds.push(format!("{}{place}", self.digits(marks)));
            }
        }
        if kinds.is_empty() { None } else { Some(kinds.join("; ")) }
    }

    /// A line for each cage.
    pub(super) fn cages(self) -> String {
        let cages = self.sheet.board().cages();
        if cages.is_empty() {
            return "This puzzle has no cages.".to_owned();
        }
        cages.iter().map(|cage| capitalised(&self.cage(cage))).collect::<Vec<_>>().join("\n")
    }

    /// `the 7 cage at r1c1: r1c1 is 3, r1c2 is blank.`
    fn cage(self, cage: &Cage) -> String {
        let describe =
            |&cell: &Cell| format!("{} is {}", self.notation.cell(cell), self.value(cell));
        let cells: Vec<String> = cage.cells().iter().map(describe).collect();
        format!("{}: {}.", self.notation.cage(cage), cells.join(", "))
    }

    /// A line for each cell that has pencil marks.
    pub(super) fn marks(self) -> String {
        let mut lines = Vec::new();
        for cell in self.sheet.board().empty_cells() {
            if let Some(marks) = self.marks_of(cell) {
                lines.push(format!("{}: {marks}.", capitalised(&self.notation.cell(cell))));
            }
        }
        if lines.is_empty() { "No cell has marks.".to_owned() } else { lines.join("\n") }
    }

    fn values(self, cells: &[Cell]) -> String {
        cells.iter().map(|&cell| self.value(cell)).collect::<Vec<_>>().join(", ")
    }

    fn value(self, cell: Cell) -> String {
        self.sheet.board().get(cell).map_or_else(|| "blank".to_owned(), |digit| self.digit(digit))
    }

    fn digits(self, digits: DigitSet) -> String {
        if digits.is_empty() {
            return "none".to_owned();
        }
        list(digits.iter().map(|digit| self.digit(digit)), "and")
    }

    fn digit(self, digit: Digit) -> String {
        self.sheet.shape().spell(digit)
    }
}
