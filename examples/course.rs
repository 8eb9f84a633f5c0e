//! Picks the course's examples and seeds out of generated puzzles, and writes `assets/course`.
//!
//! ```sh
//! cargo run --release --features assets --example course
//! ```

use std::{fs, io};

use deduce::assets;

/// It takes this many to find seeds for the rarest techniques.
const CLASSIC_PUZZLES: u64 = 1_500_000;
const DRILLS_PER_VARIANT_LESSON: u64 = 60;

fn main() -> io::Result<()> {
    let [examples, seeds] = assets::classic_examples_and_seeds(CLASSIC_PUZZLES);
    fs::write("assets/course/examples.txt", examples)?;
    fs::write("assets/course/seeds.txt", seeds)?;
    fs::write(
        "assets/course/variant-examples.txt",
        assets::variant_examples(DRILLS_PER_VARIANT_LESSON),
    )?;
    fs::write("assets/course/variant-seeds.txt", assets::killer_seeds())
}
