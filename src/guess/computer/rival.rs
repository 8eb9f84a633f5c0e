//! The program's guesses in a duel at less than full strength.
//!
//! It plays as a person does: it tries any number that fits the answers that it has in mind, and
//! overlooks some of them each time. The fewer it heeds, the longer it takes.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::guess::{Code, Guesser, HistoryRow, Rules, Strength};

#[derive(Clone, Copy, Debug)]
pub(super) struct Rival {
    /// The chance that it heeds an answer other than the last.
    attention: f64,
    seed: u64,
}

impl Rival {
    /// There is none where the program plays its best.
    pub(super) fn new(guesser: Guesser, seed: u64) -> Option<Self> {
        match guesser {
            Guesser::Both(Strength::Easy) => Some(Self { attention: 0.25, seed }),
            Guesser::Both(Strength::Medium) => Some(Self { attention: 0.6, seed }),
            _ => None,
        }
    }

    /// A guess that it has not made before, if any fits.
    pub(super) fn choose(self, rules: Rules, rows: &[HistoryRow]) -> Option<Code> {
        let mut random = Pcg64::seed_from_u64(self.seed.rotate_left(8) ^ rows.len() as u64);
        let mut numbers = rules.numbers().to_vec();
        for (row, count) in rows.iter().zip(1..) {
            let is_heeded = count == rows.len() || random.random_bool(self.attention);
            numbers
                .retain(|&number| if is_heeded { row.fits(number) } else { number != row.guess });
        }
        numbers.choose(&mut random).copied()
    }
}
