//! A list with one row selected, shown a page at a time.

use std::ops::Range;

use ratatui::layout::Size;
use ratatui::style::Style;

use crate::tui::input::Input;
use crate::tui::widgets::{Panel, RenderContext, Row};

/// One row of the list, and the line for turning pages.
const LEAST_HEIGHT: u16 = 2;

/// `describe` is called only for the rows on the selected one's page, so the list can be long.
pub(super) fn panel(
    context: RenderContext<'_>,
    count: usize,
    selected: usize,
    room: Size,
    describe: impl Fn(usize) -> String,
) -> Panel {
    let height = usize::from(room.height.max(LEAST_HEIGHT));
    let has_pages = count > height;
    let per_page = if has_pages { height - 1 } else { count.max(1) };
    let first = selected - selected % per_page;
    let page = first..first + per_page;

    let text_width = usize::from(room.width.saturating_sub(1));
    let mut panel = Panel::new(room.width);
    for row in page.clone() {
        if row >= count {
            // Blank lines fill the last page, so that the dialog keeps its size.
            panel.push(Row::default().space(1));
            continue;
        }
        let (pointer, style) =
            if row == selected { ('▸', context.theme.selected) } else { (' ', Style::new()) };
        let text = format!("{pointer}{:<text_width$.text_width$}", describe(row));
        panel.push(Row::new(text, style).link(Input::Row(row)));
    }
    if has_pages {
        panel.push(pager(context, page, selected, count));
    }
    panel
}

/// `▲ 12 of 300 ▼`. Each arrow selects the nearest row of the page that it points to.
fn pager(context: RenderContext<'_>, page: Range<usize>, selected: usize, count: usize) -> Row {
    let arrow = |sign: &str, row: Option<usize>| match row {
        Some(row) => Row::new(sign, context.theme.accent).link(Input::Row(row)),
        None => Row::new(sign, context.theme.faint),
    };
    let row_before = page.start.checked_sub(1);
    let row_after = (page.end < count).then_some(page.end);
    arrow(" ▲ ", row_before)
        .text(format!("{} of {count}", selected + 1), context.theme.muted)
        .then(arrow(" ▼ ", row_after))
}
