//! What a player keeps in one cell besides its value.
//!
//! Centre marks are the values that the player still allows there, however they came. Corner marks
//! and colours are notes, which nothing reads. What an entry in a peer hides is never stored, so the
//! methods here take the cell's `options`: the values that no peer holds.

use super::{Digit, DigitSet};
use crate::bit_set::BitSet;

/// The two kinds of pencil mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MarkKind {
    /// The values that the player still allows in the cell.
    Centre,
    /// By custom, the few cells of a box in which a value may go.
    Corner,
}

/// A colour for cells and marks. It means whatever the player wants, and the theme picks its hue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(u8);

impl Colour {
    /// Two pairs, which is enough to colour two chains at once.
    pub(crate) const ALL: [Self; 4] = [Self(1), Self(2), Self(3), Self(4)];

    pub(crate) fn numbered(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|colour| colour.0 == number)
    }

    /// From 1, as its key has it.
    pub(crate) fn number(self) -> u8 {
        self.0
    }

    /// Its place in [`Colour::ALL`].
    pub(crate) fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}

/// The marks of one kind that a cell has been given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Written {
    /// Each shows while no peer holds its value.
    pub(super) usual: DigitSet,
    /// Written while a peer held the value. They show all the same, or the key would seem dead.
    pub(super) insisted: DigitSet,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    pub(super) centre: Written,
    pub(super) corner: Written,
    /// Only a save of version 2 has any: it could rule values out of a cell that showed no centre
    /// marks. They last until the cell is marked or erased.
    pub(super) ruled_out: DigitSet,
    /// The values that a cage, line or dot did not allow when the centre marks were written in. Each is
    /// hidden for as long as that holds, so that erasing a wrong entry brings it back.
    pub(super) withheld: DigitSet,
    /// In a cage's first cell: the combinations that are struck, by their place among all of them.
    pub(super) struck_combinations: BitSet<usize>,
    pub(super) colour: Option<Colour>,
    /// For each colour, the marks that have it.
    pub(super) coloured_marks: [DigitSet; Colour::ALL.len()],
}

impl Notes {
    pub(super) fn shown(&self, kind: MarkKind, options: DigitSet) -> DigitSet {
        let written = self.written(kind);
        (written.usual & options) | written.insisted
    }

    /// Whether any mark of this kind was written, even one that does not show now.
    pub(super) fn has_marks(&self, kind: MarkKind) -> bool {
        self.written(kind) != Written::default()
    }

    /// Whether the player has written anything here.
    pub(super) fn has_writing(&self) -> bool {
        self.has_marks(MarkKind::Centre)
            || self.has_marks(MarkKind::Corner)
            || self.colour.is_some()
    }

    pub(super) fn write(&mut self, kind: MarkKind, digit: Digit, options: DigitSet) {
        if kind == MarkKind::Centre {
            self.ruled_out = DigitSet::EMPTY;
        }
        let written = self.written_mut(kind);
        if options.contains(digit) {
            written.usual = written.usual.with(digit);
        } else {
            written.insisted = written.insisted.with(digit);
        }
    }

    pub(super) fn rub_out(&mut self, kind: MarkKind, digit: Digit, options: DigitSet) {
        let written = self.written_mut(kind);
        written.insisted = written.insisted.without(digit);
        if options.contains(digit) {
            written.usual = written.usual.without(digit);
        }
        let left = self.shown(MarkKind::Centre, options) | self.shown(MarkKind::Corner, options);
        if !left.contains(digit) {
            self.paint_mark(digit, None);
        }
    }

    /// Makes `digits` the centre marks. Those that a peer holds still do not show.
    pub(super) fn write_in(&mut self, digits: DigitSet) {
        self.centre = Written { usual: digits - self.ruled_out, insisted: DigitSet::EMPTY };
        self.ruled_out = DigitSet::EMPTY;
    }

    pub(super) fn clear_marks(&mut self) {
        let Self { colour, struck_combinations, .. } = *self;
        *self = Self { colour, struck_combinations, ..Self::default() };
    }

    /// Lets `digit`, just entered in a peer, hide even a mark that was insisted on.
    pub(super) fn give_way_to(&mut self, digit: Digit) {
        for written in [&mut self.centre, &mut self.corner] {
            if written.insisted.contains(digit) {
                written.insisted = written.insisted.without(digit);
                written.usual = written.usual.with(digit);
            }
        }
    }

    pub(super) fn mark_colour(&self, digit: Digit) -> Option<Colour> {
        Colour::ALL.into_iter().find(|colour| self.coloured_marks[colour.index()].contains(digit))
    }

    pub(super) fn paint_mark(&mut self, digit: Digit, colour: Option<Colour>) {
        self.coloured_marks = self.coloured_marks.map(|marks| marks.without(digit));
        if let Some(colour) = colour {
            let marks = &mut self.coloured_marks[colour.index()];
            *marks = marks.with(digit);
        }
    }

    fn written(&self, kind: MarkKind) -> Written {
        match kind {
            MarkKind::Centre => self.centre,
            MarkKind::Corner => self.corner,
        }
    }

    fn written_mut(&mut self, kind: MarkKind) -> &mut Written {
        match kind {
            MarkKind::Centre => &mut self.centre,
            MarkKind::Corner => &mut self.corner,
        }
    }
}
