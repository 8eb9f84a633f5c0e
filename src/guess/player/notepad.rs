//! The user's own notes on the secret: which digits are out, which are in, and where.
//!
//! They are only notes. Nothing checks them, and a digit that is noted as out can still be guessed.

use crate::guess::code::MOST_PLACES;
use crate::guess::{Digits, Knowledge, Rules, Standing};

/// A stroke of the pen. Making it again takes it back, or for a place moves it on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Out(u8),
    In(u8),
    /// It goes from here to not here, and then to nothing.
    At {
        place: usize,
        digit: u8,
    },
}

impl Mark {
    pub(super) fn suits(self, rules: Rules) -> bool {
        let is_digit = |digit: u8| rules.digits().iter().any(|other| other == digit);
        match self {
            Self::Out(digit) | Self::In(digit) => is_digit(digit),
            Self::At { place, digit } => is_digit(digit) && place < rules.length().get(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Notepad {
    pub(crate) absent: Digits,
    pub(crate) present: Digits,
    here: [Option<u8>; MOST_PLACES],
    not_here: [Digits; MOST_PLACES],
}

impl Notepad {
    pub(super) const BLANK: Self = Self {
        absent: Digits::EMPTY,
        present: Digits::EMPTY,
        here: [None; MOST_PLACES],
        not_here: [Digits::EMPTY; MOST_PLACES],
    };

    /// A new mark wins over any that it contradicts.
    pub(super) fn mark(&mut self, mark: Mark) {
        match mark {
            Mark::Out(digit) if self.absent.contains(digit) => self.absent.remove(digit),
            Mark::Out(digit) => {
                self.absent = self.absent.with(digit);
                self.take_out(digit);
            }
            Mark::In(digit) if self.present.contains(digit) => self.take_out(digit),
            Mark::In(digit) => self.put_in(digit),
            Mark::At { place, digit } if self.here[place] == Some(digit) => {
                self.here[place] = None;
                self.not_here[place] = self.not_here[place].with(digit);
            }
            Mark::At { place, digit } if self.not_here[place].contains(digit) => {
                self.not_here[place].remove(digit);
            }
            Mark::At { place, digit } => {
                self.here[place] = Some(digit);
                self.absent.remove(digit);
            }
        }
    }

    /// Adds what is `known`, which wins over any mark that it contradicts.
    pub(super) fn take_in(&mut self, known: &Knowledge) {
        for digit in known.absent.iter() {
            self.absent.insert(digit);
            self.take_out(digit);
        }
        for digit in known.present.iter() {
            self.put_in(digit);
        }
        for (place, &possible) in known.places.iter().enumerate() {
            self.not_here[place] =
                self.not_here[place] | ((known.present | known.maybe) - possible);
            self.here[place].take_if(|digit| !possible.contains(*digit));
        }
    }

    pub(crate) fn is_blank(&self) -> bool {
        *self == Self::BLANK
    }

    pub(crate) fn standing(&self, place: usize, digit: u8) -> Standing {
        if self.here[place] == Some(digit) {
            Standing::Here
        } else if self.absent.contains(digit) {
            Standing::Out
        } else if self.not_here[place].contains(digit) {
            Standing::NotHere
        } else if self.present.contains(digit) || self.here.contains(&Some(digit)) {
            Standing::In
        } else {
            Standing::Open
        }
    }

    fn put_in(&mut self, digit: u8) {
        self.present = self.present.with(digit);
        self.absent.remove(digit);
    }

    fn take_out(&mut self, digit: u8) {
        self.present.remove(digit);
        for place in &mut self.here {
            place.take_if(|placed| *placed == digit);
        }
    }
}
