//! The parts that the screens and dialogs are drawn with.

pub(crate) mod ascii;
mod context;
mod drawn;
mod note;
mod panel;
mod picker;
mod row;
mod scroll;
mod viewport;
pub(crate) mod words;

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::Style;

pub(crate) use self::context::RenderContext;
pub(crate) use self::drawn::{Drawn, Gesture};
pub(crate) use self::note::{Note, Tone};
pub(crate) use self::panel::Panel;
pub(crate) use self::picker::Picker;
pub(crate) use self::row::{Row, coordinate};
pub(crate) use self::scroll::{Anchor, ScrollView};
pub(crate) use self::viewport::Viewport;

/// Draws one character, unless `at` is off the screen.
pub(crate) fn put(buffer: &mut Buffer, at: Position, symbol: char, style: Style) {
    if let Some(cell) = buffer.cell_mut(at) {
        cell.set_char(symbol).set_style(style);
    }
}
