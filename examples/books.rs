//! Searches the large positions of Guess, and writes the coach's books in `assets/strategy`.
//!
//! ```sh
//! cargo run --release --features assets --example books
//! ```

use std::{fs, io};

fn main() -> io::Result<()> {
    for (name, lines) in deduce::assets::books() {
        fs::write(format!("assets/strategy/{name}.book"), lines)?;
    }
    Ok(())
}
