//! Every rule that is neither a house nor a cage: lines, dots, and clues outside the grid.
//!
//! | Module | Job |
//! |---|---|
//! | `kinds` | a [`Definition`] for each rule, in a file of its own |
//! | `extent` | where a constraint may lie, and which numbers it takes |
//! | `relation` | what a constraint asks of some cells, and the ways of filling them |
//! | `pairing`, `total` | the two pieces of reasoning that most rules share |
//! | `decoration` | the shapes that the screen and the PDF draw |
//!
//! Moves, the solver, hints, the screen, the PDF, line form and links all go by the definition.

mod decoration;
mod extent;
mod kinds;
mod pairing;
mod relation;
#[cfg(test)]
pub(crate) mod tests;
mod total;

use std::fmt;

pub(crate) use decoration::{Badge, Decoration, Outline, Stroke};
pub(crate) use extent::{Extent, Numbers};
use kinds::DEFINITIONS;
use pairing::Pairing;
pub(crate) use pairing::Partners;
pub(crate) use relation::{Demand, Relation};
pub(crate) use total::Total;

use super::{HouseName, Rules};
use crate::english::list;
use crate::sudoku::{Cell, DigitSet, Shape};

type Insight = fn(&Constraint, &[String], &[DigitSet]) -> String;

/// All that there is to know of one kind of constraint.
pub(crate) struct Definition {
    /// In line form.
    pub(crate) name: &'static str,
    /// The name of its variant, if that has several kinds. They stand together in the table.
    family: &'static str,
    /// The member that holds it in the JSON of an f-puzzles link.
    pub(crate) f_puzzles_key: &'static str,
    /// The value that tells it from other kinds under that key.
    pub(crate) f_puzzles_tag: &'static str,
    /// The rule, as a short sentence. `{}` stands for its number.
    statement: &'static str,
    /// What a player might wrongly take the rule to imply, under these other rules.
    caveat: fn(&Rules) -> Option<&'static str>,
    /// It comes in `the … from r1c1 to r1c4`, and follows `the row, column, box and`.
    pub(crate) noun: &'static str,
    /// What one of them asks, as a clause. `{}` stands for its numbers.
    reason: &'static str,
    /// For reasoning of its own that is hard to retrace: what it comes to, in a sentence. It is given
    /// the names of the cells, and what each can be.
    pub(crate) insight: Option<Insight>,
    pub(crate) extent: Extent,
    pub(crate) numbers: Numbers,
    /// Whether two cells must differ, in either order. A constraint with cells is asked about no others.
    separates: fn(Cell, Cell) -> bool,
    /// Where such a peer lies. It follows `5 is already`.
    pub(crate) peer_phrase: &'static str,
    /// The houses that it adds, given the boxes.
    houses: fn(&Constraint, &[Vec<Cell>]) -> Vec<NewHouse>,
    relations: fn(&Constraint, &Rules) -> Vec<Relation>,
    decorations: fn(&Constraint, Shape) -> Vec<Decoration>,
}

/// Some cells that hold every value once, in reading order.
pub(super) struct NewHouse {
    pub(super) name: HouseName,
    /// Unless it has one of its own, it gets the next that is free.
    pub(super) number: Option<usize>,
    pub(super) cells: Vec<Cell>,
}

impl Definition {
    /// What a definition has for the parts that its rule does not need.
    const DEFAULT: Self = Self {
        name: "",
        family: "",
        f_puzzles_key: "",
        f_puzzles_tag: "",
        statement: "",
        caveat: |_| None,
        noun: "",
        reason: "",
        insight: None,
        extent: Extent::Board,
        numbers: Numbers::None,
        separates: |_, _| false,
        peer_phrase: "",
        houses: |_, _| Vec::new(),
        relations: |_, _| Vec::new(),
        decorations: |_, _| Vec::new(),
    };

    pub(crate) fn has_cells(&self) -> bool {
        self.extent != Extent::Board
    }
}

/// Which rule a [`Variant::Constraint`](crate::sudoku::Variant::Constraint) is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ConstraintKind(u8);

impl ConstraintKind {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..DEFINITIONS.len()).map(Self::at)
    }

    /// The inverse of [`ConstraintKind::index`].
    pub(crate) const fn at(index: usize) -> Self {
        Self(index as u8)
    }

    /// The one with this name in line form, in either case.
    pub(crate) const fn named(name: &str) -> Option<Self> {
        let mut index = 0;
        while index < DEFINITIONS.len() {
            if DEFINITIONS[index].name.eq_ignore_ascii_case(name) {
                return Some(Self::at(index));
            }
            index += 1;
        }
        None
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn definition(self) -> &'static Definition {
        &DEFINITIONS[self.index()]
    }

    pub(crate) const fn variant_name(self) -> &'static str {
        let Definition { name, family, .. } = self.definition();
        if family.is_empty() { name } else { family }
    }

    /// The kinds of its variant. The first stands for them all.
    pub(crate) fn family(self) -> impl Iterator<Item = Self> {
        Self::all().filter(move |other| other.variant_name() == self.variant_name())
    }

    /// Its rule, for constraints with these `numbers`.
    pub(crate) fn statement(self, shape: Shape, numbers: &[usize]) -> String {
        let definition = self.definition();
        let number = match (numbers, definition.numbers.usual(shape)) {
            (&[only], _) | (&[], Some(only)) => only.to_string(),
            (_, Some(usual)) if numbers.contains(&usual) => format!("{usual}, or its number"),
            _ => "its number".to_owned(),
        };
        definition.statement.replace("{}", &number)
    }

    pub(super) fn caveat(self, rules: &Rules) -> Option<&'static str> {
        (self.definition().caveat)(rules)
    }
}

impl fmt::Debug for ConstraintKind {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.definition().name)
    }
}

/// One use of a rule in a puzzle, such as one thermometer.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Constraint {
    kind: ConstraintKind,
    cells: Vec<Cell>,
    /// Those that are written on it. Once it is checked, the usual one is left out.
    numbers: Vec<usize>,
}

impl Constraint {
    /// Whether it suits a board is checked when it is added to one.
    pub(crate) fn new(kind: ConstraintKind, cells: Vec<Cell>) -> Self {
        Self { kind, cells, numbers: Vec::new() }
    }

    pub(crate) fn with_numbers(self, numbers: Vec<usize>) -> Self {
        Self { numbers, ..self }
    }

    pub(crate) fn kind(&self) -> ConstraintKind {
        self.kind
    }

    pub(crate) fn definition(&self) -> &'static Definition {
        self.kind.definition()
    }

    /// In the order that its rule gives them. A rule of the whole board has none.
    pub(crate) fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The cell that messages name it by.
    pub(crate) fn head(&self) -> Cell {
        self.cells.first().copied().unwrap_or_default()
    }

    pub(crate) fn numbers(&self) -> &[usize] {
        &self.numbers
    }

    /// The one that is written on it, or else the usual one.
    pub(crate) fn number(&self, shape: Shape) -> usize {
        self.numbers.first().copied().or(self.definition().numbers.usual(shape)).unwrap_or(0)
    }

    /// What it asks, as a clause.
    pub(crate) fn reason(&self, shape: Shape) -> String {
        let numbers = match self.numbers[..] {
            [] => self.number(shape).to_string(),
            _ => list(&self.numbers, "and"),
        };
        self.definition().reason.replace("{}", &numbers)
    }

    /// The cells that it keeps from having the value of `cell`, besides those of its houses.
    pub(crate) fn peers(&self, cell: Cell, shape: Shape) -> Vec<Cell> {
        let is_peer = |&other: &Cell| other != cell && (self.definition().separates)(cell, other);
        if self.cells.is_empty() {
            shape.cells().filter(is_peer).collect()
        } else if self.cells.contains(&cell) {
            self.cells.iter().copied().filter(is_peer).collect()
        } else {
            Vec::new()
        }
    }

    pub(super) fn houses(&self, boxes: &[Vec<Cell>]) -> Vec<NewHouse> {
        (self.definition().houses)(self, boxes)
    }

    /// The `rules` must have their houses and peers.
    pub(super) fn relations(&self, rules: &Rules) -> Vec<Relation> {
        (self.definition().relations)(self, rules)
    }

    pub(crate) fn decorations(&self, shape: Shape) -> Vec<Decoration> {
        (self.definition().decorations)(self, shape)
    }
}
