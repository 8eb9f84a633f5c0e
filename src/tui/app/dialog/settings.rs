//! The settings: a row of options for each, which take effect as they are chosen.
//!
//! The form holds only its focus. What is chosen is read from the settings in force.

use super::Response;
use crate::config::{Command, Setting, Settings};
use crate::tui::input::Input;

#[derive(Debug, Default)]
pub(crate) struct SettingsForm {
    /// The row that left and right act on.
    pub(crate) focus: usize,
}

impl SettingsForm {
    pub(super) fn input(&mut self, input: Input, settings: &Settings) -> Response {
        let row_count = Setting::ALL.len();
        let chosen = Setting::ALL[self.focus].chosen(settings);
        match input {
            Input::Command(Command::Up) => self.focus = (self.focus + row_count - 1) % row_count,
            Input::Command(Command::Down) => self.focus = (self.focus + 1) % row_count,
            Input::Command(Command::Left) => {
                return self.choose(chosen.saturating_sub(1), settings);
            }
            Input::Command(Command::Right) => return self.choose(chosen + 1, settings),
            Input::Pick { row, value } if row < row_count => {
                self.focus = row;
                return self.choose(value, settings);
            }
            Input::Command(Command::Accept | Command::Settings) => return Response::Close,
            _ => return Response::usual(input),
        }
        Response::Stay
    }

    fn choose(&self, option: usize, settings: &Settings) -> Response {
        let setting = &Setting::ALL[self.focus];
        match setting.change_to(option) {
            Some(change) if option != setting.chosen(settings) => Response::Set(change),
            _ => Response::Stay,
        }
    }
}
