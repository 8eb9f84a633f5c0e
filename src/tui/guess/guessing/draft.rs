//! The guess that the player is putting together, with a picker for each place.
//!
//! Digits can be typed from left to right, or set one place at a time with the arrows or the mouse.
//! A draft may hold a repeat, a gap or a digit too many: whether it is a guess is for the game to
//! say.

use crate::guess::{Code, Digits, Rules};

#[derive(Debug)]
pub(crate) struct GuessDraft {
    pub(crate) digits: Vec<Option<u8>>,
    /// What the pickers offer.
    offered: Digits,
    /// Where the next typed digit goes. It is past the last place once the guess is typed out.
    cursor: usize,
    /// Digits typed past the end. They are counted so that the guess is refused, not cut short.
    pub(crate) surplus: usize,
}

impl GuessDraft {
    pub(super) fn blank(rules: Rules) -> Self {
        Self {
            digits: vec![None; rules.length().get()],
            offered: rules.digits(),
            cursor: 0,
            surplus: 0,
        }
    }

    pub(super) fn fill(&mut self, guess: Code) {
        *self = Self { digits: guess.digits().map(Some).collect(), cursor: 0, surplus: 0, ..*self };
    }

    /// The place whose picker is in focus.
    pub(crate) fn focus(&self) -> usize {
        self.cursor.min(self.digits.len() - 1)
    }

    /// The digits as if typed on a line. Only the number of surplus digits matters, so they are 0.
    pub(super) fn text(&self) -> String {
        let digits: String = self.digits.iter().flatten().map(u8::to_string).collect();
        digits + &"0".repeat(self.surplus)
    }

    /// Whether the place in focus is set and a later one is not, so that Enter should move on.
    pub(super) fn has_more_to_pick(&self) -> bool {
        let focus = self.focus();
        self.digits[focus].is_some() && self.digits[focus..].contains(&None)
    }

    pub(super) fn type_digit(&mut self, digit: u8) {
        match self.digits.get_mut(self.cursor) {
            Some(place) => {
                *place = Some(digit);
                self.cursor += 1;
            }
            None => self.surplus += 1,
        }
    }

    /// Sets one place, as a click on its picker does.
    pub(super) fn pick(&mut self, place: usize, value: usize) {
        let digit = self.offered.iter().find(|&digit| usize::from(digit) == value);
        if place < self.digits.len() && digit.is_some() {
            self.digits[place] = digit;
            self.cursor = place + 1;
            self.surplus = 0;
        }
    }

    /// Takes back a surplus digit, or else the digit in focus, or else the one before it.
    pub(super) fn erase(&mut self) {
        if self.surplus > 0 {
            self.surplus -= 1;
            return;
        }
        let focus = self.focus();
        self.cursor = if self.digits[focus].is_some() { focus } else { focus.saturating_sub(1) };
        self.digits[self.cursor] = None;
    }

    pub(super) fn focus_previous(&mut self) {
        self.cursor = self.focus().saturating_sub(1);
    }

    pub(super) fn focus_next(&mut self) {
        self.cursor = (self.focus() + 1).min(self.digits.len() - 1);
    }

    /// Turns the picker in focus by `step`. An empty one starts at its lowest, whichever way it is turned.
    pub(super) fn turn(&mut self, step: i8) {
        let focus = self.focus();
        self.digits[focus] = match self.digits[focus] {
            Some(digit) => {
                let turned = digit.saturating_add_signed(step);
                self.offered.iter().min_by_key(|offered| offered.abs_diff(turned))
            }
            None => self.offered.first(),
        };
    }
}
