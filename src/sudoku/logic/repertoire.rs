//! The techniques that hints use and the course teaches, under the names that players know.
//!
//! The `ladder` rates a puzzle as Sukaku Explainer would, and so must stay as it is. This table is free
//! to sort the same patterns otherwise, and to add more. Its order is that of the course. A technique
//! that the ladder lacks has a rating of our own choosing, which only places it in a level.

use super::effort::Effort;
use super::family::alternating::{Links, pairs_of_sets, shortest_chains};
use super::family::uniqueness::rectangles;
use super::family::{
    Chain, ChainKind, cages, colouring, dynamic, finned, fish, forcing, leftovers, locked, singles,
    subsets, two_links, uniqueness, w_wing, wings,
};
use super::ladder::Finder;
use super::rating_bonus::RatingBonus;
use super::search::Search;
use super::{Candidates, Conclusion, Pattern, Rating, Step, Technique};
use crate::budget::{Budget, CancelToken};
use crate::sudoku::Level;
use crate::sudoku::Variant::{self, Jigsaw, Killer};

/// To add a technique, write a function that offers its steps, and give it a row here and a lesson.
pub(crate) const REPERTOIRE: &[Method] = &[
    placing(10, "last empty cell of a house", singles::last_cell),
    placing(12, "hidden single in a box", singles::hidden_in_box),
    placing(15, "hidden single in a row or column", singles::hidden_in_line),
    placing(23, "naked single", singles::naked),
    placing(17, "direct pointing", locked::direct_pointing),
    placing(20, "direct hidden pair", subsets::direct_hidden::<2>),
    placing(25, "direct hidden triple", subsets::direct_hidden::<3>),
    pattern(26, "pointing", locked::pointing),
    pattern(28, "claiming", locked::claiming),
    pattern(30, "naked pair", subsets::naked::<2>),
    pattern(34, "hidden pair", subsets::hidden::<2>),
    pattern(36, "naked triple", subsets::naked::<3>),
    pattern(32, "X-wing", fish::find::<2>),
    pattern(38, "swordfish", fish::find::<3>),
    pattern(40, "hidden triple", subsets::hidden::<3>),
    pattern(40, "skyscraper", two_links::skyscraper),
    pattern(41, "two-string kite", two_links::kite),
    pattern(42, "turbot fish", two_links::turbot),
    pattern(43, "empty rectangle", two_links::empty_rectangle),
    pattern(42, "XY-wing", wings::xy),
    pattern(44, "XYZ-wing", wings::xyz),
    pattern(44, "W-wing", w_wing::find),
    pattern(45, "remote pair", colouring::remote_pair),
    unique(45, "unique rectangle", rectangles::of_type::<1>),
    unique(45, "unique rectangle type 2", rectangles::of_type::<2>),
    unique(46, "unique rectangle type 3", rectangles::of_type::<3>),
    unique(45, "unique rectangle type 4", rectangles::of_type::<4>),
    unique(46, "unique rectangle type 5", rectangles::of_type::<5>),
    unique(46, "unique rectangle type 6", rectangles::of_type::<6>),
    unique(48, "hidden rectangle", rectangles::of_type::<{ rectangles::HIDDEN }>),
    unique(46, "unique loop", uniqueness::long_loop),
    unique(56, "bivalue universal grave", uniqueness::grave),
    pattern(42, "finned X-wing", finned::finned::<2>),
    pattern(43, "sashimi X-wing", finned::sashimi::<2>),
    pattern(48, "finned swordfish", finned::finned::<3>),
    pattern(49, "sashimi swordfish", finned::sashimi::<3>),
    pattern(50, "naked quad", subsets::naked::<4>),
    pattern(54, "hidden quad", subsets::hidden::<4>),
    pattern(52, "jellyfish", fish::find::<4>),
    pattern(56, "finned jellyfish", finned::finned_or_sashimi::<4>),
    pattern(55, "WXYZ-wing", wings::wxyz),
    pattern(50, "simple colouring", colouring::simple),
    chain(54, "X-chain", ChainKind::X),
    chain(66, "XY-chain", ChainKind::Xy),
    chain(70, "alternating inference chain", ChainKind::Alternating),
    chain(68, "continuous loop", ChainKind::Loop),
    chain(72, "grouped chain", ChainKind::Grouped),
    chain(72, "grouped loop", ChainKind::GroupedLoop),
    chain(72, "ALS-XZ", ChainKind::AlsXz),
    chain(76, "ALS chain", ChainKind::WithSets),
    forcing(75, "Nishio", dynamic::nishio),
    forcing(80, "cell forcing chain", forcing::by_cell),
    forcing(80, "region forcing chain", forcing::by_region),
    forcing(85, "dynamic forcing chain", dynamic::any_digit),
    placing(11, "last cell of a cage", cages::last_cell).only_in(Killer),
    pattern(24, "cage combinations", cages::combinations).only_in(Killer),
    placing(22, "innie or outie", cages::innie_or_outie).only_in(Killer),
    pattern(27, "cage pointing", cages::pointing).only_in(Killer),
    pattern(33, "hidden cage", cages::hidden::<2, 6>).only_in(Killer),
    pattern(44, "innie-outie difference", cages::difference::<2, 5>).only_in(Killer),
    pattern(45, "blocked combination", cages::blocked).only_in(Killer),
    pattern(31, "law of leftovers", leftovers::find).only_in(Jigsaw),
];

/// The largest almost locked set that is of any use on a 9×9.
const MOST_CELLS_IN_SET: usize = 7;
/// Any technique sweeps the board some dozens of times, before the work that it charges for itself.
const WORK_PER_CELL_SWEPT: usize = 40;
/// The work allowed for listing the instances of one technique: about a third of a second.
const WORK_PER_LISTING: u64 = 100_000_000;

/// A technique, and how to look for it.
#[derive(Debug)]
pub(crate) struct Method {
    pub(crate) technique: Technique,
    pub(super) source: Source,
    /// The rule that it reasons from, if that is not a classic one.
    pub(crate) variant: Option<Variant>,
}

/// Where the steps of a technique come from.
#[derive(Clone, Copy, Debug)]
pub(super) enum Source {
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
    Method { technique: Technique::new(tenths, name), source: Source::Placing(find), variant: None }
}

const fn pattern(tenths: u8, name: &'static str, find: Finder) -> Method {
    Method { technique: Technique::new(tenths, name), source: Source::Pattern(find), variant: None }
}

const fn unique(tenths: u8, name: &'static str, find: Finder) -> Method {
    Method { technique: Technique::new(tenths, name), source: Source::Unique(find), variant: None }
}

const fn chain(tenths: u8, name: &'static str, kind: ChainKind) -> Method {
    Method { technique: Technique::new(tenths, name), source: Source::Chain(kind), variant: None }
}

const fn forcing(tenths: u8, name: &'static str, find: Finder) -> Method {
    Method { technique: Technique::new(tenths, name), source: Source::Forcing(find), variant: None }
}

impl Method {
    const fn only_in(self, variant: Variant) -> Self {
        Self { variant: Some(variant), ..self }
    }

    pub(crate) fn level(&self) -> Level {
        self.technique.rating().level()
    }

    /// Whether its steps fill a cell, rather than remove candidates.
    pub(crate) fn fills_a_cell(&self) -> bool {
        matches!(self.source, Source::Placing(_))
    }

    pub(crate) fn assumes_unique(&self) -> bool {
        matches!(self.source, Source::Unique(_))
    }

    pub(crate) fn is_forcing(&self) -> bool {
        matches!(self.source, Source::Forcing(_))
    }

    /// Its steps in `candidates`, which between them do all that the technique can do there.
    ///
    /// A chain that needs only some of the links of its kind comes under its own, simpler name.
    pub(crate) fn instances(&self, candidates: &Candidates) -> Vec<Step> {
        self.steps(candidates, &mut Search::new(Budget::new(WORK_PER_LISTING, &CancelToken::NEVER)))
    }

    pub(super) fn steps(&self, candidates: &Candidates, search: &mut Search) -> Vec<Step> {
        let is_foreign =
            self.variant.is_some_and(|variant| !candidates.rules().variants().contains(variant));
        if is_foreign || search.spend(WORK_PER_CELL_SWEPT * candidates.by_cell().len()).is_err() {
            return Vec::new();
        }
        search.start_round(Rating::MAX, Rating::MAX);
        search.turn_to(self.technique);
        match self.source {
            // A uniqueness pattern has two fillings that the houses cannot tell apart. Another rule might.
            Source::Unique(_) if !candidates.rules().is_classic() => {}
            Source::Placing(find) | Source::Pattern(find) | Source::Unique(find) => {
                search.keep_all();
                find(candidates, search);
            }
            // There are thousands, so only those that are shorter than the last are built.
            Source::Forcing(find) => find(candidates, search),
            Source::Chain(kind) => {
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
            |method: &&Method| matches!(method.source, Source::Chain(its) if its == kind);
        if !removed.is_empty()
            && let Some(&Method { technique, .. }) = REPERTOIRE.iter().find(is_named)
        {
            steps.push(Step {
                technique,
                rating: technique.rating().plus(RatingBonus::taught_chain(kind, chain.links.len())),
                pattern: Pattern::Chain(chain),
                conclusion: Conclusion::Remove(removed),
            });
        }
    }
    steps
}
