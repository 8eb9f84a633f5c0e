//! Which guesses are the same guess, given what has been asked so far.
//!
//! Reordering the places and renaming the digits changes no score. If such a *relabelling* turns
//! every earlier guess into itself, it also keeps the set of secrets, so a guess and its relabelled
//! twin are equally good and only one needs searching:
//!
//! ```text
//!  swap the first two places, and the names 0 and 1
//!  the earlier guess  0123 ─▶ 0123   is itself,
//!  so the next guess  0456 ─▶ 4156   has a twin
//! ```
//!
//! Besides that, one *untried* digit is as good as another, and so is one *dead* digit, which is in
//! no secret. Of all the guesses that are alike, the lowest stands for the rest.

use crate::guess::relabelling::{Relabelling, Spelling, spell};
use crate::guess::{Code, Digits, Rules};

/// The relabellings that turn every guess so far into itself.
pub(super) struct Symmetry {
    rules: Rules,
    /// All but the one that changes nothing. They rename only digits that have been tried.
    relabellings: Vec<Relabelling>,
    untried: Digits,
}

impl Symmetry {
    /// Before the first guess.
    pub(super) fn full(rules: Rules) -> Self {
        let relabellings = Relabelling::reorderings(rules).split_off(1);
        Self { rules, relabellings, untried: rules.interchangeable_digits() }
    }

    /// What is left once `guess` has been asked.
    pub(super) fn after(&self, guess: Code) -> Self {
        let digits = spell(guess);
        let kept = self.relabellings.iter().filter_map(|&old| self.extend(old, digits));
        Self {
            rules: self.rules,
            relabellings: kept.collect(),
            untried: self.untried - guess.digit_set(),
        }
    }

    /// Names the untried digits of a guess so that `relabelling` turns it into itself, if it can.
    fn extend(&self, mut relabelling: Relabelling, guess: Spelling) -> Option<Relabelling> {
        let mut unnamed = self.untried;
        for place in 0..self.rules.length().get() {
            let from = guess[relabelling.sources[place]];
            let to = guess[place];
            let name = &mut relabelling.names[usize::from(from)];
            if unnamed.contains(from) && self.untried.contains(to) {
                *name = to;
                unnamed.remove(from);
            } else if unnamed.contains(from) || *name != to {
                return None;
            }
        }
        Some(relabelling)
    }

    /// Whether `guess` is the lowest of the guesses like it.
    pub(super) fn is_first_of_its_kind(&self, guess: Code, dead: Digits) -> bool {
        let digits = spell(guess);
        let has_lower_twin =
            |relabelling: &Relabelling| self.lowest(relabelling.respell(digits), dead) < digits;
        self.lowest(digits, dead) == digits && !self.relabellings.iter().any(has_lower_twin)
    }

    /// The same guess with the lowest dead and untried digits in place of those that it has.
    fn lowest(&self, digits: Spelling, dead: Digits) -> Spelling {
        let untried = self.untried - dead;
        let (mut dead_names, mut untried_names) = (dead.iter(), untried.iter());
        let mut lowest = Spelling::default();
        for (place, &digit) in digits[..self.rules.length().get()].iter().enumerate() {
            let name = if dead.contains(digit) && self.rules.has_repeats() {
                dead.first()
            } else if let Some(earlier) = digits[..place].iter().position(|&other| other == digit) {
                Some(lowest[earlier])
            } else if dead.contains(digit) {
                dead_names.next()
            } else if untried.contains(digit) {
                untried_names.next()
            } else {
                None
            };
            lowest[place] = name.unwrap_or(digit);
        }
        lowest
    }
}
