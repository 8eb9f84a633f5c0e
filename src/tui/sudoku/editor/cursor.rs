//! Moving the cursor: by a cell, by a box, to an edge, or to the next cell of interest.
//!
//! Every motion wraps around the board, so that holding a key visits all of its stops.

use super::Editor;
use crate::config::Command;
use crate::sudoku::{Cell, Shape};

impl Editor<'_> {
    /// Moves the cursor if `command` is a motion, and tells whether it is.
    pub(super) fn follow_motion(&mut self, command: Command) -> bool {
        let cursor = self.cursor();
        let empty_cells = || self.game.board().empty_cells().collect::<Vec<Cell>>();
        let target = match command {
            Command::NextEmpty => next_among(&empty_cells(), cursor),
            Command::PreviousEmpty => previous_among(&empty_cells(), cursor),
            Command::NextPlace => next_among(&self.places_to_visit(), cursor),
            Command::PreviousPlace => previous_among(&self.places_to_visit(), cursor),
            _ => match stepped(cursor, command, self.game.shape()) {
                Some(cell) => cell,
                None => return false,
            },
        };
        self.go_to(target);
        true
    }

    /// Puts the cursor on `cell`. That drops the selection, unless cells are being picked.
    pub(super) fn go_to(&mut self, cell: Cell) {
        if !self.game.shape().contains(cell) {
            return;
        }
        self.controls.saved.cursor = cell;
        if !self.controls.is_picking {
            self.controls.drop_selection();
        }
    }
}

/// Where `command` leads from `cell`, if it is a motion that depends on the board's shape alone.
pub(super) fn stepped(cell: Cell, command: Command, shape: Shape) -> Option<Cell> {
    let Cell { row, column } = cell;
    let side = shape.side();
    let forwards = |index: usize, steps: usize| (index + steps) % side;
    let backwards = |index: usize, steps: usize| (index + side - steps) % side;
    Some(match command {
        Command::Up => Cell::new(backwards(row, 1), column),
        Command::Down => Cell::new(forwards(row, 1), column),
        Command::Left => Cell::new(row, backwards(column, 1)),
        Command::Right => Cell::new(row, forwards(column, 1)),
        Command::BoxUp => Cell::new(backwards(row, shape.box_rows()), column),
        Command::BoxDown => Cell::new(forwards(row, shape.box_rows()), column),
        Command::BoxLeft => Cell::new(row, backwards(column, shape.box_columns())),
        Command::BoxRight => Cell::new(row, forwards(column, shape.box_columns())),
        Command::RowStart => Cell::new(row, 0),
        Command::RowEnd => Cell::new(row, side - 1),
        Command::ColumnTop => Cell::new(0, column),
        Command::ColumnBottom => Cell::new(side - 1, column),
        _ => return None,
    })
}

/// The first of `stops` after `from`. They are in reading order, and with none it stays there.
fn next_among(stops: &[Cell], from: Cell) -> Cell {
    *stops.iter().find(|&&stop| stop > from).or(stops.first()).unwrap_or(&from)
}

fn previous_among(stops: &[Cell], from: Cell) -> Cell {
    *stops.iter().rfind(|&&stop| stop < from).or(stops.last()).unwrap_or(&from)
}
