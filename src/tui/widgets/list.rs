//! A list with one row selected, shown a page at a time.

use std::ops::Range;

use ratatui::layout::Size;
use ratatui::widgets::{List, ListState, StatefulWidget};

use super::context::RenderContext;
use super::panel::Panel;
use super::row::{Row, coordinate};
use crate::config::Command;
use crate::tui::input::Input;

/// One row of the list, and the line for turning pages.
const LEAST_HEIGHT: u16 = 2;

/// How many rows the left and right keys move, for getting through a long list.
const LEAP: usize = 10;

/// Whether `input` opens the selected row. A click selects a row, and a second click opens it.
pub(crate) fn opens(input: Input, selected: usize) -> bool {
    input == Input::Command(Command::Accept) || input == Input::Row(selected)
}

/// The row that is selected after `input`.
pub(crate) fn moved(input: Input, selected: usize, count: usize) -> usize {
    let row = match input {
        Input::Row(row) | Input::PageBefore(row) | Input::PageAfter(row) => row,
        Input::Command(Command::Up) => selected.saturating_sub(1),
        Input::Command(Command::Down) => selected + 1,
        Input::Command(Command::Left) => selected.saturating_sub(LEAP),
        Input::Command(Command::Right) => selected + LEAP,
        _ => selected,
    };
    row.min(count.saturating_sub(1))
}

/// `describe` is called only for the rows on the selected one's page, so the list can be long.
pub(crate) fn panel(
    context: RenderContext<'_>,
    count: usize,
    selected: usize,
    room: Size,
    describe: impl Fn(usize) -> Row,
) -> Panel {
    let height = usize::from(room.height.max(LEAST_HEIGHT));
    let has_pages = count > height;
    let per_page = if has_pages { height - 1 } else { count.max(1) };
    let first = selected - selected % per_page;
    let page = first..first + per_page;

    // The last page is as high as the others, so that the dialog keeps its size.
    let size = Size::new(room.width, coordinate(per_page));
    let mut panel = Panel::rendered(size, |area, buffer, drawn| {
        let rows = first..page.end.min(count);
        let list = List::new(rows.clone().map(describe))
            .highlight_symbol("▸")
            .highlight_style(context.theme.selected);
        list.render(area, buffer, &mut ListState::default().with_selected(Some(selected - first)));
        for (row, line) in rows.zip(area.rows()) {
            drawn.target(line, Input::Row(row));
        }
    });
    if has_pages {
        panel.push(pager(context, page, selected, count));
    }
    panel
}

/// `▲ 12 of 300 ▼`. Each arrow selects the nearest row of the page that it points to.
fn pager(context: RenderContext<'_>, page: Range<usize>, selected: usize, count: usize) -> Row {
    let arrow = |sign: &str, page: Option<Input>| match page {
        Some(page) => Row::new(sign, context.theme.accent).link(page),
        None => Row::new(sign, context.theme.faint),
    };
    let row_before = page.start.checked_sub(1).map(Input::PageBefore);
    let row_after = (page.end < count).then_some(Input::PageAfter(page.end));
    arrow(" ▲ ", row_before)
        .text(format!("{} of {count}", selected + 1), context.theme.muted)
        .then(arrow(" ▼ ", row_after))
}
