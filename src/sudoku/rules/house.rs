//! Houses, the groups of cells that hold each value once, and places within them.

use std::fmt;

use crate::bit_set::BitSet;

/// Some of the places of a house. A *place* is a cell's position in the house, from 0 and in
/// reading order, so a row's places are its columns.
pub(crate) type Places = BitSet<usize>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum HouseKind {
    /// Any house that is not a line.
    Box,
    Row,
    Column,
}

/// What players call a house. To the techniques, all that are not lines are boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum HouseName {
    Box,
    Region,
    Diagonal,
    Window,
    /// The cells at one place in their boxes.
    Group,
    /// An extra region.
    Area,
    Row,
    Column,
}

impl fmt::Display for HouseName {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(match self {
            Self::Box => "box",
            Self::Region => "region",
            Self::Diagonal => "diagonal",
            Self::Window => "window",
            Self::Group => "group",
            Self::Area => "shaded area",
            Self::Row => "row",
            Self::Column => "column",
        })
    }
}

/// Names one house. Only the rules make these, and they know its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct House {
    index: u16,
    kind: HouseKind,
    name: HouseName,
    number: u8,
}

impl House {
    pub(super) fn new(index: usize, name: HouseName, number: usize) -> Self {
        let kind = match name {
            HouseName::Row => HouseKind::Row,
            HouseName::Column => HouseKind::Column,
            _ => HouseKind::Box,
        };
        Self { index: index as u16, kind, name, number: number as u8 }
    }

    /// Its position among all the houses of its rules, for indexing tables.
    pub(crate) fn index(self) -> usize {
        self.index.into()
    }

    pub(crate) fn kind(self) -> HouseKind {
        self.kind
    }

    pub(crate) fn name(self) -> HouseName {
        self.name
    }

    /// Its position among the houses of its name, from 0, by which messages tell it from them.
    pub(crate) fn number(self) -> usize {
        self.number.into()
    }
}

/// Where a cell sits in one of its houses.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Seat {
    pub(crate) house: House,
    place: u8,
}

impl Seat {
    pub(super) fn new(house: House, place: usize) -> Self {
        Self { house, place: place as u8 }
    }

    pub(crate) fn place(self) -> usize {
        self.place.into()
    }
}
