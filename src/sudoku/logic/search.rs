//! Where the techniques hand in what they find.
//!
//! Reasoning goes in rounds. In a round, one technique after another looks at the same candidates
//! and *offers* its steps here. Only the easiest are kept: each step that is offered lowers the
//! limit to its own rating, and a technique can ask beforehand whether a step would be wanted.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::candidates::Candidates;
use super::graph::ImplicationGraph;
use super::rating_bonus::RatingBonus;
use super::slot::Candidate;
use super::step::{Conclusion, Pattern, Placement, Step};
use super::{Rating, Technique};
use crate::budget::{Budget, Exhausted};
use crate::sudoku::Digit;

/// Setting up a chain search visits each slot of each candidate a few times.
const WORK_PER_GRAPH_NODE: usize = 16;

/// Gathers the easiest steps of one round, and counts the work of finding them.
#[derive(Debug)]
pub(crate) struct Search {
    /// Its unit of work is about one look at a candidate.
    budget: Budget,
    /// The technique that is searching now.
    technique: Technique,
    steps: Vec<Step>,
    /// Harder steps are not wanted. It falls as easier ones turn up.
    limit: Rating,
    /// The limit falls no lower: up to here, any step is as good as another.
    floor: Rating,
    /// Whether a step is kept even if an earlier one removes the same candidates.
    keeps_all: bool,
    /// Unless it does, a step that removes candidates gets no pattern.
    needs_reasons: bool,
    /// The lowest rating at which each candidate is removed in this round.
    removed_at: BTreeMap<Candidate, Rating>,
    graph: Option<Rc<ImplicationGraph>>,
    /// How many candidates a digit had when a technique last searched it and found nothing.
    searched_in_vain: BTreeMap<(Technique, Digit), usize>,
}

impl Search {
    pub(super) fn new(budget: Budget) -> Self {
        Self {
            budget,
            technique: Technique::TRIAL,
            steps: Vec::new(),
            limit: Rating::MAX,
            floor: Rating::MAX,
            keeps_all: false,
            needs_reasons: true,
            removed_at: BTreeMap::new(),
            graph: None,
            searched_in_vain: BTreeMap::new(),
        }
    }

    /// Starts a round that takes no step above `ceiling`, and prefers none below `floor`.
    pub(super) fn start_round(&mut self, floor: Rating, ceiling: Rating) {
        self.steps.clear();
        self.removed_at.clear();
        self.graph = None;
        self.floor = floor;
        self.limit = ceiling;
        self.keeps_all = false;
    }

    /// Has this round keep every instance of a technique, for a caller that will choose among them.
    pub(super) fn keep_all(&mut self) {
        self.keeps_all = true;
    }

    pub(super) fn keeps_all(&self) -> bool {
        self.keeps_all
    }

    /// For a caller that wants only conclusions, which are far less work.
    pub(super) fn skip_reasons(&mut self) {
        self.needs_reasons = false;
    }

    pub(super) fn needs_reasons(&self) -> bool {
        self.needs_reasons
    }

    /// Credits what is offered from now on to `technique`.
    pub(super) fn turn_to(&mut self, technique: Technique) {
        self.technique = technique;
    }

    pub(super) fn has_found(&self) -> bool {
        !self.steps.is_empty()
    }

    /// The steps of the round, easiest first.
    pub(super) fn finish_round(&mut self) -> std::vec::Drain<'_, Step> {
        self.steps.retain(|step| step.rating <= self.limit);
        self.steps.sort_by_key(|step| step.rating);
        self.steps.drain(..)
    }

    /// Whether a step of the present technique with this bonus would be kept.
    pub(super) fn wants(&self, bonus: RatingBonus) -> bool {
        self.technique.rating().plus(bonus) <= self.limit
    }

    pub(super) fn offer_placement(&mut self, pattern: Pattern, placement: Placement) {
        self.keep(self.technique.rating(), pattern, Conclusion::Place(placement));
    }

    /// Keeps a step if it removes anything that no step as easy does.
    ///
    /// Most offers are turned down, so the `pattern` is built only for one that is kept.
    pub(super) fn offer_removal(
        &mut self,
        bonus: RatingBonus,
        removed: Vec<Candidate>,
        pattern: impl FnOnce() -> Pattern,
    ) {
        let rating = self.technique.rating().plus(bonus);
        let is_new = |candidate| self.removed_at.get(candidate).is_none_or(|&known| rating < known);
        if rating > self.limit || !removed.iter().any(is_new) {
            return;
        }
        if !self.keeps_all {
            for &candidate in &removed {
                let known = self.removed_at.entry(candidate).or_insert(rating);
                *known = rating.min(*known);
            }
        }
        let pattern = if self.needs_reasons { pattern() } else { Pattern::Trial };
        self.keep(rating, pattern, Conclusion::Remove(removed));
    }

    fn keep(&mut self, rating: Rating, pattern: Pattern, conclusion: Conclusion) {
        self.limit = self.limit.min(rating.max(self.floor));
        self.steps.push(Step { technique: self.technique, rating, pattern, conclusion });
    }

    /// The candidates as a graph, which the chain techniques of one round share.
    pub(super) fn graph(&mut self, candidates: &Candidates) -> Rc<ImplicationGraph> {
        let graph = self.graph.get_or_insert_with(|| Rc::new(ImplicationGraph::new(candidates)));
        let graph = Rc::clone(graph);
        // If this exhausts the budget, the caller finds out at its own next charge.
        let _ = self.spend(WORK_PER_GRAPH_NODE * graph.node_count());
        graph
    }

    /// Whether the present technique found nothing for `digit` when it had these very candidates.
    ///
    /// Candidates are only ever removed, so the same `count` means the same candidates.
    pub(super) fn was_searched_in_vain(&self, digit: Digit, count: usize) -> bool {
        self.searched_in_vain.get(&(self.technique, digit)) == Some(&count)
    }

    pub(super) fn note_searched_in_vain(&mut self, digit: Digit, count: usize) {
        self.searched_in_vain.insert((self.technique, digit), count);
    }

    /// Charges `work`, and fails if the search must now stop.
    pub(super) fn spend(&mut self, work: usize) -> Result<(), Exhausted> {
        self.budget.spend(work)
    }

    pub(super) fn budget(&self) -> &Budget {
        &self.budget
    }
}
