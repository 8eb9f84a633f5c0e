//! The seeds of a run's puzzles, shared so that one `--seed` gives the same ones in every command.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

#[derive(Debug)]
pub(crate) struct Seeds(Pcg64);

impl Seeds {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Pcg64::seed_from_u64(seed))
    }

    pub(crate) fn draw(&mut self) -> u64 {
        self.0.next_u64()
    }
}
