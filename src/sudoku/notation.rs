//! How messages name cells, houses and times.

use super::{
    Breach, Cage, Cell, Constraint, Digit, Extent, House, HouseName, PeerRule, Rules, Shape,
};
use crate::english::{amount, capitalised, clock, list};

/// A longer list would not fit the two lines that a message has in a small terminal.
const MOST_CELLS_NAMED: usize = 6;

/// The faces of the program name cells differently, and every message follows its face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    /// `r5c4`, counting from 1, as the full screen labels the board.
    FromOne,
    /// `(4, 3)`, counting from 0, as the line dialog's commands do.
    FromZero,
    /// `row 5 column 4`, for a screen reader.
    Spoken,
}

impl Notation {
    /// The number by which a row, column or box with this index goes.
    pub(crate) fn number(self, index: usize) -> usize {
        match self {
            Self::FromOne | Self::Spoken => index + 1,
            Self::FromZero => index,
        }
    }

    pub(crate) fn cell(self, cell: Cell) -> String {
        let (row, column) = (self.number(cell.row), self.number(cell.column));
        match self {
            Self::FromOne => format!("r{row}c{column}"),
            Self::FromZero => format!("({row}, {column})"),
            Self::Spoken => format!("row {row} column {column}"),
        }
    }

    /// `04:12`, or by ear `4 minutes 12 seconds`.
    pub(crate) fn time(self, seconds: u64) -> String {
        let part = |count: u64, unit: &str| amount(count as usize, unit);
        match (self, seconds / 60) {
            (Self::FromOne | Self::FromZero, _) => clock(seconds),
            (Self::Spoken, 0) => part(seconds, "second"),
            (Self::Spoken, minutes) => {
                format!("{} {}", part(minutes, "minute"), part(seconds % 60, "second"))
            }
        }
    }

    /// The first few of `cells`, and `…` if there are more.
    pub(crate) fn some_cells(self, cells: &[Cell]) -> String {
        let mut names: Vec<String> =
            cells.iter().take(MOST_CELLS_NAMED).map(|&cell| self.cell(cell)).collect();
        if cells.len() > MOST_CELLS_NAMED {
            names.push("…".to_owned());
        }
        names.join(", ")
    }

    /// `row 5`
    pub(crate) fn house(self, house: House) -> String {
        match (house.name(), house.number()) {
            (HouseName::Diagonal, 0) => "the falling diagonal".to_owned(),
            (HouseName::Diagonal, _) => "the rising diagonal".to_owned(),
            (name, number) => format!("{name} {}", self.number(number)),
        }
    }

    /// Where a peer is by this rule: `in row 5`.
    pub(crate) fn whereabouts(self, rule: PeerRule) -> String {
        match rule {
            PeerRule::House(house) => format!("in {}", self.house(house)),
            PeerRule::Cage => "in this cage".to_owned(),
            PeerRule::Constraint(kind) => kind.definition().peer_phrase.to_owned(),
        }
    }

    /// `the thermometer from r1c1 to r2c3`, which tells it from another that starts there too.
    pub(crate) fn constraint(self, constraint: &Constraint) -> String {
        let (noun, first) = (constraint.definition().noun, self.cell(constraint.head()));
        let last = self.cell(constraint.cells().last().copied().unwrap_or_default());
        match constraint.definition().extent {
            Extent::Board => format!("the {noun} {first} and {last}"),
            Extent::Pair => format!("the {noun} between {first} and {last}"),
            Extent::Cell | Extent::Group | Extent::Twins => format!("the {noun} at {first}"),
            _ if first == last => format!("the {noun} at {first}"),
            _ => format!("the {noun} from {first} to {last}"),
        }
    }

    /// Why the value cannot go there, as a sentence.
    pub(crate) fn breach(self, breach: &Breach, shape: Shape) -> String {
        let value_at = |&(cell, digit): &(Cell, Digit)| format!("{digit} at {}", self.cell(cell));
        let others = list(breach.obstacles.iter().map(value_at), "and");
        format!(
            "{} cannot have {}{}{others}: {}.",
            capitalised(&self.constraint(&breach.constraint)),
            value_at(&(breach.cell, breach.digit)),
            if others.is_empty() { "" } else { " with " },
            breach.constraint.reason(shape)
        )
    }

    /// `The thermometer at r1c1, r1c2, r2c3.` One with numbers says what it asks too.
    pub(crate) fn constraint_in_full(self, constraint: &Constraint, shape: Shape) -> String {
        let named =
            |cells: &[Cell]| Vec::from_iter(cells.iter().map(|&cell| self.cell(cell))).join(", ");
        let (all, definition) = (constraint.cells(), constraint.definition());
        let cells = match definition.extent {
            Extent::Arrow => {
                let (bulb, line) = all.split_at(constraint.number(shape));
                format!("from its circle {} along {}", named(bulb), named(line))
            }
            Extent::Twins => {
                let (originals, copies) = all.split_at(all.len() / 2);
                format!("{} with the twins {}", named(originals), named(copies))
            }
            _ => format!("at {}", named(all)),
        };
        match constraint.numbers() {
            [] => format!("The {} {cells}.", definition.noun),
            _ => format!("The {} {cells}: {}.", definition.noun, constraint.reason(shape)),
        }
    }

    /// A sentence for each constraint that has cells, as a board in text cannot show them.
    pub(crate) fn constraint_cells(self, rules: &Rules) -> impl Iterator<Item = String> {
        let with_cells = rules.other_constraints().iter().filter(|each| !each.cells().is_empty());
        with_cells.map(move |each| self.constraint_in_full(each, rules.shape()))
    }

    /// `the 17 cage at r1c1`
    pub(crate) fn cage(self, cage: &Cage) -> String {
        let sum = cage.sum().map(|sum| format!("{sum} ")).unwrap_or_default();
        format!("the {sum}cage at {}", self.cell(cage.head()))
    }
}
