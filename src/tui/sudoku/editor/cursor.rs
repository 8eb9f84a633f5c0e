//! Where the player is looking: the cursor, the selection, and the value that is held lit.
//!
//! Every motion wraps around the board, so that holding a key visits all of its stops. A selection
//! outlasts a move, because the next often goes to the same cells, but a plain motion drops it.

use super::{Editor, Selecting, seen_sheet};
use crate::config::Command;
use crate::session::Light;
use crate::sudoku::{Cell, MarkKind, Rules, Shape, Worksheet};
use crate::tui::widgets::{Note, Tone};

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
            Command::NextBox => in_later_box(self.game.board().rules(), cursor, 1),
            Command::PreviousBox => {
                in_later_box(self.game.board().rules(), cursor, self.game.shape().side() - 1)
            }
            _ => match stepped(cursor, command, self.game.shape()) {
                Some(cell) => cell,
                None => return false,
            },
        };
        self.go_to(target);
        true
    }

    /// Puts the cursor on `cell`. That drops the selection, unless cells are being selected.
    pub(super) fn go_to(&mut self, cell: Cell) {
        if !self.game.shape().contains(cell) {
            return;
        }
        match self.controls.selecting {
            Selecting::No => self.controls.drop_selection(),
            Selecting::ByPicking => {}
            Selecting::ByMoving => self.select_step_to(cell),
        }
        self.controls.saved.cursor = cell;
    }

    /// Starts to select wherever the cursor goes, or stops and keeps what is selected.
    pub(super) fn toggle_selecting_by_moving(&mut self) {
        if self.controls.selecting == Selecting::ByMoving {
            self.controls.selecting = Selecting::ByPicking;
        } else {
            self.controls.selecting = Selecting::ByMoving;
            self.select_step_to(self.cursor());
            self.controls.note = Note::some(Tone::Plain, "Move to select more cells.");
        }
    }

    /// The cells that a mark or a colour goes to, in reading order.
    pub(super) fn targets(&self) -> Vec<Cell> {
        if self.controls.saved.selection.is_empty() {
            vec![self.cursor()]
        } else {
            self.controls.saved.selection.iter().copied().collect()
        }
    }

    /// Selects the way that the cursor goes if `command` asks for that, and tells whether it does.
    pub(super) fn extend_selection(&mut self, command: Command) -> bool {
        let motion = match command {
            Command::SelectUp => Command::Up,
            Command::SelectDown => Command::Down,
            Command::SelectLeft => Command::Left,
            Command::SelectRight => Command::Right,
            _ => return false,
        };
        if let Some(next) = stepped(self.cursor(), motion, self.game.shape()) {
            self.select_step_to(next);
        }
        true
    }

    /// A quick drag is reported only now and then, so the cells on the way are filled in.
    pub(super) fn drag_to(&mut self, goal: Cell) {
        let towards = |from: usize, to: usize| to.clamp(from.saturating_sub(1), from + 1);
        while self.game.shape().contains(goal) && self.cursor() != goal {
            let Cell { row, column } = self.cursor();
            self.select_step_to(Cell::new(towards(row, goal.row), towards(column, goal.column)));
        }
    }

    fn select_step_to(&mut self, next: Cell) {
        self.controls.saved.selection.extend([self.cursor(), next]);
        self.controls.saved.cursor = next;
    }

    /// Adds or removes the cursor's cell, and keeps the selection while the cursor goes on.
    pub(super) fn pick_cursor_cell(&mut self) {
        self.toggle(self.cursor());
        let is_empty = self.controls.saved.selection.is_empty();
        self.controls.selecting = if is_empty { Selecting::No } else { Selecting::ByPicking };
    }

    /// Adds or removes a cell that was clicked. With no selection yet, the cursor's cell is one.
    pub(super) fn toggle_selected(&mut self, cell: Cell) {
        if !self.game.shape().contains(cell) {
            return;
        }
        if self.controls.saved.selection.is_empty() {
            self.controls.saved.selection.insert(self.cursor());
        }
        self.toggle(cell);
        self.controls.saved.cursor = cell;
    }

    fn toggle(&mut self, cell: Cell) {
        let was_selected = self.controls.saved.selection.remove(&cell);
        if !was_selected {
            self.controls.saved.selection.insert(cell);
        }
    }

    /// Selects the places of the light, or the whole board if there is none.
    pub(super) fn select_lit_places(&mut self) {
        self.controls.selecting = Selecting::No;
        self.controls.saved.selection = match self.controls.saved.light {
            Some(_) => self.places_to_visit().into_iter().collect(),
            None => self.game.shape().cells().collect(),
        };
    }

    pub(super) fn toggle_light(&mut self, light: Light) {
        self.controls.saved.light =
            if self.controls.saved.light == Some(light) { None } else { Some(light) };
        if self.controls.saved.light == Some(Light::Pairs)
            && light.places(&seen_sheet(self.game, self.settings)).is_empty()
        {
            self.controls.note = light.note_of_no_places();
        }
    }

    /// Lights the value under the cursor. On an empty cell, the light goes out.
    pub(super) fn light_cursor_value(&mut self) {
        self.controls.saved.light = self.game.board().get(self.cursor()).map(Light::Value);
    }

    /// The places of the light, with a note if there are none. With nothing lit yet, the value
    /// under the cursor is lit first.
    fn places_to_visit(&mut self) -> Vec<Cell> {
        if self.controls.saved.light.is_none() {
            self.light_cursor_value();
        }
        let Some(light) = self.controls.saved.light else {
            let key = self.settings.keymap.label(Command::Light);
            self.controls.note =
                Note::some(Tone::Plain, format!("Light a value first: {key} and the value."));
            return Vec::new();
        };
        let places = light.places(&seen_sheet(self.game, self.settings));
        if places.is_empty() {
            self.controls.note = light.note_of_no_places();
        }
        places
    }
}

/// Where `command` leads from `cell`, if it is a motion that depends on the board's shape alone.
fn stepped(cell: Cell, command: Command, shape: Shape) -> Option<Cell> {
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

/// The same place as that of `cell`, in the box or the region that comes `steps` later.
fn in_later_box(rules: &Rules, cell: Cell, steps: usize) -> Cell {
    let own = rules.box_of(cell);
    let later = rules.boxes()[(own.number() + steps) % rules.side()];
    rules.cell_at(later, rules.place_in(own, cell).unwrap_or_default())
}

/// The first of `stops` after `from`. They are in reading order, and with none it stays there.
fn next_among(stops: &[Cell], from: Cell) -> Cell {
    *stops.iter().find(|&&stop| stop > from).or(stops.first()).unwrap_or(&from)
}

fn previous_among(stops: &[Cell], from: Cell) -> Cell {
    *stops.iter().rfind(|&&stop| stop < from).or(stops.last()).unwrap_or(&from)
}

impl Light {
    /// The empty cells that this light is about, in reading order.
    fn places(self, sheet: &Worksheet) -> Vec<Cell> {
        let is_place = |&cell: &Cell| match self {
            Self::Value(digit) => sheet.candidates(cell).contains(digit),
            Self::Pairs => sheet.marks(cell, MarkKind::Centre).len() == 2,
        };
        sheet.board().empty_cells().filter(is_place).collect()
    }

    fn note_of_no_places(self) -> Option<Note> {
        match self {
            Self::Value(digit) => Note::some(Tone::Plain, format!("No place is left for {digit}.")),
            Self::Pairs => Note::some(Tone::Plain, "No cell has just two centre marks."),
        }
    }
}
