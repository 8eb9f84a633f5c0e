//! What a step adds to its technique's rating for being long or awkward, and where each number is from.
//!
//! The scale is that of Sukaku Explainer (SE) with its default techniques. A number here is one of:
//!
//! - **published**: part of SE's own list of ratings;
//! - **fitted**: chosen so that our ratings match SE's on the rated puzzles that `docs/ratings.md`
//!   describes. The reason given with it is our reading of why SE rates so.
//!
//! Each technique's lowest rating is in the [`repertoire`](super::repertoire). Those of the ladder are published, or are the
//! lowest of a published range, but for the unique loop, the longer turbot fish, the VWXYZ-wing and
//! each kind of chain, which were fitted.
//!
//! Changing a number changes grades. `tests/published.rs` measures the agreement.

use super::family::ChainKind;

/// Tenths of a rating, added to the lowest rating of a step's technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct RatingBonus(usize);

/// What the links of a turbot fish look like, from the easiest to see to the hardest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Form {
    /// All in rows, or all in columns.
    Parallel,
    /// In rows and in columns.
    Crossing,
    /// One lies in a box.
    ThroughBox,
    /// One has a group for an end.
    Grouped,
}

impl RatingBonus {
    /// Most techniques have one rating.
    pub(super) const NONE: Self = Self(0);

    pub(super) fn tenths(self) -> usize {
        self.0
    }

    pub(super) fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    /// A cage with this many empty `cells`. This and the other variants' figures are our own choice.
    pub(super) fn cage(cells: usize, uses_marks: bool) -> Self {
        // Fitting four values to their marks is past what a medium puzzle asks.
        Self(usize::from(uses_marks && cells > 3))
    }

    pub(super) fn hidden_cage(cells: usize) -> Self {
        match cells {
            ..=3 => Self::NONE,
            4 => Self(17),
            _ => Self(27 + 4 * (cells - 5)),
        }
    }

    /// For a difference whose innies and outies are this many `cells`.
    pub(super) fn difference(cells: usize) -> Self {
        match cells {
            ..=2 => Self::NONE,
            3 => Self(12),
            _ => Self(18 + 4 * (cells - 4)),
        }
    }

    /// For this many blocked `combinations`, of a cage that may be hidden.
    pub(super) fn blocked(combinations: usize, is_hidden: bool) -> Self {
        Self(2 * (combinations.min(4) - 1) + if is_hidden { 8 } else { 0 })
    }

    /// For a law of leftovers with this many `cells` on each side.
    pub(super) fn leftovers(cells: usize) -> Self {
        Self(2 * (cells - 1))
    }

    /// A chain on one digit with this many `links`.
    ///
    /// Published: two links rate from 4.0 to 4.3. Fitted: each form is a tenth above the one before.
    pub(super) fn turbot(links: usize, form: Form) -> Self {
        match (links, form) {
            // With two links, each of the plainer forms has its own rung on the ladder.
            (2, Form::Grouped) => Self(1),
            (2, _) | (_, Form::Parallel) => Self(0),
            (_, Form::Crossing) => Self(1),
            (_, Form::ThroughBox) => Self(2),
            (_, Form::Grouped) => Self(3),
        }
    }

    /// A wing whose body, the part in one house, has this many `cells`. The widest of them has
    /// `widest` candidates.
    ///
    /// Fitted: a body of pairs only, or with a cell that holds every value, is easier to see than
    /// one in between.
    pub(super) fn wing(cells: usize, widest: usize) -> Self {
        match (cells, widest) {
            (3, 3) | (4, 2 | 4) => Self(1),
            (4, 3) => Self(2),
            _ => Self::NONE,
        }
    }

    /// A unique rectangle or loop of this many `cells`.
    ///
    /// Published: they rate from 4.5 to 5.0. Fitted: 4.6 for six cells, 4.7 for eight, then 5.0.
    pub(super) fn unique_loop(cells: usize) -> Self {
        match cells {
            // The rectangle at 4.5 and the loop at 4.6 each have a rung of their own.
            ..=6 => Self::NONE,
            7..=8 => Self(1),
            _ => Self(4),
        }
    }

    /// The extra candidates of a unique loop, beyond its two values, make a naked subset with
    /// `partners` cells of a house, which leaves `others` empty cells there.
    ///
    /// Fitted: a tenth for each cell. The others make a hidden subset that says the same, so the
    /// smaller of the two counts.
    pub(super) fn unique_loop_subset(partners: usize, others: usize) -> Self {
        Self(partners.min(others))
    }

    /// A bivalue universal grave: every empty cell is a pair, but for extra candidates in this many
    /// `cells`.
    ///
    /// Published: from 5.6. Fitted: 5.7 when there are several such cells.
    pub(super) fn grave(cells: usize) -> Self {
        if cells > 1 { Self(1) } else { Self::NONE }
    }

    /// The extras of a grave make a naked subset with `partners` cells. Fitted: a tenth for each.
    pub(super) fn grave_subset(partners: usize) -> Self {
        Self(partners)
    }

    /// A chain through `length` candidates.
    ///
    /// Published: a tenth more past each of 4, 6, 8, 12, 16, 24, 32, … candidates.
    pub(super) fn chain(length: usize) -> Self {
        let mut tenths = 0;
        let mut threshold: usize = 4;
        while length > threshold {
            tenths += 1;
            // The thresholds are the powers of two, and the numbers halfway between them.
            threshold =
                if threshold.is_power_of_two() { threshold / 2 * 3 } else { threshold / 3 * 4 };
        }
        Self(tenths)
    }

    /// A chain through `length` candidates whose two ends clash. Fitted: the ends do not count.
    pub(super) fn cycle(length: usize) -> Self {
        Self::chain(length - 2)
    }

    /// A chain of the repertoire, with so many strong `links`. No grade depends on it.
    ///
    /// An X-chain keeps the level that the ladder gives it: expert up to four links, then master. Two
    /// sets of five cells in all rate as the ladder's VWXYZ-wing, which is a case of them. Each further
    /// cell adds 0.2.
    pub(super) fn taught_chain(kind: ChainKind, links: usize, cells_in_sets: usize) -> Self {
        match (kind, links) {
            (ChainKind::AlsXz, _) => Self(2 * cells_in_sets.saturating_sub(5)),
            (ChainKind::X, ..=3) => Self::NONE,
            (ChainKind::X, 4) => Self(4),
            (ChainKind::X, _) => Self(12).plus(Self::chain(2 * links)),
            _ => Self::chain(2 * links),
        }
    }

    /// A forcing chain with `length` candidates in all its branches together.
    ///
    /// Fitted: as in a cycle, two do not count.
    pub(super) fn forcing_chain(length: usize) -> Self {
        Self::chain(length - 2)
    }
}
