//! A strong guess for any position, found by looking one answer ahead.

use std::sync::LazyLock;

use super::Code;
use super::field::{Field, Split};

/// The work allowed for one choice, in scorings, so that it can run between two keys.
const BUDGET: usize = 1_200_000;
/// What it costs to weigh a split, in scorings.
const OVERHEAD: usize = 20;
/// A larger field is judged by an even sample of it.
const SAMPLE: usize = 1_000;
/// What a chance to win at once is worth, in bits: as much as splitting a pair.
const WIN_BONUS: f64 = 2.0;

/// The bits that it takes to tell apart all the secrets in a group of each size.
static BITS: LazyLock<Vec<f64>> =
    LazyLock::new(|| (0..=SAMPLE).map(|size| size as f64 * (size.max(1) as f64).log2()).collect());

/// The guess that leaves the least to find out, or `None` for an empty field.
pub(super) fn strong_guess(field: &Field) -> Option<Code> {
    let secrets = spread(field.secrets(), SAMPLE);
    let affordable = BUDGET / (secrets.len() + OVERHEAD);
    let fitting = spread(field.secrets(), affordable / 2);
    let (best, bits) = best_of(&fitting, &secrets)?;
    // A probe cannot leave less than nothing.
    if bits <= 0.0 {
        return Some(best);
    }
    let all: Vec<Code> = field.distinct_guesses().collect();
    let rivals = [vec![best], spread(&all, affordable - fitting.len())].concat();
    best_of(&rivals, &secrets).map(|(guess, _)| guess)
}

/// The first of the best guesses, with the bits that it leaves.
fn best_of(guesses: &[Code], secrets: &[Code]) -> Option<(Code, f64)> {
    let bits: &[f64] = &BITS;
    let weigh = |&guess: &Code| {
        let split = Split::new(guess, secrets);
        let bonus = if split.can_win(guess.length()) { WIN_BONUS } else { 0.0 };
        (guess, split.groups().map(|size| bits[size]).sum::<f64>() - bonus)
    };
    guesses.iter().map(weigh).min_by(|one, other| one.1.total_cmp(&other.1))
}

/// At most `count` of the codes, evenly spaced.
fn spread(codes: &[Code], count: usize) -> Vec<Code> {
    let count = count.min(codes.len());
    (0..count).map(|step| codes[step * codes.len() / count]).collect()
}
