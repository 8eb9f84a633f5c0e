//! The saved form of a sudoku: its start and its journal, as plain numbers and strings.
//!
//! Restoring checks each cell and value against the size of the board, then replays the moves.
//! Released files depend on the names in these records: add to them, and change none.

mod journal;
mod moves;
mod notes;
mod values;
mod version_1;
mod version_2;

use serde::{Deserialize, Serialize};

use self::journal::JournalRecord;
use self::moves::MoveRecord;
pub(crate) use self::values::{CellRecord, restore_digit};
use self::values::{record_marks, restore_marks};
pub(crate) use self::version_1::Version1Record;
pub(crate) use self::version_2::Version2Record;
use super::{Assistance, Event, Game, Journal, Move};
use crate::sudoku::{Board, Level, Position};
use crate::timeline::{DamagedRecord, TimelineRecord};

/// The versions of the format differ only in their moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SudokuRecord<SavedMove = MoveRecord> {
    /// In line form, with the rules of a variant.
    clues: String,
    /// The entries that an imported game came with.
    entries: Vec<(CellRecord, u8)>,
    /// The marks that an imported game came with.
    marks: Vec<(CellRecord, Vec<u8>)>,
    /// Versions 1 and 2 have these in place of a journal.
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<TimelineRecord<SavedMove>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    journal: Option<JournalRecord>,
    draft: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    takes_cages: bool,
    level: Option<String>,
    assistance: AssistanceRecord,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct AssistanceRecord {
    hints: u32,
    checks: u32,
}

impl Game {
    pub(crate) fn record(&self) -> SudokuRecord {
        let start = &self.start;
        let entries = start.entries().map(|(cell, digit)| (CellRecord::new(cell), digit.get()));
        let marked_cells = start.shape().cells().filter(|&cell| !start.marks(cell).is_empty());
        let marks =
            marked_cells.map(|cell| (CellRecord::new(cell), record_marks(start.marks(cell))));
        let Assistance { hints, checks } = self.assistance;
        SudokuRecord {
            clues: start.clues().to_string(),
            entries: entries.collect(),
            marks: marks.collect(),
            moves: None,
            journal: Some(JournalRecord::new(&self.journal)),
            draft: self.is_draft,
            takes_cages: self.takes_cages,
            level: self.level.map(|level| level.to_string()),
            assistance: AssistanceRecord { hints, checks },
        }
    }

    pub(crate) fn from_record(record: &SudokuRecord) -> Result<Self, DamagedRecord> {
        let game = record.restore_start()?;
        let shape = game.shape();
        if let Some(journal) = &record.journal {
            return Ok(game.with_journal(journal.restore(shape)?));
        }
        // A collection of version 2 holds its begun games so.
        let timeline = record.old_moves()?.restore(|saved| saved.restore(shape))?;
        Ok(game.with_history(timeline.all_moves().cloned().collect(), timeline.played().len()))
    }

    /// The game with the moves of an old save, of which the first `played_count` are in force.
    fn with_history(self, moves: Vec<Move>, played_count: usize) -> Self {
        let undoing = vec![Event::Undo; moves.len() - played_count];
        let events = Vec::from_iter(moves.into_iter().map(Event::Move).chain(undoing));
        self.with_journal(Journal { times: vec![None; events.len()], events })
    }
}

impl<SavedMove> SudokuRecord<SavedMove> {
    fn old_moves(&self) -> Result<&TimelineRecord<SavedMove>, DamagedRecord> {
        self.moves.as_ref().ok_or_else(|| DamagedRecord::value("its moves are missing"))
    }

    /// The game with all but its moves.
    fn restore_start(&self) -> Result<Game, DamagedRecord> {
        let clues: Board = self.clues.parse().map_err(DamagedRecord::value)?;
        let shape = clues.shape();
        let mut start = Position::new(clues);
        for &(cell, value) in &self.entries {
            start.set_entry(cell.restore(shape)?, Some(restore_digit(value, shape)?));
        }
        for (cell, values) in &self.marks {
            start.set_marks(cell.restore(shape)?, restore_marks(values, shape)?);
        }

        let mut game = Game::new(start);
        game.is_draft = self.draft;
        game.takes_cages = self.takes_cages;
        if let Some(level) = &self.level {
            game.level = Some(level.parse::<Level>().map_err(DamagedRecord::value)?);
        }
        let AssistanceRecord { hints, checks } = self.assistance;
        game.assistance = Assistance { hints, checks };
        Ok(game)
    }
}
