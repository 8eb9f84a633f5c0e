//! What a key or a click means, once the keymap and the last frame have been consulted.

use crate::config::Command;
use crate::guess::Mark;
use crate::session::{Day, GuessMode, Tab, Tool};
use crate::sudoku::{Cell, Colour, Digit, DigitSet, MarkKind};

const SOLVING_AIDS: [Command; 27] = [
    Command::Pencil,
    Command::NextMode,
    Command::ValueMode,
    Command::CornerMode,
    Command::CentreMode,
    Command::ColourMode,
    Command::MarkAll,
    Command::Value,
    Command::CentreMark,
    Command::CornerMark,
    Command::Strike,
    Command::StrikeCombination,
    Command::Colour,
    Command::ColourMark,
    Command::Light,
    Command::LightPairs,
    Command::NextPlace,
    Command::PreviousPlace,
    Command::SelectMode,
    Command::SelectUp,
    Command::SelectDown,
    Command::SelectLeft,
    Command::SelectRight,
    Command::SelectCell,
    Command::SelectAll,
    Command::Checkpoint,
    Command::GoBack,
];

/// What a key or a click means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Command(Command),
    /// A character that is no command: a digit, or a letter that may be a value.
    Symbol(char),
    Tab(Tab),
    Cell(Cell),
    /// A line of a list or of the history.
    Row(usize),
    /// The page of a list before or after this one, and the nearest row on it.
    PageBefore(usize),
    PageAfter(usize),
    /// One value of a picker, or one option in a row of a form.
    Pick {
        row: usize,
        value: usize,
    },
    /// A day of the calendar.
    Day(Day),
    /// A new game of Guess, played this way.
    Mode(GuessMode),
    /// A digit on the player's notepad.
    Mark(Mark),
    Board(BoardInput),
}

/// What the mouse or a chord means on the sudoku screen, beyond any command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BoardInput {
    /// A click on a key of the number pad.
    Pad(Digit),
    /// A right click on one.
    PadMark(Digit),
    /// A value with Alt, which stands for a tool.
    Chord(Tool, Digit),
    /// A right click on a cell, and the mark that stands or would stand under the pointer.
    MarkAt(Cell, Option<(MarkKind, Digit)>),
    /// One of the combinations of the cursor's cage.
    Combination(DigitSet),
    Light(Digit),
    Colour(Colour),
    DragTo(Cell),
    /// A click on a cell with Ctrl, Alt or Shift.
    AddCell(Cell),
}

impl Input {
    /// Whether this is about marks, colours, lights, selections or the checkpoint.
    pub(super) fn is_solving_aid(self) -> bool {
        match self {
            Self::Board(input) => !matches!(input, BoardInput::Pad(_)),
            Self::Command(command) => SOLVING_AIDS.contains(&command),
            _ => false,
        }
    }

    /// Whether this makes no sense while a puzzle's clues are being typed in.
    pub(super) fn is_only_for_play(self) -> bool {
        use Command::{GiveUp, Hint, Pause, Steps, Verify, WhyNot};
        let commands = [Hint, Steps, WhyNot, Verify, Pause, GiveUp];
        self.is_solving_aid() || commands.map(Self::Command).contains(&self)
    }
}
