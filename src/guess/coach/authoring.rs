//! Makes the books: best play in each large position near the start of a game.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::{Coach, book, guesses_of};
use crate::budget::{Budget, CancelToken};
use crate::guess::relabelling::Relabelling;
use crate::guess::search::{BestPlay, best_play};
use crate::guess::secrets::split_into_groups;
use crate::guess::{Code, Feedback, Length, Rules};

/// The name of each book in `assets/strategy`, and its game.
pub(super) const BOOKS: [(&str, Rules); 2] =
    [("mastermind", Rules::MASTERMIND), ("4", Rules::standard(Length::Four))];

/// Fewer secrets than this are searched in a few milliseconds.
pub(super) const FEWEST_IN_BOOK: usize = 60;

/// The name and the lines of each book. Every run gives the same.
pub fn books() -> [(&'static str, String); 2] {
    let line = |(heading, coach): (&String, &Coach)| {
        let BestPlay { guess, total } = searched(coach)?;
        Some(format!("{heading}{guess} {total}\n"))
    };
    BOOKS.map(|(name, rules)| {
        (name, large_positions(rules, book::MOST_ANSWERS).par_iter().filter_map(line).collect())
    })
}

pub(super) fn searched(coach: &Coach) -> Option<BestPlay> {
    let mut budget = Budget::new(u64::MAX, &CancelToken::NEVER);
    best_play(coach.secrets.rules(), &guesses_of(&coach.answers), coach.secrets(), &mut budget).ok()
}

pub(super) fn positions_after(coach: &Coach, guess: Code) -> Vec<Coach> {
    let after = |(feedback, _): (Feedback, Vec<Code>)| {
        let mut next = coach.clone();
        next.learn(guess, feedback);
        next
    };
    split_into_groups(coach.secrets(), guess).into_iter().map(after).collect()
}

/// Every large position of up to `most_answers` answers, in its lowest form, by its heading.
pub(super) fn large_positions(rules: Rules, most_answers: usize) -> BTreeMap<String, Coach> {
    let mut positions = BTreeMap::new();
    let mut waiting = vec![Coach::new(rules, [])];
    while let Some(coach) = waiting.pop() {
        let heading = book::heading(&coach.answers, Relabelling::NONE);
        if coach.secrets.len() < FEWEST_IN_BOOK || positions.contains_key(&heading) {
            continue;
        }
        let goes_deeper = coach.answers.len() < most_answers;
        let next_guesses =
            if goes_deeper { coach.secrets.distinct_guesses().collect() } else { Vec::new() };
        for guess in next_guesses {
            let guesses = [guesses_of(&coach.answers), vec![guess]].concat();
            if Relabelling::to_lowest(rules, &guesses).apply(guess) == guess {
                waiting.extend(positions_after(&coach, guess));
            }
        }
        positions.insert(heading, coach);
    }
    positions
}
