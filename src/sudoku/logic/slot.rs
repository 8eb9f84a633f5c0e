//! Candidates, and the slots that they compete for.
//!
//! The rules ask two kinds of question: which value goes in this cell, and where in this house does
//! this value go? Either is a *slot*, and exactly one of its options is true. Treating the two alike
//! lets one piece of code find both naked and hidden singles, and chains that mix both.

use crate::bit_set::BitSet;
use crate::sudoku::{Cell, Digit, House, Rules};

/// A value that a cell might take: one pencil mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Candidate {
    pub(crate) cell: Cell,
    pub(crate) digit: Digit,
}

impl Candidate {
    /// Its position among all the candidates of the board, for indexing tables.
    pub(super) fn index(self, rules: &Rules) -> usize {
        rules.index_of(self.cell) * rules.side() + self.digit.index()
    }

    /// Whether the two differ, and cannot both be true.
    pub(crate) fn clashes(self, rules: &Rules, other: Self) -> bool {
        if self.digit == other.digit {
            rules.sees(self.cell, other.cell)
        } else {
            self.cell == other.cell
        }
    }

    /// Whether they clash, or a constraint does not let both be true.
    pub(crate) fn excludes(self, rules: &Rules, other: Self) -> bool {
        let by_constraint =
            rules.excluded_by(self.cell, self.digit).get(rules.index_of(other.cell));
        self.clashes(rules, other) || by_constraint.is_some_and(|lost| lost.contains(other.digit))
    }

    /// The slots that it would fill: its cell, then each of its houses.
    pub(super) fn slots(self, rules: &Rules) -> impl Iterator<Item = Slot> {
        let in_houses = rules.houses_of(self.cell).map(move |house| Slot::House(house, self.digit));
        std::iter::once(Slot::Cell(self.cell)).chain(in_houses)
    }
}

/// A question that exactly one candidate answers. Its options are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    /// Which value goes in this cell? The options are the indices of digits.
    Cell(Cell),
    /// Where in this house does this value go? The options are places.
    House(House, Digit),
}

impl Slot {
    pub(crate) fn house(self) -> Option<House> {
        match self {
            Self::Cell(_) => None,
            Self::House(house, _) => Some(house),
        }
    }

    /// The candidate that `option` stands for.
    pub(super) fn candidate(self, rules: &Rules, option: usize) -> Candidate {
        match self {
            Self::Cell(cell) => Candidate { cell, digit: Digit::from_index(option) },
            Self::House(house, digit) => Candidate { cell: rules.cell_at(house, option), digit },
        }
    }

    /// The candidates that `options` stand for.
    pub(crate) fn candidates(
        self,
        rules: &Rules,
        options: BitSet,
    ) -> impl Iterator<Item = Candidate> {
        options.iter().map(move |option| self.candidate(rules, option))
    }

    /// The candidates that all the options other than `options` stand for.
    pub(crate) fn candidates_except(
        self,
        rules: &Rules,
        options: BitSet,
    ) -> impl Iterator<Item = Candidate> {
        self.candidates(rules, BitSet::first_n(rules.side()) - options)
    }

    /// The options that stand for `candidates`, which must belong to this slot.
    pub(super) fn options_for(
        self,
        rules: &Rules,
        candidates: impl Iterator<Item = Candidate>,
    ) -> BitSet {
        match self {
            Self::Cell(_) => candidates.map(|candidate| candidate.digit.index()).collect(),
            Self::House(house, _) => {
                candidates.filter_map(|candidate| rules.place_in(house, candidate.cell)).collect()
            }
        }
    }
}
