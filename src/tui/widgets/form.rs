//! A row of a form, as the new-game dialog and the settings have them: a label, and options beside it.

use ratatui::style::Style;

use super::context::RenderContext;
use super::panel::Panel;
use super::row::Row;
use crate::tui::input::Input;

pub(crate) struct FormRow {
    /// Its place in the form.
    pub(crate) row: usize,
    pub(crate) label: &'static str,
    /// Whether the keys act on it.
    pub(crate) has_focus: bool,
    pub(crate) options: Vec<ShownOption>,
}

pub(crate) struct ShownOption {
    pub(crate) name: String,
    pub(crate) is_chosen: bool,
    pub(crate) is_allowed: bool,
}

impl FormRow {
    /// Options that wrap stay clear of the label's column.
    pub(crate) fn panel(&self, context: RenderContext<'_>, label_width: u16, width: u16) -> Panel {
        let mut label = Panel::new(label_width);
        label.push(if self.has_focus {
            Row::new("▸ ", context.theme.accent).text(self.label, context.theme.heading)
        } else {
            Row::default().space(2).text(self.label, context.theme.muted)
        });
        let mut options = Panel::new(width.saturating_sub(label_width));
        options.flow((0..self.options.len()).map(|value| self.option(context, value)), 0);

        let mut both = label.beside(options, 0);
        if self.has_focus {
            both.keep_in_view();
        }
        both
    }

    fn option(&self, context: RenderContext<'_>, value: usize) -> Row {
        let option = &self.options[value];
        let style = if !option.is_allowed {
            context.theme.faint
        } else if option.is_chosen && self.has_focus {
            context.theme.selected
        } else if option.is_chosen {
            context.theme.accent
        } else {
            Style::new()
        };
        context
            .option(&option.name, option.is_chosen, style)
            .link(Input::Pick { row: self.row, value })
    }
}
