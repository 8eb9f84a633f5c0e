//! The theme and the keys in force, and the small pieces that every widget makes from them.

use std::fmt::Display;

use ratatui::style::Style;

use super::note::{Note, Tone};
use super::panel::Panel;
use super::row::Row;
use crate::config::{Command, Keymap, Theme};
use crate::tui::input::Input;

/// What every widget needs in order to look right.
#[derive(Clone, Copy)]
pub(crate) struct RenderContext<'a> {
    pub(crate) theme: &'a Theme,
    pub(crate) keymap: &'a Keymap,
    /// How many lines the player has scrolled text down. Upwards is negative.
    pub(crate) scroll: isize,
}

impl RenderContext<'_> {
    /// A command's key and what it does here, as a thing to click.
    pub(crate) fn key(self, command: Command, label: &str) -> Row {
        self.keys_named(&self.keymap.label(command), label).link(Input::Command(command))
    }

    /// A command's key with its usual label, as a thing to click.
    pub(crate) fn command(self, command: Command) -> Row {
        self.key(command, command.description().label)
    }

    /// The keys of several commands under one label, such as `←→ choose`.
    pub(crate) fn key_group(self, commands: &[Command], label: &str) -> Row {
        let keys: String = commands.iter().map(|&command| self.keymap.label(command)).collect();
        self.keys_named(&keys, label)
    }

    /// The keys of all four directions under one label.
    pub(crate) fn arrows(self, label: &str) -> Row {
        self.key_group(&[Command::Up, Command::Down, Command::Left, Command::Right], label)
    }

    /// Keys as they are written here, such as `0-9`, and what they do. A command may have no key.
    pub(crate) fn keys_named(self, keys: &str, label: &str) -> Row {
        Row::new(keys, self.theme.accent)
            .space((!keys.is_empty()).into())
            .text(label, self.theme.muted)
    }

    /// A button that does what `command` does, and names its key.
    pub(crate) fn button(self, command: Command, label: &str, style: Style) -> Row {
        Row::new(format!(" {} ", self.keymap.label(command)), style.not_bold())
            .text(format!("{label} "), style.bold())
            .link(Input::Command(command))
    }

    /// A tab, an option or a picker's value. Brackets show the chosen one where colour cannot.
    pub(crate) fn option(self, name: impl Display, is_chosen: bool, style: Style) -> Row {
        Row::new(if is_chosen { format!("[{name}]") } else { format!(" {name} ") }, style)
    }

    /// A note in the style of its tone, or an empty panel if there is none.
    pub(crate) fn note(self, note: Option<&Note>, width: u16) -> Panel {
        let mut panel = Panel::new(width);
        if let Some(Note { tone, text }) = note {
            let style = match tone {
                Tone::Plain => Style::new(),
                Tone::Good => self.theme.success,
                Tone::Warning => self.theme.warning,
            };
            panel.paragraph(text, style);
            panel.keep_in_view();
        }
        panel
    }
}
