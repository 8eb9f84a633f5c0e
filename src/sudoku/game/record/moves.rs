//! A move as it is saved.

use serde::{Deserialize, Serialize};

use super::notes::NotesRecord;
use super::values::{CellRecord, record_marks, restore_colour, restore_digit, restore_marks};
use crate::sudoku::{Cage, Cell, Colour, MarkKind, Move, Shape};
use crate::timeline::DamagedRecord;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum MoveRecord {
    Enter(CellRecord, u8),
    Erase(CellRecord),
    Write(CellRecord, MarkKindRecord, u8),
    RubOut(CellRecord, MarkKindRecord, u8),
    WriteIn(CellRecord),
    ClearMarks(CellRecord),
    SetNotes(CellRecord, Box<NotesRecord>),
    Paint(CellRecord, Option<u8>),
    PaintMark(CellRecord, u8, Option<u8>),
    StrikeCombination(CellRecord, Vec<u8>),
    Outline(Option<usize>, Vec<CellRecord>),
    RemoveOutline(CellRecord),
    Together(Vec<Self>),
    MarkAll,
    SetCheckpoint,
    LiftCheckpoint,
    BackToCheckpoint,
    Restart,
    GiveUp,
}

impl MoveRecord {
    pub(super) fn new(made: &Move) -> Self {
        let at = CellRecord::new;
        let of = MarkKindRecord::new;
        match *made {
            Move::Enter(cell, digit) => Self::Enter(at(cell), digit.get()),
            Move::Erase(cell) => Self::Erase(at(cell)),
            Move::Write(cell, kind, digit) => Self::Write(at(cell), of(kind), digit.get()),
            Move::RubOut(cell, kind, digit) => Self::RubOut(at(cell), of(kind), digit.get()),
            Move::WriteIn(cell) => Self::WriteIn(at(cell)),
            Move::SetNotes(cell, ref notes) => {
                Self::SetNotes(at(cell), NotesRecord::new(notes).into())
            }
            Move::ClearMarks(cell) => Self::ClearMarks(at(cell)),
            Move::Paint(cell, colour) => Self::Paint(at(cell), colour.map(Colour::number)),
            Move::PaintMark(cell, digit, colour) => {
                Self::PaintMark(at(cell), digit.get(), colour.map(Colour::number))
            }
            Move::StrikeCombination(cell, set) => {
                Self::StrikeCombination(at(cell), record_marks(set))
            }
            Move::Outline(ref cage) => {
                Self::Outline(cage.sum(), cage.cells().iter().copied().map(at).collect())
            }
            Move::RemoveOutline(cell) => Self::RemoveOutline(at(cell)),
            Move::Together(ref moves) => Self::Together(moves.iter().map(Self::new).collect()),
            Move::MarkAll => Self::MarkAll,
            Move::SetCheckpoint => Self::SetCheckpoint,
            Move::LiftCheckpoint => Self::LiftCheckpoint,
            Move::BackToCheckpoint => Self::BackToCheckpoint,
            Move::Restart => Self::Restart,
            Move::GiveUp => Self::GiveUp,
        }
    }

    pub(super) fn restore(&self, shape: Shape) -> Result<Move, DamagedRecord> {
        let cell = |saved: CellRecord| saved.restore(shape);
        let digit = |value: u8| restore_digit(value, shape);
        Ok(match *self {
            Self::Enter(at, value) => Move::Enter(cell(at)?, digit(value)?),
            Self::Erase(at) => Move::Erase(cell(at)?),
            Self::Write(at, kind, value) => Move::Write(cell(at)?, kind.restore(), digit(value)?),
            Self::RubOut(at, kind, value) => Move::RubOut(cell(at)?, kind.restore(), digit(value)?),
            Self::WriteIn(at) => Move::WriteIn(cell(at)?),
            Self::SetNotes(at, ref notes) => {
                Move::SetNotes(cell(at)?, notes.restore(shape)?.into())
            }
            Self::ClearMarks(at) => Move::ClearMarks(cell(at)?),
            Self::Paint(at, colour) => Move::Paint(cell(at)?, restore_colour(colour)?),
            Self::PaintMark(at, value, colour) => {
                Move::PaintMark(cell(at)?, digit(value)?, restore_colour(colour)?)
            }
            Self::StrikeCombination(at, ref values) => {
                Move::StrikeCombination(cell(at)?, restore_marks(values, shape)?)
            }
            Self::Outline(sum, ref cells) => {
                let cells: Result<Vec<Cell>, _> = cells.iter().copied().map(cell).collect();
                Move::Outline(Cage::new(sum, cells?))
            }
            Self::RemoveOutline(at) => Move::RemoveOutline(cell(at)?),
            Self::Together(ref parts) => {
                let moves = parts.iter().map(|part| part.restore(shape));
                Move::Together(moves.collect::<Result<_, _>>()?)
            }
            Self::MarkAll => Move::MarkAll,
            Self::SetCheckpoint => Move::SetCheckpoint,
            Self::LiftCheckpoint => Move::LiftCheckpoint,
            Self::BackToCheckpoint => Move::BackToCheckpoint,
            Self::Restart => Move::Restart,
            Self::GiveUp => Move::GiveUp,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum MarkKindRecord {
    Centre,
    Corner,
}

impl MarkKindRecord {
    fn new(kind: MarkKind) -> Self {
        match kind {
            MarkKind::Centre => Self::Centre,
            MarkKind::Corner => Self::Corner,
        }
    }

    fn restore(self) -> MarkKind {
        match self {
            Self::Centre => MarkKind::Centre,
            Self::Corner => MarkKind::Corner,
        }
    }
}
