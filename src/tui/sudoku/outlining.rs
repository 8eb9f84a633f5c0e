//! Typing in a killer's cages or a jigsaw's regions: select the cells, give a cage its sum, and accept.

use super::SudokuScreen;
use super::prompt::Prompt;
use crate::config::{Command, Settings};
use crate::english::agree;
use crate::sudoku::{Cage, Move, Variant};
use crate::tui::app::outbox::Outbox;
use crate::tui::input::{BoardInput, Input};
use crate::tui::widgets::{Note, Tone};

/// No cage has a sum of more digits.
const LONGEST_SUM: usize = 2;

impl SudokuScreen {
    /// Whether accepting is about outlines now, rather than about locking the clues.
    pub(crate) fn is_outlining(&self) -> bool {
        self.game().outlines().is_some() && !self.desk.selection.is_empty()
            || self.game().missing_regions() > 0
    }

    /// Takes `input` if it is about the outlines of a draft, and tells whether it was.
    pub(super) fn outline_input(
        &mut self,
        input: Input,
        settings: &Settings,
        outbox: &mut Outbox,
    ) -> bool {
        let Some(variant) = self.game().outlines() else { return false };
        let has_selection = !self.desk.selection.is_empty();
        match (input, variant) {
            (Input::Command(Command::SelectCell), _) => self.pick_cursor_cell(),
            (Input::Board(BoardInput::DragTo(cell)), _) => self.drag_to(cell),
            (Input::Board(BoardInput::AddCell(cell)), _) => self.toggle_selected(cell),
            (Input::Command(Command::Strike), _) => {
                self.make_move(Move::RemoveOutline(self.cursor()), settings, outbox);
            }
            (Input::Command(Command::Value), Variant::Killer) => {
                self.prompt = Some(Prompt::Sum(String::new()));
            }
            (
                Input::Command(Command::Accept)
                | Input::Symbol(_)
                | Input::Board(BoardInput::Pad(_)),
                Variant::Killer,
            ) if has_selection => {
                self.prompt = Some(Prompt::Sum(typed_digit(input).into_iter().collect()));
            }
            (Input::Command(Command::Accept), _) if has_selection => {
                self.outline(None, settings, outbox);
            }
            (Input::Command(Command::Accept), _) if self.is_outlining() => {
                let missing = self.game().missing_regions();
                let text = format!(
                    "Outline {missing} more {} first.",
                    agree(missing, "region", "regions")
                );
                self.note = Note::some(Tone::Warning, text);
            }
            (Input::Command(command), _) => return self.extend_selection(command),
            _ => return false,
        }
        true
    }

    /// Takes the next key of a cage's sum, and tells whether it was one.
    pub(super) fn type_sum(
        &mut self,
        mut typed: String,
        input: Input,
        settings: &Settings,
        outbox: &mut Outbox,
    ) -> bool {
        match (input, typed_digit(input)) {
            (Input::Command(Command::Accept), _) => {
                self.outline(typed.parse().ok(), settings, outbox);
                return true;
            }
            (Input::Command(Command::Erase), _) => {
                typed.pop();
            }
            (_, Some(digit)) if typed.len() < LONGEST_SUM => typed.push(digit),
            (_, Some(digit)) => typed = digit.to_string(),
            _ => return false,
        }
        self.prompt = Some(Prompt::Sum(typed));
        true
    }

    /// Outlines the selection, and goes on to the first cell that has no outline. A refusal leaves
    /// the selection for another try.
    fn outline(&mut self, sum: Option<usize>, settings: &Settings, outbox: &mut Outbox) {
        if self.try_move(Move::Outline(Cage::new(sum, self.targets())), settings, outbox).is_ok() {
            self.drop_selection();
            let rules = self.game().board().rules();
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
