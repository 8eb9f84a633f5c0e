//! The techniques that one survey may use, and their steps.

use crate::sudoku::Level;
use crate::sudoku::logic::effort::Effort;
use crate::sudoku::logic::family::alternating::{Links, shortest_chains};
use crate::sudoku::logic::repertoire::{
    ALS_XZ, ALTERNATING_CHAIN, GROUPED_CHAIN, NISHIO, REPERTOIRE, StepSource, as_steps,
};
use crate::sudoku::logic::search::Search;
use crate::sudoku::logic::{Candidates, Rating, Step};

#[derive(Clone, Copy)]
pub(super) struct TechniqueSet {
    level: Level,
    /// No step is rated higher.
    ceiling: Rating,
    /// What its chains may be made of. Each is a search of its own.
    links: &'static [Links],
    pub(super) has_forcing: bool,
    /// For a puzzle of this rating or more, a later set does all that this one does.
    needless_from: Option<Rating>,
}

impl TechniqueSet {
    pub(super) const fn new(level: Level, links: &'static [Links]) -> Self {
        let ceiling = Rating::top_of(level);
        Self { level, ceiling, links, has_forcing: false, needless_from: None }
    }

    pub(super) const fn with_forcing(self) -> Self {
        Self { has_forcing: true, ..self }
    }

    pub(super) const fn below(self, rating: Rating) -> Self {
        Self { needless_from: Some(rating), ..self }
    }

    /// The set for a puzzle of this rating, unless it adds nothing to the others there.
    pub(super) fn up_to(self, rating: Rating) -> Option<Self> {
        let newest = match self.links.last() {
            _ if self.has_forcing => Some(NISHIO),
            Some(Links::Plain) => Some(ALTERNATING_CHAIN),
            Some(Links::Grouped) => Some(GROUPED_CHAIN),
            Some(Links::WithSets(_)) => Some(ALS_XZ),
            _ => None,
        };
        let is_of_use = self.level <= rating.level()
            && newest.is_none_or(|method| method.technique.rating() <= rating)
            && self.needless_from.is_none_or(|needless| rating < needless);
        is_of_use.then_some(Self { ceiling: self.ceiling.min(rating), ..self })
    }

    pub(super) fn reaches(self, rating: Rating) -> bool {
        self.ceiling >= rating
    }

    /// No way that needs this set, rather than the one before, takes less.
    pub(super) fn least_effort(self) -> Effort {
        match self.level {
            Level::Master => Effort::CHAIN + Effort::LEAST,
            _ => Effort::LEAST.and_a_third(),
        }
    }

    /// Its steps in `candidates`. Those that take `limit` or more may be left out.
    pub(super) fn steps(
        self,
        candidates: &Candidates,
        limit: Effort,
        search: &mut Search,
    ) -> Vec<Step> {
        let mut steps = Vec::new();
        for method in REPERTOIRE {
            let is_wanted = match method.source {
                StepSource::Placing(_) | StepSource::Chain(_) => false,
                StepSource::Pattern(_) | StepSource::Unique(_) => true,
                StepSource::Forcing(_) => self.has_forcing,
            };
            if is_wanted && method.technique.rating() <= self.ceiling {
                steps.extend(method.steps(candidates, search));
            }
        }
        if Effort::CHAIN < limit {
            for &links in self.links {
                let chains = shortest_chains(candidates, links, limit.less(Effort::CHAIN), search);
                steps.extend(as_steps(chains, candidates));
            }
        }
        steps.retain(|step| step.rating <= self.ceiling);
        steps
    }
}
