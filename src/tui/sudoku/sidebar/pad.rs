//! The number pad: each value as a key to click, over how many of it are left to place.
//!
//! A click on that count holds the value lit.

use ratatui::layout::Size;
use ratatui::style::Style;

use crate::session::Light;
use crate::sudoku::{Digit, Shape};
use crate::tui::input::{BoardInput, Input};
use crate::tui::sudoku::board::scene::Scene;
use crate::tui::widgets::{Panel, RenderContext, Row, coordinate};

/// The keys stand in a box only if that leaves more than this height to the rest of the sidebar.
const HEIGHT_OF_THE_REST: u16 = 20;

/// A sidebar has to be wider than this for such a box of keys to look right.
const WIDTH_FOR_BOX: u16 = 30;

/// What each line of keys takes in a box: the keys, their counts and a gap.
const BOX_LINE_HEIGHT: u16 = 3;

/// How the keys are arranged.
struct PadLayout {
    keys_per_line: usize,
    /// A space follows each key.
    key_width: usize,
    has_gaps: bool,
}

impl PadLayout {
    /// In a box, wider keys would look like bars.
    const WIDEST_IN_BOX: usize = 7;
    /// On one line, a value with a space on each side is enough.
    const WIDEST_IN_LINE: usize = 3;
    /// On several lines, a key is just wide enough for a count of two digits.
    const WIDTH_IN_LINES: usize = 2;

    /// Like the pad of a phone where there is room to spare, else on one line, else on several.
    fn new(shape: Shape, room: Size) -> Self {
        let side = shape.side();
        // The space after the last key of a line may fall outside.
        let line_width = usize::from(room.width) + 1;

        let box_height = BOX_LINE_HEIGHT * coordinate(shape.box_rows());
        if room.height > HEIGHT_OF_THE_REST + box_height && room.width > WIDTH_FOR_BOX {
            let keys_per_line = shape.box_columns();
            let key_width = (line_width / keys_per_line - 1).min(Self::WIDEST_IN_BOX);
            return Self { keys_per_line, key_width, has_gaps: true };
        }
        let key_width = (line_width / side).saturating_sub(1).min(Self::WIDEST_IN_LINE);
        if key_width > 0 {
            return Self { keys_per_line: side, key_width, has_gaps: false };
        }
        let most_per_line = line_width / (Self::WIDTH_IN_LINES + 1);
        let lines = side.div_ceil(most_per_line);
        Self {
            keys_per_line: side.div_ceil(lines),
            key_width: Self::WIDTH_IN_LINES,
            has_gaps: false,
        }
    }
}

pub(crate) fn panel(context: RenderContext<'_>, scene: &Scene<'_>, room: Size) -> Panel {
    let theme = context.theme;
    let game = scene.game;
    let PadLayout { keys_per_line, key_width, has_gaps } = PadLayout::new(game.shape(), room);
    let digits: Vec<Digit> = game.shape().digits().iter().collect();

    let mut panel = Panel::new(room.width);
    panel.push(Row::new("Left to place", theme.muted));
    for line in digits.chunks(keys_per_line) {
        let mut keys = Row::default();
        let mut counts = Row::default();
        for &digit in line {
            let (key_style, count) = match game.left_to_place(digit) {
                0 => (theme.faint, "✓".to_owned()),
                left => (theme.button.bold(), left.to_string()),
            };
            let is_lit = scene.controls.saved.light == Some(Light::Value(digit));
            let key_style = if is_lit { theme.lit_mark } else { key_style };
            let key = fitted(&digit.to_string(), key_width, key_style);
            let count = fitted(&count, key_width, theme.muted);
            keys = keys.then(key.link(Input::Board(BoardInput::Pad(digit)))).space(1);
            counts = counts.then(count.link(Input::Board(BoardInput::Light(digit)))).space(1);
        }
        if has_gaps {
            panel.gap();
        }
        panel.push(keys);
        panel.push(counts);
    }
    panel
}

/// `text` in the middle of `width`. Two columns have no middle, and numbers line up on the right.
fn fitted(text: &str, width: usize, style: Style) -> Row {
    Row::new(if width == 2 { format!("{text:>2}") } else { format!("{text:^width$}") }, style)
}
