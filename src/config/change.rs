//! The settings that can be changed in the game, and the options of each.
//!
//! An option is a value as the file spells it. Choosing one lays that line over the settings in
//! force, just as reading the file would, so the game and the file cannot come to disagree.

use super::layout::Layout;
use super::settings::KeySet;
use super::theme::ThemeChoice;
use super::{Scope, Settings};
use crate::guess::Scoring;

/// A line of the settings file that has few enough values to choose from.
#[derive(Debug)]
pub(crate) struct Setting {
    /// What the file calls it.
    pub(super) name: &'static str,
    /// The game whose settings show it.
    pub(crate) scope: Scope,
    pub(crate) label: &'static str,
    pub(crate) help: &'static str,
    /// Each option's label, and its value in TOML. With no value, the file has no such line.
    options: &'static [(&'static str, Option<&'static str>)],
    /// Which of the options is in force.
    chosen: fn(&Settings) -> usize,
}

const OFF_OR_ON: &[(&str, Option<&str>)] = &[("off", Some("false")), ("on", Some("true"))];
const SHOWN_OR_HIDDEN: &[(&str, Option<&str>)] =
    &[("shown", Some("false")), ("hidden", Some("true"))];

impl Setting {
    pub(crate) const ALL: &[Self] = &[
        Self {
            name: "theme",
            scope: Scope::Everywhere,
            label: "Theme",
            help: "Auto goes by the terminal's background.",
            options: &[
                ("auto", Some("\"auto\"")),
                ("dark", Some("\"dark\"")),
                ("light", Some("\"light\"")),
                ("high-contrast", Some("\"high-contrast\"")),
                ("no-colour", Some("\"no-colour\"")),
            ],
            chosen: |settings| match settings.theme {
                ThemeChoice::Auto => 0,
                ThemeChoice::Dark => 1,
                ThemeChoice::Light => 2,
                ThemeChoice::HighContrast => 3,
                ThemeChoice::NoColour => 4,
            },
        },
        Self {
            name: "ascii",
            scope: Scope::Everywhere,
            label: "ASCII only",
            help: "For a font that lacks lines and signs.",
            options: OFF_OR_ON,
            chosen: |settings| settings.ascii.into(),
        },
        Self {
            name: "key_set",
            scope: Scope::Everywhere,
            label: "Keys",
            help: "Vi moves with h j k l. SudokuPad marks corners with Shift.",
            options: &[
                ("standard", Some("\"standard\"")),
                ("vi", Some("\"vi\"")),
                ("sudokupad", Some("\"sudokupad\"")),
            ],
            chosen: |settings| match settings.key_set {
                KeySet::Standard => 0,
                KeySet::Vi => 1,
                KeySet::SudokuPad => 2,
            },
        },
        Self {
            name: "layout",
            scope: Scope::Everywhere,
            label: "Layout",
            help: "Your keyboard. With azerty, digits need no Shift.",
            options: &[
                ("us", Some("\"us\"")),
                ("uk", Some("\"uk\"")),
                ("qwertz", Some("\"qwertz\"")),
                ("azerty", Some("\"azerty\"")),
                ("other", Some("\"other\"")),
            ],
            chosen: |settings| match settings.layout {
                Layout::Us => 0,
                Layout::Uk => 1,
                Layout::Qwertz => 2,
                Layout::Azerty => 3,
                Layout::Other => 4,
            },
        },
        Self {
            name: "mouse",
            scope: Scope::Everywhere,
            label: "Mouse",
            help: "Off leaves the mouse to the terminal.",
            options: OFF_OR_ON,
            chosen: |settings| settings.mouse.into(),
        },
        Self {
            name: "hide_clock",
            scope: Scope::Sudoku,
            label: "Clock",
            help: "A sudoku's clock runs even when hidden.",
            options: SHOWN_OR_HIDDEN,
            chosen: |settings| settings.hide_clock.into(),
        },
        Self {
            name: "flag_mistakes",
            scope: Scope::Sudoku,
            label: "Mistakes",
            help: "A flagged entry counts as help.",
            options: &[("unflagged", Some("false")), ("flagged", Some("true"))],
            chosen: |settings| settings.flag_mistakes.into(),
        },
        Self {
            name: "auto_marks",
            scope: Scope::Sudoku,
            label: "Auto marks",
            help: "A cell without marks shows its options.",
            options: OFF_OR_ON,
            chosen: |settings| settings.auto_marks.into(),
        },
        Self {
            name: "large_values",
            scope: Scope::Sudoku,
            label: "Values",
            help: "Large values need a terminal of about 40 lines.",
            options: &[("small", Some("false")), ("large", Some("true"))],
            chosen: |settings| settings.large_values.into(),
        },
        Self {
            name: "scoring",
            scope: Scope::Guess,
            label: "Scoring",
            help: "How answers are given.",
            options: &[
                ("as last time", None),
                ("correct-exact", Some("\"correct-exact\"")),
                ("bulls-cows", Some("\"bulls-cows\"")),
            ],
            chosen: |settings| match settings.scoring {
                None => 0,
                Some(Scoring::CorrectExact) => 1,
                Some(Scoring::BullsCows) => 2,
            },
        },
        Self {
            name: "hide_still_fit",
            scope: Scope::Guess,
            label: "Still fit",
            help: "How many secrets fit the answers so far.",
            options: SHOWN_OR_HIDDEN,
            chosen: |settings| settings.hide_still_fit.into(),
        },
    ];

    pub(crate) fn labels(&self) -> impl ExactSizeIterator<Item = &'static str> {
        self.options.iter().map(|&(label, _)| label)
    }

    /// The place among the options of the one in force.
    pub(crate) fn chosen(&self, settings: &Settings) -> usize {
        (self.chosen)(settings)
    }

    /// The choice of the option at this place, if there is one.
    pub(crate) fn change_to(&self, option: usize) -> Option<Change> {
        let &(_, value) = self.options.get(option)?;
        Some(Change { name: self.name, value })
    }
}

/// A new value for one setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Change {
    pub(super) name: &'static str,
    /// In TOML. `None` takes the setting's line out.
    pub(super) value: Option<&'static str>,
}

impl Settings {
    /// Makes the change, or says why not.
    pub(crate) fn apply(&mut self, change: Change) -> Result<(), String> {
        let mut changed = self.clone();
        match change.value {
            Some(value) => {
                changed.overlay(&format!("{} = {value}", change.name));
            }
            // No other setting can be without a value.
            None => changed.scoring = None,
        }
        if let Some(cause) = self.clash_with(changed.key_set) {
            return Err(format!("That set of keys clashes with your own. Under [keys], {cause}."));
        }
        *self = changed;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::{Command, Key, Scope};

    #[test]
    fn every_option_is_in_force_once_chosen_and_reads_back_from_the_file() {
        let mut settings = Settings::default();
        let mut text = String::new();
        for setting in Setting::ALL {
            for option in (0..setting.labels().len()).rev() {
                let change = setting.change_to(option).unwrap();
                settings.apply(change).unwrap();
                assert_eq!(setting.chosen(&settings), option, "{change:?}");

                text = change.applied_to(&text).unwrap();
                let mut read_back = Settings::default();
                assert_eq!(read_back.overlay(&text), [""; 0]);
                assert_eq!(read_back, settings);
            }
        }
    }

    #[test]
    fn another_set_of_keys_keeps_the_player_s_own_or_is_refused() {
        let vi = Change { name: "key_set", value: Some("'vi'") };
        let mut settings = Settings::default();
        settings.overlay("keys.undo = 'f7'");
        settings.apply(vi).unwrap();
        let command = |key| settings.keymap.command(key, Scope::Sudoku);
        assert_eq!(command(Key::Function(7)), Some(Command::Undo));
        assert_eq!(command(Key::Char('j')), Some(Command::Down));

        let mut settings = Settings::default();
        settings.overlay("keys.undo = 'j'");
        let before = settings.clone();
        assert!(settings.apply(vi).unwrap_err().contains("undo: j is the key for down"));
        assert_eq!(settings, before);
    }
}
