//! The `deduce` binary. All of its work is in the library.

use std::process::ExitCode;

fn main() -> color_eyre::Result<ExitCode> {
    deduce::run()
}
