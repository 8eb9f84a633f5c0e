//! Where the time went: the waits between entries, of which the long ones are stalls.

use super::{Label, Moment, Review, Stall};
use crate::budget::CancelToken;
use crate::english::amount;
use crate::sudoku::game::Event;
use crate::sudoku::{Board, Hint, HintRequest, Lesson, Rating, Reach, Remedy, hint};

/// A stall is this many times the game's median wait, and no shorter than [`SHORTEST_STALL`] seconds.
const TIMES_USUAL_WAIT: u64 = 5;
const SHORTEST_STALL: u64 = 20;
/// Each takes a search for a hint, and more would crowd the chart.
const MOST_STALLS: usize = 5;

/// The time from one entry to the next, or to the ending. Both are places among the moments.
#[derive(Clone, Copy)]
pub(super) struct Wait {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) seconds: u64,
}

impl Review {
    /// There are none in a game without times.
    pub(super) fn waits(&self) -> Vec<Wait> {
        let mut ends = vec![0];
        ends.extend(self.entries().map(|(place, _)| place));
        ends.push(self.moments.len() - 1);
        ends.dedup();
        let wait = |pair: &[usize]| {
            let (from, to) = (pair[0], pair[1]);
            let seconds = self.moments[to].time?.saturating_sub(self.moments[from].time?);
            Some(Wait { from, to, seconds })
        };
        ends.windows(2).filter_map(wait).collect()
    }

    pub(super) fn add_stalls(&mut self, solution: &Board, rating: Rating, cancel: &CancelToken) {
        let mut waits = self.waits();
        waits.sort_by_key(|wait| wait.seconds);
        let usual = waits.get(waits.len().saturating_sub(1) / 2).map_or(0, |wait| wait.seconds);
        let shortest = usual.saturating_mul(TIMES_USUAL_WAIT).max(SHORTEST_STALL);
        waits.retain(|wait| wait.seconds >= shortest);
        let mut longest = waits.split_off(waits.len().saturating_sub(MOST_STALLS));
        // The latest goes in first, so that the places of the others stay.
        longest.sort_by_key(|wait| wait.from);
        for wait in longest.into_iter().rev() {
            if let Some(stall) = self.stall(wait, solution, rating, cancel) {
                self.moments.insert(wait.from + 1, stall);
            }
        }
    }

    fn stall(
        &self,
        wait: Wait,
        solution: &Board,
        rating: Rating,
        cancel: &CancelToken,
    ) -> Option<Moment> {
        let before = &self.moments[wait.from];
        let game = self.game.as_after(before.events);
        let request = HintRequest {
            sheet: game.sheet(),
            solution: Some(solution),
            rating,
            cursor: self.moments[wait.to].cell.unwrap_or_default(),
            reach: Reach::FilledCell,
            notation: self.notation,
        };
        let mut way = hint(request, cancel)?;
        way.unfold_chains();
        let (seconds, lesson) = (wait.seconds, way.technique.and_then(Lesson::of));
        let available = self.what_led_on(&way);
        let text = format!(
            "A stall of {}. {available} {}",
            self.notation.time(seconds),
            self.what_came_next(wait)
        );
        Some(Moment {
            cell: Some(way.cell),
            text,
            pages: way.pages,
            entry: None,
            stall: Some(Stall { seconds, available, lesson, board: game.board().clone() }),
            wrong_cells: before.wrong_cells.clone(),
            ..*before
        })
    }

    fn what_led_on(&self, way: &Hint) -> String {
        let cell = self.notation.cell(way.cell);
        match (way.technique, &way.remedy) {
            (Some(technique), _) => format!("Available: {technique}, for {cell}."),
            (None, Some(Remedy::Erase)) => format!("A wrong entry stood at {cell}."),
            (None, _) => "No technique led on.".to_owned(),
        }
    }

    fn what_came_next(&self, wait: Wait) -> String {
        let events = &self.game.journal().events();
        let meanwhile = &events[self.moments[wait.from].events..self.moments[wait.to].events - 1];
        let next = &self.moments[wait.to].text;
        match meanwhile.iter().filter(|event| !matches!(event, Event::Hint(_))).count() {
            0 => format!("Next: {next}"),
            count => format!("Next, after {}: {next}", amount(count, "other move")),
        }
    }

    /// The easiest technique of each position that was passed unaided and with no stall, with the
    /// seconds that it took.
    pub(crate) fn passes(&self) -> Vec<(Lesson, u64)> {
        let mut passes = Vec::new();
        for Wait { from, to, seconds } in self.waits() {
            let is_hindered = self.moments[from + 1].stall.is_some()
                || !self.moments[from].wrong_cells.is_empty();
            if let Some(entry) = &self.moments[to].entry
                && matches!(entry.label, Label::Reasoned(_))
                && !is_hindered
            {
                passes.extend(entry.easiest.map(|lesson| (lesson, seconds)));
            }
        }
        passes
    }
}
