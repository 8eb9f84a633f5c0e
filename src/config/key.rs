//! A key press, free of the differences between terminals, and its name in the settings file.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// A key as the settings file and the help name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    /// What the key types, so Shift is already applied.
    Char(char),
    /// Ctrl with a lower-case letter.
    Ctrl(char),
    /// It cannot be bound: with a digit or a capital it makes a mark, and else it is nothing.
    Alt(char),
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
    ShiftUp,
    ShiftDown,
    ShiftLeft,
    ShiftRight,
    CtrlUp,
    CtrlDown,
    CtrlLeft,
    CtrlRight,
    CtrlHome,
    CtrlEnd,
}

/// Terminals send Ctrl with these letters as Backspace, Tab and Enter, so they cannot be bound.
const CTRL_LETTERS_TAKEN: &str = "hijm";

/// The function keys that every keyboard has.
const FUNCTION_KEYS: RangeInclusive<u8> = 1..=12;

/// The keys whose names are words.
const NAMED: [(&str, Key); 24] = [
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
    ("shift+up", Key::ShiftUp),
    ("shift+down", Key::ShiftDown),
    ("shift+left", Key::ShiftLeft),
    ("shift+right", Key::ShiftRight),
    ("ctrl+up", Key::CtrlUp),
    ("ctrl+down", Key::CtrlDown),
    ("ctrl+left", Key::CtrlLeft),
    ("ctrl+right", Key::CtrlRight),
    ("ctrl+home", Key::CtrlHome),
    ("ctrl+end", Key::CtrlEnd),
];

impl Key {
    /// The character that this key stands for in a text, if any.
    pub(crate) fn text(self) -> Option<char> {
        match self {
            Self::Char(typed) => Some(typed),
            Self::Enter => Some('\n'),
            Self::Tab => Some('\t'),
            _ => None,
        }
    }

    /// The key whose [text](Self::text) is `symbol`.
    pub(crate) fn typing(symbol: char) -> Self {
        match symbol {
            '\n' => Self::Enter,
            '\t' => Self::Tab,
            _ => Self::Char(symbol),
        }
    }

    /// The name, or an arrow for an arrow key.
    pub(crate) fn label(self) -> String {
        let plain = self.unmodified();
        let arrow = match plain {
            Self::Up => "↑",
            Self::Down => "↓",
            Self::Left => "←",
            Self::Right => "→",
            _ => return self.to_string(),
        };
        self.to_string().replace(&plain.to_string(), arrow)
    }

    /// An arrow, Home or End without its Shift or Ctrl. Any other key stays as it is.
    pub(crate) fn unmodified(self) -> Self {
        match self {
            Self::ShiftUp | Self::CtrlUp => Self::Up,
            Self::ShiftDown | Self::CtrlDown => Self::Down,
            Self::ShiftLeft | Self::CtrlLeft => Self::Left,
            Self::ShiftRight | Self::CtrlRight => Self::Right,
            Self::CtrlHome => Self::Home,
            Self::CtrlEnd => Self::End,
            other => other,
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((name, _)) = NAMED.iter().find(|(_, key)| key == self) {
            return out.write_str(name);
        }
        match self {
            Self::Char(typed) => write!(out, "{typed}"),
            Self::Ctrl(letter) => write!(out, "ctrl+{letter}"),
            Self::Alt(typed) => write!(out, "alt+{typed}"),
            Self::Function(number) => write!(out, "f{number}"),
            unnamed => write!(out, "{unnamed:?}"),
        }
    }
}

impl FromStr for Key {
    type Err = String;

    /// Reads a single character as it is, and a name in either case.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Ok(typed) = text.parse::<char>()
            && !typed.is_control()
        {
            return Ok(Self::Char(typed));
        }
        let name = text.to_ascii_lowercase();
        if let Some(&(_, key)) = NAMED.iter().find(|(known, _)| *known == name) {
            return Ok(key);
        }
        if let Some(rest) = name.strip_prefix("ctrl+")
            && let Ok(letter) = rest.parse::<char>()
            && letter.is_ascii_lowercase()
            && !CTRL_LETTERS_TAKEN.contains(letter)
        {
            return Ok(Self::Ctrl(letter));
        }
        if let Some(rest) = name.strip_prefix('f')
            && let Ok(number) = rest.parse::<u8>()
            && FUNCTION_KEYS.contains(&number)
        {
            return Ok(Self::Function(number));
        }
        Err(format!("{text:?} is not a key like \"h\", \"f2\", \"ctrl+r\" or \"space\""))
    }
}
