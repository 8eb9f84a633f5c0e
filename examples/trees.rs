//! Searches for the decision trees in `assets/strategy`, and writes those that are named.
//!
//! ```sh
//! cargo run --release --features assets --example trees -- 3 4 5 4-no-leading-zero mastermind
//! ```

use std::{env, fs};

use color_eyre::eyre::{OptionExt, Result};

fn main() -> Result<()> {
    for name in env::args().skip(1) {
        let tree = deduce::assets::tree(&name).ok_or_eyre("no tree has that name")?;
        fs::write(format!("assets/strategy/{name}.tree"), tree)?;
    }
    Ok(())
}
