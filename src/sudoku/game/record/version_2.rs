//! Opens a sudoku that was saved in version 2 of the format.
//!
//! Its moves follow other rules: beside its marks a cell has values that are *ruled out*, which hide
//! their marks and outlast erasing, and writing in all marks adds to most cells that have some. So
//! each move is played twice, under those rules and under ours. Wherever a cell's notes then differ,
//! our move is extended to set them. Every step of the undo history shows the marks that it showed.

use serde::{Deserialize, Serialize};

use super::SudokuRecord;
use super::moves::MoveRecord;
use super::values::{CellRecord, restore_digit};
use crate::sudoku::game::State;
use crate::sudoku::{Cell, Digit, DigitSet, Game, MarkKind, Move, Notes, Position, Shape};
use crate::timeline::DamagedRecord;

pub(crate) type Version2Record = SudokuRecord<OldMoveRecord>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum OldMoveRecord {
    RuleOut(CellRecord, u8),
    Restore(CellRecord, u8),
    Together(Vec<Self>),
    #[serde(untagged)]
    Other(MoveRecord),
}

enum OldMove {
    RuleOut(Cell, Digit),
    /// Takes back the ruling out.
    Restore(Cell, Digit),
    /// One that we still have, though it may have done something else.
    Other(Move),
}

impl Game {
    pub(crate) fn from_version_2(record: &Version2Record) -> Result<Self, DamagedRecord> {
        let game = record.restore_start()?;
        let start = &game.start;
        let old_timeline = record.old_moves()?.restore(|saved| saved.restore(start.shape()))?;

        let mut old_state = OldState::new(start);
        let mut state = State::new(start);
        let mut moves = Vec::new();
        for old_parts in old_timeline.all_moves() {
            let mut parts = Vec::new();
            for old_part in old_parts {
                old_state.apply(old_part, start);
                let part = old_part.nearest_move();
                state.apply(&part, start);
                parts.push(part);
            }
            for cell in start.shape().cells() {
                let wanted = old_state.notes(cell);
                if *state.sheet.notes(cell) != wanted {
                    *state.sheet.notes_mut(cell) = wanted;
                    parts.push(Move::SetNotes(cell, Box::new(wanted)));
                }
            }
            moves.push(Move::together(parts));
        }
        Ok(game.with_history(moves, old_timeline.played().len()))
    }
}

impl OldMoveRecord {
    /// The move's parts, in order.
    fn restore(&self, shape: Shape) -> Result<Vec<OldMove>, DamagedRecord> {
        let digit = |value: u8| restore_digit(value, shape);
        Ok(match self {
            Self::RuleOut(cell, value) => {
                vec![OldMove::RuleOut(cell.restore(shape)?, digit(*value)?)]
            }
            Self::Restore(cell, value) => {
                vec![OldMove::Restore(cell.restore(shape)?, digit(*value)?)]
            }
            Self::Together(saved_parts) => {
                let mut parts = Vec::new();
                for saved in saved_parts {
                    parts.extend(saved.restore(shape)?);
                }
                parts
            }
            Self::Other(saved) => vec![OldMove::Other(saved.restore(shape)?)],
        })
    }
}

impl OldMove {
    fn nearest_move(&self) -> Move {
        match *self {
            Self::RuleOut(cell, digit) => Move::RubOut(cell, MarkKind::Centre, digit),
            Self::Restore(cell, digit) => Move::Write(cell, MarkKind::Centre, digit),
            Self::Other(ref same) => same.clone(),
        }
    }
}

/// What version 2 kept of a cell besides its marks and colours.
#[derive(Clone, Copy, Default)]
struct OldCell {
    ruled_out: DigitSet,
    /// Whether a full set of marks was erased here. Writing in all marks spared any written since.
    is_started_afresh: bool,
}

/// A game under the rules of version 2.
struct OldState {
    /// Its marks include those that are ruled out.
    written: State,
    /// In reading order.
    cells: Vec<OldCell>,
    cells_at_checkpoint: Option<Vec<OldCell>>,
}

impl OldState {
    /// If every blank of a file had marks, they were a full set with the others ruled out.
    fn new(start: &Position) -> Self {
        let (shape, board) = (start.shape(), start.board());
        let mut written = State::new(start);
        let mut cells = vec![OldCell::default(); shape.cell_count()];
        if board.empty_cells().all(|cell| !start.marks(cell).is_empty()) {
            for cell in board.empty_cells() {
                cells[shape.index_of(cell)].ruled_out = written.sheet.left_out(cell);
                written.sheet.notes_mut(cell).centre.usual = shape.digits();
            }
        }
        Self { written, cells, cells_at_checkpoint: None }
    }

    /// The notes that show the same under our rules.
    fn notes(&self, cell: Cell) -> Notes {
        let sheet = &self.written.sheet;
        let ruled_out = self.cells[sheet.shape().index_of(cell)].ruled_out;
        let mut notes = *sheet.notes(cell);
        notes.centre.usual = notes.centre.usual - ruled_out;
        notes.corner.usual = notes.corner.usual - ruled_out;
        if !ruled_out.is_empty() && !self.has_centre_marks(cell) {
            notes.ruled_out = ruled_out;
        }
        notes
    }

    /// Whether any show, or lie under an entry.
    fn has_centre_marks(&self, cell: Cell) -> bool {
        let sheet = &self.written.sheet;
        if sheet.board().get(cell).is_some() {
            return sheet.notes(cell).has_marks(MarkKind::Centre);
        }
        !sheet.notes(cell).shown(MarkKind::Centre, self.candidates(cell)).is_empty()
    }

    fn candidates(&self, cell: Cell) -> DigitSet {
        let board = self.written.sheet.board();
        board.options(cell) - self.cells[board.shape().index_of(cell)].ruled_out
    }

    fn cell_mut(&mut self, cell: Cell) -> &mut OldCell {
        &mut self.cells[self.written.sheet.shape().index_of(cell)]
    }

    fn apply(&mut self, next: &OldMove, start: &Position) {
        match *next {
            OldMove::RuleOut(cell, digit) => {
                let old = self.cell_mut(cell);
                old.ruled_out = old.ruled_out.with(digit);
                self.written.sheet.notes_mut(cell).give_way_to(digit);
            }
            OldMove::Restore(cell, digit) => self.restore(cell, digit),
            OldMove::Other(Move::Write(cell, kind, digit)) => {
                if kind == MarkKind::Centre {
                    self.restore(cell, digit);
                }
                let candidates = self.candidates(cell);
                self.written.sheet.notes_mut(cell).write(kind, digit, candidates);
            }
            OldMove::Other(Move::RubOut(cell, kind, digit)) => {
                self.written.sheet.rub_out(cell, kind, digit);
                let candidates = self.candidates(cell);
                let notes = self.written.sheet.notes_mut(cell);
                let shows = |kind: MarkKind| notes.shown(kind, candidates).contains(digit);
                if !shows(MarkKind::Centre) && !shows(MarkKind::Corner) {
                    notes.paint_mark(digit, None);
                }
            }
            OldMove::Other(Move::ClearMarks(cell)) => {
                let notes = self.written.sheet.notes_mut(cell);
                let had_full_set = notes.centre.usual == start.shape().digits();
                notes.clear_marks();
                self.cell_mut(cell).is_started_afresh |= had_full_set;
            }
            OldMove::Other(Move::MarkAll) => {
                for cell in start.clues().empty_cells() {
                    let is_spared =
                        self.cell_mut(cell).is_started_afresh && self.has_centre_marks(cell);
                    if !is_spared {
                        self.written.sheet.write_in(cell);
                        self.cell_mut(cell).is_started_afresh = false;
                    }
                }
            }
            OldMove::Other(Move::Restart) => *self = Self::new(start),
            OldMove::Other(ref same) => {
                self.written.apply(same, start);
                match (same, &self.cells_at_checkpoint) {
                    (Move::SetCheckpoint, _) => self.cells_at_checkpoint = Some(self.cells.clone()),
                    (Move::LiftCheckpoint, _) => self.cells_at_checkpoint = None,
                    (Move::BackToCheckpoint, Some(cells)) => self.cells.clone_from(cells),
                    _ => {}
                }
            }
        }
    }

    fn restore(&mut self, cell: Cell, digit: Digit) {
        let old = self.cell_mut(cell);
        old.ruled_out = old.ruled_out.without(digit);
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::sudoku::Worksheet;

    /// Its options are 2 and 3.
    const CORNER: Cell = Cell::new(0, 0);

    /// The game with all of `moves` still to be redone.
    fn open(marks: &Value, moves: &[Value]) -> Game {
        let saved = json!({
            "clues": "..1.4......2.3..", "entries": [], "marks": marks,
            "moves": {"played": [], "undone": Vec::from_iter(moves.iter().rev())},
            "draft": false, "level": null, "assistance": {"hints": 0, "checks": 0},
        });
        let game = Game::from_version_2(&serde_json::from_value(saved).unwrap()).unwrap();
        assert_eq!(Game::from_record(&game.record()).unwrap(), game);
        game
    }

    /// The corner cell's centre marks, a slash, and its corner marks.
    fn shown(sheet: &Worksheet) -> String {
        let list = |kind: MarkKind| -> String {
            sheet.marks(CORNER, kind).iter().map(|digit| digit.to_string()).collect()
        };
        format!("{}/{}", list(MarkKind::Centre), list(MarkKind::Corner))
    }

    /// Each step is a move, and what the release that wrote version 2 showed after it.
    fn assert_history(marks: &Value, steps: &[(Value, &str)]) {
        let mut game = open(marks, &Vec::from_iter(steps.iter().map(|(saved, _)| saved.clone())));
        for (saved, expected) in steps {
            game.redo().unwrap();
            assert_eq!(shown(game.sheet()), *expected, "{saved}");
        }
        assert_eq!(game.redo(), None);
    }

    #[test]
    fn every_step_of_an_old_game_shows_the_marks_that_it_showed() {
        let steps = [
            (json!({"write": [[0, 0], "centre", 2]}), "2/"),
            (json!("mark_all"), "23/"),
            (json!({"write": [[0, 0], "corner", 2]}), "23/2"),
            (json!("set_checkpoint"), "23/2"),
            (json!({"rule_out": [[0, 0], 2]}), "3/"),
            (json!({"restore": [[0, 0], 2]}), "23/2"),
            (json!({"together": [{"rule_out": [[0, 0], 3]}, {"enter": [[0, 1], 2]}]}), "/"),
            (json!({"erase": [0, 1]}), "2/2"),
            (json!({"write": [[0, 0], "corner", 3]}), "2/23"),
            (json!({"clear_marks": [0, 0]}), "/"),
            (json!("mark_all"), "2/"),
            (json!("back_to_checkpoint"), "23/2"),
            (json!({"clear_marks": [0, 0]}), "/"),
            (json!({"write": [[0, 0], "centre", 4]}), "4/"),
            (json!("mark_all"), "4/"),
            (json!("restart"), "/"),
            (json!("mark_all"), "23/"),
        ];
        assert_history(&json!([]), &steps);
    }

    #[test]
    fn what_a_file_s_full_set_of_marks_left_out_was_ruled_out() {
        let cells = Vec::from_iter((0..16).map(|index| json!([[index / 4, index % 4], [3]])));
        let steps = [
            (json!({"clear_marks": [0, 0]}), "/"),
            (json!("mark_all"), "3/"),
            (json!({"restore": [[0, 0], 2]}), "23/"),
        ];
        assert_history(&json!(cells), &steps);
    }

    #[test]
    fn a_value_ruled_out_of_a_cell_with_no_marks_stays_out_until_the_cell_is_erased() {
        let mut game = open(&json!([]), &[json!({"rule_out": [[0, 0], 2]})]);
        game.redo();
        assert_eq!(shown(game.sheet()), "/");
        assert_eq!(game.sheet().ruled_out(CORNER).single(), Digit::new(2));
        assert_eq!(shown(&game.sheet_with_automatic_marks()), "3/");
        game.play(Move::MarkAll).unwrap();
        assert_eq!(shown(game.sheet()), "3/");
        game.undo();
        game.play(game.sheet().erasing(&[CORNER])).unwrap();
        assert_eq!(shown(&game.sheet_with_automatic_marks()), "23/");
    }
}
