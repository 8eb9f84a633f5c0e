//! `deduce strategy`.

use std::io::{self, Write};

use color_eyre::eyre::Result;

use super::status::Status;
use crate::guess::{Length, census};

const LONGEST_BAR: usize = 50;

pub(super) fn run(length: Length) -> Result<Status> {
    let census = census(length);
    let (secrets, total) = (census.secrets(), census.total());
    let mut out = io::stdout().lock();
    writeln!(out, "Digits:         {}", length.get())?;
    writeln!(out, "Secrets:        {secrets}")?;
    writeln!(out, "Total guesses:  {total}")?;
    writeln!(out, "Average:        {:.4}", total as f64 / secrets as f64)?;
    writeln!(out, "Worst case:     {}", census.worst())?;
    writeln!(out, "\nGuesses  Secrets")?;
    let most = census.histogram.iter().copied().max().unwrap_or(1);
    for (count, guesses) in census.histogram.iter().zip(1..) {
        let bar = "#".repeat((count * LONGEST_BAR).div_ceil(most));
        writeln!(out, "{}", format!("{guesses:>7}  {count:>7}  {bar}").trim_end())?;
    }
    Ok(Status::Fine)
}
