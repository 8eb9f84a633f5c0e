//! One deduction, as data: the pattern that was seen, and what follows from it.
//!
//! Every pattern can also be boiled down to *premises* of one simple form, "this slot has only these
//! options". That is how the engine knows which earlier removals a step rests on, without knowing
//! anything about the technique.

use super::family::{
    Cases, Chain, Colouring, Deadly, Fish, Leftovers, Limit, Link, Locked, Net, Reckoning,
    Refutation, RemotePair, SharedPeer, Subset, TwoLinks, WWing, Wing,
};
use super::slot::{Candidate, Slot};
use super::{Candidates, Rating, Technique};
use crate::bit_set::BitSet;
use crate::sudoku::{Board, Cell, DigitSet, Rules};

#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub(crate) technique: Technique,
    pub(crate) rating: Rating,
    pub(crate) pattern: Pattern,
    pub(crate) conclusion: Conclusion,
}

/// What a step has seen. The larger patterns are boxed, to keep the many singles small.
#[derive(Clone, Debug)]
pub(crate) enum Pattern {
    /// The slot of the placement has one option.
    Single,
    Locked(Locked),
    Subset(Subset),
    Fish(Box<Fish>),
    TwoLinks(Box<TwoLinks>),
    Wing(Box<Wing>),
    WWing(Box<WWing>),
    Colouring(Box<Colouring>),
    RemotePair(Box<RemotePair>),
    Deadly(Box<Deadly>),
    Chain(Chain),
    Cases(Box<Cases>),
    Refutation(Box<Refutation>),
    Net(Box<Net>),
    Reckoning(Box<Reckoning>),
    Leftovers(Box<Leftovers>),
    Limit(Box<Limit>),
    SharedPeer(SharedPeer),
    /// No pattern: the value is taken from the solution.
    Trial,
}

#[derive(Clone, Debug)]
pub(crate) enum Conclusion {
    Place(Placement),
    Remove(Vec<Candidate>),
}

/// A value that goes in because it is the last option of a slot.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement {
    pub(crate) candidate: Candidate,
    /// The slot and its options. A single has one; a direct step has several, and its pattern rules
    /// out all but one.
    pub(crate) premise: Premise,
}

/// A fact that a step rests on: `slot` has no options but these.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Premise {
    pub(crate) slot: Slot,
    pub(crate) options: BitSet,
}

impl Premise {
    /// The premise that `cell` can only be one of `digits`.
    pub(super) fn cell(cell: Cell, digits: DigitSet) -> Self {
        Self { slot: Slot::Cell(cell), options: digits.indices() }
    }

    /// The premise that `slot` has no options but these `candidates`.
    pub(super) fn only(
        rules: &Rules,
        slot: Slot,
        candidates: impl Iterator<Item = Candidate>,
    ) -> Self {
        Self { slot, options: slot.options_for(rules, candidates) }
    }

    /// The candidates that it takes to be ruled out.
    pub(crate) fn denied(self, rules: &Rules) -> impl Iterator<Item = Candidate> {
        self.slot.candidates_except(rules, self.options)
    }
}

impl Pattern {
    pub(crate) fn premises(&self, rules: &Rules) -> Vec<Premise> {
        let of_links = |links: &[Link]| links.iter().map(|link| link.premise(rules)).collect();
        match self {
            Self::Single | Self::Trial => Vec::new(),
            Self::Locked(locked) => vec![locked.premise(rules)],
            Self::Subset(subset) => subset.premises(rules),
            Self::Fish(fish) => fish.premises(rules),
            Self::Wing(wing) => wing.premises(),
            Self::TwoLinks(two) => of_links(&two.links),
            Self::WWing(wing) => wing.premises(rules),
            Self::Colouring(colouring) => colouring.premises(rules),
            Self::RemotePair(remote) => remote.premises(),
            Self::Deadly(deadly) => deadly.premises(rules),
            Self::Chain(chain) => chain.premises(rules),
            Self::Reckoning(reckoning) => reckoning.premises.clone(),
            Self::Leftovers(leftovers) => leftovers.premises.clone(),
            Self::Net(net) => net.premises.clone(),
            Self::Limit(limit) => limit.premises.clone(),
            Self::SharedPeer(shared) => vec![shared.premise()],
            Self::Cases(cases) => cases.premises(rules),
            Self::Refutation(refutation) => of_links(&refutation.links),
        }
    }
}

impl Step {
    /// Fills `cell` from the solution, with no reasoning.
    pub(crate) fn trial(cell: Cell, solution: &Board) -> Option<Self> {
        let candidate = Candidate { cell, digit: solution.get(cell)? };
        let premise = Premise::cell(cell, solution.shape().digits());
        Some(Self {
            technique: Technique::TRIAL,
            rating: Rating::MAX,
            pattern: Pattern::Trial,
            conclusion: Conclusion::Place(Placement { candidate, premise }),
        })
    }

    /// The trial of a cell with the fewest candidates, unless the board is full.
    pub(crate) fn easiest_trial(candidates: &Candidates, solution: &Board) -> Option<Self> {
        let cell = candidates.empty_cells().min_by_key(|&cell| candidates.digits(cell).len())?;
        let trial = Self::trial(cell, solution)?;
        candidates.has(trial.placement()?.candidate).then_some(trial)
    }

    pub(crate) fn placement(&self) -> Option<Placement> {
        match self.conclusion {
            Conclusion::Place(placement) => Some(placement),
            Conclusion::Remove(_) => None,
        }
    }

    /// Whether it fills a cell because that has no other candidate.
    pub(crate) fn settles_cell(&self) -> bool {
        self.placement().is_some_and(|placement| matches!(placement.premise.slot, Slot::Cell(_)))
    }

    /// The candidates that it removes. A placement names none.
    pub(crate) fn removals(&self) -> &[Candidate] {
        match &self.conclusion {
            Conclusion::Place(_) => &[],
            Conclusion::Remove(removed) => removed,
        }
    }

    /// Whether it shows `candidate` to be false: by removing it, or by proving a rival true.
    pub(crate) fn rules_out(&self, rules: &Rules, candidate: Candidate) -> bool {
        let proved = if let Pattern::Chain(chain) = &self.pattern { chain.proved() } else { None };
        self.removals().contains(&candidate)
            || proved.is_some_and(|proved| proved.clashes(rules, candidate))
    }

    /// Whether all that it takes for granted is so in `candidates`.
    pub(super) fn holds_in(&self, candidates: &Candidates) -> bool {
        self.premises(candidates.rules())
            .all(|premise| candidates.options(premise.slot).is_subset(premise.options))
    }

    /// All that must hold for the step to be sound.
    pub(crate) fn premises(&self, rules: &Rules) -> impl Iterator<Item = Premise> + use<> {
        let of_placement = self.placement().map(|placement| placement.premise);
        self.pattern.premises(rules).into_iter().chain(of_placement)
    }
}
