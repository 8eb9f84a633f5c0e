//! Typing in a puzzle.
//!
//! Clues are typed as in a text field: each cell takes one key, and the cursor goes on in reading
//! order. For a killer's cage or a jigsaw's region: select the cells, give a cage its sum, and accept.

use super::Editor;
use super::prompt::Prompt;
use crate::config::Command;
use crate::english::agree;
use crate::sudoku::{Cage, Move, Variant};
use crate::tui::input::{BoardInput, Input};
use crate::tui::widgets::{Note, Tone};

/// No cage has a sum of more digits.
const LONGEST_SUM: usize = 2;

/// The keys that leave a cell blank.
pub(super) const BLANKS: [char; 3] = ['0', '.', ' '];

impl Editor<'_> {
    /// Fills the cursor's cell and goes on, unless that is the last.
    pub(super) fn type_clue(&mut self, symbol: char) {
        let cell = self.cursor();
        let next = if BLANKS.contains(&symbol) {
            Move::Erase(cell)
        } else if let Some(digit) = self.value_or_complain(symbol) {
            Move::Enter(cell, digit)
        } else {
            return;
        };
        self.make_move(next);
        let shape = self.game.shape();
        let following = shape.index_of(cell) + 1;
        if following < shape.cell_count() {
            self.go_to(shape.cell_at(following));
        }
    }

    /// Erases the cursor's clue, or steps back to erase the one before if it has none.
    pub(super) fn erase_backwards(&mut self) {
        let shape = self.game.shape();
        if self.game.board().get(self.cursor()).is_none() {
            self.go_to(shape.cell_at(shape.index_of(self.cursor()).saturating_sub(1)));
        }
        self.make_move(Move::Erase(self.cursor()));
    }

    /// Takes `input` if it is about the outlines of a draft, and tells whether it was.
    pub(super) fn outline_input(&mut self, input: Input) -> bool {
        let Some(variant) = self.game.outlines() else { return false };
        let has_selection = !self.controls.saved.selection.is_empty();
        match (input, variant) {
            (Input::Command(Command::SelectMode), _) => self.toggle_selecting_by_moving(),
            (Input::Command(Command::SelectCell), _) => self.pick_cursor_cell(),
            (Input::Board(BoardInput::DragTo(cell)), _) => self.drag_to(cell),
            (Input::Board(BoardInput::AddCell(cell)), _) => self.toggle_selected(cell),
            (Input::Command(Command::Strike), _) => {
                self.make_move(Move::RemoveOutline(self.cursor()));
            }
            (Input::Command(Command::Value), Variant::Killer) => {
                self.controls.prompt = Some(Prompt::Sum(String::new()));
            }
            (
                Input::Command(Command::Accept)
                | Input::Symbol(_)
                | Input::Board(BoardInput::Pad(_)),
                Variant::Killer,
            ) if has_selection => {
                self.controls.prompt = Some(Prompt::Sum(typed_digit(input).into_iter().collect()));
            }
            (Input::Command(Command::Accept), _) if has_selection => {
                self.outline(None);
            }
            (Input::Command(Command::Accept), _) if self.controls.is_outlining(self.game) => {
                let missing = self.game.missing_regions();
                let text = format!(
                    "Outline {missing} more {} first.",
                    agree(missing, "region", "regions")
                );
                self.controls.note = Note::some(Tone::Warning, text);
            }
            (Input::Command(command), _) => return self.extend_selection(command),
            _ => return false,
        }
        true
    }

    /// Takes the next key of a cage's sum, and tells whether it was one.
    pub(super) fn type_sum(&mut self, mut typed: String, input: Input) -> bool {
        match (input, typed_digit(input)) {
            (Input::Command(Command::Accept), _) => {
                self.outline(typed.parse().ok());
                return true;
            }
            (Input::Command(Command::Erase), _) => {
                typed.pop();
            }
            (_, Some(digit)) if typed.len() < LONGEST_SUM => typed.push(digit),
            (_, Some(digit)) => typed = digit.to_string(),
            _ => return false,
        }
        self.controls.prompt = Some(Prompt::Sum(typed));
        true
    }

    /// Outlines the selection, and goes on to the first cell that has no outline. A refusal leaves
    /// the selection for another try.
    fn outline(&mut self, sum: Option<usize>) {
        if self.try_move(Move::Outline(Cage::new(sum, self.targets()))).is_ok() {
            self.controls.drop_selection();
            let rules = self.game.board().rules();
            let next = rules.shape().cells().find(|&cell| rules.cage_of(cell).is_none());
            self.go_to(next.unwrap_or_default());
        }
    }
}

fn typed_digit(input: Input) -> Option<char> {
    match input {
        Input::Symbol(symbol) => Some(symbol).filter(char::is_ascii_digit),
        Input::Board(BoardInput::Pad(digit)) => digit.symbol(),
        _ => None,
    }
}
