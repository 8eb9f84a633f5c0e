//! The list of every step that can be taken now, over what the selected one does.

use ratatui::layout::Size;
use ratatui::style::Style;

use crate::english::amount;
use crate::sudoku::{Available, Notation};
use crate::tui::widgets::{Panel, RenderContext, Row, list, words};

/// The lines for the heading, and for the selected step's name, outcome and remark.
const OTHER_LINES: u16 = 10;

pub(super) fn panel(
    context: RenderContext<'_>,
    steps: &[Available],
    selected: usize,
    room: Size,
) -> Panel {
    let theme = context.theme;
    let mut panel = Panel::new(room.width);
    panel.paragraph(format!("{} now", amount(steps.len(), "step")), theme.accent);
    let line = |row: usize| {
        let step = &steps[row];
        let sign = if step.is_harder { '+' } else { ' ' };
        let cell = Notation::FromOne.cell(step.hint.cell);
        let text = words::cut(&format!("{cell}{sign}{}", step.name()), room.width - 1);
        Row::new(text, if step.is_harder { theme.muted } else { Style::new() })
    };
    let list_room = Size { height: room.height.saturating_sub(OTHER_LINES), ..room };
    panel.append_without_gap(list::panel(context, steps.len(), selected, list_room, line));
    panel.keep_in_view();

    let step = &steps[selected];
    panel.gap();
    panel.paragraph(
        format!("{}, rated {}: {}.", step.name(), step.rating, step.outcome),
        Style::new(),
    );
    if step.is_harder {
        panel.paragraph(Available::HARDER, theme.warning);
    }
    panel
}
