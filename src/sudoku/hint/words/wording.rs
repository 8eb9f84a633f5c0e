//! The small parts of sentences: names, lists and counts.

use std::collections::{BTreeMap, BTreeSet};

use super::cells_of;
use crate::english::{agree, list};
use crate::sudoku::logic::Candidate;
use crate::sudoku::{
    Cage, Cell, Constraint, Digit, DigitSet, House, HouseName, Notation, Rules, Shape,
};

/// A page sums up a longer list of cells, rather than name each one.
pub(super) const LONGEST_LIST: usize = 6;

/// Names things as the player's screen does.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wording {
    shape: Shape,
    notation: Notation,
}

impl Wording {
    pub(crate) fn new(shape: Shape, notation: Notation) -> Self {
        Self { shape, notation }
    }

    pub(crate) fn cell(self, cell: Cell) -> String {
        self.notation.cell(cell)
    }

    pub(crate) fn digit(self, digit: Digit) -> String {
        self.shape.spell(digit)
    }

    pub(crate) fn house(self, house: House) -> String {
        self.notation.house(house)
    }

    pub(crate) fn cage(self, cage: &Cage) -> String {
        self.notation.cage(cage)
    }

    pub(super) fn constraint(self, constraint: &Constraint) -> String {
        self.notation.constraint(constraint)
    }

    /// `1+2+4`
    pub(super) fn plus(self, digits: DigitSet) -> String {
        Vec::from_iter(digits.iter().map(|digit| self.digit(digit))).join("+")
    }

    pub(crate) fn cell_and_digit(self, candidate: Candidate) -> (String, String) {
        (self.cell(candidate.cell), self.digit(candidate.digit))
    }

    /// `r1c2, r1c5 and r3c3`, in reading order and each once, where `joint` is `and`.
    pub(super) fn cells(self, cells: impl IntoIterator<Item = Cell>, joint: &str) -> String {
        let mut cells = Vec::from_iter(cells);
        cells.sort();
        cells.dedup();
        list(cells.into_iter().map(|cell| self.cell(cell)), joint)
    }

    pub(crate) fn digits(self, digits: DigitSet, joint: &str) -> String {
        list(digits.iter().map(|digit| self.digit(digit)), joint)
    }

    /// What follows when one of several cells is sure to be `digit`.
    pub(super) fn seen_by_all(self, cell_count: usize, digit: Digit) -> String {
        let them = match cell_count {
            1 => "it",
            2 => "both",
            _ => "each of them",
        };
        format!("A cell that sees {them} cannot be {}.", self.digit(digit))
    }

    /// `r1c2 or r1c3 is 5`, for candidates of one digit.
    pub(crate) fn is(self, end: &[Candidate]) -> String {
        format!("{} is {}", self.cells(cells_of(end), "or"), self.digit(end[0].digit))
    }

    /// `r1c2 and r1c3 are not 5`, for candidates of one digit. `aside` goes after the cells.
    pub(crate) fn is_not(self, end: &[Candidate], aside: &str) -> String {
        let (cells, verb) = (self.cells(cells_of(end), "and"), agree(end.len(), "is", "are"));
        format!("{cells}{aside} {verb} not {}", self.digit(end[0].digit))
    }

    /// `rows 2 and 7`, for houses of one kind.
    pub(super) fn houses(self, houses: &[House]) -> String {
        let Some(&first) = houses.first() else { return String::new() };
        if houses.len() == 1 {
            return self.house(first);
        }
        let numbers = houses.iter().map(|house| self.notation.number(house.number()));
        let ending = if first.name() == HouseName::Box { "es" } else { "s" };
        format!("{}{ending} {}", first.name(), list(numbers, "and"))
    }

    /// `5 from r1c2 and r1c5, and 7 from r1c2`, where `preposition` is `from`.
    pub(crate) fn marks(self, marks: &[Candidate], preposition: &str) -> String {
        let mut by_cell: BTreeMap<Cell, DigitSet> = BTreeMap::new();
        for &Candidate { cell, digit } in marks {
            let digits = by_cell.entry(cell).or_default();
            *digits = digits.with(digit);
        }
        // Cells that have the same digits share a phrase.
        let mut by_digits: BTreeMap<u64, Vec<Cell>> = BTreeMap::new();
        for (cell, digits) in by_cell {
            by_digits.entry(digits.bits()).or_default().push(cell);
        }
        let mut parts: Vec<String> = Vec::new();
        for (bits, cells) in by_digits {
            let digits = self.digits(DigitSet::from_bits(bits), "and");
            parts.push(format!("{digits} {preposition} {}", self.cells(cells, "and")));
        }
        // Phrases that are lists themselves need stronger punctuation between them.
        let has_inner_list = parts.iter().any(|part| part.contains(" and "));
        if !has_inner_list {
            list(parts, "and")
        } else if parts.len() == 2 {
            parts.join(", and ")
        } else {
            parts.join("; ")
        }
    }
}

/// `row, column and box`: all that keeps values from `cell`.
pub(super) fn surroundings(rules: &Rules, cell: Cell) -> String {
    let mut names: Vec<String> =
        rules.houses_of(cell).map(|house| house.name().to_string()).collect();
    // The lines are last among a cell's houses, but are named first.
    names.rotate_right(2);
    names.extend(rules.cage_of(cell).map(|_| "cage".to_owned()));
    for constraint in rules.other_constraints() {
        if !constraint.peers(cell, rules.shape()).is_empty() {
            names.push(constraint.definition().noun.to_owned());
        }
    }
    let mut named = BTreeSet::new();
    names.retain(|name| named.insert(name.clone()));
    list(names, "and")
}

/// A small number in words, so that it is not taken for a value.
pub(super) fn in_words(number: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(number).map_or_else(|| number.to_string(), |&word| word.to_owned())
}
