//! How the player stands in the course: lessons read, drills done, and hints needed in real games.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::sudoku::Lesson;

/// A technique counts as learnt after this many drills without help or a slip.
pub(crate) const DRILLS_TO_LEARN: u32 = 3;

/// Something that the player did with a technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Practice {
    Read,
    Drilled {
        time: Duration,
        /// Whether it was done with no help and no wrong try.
        is_clean: bool,
    },
    /// Needed a hint for it in a game.
    Hinted,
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
    /// The hints since the last clean drill, which are what makes it worth practising.
    pub(crate) recent_hints: u32,
}

impl LessonStanding {
    pub(crate) fn add(&mut self, practice: Practice) {
        match practice {
            Practice::Read => self.is_read = true,
            Practice::Drilled { time, is_clean } => {
                self.drills = self.drills.saturating_add(1);
                self.total_time = self.total_time.saturating_add(time);
                if is_clean {
                    self.clean_drills = self.clean_drills.saturating_add(1);
                    self.best_time = Some(self.best_time.map_or(time, |best| best.min(time)));
                    self.recent_hints = 0;
                }
            }
            Practice::Hinted => {
                self.hints = self.hints.saturating_add(1);
                self.recent_hints = self.recent_hints.saturating_add(1);
            }
        }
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
}

/// A lesson to take next, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Suggestion {
    /// A lesson whose technique took a hint.
    Practise(Lesson),
    /// The next lesson that is not learnt.
    Learn(Lesson),
}

impl Suggestion {
    pub(crate) fn lesson(self) -> Lesson {
        let (Self::Practise(lesson) | Self::Learn(lesson)) = self;
        lesson
    }
}

impl CourseProgress {
    pub(crate) fn standing(&self, lesson: Lesson) -> LessonStanding {
        self.standings.get(&lesson).copied().unwrap_or_default()
    }

    pub(crate) fn add(&mut self, lesson: Lesson, practice: Practice) {
        self.standings.entry(lesson).or_default().add(practice);
    }

    /// Where the player would go on with the course: at the last lesson begun, unless that is learnt.
    pub(crate) fn bookmark(&self) -> Option<Lesson> {
        let is_begun =
            |&lesson: &Lesson| self.standing(lesson).is_read || self.standing(lesson).drills > 0;
        let furthest = Lesson::all().rfind(is_begun).map_or(0, Lesson::index);
        self.first_unlearnt_from(furthest).or(self.first_unlearnt_from(0))
    }

    /// What to practise after a game that took hints for `hinted`, and needed `hardest` at most.
    pub(crate) fn suggestion(
        &self,
        hinted: &[Lesson],
        hardest: Option<Lesson>,
    ) -> Option<Suggestion> {
        let needs_practice = |lesson: &Lesson| self.standing(*lesson).recent_hints > 0;
        let most_hinted = || {
            Lesson::all()
                .filter(needs_practice)
                .max_by_key(|&lesson| self.standing(lesson).recent_hints)
        };
        if let Some(lesson) =
            hinted.iter().copied().filter(needs_practice).max().or_else(most_hinted)
        {
            return Some(Suggestion::Practise(lesson));
        }
        // A player who needed no hint knows that much already.
        self.first_unlearnt_from(hardest.map_or(0, |lesson| lesson.index() + 1))
            .map(Suggestion::Learn)
    }

    fn first_unlearnt_from(&self, index: usize) -> Option<Lesson> {
        Lesson::all().skip(index).find(|&lesson| !self.standing(lesson).is_learnt())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drilled(seconds: u64, is_clean: bool) -> Practice {
        Practice::Drilled { time: Duration::from_secs(seconds), is_clean }
    }

    #[test]
    fn only_clean_drills_set_a_best_time_and_count_towards_learning() {
        let mut standing = LessonStanding::default();
        for practice in [drilled(5, false), drilled(30, true), drilled(25, true)] {
            standing.add(practice);
        }
        assert_eq!(standing.best_time, Some(Duration::from_secs(25)));
        assert_eq!(
            (standing.mean_time(), standing.is_learnt()),
            (Some(Duration::from_secs(20)), false)
        );
        standing.add(drilled(40, true));
        assert!(standing.is_learnt());
    }

    #[test]
    fn a_hinted_technique_is_suggested_until_it_is_drilled() {
        let [pointing, claiming, x_wing] =
            ["pointing", "claiming", "x-wing"].map(|id| id.parse().unwrap());
        let mut progress = CourseProgress::default();
        assert_eq!(progress.suggestion(&[], Some(pointing)), Some(Suggestion::Learn(claiming)));
        for lesson in [pointing, pointing, x_wing] {
            progress.add(lesson, Practice::Hinted);
        }
        assert_eq!(
            progress.suggestion(&[pointing, x_wing], None),
            Some(Suggestion::Practise(x_wing))
        );
        assert_eq!(progress.suggestion(&[], None), Some(Suggestion::Practise(pointing)));
        progress.add(pointing, drilled(9, true));
        assert_eq!(progress.suggestion(&[pointing], None), Some(Suggestion::Practise(x_wing)));
    }
}
