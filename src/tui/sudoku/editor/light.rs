//! Holding a value lit, or the cells with two marks, and finding the places of that light.

use super::{Editor, seen_sheet};
use crate::config::Command;
use crate::session::Light;
use crate::sudoku::{Cell, MarkKind, Worksheet};
use crate::tui::widgets::{Note, Tone};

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

impl Editor<'_> {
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
    pub(super) fn places_to_visit(&mut self) -> Vec<Cell> {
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
