//! Reads the settings file.
//!
//! The file is TOML, but it is not read into [`Settings`] in one go, as one slip would then cost
//! the player all of their settings. Each is laid over the defaults by itself, and each bad one is
//! reported with its line.

use std::collections::BTreeSet;
use std::io::Read;
use std::path::Path;
use std::{fs, io};

use serde::de::{DeserializeOwned, IntoDeserializer};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::settings::{Binding, KeySet};
use super::{Command, Key, Keymap, Settings};

/// No settings file comes near this size; a device or a stray download might.
pub(crate) const MOST_SETTINGS_BYTES: u64 = 1 << 16;

/// More messages than these would bury the game.
const MOST_FAULTS: usize = 6;

/// The name of the table that binds single commands.
const KEYS_TABLE: &str = "keys";

/// Something wrong in the file.
struct Fault {
    /// Where it is, in bytes from the start.
    offset: usize,
    cause: String,
}

impl Settings {
    /// Applies the settings in `path`, which need not exist, and gives a message for each bad one.
    pub(crate) fn load(&mut self, path: &Path) -> Vec<String> {
        let faults = match read_text(path) {
            Ok(text) => self.overlay(&text),
            Err(_) if !path.exists() => Vec::new(),
            Err(error) => vec![error.to_string()],
        };
        let message = |fault| format!("{}, {fault}. The default is used.", path.display());
        faults.into_iter().map(message).collect()
    }

    /// Applies each good setting in `text`, and describes each bad one with its line.
    pub(crate) fn overlay(&mut self, text: &str) -> Vec<String> {
        let line_ends: Vec<usize> = text.match_indices('\n').map(|(offset, _)| offset).collect();
        let line_at = |offset: usize| 1 + line_ends.partition_point(|&end| end < offset);

        let (table, syntax_errors) = DeTable::parse_recoverable(text);
        let mut faults = Vec::new();
        let mut broken_lines = BTreeSet::new();
        for error in syntax_errors {
            let offset = error.span().unwrap_or_default().start;
            broken_lines.insert(line_at(offset));
            faults.push(Fault { offset, cause: error.message().to_owned() });
        }

        // Single keys are bound last, so that they change whichever set of keys was chosen.
        let mut single_keys = None;
        for (name, value) in table.get_ref() {
            let offset = name.span().start;
            let name: &str = name.get_ref();
            // The parser guesses at a value on a line with bad syntax, and the guess is not used.
            if broken_lines.contains(&line_at(offset)) {
                continue;
            }
            if name == KEYS_TABLE
                && let DeValue::Table(keys) = value.get_ref()
            {
                single_keys = Some(keys);
            } else if let Err(cause) = self.set(name, value) {
                faults.push(Fault { offset, cause: format!("{name}: {cause}") });
            }
        }
        if let Some(keys) = single_keys {
            self.keys = read_bindings(keys, &mut faults);
        }
        self.keymap = self.key_set.keymap(self.layout);
        faults.extend(rebind(&mut self.keymap, &mut self.keys));

        faults.sort_by_key(|fault| fault.offset);
        faults.dedup_by_key(|fault| line_at(fault.offset));
        faults.truncate(MOST_FAULTS);
        faults
            .iter()
            .map(|fault| format!("line {}: {}", line_at(fault.offset), fault.cause))
            .collect()
    }

    fn set(&mut self, name: &str, value: &Spanned<DeValue<'_>>) -> Result<(), String> {
        match name {
            "theme" => self.theme = read(value)?,
            "key_set" => self.key_set = read(value)?,
            "layout" => self.layout = read(value)?,
            "ascii" => self.ascii = read(value)?,
            "hide_clock" => self.hide_clock = read(value)?,
            "flag_mistakes" => self.flag_mistakes = read(value)?,
            "auto_marks" => self.auto_marks = read(value)?,
            "large_values" => self.large_values = read(value)?,
            "mouse" => self.mouse = read(value)?,
            "scoring" => self.scoring = Some(read::<String>(value)?.parse()?),
            "hide_still_fit" => self.hide_still_fit = read(value)?,
            KEYS_TABLE => {
                return Err("expected a [keys] table; the vi set is key_set = \"vi\"".into());
            }
            _ => return Err("there is no such setting".into()),
        }
        Ok(())
    }

    /// Why the player's own keys cannot be laid over `key_set`, if they cannot.
    pub(super) fn clash_with(&self, key_set: KeySet) -> Option<String> {
        let faults = rebind(&mut key_set.keymap(self.layout), &mut self.keys.clone());
        faults.into_iter().next().map(|fault| fault.cause)
    }
}

/// The good lines of the `[keys]` table.
fn read_bindings(table: &DeTable<'_>, faults: &mut Vec<Fault>) -> Vec<Binding> {
    let mut bindings: Vec<Binding> = Vec::new();
    for (name, value) in table {
        let offset = name.span().start;
        let name: &str = name.get_ref();
        match read_binding(name, value) {
            Ok((command, keys)) => bindings.push(Binding { command, keys, offset }),
            Err(cause) => faults.push(Fault { offset, cause: format!("{name}: {cause}") }),
        }
    }
    bindings
}

/// Grants the bindings, and drops those that cannot be granted. All their keys are bound before any
/// conflict is looked for, so that two commands can swap theirs.
fn rebind(keymap: &mut Keymap, bindings: &mut Vec<Binding>) -> Vec<Fault> {
    let mut faults = Vec::new();
    // A command in conflict keeps its old keys. Another may want those, so all starts over.
    loop {
        let granted = with_bindings(keymap, bindings);
        let conflict_of =
            |(index, binding): (usize, &Binding)| Some((index, granted.conflict(binding.command)?));
        let Some((index, (key, rival))) = bindings.iter().enumerate().find_map(conflict_of) else {
            *keymap = granted;
            return faults;
        };
        let Binding { command, offset, .. } = bindings.remove(index);
        let name = command.description().name;
        let cause = format!("{name}: {key} is the key for {}", rival.description().name);
        faults.push(Fault { offset, cause });
    }
}

fn with_bindings(keymap: &Keymap, bindings: &[Binding]) -> Keymap {
    let mut granted = keymap.clone();
    for binding in bindings {
        granted.bind(binding.command, &binding.keys);
    }
    let bound: Vec<Command> = bindings.iter().map(|binding| binding.command).collect();
    for &command in &bound {
        granted.make_way_for(command, &bound);
    }
    granted
}

/// One line of the `[keys]` table: a command's name, and a key or a list of keys.
fn read_binding(name: &str, value: &Spanned<DeValue<'_>>) -> Result<(Command, Vec<Key>), String> {
    let Some(&command) = Command::ALL.iter().find(|command| command.description().name == name)
    else {
        return Err("there is no such command".into());
    };
    let key_names: Vec<String> = match read::<String>(value) {
        Ok(single) => vec![single],
        Err(_) => read(value)?,
    };
    let keys: Vec<Key> = key_names.iter().map(|name| name.parse()).collect::<Result<_, _>>()?;
    if keys.iter().any(|key| matches!(key, Key::Char('0'..='9' | 'A'..='P'))) {
        return Err("digits and the capitals A to P enter values".into());
    }
    if keys.is_empty() {
        return Err("a command needs a key".into());
    }
    Ok((command, keys))
}

/// Reads a value as the type that its setting has. An error is reworded for those who know no Rust.
fn read<Value: DeserializeOwned>(value: &Spanned<DeValue<'_>>) -> Result<Value, String> {
    Value::deserialize(value.clone().into_deserializer())
        .map_err(|error| error.message().replace("unknown variant", "cannot be"))
}

/// Reads UTF-8, or the UTF-16 that Windows editors write: `decode` goes by a byte order mark.
fn read_text(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(MOST_SETTINGS_BYTES).read_to_end(&mut bytes)?;
    let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text.into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Scope;
    use crate::config::command::KeyPriority;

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
        // In the pretty debug form each field has a line, and what is inside one is indented
        // further.
        let debug_form = format!("{:#?}", Settings::default());
        for field in debug_form.lines().filter(|line| !line.starts_with("     ")) {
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
    fn a_player_s_key_wins_over_the_default_of_any_command_that_yields() {
        for (set, keymap) in [("standard", Keymap::default()), ("vi", Keymap::vi())] {
            let yielding = Command::ALL
                .iter()
                .filter(|each| each.description().priority == KeyPriority::Overridable);
            let keys =
                yielding.flat_map(|&command| keymap.keys(command).map(move |key| (command, key)));
            for (command, key) in keys.filter(|(_, key)| !matches!(key, Key::Char('A'..='P'))) {
                let scope = command.description().scope;
                // A key that the other game has always had can be bound only within this game.
                let is_shared = keymap.command(key, Scope::Guess).is_some()
                    && keymap.command(key, Scope::Sudoku).is_some();
                let winner = match (is_shared, scope) {
                    (false, _) => Command::Hint,
                    (true, Scope::Guess) => Command::Fix,
                    (true, _) => Command::Pause,
                };
                let (name, key_name) = (winner.description().name, key.to_string());
                let (settings, faults) =
                    overlaid(&format!("key_set = '{set}'\nkeys.{name} = {key_name:?}"));
                assert_eq!(faults, [""; 0]);
                assert_eq!(settings.keymap.command(key, scope), Some(winner));
            }
        }
    }

    #[test]
    fn a_refused_binding_takes_no_key_and_costs_no_other_binding() {
        let (settings, faults) =
            overlaid("[keys]\nhint = ['.', 'u']\nundo = ['/', 'u']\nlight = 'q'");
        assert_eq!(faults.len(), 2);
        let command = |typed| settings.keymap.command(Key::Char(typed), Scope::Sudoku);
        assert_eq!(command('.'), Some(Command::CentreMark));
        assert_eq!(command('/'), Some(Command::Undo));
    }

    #[test]
    fn no_command_is_firm_but_those_of_the_first_release() {
        let firm =
            Command::ALL.iter().filter(|each| each.description().priority == KeyPriority::Firm);
        assert_eq!(firm.count(), 32);
        let (_, faults) = overlaid("[keys]\nlight = '~'\nstrike = '~'");
        assert_eq!(faults, ["line 2: light: ~ is the key for strike"]);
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
