//! What the player can set, and what applies when they set nothing.
//!
//! `file` reads the settings file over these defaults.

use serde::Deserialize;

use super::layout::Layout;
use super::theme::ThemeChoice;
use super::{Command, Key, Keymap};
use crate::guess::Scoring;

/// The keys that the settings file asks for, for one command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Binding {
    pub(super) command: Command,
    pub(super) keys: Vec<Key>,
    /// Where it is in the file, in bytes from the start.
    pub(super) offset: usize,
}

/// A ready-made keymap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum KeySet {
    Standard,
    Vi,
    SudokuPad,
}

impl KeySet {
    pub(super) fn keymap(self, layout: Layout) -> Keymap {
        match self {
            Self::Standard => Keymap::default(),
            Self::Vi => Keymap::vi(),
            Self::SudokuPad => Keymap::sudokupad(layout),
        }
    }
}

/// Everything that the settings file can change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) theme: ThemeChoice,
    pub(crate) key_set: KeySet,
    /// The player's own keys, kept for laying over another set.
    pub(super) keys: Vec<Binding>,
    /// The key set, with the player's own keys laid over it.
    pub(crate) keymap: Keymap,
    pub(crate) layout: Layout,
    /// Draw with ASCII characters only.
    pub(crate) ascii: bool,
    pub(crate) hide_clock: bool,
    /// Show a wrong entry at once.
    pub(crate) flag_mistakes: bool,
    /// Show the options of every cell in which the player has written no marks.
    pub(crate) auto_marks: bool,
    /// Draw values several lines high where the terminal has room.
    pub(crate) large_values: bool,
    /// Take clicks, rather than leave the mouse to the terminal.
    pub(crate) mouse: bool,
    /// How a new game of Guess is scored. Without it, the last choice stays.
    pub(crate) scoring: Option<Scoring>,
    /// Do not show how many secrets still fit.
    pub(crate) hide_still_fit: bool,
}

impl Settings {
    /// The defaults for a terminal that can show only ASCII, or more.
    pub(crate) fn for_terminal(needs_ascii: bool) -> Self {
        Self { ascii: needs_ascii, ..Self::default() }
    }

    /// The digit that `key` writes as a corner mark, if it is Shift with that digit and means so.
    pub(crate) fn corner_mark(&self, key: Key) -> Option<char> {
        if self.key_set == KeySet::SudokuPad { self.layout.digit_under(key) } else { None }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemeChoice::Auto,
            key_set: KeySet::Standard,
            keys: Vec::new(),
            keymap: Keymap::default(),
            layout: Layout::Us,
            ascii: false,
            hide_clock: false,
            flag_mistakes: false,
            auto_marks: false,
            large_values: true,
            mouse: true,
            scoring: None,
            hide_still_fit: false,
        }
    }
}
