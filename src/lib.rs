//! Two games of deduction for the terminal: [`guess`], in which the program finds your number, and
//! [`sudoku`]. The library offers their rules and solvers, and [`run`] is the whole program.
//!
//! # Map of the source
//!
//! Each module uses only those below it.
//!
//! | Module | Job |
//! |---|---|
//! | `cli` | the arguments, and one file for each batch command |
//! | `line` | the line dialogs, over any reader and writer |
//! | `tui` | the full screen: its state and `update`, its drawing, and the loop that runs them |
//! | `store` | saved games and statistics on disk |
//! | `session` | what both faces do with games, and keep of them |
//! | `config` | settings, keys and themes |
//! | `formats` | puzzle files in and out, and PDF |
//! | `sudoku`, `guess` | rules, solving, hints, the course and strategy: no terminal, file or clock |
//! | `timeline`, `budget` | the list of moves behind undo; the limit on a search, and cancelling it |
//! | `bit_set`, `seeds`, `english` | small sets; repeatable randomness; lists and plurals |

pub mod guess;
pub mod sudoku;

mod bit_set;
mod budget;
mod cli;
mod config;
mod english;
mod formats;
mod line;
mod seeds;
mod session;
mod store;
mod timeline;
mod tui;

pub use cli::run;

/// What the programs in `examples/` call, to make the files in `assets/`.
#[cfg(any(test, feature = "assets"))]
pub mod assets {
    pub use crate::guess::assets::*;
    pub use crate::sudoku::assets::*;
}

/// What the targets in `fuzz/` call.
#[cfg(any(test, fuzzing))]
pub mod fuzzing {
    pub use crate::formats::fuzzing::read_puzzles;
    pub use crate::store::fuzzing::load_save;
}

/// Property tests that try the same cases on every run.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
