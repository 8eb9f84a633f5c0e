//! A text that was sent to the clipboard, shown for selecting by hand where the terminal ignores that.

use ratatui::layout::Size;
use ratatui::style::Style;

use super::{Dialog, Response};
use crate::config::Command;
use crate::formats::in_short_lines;
use crate::sudoku::Board;
use crate::tui::input::Input;
use crate::tui::overview::Overview;
use crate::tui::widgets::{Panel, RenderContext};

const ADVICE: &str = "Copied, if this terminal allows it. If not, select it here with Shift held.";

#[derive(Debug)]
pub(crate) struct Copied(pub(crate) String);

impl Dialog for Copied {
    fn input(&mut self, input: Input, _: &Overview<'_>) -> Response {
        match input {
            Input::Command(Command::Accept | Command::Close) => Response::Close,
            Input::Command(Command::Up) => Response::Scroll(-1),
            Input::Command(Command::Down) => Response::Scroll(1),
            _ => Response::HandOver(input),
        }
    }

    /// A frame or a margin would be selected along with the text.
    fn has_frame(&self) -> bool {
        false
    }

    fn title(&self, _: &Overview<'_>) -> &'static str {
        "Copied"
    }

    fn panel(&self, context: RenderContext<'_>, _: &Overview<'_>, room: Size) -> Panel {
        let mut panel = Panel::new(room.width);
        let Self(text) = self;
        let puzzle = text.parse::<Board>();
        if puzzle.is_ok() {
            panel.paragraph("This puzzle, as text", context.theme.heading);
        }
        panel.paragraph(ADVICE, context.theme.muted);
        panel.gap();
        let width = usize::from(room.width);
        match puzzle {
            Ok(puzzle) if text.len() > width => {
                for line in in_short_lines(&puzzle, width) {
                    panel.paragraph(line, Style::new());
                }
            }
            _ => panel.paragraph(text, Style::new()),
        }
        panel
    }
}
