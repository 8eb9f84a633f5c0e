//! The keys that wait for another: `.` `5` marks a 5, `/` `5` lights it, and `:` `4` `7` goes to r4c7.
//!
//! Two plain keys work in every terminal, which chords do not. Whatever is no answer closes the
//! prompt and then does its usual job, so nobody is ever stuck in one.

use super::Editor;
use crate::config::Command;
use crate::session::{Light, Tool};
use crate::sudoku::{Cell, Digit, DigitSet};
use crate::tui::input::{BoardInput, Input};
use crate::tui::widgets::{Note, Tone};

/// What the next key is taken for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Prompt {
    /// A value for this tool, which is used once.
    Value(Tool),
    /// The value to light.
    Light,
    MarkToColour,
    ColourForMark(Digit),
    /// A row and a column. This is what has been typed of them.
    Cell(String),
    /// The sum of a cage that is being typed in.
    Sum(String),
    /// A combination of the cursor's cage to strike. These are its values so far.
    Combination(DigitSet),
}

impl Tool {
    /// The command that borrows this tool, and takes it in hand when given twice.
    pub(crate) fn command(self) -> Command {
        match self {
            Self::Pen => Command::Value,
            Self::Centre => Command::CentreMark,
            Self::Corner => Command::CornerMark,
            Self::Strike => Command::Strike,
            Self::Colour => Command::Colour,
        }
    }

    /// The command that takes this tool in hand at once, if it is one of the [`Tool::MODES`].
    pub(crate) fn mode(self) -> Option<Command> {
        match self {
            Self::Pen => Some(Command::ValueMode),
            Self::Centre => Some(Command::CentreMode),
            Self::Corner => Some(Command::CornerMode),
            Self::Colour => Some(Command::ColourMode),
            Self::Strike => None,
        }
    }
}

impl Editor<'_> {
    /// Gives `input` to the prompt, if one is open, and tells whether that used it up.
    pub(super) fn answer_prompt(&mut self, input: Input) -> bool {
        let Some(prompt) = self.controls.prompt.take() else { return false };
        let symbol = match input {
            Input::Symbol(symbol) => Some(symbol),
            Input::Command(Command::Erase) => Some('0'),
            Input::Board(BoardInput::Pad(digit)) => digit.symbol(),
            _ => None,
        };
        match (prompt, input, symbol) {
            (_, Input::Command(Command::Close), _) => {}
            (Prompt::Cell(typed), ..) => return self.name_cell(typed, input),
            (Prompt::Sum(typed), ..) => return self.type_sum(typed, input),
            (Prompt::Combination(_), Input::Command(Command::Erase), _) => {
                self.controls.prompt = Some(Prompt::Combination(DigitSet::EMPTY));
            }
            (Prompt::Combination(typed), Input::Command(Command::Accept), _) => {
                self.controls.note = Note::some(Tone::Plain, "Type every value of it.");
                self.controls.prompt = Some(Prompt::Combination(typed));
            }
            (Prompt::Combination(typed), _, Some(symbol)) => self.type_combination(typed, symbol),
            (Prompt::Value(tool), Input::Command(again), _) if again == tool.command() => {
                self.controls.tool = tool;
            }
            (Prompt::Value(tool), _, Some(symbol)) => {
                self.type_with(tool, symbol);
            }
            (Prompt::Light, Input::Command(Command::Light), _) => self.light_cursor_value(),
            (Prompt::Light, _, Some('0')) => self.controls.saved.light = None,
            (Prompt::Light, _, Some(symbol)) => {
                if let Some(digit) = self.value_or_complain(symbol) {
                    self.toggle_light(Light::Value(digit));
                }
            }
            (Prompt::MarkToColour, _, Some(symbol)) => {
                self.controls.prompt = self.value_or_complain(symbol).map(Prompt::ColourForMark);
            }
            (Prompt::ColourForMark(mark), Input::Board(BoardInput::Colour(colour)), _) => {
                self.paint_mark(mark, Some(colour));
            }
            (Prompt::ColourForMark(mark), _, Some('0')) => {
                self.paint_mark(mark, None);
            }
            (Prompt::ColourForMark(mark), _, Some(symbol)) => {
                let number = Digit::from_symbol(symbol);
                if let Some(colour) = number.and_then(|number| self.colour_or_complain(number)) {
                    self.paint_mark(mark, Some(colour));
                }
            }
            _ => return false,
        }
        true
    }

    /// Takes the next key of a cell's name, and goes there as soon as the name is whole.
    fn name_cell(&mut self, mut typed: String, input: Input) -> bool {
        let side = self.game.shape().side();
        match input {
            Input::Symbol(symbol) => typed.push(symbol),
            Input::Command(Command::Accept) => typed.push(' '),
            Input::Command(Command::Erase) => {
                typed.pop();
            }
            _ => return false,
        }
        let numbers = whole_numbers(&typed, side);
        if numbers.iter().any(|number| !(1..=side).contains(number)) {
            let text = format!("Rows and columns run from 1 to {side}.");
            self.controls.note = Note::some(Tone::Warning, text);
        } else if let [row, column, ..] = numbers[..] {
            self.go_to(Cell::new(row - 1, column - 1));
        } else {
            self.controls.prompt = Some(Prompt::Cell(typed));
        }
        true
    }
}

/// The numbers in `typed` that have ended: at any other sign, or where one more digit would be past
/// `highest`. So `47` is 4 and 7 on any board, while the 1 of a 16×16 waits for what follows.
fn whole_numbers(typed: &str, highest: usize) -> Vec<usize> {
    let mut numbers = Vec::new();
    let mut open: Option<usize> = None;
    for symbol in typed.chars() {
        let Some(digit) = symbol.to_digit(10).map(|digit| digit as usize) else {
            numbers.extend(open.take());
            continue;
        };
        numbers.extend(open.take_if(|tens| *tens * 10 + digit > highest));
        let number = open.take().unwrap_or(0) * 10 + digit;
        if number * 10 > highest {
            numbers.push(number);
        } else {
            open = Some(number);
        }
    }
    numbers
}
