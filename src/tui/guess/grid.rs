//! Digits by places: what the program has proved, or what the player has noted.
//!
//! ```text
//!   1st  ·  · (2) ·  ·  ·  ·  ·  ·  ·      in brackets, it is here
//!   2nd  0  ·  ·  ·  4  ·  6  ·  8  9      a dot is not here, or is out altogether
//!   3rd  0  ·  ·  ·  4  ·  6  ·  8  ·      4 and 6 stand out, as they are in
//! ```

use ratatui::style::Style;

use super::view::View;
use crate::guess::{Knowledge, Standing};
use crate::tui::widgets::{Panel, Row};

pub(super) const PLACES: [&str; 5] = ["1st", "2nd", "3rd", "4th", "5th"];

/// How a digit looks, in the grid and in the history alike.
pub(super) fn style(view: View<'_>, digit: u8, standing: Standing) -> Style {
    let theme = view.context.theme;
    let coloured = |style: Style| view.colour_of(digit).map_or(style, |colour| style.fg(colour));
    match standing {
        Standing::Out => theme.faint.crossed_out(),
        Standing::NotHere => coloured(theme.muted),
        Standing::Open => coloured(Style::new()),
        Standing::In => coloured(theme.accent).underlined(),
        Standing::Here => coloured(theme.success).reversed(),
    }
}

/// A digit in one place, three columns wide.
pub(super) fn cell(view: View<'_>, digit: u8, standing: Standing) -> Row {
    let style = style(view, digit, standing);
    match standing {
        Standing::Out | Standing::NotHere => Row::new(" · ", view.context.theme.faint),
        Standing::Here => Row::new(format!("({digit})"), style),
        Standing::Open | Standing::In => Row::default().space(1).text(digit, style).space(1),
    }
}

/// A label, with a pointer if the row has the focus, and a cell for each digit.
pub(super) fn row(view: View<'_>, label: &str, has_focus: bool, cell: impl Fn(u8) -> Row) -> Row {
    let theme = view.context.theme;
    let mut row = if has_focus {
        Row::new('▸', theme.accent).text(format!("{label:<4}"), theme.heading)
    } else {
        Row::new(format!(" {label:<4}"), theme.muted)
    };
    // In the narrowest terminals, the digits matter more than their label.
    if view.room.turn_width() < row.width() + 3 * u16::from(view.setup.rules.symbols()) {
        row = Row::new(if has_focus { '▸' } else { ' ' }, theme.accent);
    }
    for digit in view.setup.rules.digits().iter() {
        row = row.space(view.room.metrics.digit_gap).then(cell(digit));
    }
    row
}

/// What the program has proved.
pub(super) fn of_knowledge(view: View<'_>, known: &Knowledge) -> Panel {
    let mut panel = Panel::new(view.room.record_width());
    panel.push(Row::new(" What I know", view.context.theme.heading));
    for (place, label) in PLACES.iter().enumerate().take(known.places.len()) {
        view.room.space_rows(&mut panel);
        panel
            .push(row(view, label, false, |digit| cell(view, digit, known.standing(place, digit))));
    }
    panel
}
