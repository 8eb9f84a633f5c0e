//! Two games of deduction for the terminal.

pub mod guess;
pub mod sudoku;

mod app;
mod cli;
mod config;
mod formats;
mod plain;
mod records;
mod runtime;
mod seeds;
mod store;
mod timeline;
mod view;

pub use cli::run;

/// Property tests that try the same cases on every run.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
