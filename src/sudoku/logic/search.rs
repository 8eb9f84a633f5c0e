//! Where the techniques hand in what they find.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::vec::Drain;

use super::grid::Grid;
use super::layout::Candidate;
use super::step::{Effect, Pattern, Placement, Step};
use super::web::Web;
use super::{Rating, Technique};
use crate::sudoku::Digit;

/// Gathers the easiest steps of one round, and counts the work of finding them.
#[derive(Debug)]
pub(crate) struct Search {
    steps: Vec<Step>,
    /// The technique that is searching now.
    technique: Technique,
    /// Harder steps are not wanted. It falls as easier ones turn up.
    limit: Rating,
    /// The limit falls no lower: up to here, any step is as good as another.
    floor: Rating,
    work_left: usize,
    /// The lowest rating at which each candidate is removed in this round.
    removed_at: BTreeMap<Candidate, Rating>,
    web: Option<Rc<Web>>,
    /// How many candidates a digit had when a technique last searched it in vain.
    barren: BTreeMap<(Technique, Digit), usize>,
}

impl Search {
    /// A unit of `work` is about one look at a candidate.
    pub(super) fn new(work: usize) -> Self {
        let (limit, floor) = (Rating::MAX, Rating::MAX);
        Self {
            steps: Vec::new(),
            technique: Technique::TRIAL,
            limit,
            floor,
            work_left: work,
            removed_at: BTreeMap::new(),
            web: None,
            barren: BTreeMap::new(),
        }
    }

    pub(super) fn start_round(&mut self, floor: Rating, ceiling: Rating) {
        self.steps.clear();
        self.removed_at.clear();
        self.web = None;
        (self.floor, self.limit) = (floor, ceiling);
    }

    /// Credits what is found from now on to `technique`, and says if that could be wanted.
    pub(super) fn turn_to(&mut self, technique: Technique) -> bool {
        self.technique = technique;
        technique.rating() <= self.limit
    }

    /// The grid as a graph, built at most once in a round.
    pub(super) fn web(&mut self, grid: &Grid) -> Rc<Web> {
        let web = Rc::clone(self.web.get_or_insert_with(|| Rc::new(Web::new(grid))));
        self.spend(16 * web.len());
        web
    }

    /// Runs a costly search on each digit, but not where it found nothing and nothing has changed.
    pub(super) fn for_each_digit(&mut self, grid: &Grid, mut find: impl FnMut(&mut Self, Digit)) {
        for digit in grid.layout().shape().digits().iter() {
            let (key, count) = ((self.technique, digit), grid.count(digit));
            if count > 0 && self.barren.get(&key) != Some(&count) {
                find(self, digit);
                if !self.has_found() {
                    self.barren.insert(key, count);
                }
            }
        }
    }

    pub(super) fn has_found(&self) -> bool {
        !self.steps.is_empty()
    }

    /// The steps of the round, easiest first.
    pub(super) fn finish_round(&mut self) -> Drain<'_, Step> {
        self.steps.retain(|step| step.rating <= self.limit);
        self.steps.sort_by_key(|step| step.rating);
        self.steps.drain(..)
    }

    /// Whether a step rated `extra` tenths above the technique's least would be kept.
    pub(super) fn wants(&self, extra: usize) -> bool {
        self.technique.rating().plus(extra) <= self.limit
    }

    pub(super) fn place(&mut self, pattern: Pattern, placement: Placement) {
        self.keep(0, pattern, Effect::Place(placement));
    }

    /// Offers a step, if it removes anything that no step as easy does. Only then is its pattern built.
    pub(super) fn remove(
        &mut self,
        extra: usize,
        candidates: Vec<Candidate>,
        pattern: impl FnOnce() -> Pattern,
    ) {
        let rating = self.technique.rating().plus(extra);
        let is_new = |each| self.removed_at.get(each).is_none_or(|&known| rating < known);
        if rating <= self.limit && candidates.iter().any(is_new) {
            for &candidate in &candidates {
                let known = self.removed_at.entry(candidate).or_insert(rating);
                *known = rating.min(*known);
            }
            self.keep(extra, pattern(), Effect::Remove(candidates));
        }
    }

    fn keep(&mut self, extra: usize, pattern: Pattern, effect: Effect) {
        let rating = self.technique.rating().plus(extra);
        self.limit = self.limit.min(rating.max(self.floor));
        self.steps.push(Step { technique: self.technique, rating, pattern, effect });
    }

    /// Counts `work`, and says if the budget allows more.
    pub(super) fn spend(&mut self, work: usize) -> bool {
        self.work_left = self.work_left.saturating_sub(work);
        self.work_left > 0
    }

    pub(super) fn work_left(&self) -> usize {
        self.work_left
    }
}
