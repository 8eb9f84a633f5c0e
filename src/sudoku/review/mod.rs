//! A look back at a solve, up to its first ending: each move with its time, and a verdict.
//!
//! The journal shows what was done and the engine what was available, but nothing shows what the
//! player thought. So an entry is labelled with the easiest reasoning that gives it, and no more.
//!
//! | Module | Job |
//! |---|---|
//! | `replay` | goes through the journal, and makes a [`Moment`] of each event |
//! | `reasoning` | finds the easiest way to an entry |
//! | `stalls` | finds the long waits, and what was available in them |
//! | `verdict` | sums it all up in a few lines |

mod reasoning;
mod replay;
mod stalls;
#[cfg(test)]
mod tests;
mod verdict;

use super::{Board, Cell, Digit, Game, Lesson, Notation, Page, Rating};
use crate::budget::CancelToken;

#[derive(Debug)]
pub(crate) struct Review {
    pub(crate) game: Game,
    /// The start, and then each event and stall in order.
    pub(crate) moments: Vec<Moment>,
    notation: Notation,
}

/// One step of the replay.
#[derive(Debug)]
pub(crate) struct Moment {
    /// How many events of the journal have happened on its board.
    pub(crate) events: usize,
    /// The clock in seconds, unless the game was saved without times.
    pub(crate) time: Option<u64>,
    /// How many of the player's entries are right.
    pub(crate) right_count: usize,
    pub(crate) cell: Option<Cell>,
    pub(crate) text: String,
    /// The reasoning that gives its entry, or that was available in its stall.
    pub(crate) pages: Vec<Page>,
    pub(crate) entry: Option<Entry>,
    pub(crate) stall: Option<Stall>,
    /// The cells that hold a wrong value.
    pub(crate) wrong_cells: Vec<Cell>,
}

#[derive(Debug)]
pub(crate) struct Entry {
    digit: Digit,
    pub(crate) label: Label,
    /// The easiest technique that would have filled any cell, as far as that is known.
    easiest: Option<Lesson>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    /// By the hardest step on the easiest way to it.
    Reasoned(Reasoning),
    /// It is the first since a hint.
    Aided,
    /// It is right, but the search found no way to it within the puzzle's rating.
    Leap,
    Wrong,
    /// It was made after a checkpoint, so it may be a supposition.
    Trial,
    /// The cell had this value before.
    Again,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reasoning {
    pub(crate) rating: Rating,
    pub(crate) name: String,
    pub(crate) lesson: Option<Lesson>,
}

/// A long wait for the next entry.
#[derive(Debug)]
pub(crate) struct Stall {
    pub(crate) seconds: u64,
    /// What would have led on, in a few words.
    pub(crate) available: String,
    pub(crate) lesson: Option<Lesson>,
    pub(crate) board: Board,
}

impl Review {
    pub(crate) const NO_SOLUTION: &str = "Without a single solution there is nothing to review.";

    /// `rating` is the puzzle's. A review that is cancelled is cut short.
    pub(crate) fn new(
        game: &Game,
        solution: &Board,
        rating: Rating,
        notation: Notation,
        cancel: &CancelToken,
    ) -> Self {
        let moments = replay::moments(game, solution, rating, notation, cancel);
        let mut review = Self { game: game.clone(), moments, notation };
        review.add_stalls(solution, rating, cancel);
        review
    }

    /// The time at the ending, if every move has a time.
    pub(crate) fn duration(&self) -> Option<u64> {
        let times: Option<Vec<u64>> = self.moments.iter().map(|moment| moment.time).collect();
        times?.into_iter().max()
    }

    /// Each stall, with its place among the moments.
    pub(crate) fn stalls(&self) -> impl Iterator<Item = (usize, &Stall)> {
        let moments = self.moments.iter().enumerate();
        moments.filter_map(|(place, moment)| Some((place, moment.stall.as_ref()?)))
    }

    /// Each entry, with its place among the moments.
    fn entries(&self) -> impl Iterator<Item = (usize, &Entry)> {
        let moments = self.moments.iter().enumerate();
        moments.filter_map(|(place, moment)| Some((place, moment.entry.as_ref()?)))
    }

    /// The text of `moment`, after its time if it has one.
    pub(crate) fn with_time(&self, moment: &Moment) -> String {
        match moment.time {
            Some(time) => format!("At {}: {}", self.notation.time(time), moment.text),
            None => moment.text.clone(),
        }
    }
}
