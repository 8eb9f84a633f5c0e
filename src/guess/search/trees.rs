//! Settles the strategy from the top down, and encodes it.
//!
//! The guess for each situation is chosen by the plan's knockout and written out as a node. Then
//! each group of secrets that it leaves is settled in the same way, in the order of their answers.
//! A single secret needs no node, since it is its own guess. A node is three bytes:
//!
//! ```text
//!  ddd aaaaa   gggggggg gggggggg
//!  │   │       └ the guess, as its rank among all numbers, little-endian
//!  │   └ the index of the answer that leads here
//!  └ the depth: how many guesses came before
//! ```

use super::bound::Search;
use super::cost::IMPOSSIBLE;
use super::plan::{Plan, Round};
use super::shortlist::{Problem, Situation};
use super::symmetry::Symmetry;
use crate::budget::{Budget, CancelToken};
use crate::guess::tree::ANSWER_BITS;
use crate::guess::{Code, Length};

/// No answer leads to the root, so its node holds this.
const ROOT_ANSWER: usize = 0;

/// The bytes of the tree that has this name in `assets/strategy`. Every run gives the same.
pub fn tree(name: &str) -> Option<Vec<u8>> {
    let plan = &Plan::ALL.into_iter().find(|plan| plan.name == name)?;
    match plan.rules.length() {
        Length::Three => build_with::<6>(plan),
        Length::Four => build_with::<24>(plan),
        Length::Five => build_with::<120>(plan),
    }
}

fn build_with<const ORDERS: usize>(plan: &Plan) -> Option<Vec<u8>> {
    let rules = plan.rules;
    let problem =
        Problem::<ORDERS>::new(rules, rules.numbers(), Some(plan.most_guesses), &mut endless())
            .ok()?;
    let secrets = problem.table.secrets();
    let root = Situation { secrets: &secrets, depth: 0, symmetry: &Symmetry::full(rules) };
    let mut bytes = Vec::new();
    grow(&mut bytes, &problem, plan, root, ROOT_ANSWER)?;
    Some(bytes)
}

/// Adds the subtree for a situation that `answer` leads to. It fails if some secret would take too
/// many guesses.
fn grow<const ORDERS: usize>(
    bytes: &mut Vec<u8>,
    problem: &Problem<ORDERS>,
    plan: &Plan,
    situation: Situation,
    answer: usize,
) -> Option<()> {
    let Situation { secrets, depth, symmetry } = situation;
    if secrets.len() < 2 {
        return (depth < plan.most_guesses).then_some(());
    }
    let guess = choose(problem, situation, plan.rounds(depth))?;
    let rank = plan.rules.numbers().iter().position(|&number| number == guess)?;
    bytes.push((depth << ANSWER_BITS | answer) as u8);
    bytes.extend((rank as u16).to_le_bytes());
    let symmetry = symmetry.after(guess);
    for (answer, secrets) in problem.table.split(secrets, guess).iter().enumerate() {
        let next = Situation { secrets, depth: depth + 1, symmetry: &symmetry };
        grow(bytes, problem, plan, next, answer)?;
    }
    Some(())
}

pub(super) fn endless() -> Budget {
    Budget::new(u64::MAX, &CancelToken::NEVER)
}

/// The winner of a knockout in which each round searches fewer guesses more widely.
fn choose<const ORDERS: usize>(
    problem: &Problem<ORDERS>,
    situation: Situation,
    rounds: &[Round],
) -> Option<Code> {
    let shortlist =
        problem.shortlist(situation, IMPOSSIBLE, rounds.first()?.entrants, &mut endless()).ok()?;
    let mut guesses: Vec<Code> = shortlist.iter().map(|candidate| candidate.guess).collect();
    for (index, round) in rounds.iter().enumerate() {
        if guesses.len() == 1 {
            break;
        }
        let places = rounds.get(index + 1).map_or(1, |next| next.entrants);
        guesses = cheapest(
            &guesses,
            places,
            situation,
            Search::new(problem, round.widths, &mut endless()),
        );
    }
    guesses.first().copied()
}

/// The guesses that take the first so many `places` by cost. In a tie, the earlier one is ahead.
fn cheapest<const ORDERS: usize>(
    guesses: &[Code],
    places: usize,
    situation: Situation,
    mut search: Search<ORDERS>,
) -> Vec<Code> {
    let mut leaders: Vec<(u32, Code)> = Vec::new();
    for &guess in guesses {
        let to_beat = leaders.get(places - 1).map_or(IMPOSSIBLE, |&(cost, _)| cost);
        let cost = search.cost_of_guess(guess, situation, to_beat).unwrap_or(IMPOSSIBLE);
        let place = leaders.partition_point(|&(other, _)| other <= cost);
        leaders.insert(place, (cost, guess));
        leaders.truncate(places);
    }
    leaders.into_iter().map(|(_, guess)| guess).collect()
}
