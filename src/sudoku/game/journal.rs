//! All that happened in a game, in order and with its times: what a review reads.
//!
//! The timeline forgets a move that was undone and replaced. The journal forgets nothing, so the
//! timeline follows from it, and it alone is saved.

use std::time::Duration;

use super::{Game, Move};
use crate::sudoku::Lesson;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Move(Move),
    Undo,
    Redo,
    /// A hint or the answer to a question, with the lesson on its technique if it has one.
    Hint(Option<Lesson>),
    /// The entries were compared with the solution.
    Check,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Journal {
    pub(super) events: Vec<Event>,
    /// The clock at each event, in seconds. The newest may have none yet, and those of an old save
    /// have `None`.
    pub(super) times: Vec<Option<u64>>,
}

impl Journal {
    pub(crate) fn events(&self) -> &[Event] {
        &self.events
    }

    pub(crate) fn time_of(&self, index: usize) -> Option<u64> {
        *self.times.get(index)?
    }

    /// The lesson behind each hint that had one.
    pub(crate) fn hinted(&self) -> impl Iterator<Item = Lesson> {
        let lesson = |event: &Event| if let Event::Hint(lesson) = event { *lesson } else { None };
        self.events.iter().filter_map(lesson)
    }
}

impl Game {
    pub(crate) fn journal(&self) -> &Journal {
        &self.journal
    }

    /// Dates the events since the last call. A game has no clock of its own.
    pub(crate) fn note_time(&mut self, clock: Duration) {
        self.journal.times.resize(self.journal.events.len(), Some(clock.as_secs()));
    }

    /// The game as it stood after its first `count` events.
    pub(crate) fn as_after(&self, count: usize) -> Self {
        let events = self.journal.events[..count].to_vec();
        let begun = Self { level: self.level, ..Self::new(self.start.clone()) };
        begun.with_journal(Journal { events, times: Vec::new() })
    }

    /// This game, which has no moves yet, after all of `journal`.
    pub(super) fn with_journal(mut self, journal: Journal) -> Self {
        for event in &journal.events {
            match event {
                Event::Move(made) => self.timeline.push(made.clone()),
                Event::Undo => _ = self.timeline.undo(),
                Event::Redo => _ = self.timeline.redo(),
                Event::Hint(_) | Event::Check => {}
            }
        }
        self.journal = journal;
        self.replay();
        self
    }

    /// Goes through an event of another copy of this game, and gives the move that it made or undid.
    pub(crate) fn repeat(&mut self, event: &Event) -> Option<Move> {
        match event {
            Event::Move(made) => {
                self.state.apply(made, &self.start);
                self.timeline.push(made.clone());
                Some(made.clone())
            }
            Event::Undo => self.undo(),
            Event::Redo => self.redo(),
            Event::Hint(_) | Event::Check => None,
        }
    }
}
