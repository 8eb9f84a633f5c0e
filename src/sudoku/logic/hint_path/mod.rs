//! The *hint path*: the way to the next cell that is least to read.
//!
//! Where no cell can be filled, some removals come first, and a later step may rest on an earlier
//! one. `survey` searches for the cheapest such steps with a given [`TechniqueSet`].
//! This file runs it with ever larger sets, up to the rating of the puzzle. The plain techniques
//! are quick, and the way that they find bounds the slower searches.
//!
//! The steps were found on boards with more removed than the reader will have, so each is then
//! looked up again on the board as it will be.

mod goal;
mod survey;
mod technique_set;

use std::collections::BTreeSet;

use super::effort::Effort;
use super::family::alternating::Links;
use super::reasoner::take_together;
use super::repertoire::REPERTOIRE;
use super::search::Search;
use super::{Candidate, Candidates, Conclusion, Pattern, Proof, Rating, Reasoner, Step};
use crate::budget::Budget;
use crate::sudoku::Level;
pub(crate) use goal::Goal;
use survey::Survey;
use technique_set::TechniqueSet;

/// Once a way is known, a shorter one is sought only until this much work is done: about 60 ms.
const WORK_TO_IMPROVE: u64 = 20_000_000;
/// With no way known, the surveys go on for about a third of a second.
const WORK_TO_SURVEY: u64 = 100_000_000;
/// If the surveys find no way, the ladder gets a little over a second.
const WORK_BY_LADDER: u64 = 400_000_000;

/// From the quickest to the slowest. A chain search finds the shortest chain of any kind that its links
/// allow, so a puzzle that is rated too low for the later kinds has sets with fewer links.
const TECHNIQUE_SETS: [TechniqueSet; 9] = [
    // Only cages and constraints have removals at this level.
    TechniqueSet::new(Level::Medium, &[]),
    TechniqueSet::new(Level::Hard, &[]),
    TechniqueSet::new(Level::Expert, &[Links::OneDigit]),
    TechniqueSet::new(Level::Master, &[Links::OneDigit, Links::Cells]).below(ANY_PLAIN_CHAIN),
    TechniqueSet::new(Level::Master, &[Links::Plain]).below(ANY_GROUPED_CHAIN),
    TechniqueSet::new(Level::Master, &[Links::Grouped]),
    TechniqueSet::new(Level::Master, &[SMALL_SETS]),
    TechniqueSet::new(Level::Master, &[LARGE_SETS]),
    TechniqueSet::new(Level::Master, &[SMALL_SETS]).with_forcing(),
];
/// From these ratings on, a chain of that kind and of any likely length is allowed.
const ANY_PLAIN_CHAIN: Rating = Rating::from_tenths(73);
const ANY_GROUPED_CHAIN: Rating = Rating::from_tenths(75);
const SMALL_SETS: Links = Links::WithSets(3);
/// Large almost locked sets are hard to follow and slow to search, but spare many a forcing chain.
const LARGE_SETS: Links = Links::WithSets(6);

/// The removals that lead to `goal`, in order. `None` if reasoning finds none.
///
/// No step is rated above `ceiling`, unless a cell is wanted and those up to it get nowhere.
pub(crate) fn shortest_hint_path(
    start: &Candidates,
    goal: Goal,
    ceiling: Rating,
    budget: &mut Budget,
) -> Option<Vec<Step>> {
    let mut candidates = start.clone();
    let mut way = Vec::new();
    // If a step spoils a later one by removing part of its pattern, the rest is sought afresh.
    while !goal.is_reached(&candidates) {
        let mut search = Search::new(budget.share(WORK_TO_SURVEY));
        let found = surveyed(&candidates, goal, ceiling, &mut search);
        budget.take_back(search.budget());
        let Some(steps) = found else {
            let Goal::AnyCell = goal else { return None };
            way.extend(by_ladder(&candidates, budget)?);
            break;
        };
        for (index, step) in steps.into_iter().enumerate() {
            // The first rests on no other, so nothing can have spoilt it.
            let first = (index == 0).then(|| step.clone());
            let step = found_again(step, &candidates, ceiling).or(first);
            let Some(mut step) = step else { break };
            if goal.is_reached(&candidates) {
                break;
            }
            candidates.apply(&mut step.conclusion);
            way.push(step);
        }
    }
    Some(way)
}

/// Takes every step, up to `ceiling`, all of whose removals are among those that the player has `made`.
///
/// So `candidates` lose only what reasoning removes, though a step may rest on those taken before it.
pub(crate) fn retrace(
    candidates: &mut Candidates,
    made: &BTreeSet<Candidate>,
    ceiling: Rating,
    budget: &mut Budget,
) {
    let mut search = Search::new(budget.share(WORK_TO_SURVEY));
    let sets = sets_up_to(ceiling);
    let mut next = 0;
    while let Some(techniques) = sets.get(next)
        && made.iter().any(|&candidate| candidates.has(candidate))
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

/// The steps that remove something as things stand, whatever their rating, the easiest first.
///
/// A chain is left out unless it removes what no easier step does, as there may be thousands, and
/// forcing chains are sought only where there is nothing else.
pub(crate) fn all_removals(candidates: &Candidates, budget: &mut Budget) -> Vec<Step> {
    let mut search = Search::new(budget.share(WORK_TO_SURVEY));
    let every_kind = &[Links::OneDigit, Links::Cells, Links::Plain, Links::Grouped, SMALL_SETS];
    let techniques = TechniqueSet::new(Level::Master, every_kind);
    let mut steps = techniques.steps(candidates, Effort::ENDLESS, &mut search);
    if steps.is_empty() && !candidates.has_single() {
        let forcing = TechniqueSet::new(Level::Master, &[]).with_forcing();
        steps = forcing.steps(candidates, Effort::ENDLESS, &mut search);
    }
    budget.take_back(search.budget());

    steps.sort_by_key(|step| (step.rating, Effort::of(step)));
    let (mut removed, mut conclusions) = (BTreeSet::new(), BTreeSet::new());
    steps.retain(|step| {
        let conclusion = BTreeSet::from_iter(step.removals().iter().copied());
        let is_new = !matches!(step.pattern, Pattern::Chain(_)) || !conclusion.is_subset(&removed);
        removed.extend(&conclusion);
        is_new && conclusions.insert((step.technique, conclusion))
    });
    steps
}

/// Takes the lowest-rated removals again and again, until `wanted` is a single or there is none up to
/// `ceiling`. Each goes into `proof`. All that are rated up to `floor` count as the lowest.
pub(crate) fn remove_until_single(
    candidates: &mut Candidates,
    wanted: Candidate,
    [floor, ceiling]: [Rating; 2],
    proof: &mut Proof,
    budget: &mut Budget,
) {
    let mut search = Search::new(budget.share(WORK_TO_SURVEY));
    let mut sets = sets_up_to(ceiling);
    sets.retain(|set| set.reaches(floor.min(ceiling)));
    while !candidates.is_single(wanted) {
        let mut found = sets.iter().map(|set| set.steps(candidates, Effort::ENDLESS, &mut search));
        let Some(mut steps) = found.find(|steps| !steps.is_empty()) else { break };
        let lowest = steps.iter().map(|step| step.rating).min();
        steps.retain(|step| Some(step.rating) <= lowest.max(Some(floor)));
        take_together(candidates, steps.drain(..), |step| proof.push(step));
    }
    budget.take_back(search.budget());
}

fn sets_up_to(ceiling: Rating) -> Vec<TechniqueSet> {
    TECHNIQUE_SETS.iter().filter_map(|techniques| techniques.up_to(ceiling)).collect()
}

fn surveyed(
    start: &Candidates,
    goal: Goal,
    ceiling: Rating,
    search: &mut Search,
) -> Option<Vec<Step>> {
    let content_below = search.budget().work_left().saturating_sub(WORK_TO_IMPROVE);
    let mut best: Option<(Effort, Vec<Step>)> = None;
    for techniques in sets_up_to(ceiling) {
        if let Some((effort, _)) = best {
            // A forcing chain is a search rather than a pattern, so it teaches little: a last resort.
            let is_worth_trying = !techniques.has_forcing
                && techniques.least_effort() < effort
                && search.budget().work_left() > content_below;
            if !is_worth_trying {
                break;
            }
        }
        let bound = best.as_ref().map_or(Effort::ENDLESS, |&(effort, _)| effort);
        best = Survey::new(start, goal, techniques, bound).run(search, content_below).or(best);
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
    let ways = goals.chunks(1).map(|goal| proof.leading_to(goal));
    ways.min_by_key(|steps| steps.iter().map(Effort::of).sum::<Effort>())
}

/// `step` as it is in `candidates`, with all that it removes there. `None` if it no longer is.
fn found_again(mut step: Step, candidates: &Candidates, ceiling: Rating) -> Option<Step> {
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
        Pattern::Cases(_) | Pattern::Refutation(_) | Pattern::Net(_) => step
            .premises(candidates.rules())
            .all(|premise| candidates.options(premise.slot) == premise.options),
        _ => {
            let method = REPERTOIRE.iter().find(|method| method.technique == step.technique)?;
            let mut instances = method.instances(candidates);
            instances.retain(|each| wanted.iter().all(|wanted| each.removals().contains(wanted)));
            instances.retain(|each| each.rating <= ceiling);
            return instances.into_iter().min_by_key(Effort::of);
        }
    };
    is_whole.then_some(step)
}
