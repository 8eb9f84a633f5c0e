//! The `deduce` binary. All of its work is in the library.

use std::process::ExitCode;

fn main() -> ExitCode {
    deduce::run()
}
