//! How the player stands in the course: lessons read, drills done, and what real games have shown.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::{Day, Play};
use crate::english::capitalised;
use crate::sudoku::{Board, Chapter, Game, Lesson, Review, Shape, Unit};

/// A technique counts as learnt after this many drills without help or a slip.
pub(crate) const DRILLS_TO_LEARN: u32 = 3;

/// The days until a technique is due again double with each clean drill on time, up to this.
const LONGEST_INTERVAL: i16 = 64;

/// How many of the player's stalls wait to become drills. The oldest give way.
const MOST_STALLS_KEPT: usize = 10;

/// Something that the player did with a technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Practice {
    Read,
    Drilled {
        time: Duration,
        /// Whether it was done with no help and no wrong try.
        is_clean: bool,
        day: Day,
    },
    /// Needed a hint for it in a game.
    Hinted,
    /// Made an entry in this time, where it was the easiest step.
    Passed(Duration),
    /// Stalled where it was available.
    Stalled,
}

/// Something that adds to the progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum CourseEntry {
    Practised(Lesson, Practice),
    /// A unit that is no lesson is done.
    Finished(Unit),
    /// A position in which the player stalled, to come back as a drill.
    Stall(Lesson, Board),
    /// That drill has been set.
    Revisited(Board),
}

impl CourseEntry {
    /// The end of a chapter, if `play` is its puzzle and is solved.
    pub(crate) fn of_puzzle(play: &Play<Game>) -> Option<Self> {
        if !play.game.is_solved() {
            return None;
        }
        let is_its = |chapter: &Chapter| play.title == Some(chapter.puzzle_title());
        let chapter = Chapter::all().find(is_its)?;
        Some(Self::Finished(Unit::Puzzle(chapter)))
    }

    /// What a finished game shows. Its hints have been counted as they were given.
    pub(crate) fn of_review(review: &Review) -> Vec<Self> {
        let mut entries = Vec::new();
        for (lesson, seconds) in review.passes() {
            entries.push(Self::Practised(lesson, Practice::Passed(Duration::from_secs(seconds))));
        }
        for (_, stall) in review.stalls() {
            let Some(lesson) = stall.lesson else { continue };
            entries.push(Self::Practised(lesson, Practice::Stalled));
            if stall.board.shape().side() <= Shape::CLASSIC.side() {
                entries.push(Self::Stall(lesson, stall.board.clone()));
            }
        }
        entries
    }
}

/// How the player stands in one technique.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LessonStanding {
    pub(crate) is_read: bool,
    pub(crate) drills: u32,
    pub(crate) clean_drills: u32,
    /// The time of all the drills together.
    pub(crate) total_time: Duration,
    /// The time of the quickest clean drill.
    pub(crate) best_time: Option<Duration>,
    pub(crate) hints: u32,
    /// The hints and the stalls since the last clean drill, which are what makes it worth practising.
    pub(crate) recent_hints: u32,
    pub(crate) recent_stalls: u32,
    pub(crate) stalls: u32,
    pub(crate) passes: u32,
    /// The time of all the passes together.
    pub(crate) pass_time: Duration,
    /// When to drill it again, and how many days after the drill that set this.
    pub(crate) due: Option<Day>,
    pub(crate) interval: i16,
}

impl LessonStanding {
    pub(crate) fn add(&mut self, practice: Practice) {
        match practice {
            Practice::Read => self.is_read = true,
            Practice::Drilled { time, is_clean, day } => {
                self.drills = self.drills.saturating_add(1);
                self.total_time = self.total_time.saturating_add(time);
                if is_clean {
                    self.clean_drills = self.clean_drills.saturating_add(1);
                    self.best_time = Some(self.best_time.map_or(time, |best| best.min(time)));
                    (self.recent_hints, self.recent_stalls) = (0, 0);
                }
                self.reschedule(is_clean, day);
            }
            Practice::Hinted => {
                self.hints = self.hints.saturating_add(1);
                self.recent_hints = self.recent_hints.saturating_add(1);
            }
            Practice::Passed(time) => {
                self.passes = self.passes.saturating_add(1);
                self.pass_time = self.pass_time.saturating_add(time);
            }
            Practice::Stalled => {
                self.stalls = self.stalls.saturating_add(1);
                self.recent_stalls = self.recent_stalls.saturating_add(1);
            }
        }
    }

    /// A clean drill before its day says nothing of how long the technique is remembered.
    fn reschedule(&mut self, is_clean: bool, day: Day) {
        if !is_clean {
            self.interval = 1;
        } else if self.due.is_none_or(|due| due <= day) {
            self.interval = self.interval.saturating_mul(2).clamp(2, LONGEST_INTERVAL);
        } else {
            return;
        }
        self.due = day.plus_days(self.interval);
    }

    pub(crate) fn mean_pass_time(self) -> Option<Duration> {
        self.pass_time.checked_div(self.passes)
    }

    pub(crate) fn is_learnt(self) -> bool {
        self.clean_drills >= DRILLS_TO_LEARN
    }

    pub(crate) fn mean_time(self) -> Option<Duration> {
        self.total_time.checked_div(self.drills)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct CourseProgress {
    pub(crate) standings: BTreeMap<Lesson, LessonStanding>,
    pub(crate) finished: BTreeSet<Unit>,
    /// The oldest first.
    pub(crate) stalls: Vec<(Lesson, Board)>,
}

/// A lesson to take after a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Suggestion {
    /// Its technique held the player up, in the way that the words say.
    Practise(Lesson, &'static str),
    /// The next lesson that is not learnt.
    Learn(Lesson),
}

impl Suggestion {
    pub(crate) fn lesson(self) -> Lesson {
        let (Self::Practise(lesson, _) | Self::Learn(lesson)) = self;
        lesson
    }

    /// As a line of a review's verdict.
    pub(crate) fn finding(self) -> (&'static str, String) {
        match self {
            Self::Practise(lesson, reason) => {
                ("Practise", capitalised(&format!("{lesson}, {reason}.")))
            }
            Self::Learn(lesson) => ("Practise", format!("The next lesson for you: {lesson}.")),
        }
    }
}

impl CourseProgress {
    pub(crate) fn standing(&self, lesson: Lesson) -> LessonStanding {
        self.standings.get(&lesson).copied().unwrap_or_default()
    }

    pub(crate) fn add(&mut self, entry: CourseEntry) {
        match entry {
            CourseEntry::Practised(lesson, practice) => {
                self.standings.entry(lesson).or_default().add(practice);
            }
            CourseEntry::Finished(unit) => _ = self.finished.insert(unit),
            CourseEntry::Stall(lesson, board) => {
                self.stalls.push((lesson, board));
                self.stalls.drain(..self.stalls.len().saturating_sub(MOST_STALLS_KEPT));
            }
            CourseEntry::Revisited(board) => self.stalls.retain(|(_, other)| *other != board),
        }
    }

    pub(crate) fn is_done(&self, unit: Unit) -> bool {
        match unit {
            Unit::Lesson(lesson) => self.standing(lesson).is_learnt(),
            _ => self.finished.contains(&unit),
        }
    }

    /// Where the player would go on with the course: at the last unit begun, unless that is done.
    pub(crate) fn bookmark(&self) -> Option<Unit> {
        let is_begun = |unit: &Unit| match *unit {
            Unit::Lesson(lesson) => self.standing(lesson).is_read,
            _ => self.is_done(*unit),
        };
        let units = Vec::from_iter(Unit::all());
        let furthest = units.iter().rposition(is_begun).unwrap_or(0);
        units[furthest..].iter().chain(&units).copied().find(|&unit| !self.is_done(unit))
    }

    /// What to take up after the game of `review`.
    pub(crate) fn suggestion(&self, review: &Review) -> Option<Suggestion> {
        if let Some((lesson, reason)) = review.to_practise() {
            return Some(Suggestion::Practise(lesson, reason));
        }
        // A player whom nothing held up knows that much already.
        let hardest = review.hardest_entry().map(|(_, reasoning)| reasoning.rating);
        let variants = review.game.variants();
        let is_next = |lesson: &Lesson| {
            Some(lesson.rating()) > hardest
                && lesson.variant().is_none_or(|variant| variants.contains(variant))
                && !self.standing(*lesson).is_learnt()
        };
        Unit::main_lessons().find(is_next).map(Suggestion::Learn)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn day(number: u8) -> Day {
        format!("2025-01-{number:02}").parse().unwrap()
    }

    fn drilled(seconds: u64, is_clean: bool, on: u8) -> Practice {
        Practice::Drilled { time: Duration::from_secs(seconds), is_clean, day: day(on) }
    }

    #[test]
    fn only_clean_drills_set_a_best_time_and_count_towards_learning() {
        let mut standing = LessonStanding::default();
        for practice in [drilled(5, false, 1), drilled(30, true, 1), drilled(25, true, 1)] {
            standing.add(practice);
        }
        assert_eq!(standing.best_time, Some(Duration::from_secs(25)));
        assert_eq!(
            (standing.mean_time(), standing.is_learnt()),
            (Some(Duration::from_secs(20)), false)
        );
        standing.add(drilled(40, true, 1));
        assert!(standing.is_learnt());
    }

    #[test]
    fn a_technique_is_due_after_twice_as_long_each_time_and_the_next_day_after_a_slip() {
        let mut standing = LessonStanding::default();
        for (is_clean, on, due) in
            [(true, 1, 3), (true, 1, 3), (true, 4, 8), (false, 8, 9), (true, 9, 11)]
        {
            standing.add(drilled(9, is_clean, on));
            assert_eq!(standing.due, Some(day(due)));
        }
    }
}
