//! A collection by ear: how much of it is solved.

use super::games::{Games, NO_COLLECTION};
use crate::session::{Category, Outcome, Tally};
use crate::sudoku::Notation;

/// `book.txt has 3 of 50 solved.`
pub(super) fn solved_share(games: &Games) -> Option<String> {
    let collection = games.collection.as_ref()?;
    let solved = collection.solved_count(&games.statistics()?.puzzles);
    Some(format!("{} has {solved} of {} solved.", collection.name, collection.count()))
}

/// A line for each puzzle that has been played.
pub(super) fn read(games: &Games) -> Result<String, String> {
    let collection = games.collection.as_ref().ok_or(NO_COLLECTION)?;
    let results = games.statistics().unwrap_or_default().puzzles;
    let mut lines = Vec::from_iter(solved_share(games));
    for index in 0..collection.count() {
        if let Some(tally) = collection.result(index, &results) {
            lines.push(format!("Puzzle {}: {}.", index + 1, describe(tally)));
        }
    }
    Ok(lines.join("\n"))
}

fn describe(tally: Tally) -> String {
    let mut parts = Vec::new();
    if let Category::Sudoku(_, _, Some(level)) = tally.category {
        parts.push(level.to_string());
    }
    parts.push(match tally.outcome {
        Some(Outcome::Solved { seconds, assisted }) => {
            let help = if assisted { " with help" } else { "" };
            format!("solved in {}{help}", Notation::Spoken.time(seconds))
        }
        Some(_) => "given up".to_owned(),
        None => "begun".to_owned(),
    });
    parts.join(", ")
}
