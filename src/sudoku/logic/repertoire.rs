//! The one table of techniques: each with its lowest rating in tenths, the name that players know,
//! and the function in `family` that finds its steps.
//!
//! It has two orders. Its own is from the plain to the subtle, and the `ladder` is that of grading. A technique
//! that the ladder lacks has a rating of our own choosing, which only places it in a level.

use super::effort::Effort;
use super::family::alternating::{Links, pairs_of_sets, shortest_chains};
use super::family::uniqueness::rectangles;
use super::family::{
    Basis, Chain, ChainKind, StrongLink, cages, chains, colouring, constraints, dynamic, finned,
    fish, forcing, leftovers, locked, singles, subsets, turbots, two_links, uniqueness, w_wing,
    wings,
};
use super::rating_bonus::RatingBonus;
use super::search::Search;
use super::{Candidates, Conclusion, Pattern, Rating, Step, Technique};
use crate::budget::{Budget, CancelToken};
use crate::sudoku::Variant::{self, Jigsaw, Killer};
use crate::sudoku::{Level, Rules};

/// Makes a constant of each row, and the list of those that are taught.
macro_rules! techniques {
    (taught { $($name:ident = $row:expr;)* } only_graded { $($other:ident = $other_row:expr;)* }) => {
        $(pub(super) const $name: Method = $row;)*
        $(pub(super) const $other: Method = $other_row;)*
        /// The techniques of hints, from the plain to the subtle.
        pub(crate) const REPERTOIRE: &[Method] = &[$($name),*];
    };
}

/// What the constraints of one variant allow in their own cells.
macro_rules! limits {
    ($name:literal, $variant:ident) => {
        pattern(24, $name, |all, search| constraints::limits_of(Variant::$variant, all, search))
            .only_in(Variant::$variant)
    };
}

// To add a technique, write a function that offers its steps, and give it a row here and a lesson.
techniques! {
    taught {
        LAST_CELL = placing(10, "last empty cell of a house", singles::last_cell);
        HIDDEN_IN_BOX = placing(12, "hidden single in a box", singles::hidden_in_box);
        HIDDEN_IN_LINE = placing(15, "hidden single in a row or column", singles::hidden_in_line);
        NAKED_SINGLE = placing(23, "naked single", singles::naked);
        DIRECT_POINTING = placing(17, "direct pointing", locked::direct_pointing);
        DIRECT_HIDDEN_PAIR = placing(20, "direct hidden pair", subsets::direct_hidden::<2>);
        DIRECT_HIDDEN_TRIPLE = placing(25, "direct hidden triple", subsets::direct_hidden::<3>);
        POINTING = pattern(26, "pointing", locked::pointing);
        CLAIMING = pattern(28, "claiming", locked::claiming);
        NAKED_PAIR = pattern(30, "naked pair", subsets::naked::<2>);
        HIDDEN_PAIR = pattern(34, "hidden pair", subsets::hidden::<2>);
        NAKED_TRIPLE = pattern(36, "naked triple", subsets::naked::<3>);
        X_WING = pattern(32, "X-wing", fish::find::<2>);
        SWORDFISH = pattern(38, "swordfish", fish::find::<3>);
        HIDDEN_TRIPLE = pattern(40, "hidden triple", subsets::hidden::<3>);
        SKYSCRAPER = pattern(40, "skyscraper", two_links::skyscraper);
        KITE = pattern(41, "two-string kite", two_links::kite);
        TURBOT_FISH = pattern(42, "turbot fish", two_links::turbot);
        EMPTY_RECTANGLE = pattern(43, "empty rectangle", two_links::empty_rectangle);
        XY_WING = pattern(42, "XY-wing", wings::xy);
        XYZ_WING = pattern(44, "XYZ-wing", wings::xyz);
        W_WING = pattern(44, "W-wing", w_wing::find);
        REMOTE_PAIR = pattern(45, "remote pair", colouring::remote_pair);
        UNIQUE_RECTANGLE = unique(45, "unique rectangle", rectangles::of_type::<1>);
        RECTANGLE_TYPE_2 = unique(45, "unique rectangle type 2", rectangles::of_type::<2>);
        RECTANGLE_TYPE_3 = unique(46, "unique rectangle type 3", rectangles::of_type::<3>);
        RECTANGLE_TYPE_4 = unique(45, "unique rectangle type 4", rectangles::of_type::<4>);
        RECTANGLE_TYPE_5 = unique(46, "unique rectangle type 5", rectangles::of_type::<5>);
        RECTANGLE_TYPE_6 = unique(46, "unique rectangle type 6", rectangles::of_type::<6>);
        HIDDEN_RECTANGLE = unique(48, "hidden rectangle", rectangles::of_type::<{ rectangles::HIDDEN }>);
        UNIQUE_LOOP = unique(46, "unique loop", uniqueness::long_loop);
        GRAVE = unique(56, "bivalue universal grave", uniqueness::grave);
        FINNED_X_WING = pattern(42, "finned X-wing", finned::finned::<2>);
        SASHIMI_X_WING = pattern(43, "sashimi X-wing", finned::sashimi::<2>);
        FINNED_SWORDFISH = pattern(48, "finned swordfish", finned::finned::<3>);
        SASHIMI_SWORDFISH = pattern(49, "sashimi swordfish", finned::sashimi::<3>);
        NAKED_QUAD = pattern(50, "naked quad", subsets::naked::<4>);
        HIDDEN_QUAD = pattern(54, "hidden quad", subsets::hidden::<4>);
        JELLYFISH = pattern(52, "jellyfish", fish::find::<4>);
        FINNED_JELLYFISH = pattern(56, "finned jellyfish", finned::finned_or_sashimi::<4>);
        WXYZ_WING = pattern(55, "WXYZ-wing", wings::wxyz);
        SIMPLE_COLOURING = pattern(50, "simple colouring", colouring::simple);
        X_CHAIN = chain(54, "X-chain", ChainKind::X);
        XY_CHAIN = chain(66, "XY-chain", ChainKind::Xy);
        ALTERNATING_CHAIN = chain(70, "alternating inference chain", ChainKind::Alternating);
        CONTINUOUS_LOOP = chain(68, "continuous loop", ChainKind::Loop);
        GROUPED_CHAIN = chain(70, "grouped chain", ChainKind::Grouped);
        GROUPED_LOOP = chain(69, "grouped loop", ChainKind::GroupedLoop);
        ALS_XZ = chain(62, "ALS-XZ", ChainKind::AlsXz);
        ALS_CHAIN = chain(71, "ALS chain", ChainKind::WithSets);
        NISHIO = forcing(75, "Nishio", dynamic::nishio);
        CELL_FORCING_CHAIN = forcing(80, "cell forcing chain", forcing::by_cell);
        REGION_FORCING_CHAIN = forcing(80, "region forcing chain", forcing::by_region);
        DYNAMIC_FORCING_CHAIN = forcing(85, "dynamic forcing chain", dynamic::any_digit);
        LAST_IN_CAGE = placing(11, "last cell of a cage", cages::last_cell).only_in(Killer);
        CAGE_COMBINATIONS = pattern(24, "cage combinations", cages::combinations).only_in(Killer);
        INNIE_OR_OUTIE = placing(22, "innie or outie", cages::innie_or_outie).only_in(Killer);
        CAGE_POINTING = pattern(27, "cage pointing", cages::pointing).only_in(Killer);
        HIDDEN_CAGE = pattern(33, "hidden cage", cages::hidden::<2, 6>).only_in(Killer);
        DIFFERENCE = pattern(44, "innie-outie difference", cages::difference::<2, 5>).only_in(Killer);
        BLOCKED_COMBINATION = pattern(45, "blocked combination", cages::blocked).only_in(Killer);
        LEFTOVERS = pattern(31, "law of leftovers", leftovers::find).only_in(Jigsaw);
        CONSTRAINT_SINGLE = placing(13, "constraint single", constraints::single).taught_in(Variant::KROPKI);
        THERMOMETER = limits!("thermometer", THERMO);
        ARROW = limits!("arrow", ARROW);
        KROPKI = limits!("kropki dots", KROPKI);
        XV = limits!("X and V", XV);
        WHISPERS = limits!("whisper line", WHISPERS);
        RENBAN = limits!("renban line", RENBAN);
        CONSTRAINT = pattern(24, "constraint", constraints::other_limits).without_lesson();
        CONSTRAINT_POINTING = pattern(27, "constraint pointing", constraints::pointing).taught_in(Variant::RENBAN);
        SHARED_PEER = pattern(29, "shared peer", constraints::shared_peer).taught_in(Variant::ANTI_KNIGHT);
        EITHER_PLACE = pattern(35, "either place", constraints::either_place).taught_in(Variant::KROPKI);
        BLOCKED_FILLING = pattern(45, "blocked filling", constraints::blocked).taught_in(Variant::ARROW);
        CONSTRAINT_NET = forcing(90, "constraint net", constraints::net::find).without_lesson();
    }
    // A hint tells each of these as one of the above.
    only_graded {
        DIRECT_CLAIMING = placing(19, "direct claiming", locked::direct_claiming);
        THREE_LINK_TURBOT_FISH = pattern(54, "three-link turbot fish", turbots::long::<3>);
        FOUR_LINK_TURBOT_FISH = pattern(58, "four-link turbot fish", turbots::long::<4>);
        VWXYZ_WING = pattern(62, "VWXYZ-wing", wings::vwxyz);
        X_CYCLE = pattern(65, "X-cycle", chains::x_cycle);
        XY_CYCLE = pattern(65, "XY-cycle", chains::xy_cycle);
    }
}

/// The largest almost locked set that is of any use on a 9×9.
const MOST_CELLS_IN_SET: usize = 7;
/// Any technique sweeps the board some dozens of times, before the work that it charges for itself.
const WORK_PER_CELL_SWEPT: usize = 40;
/// The work allowed for listing the instances of one technique: about a third of a second.
const WORK_PER_LISTING: u64 = 100_000_000;

/// Looks at the candidates, and offers the search every step of one technique.
pub(super) type Finder = fn(&Candidates, &mut Search);

/// A technique, and how to look for it.
#[derive(Debug)]
pub(crate) struct Method {
    pub(crate) technique: Technique,
    pub(super) source: StepSource,
    pub(crate) scope: TechniqueScope,
}

/// The puzzles in which a technique is looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TechniqueScope {
    Any,
    Variant(Variant),
    /// Puzzles with a constraint of any kind. If it has a lesson, that is on this variant.
    Constraints(Option<Variant>),
}

impl TechniqueScope {
    pub(super) fn includes(self, rules: &Rules) -> bool {
        match self {
            Self::Any => true,
            Self::Variant(variant) => rules.variants().contains(variant),
            Self::Constraints(_) => !rules.other_constraints().is_empty(),
        }
    }
}

/// Where the steps of a technique come from.
#[derive(Clone, Copy, Debug)]
pub(super) enum StepSource {
    /// Its steps fill a cell.
    Placing(Finder),
    Pattern(Finder),
    /// Its steps are sound only in a classic puzzle with one solution.
    Unique(Finder),
    /// One search finds chains of every kind, and each is then named.
    Chain(ChainKind),
    Forcing(Finder),
}

const fn placing(tenths: u8, name: &'static str, find: Finder) -> Method {
    Method {
        technique: Technique::new(tenths, name),
        source: StepSource::Placing(find),
        scope: TechniqueScope::Any,
    }
}

const fn pattern(tenths: u8, name: &'static str, find: Finder) -> Method {
    Method {
        technique: Technique::new(tenths, name),
        source: StepSource::Pattern(find),
        scope: TechniqueScope::Any,
    }
}

const fn unique(tenths: u8, name: &'static str, find: Finder) -> Method {
    Method {
        technique: Technique::new(tenths, name),
        source: StepSource::Unique(find),
        scope: TechniqueScope::Any,
    }
}

const fn chain(tenths: u8, name: &'static str, kind: ChainKind) -> Method {
    Method {
        technique: Technique::new(tenths, name),
        source: StepSource::Chain(kind),
        scope: TechniqueScope::Any,
    }
}

const fn forcing(tenths: u8, name: &'static str, find: Finder) -> Method {
    Method {
        technique: Technique::new(tenths, name),
        source: StepSource::Forcing(find),
        scope: TechniqueScope::Any,
    }
}

impl Method {
    const fn only_in(self, variant: Variant) -> Self {
        Self { scope: TechniqueScope::Variant(variant), ..self }
    }

    const fn taught_in(self, variant: Variant) -> Self {
        Self { scope: TechniqueScope::Constraints(Some(variant)), ..self }
    }

    /// For what no generated puzzle needs, and so has no drills.
    const fn without_lesson(self) -> Self {
        Self { scope: TechniqueScope::Constraints(None), ..self }
    }

    pub(crate) fn level(&self) -> Level {
        self.technique.rating().level()
    }

    /// Whether its steps fill a cell, rather than remove candidates.
    pub(crate) const fn fills_a_cell(&self) -> bool {
        matches!(self.source, StepSource::Placing(_))
    }

    pub(crate) const fn assumes_unique(&self) -> bool {
        matches!(self.source, StepSource::Unique(_))
    }

    pub(crate) fn is_forcing(&self) -> bool {
        matches!(self.source, StepSource::Forcing(_))
    }

    /// Its steps in `candidates`, which between them do all that the technique can do there.
    ///
    /// A chain that needs only some of the links of its kind comes under its own, simpler name.
    pub(crate) fn instances(&self, candidates: &Candidates) -> Vec<Step> {
        self.steps(candidates, &mut Search::new(Budget::new(WORK_PER_LISTING, &CancelToken::NEVER)))
    }

    pub(super) fn steps(&self, candidates: &Candidates, search: &mut Search) -> Vec<Step> {
        let is_foreign = !self.scope.includes(candidates.rules());
        if is_foreign || search.spend(WORK_PER_CELL_SWEPT * candidates.by_cell().len()).is_err() {
            return Vec::new();
        }
        search.start_round(Rating::MAX, Rating::MAX);
        search.turn_to(self.technique);
        match self.source {
            // A uniqueness pattern has two fillings that the houses cannot tell apart. Another rule might.
            StepSource::Unique(_) if !candidates.rules().is_classic() => {}
            StepSource::Placing(find) | StepSource::Pattern(find) | StepSource::Unique(find) => {
                search.keep_all();
                find(candidates, search);
            }
            // There are thousands, so only those that are shorter than the last are built.
            StepSource::Forcing(find) => find(candidates, search),
            StepSource::Chain(kind) => {
                return as_steps(chains_of(kind, candidates, search), candidates);
            }
        }
        search.finish_round().collect()
    }
}

fn chains_of(kind: ChainKind, candidates: &Candidates, search: &mut Search) -> Vec<Chain> {
    let links = match kind {
        ChainKind::X => Links::OneDigit,
        ChainKind::Xy => Links::Cells,
        ChainKind::Alternating | ChainKind::Loop => Links::Plain,
        ChainKind::Grouped | ChainKind::GroupedLoop => Links::Grouped,
        ChainKind::WithSets => Links::WithSets(MOST_CELLS_IN_SET),
        ChainKind::AlsXz => return pairs_of_sets(candidates, MOST_CELLS_IN_SET, search),
    };
    shortest_chains(candidates, links, Effort::ENDLESS, search)
}

/// The chains that remove anything, each under the name of its kind.
pub(super) fn as_steps(chains: Vec<Chain>, candidates: &Candidates) -> Vec<Step> {
    let mut steps = Vec::new();
    for chain in chains {
        let (kind, removed) = (chain.kind(), chain.removals(candidates));
        let is_named =
            |method: &&Method| matches!(method.source, StepSource::Chain(its) if its == kind);
        if !removed.is_empty()
            && let Some(&Method { technique, .. }) = REPERTOIRE.iter().find(is_named)
        {
            let cells = |link: &StrongLink| {
                if let Basis::Set(set) = link.basis { set.places.len() } else { 1 }
            };
            let bonus = RatingBonus::taught_chain(
                kind,
                chain.links.len(),
                chain.links.iter().map(cells).sum(),
            );
            steps.push(Step {
                technique,
                rating: technique.rating().plus(bonus),
                pattern: Pattern::Chain(chain),
                conclusion: Conclusion::Remove(removed),
            });
        }
    }
    steps
}
