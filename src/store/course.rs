//! `course.json`: the progress in the course.
//!
//! A window never writes its own totals. It adds what was practised to the file as it is then, under
//! the lock, so that two windows both count.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Store;
use super::document::{self, WriteLock};
use super::error::FileError;
use crate::session::{CourseEntry, CourseProgress, LessonStanding};
use crate::sudoku::{Lesson, Unit};

/// An id that this release does not know is kept as it is.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct CourseFile {
    /// By a lesson's id.
    techniques: BTreeMap<String, StandingRecord>,
    /// The ids of the other units that are done.
    #[serde(default)]
    finished: BTreeSet<String>,
    /// A lesson's id, and a board in line form.
    #[serde(default)]
    stalls: Vec<(String, String)>,
}

impl CourseFile {
    pub(super) fn progress(&self) -> CourseProgress {
        let mut progress = CourseProgress::default();
        for lesson in Lesson::all() {
            if let Some(record) = self.techniques.get(&lesson.id()) {
                progress.standings.insert(lesson, record.restore());
            }
        }
        progress.finished.extend(Unit::all().filter(|unit| self.finished.contains(&unit.id())));
        for (id, board) in &self.stalls {
            progress.stalls.extend(Lesson::named(id).zip(board.parse().ok()));
        }
        progress
    }

    fn update(&mut self, progress: &CourseProgress) {
        for (lesson, &standing) in &progress.standings {
            self.techniques.insert(lesson.id(), StandingRecord::new(standing));
        }
        self.finished.extend(progress.finished.iter().map(|unit| unit.id()));
        let stalls = progress.stalls.iter().map(|(lesson, board)| (lesson.id(), board.to_string()));
        self.stalls = stalls.collect();
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct StandingRecord {
    read: bool,
    drills: u32,
    clean_drills: u32,
    total_ms: u64,
    best_ms: Option<u64>,
    hints: u32,
    recent_hints: u32,
    #[serde(default)]
    recent_stalls: u32,
    #[serde(default)]
    stalls: u32,
    #[serde(default)]
    passes: u32,
    #[serde(default)]
    pass_ms: u64,
    due: Option<String>,
    #[serde(default)]
    interval_days: i16,
}

impl StandingRecord {
    fn new(standing: LessonStanding) -> Self {
        let in_ms = |time: Duration| time.as_millis().try_into().unwrap_or(u64::MAX);
        Self {
            read: standing.is_read,
            drills: standing.drills,
            clean_drills: standing.clean_drills,
            total_ms: in_ms(standing.total_time),
            best_ms: standing.best_time.map(in_ms),
            hints: standing.hints,
            recent_hints: standing.recent_hints,
            recent_stalls: standing.recent_stalls,
            stalls: standing.stalls,
            passes: standing.passes,
            pass_ms: in_ms(standing.pass_time),
            due: standing.due.map(|day| day.to_string()),
            interval_days: standing.interval,
        }
    }

    fn restore(&self) -> LessonStanding {
        LessonStanding {
            is_read: self.read,
            drills: self.drills,
            clean_drills: self.clean_drills,
            total_time: Duration::from_millis(self.total_ms),
            best_time: self.best_ms.map(Duration::from_millis),
            hints: self.hints,
            recent_hints: self.recent_hints,
            recent_stalls: self.recent_stalls,
            stalls: self.stalls,
            passes: self.passes,
            pass_time: Duration::from_millis(self.pass_ms),
            due: self.due.as_ref().and_then(|day| day.parse().ok()),
            interval: self.interval_days,
        }
    }
}

impl Store {
    pub(crate) fn practise(&mut self, entries: Vec<CourseEntry>) {
        self.unsaved_practice.extend(entries);
    }

    /// The progress on disk, with what is still to be written.
    pub(crate) fn progress(&self) -> Result<CourseProgress, FileError> {
        let file: CourseFile = document::read(&self.folders.course_file())?.unwrap_or_default();
        Ok(self.with_unsaved_practice(&file))
    }

    fn with_unsaved_practice(&self, file: &CourseFile) -> CourseProgress {
        let mut progress = file.progress();
        for entry in &self.unsaved_practice {
            progress.add(entry.clone());
        }
        progress
    }

    pub(super) fn write_practice(&mut self, lock: &WriteLock) -> Result<(), FileError> {
        if self.unsaved_practice.is_empty() {
            return Ok(());
        }
        let path = self.folders.course_file();
        let mut file = match document::read::<CourseFile>(&path) {
            Ok(file) => file.unwrap_or_default(),
            Err(_) => lock.set_aside(&path).map(|()| CourseFile::default())?,
        };
        file.update(&self.with_unsaved_practice(&file));
        lock.write(&path, &file)?;
        self.unsaved_practice.clear();
        Ok(())
    }
}
