//! Values that are several lines high, for a terminal with room for them.
//!
//! A character has two dots, one above the other. A clue is bold, as it is at any size: each of its
//! dots is repeated to the right.
//!
//! ```text
//!  ▀▀▀█    ▀▀▀██
//!   ▀▀█     ▀▀██
//!  ▀▀▀▀    ▀▀▀▀▀
//!  entry   clue
//! ```

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};

use crate::sudoku::Digit;
use crate::tui::widgets::{coordinate, put};

/// The dots of the digits 1 to 9, line by line, with a `|` between two digits.
type Font = &'static [&'static str];

const LOW_FONT: Font = &[
    " ## |####|####|#  #|####|####|####|####|####",
    "  # |   #|   #|#  #|#   |#   |   #|#  #|#  #",
    "  # |####| ###|####|####|####|  # |####|####",
    "  # |#   |   #|   #|   #|#  #| #  |#  #|   #",
    " ###|####|####|   #|####|####| #  |####|####",
];

const HIGH_FONT: Font = &[
    "  #  | ### | ### |   # |#####| ### |#####| ### | ### ",
    " ##  |#   #|#   #|  ## |#    |#    |    #|#   #|#   #",
    "  #  |    #|    #| # # |#### |#    |   # |#   #|#   #",
    "  #  |   # |  ## |#  # |    #|#### |  #  | ### | ####",
    "  #  |  #  |    #|#####|    #|#   #|  #  |#   #|    #",
    "  #  | #   |#   #|   # |#   #|#   #|  #  |#   #|    #",
    " ### |#####| ### |   # | ### | ### |  #  | ### | ### ",
];

/// Draws `digit` in the middle of `area`, which is at least three lines high.
pub(super) fn draw(buffer: &mut Buffer, area: Rect, digit: Digit, is_bold: bool, style: Style) {
    let font = if usize::from(2 * area.height) > HIGH_FONT.len() { HIGH_FONT } else { LOW_FONT };
    let lines: Vec<&str> =
        font.iter().filter_map(|line| line.split('|').nth(digit.index())).collect();
    let width = lines.first().map_or(0, |line| coordinate(line.len()));
    let left = area.width.saturating_sub(width) / 2;
    let top = (2 * area.height - coordinate(lines.len())).div_ceil(2);
    let is_dot = |x: u16, y: u16| {
        let (Some(x), Some(y)) = (x.checked_sub(left), y.checked_sub(top)) else { return false };
        lines.get(usize::from(y)).is_some_and(|line| line.chars().nth(x.into()) == Some('#'))
    };
    let is_inked = |x: u16, y: u16| is_dot(x, y) || is_bold && is_dot(x.saturating_sub(1), y);

    // A reversed value is lit as a whole, and not only where it has dots.
    if style.add_modifier.contains(Modifier::REVERSED) {
        buffer.set_style(area, style);
    }
    for Position { x, y } in Rect::new(0, 0, area.width, area.height).positions() {
        let block = match (is_inked(x, 2 * y), is_inked(x, 2 * y + 1)) {
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => continue,
        };
        put(buffer, Position::new(area.x + x, area.y + y), block, style.not_italic());
    }
}
