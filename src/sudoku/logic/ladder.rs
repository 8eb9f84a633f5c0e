//! The order in which the techniques of the `repertoire` are tried, to rate a puzzle.
//!
//! It is Sukaku Explainer's, which goes by family and so not quite by rating. Where that program sorts
//! the patterns otherwise than players do, a rung has a finder or a rating of its own. `rating_bonus`
//! says where the numbers are from. One technique may have several rungs, so that its large forms are
//! tried late.

use super::Technique;
use super::family::{cages, chains, turbots, uniqueness};
use super::repertoire::*;

/// A change here changes grades.
pub(super) const LADDER: &[Rung] = &[
    rung(LAST_CELL).single(),
    rung(LAST_IN_CAGE),
    rung(HIDDEN_IN_BOX).single(),
    rung(CONSTRAINT_SINGLE),
    rung(HIDDEN_IN_LINE).single(),
    rung(DIRECT_POINTING),
    rung(DIRECT_CLAIMING),
    rung(DIRECT_HIDDEN_PAIR),
    rung(INNIE_OR_OUTIE),
    rung(NAKED_SINGLE).single(),
    rung(CAGE_COMBINATIONS),
    rung(THERMOMETER),
    rung(ARROW).competing(),
    rung(KROPKI).competing(),
    rung(XV).competing(),
    rung(WHISPERS).competing(),
    rung(RENBAN).competing(),
    rung(CONSTRAINT).competing(),
    rung(DIRECT_HIDDEN_TRIPLE),
    rung(POINTING),
    rung(CAGE_POINTING),
    rung(CONSTRAINT_POINTING),
    rung(CLAIMING),
    rung(SHARED_PEER),
    rung(NAKED_PAIR),
    rung(LEFTOVERS),
    rung(X_WING),
    rung_by(HIDDEN_CAGE, cages::hidden::<2, 3>),
    rung(HIDDEN_PAIR),
    rung(EITHER_PLACE),
    rung(NAKED_TRIPLE),
    rung(SWORDFISH),
    rung(HIDDEN_TRIPLE),
    rung_by(SKYSCRAPER, turbots::skyscraper),
    rung_by(KITE, turbots::kite),
    rung_by(TURBOT_FISH, turbots::turbot),
    rung(XY_WING),
    rung(XYZ_WING),
    rung_by(DIFFERENCE, cages::difference::<2, 2>),
    rung(BLOCKED_COMBINATION),
    rung(BLOCKED_FILLING),
    rung_by(UNIQUE_RECTANGLE, uniqueness::rectangle),
    rung(UNIQUE_LOOP).competing(),
    rung_by(HIDDEN_CAGE, cages::hidden::<4, 4>),
    rung(NAKED_QUAD),
    rung(JELLYFISH),
    rung(HIDDEN_QUAD),
    rung(THREE_LINK_TURBOT_FISH),
    rung(WXYZ_WING),
    rung(GRAVE),
    rung_by(DIFFERENCE, cages::difference::<3, 3>),
    rung(FOUR_LINK_TURBOT_FISH),
    rung_by(HIDDEN_CAGE, cages::hidden::<5, 6>),
    rung_by(DIFFERENCE, cages::difference::<4, 5>).competing(),
    rung(VWXYZ_WING),
    rung(X_CYCLE),
    rung(XY_CYCLE).competing(),
    rung_by(X_CHAIN, chains::x_chain).rated(66).competing(),
    rung_by(XY_CHAIN, chains::xy_chain).rated(70).competing(),
    rung_by(ALTERNATING_CHAIN, chains::alternating).competing(),
    rung(NISHIO),
    rung(CELL_FORCING_CHAIN),
    rung(REGION_FORCING_CHAIN).competing(),
    rung(DYNAMIC_FORCING_CHAIN),
    rung(CONSTRAINT_NET),
];

/// A technique, and how to look for it.
pub(super) struct Rung {
    pub(super) technique: Technique,
    pub(super) find: Finder,
    pub(super) kind: StepKind,
    /// It is sound only in a puzzle with one solution.
    pub(super) assumes_unique: bool,
    /// It is tried even if the rung before found steps, as its own may rate lower.
    pub(super) competes: bool,
    pub(super) scope: TechniqueScope,
}

/// What the steps of a rung do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum StepKind {
    /// A step fills a cell.
    Single,
    /// A step removes candidates.
    Removal,
    /// A step fills a cell by way of a removal that is not kept, so a player needs no pencil marks.
    Direct,
}

const fn rung(method: Method) -> Rung {
    match method.source {
        StepSource::Placing(find)
        | StepSource::Pattern(find)
        | StepSource::Unique(find)
        | StepSource::Forcing(find) => rung_by(method, find),
        StepSource::Chain(_) => panic!("a chain's rung needs a finder of its own"),
    }
}

const fn rung_by(method: Method, find: Finder) -> Rung {
    Rung {
        technique: method.technique,
        find,
        kind: if method.fills_a_cell() { StepKind::Direct } else { StepKind::Removal },
        assumes_unique: method.assumes_unique(),
        competes: false,
        scope: method.scope,
    }
}

impl Rung {
    const fn single(self) -> Self {
        Self { kind: StepKind::Single, ..self }
    }

    const fn rated(self, tenths: u8) -> Self {
        Self { technique: Technique::new(tenths, self.technique.name()), ..self }
    }

    const fn competing(self) -> Self {
        Self { competes: true, ..self }
    }
}
