//! A sudoku in small: its values, with gaps instead of lines between its boxes. A killer may have no
//! values yet, so its empty cells show the sums.

use super::EMPTY_CELL;
use super::context::RenderContext;
use super::panel::Panel;
use super::row::Row;
use crate::session::Thumbnail;
use crate::sudoku::Cell;

pub(crate) fn panel(context: RenderContext<'_>, thumbnail: &Thumbnail) -> Panel {
    let shape = thumbnail.shape;
    let mut panel = Panel::new(line(context, thumbnail, 0).width());
    for row in 0..shape.side() {
        if thumbnail.has_boxes && row > 0 && row % shape.box_rows() == 0 {
            panel.gap();
        }
        panel.push(line(context, thumbnail, row));
    }
    panel
}

fn line(context: RenderContext<'_>, thumbnail: &Thumbnail, row: usize) -> Row {
    let (shape, theme) = (thumbnail.shape, context.theme);
    let width = if thumbnail.sums.is_empty() { 1 } else { 2 };
    let mut line = Row::default();
    for column in 0..shape.side() {
        if column > 0 {
            let starts_box = thumbnail.has_boxes && column % shape.box_columns() == 0;
            line = line.space(if starts_box { 2 } else { 1 });
        }
        let cell = Cell::new(row, column);
        let index = shape.index_of(cell);
        let (text, style) =
            match (thumbnail.clues[index], thumbnail.values[index], thumbnail.sums.get(&cell)) {
                (Some(clue), ..) => (shape.spell(clue), theme.clue),
                (None, Some(entry), _) => (shape.spell(entry), theme.entry),
                (None, None, Some(sum)) => (sum.to_string(), theme.corner_mark),
                (None, None, None) => (EMPTY_CELL.to_string(), theme.faint),
            };
        line = line.text(format!("{text:>width$}"), style);
    }
    line
}
