//! The marks and colours of one cell as they are saved.

use serde::{Deserialize, Serialize};

use super::values::{record_marks, restore_colour, restore_marks};
use crate::sudoku::notes::Written;
use crate::sudoku::{Colour, Notes, Shape};
use crate::timeline::DamagedRecord;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct NotesRecord {
    /// The usual marks, and those that were insisted on.
    centre: [Vec<u8>; 2],
    corner: [Vec<u8>; 2],
    ruled_out: Vec<u8>,
    colour: Option<u8>,
    coloured_marks: [Vec<u8>; Colour::ALL.len()],
}

impl NotesRecord {
    pub(super) fn new(notes: &Notes) -> Self {
        let record = |Written { usual, insisted }| [usual, insisted].map(record_marks);
        Self {
            centre: record(notes.centre),
            corner: record(notes.corner),
            ruled_out: record_marks(notes.ruled_out),
            colour: notes.colour.map(Colour::number),
            coloured_marks: notes.coloured_marks.map(record_marks),
        }
    }

    pub(super) fn restore(&self, shape: Shape) -> Result<Notes, DamagedRecord> {
        let mut notes = Notes {
            centre: restore_written(&self.centre, shape)?,
            corner: restore_written(&self.corner, shape)?,
            ruled_out: restore_marks(&self.ruled_out, shape)?,
            colour: restore_colour(self.colour)?,
            ..Notes::default()
        };
        for (marks, saved) in notes.coloured_marks.iter_mut().zip(&self.coloured_marks) {
            *marks = restore_marks(saved, shape)?;
        }
        Ok(notes)
    }
}

fn restore_written(
    [usual, insisted]: &[Vec<u8>; 2],
    shape: Shape,
) -> Result<Written, DamagedRecord> {
    Ok(Written { usual: restore_marks(usual, shape)?, insisted: restore_marks(insisted, shape)? })
}
