//! One deduction, as data.

use super::bits::Bits;
use super::family::{Cases, Deadly, Fish, Link, Locked, Refutation, Subset, Wing};
use super::layout::{Candidate, Layout, Slot};
use super::{Rating, Technique};
use crate::sudoku::{Cell, DigitSet};

/// A pattern among the candidates, and what follows from it.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub(crate) technique: Technique,
    pub(crate) rating: Rating,
    pub(crate) pattern: Pattern,
    pub(crate) effect: Effect,
}

/// What a step has seen. The larger patterns are boxed, to keep the many singles small.
#[derive(Clone, Debug)]
pub(crate) enum Pattern {
    /// The slot of the placement has one option.
    Single,
    Locked(Locked),
    Subset(Subset),
    Fish(Box<Fish>),
    Wing(Box<Wing>),
    Deadly(Box<Deadly>),
    /// Each link, by being true, sets off the next.
    Chain(Vec<Link>),
    Cases(Box<Cases>),
    Refutation(Box<Refutation>),
    /// No pattern: the value is taken from the solution.
    Trial,
}

#[derive(Clone, Debug)]
pub(crate) enum Effect {
    Place(Placement),
    Remove(Vec<Candidate>),
}

/// A value that goes in because it is the last option of a slot.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement {
    pub(crate) candidate: Candidate,
    /// A direct step finds several options here, and its pattern rules out all but one.
    pub(crate) premise: Premise,
}

/// A fact that a step rests on: `slot` has no options but these.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Premise {
    pub(crate) slot: Slot,
    pub(crate) options: Bits,
}

impl Premise {
    pub(super) fn cell(cell: Cell, digits: DigitSet) -> Self {
        Self { slot: Slot::Cell(cell), options: digits.into() }
    }
}

impl Pattern {
    pub(crate) fn premises(&self, layout: &Layout) -> Vec<Premise> {
        let of_links = |links: &[Link]| links.iter().map(|link| link.premise(layout)).collect();
        match self {
            Self::Single | Self::Trial => Vec::new(),
            Self::Locked(locked) => vec![locked.premise(layout)],
            Self::Subset(subset) => subset.premises(layout),
            Self::Fish(fish) => fish.premises(layout),
            Self::Wing(wing) => wing.premises(),
            Self::Deadly(deadly) => deadly.premises(layout),
            Self::Chain(links) => of_links(links),
            Self::Cases(cases) => cases.premises(layout),
            Self::Refutation(refutation) => of_links(&refutation.links),
        }
    }
}

impl Step {
    pub(crate) fn placement(&self) -> Option<Placement> {
        match self.effect {
            Effect::Place(placement) => Some(placement),
            Effect::Remove(_) => None,
        }
    }

    /// All that must hold for the step to be sound.
    pub(crate) fn premises(&self, layout: &Layout) -> impl Iterator<Item = Premise> + use<> {
        let last = self.placement().map(|placement| placement.premise);
        self.pattern.premises(layout).into_iter().chain(last)
    }
}
