//! `course.json`: the progress in the course.
//!
//! A window never writes its own totals. It adds what was practised to the file as it is then, under
//! the lock, so that two windows both count.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Store;
use super::document::{self, WriteLock};
use super::error::FileError;
use crate::session::{CourseProgress, LessonStanding, Practice};
use crate::sudoku::Lesson;

#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct CourseFile {
    /// By a lesson's id. One that this release does not know is kept as it is.
    techniques: BTreeMap<String, StandingRecord>,
}

impl CourseFile {
    pub(super) fn progress(&self) -> CourseProgress {
        let mut progress = CourseProgress::default();
        for lesson in Lesson::all() {
            if let Some(record) = self.techniques.get(&lesson.id()) {
                progress.standings.insert(lesson, record.restore());
            }
        }
        progress
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct StandingRecord {
    read: bool,
    drills: u32,
    clean_drills: u32,
    total_ms: u64,
    best_ms: Option<u64>,
    hints: u32,
    recent_hints: u32,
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
        }
    }

    fn restore(self) -> LessonStanding {
        LessonStanding {
            is_read: self.read,
            drills: self.drills,
            clean_drills: self.clean_drills,
            total_time: Duration::from_millis(self.total_ms),
            best_time: self.best_ms.map(Duration::from_millis),
            hints: self.hints,
            recent_hints: self.recent_hints,
        }
    }
}

impl Store {
    pub(crate) fn practise(&mut self, lesson: Lesson, practice: Practice) {
        self.unsaved_practice.push((lesson, practice));
    }

    /// The progress on disk, with what is still to be written.
    pub(crate) fn progress(&self) -> Result<CourseProgress, FileError> {
        let file: CourseFile = document::read(&self.folders.course_file())?.unwrap_or_default();
        let mut progress = file.progress();
        for &(lesson, practice) in &self.unsaved_practice {
            progress.add(lesson, practice);
        }
        Ok(progress)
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
        for &(lesson, practice) in &self.unsaved_practice {
            let record = file.techniques.entry(lesson.id()).or_default();
            let mut standing = record.restore();
            standing.add(practice);
            *record = StandingRecord::new(standing);
        }
        lock.write(&path, &file)?;
        self.unsaved_practice.clear();
        Ok(())
    }
}
