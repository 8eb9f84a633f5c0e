//! Which key gives which command.

use super::{Command, Key, Scope};

/// The keys in force. A command's first key is the one that the footer shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Keymap {
    bindings: Vec<(Key, Command)>,
}

impl Default for Keymap {
    fn default() -> Self {
        let bindings = Command::ALL.iter().flat_map(|&command| {
            command.description().default_keys.iter().map(move |&key| (key, command))
        });
        Self { bindings: bindings.collect() }
    }
}

impl Keymap {
    /// The default keys, with `hjkl` beside the arrows and the hint on F2.
    pub(crate) fn vi() -> Self {
        let mut keymap = Self::default();
        keymap.bind(Command::Hint, &[Key::Function(2)]);
        keymap.bind(Command::Left, &[Key::Char('h'), Key::Left]);
        keymap.bind(Command::Down, &[Key::Char('j'), Key::Down]);
        keymap.bind(Command::Up, &[Key::Char('k'), Key::Up]);
        keymap.bind(Command::Right, &[Key::Char('l'), Key::Right]);
        keymap
    }

    pub(crate) fn command(&self, key: Key, scope: Scope) -> Option<Command> {
        self.commands(key, scope).next()
    }

    pub(crate) fn keys(&self, command: Command) -> impl Iterator<Item = Key> {
        self.bindings.iter().filter(move |&&(_, bound)| bound == command).map(|&(key, _)| key)
    }

    /// The name of the command's first key, for a message or the footer.
    pub(crate) fn label(&self, command: Command) -> String {
        self.keys(command).next().map(Key::label).unwrap_or_default()
    }

    /// Replaces the keys of `command`. Ctrl+C always quits, so that no file can lock a player in.
    pub(super) fn bind(&mut self, command: Command, keys: &[Key]) {
        const ESCAPE_HATCH: (Key, Command) = (Key::Ctrl('c'), Command::Quit);
        self.bindings.retain(|&binding| binding.1 != command && binding != ESCAPE_HATCH);
        let bindings = keys.iter().map(|&key| (key, command));
        self.bindings.extend(bindings.filter(|&binding| binding != ESCAPE_HATCH));
        self.bindings.push(ESCAPE_HATCH);
    }

    /// A key of `command` that another command uses in the same place.
    pub(super) fn conflict(&self, command: Command) -> Option<(Key, Command)> {
        let scope = command.description().scope;
        let rival = |key| self.commands(key, scope).find(|&other| other != command);
        self.keys(command).find_map(|key| Some((key, rival(key)?)))
    }

    fn commands(&self, key: Key, scope: Scope) -> impl Iterator<Item = Command> {
        let bound = self.bindings.iter().filter(move |&&(bound, _)| bound == key);
        bound.map(|&(_, command)| command).filter(move |it| it.description().scope.overlaps(scope))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_ready_made_set_gives_a_key_two_jobs() {
        for keymap in [Keymap::default(), Keymap::vi()] {
            assert_eq!(Command::ALL.iter().find_map(|&command| keymap.conflict(command)), None);
        }
    }

    #[test]
    fn every_default_key_reads_back_from_its_name() {
        for (key, _) in Keymap::vi().bindings {
            assert_eq!(key.to_string().parse(), Ok(key));
        }
    }

    #[test]
    fn only_hint_and_new_take_a_letter_that_is_also_a_value() {
        let keymap = Keymap::default();
        let taken =
            ('a'..='p').filter(|&it| keymap.command(Key::Char(it), Scope::Everywhere).is_some());
        assert_eq!(taken.collect::<String>(), "hn");
    }

    #[test]
    fn the_manual_lists_every_command_with_its_keys() {
        let manual = include_str!("../../docs/keys.md");
        let keymap = Keymap::default();
        let rows = Command::ALL.iter().map(|&command| {
            let keys: Vec<String> = keymap.keys(command).map(|key| format!("`{key}`")).collect();
            let description = command.description();
            format!("| {} | {} | `{}` |", keys.join(", "), description.help, description.name)
        });
        let documented =
            manual.lines().filter(|line| line.starts_with("| `") && line.ends_with("` |"));
        assert_eq!(documented.collect::<Vec<_>>(), rows.collect::<Vec<_>>());
    }

    #[test]
    fn the_readme_names_only_keys_that_are_bound() {
        let readme = include_str!("../../README.md");
        let section = readme.split("\n## ").find(|section| section.starts_with("Keys")).unwrap();
        let table: String = section.lines().filter(|line| line.starts_with('|')).collect();
        let keys: Vec<Key> =
            table.split('`').skip(1).step_by(2).map(|it| it.parse().unwrap()).collect();
        assert!(keys.len() > 10);
        for key in keys {
            assert!(Keymap::default().command(key, Scope::Everywhere).is_some(), "{key}");
        }
    }
}
