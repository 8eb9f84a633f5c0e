//! The techniques of a puzzle with constraints. They know no particular rule.
//!
//! ```text
//!   (1234)══234══5══6789      A *limit*: the thermometer leaves no room for a 4 in its bulb.
//!       ×
//! ```
//!
//! This file has what a constraint allows in its own cells. `elsewhere` has what it forces outside
//! them, `places` what follows from the places of a value, `net` what follows from a supposition,
//! and `probe` what a finding rests on.

mod elsewhere;
pub(crate) mod net;
mod places;
mod probe;

use std::collections::BTreeMap;

pub(crate) use elsewhere::{blocked, pointing};
pub(crate) use places::{SharedPeer, either_place, shared_peer};
use probe::Probe;

use crate::sudoku::logic::rating_bonus::RatingBonus;
use crate::sudoku::logic::search::Search;
use crate::sudoku::logic::{Candidate, Candidates, Placement, Premise, Slot};
use crate::sudoku::rules::Demand;
use crate::sudoku::{Cell, ConstraintKind, Digit, DigitSet, Variant};

/// Choosing among more values than this is the work of a naked single.
const MOST_VALUES_FOR_SINGLE: usize = 2;
/// With more empty cells than this, a sum or a run takes combinations.
const MOST_OPEN_FOR_SINGLE: usize = 2;

/// What is made of one relation.
#[derive(Clone, Debug)]
pub(crate) struct Limit {
    /// Its position among the relations of the rules.
    pub(crate) relation: usize,
    pub(crate) kind: ConstraintKind,
    pub(crate) finding: Finding,
    /// The cells whose values or candidates it takes for that.
    pub(crate) grounds: Vec<Cell>,
    pub(crate) premises: Vec<Premise>,
}

#[derive(Clone, Debug)]
pub(crate) enum Finding {
    /// Its values leave a cell only these, of which the cell's peers leave one.
    Single(Candidate, DigitSet),
    /// No filling has the removed candidates.
    Fillings,
    /// Every filling has this value in one of these cells.
    MustHold(Digit, Vec<Cell>),
    /// Every filling that has a removed candidate leaves this slot no option.
    Blocked(Slot),
}

/// Fills a cell by the values on its constraint, with no marks.
pub(crate) fn single(candidates: &Candidates, search: &mut Search) {
    for probe in Probe::all(candidates).filter(Probe::has_value) {
        let mut allowed = probe.by_values();
        probe.relation.settle(&mut allowed);
        for (index, cell) in probe.open_cells() {
            let allowed = allowed[index];
            if allowed.len() <= MOST_VALUES_FOR_SINGLE
                && is_near_a_value(&probe, index)
                && let Some(digit) = (allowed & candidates.unmarked(cell)).single()
            {
                let candidate = Candidate { cell, digit };
                let others = (candidates.rules().shape().digits() - allowed).iter();
                let lost = Vec::from_iter(others.map(|digit| Candidate { cell, digit }));
                let holds = |options: &[DigitSet]| probe.rules_out(options, &lost);
                let pattern = probe.pattern(Finding::Single(candidate, allowed), holds);
                let premise = Premise::cell(cell, candidates.rules().shape().digits());
                search.offer_placement(pattern, Placement { candidate, premise });
            }
        }
    }
}

/// Whether the cell at `index` follows from the relation's values at a glance.
fn is_near_a_value(probe: &Probe, index: usize) -> bool {
    let cells = &probe.relation.cells;
    if let Demand::Pairs(_) = probe.relation.demand {
        let around = &cells[index.saturating_sub(1)..cells.len().min(index + 2)];
        around.iter().any(|&cell| probe.candidates.value(cell).is_some())
    } else {
        probe.open_cells().count() <= MOST_OPEN_FOR_SINGLE
    }
}

/// The limits of one of the variants that have a technique of their own.
pub(crate) fn limits_of(variant: Variant, candidates: &Candidates, search: &mut Search) {
    for probe in Probe::all(candidates).filter(|probe| probe.is_of(variant)) {
        offer_limits(&probe, search);
    }
}

pub(crate) fn other_limits(candidates: &Candidates, search: &mut Search) {
    for probe in Probe::all(candidates) {
        if !Variant::MODERN.into_iter().any(|variant| probe.is_of(variant)) {
            offer_limits(&probe, search);
        }
    }
}

/// All that follows from its values alone is one step, and so are the removals that rest on the
/// candidates of the same cells.
fn offer_limits(probe: &Probe, search: &mut Search) {
    if search.spend(probe.work()).is_err() {
        return;
    }
    let mut lost = probe.lost_with(&probe.by_marks());
    if lost.is_empty() {
        return;
    }
    let by_sight = probe.lost_with(&probe.by_sight());
    lost.retain(|each| !by_sight.contains(each));
    // Along a line of pairs, marks are passed on one cell at a time, however long it is.
    let is_of_pairs = matches!(probe.relation.demand, Demand::Pairs(_));
    let bonus = RatingBonus::cage(probe.open_cells().count(), !is_of_pairs);
    for (bonus, lost) in [(RatingBonus::NONE, by_sight), (bonus, lost)] {
        if lost.is_empty() || !search.wants(bonus) {
            continue;
        }
        let steps = if search.needs_reasons() { by_grounds(probe, lost) } else { vec![lost] };
        for removed in steps {
            let _ = search.spend(probe.work() * removed.len());
            search.offer_removal(bonus, removed.clone(), || {
                probe.pattern(Finding::Fillings, |options| probe.rules_out(options, &removed))
            });
        }
    }
}

fn by_grounds(probe: &Probe, lost: Vec<Candidate>) -> Vec<Vec<Candidate>> {
    let by_values = probe.lost_with(&probe.by_values());
    let mut steps: BTreeMap<Vec<Cell>, Vec<Candidate>> = BTreeMap::new();
    for each in lost {
        let grounds = if by_values.contains(&each) {
            Vec::new()
        } else {
            probe.grounds(&|options| probe.rules_out(options, &[each])).0
        };
        steps.entry(grounds).or_default().push(each);
    }
    steps.into_values().collect()
}
