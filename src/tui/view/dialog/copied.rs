//! A text that was sent to the clipboard, for selecting by hand where the terminal ignores that.

use ratatui::layout::Size;
use ratatui::style::Style;

use crate::formats::in_short_lines;
use crate::sudoku::Board;
use crate::tui::widgets::{Look, Sheet};

const ADVICE: &str = "Copied, if this terminal allows it. If not, select it here with Shift held.";

pub(super) fn sheet(look: Look<'_>, text: &str, room: Size) -> Sheet {
    let mut sheet = Sheet::new(room.width);
    sheet.paragraph(ADVICE, look.theme.muted);
    sheet.gap();
    let width = usize::from(room.width);
    match text.parse::<Board>() {
        Ok(puzzle) if text.len() > width => {
            for line in in_short_lines(&puzzle, width) {
                sheet.paragraph(line, Style::new());
            }
        }
        _ => sheet.paragraph(text, Style::new()),
    }
    sheet
}
