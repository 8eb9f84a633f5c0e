//! What a value's key does: enter it, mark it, strike it, or colour by its number.
//!
//! One tool is in hand. A prompt, a chord or a right click borrows another for a single value.

use super::prompt::Prompt;
use super::{Editor, seen_sheet, value_of};
use crate::config::Command;
use crate::session::{Light, Tool};
use crate::sudoku::{Cell, Colour, Digit, MarkKind, Move};
use crate::tui::widgets::{Note, Tone};

impl Editor<'_> {
    pub(super) fn toggle_pencil(&mut self) {
        self.controls.tool = if self.controls.tool == Tool::Pen { Tool::Centre } else { Tool::Pen };
    }

    pub(super) fn take_next_mode(&mut self) {
        let mut later = Tool::MODES.into_iter().skip_while(|&mode| mode != self.controls.tool);
        self.controls.tool = later.nth(1).unwrap_or_default();
    }

    /// The tool with which a right click marks.
    pub(super) fn pencil(&self) -> Tool {
        if self.controls.tool == Tool::Corner { Tool::Corner } else { Tool::Centre }
    }

    /// Types `symbol` with the tool in hand.
    pub(super) fn type_symbol(&mut self, symbol: char) {
        if self.game.is_draft() {
            return self.type_clue(symbol);
        }
        // One value cannot go in several cells of a house, so a selection asks for marks.
        let tool = match self.controls.tool {
            _ if self.game.is_over() => Tool::Pen,
            Tool::Pen if self.controls.has_several_selected() => Tool::Centre,
            held => held,
        };
        self.type_with(tool, symbol);
    }

    pub(super) fn type_with(&mut self, tool: Tool, symbol: char) {
        if symbol == '0' {
            self.erase(tool);
        } else if let Some(digit) = self.value_or_complain(symbol) {
            self.use_tool(tool, digit);
        }
    }

    pub(super) fn value_or_complain(&mut self, symbol: char) -> Option<Digit> {
        let value = value_of(self.game, symbol);
        // Punctuation was hardly meant as a value, and passes without a word.
        if value.is_none() && symbol.is_alphanumeric() {
            let shape = self.game.shape();
            let highest = Digit::from_index(shape.side() - 1);
            let mut text = format!("The values of a {shape} board run from 1 to {highest}.");
            if symbol.is_alphabetic() {
                text += &format!(" {} lists the keys.", self.settings.keymap.label(Command::Help));
            }
            self.controls.note = Note::some(Tone::Warning, text);
        }
        value
    }

    pub(super) fn colour_or_complain(&mut self, digit: Digit) -> Option<Colour> {
        let colour = Colour::numbered(digit.get());
        if colour.is_none() {
            let text = format!("The colours run from 1 to {}.", Colour::ALL.len());
            self.controls.note = Note::some(Tone::Warning, text);
        }
        colour
    }

    pub(super) fn use_tool(&mut self, tool: Tool, digit: Digit) {
        let cells = self.targets();
        let seen = seen_sheet(self.game, self.settings).into_owned();
        let next = match tool {
            Tool::Pen => {
                self.controls.drop_selection();
                let cell = if let [only] = cells[..] { only } else { self.cursor() };
                Move::Enter(cell, digit)
            }
            Tool::Centre => seen.toggling_mark(&cells, MarkKind::Centre, digit),
            Tool::Corner => seen.toggling_mark(&cells, MarkKind::Corner, digit),
            Tool::Strike => seen.striking(&cells, digit),
            Tool::Colour => {
                let Some(colour) = self.colour_or_complain(digit) else { return };
                self.game.sheet().painting(&cells, colour)
            }
        };
        if next.cell().is_none() {
            let verb = if tool == Tool::Strike { "is marked" } else { "can go" };
            self.controls.note = Note::some(Tone::Plain, format!("No {digit} {verb} there."));
        }
        self.make_move(self.game.sheet().writing_in_before(&next, &seen));
    }

    pub(super) fn erase(&mut self, tool: Tool) {
        let sheet = self.game.sheet();
        let next = match tool {
            Tool::Colour => sheet.unpainting(&self.targets()),
            _ => sheet.erasing(&self.targets()),
        };
        self.make_move(next);
    }

    pub(super) fn paint(&mut self, colour: Colour) {
        let next = self.game.sheet().painting(&self.targets(), colour);
        self.make_move(next);
    }

    pub(super) fn paint_mark(&mut self, digit: Digit, colour: Option<Colour>) {
        let next =
            seen_sheet(self.game, self.settings).painting_mark(&self.targets(), digit, colour);
        if next.cell().is_none() {
            self.controls.note = Note::some(Tone::Plain, format!("No {digit} is marked there."));
        }
        self.make_move(next);
    }

    /// A key of the pad types its value. On a clue that could only be refused, so it lights it.
    pub(super) fn press_pad(&mut self, digit: Digit) {
        let is_on_clue = self.game.sheet().is_clue(self.cursor());
        if is_on_clue
            && self.controls.saved.selection.is_empty()
            && self.controls.tool != Tool::Colour
        {
            self.toggle_light(Light::Value(digit));
        } else if let Some(symbol) = digit.symbol() {
            self.type_symbol(symbol);
        }
    }

    /// A right click toggles the lit value's mark, or else the one `pointed` at. With neither, it
    /// asks for the value. In the selection, it acts on all of that.
    pub(super) fn mark_at(&mut self, cell: Cell, pointed: Option<(MarkKind, Digit)>) {
        if !self.controls.saved.selection.contains(&cell) {
            self.controls.drop_selection();
            self.go_to(cell);
        }
        let (tool, digit) = match (self.controls.saved.light, pointed) {
            (Some(Light::Value(lit)), _) => (self.pencil(), lit),
            (_, Some((MarkKind::Corner, digit))) => (Tool::Corner, digit),
            (_, Some((MarkKind::Centre, digit))) => (self.pencil(), digit),
            (_, None) => {
                self.controls.prompt = Some(Prompt::Value(self.pencil()));
                return;
            }
        };
        self.use_tool(tool, digit);
    }
}
