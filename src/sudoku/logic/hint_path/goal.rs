//! Where a hint path ends: at any cell to fill, or at the answer to "why not this value?"

use crate::sudoku::Rules;
use crate::sudoku::logic::{Candidate, Candidates};

#[derive(Clone, Copy)]
pub(crate) enum Goal {
    /// Some cell can be filled.
    AnyCell,
    /// This candidate is removed, or a single stands against it.
    RulingOut(Candidate),
}

impl Goal {
    /// Whether it is enough that `single` is the last option of a slot.
    pub(crate) fn is_met_by(self, rules: &Rules, single: Candidate) -> bool {
        match self {
            Self::AnyCell => true,
            Self::RulingOut(target) => single.clashes(rules, target),
        }
    }

    pub(super) fn is_reached(self, candidates: &Candidates) -> bool {
        let Self::RulingOut(target) = self else { return candidates.has_single() };
        let is_single = |&rival: &Candidate| candidates.is_single(rival);
        !candidates.has(target) || candidates.clashing_with_all(&[target]).iter().any(is_single)
    }
}
