//! A strong guess for any set of secrets, found by looking one answer ahead.
//!
//! A guess splits the secrets into groups, one for each answer. Telling the n secrets of a group
//! apart takes log₂ n more bits for each, so the best guess is the one with the least sum of
//! n · log₂ n over its groups:
//!
//! ```text
//!  8 secrets, split  4 4       leave 16 bits
//!                    2 2 2 2   leave  8 bits
//! ```
//!
//! The guesses that could be the secret are tried first, and then the *probes*, which cannot win
//! but may split better. The choice is made between two keys, so when there are too many secrets
//! or guesses to score them all, even samples stand in for them.

use std::sync::LazyLock;

use super::Code;
use super::secrets::{Secrets, Split};

/// The samples are sized so that one choice takes at most this many scorings: a few milliseconds.
const MOST_SCORINGS: usize = 1_200_000;
/// Adding up the bits of one split takes as long as this many scorings.
const SCORINGS_PER_SPLIT: usize = 20;
/// Enough secrets to show the proportions of a split.
const MOST_SECRETS: usize = 1_000;
/// What a chance to win at once is worth, in bits: as much as splitting a pair.
const WIN_BONUS: f64 = 2.0;

/// n · log₂ n for every size n that a group can have.
static GROUP_BITS: LazyLock<Vec<f64>> = LazyLock::new(|| {
    (0..=MOST_SECRETS).map(|size| size as f64 * (size.max(1) as f64).log2()).collect()
});

/// The guess that leaves the least to find out, or `None` if no secret is left.
pub(super) fn strong_guess(secrets: &Secrets) -> Option<Code> {
    let sample = even_sample(secrets.numbers(), MOST_SECRETS);
    let most_guesses = MOST_SCORINGS / (sample.len() + SCORINGS_PER_SPLIT);

    let fitting = even_sample(secrets.numbers(), most_guesses / 2);
    let best_fitting = best_of(&fitting, &sample)?;
    // A probe gets no bonus, so it cannot leave less than nothing.
    if best_fitting.bits_left <= 0.0 {
        return Some(best_fitting.guess);
    }

    let others: Vec<Code> = secrets.distinct_guesses().collect();
    // The guess that could win goes first, so that it is taken in a tie.
    let mut rivals = vec![best_fitting.guess];
    rivals.extend(even_sample(&others, most_guesses - fitting.len()));
    best_of(&rivals, &sample).map(|best| best.guess)
}

struct RatedGuess {
    guess: Code,
    bits_left: f64,
}

/// The first of the guesses that leave the fewest bits.
fn best_of(guesses: &[Code], secrets: &[Code]) -> Option<RatedGuess> {
    let group_bits: &[f64] = &GROUP_BITS;
    let mut best: Option<RatedGuess> = None;
    for &guess in guesses {
        let split = Split::new(guess, secrets);
        let bits: f64 = split.groups().map(|size| group_bits[size]).sum();
        let bonus = if split.can_win(guess.length()) { WIN_BONUS } else { 0.0 };
        if best.as_ref().is_none_or(|best| bits - bonus < best.bits_left) {
            best = Some(RatedGuess { guess, bits_left: bits - bonus });
        }
        // It tells all the secrets apart. Those that could win come first, so none does better.
        if bits == 0.0 {
            break;
        }
    }
    best
}

/// At most `most` of the numbers, evenly spaced.
fn even_sample(numbers: &[Code], most: usize) -> Vec<Code> {
    let count = most.min(numbers.len());
    (0..count).map(|step| numbers[step * numbers.len() / count]).collect()
}
