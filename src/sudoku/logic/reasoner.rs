//! Solves by reasoning, in rounds: climb the ladder until a technique finds something, take its
//! easiest steps, and start again from the bottom.
//!
//! A round takes *all* the easiest steps at once. So the way does not depend on the order in which
//! cells and values happen to be searched, and one costly search pays for many steps.

use super::Rating;
use super::candidates::Candidates;
use super::ladder::{LADDER, Rung, StepKind};
use super::rating_bonus::RatingBonus;
use super::search::Search;
use super::step::{Pattern, Step};
use crate::budget::Budget;
use crate::sudoku::Board;

/// Any technique sweeps the board a few times, before the work that it charges for itself.
const WORK_PER_CELL_SWEPT: usize = 4;
/// One part in this many of the budget goes to finding the very easiest steps. After that, any step
/// that does not raise the rating will do, so that a huge puzzle still gets to its end.
const CAREFUL_SHARE: u64 = 8;

/// A puzzle on its way to being solved.
#[derive(Debug)]
pub(crate) struct Reasoner<'rules> {
    candidates: Candidates<'rules>,
    search: Search,
    /// No harder step is taken.
    ceiling: Rating,
    takes_removals: bool,
    /// The hardest step so far.
    hardest: Rating,
    /// With less work left than this, the careful share of the budget is spent.
    hurry_below: u64,
}

impl<'rules> Reasoner<'rules> {
    pub(crate) fn new(candidates: Candidates<'rules>, budget: Budget) -> Self {
        let work = budget.work_left();
        Self {
            candidates,
            search: Search::new(budget),
            ceiling: Rating::MAX,
            takes_removals: true,
            hardest: Rating::LEAST,
            hurry_below: work - work / CAREFUL_SHARE,
        }
    }

    /// Takes no step rated above `ceiling`.
    pub(crate) fn up_to(self, ceiling: Rating) -> Self {
        Self { ceiling, ..self }
    }

    /// Takes only steps that fill a cell.
    pub(crate) fn only_placing(self) -> Self {
        Self { takes_removals: false, ..self }
    }

    pub(crate) fn candidates(&self) -> &Candidates<'rules> {
        &self.candidates
    }

    pub(super) fn budget(&self) -> &Budget {
        self.search.budget()
    }

    /// Takes the easiest steps there are and hands each to `record`. Says if there were any.
    ///
    /// It assumes that the puzzle has one solution.
    pub(crate) fn advance(&mut self, mut record: impl FnMut(Step)) -> bool {
        if self.candidates.is_full() {
            return false;
        }
        let is_hurried = self.search.budget().work_left() < self.hurry_below;
        let floor = if is_hurried { self.hardest } else { Rating::LEAST };
        self.search.start_round(floor, self.ceiling);
        // A uniqueness pattern has two fillings that the houses cannot tell apart. Another rule might.
        let allows_uniqueness = self.candidates.rules().is_classic();
        self.climb(LADDER.iter().filter(|rung| allows_uniqueness || !rung.assumes_unique));

        take_together(&mut self.candidates, self.search.finish_round(), |step| {
            self.hardest = self.hardest.max(step.rating);
            record(step);
        })
    }

    /// Goes to the end, with a value from `solution` wherever reasoning is stuck.
    pub(super) fn finish(mut self, solution: &Board, mut record: impl FnMut(Step)) {
        loop {
            while self.advance(&mut record) {}
            let Some(mut trial) = Step::easiest_trial(&self.candidates, solution) else { return };
            self.candidates.apply(&mut trial.conclusion);
            record(trial);
        }
    }

    /// Every step that would fill a cell right now. None is taken.
    pub(crate) fn placements(&mut self) -> Vec<Step> {
        self.search.start_round(self.ceiling, self.ceiling);
        for rung in LADDER {
            if rung.kind != StepKind::Removal {
                self.try_rung(rung);
            }
        }
        self.search.finish_round().collect()
    }

    /// Whether the board can be filled, by any way and without assuming that it has one solution.
    pub(super) fn can_fill(mut self) -> bool {
        let ceiling = self.ceiling;
        self.search.skip_reasons();
        let rungs_of = |kind: StepKind| LADDER.iter().filter(move |rung| rung.kind == kind);
        // If every kind of single is allowed, they can be filled in without building steps.
        let allows_all_singles =
            rungs_of(StepKind::Single).all(|rung| rung.technique.rating() <= ceiling);
        // Removals come before their direct forms, as one that is kept does as much and more.
        let kinds: &[StepKind] = if allows_all_singles {
            &[StepKind::Removal, StepKind::Direct]
        } else {
            &[StepKind::Single, StepKind::Removal, StepKind::Direct]
        };
        loop {
            if allows_all_singles {
                self.candidates.fill_singles();
            }
            if self.candidates.is_full() {
                return true;
            }
            self.search.start_round(ceiling, ceiling);
            let rungs = kinds.iter().flat_map(|&kind| rungs_of(kind));
            self.climb(rungs.filter(|rung| !rung.assumes_unique));
            let mut has_moved = false;
            for mut step in self.search.finish_round() {
                has_moved |= self.candidates.apply(&mut step.conclusion);
            }
            if !has_moved {
                return false;
            }
        }
    }

    /// Tries one rung after another, until one has steps to offer.
    fn climb(&mut self, rungs: impl Iterator<Item = &'static Rung>) {
        for rung in rungs {
            if self.search.has_found() && !rung.competes {
                break;
            }
            self.try_rung(rung);
        }
    }

    fn try_rung(&mut self, rung: &Rung) {
        let is_foreign = !rung.scope.includes(self.candidates.rules());
        if is_foreign || rung.kind == StepKind::Removal && !self.takes_removals {
            return;
        }
        self.search.turn_to(rung.technique);
        if !self.search.wants(RatingBonus::NONE) {
            return;
        }
        // Placements are free: each fills a cell, so the search for them ends by itself, and a
        // puzzle past its budget can still be finished with singles and trial.
        let sweep = WORK_PER_CELL_SWEPT * self.candidates.by_cell().len();
        if rung.kind == StepKind::Removal && self.search.spend(sweep).is_err() {
            return;
        }
        (rung.find)(&self.candidates, &mut self.search);
    }
}

/// Takes `steps`, which were all found in `candidates`, and hands each to `record`. Says if any did
/// anything.
pub(super) fn take_together(
    candidates: &mut Candidates,
    steps: std::vec::Drain<'_, Step>,
    mut record: impl FnMut(Step),
) -> bool {
    let marks_when_found: Vec<usize> =
        steps.as_slice().iter().map(|step| marks_in_pattern(candidates, step)).collect();
    let mut has_moved = false;
    for (mut step, marks_when_found) in steps.zip(marks_when_found) {
        // Skip a step whose marks an earlier step removed: its hint would name marks that are gone.
        if marks_in_pattern(candidates, &step) == marks_when_found
            && candidates.apply(&mut step.conclusion)
        {
            has_moved = true;
            record(step);
        }
    }
    has_moved
}

/// How many of the marks that the pattern of `step` names are on the board.
fn marks_in_pattern(candidates: &Candidates, step: &Step) -> usize {
    if matches!(step.pattern, Pattern::Single) {
        return 0;
    }
    let premises = step.premises(candidates.rules());
    premises.map(|premise| (premise.options & candidates.options(premise.slot)).len()).sum()
}
