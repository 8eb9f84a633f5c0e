//! The puzzles of a file or a paste, gathered for the player to choose from.

use std::fmt::Display;

use super::Puzzle;
use crate::sudoku::Shape;

/// About 12,000 9×9 puzzles: more than anyone browses, and an end to an endless file.
const MOST_CELLS: usize = 1_000_000;

/// The same for a file whose records cannot be read.
const MOST_FAULTS: usize = 1_000;

/// At least one puzzle.
#[derive(Debug)]
pub(crate) struct Collection {
    pub(crate) puzzles: Vec<Puzzle>,
    /// What was left out, if anything.
    pub(crate) remark: Option<String>,
}

impl Collection {
    /// [`Collection::gather`] for the full screen, which has no room for the largest boards.
    pub(crate) fn playable<Error: Display>(
        records: impl Iterator<Item = Result<Puzzle, Error>>,
    ) -> Result<Self, String> {
        Self::gather(records.map(|record| {
            let puzzle = record.map_err(|error| error.to_string())?;
            match puzzle.position.shape() {
                shape if Shape::PLAYABLE.contains(&shape) => Ok(puzzle),
                shape => {
                    Err(format!("the full screen goes up to 25×25; a {shape} board needs --plain"))
                }
            }
        }))
    }

    /// Takes the readable puzzles of `records`, or gives the reason why there is none.
    pub(crate) fn gather<Error: Display>(
        mut records: impl Iterator<Item = Result<Puzzle, Error>>,
    ) -> Result<Self, String> {
        let (mut puzzles, mut faults, mut cells) = (Vec::new(), Vec::new(), 0);
        while cells < MOST_CELLS && faults.len() < MOST_FAULTS {
            match records.next() {
                Some(Ok(puzzle)) => {
                    cells += puzzle.position.shape().cell_count();
                    puzzles.push(puzzle);
                }
                Some(Err(error)) => faults.push(error.to_string()),
                None => break,
            }
        }
        if puzzles.is_empty() {
            return Err(faults.into_iter().next().unwrap_or_else(|| "no puzzle found".into()));
        }
        let is_cut = cells >= MOST_CELLS || faults.len() >= MOST_FAULTS;
        let cut = is_cut.then(|| format!("Only the first {} are listed.", puzzles.len()));
        let skipped = faults.first().map(|first| format!("{} left out: {first}", faults.len()));
        let remark = cut.into_iter().chain(skipped).reduce(|cut, skipped| cut + " " + &skipped);
        Ok(Self { puzzles, remark })
    }
}
