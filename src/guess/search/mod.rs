//! Best play, by search: the guess after which the secrets that still fit take the fewest guesses.
//!
//! The *cost* of a set of secrets is the number of guesses that they all take together. `bound` finds
//! it by branch and bound, trying only the guesses on a `shortlist`. That in turn rests on the bounds
//! in `cost`, the fast scoring in `table`, and `symmetry`, which drops guesses that are alike.
//!
//! The coach asks it about one position, and `tests::trees` builds whole strategies with it. It uses
//! no clock, no randomness and no floating point, so every machine gets the same result.

mod bound;
mod cost;
#[cfg(any(test, feature = "assets"))]
mod plan;
mod shortlist;
mod symmetry;
mod table;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "assets"))]
pub(super) mod trees;

use self::bound::{EVERY_GUESS, Search};
use self::cost::IMPOSSIBLE;
use self::shortlist::{Problem, Situation};
use self::symmetry::Symmetry;
use super::{Code, Length, Rules};
use crate::budget::{Budget, Exhausted};

/// A guess that none can beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct BestPlay {
    pub(super) guess: Code,
    /// The guesses that all the secrets take together, this one included.
    pub(super) total: usize,
}

/// Best play for `secrets`, which must be all that fit some answers to the guesses `asked`. No limit
/// is set on the guesses that one secret may take. A unit of work is one score in a tally.
pub(super) fn best_play(
    rules: Rules,
    asked: &[Code],
    secrets: &[Code],
    budget: &mut Budget,
) -> Result<BestPlay, Exhausted> {
    if let [guess] | [guess, _] = *secrets {
        return Ok(BestPlay { guess, total: 2 * secrets.len() - 1 });
    }
    let mut symmetry = Symmetry::full(rules);
    for &guess in asked {
        symmetry = symmetry.after(guess);
    }
    // The number is how many orders that many digits have: 3!, 4! and 5!.
    match rules.length() {
        Length::Three => search::<6>(rules, &symmetry, secrets, budget),
        Length::Four => search::<24>(rules, &symmetry, secrets, budget),
        Length::Five => search::<120>(rules, &symmetry, secrets, budget),
    }
}

fn search<const ORDERS: usize>(
    rules: Rules,
    symmetry: &Symmetry,
    secrets: &[Code],
    budget: &mut Budget,
) -> Result<BestPlay, Exhausted> {
    let problem = Problem::<ORDERS>::new(rules, secrets, None, budget)?;
    let situation = Situation { secrets: &problem.table.secrets(), depth: 0, symmetry };
    let best = Search::new(&problem, EVERY_GUESS, budget).best_guess(situation, IMPOSSIBLE);
    // What a search found before it ran out may not be the best.
    budget.spend(0)?;
    best.map(|(guess, cost)| BestPlay { guess, total: cost as usize }).ok_or(Exhausted)
}
