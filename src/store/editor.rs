//! The record of a sudoku's cursor, light and selection.

use serde::{Deserialize, Serialize};

use crate::session::{EditorState, Light};
use crate::sudoku::{CellRecord, Shape, restore_digit};
use crate::timeline::DamagedRecord;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct EditorRecord {
    cursor: CellRecord,
    light: Option<LightRecord>,
    selection: Vec<CellRecord>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum LightRecord {
    Value(u8),
    Pairs,
}

impl EditorRecord {
    pub(super) fn new(editor: &EditorState) -> Self {
        Self {
            cursor: CellRecord::new(editor.cursor),
            light: editor.light.map(|light| match light {
                Light::Value(digit) => LightRecord::Value(digit.get()),
                Light::Pairs => LightRecord::Pairs,
            }),
            selection: editor.selection.iter().copied().map(CellRecord::new).collect(),
        }
    }

    pub(super) fn restore(&self, shape: Shape) -> Result<EditorState, DamagedRecord> {
        let selection = self.selection.iter().map(|cell| cell.restore(shape));
        Ok(EditorState {
            cursor: self.cursor.restore(shape)?,
            light: match self.light {
                Some(LightRecord::Value(value)) => Some(Light::Value(restore_digit(value, shape)?)),
                Some(LightRecord::Pairs) => Some(Light::Pairs),
                None => None,
            },
            selection: selection.collect::<Result<_, _>>()?,
        })
    }
}
