//! Searches for the strategy trees and writes them to `assets/strategy`.
//!
//! ```text
//! cargo run --release --example optimise          all three
//! cargo run --release --example optimise -- 3 4   only these lengths
//! ```
//!
//! It uses no clock, no randomness and no floating point, so every run writes the same bytes.

mod cost;
mod plan;
mod search;
mod shortlist;
mod symmetry;
mod table;
mod tree;

use std::io::{self, Write};
use std::path::Path;
use std::{env, fs};

use color_eyre::eyre::{OptionExt, Result, WrapErr, bail};

use crate::plan::Plan;

fn main() -> Result<()> {
    let mut lengths: Vec<String> = env::args().skip(1).collect();
    if lengths.is_empty() {
        lengths = ["3", "4", "5"].map(String::from).into();
    }
    for length in lengths {
        writeln!(io::stderr(), "Searching for {length} digits...")?;
        let tree = match length.as_str() {
            "3" => tree::build::<6>(&Plan::THREE),
            "4" => tree::build::<24>(&Plan::FOUR),
            "5" => tree::build::<120>(&Plan::FIVE),
            _ => bail!("the length must be 3, 4 or 5, not {length:?}"),
        };
        let tree =
            tree.ok_or_eyre("the search found no tree within the plan's number of guesses")?;
        let path =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("assets/strategy/{length}.tree"));
        fs::write(&path, &tree.bytes)
            .wrap_err_with(|| format!("cannot write {}", path.display()))?;
        let total: usize =
            tree.histogram.iter().zip(1..).map(|(found, guesses)| found * guesses).sum();
        writeln!(io::stdout(), "{length} digits: {total} guesses in all, {:?}", tree.histogram)?;
    }
    Ok(())
}
