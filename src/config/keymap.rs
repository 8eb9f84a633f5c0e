//! Which key gives which command.
//!
//! A command may have several keys. A key may have two commands only if they belong to different
//! games, so looking one up takes the scope of the screen that is showing.

use super::command::KeyPriority;
use super::layout::Layout;
use super::{Command, Key, Scope};

/// Ctrl+C always quits, so that no settings file can lock a player in.
const ALWAYS_BOUND: (Key, Command) = (Key::Ctrl('c'), Command::Quit);

/// Beyond `hjkl`. A box is the board's word, and a band of boxes its paragraph. `w` and `0` are
/// missing, as they write in the marks and erase.
const VI_MOTIONS: [(char, Command); 12] = [
    ('b', Command::BoxLeft),
    ('e', Command::BoxRight),
    ('{', Command::BoxUp),
    ('}', Command::BoxDown),
    ('^', Command::RowStart),
    ('$', Command::RowEnd),
    ('g', Command::ColumnTop),
    ('G', Command::ColumnBottom),
    ('H', Command::SelectLeft),
    ('J', Command::SelectDown),
    ('K', Command::SelectUp),
    ('L', Command::SelectRight),
];

/// Where SudokuPad's keys differ from ours. The commands whose letters it takes move to the capitals.
const SUDOKUPAD: [(Command, &[Key]); 12] = [
    (Command::ValueMode, &[Key::Char('z')]),
    (Command::CornerMode, &[Key::Char('x')]),
    (Command::CentreMode, &[Key::Char('c')]),
    (Command::ColourMode, &[Key::Char('v')]),
    (Command::NextMode, &[Key::Char(' ')]),
    (Command::Undo, &[Key::Char('u'), Key::Ctrl('z')]),
    (Command::Redo, &[Key::Ctrl('y'), Key::Ctrl('r')]),
    (Command::Pause, &[Key::Char('Z')]),
    (Command::GiveUp, &[Key::Char('X')]),
    (Command::Verify, &[Key::Char('V')]),
    (Command::Pencil, &[]),
    (Command::Suspend, &[]),
];

/// The keys in force. A command's first key is the one that the footer shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Keymap {
    bindings: Vec<(Key, Command)>,
}

impl Default for Keymap {
    fn default() -> Self {
        let mut bindings = Vec::new();
        for &command in Command::ALL {
            for &key in command.description().default_keys {
                bindings.push((key, command));
            }
        }
        Self { bindings }
    }
}

impl Keymap {
    /// The default keys, with vi's motions beside them and the hint on F2.
    pub(crate) fn vi() -> Self {
        let mut keymap = Self::default();
        keymap.bind(Command::Hint, &[Key::Function(2)]);
        keymap.bind(Command::Left, &[Key::Char('h'), Key::Left]);
        keymap.bind(Command::Down, &[Key::Char('j'), Key::Down]);
        keymap.bind(Command::Up, &[Key::Char('k'), Key::Up]);
        keymap.bind(Command::Right, &[Key::Char('l'), Key::Right]);
        for (typed, command) in VI_MOTIONS {
            keymap.bindings.retain(|&(key, _)| key != Key::Char(typed));
            // First in the list, so that the footer shows it.
            keymap.bindings.insert(0, (Key::Char(typed), command));
        }
        keymap
    }

    /// SudokuPad's keys. The signs that Shift types with the digits are left free, for corner marks.
    pub(crate) fn sudokupad(layout: Layout) -> Self {
        let mut keymap = Self::default();
        for (command, keys) in SUDOKUPAD {
            keymap.bind(command, keys);
        }
        keymap.bindings.retain(|&(key, command)| {
            command.description().scope != Scope::Sudoku || layout.digit_under(key).is_none()
        });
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

    /// Replaces the keys of `command`.
    pub(super) fn bind(&mut self, command: Command, keys: &[Key]) {
        self.bindings.retain(|&(_, bound)| bound != command);
        for &key in keys {
            self.bindings.push((key, command));
        }
        // It goes last, so that the footer shows the player's own key for quitting.
        self.bindings.retain(|&binding| binding != ALWAYS_BOUND);
        self.bindings.push(ALWAYS_BOUND);
    }

    /// Takes the keys of `winner` from overridable commands, unless the player has `bound` those
    /// commands.
    pub(super) fn make_way_for(&mut self, winner: Command, bound: &[Command]) {
        let keys: Vec<Key> = self.keys(winner).collect();
        self.bindings.retain(|&(key, other)| {
            let description = other.description();
            let is_rival =
                keys.contains(&key) && description.scope.overlaps(winner.description().scope);
            !(is_rival
                && description.priority == KeyPriority::Overridable
                && !bound.contains(&other))
        });
    }

    /// A key of `command` that another command has on the same screen, and that other command.
    pub(super) fn conflict(&self, command: Command) -> Option<(Key, Command)> {
        let scope = command.description().scope;
        for key in self.keys(command) {
            if let Some(rival) = self.commands(key, scope).find(|&other| other != command) {
                return Some((key, rival));
            }
        }
        None
    }

    fn commands(&self, key: Key, scope: Scope) -> impl Iterator<Item = Command> {
        self.bindings
            .iter()
            .filter(move |&&(bound, _)| bound == key)
            .map(|&(_, command)| command)
            .filter(move |command| command.description().scope.overlaps(scope))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_ready_made_set_gives_a_key_two_jobs() {
        for keymap in [Keymap::default(), Keymap::vi(), Keymap::sudokupad(Layout::Us)] {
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
        let taken = ('a'..='p')
            .filter(|&letter| keymap.command(Key::Char(letter), Scope::Sudoku).is_some());
        assert_eq!(taken.collect::<String>(), "hn");
    }

    #[test]
    fn the_manual_lists_every_command_with_its_keys() {
        let manual = include_str!("../../docs/keys.md");
        let keymap = Keymap::default();
        let rows = Command::ALL.iter().map(|&command| {
            let keys: Vec<String> =
                keymap.keys(command).map(|key| format!("`{key}`").replace('|', "\\|")).collect();
            let description = command.description();
            let keys = if keys.is_empty() { "none".to_owned() } else { keys.join(", ") };
            format!("| {keys} | {} | `{}` |", description.help, description.name)
        });
        let has_keys = |line: &str| line.starts_with("| `") || line.starts_with("| none |");
        let documented = manual.lines().filter(|line| has_keys(line) && line.ends_with("` |"));
        assert_eq!(documented.collect::<Vec<_>>(), rows.collect::<Vec<_>>());
    }

    #[test]
    fn the_readme_names_only_keys_that_are_bound() {
        let readme = include_str!("../../README.md");
        let section =
            readme.split("\n## ").find(|section| section.starts_with("Your first game")).unwrap();
        let table: String = section.lines().filter(|line| line.starts_with('|')).collect();
        // Every second piece lies between two backticks.
        let keys: Vec<Key> =
            table.split('`').skip(1).step_by(2).map(|name| name.parse().unwrap()).collect();
        assert_eq!(keys.len(), table.matches("| `").count());
        for key in keys {
            assert!(Keymap::default().command(key, Scope::Everywhere).is_some(), "{key}");
        }
    }
}
