//! The settings: a row of options for each, and a line on the one in focus.

use ratatui::layout::Size;

use super::form::{FormRow, ShownOption};
use crate::config::{Setting, Settings};
use crate::tui::app::dialog::settings::SettingsForm;
use crate::tui::widgets::{Look, Sheet};

const WIDEST: u16 = 62;

/// Room for the pointer and the longest label, so that the options line up.
const LABEL_WIDTH: u16 = 13;

pub(super) fn sheet(look: Look<'_>, form: &SettingsForm, settings: &Settings, room: Size) -> Sheet {
    let width = room.width.min(WIDEST);
    let mut sheet = Sheet::new(width);
    for (row, setting) in Setting::ALL.iter().enumerate() {
        let chosen = setting.chosen(settings);
        let mut options = Vec::new();
        for (value, name) in setting.labels().enumerate() {
            options.push(ShownOption {
                name: name.to_owned(),
                is_chosen: value == chosen,
                is_allowed: true,
            });
        }
        let shown = FormRow { row, label: setting.label, has_focus: row == form.focus, options };
        sheet.append_without_gap(shown.sheet(look, LABEL_WIDTH, width));
    }
    sheet.gap();
    sheet.paragraph(Setting::ALL[form.focus].help, look.theme.muted);
    sheet
}
