//! A row of numbers from 0 up, of which one is chosen with the arrows or by a click.
//!
//! ```text
//! ◂  0  [1]  2   3  ▸
//! ```

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};

use super::context::RenderContext;
use super::drawn::Drawn;
use super::row::coordinate;
use crate::config::Command;
use crate::tui::input::Input;

/// A digit, between brackets or spaces.
const VALUE_WIDTH: u16 = 3;

/// An arrow and a space.
const ARROW_WIDTH: u16 = 2;

pub(crate) struct Picker<'a> {
    pub(crate) context: RenderContext<'a>,
    /// Which picker of the screen a click says that this is.
    pub(crate) row: usize,
    /// For each value, whether it is possible. The others are dimmed, but can be chosen too.
    pub(crate) possible: Vec<bool>,
    pub(crate) chosen: usize,
    pub(crate) has_focus: bool,
    /// Between two values.
    pub(crate) spacing: u16,
}

impl Picker<'_> {
    pub(crate) fn size(&self) -> Size {
        let values = coordinate(self.possible.len()) * (VALUE_WIDTH + self.spacing) - self.spacing;
        Size::new(values + 2 * ARROW_WIDTH, 1)
    }

    fn style(&self, value: usize) -> Style {
        let theme = self.context.theme;
        match (self.possible[value], value == self.chosen, self.has_focus) {
            (true, true, true) => theme.selected,
            (true, true, false) => theme.accent,
            (true, false, true) => theme.button,
            (true, false, false) => theme.muted,
            (false, true, true) => theme.muted.reversed(),
            (false, ..) => theme.faint,
        }
    }
}

impl StatefulWidget for &Picker<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let arrow = Constraint::Length(ARROW_WIDTH);
        let [left, middle, right] =
            area.layout(&Layout::horizontal([arrow, Constraint::Fill(1), arrow]));
        if self.has_focus {
            for (sign, command, area) in
                [("◂ ", Command::Left, left), (" ▸", Command::Right, right)]
            {
                Span::styled(sign, self.context.theme.accent).render(area, buffer);
                drawn.target(area, Input::Command(command));
            }
        }
        let values =
            Layout::horizontal(vec![VALUE_WIDTH; self.possible.len()]).spacing(self.spacing);
        for (value, &area) in values.split(middle).iter().enumerate() {
            let option = self.context.option(value, value == self.chosen, self.style(value));
            option.link(Input::Pick { row: self.row, value }).render(area, buffer, drawn);
        }
    }
}
