//! The settings file, laid over the defaults one setting at a time.

use std::collections::BTreeSet;
use std::io::Read;
use std::path::Path;
use std::{fs, io};

use serde::Deserialize;
use serde::de::{DeserializeOwned, IntoDeserializer};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::theme::ThemeChoice;
use super::{Command, Key, Keymap};

/// No settings file comes near this size; a device or a stray download might.
const MOST_BYTES: u64 = 1 << 16;

/// More than these would bury the game.
const MOST_FAULTS: usize = 6;

/// Everything that the settings file can change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) theme: ThemeChoice,
    pub(crate) keymap: Keymap,
    pub(crate) ascii: bool,
    pub(crate) hide_clock: bool,
    pub(crate) flag_mistakes: bool,
    pub(crate) auto_marks: bool,
    pub(crate) mouse: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum KeySet {
    Standard,
    Vi,
}

/// What is wrong, and at which byte of the file.
type Fault = (usize, String);

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemeChoice::Auto,
            keymap: Keymap::default(),
            ascii: false,
            hide_clock: false,
            flag_mistakes: false,
            auto_marks: false,
            mouse: true,
        }
    }
}

impl Settings {
    /// The settings in `path`, which need not exist, and a message for each one that was left out.
    pub(crate) fn load(path: &Path) -> (Self, Vec<String>) {
        let mut settings = Self::default();
        let faults = match read_text(path) {
            Ok(text) => settings.overlay(&text),
            Err(_) if !path.exists() => Vec::new(),
            Err(error) => vec![error.to_string()],
        };
        let message = |fault| format!("{}, {fault}. The default is used.", path.display());
        (settings, faults.into_iter().map(message).collect())
    }

    /// Applies each good setting in `text`, and describes each bad one with its line.
    pub(crate) fn overlay(&mut self, text: &str) -> Vec<String> {
        let (table, errors) = DeTable::parse_recoverable(text);
        let line_ends: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
        let line_at = |offset: usize| 1 + line_ends.partition_point(|&end| end < offset);
        let mut faults: Vec<Fault> = errors
            .iter()
            .map(|error| (error.span().unwrap_or_default().start, error.message().to_owned()))
            .collect();
        let broken_lines: BTreeSet<usize> = faults.iter().map(|fault| line_at(fault.0)).collect();

        // Single keys go last, to change whichever set was chosen.
        let (keys, others): (Vec<_>, Vec<_>) =
            table.get_ref().iter().partition(|(name, _)| name.get_ref() == "keys");
        for (name, value) in others.into_iter().chain(keys) {
            if broken_lines.contains(&line_at(name.span().start)) {
                continue;
            }
            if let ("keys", DeValue::Table(keys)) = (name.get_ref().as_ref(), value.get_ref()) {
                faults.extend(self.rebind(keys));
            } else if let Err(cause) = self.set(name.get_ref(), value) {
                faults.push((name.span().start, format!("{}: {cause}", name.get_ref())));
            }
        }
        faults.sort_by_key(|fault| fault.0);
        faults.dedup_by_key(|fault| line_at(fault.0));
        faults.truncate(MOST_FAULTS);
        faults.iter().map(|(offset, cause)| format!("line {}: {cause}", line_at(*offset))).collect()
    }

    fn set(&mut self, name: &str, value: &Spanned<DeValue<'_>>) -> Result<(), String> {
        match name {
            "theme" => self.theme = read(value)?,
            "key_set" => {
                self.keymap = match read(value)? {
                    KeySet::Standard => Keymap::default(),
                    KeySet::Vi => Keymap::vi(),
                }
            }
            "ascii" => self.ascii = read(value)?,
            "hide_clock" => self.hide_clock = read(value)?,
            "flag_mistakes" => self.flag_mistakes = read(value)?,
            "auto_marks" => self.auto_marks = read(value)?,
            "mouse" => self.mouse = read(value)?,
            "keys" => return Err("expected a [keys] table; the vi set is key_set = \"vi\"".into()),
            _ => return Err("there is no such setting".into()),
        }
        Ok(())
    }

    /// Binds all the keys before looking for conflicts, so that two commands can swap theirs.
    fn rebind(&mut self, table: &DeTable<'_>) -> Vec<Fault> {
        let before = self.keymap.clone();
        let mut faults = Vec::new();
        let mut rebound: Vec<(usize, Command)> = Vec::new();
        for (name, value) in table {
            match binding(name.get_ref(), value) {
                Ok((command, keys)) => {
                    self.keymap.bind(command, &keys);
                    rebound.push((name.span().start, command));
                }
                Err(cause) => {
                    faults.push((name.span().start, format!("{}: {cause}", name.get_ref())))
                }
            }
        }
        while let Some((index, (key, rival))) = (rebound.iter().enumerate())
            .find_map(|(index, &(_, command))| Some((index, self.keymap.conflict(command)?)))
        {
            let (offset, command) = rebound.remove(index);
            self.keymap.bind(command, &before.keys(command).collect::<Vec<_>>());
            let (name, rival) = (command.description().name, rival.description().name);
            faults.push((offset, format!("{name}: {key} is the key for {rival}")));
        }
        faults
    }
}

fn binding(name: &str, value: &Spanned<DeValue<'_>>) -> Result<(Command, Vec<Key>), String> {
    let command = Command::ALL.iter().find(|command| command.description().name == name);
    let command = *command.ok_or("there is no such command")?;
    let names: Vec<String> = read(value).map(|name| vec![name]).or_else(|_| read(value))?;
    let keys: Vec<Key> = names.iter().map(|name| name.parse()).collect::<Result<_, _>>()?;
    if keys.iter().any(|key| matches!(key, Key::Char('0'..='9' | 'A'..='P'))) {
        return Err("digits and the capitals A to P enter values".into());
    }
    if keys.is_empty() {
        return Err("a command needs a key".into());
    }
    Ok((command, keys))
}

fn read<Value: DeserializeOwned>(value: &Spanned<DeValue<'_>>) -> Result<Value, String> {
    Value::deserialize(value.clone().into_deserializer())
        .map_err(|error| error.message().replace("unknown variant", "cannot be"))
}

/// Reads UTF-8, or the UTF-16 that Windows editors write.
fn read_text(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(MOST_BYTES).read_to_end(&mut bytes)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Scope;

    fn overlaid(text: &str) -> (Settings, Vec<String>) {
        let mut settings = Settings::default();
        let faults = settings.overlay(text);
        (settings, faults)
    }

    #[test]
    fn the_manual_shows_the_defaults_and_they_are_faultless() {
        let manual = include_str!("../../docs/settings.md");
        let shown = manual.split("```").nth(1).unwrap().strip_prefix("toml").unwrap();
        assert_eq!(overlaid(shown), (Settings::default(), Vec::new()));
        for field in
            format!("{:#?}", Settings::default()).lines().filter(|it| !it.starts_with("     "))
        {
            let name = field.split_once(':').map_or("", |(name, _)| name.trim());
            assert!(
                shown.contains(&name.replace("keymap", "[keys]")),
                "{name} is not in the manual"
            );
        }
    }

    #[test]
    fn a_bad_setting_is_named_with_its_line_and_the_rest_apply() {
        let (settings, faults) =
            overlaid("ascii = true\ntheme = \"pink\"\nmuose = false\nmouse = 3\n");
        assert_eq!(settings, Settings { ascii: true, ..Settings::default() });
        assert!(faults[0].starts_with("line 2: theme: cannot be `pink`"), "{faults:?}");
        assert_eq!(faults[1], "line 3: muose: there is no such setting");
        assert!(faults[2].starts_with("line 4: mouse: "));
    }

    #[test]
    fn a_syntax_error_costs_only_its_own_line() {
        let (settings, faults) = overlaid("theme = dark\nhide_clock = true\n");
        assert_eq!(settings, Settings { hide_clock: true, ..Settings::default() });
        assert_eq!(faults.len(), 1);
        assert!(faults[0].starts_with("line 1: "));
    }

    #[test]
    fn single_keys_change_the_chosen_set_and_may_swap() {
        let (settings, faults) =
            overlaid("key_set = 'vi'\n[keys]\nundo = 'r'\nrestart = ['u', 'F5']");
        let command = |key| settings.keymap.command(key, Scope::Sudoku);
        assert_eq!(faults, [""; 0]);
        assert_eq!(command(Key::Char('h')), Some(Command::Left));
        assert_eq!(command(Key::Function(2)), Some(Command::Hint));
        assert_eq!(command(Key::Char('r')), Some(Command::Undo));
        assert_eq!(command(Key::Function(5)), Some(Command::Restart));
    }

    #[test]
    fn a_key_that_is_taken_is_refused_and_ctrl_c_always_quits() {
        let (settings, faults) =
            overlaid("[keys]\nhint = 'u'\nquit = 'f10'\nnew = '5'\ncopy = 'ctrl+c'");
        assert_eq!(faults[0], "line 2: hint: u is the key for undo");
        assert_eq!(faults.len(), 3);
        assert_eq!(settings.keymap.label(Command::Hint), "h");
        assert_eq!(settings.keymap.command(Key::Ctrl('c'), Scope::Sudoku), Some(Command::Quit));
    }
}
