//! What the player can choose: settings, keys and themes.

mod command;
mod key;
mod keymap;
mod settings;
mod theme;

pub(crate) use command::{Command, Scope};
pub(crate) use key::Key;
pub(crate) use keymap::Keymap;
pub(crate) use settings::Settings;
pub(crate) use theme::{Background, Colours, Theme};
