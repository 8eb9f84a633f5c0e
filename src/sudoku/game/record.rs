//! A game as it is stored. Saved games depend on these names: add to them, and change none.

use serde::{Deserialize, Serialize};

use super::{Assistance, Game, Move};
use crate::sudoku::{Board, Cell, Digit, DigitSet, Level, Position, Shape};
use crate::timeline::Timeline;

/// A row and a column, from 0.
type Place = (usize, usize);

/// The start of a game and its moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Record {
    /// In line form.
    clues: String,
    /// The entries that an imported game came with.
    entries: Vec<(Place, u8)>,
    /// The marks that an imported game came with.
    marks: Vec<(Place, Vec<u8>)>,
    moves: Timeline<StoredMove>,
    draft: bool,
    level: Option<String>,
    assistance: Assistance,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredMove {
    Enter(Place, u8),
    Erase(Place),
    Mark(Place, Vec<u8>),
    MarkAll,
    Restart,
    GiveUp,
}

fn place(cell: Cell) -> Place {
    (cell.row, cell.column)
}

fn numbers(digits: DigitSet) -> Vec<u8> {
    digits.iter().map(Digit::get).collect()
}

impl From<&Move> for StoredMove {
    fn from(made: &Move) -> Self {
        match *made {
            Move::Enter(cell, digit) => Self::Enter(place(cell), digit.get()),
            Move::Erase(cell) => Self::Erase(place(cell)),
            Move::Mark(cell, marks) => Self::Mark(place(cell), numbers(marks)),
            Move::MarkAll => Self::MarkAll,
            Move::Restart => Self::Restart,
            Move::GiveUp => Self::GiveUp,
        }
    }
}

/// Turns stored numbers into cells and digits of one board, or says which does not fit.
struct Checker(Shape);

impl Checker {
    fn cell(&self, (row, column): Place) -> Result<Cell, String> {
        let cell = Some(Cell::new(row, column)).filter(|&cell| self.0.contains(cell));
        cell.ok_or_else(|| format!("({row}, {column}) is not on a {} board", self.0))
    }

    fn digit(&self, value: u8) -> Result<Digit, String> {
        let digit = self.0.digit(value.into());
        digit.ok_or_else(|| format!("{value} is not a value of a {} board", self.0))
    }

    fn digits(&self, values: &[u8]) -> Result<DigitSet, String> {
        values.iter().map(|&value| self.digit(value)).collect()
    }

    fn stored_move(&self, stored: &StoredMove) -> Result<Move, String> {
        Ok(match stored {
            StoredMove::Enter(at, value) => Move::Enter(self.cell(*at)?, self.digit(*value)?),
            StoredMove::Erase(at) => Move::Erase(self.cell(*at)?),
            StoredMove::Mark(at, values) => Move::Mark(self.cell(*at)?, self.digits(values)?),
            StoredMove::MarkAll => Move::MarkAll,
            StoredMove::Restart => Move::Restart,
            StoredMove::GiveUp => Move::GiveUp,
        })
    }
}

impl Game {
    pub(crate) fn record(&self) -> Record {
        let start = &self.start;
        let marked = start.shape().cells().filter(|&cell| !start.marks(cell).is_empty());
        Record {
            clues: start.clues().to_string(),
            entries: start.entries().map(|(cell, digit)| (place(cell), digit.get())).collect(),
            marks: marked.map(|cell| (place(cell), numbers(start.marks(cell)))).collect(),
            moves: self.timeline.map(|made| StoredMove::from(made)),
            draft: self.is_draft,
            level: self.level.map(|level| level.to_string()),
            assistance: self.assistance,
        }
    }

    /// Replays a record, or says what is wrong with it.
    pub(crate) fn from_record(record: &Record) -> Result<Self, String> {
        let clues = record.clues.parse::<Board>().map_err(|error| error.to_string())?;
        let checker = Checker(clues.shape());
        let mut start = Position::new(clues);
        for &(at, value) in &record.entries {
            start.set_entry(checker.cell(at)?, Some(checker.digit(value)?));
        }
        for (at, values) in &record.marks {
            start.set_marks(checker.cell(*at)?, checker.digits(values)?);
        }
        let level = record.level.as_deref().map(str::parse::<Level>).transpose();
        let mut game = Self {
            timeline: record.moves.map(|stored| checker.stored_move(stored)).transpose()?,
            is_draft: record.draft,
            level: level.map_err(|error| error.to_string())?,
            assistance: record.assistance,
            ..Self::new(start)
        };
        game.replay();
        Ok(game)
    }
}
