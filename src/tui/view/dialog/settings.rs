//! The settings: a row of options for each, and a line on the one in focus.

use ratatui::layout::Size;

use super::form::{FormRow, ShownOption};
use crate::config::{Setting, Settings};
use crate::tui::app::dialog::settings::SettingsForm;
use crate::tui::widgets::{Panel, RenderContext};

const WIDEST: u16 = 62;

/// Room for the pointer and the longest label, so that the options line up.
const LABEL_WIDTH: u16 = 13;

pub(super) fn panel(
    context: RenderContext<'_>,
    form: &SettingsForm,
    settings: &Settings,
    room: Size,
) -> Panel {
    let width = room.width.min(WIDEST);
    let mut panel = Panel::new(width);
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
        panel.append_without_gap(shown.panel(context, LABEL_WIDTH, width));
    }
    panel.gap();
    panel.paragraph(Setting::ALL[form.focus].help, context.theme.muted);
    panel
}
