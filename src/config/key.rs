//! A key press, free of the differences between terminals.

use std::fmt;
use std::str::FromStr;

/// A key as the settings file and the help name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    /// What the key types, so Shift is already applied.
    Char(char),
    /// Ctrl with a lower-case letter.
    Ctrl(char),
    Function(u8),
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Home,
    End,
    Enter,
    Esc,
    Tab,
    Backspace,
    Delete,
}

const NAMED: [(&str, Key); 14] = [
    ("space", Key::Char(' ')),
    ("up", Key::Up),
    ("down", Key::Down),
    ("left", Key::Left),
    ("right", Key::Right),
    ("pgup", Key::PageUp),
    ("pgdn", Key::PageDown),
    ("home", Key::Home),
    ("end", Key::End),
    ("enter", Key::Enter),
    ("esc", Key::Esc),
    ("tab", Key::Tab),
    ("backspace", Key::Backspace),
    ("delete", Key::Delete),
];

impl Key {
    /// The name, or an arrow for an arrow key.
    pub(crate) fn label(self) -> String {
        match self {
            Self::Up => "↑".to_owned(),
            Self::Down => "↓".to_owned(),
            Self::Left => "←".to_owned(),
            Self::Right => "→".to_owned(),
            _ => self.to_string(),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self, NAMED.iter().find(|(_, key)| key == self)) {
            (_, Some((name, _))) => out.write_str(name),
            (Self::Char(typed), _) => write!(out, "{typed}"),
            (Self::Ctrl(letter), _) => write!(out, "ctrl+{letter}"),
            (Self::Function(number), _) => write!(out, "f{number}"),
            (other, None) => write!(out, "{other:?}"),
        }
    }
}

impl FromStr for Key {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name = text.to_ascii_lowercase();
        let typed = text.parse::<char>().ok().filter(|typed| !typed.is_control());
        // Terminals send Ctrl+H, I, J and M as Backspace, Tab and Enter.
        let can_arrive = |letter: &char| letter.is_ascii_lowercase() && !"hijm".contains(*letter);
        let letter = name.strip_prefix("ctrl+").and_then(|rest| rest.parse().ok());
        let number = name.strip_prefix('f').and_then(|rest| rest.parse().ok());
        typed
            .map(Self::Char)
            .or(letter.filter(can_arrive).map(Self::Ctrl))
            .or(number.filter(|number| (1..=12).contains(number)).map(Self::Function))
            .or(NAMED.iter().find(|(known, _)| *known == name).map(|&(_, key)| key))
            .ok_or_else(|| {
                format!("{text:?} is not a key like \"h\", \"f2\", \"ctrl+r\" or \"space\"")
            })
    }
}
