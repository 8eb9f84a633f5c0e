//! The parts that the screens and dialogs are drawn with.
//!
//! `picker.rs` is the simplest whole widget, and `list.rs` lays click targets over one of ratatui's own.

pub(crate) mod ascii;
mod context;
mod drawn;
pub(crate) mod form;
pub(crate) mod list;
mod note;
mod panel;
mod picker;
mod row;
mod scroll;
pub(crate) mod thumbnail;
pub(crate) mod words;

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::Style;

pub(crate) use self::context::RenderContext;
pub(crate) use self::drawn::{Drawn, Gesture, Viewport};
pub(crate) use self::note::{Note, Tone};
pub(crate) use self::panel::Panel;
pub(crate) use self::picker::Picker;
pub(crate) use self::row::{Row, coordinate};
pub(crate) use self::scroll::{Anchor, ScrollView};

/// Stands in an empty cell that has no lines around it to show where it is.
pub(crate) const EMPTY_CELL: char = '·';

/// Draws one character, unless `at` is off the screen.
pub(crate) fn put(buffer: &mut Buffer, at: Position, symbol: char, style: Style) {
    if let Some(cell) = buffer.cell_mut(at) {
        cell.set_char(symbol).set_style(style);
    }
}
