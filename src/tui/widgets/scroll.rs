//! A [`Panel`] on screen. One that is too long loses its gaps first, and then shows a page at a time.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use super::context::RenderContext;
use super::drawn::{Drawn, TextScroll};
use super::panel::Panel;
use super::row::Row;
use crate::config::Command;

/// The end of a long panel that shows before any scrolling.
#[derive(Clone, Copy)]
pub(crate) enum Anchor {
    Top,
    Bottom,
}

pub(crate) struct ScrollView<'a> {
    context: RenderContext<'a>,
    panel: Panel,
    anchor: Anchor,
}

impl<'a> ScrollView<'a> {
    pub(crate) fn new(context: RenderContext<'a>, panel: Panel, anchor: Anchor) -> Self {
        Self { context, panel, anchor }
    }
}

impl StatefulWidget for ScrollView<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { context, mut panel, anchor } = self;
        panel.squeeze(area.height);
        if panel.height() <= area.height || area.height <= 1 {
            return render_rows(panel.rows(), area, buffer, drawn);
        }

        // The last line says where there is more.
        let page = usize::from(area.height - 1);
        let hidden = panel.rows().len() - page;
        let unscrolled_top = match (panel.rows_to_keep_in_view(), anchor) {
            // Far enough down to show their end, but never past their start.
            (Some(rows), _) => rows.end.saturating_sub(page).min(rows.start),
            (None, Anchor::Top) => 0,
            (None, Anchor::Bottom) => hidden,
        };
        let top = unscrolled_top.saturating_add_signed(context.scroll).min(hidden);

        let mut keys = Vec::new();
        if top < hidden {
            keys.push(context.key(Command::PageDown, "▼ more").space(2));
        }
        if top > 0 {
            keys.push(context.key(Command::PageUp, "▲ more").space(2));
        }
        render_rows(&panel.rows()[top..top + page], area, buffer, drawn);
        let last_line = Rect { y: area.bottom() - 1, height: 1, ..area };
        Row::joined(keys, 0).render(last_line, buffer, drawn);

        // All the panels of a frame scroll together, as far as the longest one can.
        let so_far = drawn.viewport.text;
        let lines_above = unscrolled_top.cast_signed();
        drawn.viewport.text = TextScroll {
            lines_above: so_far.lines_above.max(lines_above),
            lines_below: so_far.lines_below.max(hidden.cast_signed() - lines_above),
            page: page.cast_signed(),
        };
    }
}

fn render_rows(rows: &[Row], area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
    for (row, line) in rows.iter().zip(area.rows()) {
        row.render(line, buffer, drawn);
    }
}
