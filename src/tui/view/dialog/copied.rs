//! A text that was sent to the clipboard, for selecting by hand where the terminal ignores that.

use ratatui::layout::Size;
use ratatui::style::Style;

use crate::formats::in_short_lines;
use crate::sudoku::Board;
use crate::tui::widgets::{Panel, RenderContext};

const ADVICE: &str = "Copied, if this terminal allows it. If not, select it here with Shift held.";

pub(super) fn panel(context: RenderContext<'_>, text: &str, room: Size) -> Panel {
    let mut panel = Panel::new(room.width);
    panel.paragraph(ADVICE, context.theme.muted);
    panel.gap();
    let width = usize::from(room.width);
    match text.parse::<Board>() {
        Ok(puzzle) if text.len() > width => {
            for line in in_short_lines(&puzzle, width) {
                panel.paragraph(line, Style::new());
            }
        }
        _ => panel.paragraph(text, Style::new()),
    }
    panel
}
