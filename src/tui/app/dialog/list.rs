//! Moving through a list with one row selected, as in the shelf and in a collection of puzzles.

use crate::config::Command;
use crate::tui::input::Input;

/// How many rows the left and right keys move, for getting through a long list.
const LEAP: usize = 10;

/// What input asks of a list.
pub(super) enum ListInput {
    Select(usize),
    OpenSelected,
}

impl ListInput {
    /// `None` if the input is not for the list. A click selects a row, and a second click opens it.
    pub(super) fn of(input: Input, selected: usize, row_count: usize) -> Option<Self> {
        let last_row = row_count.checked_sub(1)?;
        let row = match input {
            Input::Command(Command::Accept) => return Some(Self::OpenSelected),
            Input::Row(row) if row == selected => return Some(Self::OpenSelected),
            Input::Row(row) => row,
            Input::Command(Command::Up) => selected.saturating_sub(1),
            Input::Command(Command::Down) => selected + 1,
            Input::Command(Command::Left) => selected.saturating_sub(LEAP),
            Input::Command(Command::Right) => selected + LEAP,
            _ => return None,
        };
        Some(Self::Select(row.min(last_row)))
    }
}
