//! The techniques that rate a puzzle, in the order in which they are tried. Hints use those of the
//! `repertoire`.
//!
//! A row gives the technique's lowest rating in tenths, its name, and the function in `family` that
//! finds its steps. The order is Sukaku Explainer's, which goes by family and so not quite by rating.
//! `rating_bonus` says where the numbers are from, and what a long or awkward step adds to them. The
//! variants' rows are our own. One technique may have two, so that its large forms are tried late.

use std::fmt;

use super::Rating;
use super::candidates::Candidates;
use super::family::{
    cages, chains, dynamic, fish, forcing, leftovers, locked, singles, subsets, turbots,
    uniqueness, wings,
};
use super::search::Search;
use crate::sudoku::Variant::{self, Jigsaw, Killer};

/// A change here changes grades.
pub(super) const LADDER: &[Rung] = &[
    rung(10, "last empty cell of a house", singles::last_cell).single(),
    rung(11, "last cell of a cage", cages::last_cell).direct().only_in(Killer),
    rung(12, "hidden single in a box", singles::hidden_in_box).single(),
    rung(15, "hidden single in a row or column", singles::hidden_in_line).single(),
    rung(17, "direct pointing", locked::direct_pointing).direct(),
    rung(19, "direct claiming", locked::direct_claiming).direct(),
    rung(20, "direct hidden pair", subsets::direct_hidden::<2>).direct(),
    rung(22, "innie or outie", cages::innie_or_outie).direct().only_in(Killer),
    rung(23, "naked single", singles::naked).single(),
    rung(24, "cage combinations", cages::combinations).only_in(Killer),
    rung(25, "direct hidden triple", subsets::direct_hidden::<3>).direct(),
    rung(26, "pointing", locked::pointing),
    rung(27, "cage pointing", cages::pointing).only_in(Killer),
    rung(28, "claiming", locked::claiming),
    rung(30, "naked pair", subsets::naked::<2>),
    rung(31, "law of leftovers", leftovers::find).only_in(Jigsaw),
    rung(32, "X-wing", fish::find::<2>),
    rung(33, "hidden cage", cages::hidden::<2, 3>).only_in(Killer),
    rung(34, "hidden pair", subsets::hidden::<2>),
    rung(36, "naked triple", subsets::naked::<3>),
    rung(38, "swordfish", fish::find::<3>),
    rung(40, "hidden triple", subsets::hidden::<3>),
    rung(40, "skyscraper", turbots::skyscraper),
    rung(41, "two-string kite", turbots::kite),
    rung(42, "turbot fish", turbots::turbot),
    rung(42, "XY-wing", wings::xy),
    rung(44, "XYZ-wing", wings::xyz),
    rung(44, "innie-outie difference", cages::difference::<2, 2>).only_in(Killer),
    rung(45, "blocked combination", cages::blocked).only_in(Killer),
    rung(45, "unique rectangle", uniqueness::rectangle).assuming_unique(),
    rung(46, "unique loop", uniqueness::long_loop).assuming_unique().competing(),
    rung(33, "hidden cage", cages::hidden::<4, 4>).only_in(Killer),
    rung(50, "naked quad", subsets::naked::<4>),
    rung(52, "jellyfish", fish::find::<4>),
    rung(54, "hidden quad", subsets::hidden::<4>),
    rung(54, "three-link turbot fish", turbots::long::<3>),
    rung(55, "WXYZ-wing", wings::wxyz),
    rung(56, "bivalue universal grave", uniqueness::grave).assuming_unique(),
    rung(44, "innie-outie difference", cages::difference::<3, 3>).only_in(Killer),
    rung(58, "four-link turbot fish", turbots::long::<4>),
    rung(33, "hidden cage", cages::hidden::<5, 6>).only_in(Killer),
    rung(44, "innie-outie difference", cages::difference::<4, 5>).only_in(Killer).competing(),
    rung(62, "VWXYZ-wing", wings::vwxyz),
    rung(65, "X-cycle", chains::x_cycle),
    rung(65, "XY-cycle", chains::xy_cycle).competing(),
    rung(66, "X-chain", chains::x_chain).competing(),
    rung(70, "XY-chain", chains::xy_chain).competing(),
    rung(70, "alternating inference chain", chains::alternating).competing(),
    rung(75, "Nishio", dynamic::nishio),
    rung(80, "cell forcing chain", forcing::by_cell),
    rung(80, "region forcing chain", forcing::by_region).competing(),
    rung(85, "dynamic forcing chain", dynamic::any_digit),
];

/// A way of reasoning. It displays as its name, such as `naked pair` or `X-wing`, and the easier
/// sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Technique {
    rating: Rating,
    name: &'static str,
}

impl Technique {
    /// What is left when the ladder or the budget runs out.
    pub(crate) const TRIAL: Self = Self { rating: Rating::MAX, name: "trial" };

    pub(super) const fn new(tenths: u8, name: &'static str) -> Self {
        Self { rating: Rating::from_tenths(tenths), name }
    }

    pub(crate) const fn name(self) -> &'static str {
        self.name
    }

    /// The least that a step of this technique rates.
    pub(crate) const fn rating(self) -> Rating {
        self.rating
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name)
    }
}

/// Looks at the candidates, and offers the search every step of one technique.
pub(super) type Finder = fn(&Candidates, &mut Search);

/// A technique, and how to look for it.
pub(super) struct Rung {
    pub(super) technique: Technique,
    pub(super) find: Finder,
    pub(super) kind: StepKind,
    /// It is sound only in a puzzle with one solution.
    pub(super) assumes_unique: bool,
    /// It is tried even if the rung before found steps, as its own may rate lower.
    pub(super) competes: bool,
    /// The rule that it reasons from, if that is not a classic one.
    pub(super) variant: Option<Variant>,
}

/// What the steps of a rung do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum StepKind {
    /// They fill a cell.
    Single,
    /// They remove candidates.
    Removal,
    /// They fill a cell by way of a removal that is not kept, so a player needs no pencil marks.
    Direct,
}

const fn rung(tenths: u8, name: &'static str, find: Finder) -> Rung {
    let technique = Technique::new(tenths, name);
    Rung {
        technique,
        find,
        kind: StepKind::Removal,
        assumes_unique: false,
        competes: false,
        variant: None,
    }
}

impl Rung {
    const fn single(self) -> Self {
        Self { kind: StepKind::Single, ..self }
    }

    const fn direct(self) -> Self {
        Self { kind: StepKind::Direct, ..self }
    }

    const fn assuming_unique(self) -> Self {
        Self { assumes_unique: true, ..self }
    }

    const fn only_in(self, variant: Variant) -> Self {
        Self { variant: Some(variant), ..self }
    }

    const fn competing(self) -> Self {
        Self { competes: true, ..self }
    }
}
