//! Opens a sudoku that was saved in version 1 of the format.
//!
//! Its moves follow other rules: a cell has one set of marks, and an entry strikes its value from
//! its peers for good. So each move is played twice, under those rules and under ours. Wherever the
//! marks then differ, our move is extended until they do not. Every step of the undo history shows
//! the marks that it showed.

use serde::{Deserialize, Serialize};

use super::SudokuRecord;
use super::values::{CellRecord, restore_digit, restore_marks};
use crate::sudoku::game::State;
use crate::sudoku::{Cell, Digit, DigitSet, Game, MarkKind, Move, Position, Shape, Worksheet};
use crate::timeline::DamagedRecord;

pub(crate) type Version1Record = SudokuRecord<OldMoveRecord>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum OldMoveRecord {
    Enter(CellRecord, u8),
    Erase(CellRecord),
    Mark(CellRecord, Vec<u8>),
    MarkAll,
    Restart,
    GiveUp,
}

enum OldMove {
    Enter(Cell, Digit),
    /// Clears a cell of its value or its marks.
    Erase(Cell),
    /// Replaces a cell's marks.
    Mark(Cell, DigitSet),
    /// Replaces every cell's marks by its options.
    MarkAll,
    Restart,
    GiveUp,
}

impl Game {
    pub(crate) fn from_version_1(record: &Version1Record) -> Result<Self, DamagedRecord> {
        let game = record.restore_start()?;
        let start = game.start.clone();
        let old_timeline = record.old_moves()?.restore(|saved| saved.restore(start.shape()))?;

        let mut old_position = start.clone();
        let mut state = State::new(&start);
        let mut moves = Vec::new();
        for old_move in old_timeline.all_moves() {
            let mut parts = Vec::from_iter(old_move.nearest_move());
            old_move.apply(&mut old_position, &start);
            for part in &parts {
                state.apply(part, &start);
            }
            for correction in corrections(&state.sheet, &old_position) {
                state.apply(&correction, &start);
                parts.push(correction);
            }
            moves.push(Move::together(parts));
        }
        Ok(game.with_history(moves, old_timeline.played().len()))
    }
}

/// The moves that make `sheet` show the marks of `wanted`.
fn corrections(sheet: &Worksheet, wanted: &Position) -> Vec<Move> {
    let mut moves = Vec::new();
    for cell in sheet.board().empty_cells() {
        let shown = sheet.marks(cell, MarkKind::Centre);
        for digit in (shown - wanted.marks(cell)).iter() {
            moves.push(Move::RubOut(cell, MarkKind::Centre, digit));
        }
        for digit in (wanted.marks(cell) - shown).iter() {
            moves.push(Move::Write(cell, MarkKind::Centre, digit));
        }
    }
    moves
}

impl OldMoveRecord {
    fn restore(&self, shape: Shape) -> Result<OldMove, DamagedRecord> {
        Ok(match self {
            Self::Enter(cell, value) => {
                OldMove::Enter(cell.restore(shape)?, restore_digit(*value, shape)?)
            }
            Self::Erase(cell) => OldMove::Erase(cell.restore(shape)?),
            Self::Mark(cell, values) => {
                OldMove::Mark(cell.restore(shape)?, restore_marks(values, shape)?)
            }
            Self::MarkAll => OldMove::MarkAll,
            Self::Restart => OldMove::Restart,
            Self::GiveUp => OldMove::GiveUp,
        })
    }
}

impl OldMove {
    fn apply(&self, position: &mut Position, start: &Position) {
        match *self {
            Self::Enter(cell, digit) => {
                position.set_entry(cell, Some(digit));
                for peer in start.rules().peers(cell) {
                    position.set_marks(peer, position.marks(peer).without(digit));
                }
            }
            Self::Erase(cell) => position.set_entry(cell, None),
            Self::Mark(cell, marks) => position.set_marks(cell, marks),
            Self::MarkAll => {
                for cell in start.shape().cells() {
                    position.set_marks(cell, position.board().options(cell));
                }
            }
            Self::Restart => position.clone_from(start),
            Self::GiveUp => {}
        }
    }

    /// What the same key would do now, as far as corrections cannot do it.
    fn nearest_move(&self) -> Option<Move> {
        match *self {
            Self::Enter(cell, digit) => Some(Move::Enter(cell, digit)),
            Self::Erase(cell) => Some(Move::Erase(cell)),
            Self::Mark(..) => None,
            Self::MarkAll => Some(Move::MarkAll),
            Self::Restart => Some(Move::Restart),
            Self::GiveUp => Some(Move::GiveUp),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::{Value, json};

    use super::*;
    use crate::seeded;

    fn open(played: &[Value]) -> (Version1Record, Game) {
        let saved = json!({
            "clues": "..1.4......2.3..", "entries": [], "marks": [[[0, 0], [1, 3]]],
            "moves": {"played": played, "undone": []},
            "draft": false, "level": null, "assistance": {"hints": 0, "checks": 0},
        });
        let record = serde_json::from_value(saved).unwrap();
        let game = Game::from_version_1(&record).unwrap();
        (record, game)
    }

    fn any_old_move() -> impl Strategy<Value = Value> {
        let cell = || [0..4_u8, 0..4];
        let marks = prop::collection::vec(1..=4_u8, 0..4);
        prop_oneof![
            4 => (cell(), 1..=4_u8).prop_map(|entry| json!({"enter": entry})),
            3 => cell().prop_map(|cell| json!({"erase": cell})),
            6 => (cell(), marks).prop_map(|marks| json!({"mark": marks})),
            2 => prop::sample::select(vec![json!("mark_all"), json!("restart")]),
        ]
    }

    proptest! {
        #![proptest_config(seeded(128))]

        #[test]
        fn every_step_of_an_old_game_shows_the_marks_that_it_showed(
            played in prop::collection::vec(any_old_move(), 0..40),
        ) {
            let (record, mut game) = open(&played);
            prop_assert_eq!(&Game::from_record(&game.record()).unwrap(), &game);
            while game.undo().is_some() {}

            let start = game.start.clone();
            let mut old = start.clone();
            let old_timeline = record.old_moves()?.restore(|saved| saved.restore(start.shape())).unwrap();
            for old_move in old_timeline.played() {
                old_move.apply(&mut old, &start);
                prop_assert!(game.redo().is_some());
                prop_assert_eq!(game.board(), old.board());
                for cell in start.shape().cells() {
                    prop_assert_eq!(game.sheet().all_marks(cell), old.marks(cell));
                }
            }
        }
    }
}
