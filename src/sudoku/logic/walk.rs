//! Climbs the ladder, round after round.

use super::grid::Grid;
use super::ladder::{LADDER, Outcome, Rung};
use super::layout::Candidate;
use super::search::Search;
use super::step::{Effect, Pattern, Placement, Premise, Step};
use super::{Rating, Technique};
use crate::sudoku::{Board, Cell};

/// A grid on its way to being solved.
///
/// A round takes *all* the easiest steps at once. So the way does not depend on the order in which
/// cells and values happen to be searched, and one costly search pays for many steps.
#[derive(Debug)]
pub(crate) struct Walk {
    grid: Grid,
    search: Search,
    ceiling: Rating,
    /// The hardest step so far.
    hardest: Rating,
    /// With less work left than this, any step that does not raise the rating is good enough.
    hurry_below: usize,
}

impl Walk {
    /// The easiest way through a puzzle that has one solution, within a budget of `work`.
    pub(crate) fn new(grid: Grid, work: usize) -> Self {
        Self {
            grid,
            search: Search::new(work),
            ceiling: Rating::MAX,
            hardest: Rating::LEAST,
            hurry_below: work - work / 8,
        }
    }

    /// Takes no step rated above `ceiling`.
    pub(super) fn up_to(self, ceiling: Rating) -> Self {
        Self { ceiling, ..self }
    }

    /// Whether the grid can be filled, by any way and without assuming that it has one solution.
    pub(super) fn proves(mut self) -> bool {
        let ceiling = self.ceiling;
        let of = |outcome| LADDER.iter().filter(move |rung| rung.outcome == outcome);
        let has_all_singles = of(Outcome::Single).all(|rung| rung.technique.rating() <= ceiling);
        loop {
            if has_all_singles {
                self.grid.fill_singles();
            }
            if self.grid.is_full() {
                return true;
            }
            // A removal that is kept does all that its direct form does, and more.
            let singles = of(Outcome::Single).filter(|_| !has_all_singles);
            let rungs = singles.chain(of(Outcome::Removal)).chain(of(Outcome::Direct));
            self.search.start_round(ceiling, ceiling);
            self.climb(rungs.filter(|rung| !rung.assumes_unique));
            let steps = self.search.finish_round();
            if steps
                .fold(0, |taken, mut step| taken + usize::from(self.grid.apply(&mut step.effect)))
                == 0
            {
                return false;
            }
        }
    }

    pub(crate) fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Takes the easiest steps there are and hands each to `record`. Says if there were any.
    pub(crate) fn advance(&mut self, mut record: impl FnMut(Step)) -> bool {
        if self.grid.is_full() {
            return false;
        }
        let is_hurried = self.search.work_left() < self.hurry_below;
        let floor = if is_hurried { self.hardest } else { Rating::LEAST };
        self.search.start_round(floor, self.ceiling);
        self.climb(LADDER.iter());
        let steps = self.search.finish_round();
        let sizes =
            Vec::from_iter(steps.as_slice().iter().map(|step| marks_in_pattern(&self.grid, step)));
        let mut has_moved = false;
        for (mut step, size) in steps.zip(sizes) {
            // A pattern that an earlier step has eaten into still holds, but reads as nonsense.
            if size == marks_in_pattern(&self.grid, &step) && self.grid.apply(&mut step.effect) {
                has_moved = true;
                self.hardest = self.hardest.max(step.rating);
                record(step);
            }
        }
        has_moved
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
        // Each placement fills a cell, so looking for them is bounded without a budget.
        let is_free = rung.outcome != Outcome::Removal;
        let sweep = 4 * self.grid.marks().len();
        if self.search.turn_to(rung.technique) && (is_free || self.search.spend(sweep)) {
            (rung.find)(&self.grid, &mut self.search);
        }
    }

    /// Every step that would fill a cell right now. None is taken.
    pub(crate) fn placements(&mut self) -> Vec<Step> {
        self.search.start_round(self.ceiling, self.ceiling);
        LADDER
            .iter()
            .filter(|rung| rung.outcome != Outcome::Removal)
            .for_each(|rung| self.try_rung(rung));
        self.search.finish_round().collect()
    }

    /// Goes to the end, with a value from `solution` wherever reasoning is stuck.
    pub(super) fn finish(mut self, solution: &Board, mut record: impl FnMut(Step)) {
        loop {
            while self.advance(&mut record) {}
            let Some(trial) = self.take_trial(solution) else { return };
            record(trial);
        }
    }

    /// Fills a cell with the fewest candidates.
    fn take_trial(&mut self, solution: &Board) -> Option<Step> {
        let cell = self.grid.empty_cells().min_by_key(|&cell| self.grid.digits(cell).len())?;
        let mut step = Step::trial(cell, solution)?;
        self.grid.apply(&mut step.effect).then_some(step)
    }
}

fn marks_in_pattern(grid: &Grid, step: &Step) -> usize {
    if matches!(step.pattern, Pattern::Single) {
        return 0;
    }
    let premises = step.premises(grid.layout());
    premises.map(|premise| (premise.options & grid.options(premise.slot)).len()).sum()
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
            effect: Effect::Place(Placement { candidate, premise }),
        })
    }
}
