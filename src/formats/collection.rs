//! The puzzles of a file or a paste, gathered for the player to choose from.

use std::fmt::Display;

use super::puzzle::Puzzle;

/// About 12,000 9×9 puzzles: more than a line dialog gets through, and an end to an endless file.
const MOST_CELLS: usize = 1_000_000;

/// An end to an endless file whose records cannot be read.
const MOST_FAULTS: usize = 1_000;

/// At least one puzzle, each in the form `Kept`.
#[derive(Debug)]
pub(crate) struct Collection<Kept = Puzzle> {
    pub(crate) puzzles: Vec<Kept>,
    /// What was left out, if anything.
    pub(crate) remark: Option<String>,
}

impl Collection {
    /// Takes the readable puzzles of `records`, or gives the reason why there is none.
    pub(crate) fn gather<Error: Display>(
        records: impl Iterator<Item = Result<Puzzle, Error>>,
    ) -> Result<Self, String> {
        Self::gather_within(MOST_CELLS, |puzzle| puzzle.position.shape().cell_count(), records)
    }
}

impl<Kept> Collection<Kept> {
    /// Gathers puzzles until their sizes have used up `room`.
    pub(crate) fn gather_within<Error: Display>(
        mut room: usize,
        size_of: fn(&Kept) -> usize,
        records: impl Iterator<Item = Result<Kept, Error>>,
    ) -> Result<Self, String> {
        let mut puzzles = Vec::new();
        let mut faults = Vec::new();
        let mut remarks = Vec::new();
        for record in records {
            if room == 0 || faults.len() >= MOST_FAULTS {
                remarks.push(format!("Only the first {} are listed.", puzzles.len()));
                break;
            }
            match record {
                Ok(puzzle) => {
                    room = room.saturating_sub(size_of(&puzzle));
                    puzzles.push(puzzle);
                }
                Err(error) => faults.push(error.to_string()),
            }
        }
        if puzzles.is_empty() {
            return Err(faults.into_iter().next().unwrap_or_else(|| "no puzzle found".into()));
        }
        if let Some(first) = faults.first() {
            remarks.push(format!("{} left out: {first}", faults.len()));
        }
        let remark = (!remarks.is_empty()).then(|| remarks.join(" "));
        Ok(Self { puzzles, remark })
    }
}
