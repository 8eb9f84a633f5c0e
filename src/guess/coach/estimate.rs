//! The expected guesses where a search would take too long, from the number of secrets alone.
//!
//! Two secrets take 1.5 guesses. Each doubling from there is one more bit to find out, and a good
//! guess finds out a steady number of bits, which the rules' best opener shows.

use crate::guess::greedy::strong_guess;
use crate::guess::rules::PerRules;
use crate::guess::secrets::{Secrets, Split};
use crate::guess::{Code, Rules};

/// Later guesses tell more than the first. This fits the games whose true figures are known.
const GAIN_ON_OPENER: f64 = 1.1;

/// The guesses that `size` secrets take on average.
pub(super) fn of_size(rules: Rules, size: usize) -> f64 {
    if size < 2 { size as f64 } else { 1.5 + (size as f64 / 2.0).log2() / bits_per_guess(rules) }
}

/// The guesses that `secrets` take on average if the first is `guess`.
pub(super) fn of_guess(secrets: &Secrets, guess: Code) -> f64 {
    let rules = secrets.rules();
    let split = Split::new(guess, secrets.numbers());
    let later: f64 = split.groups().map(|size| size as f64 * of_size(rules, size)).sum();
    // The secret that the guess finds is a group of one, but takes no later guess.
    let found = if split.can_win(rules.length()) { 1.0 } else { 0.0 };
    1.0 + (later - found) / secrets.len() as f64
}

fn bits_per_guess(rules: Rules) -> f64 {
    static BITS: PerRules<f64> = PerRules::new();
    *BITS.get(rules, || {
        let numbers = rules.numbers();
        let opener = strong_guess(&Secrets::new(rules)).unwrap_or(numbers[0]);
        let split = Split::new(opener, numbers);
        let shares = split.groups().map(|size| size as f64 / numbers.len() as f64);
        GAIN_ON_OPENER * shares.map(|share| -share * share.log2()).sum::<f64>()
    })
}
