//! How much a step asks of its reader, known before it is put into words.
//!
//! The unit is a word of the hint, and the numbers follow the sentences in `hint::words`. Each cell of
//! a pattern counts for more than its name, as it has to be found and kept in mind. A harder technique
//! is charged a little extra, so that of two steps of a length the more familiar is shown.

use std::iter::Sum;
use std::ops::Add;

use super::family::{
    Basis, Escape, Finding, Inference, Reckoning, Refutation, SumOrigin, TwoLinkForm,
};
use super::{Pattern, Slot, Step, Technique};

/// Each cell of a pattern.
const PER_CELL: usize = 3;
/// The sentence that says what is removed.
const CONCLUSION: usize = 8;
/// What one weak link of a loop means, and what that removes.
const LOOP_CONCLUSION: usize = 12;
/// A chain's supposition, and what its ends mean together.
const CHAIN_FRAME: usize = 26;
/// One link of a forcing chain.
const FORCING_LINK: usize = 24;
/// The opening and the end of a forcing chain that goes by cases, or that stays with one digit.
const FORCING_FRAME: usize = 40;
/// The frame of a dynamic forcing chain is more, as each link may rest on all that came before.
const DYNAMIC_FRAME: usize = 150;
/// A group has to be explained, except in an empty rectangle, whose shape says it all.
const GROUP: usize = 14;
/// Each time a technique's rating has this many tenths, a word is added.
const TENTHS_PER_WORD: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Effort(usize);

impl Effort {
    pub(super) const NONE: Self = Self(0);
    /// More than any way to a cell takes, with room to add to it.
    pub(super) const ENDLESS: Self = Self(1 << 30);

    pub(crate) fn of(step: &Step) -> Self {
        let conclusions = match &step.pattern {
            Pattern::Chain(chain) if chain.is_loop => step.removals().len().min(chain.links.len()),
            _ => 0,
        };
        Self::of_pattern(&step.pattern)
            + Self::besides_pattern(step.technique)
            + Self(LOOP_CONCLUSION * conclusions)
    }

    /// What a step of `technique` takes for its conclusion, and for being hard.
    pub(super) fn besides_pattern(technique: Technique) -> Self {
        Self(CONCLUSION + usize::from(technique.rating().tenths()) / TENTHS_PER_WORD)
    }

    /// The least that any step takes: a box and a line with two cells in common.
    pub(super) const LEAST: Self = Self(50);
    /// What a chain takes besides its links, at least.
    pub(super) const CHAIN: Self = Self(CHAIN_FRAME + CONCLUSION + 27);

    /// A strong link whose two ends have `cell_count` cells, with the weak link before it.
    pub(super) fn of_link(basis: Basis, cell_count: usize) -> Self {
        match basis {
            Basis::Slot(Slot::Cell(_)) => Self(14 + PER_CELL),
            Basis::Slot(Slot::House(..)) => Self(17 + PER_CELL * cell_count),
            Basis::Set(set) => Self(24 + PER_CELL * (cell_count + 2 * set.places.len())),
        }
    }

    fn of_pattern(pattern: &Pattern) -> Self {
        let with_cells = |words: usize, cell_count: usize| Self(words + PER_CELL * cell_count);
        match pattern {
            Pattern::Single | Pattern::Trial => Self::NONE,
            Pattern::Locked(_) => with_cells(23, 2),
            Pattern::Subset(subset) => with_cells(24, 2 * subset.places.len()),
            Pattern::Fish(fish) => {
                let words = if fish.fins.is_empty() { 32 } else { 56 };
                with_cells(words, 2 * fish.bases.len() + fish.fins.len())
            }
            Pattern::TwoLinks(two) => {
                let cells = two.links.iter().map(|link| link.off.len() + link.on.len()).sum();
                let names_group = two.is_grouped() && two.figure != TwoLinkForm::EmptyRectangle;
                with_cells(if names_group { 46 + GROUP } else { 46 }, cells)
            }
            Pattern::Wing(wing) => {
                let marks: usize = wing.body.iter().map(|(_, digits)| digits.len()).sum();
                with_cells(40, wing.body.len() + marks)
            }
            Pattern::WWing(wing) => with_cells(50, 2 + wing.link.off.len() + wing.link.on.len()),
            Pattern::Colouring(colouring) => with_cells(50, colouring.links.len() + 1),
            Pattern::RemotePair(remote) => with_cells(48, remote.cells.len()),
            Pattern::Deadly(deadly) => {
                let escape = match deadly.escape {
                    Escape::OneCell => 10,
                    Escape::OneDigit(_) => 22,
                    Escape::Subset { places, .. } => 30 + PER_CELL * places.len(),
                    Escape::Locked { .. } | Escape::Crossed { .. } | Escape::Hidden { .. } => 34,
                };
                // A grave is told by its exits, and a loop by all its cells.
                let named =
                    if deadly.is_loop() { deadly.cells.len() } else { 2 * deadly.exits().count() };
                with_cells(26 + escape, named)
            }
            Pattern::Chain(chain) => {
                let links = chain.links.iter();
                Self(CHAIN_FRAME)
                    + links.map(|link| Self::of_link(link.basis, link.ends().count())).sum()
            }
            Pattern::Reckoning(reckoning) => Self::of_reckoning(reckoning),
            Pattern::Leftovers(leftovers) => with_cells(42, 2 * leftovers.sides[0].len()),
            Pattern::Limit(limit) => {
                let words = if let Finding::Blocked(_) = limit.finding { 50 } else { 26 };
                with_cells(words, 2 * limit.grounds.len())
            }
            Pattern::SharedPeer(shared) => with_cells(26, shared.places.len()),
            Pattern::Cases(cases) => {
                let links: usize = cases.cases.iter().map(|(_, links)| links.len() + 1).sum();
                Self(FORCING_FRAME + FORCING_LINK * links)
            }
            Pattern::Net(net) => Self(DYNAMIC_FRAME + FORCING_LINK * net.consequences.len()),
            Pattern::Refutation(refutation) => {
                let Refutation { supposed, links } = refutation.as_ref();
                let lost = || links.iter().flat_map(|link| &link.off);
                let has_one_digit = lost().all(|each| each.digit == supposed.digit);
                let frame = if has_one_digit { FORCING_FRAME } else { DYNAMIC_FRAME };
                with_cells(frame + FORCING_LINK * links.len(), lost().count())
            }
        }
    }

    fn of_reckoning(reckoning: &Reckoning) -> Self {
        let origin = match reckoning.sum.origin {
            SumOrigin::Cage(_) => 18,
            SumOrigin::Area(..) => 50,
        };
        let blocked =
            if let Inference::Blocked(sets) = &reckoning.inference { sets.len() } else { 0 };
        Self(
            origin
                + 14 * blocked
                + PER_CELL * (reckoning.sum.cells.len() + reckoning.premises.len()),
        )
    }

    /// What is left of this after `spent`, or nothing.
    pub(super) fn less(self, spent: Self) -> Self {
        Self(self.0.saturating_sub(spent.0))
    }

    /// A third as much again.
    pub(super) fn and_a_third(self) -> Self {
        Self(self.0 + self.0 / 3)
    }
}

impl Add for Effort {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sum for Effort {
    fn sum<Efforts: Iterator<Item = Self>>(efforts: Efforts) -> Self {
        efforts.fold(Self::NONE, Add::add)
    }
}
