//! The *hint path*: the way to the next cell that is least to read.
//!
//! Where no cell can be filled, some removals come first, and a later step may rest on an earlier
//! one. `survey` searches for the cheapest such steps with a given [`TechniqueSet`].
//! This file runs it with ever larger sets, up to the level of the puzzle. The plain techniques
//! are quick, and the way that they find bounds the slower searches.
//!
//! The steps were found on boards with more removed than the reader will have, so each is then
//! looked up again on the board as it will be.

mod survey;

use std::collections::BTreeSet;

use super::effort::Effort;
use super::family::alternating::Links;
use super::repertoire::REPERTOIRE;
use super::search::Search;
use super::{Candidate, Candidates, Conclusion, Pattern, Proof, Reasoner, Step};
use crate::budget::Budget;
use crate::sudoku::Level;
use survey::{Survey, TechniqueSet};

/// Once a way is known, a shorter one is sought only until this much work is done: about 60 ms.
const WORK_TO_IMPROVE: u64 = 20_000_000;
/// With no way known, the surveys go on for about a third of a second.
const WORK_TO_SURVEY: u64 = 100_000_000;
/// If the surveys find no way, the ladder gets a little over a second.
const WORK_BY_LADDER: u64 = 400_000_000;

/// From the quickest to the slowest.
const TECHNIQUE_SETS: [TechniqueSet; 7] = [
    // Only cages and constraints have removals at this level.
    TechniqueSet { level: Level::Medium, links: None, has_forcing: false },
    TechniqueSet { level: Level::Hard, links: None, has_forcing: false },
    TechniqueSet { level: Level::Expert, links: Some(Links::OneDigit), has_forcing: false },
    TechniqueSet { level: Level::Master, links: Some(Links::Grouped), has_forcing: false },
    TechniqueSet { level: Level::Master, links: Some(SMALL_SETS), has_forcing: false },
    TechniqueSet { level: Level::Master, links: Some(LARGE_SETS), has_forcing: false },
    TechniqueSet { level: Level::Master, links: Some(SMALL_SETS), has_forcing: true },
];
const SMALL_SETS: Links = Links::WithSets(3);
/// Large almost locked sets are hard to follow and slow to search, but spare many a forcing chain.
const LARGE_SETS: Links = Links::WithSets(6);

/// The removals after which a cell can be filled, in order. `None` if reasoning finds none.
///
/// No technique is above `level`, unless those of that level get nowhere. The level is asked for only
/// where it makes a difference, as it may take a while to work out.
pub(crate) fn shortest_hint_path(
    start: &Candidates,
    level: &mut impl FnMut() -> Level,
    budget: &mut Budget,
) -> Option<Vec<Step>> {
    let mut candidates = start.clone();
    let mut way = Vec::new();
    // If a step spoils a later one by removing part of its pattern, the rest is sought afresh.
    while !candidates.has_single() {
        let mut search = Search::new(budget.share(WORK_TO_SURVEY));
        let found = surveyed(&candidates, level, &mut search);
        budget.take_back(search.budget());
        let Some(steps) = found else {
            way.extend(by_ladder(&candidates, budget)?);
            break;
        };
        for (index, step) in steps.into_iter().enumerate() {
            // The first rests on no other, so nothing can have spoilt it.
            let first = (index == 0).then(|| step.clone());
            let step = found_again(step, &candidates).or(first);
            let Some(mut step) = step else { break };
            if candidates.has_single() {
                break;
            }
            candidates.apply(&mut step.conclusion);
            way.push(step);
        }
    }
    Some(way)
}

/// Takes every step, up to `level`, all of whose removals are among those that the player has `made`.
///
/// So `candidates` lose only what reasoning removes, though a step may rest on those taken before it.
pub(crate) fn retrace(
    candidates: &mut Candidates,
    made: &BTreeSet<Candidate>,
    level: &mut impl FnMut() -> Level,
    budget: &mut Budget,
) {
    let mut search = Search::new(budget.share(WORK_TO_SURVEY));
    let mut next = 0;
    while let Some(techniques) = TECHNIQUE_SETS.get(next)
        && made.iter().any(|&candidate| candidates.has(candidate))
        && techniques.level <= level()
    {
        next += 1;
        for mut step in techniques.steps(candidates, Effort::ENDLESS, &mut search) {
            let is_made = step.removals().iter().all(|removed| made.contains(removed));
            if is_made && candidates.apply(&mut step.conclusion) {
                // The quick techniques may have more to find now.
                next = 0;
            }
        }
    }
    budget.take_back(search.budget());
}

fn surveyed(
    start: &Candidates,
    level: &mut impl FnMut() -> Level,
    search: &mut Search,
) -> Option<Vec<Step>> {
    let content_below = search.budget().work_left().saturating_sub(WORK_TO_IMPROVE);
    let mut best: Option<(Effort, Vec<Step>)> = None;
    for techniques in TECHNIQUE_SETS {
        if let Some((effort, _)) = best {
            // A forcing chain is a search rather than a pattern, so it teaches little: a last resort.
            let is_worth_trying = !techniques.has_forcing
                && techniques.least_effort() < effort
                && search.budget().work_left() > content_below
                && techniques.level <= level();
            if !is_worth_trying {
                break;
            }
        }
        let bound = best.as_ref().map_or(Effort::ENDLESS, |&(effort, _)| effort);
        best = Survey::new(start, techniques, bound).run(search, content_below).or(best);
    }
    best.map(|(_, steps)| steps)
}

/// The way that grading would take. It gets further on a huge board, where a survey runs out of work.
fn by_ladder(start: &Candidates, budget: &mut Budget) -> Option<Vec<Step>> {
    let mut reasoner = Reasoner::new(start.clone(), budget.share(WORK_BY_LADDER));
    let mut proof = Proof::new(start.rules());
    let mut goals = reasoner.placements();
    while goals.is_empty() && reasoner.advance(|step| proof.push(step)) {
        goals = reasoner.placements();
    }
    budget.take_back(reasoner.budget());
    let ways = goals.iter().map(|goal| proof.leading_to(goal));
    ways.min_by_key(|steps| steps.iter().map(Effort::of).sum::<Effort>())
}

/// `step` as it is in `candidates`, with all that it removes there. `None` if it no longer is.
fn found_again(mut step: Step, candidates: &Candidates) -> Option<Step> {
    let mut wanted = step.removals().to_vec();
    wanted.retain(|&candidate| candidates.has(candidate));
    if wanted.is_empty() || !step.holds_in(candidates) {
        return None;
    }
    let is_whole = match &step.pattern {
        Pattern::Chain(chain) => {
            step.conclusion = Conclusion::Remove(chain.removals(candidates));
            let mut ends = chain.links.iter().flat_map(|link| link.ends());
            ends.all(|end| candidates.has(end)) && !step.removals().is_empty()
        }
        Pattern::Cases(_) | Pattern::Refutation(_) => step
            .premises(candidates.rules())
            .all(|premise| candidates.options(premise.slot) == premise.options),
        _ => {
            let method = REPERTOIRE.iter().find(|method| method.technique == step.technique)?;
            let mut instances = method.instances(candidates);
            instances.retain(|each| wanted.iter().all(|wanted| each.removals().contains(wanted)));
            return instances.into_iter().min_by_key(Effort::of);
        }
    };
    is_whole.then_some(step)
}
