//! A journal as it is saved: each event after its time in seconds.

use serde::{Deserialize, Serialize};

use super::moves::MoveRecord;
use crate::sudoku::game::{Event, Journal};
use crate::sudoku::{Lesson, Shape};
use crate::timeline::DamagedRecord;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct JournalRecord(Vec<(Option<u64>, EventRecord)>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum EventRecord {
    Move(MoveRecord),
    Undo,
    Redo,
    /// With the id of a lesson.
    Hint(Option<String>),
    Check,
}

impl JournalRecord {
    pub(super) fn new(journal: &Journal) -> Self {
        let mut events = Vec::new();
        for (index, event) in journal.events().iter().enumerate() {
            let record = match event {
                Event::Move(made) => EventRecord::Move(MoveRecord::new(made)),
                Event::Undo => EventRecord::Undo,
                Event::Redo => EventRecord::Redo,
                Event::Hint(lesson) => EventRecord::Hint(lesson.map(Lesson::id)),
                Event::Check => EventRecord::Check,
            };
            events.push((journal.time_of(index), record));
        }
        Self(events)
    }

    pub(super) fn restore(&self, shape: Shape) -> Result<Journal, DamagedRecord> {
        let mut journal = Journal::default();
        for (time, record) in &self.0 {
            journal.times.push(*time);
            journal.events.push(match record {
                EventRecord::Move(made) => Event::Move(made.restore(shape)?),
                EventRecord::Undo => Event::Undo,
                EventRecord::Redo => Event::Redo,
                EventRecord::Hint(id) => Event::Hint(id.as_deref().and_then(Lesson::named)),
                EventRecord::Check => Event::Check,
            });
        }
        Ok(journal)
    }
}
