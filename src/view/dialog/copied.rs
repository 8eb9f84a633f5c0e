//! A text that was sent to the clipboard, for selecting by hand where the terminal ignores that.

use ratatui::layout::Size;
use ratatui::style::Style;

use crate::sudoku::Shape;
use crate::view::Look;
use crate::view::sheet::Sheet;

const ADVICE: &str = "Copied, if this terminal allows it. If not, select it here with Shift held.";

pub(super) fn sheet(look: Look<'_>, text: &str, room: Size) -> Sheet {
    let mut sheet = Sheet::new(room.width);
    sheet.paragraph(ADVICE, look.theme.muted);
    sheet.gap();
    // A puzzle's cells are one long word. Broken anywhere but after a row, they would be no grid.
    let (cells, rules) = text.split_once(' ').unwrap_or((text, ""));
    match Shape::with_cell_count(cells.len()) {
        Some(shape) if text.len() > room.width.into() => {
            for row in cells.as_bytes().chunks(shape.side()) {
                sheet.paragraph(String::from_utf8_lossy(row), Style::new());
            }
            sheet.paragraph(rules, Style::new());
        }
        _ => sheet.paragraph(text, Style::new()),
    }
    sheet
}
