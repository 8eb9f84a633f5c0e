//! The settings of the game on screen: a row of options for each, which take effect as they are chosen.
//!
//! The form holds only its focus. What is chosen is read from the settings in force.

use ratatui::layout::Size;

use super::{Dialog, Response};
use crate::config::{Command, Setting};
use crate::tui::input::Input;
use crate::tui::overview::Overview;
use crate::tui::widgets::form::{FormRow, ShownOption};
use crate::tui::widgets::{Panel, RenderContext, Row};

const WIDEST: u16 = 62;

/// Room for the pointer and the longest label, so that the options line up.
const LABEL_WIDTH: u16 = 13;

#[derive(Debug, Default)]
pub(crate) struct SettingsForm {
    /// The row that left and right act on.
    pub(crate) focus: usize,
}

impl SettingsForm {
    fn choose(&self, option: usize, app: &Overview<'_>) -> Response {
        let setting = settings(app)[self.focus];
        match setting.change_to(option) {
            Some(change) if option != setting.chosen(app.settings) => Response::Set(change),
            _ => Response::Stay,
        }
    }
}

fn settings(app: &Overview<'_>) -> Vec<&'static Setting> {
    Setting::ALL.iter().filter(|setting| setting.scope.overlaps(app.scope)).collect()
}

impl Dialog for SettingsForm {
    fn input(&mut self, input: Input, app: &Overview<'_>) -> Response {
        let row_count = settings(app).len();
        let chosen = settings(app)[self.focus].chosen(app.settings);
        match input {
            Input::Command(Command::Up) => self.focus = (self.focus + row_count - 1) % row_count,
            Input::Command(Command::Down) => self.focus = (self.focus + 1) % row_count,
            Input::Command(Command::Left) => {
                return self.choose(chosen.saturating_sub(1), app);
            }
            Input::Command(Command::Right) => return self.choose(chosen + 1, app),
            Input::Pick { row, value } if row < row_count => {
                self.focus = row;
                return self.choose(value, app);
            }
            Input::Command(Command::Accept | Command::Settings) => return Response::Close,
            _ => return Response::usual(input),
        }
        Response::Stay
    }

    fn title(&self, _: &Overview<'_>) -> &'static str {
        "Settings"
    }

    fn panel(&self, context: RenderContext<'_>, app: &Overview<'_>, room: Size) -> Panel {
        let width = room.width.min(WIDEST);
        let mut panel = Panel::new(width);
        for (row, setting) in settings(app).iter().enumerate() {
            let chosen = setting.chosen(app.settings);
            let mut options = Vec::new();
            for (value, name) in setting.labels().enumerate() {
                options.push(ShownOption {
                    name: name.to_owned(),
                    is_chosen: value == chosen,
                    is_allowed: true,
                });
            }
            let shown =
                FormRow { row, label: setting.label, has_focus: row == self.focus, options };
            panel.append_without_gap(shown.panel(context, LABEL_WIDTH, width));
        }
        panel.gap();
        panel.paragraph(settings(app)[self.focus].help, context.theme.muted);
        panel
    }

    fn footer(&self, context: RenderContext<'_>, _: &Overview<'_>) -> Vec<Row> {
        vec![context.command(Command::Close), context.arrows("choose")]
    }
}
