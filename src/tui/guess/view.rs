//! What the parts of the Guess screen are drawn from, and how much room they have in an ordinary
//! terminal and in a large one.

use ratatui::layout::{Constraint, Rect};

use super::GuessScreen;
use crate::guess::Setup;
use crate::tui::app::App;
use crate::tui::widgets::{Panel, RenderContext};

/// When the parts are stacked, wider lines of text would be hard to read.
const WIDEST_STACKED: u16 = 60;

/// The parts of the screen, however they end up arranged.
pub(super) struct Parts {
    pub(super) turn: Panel,
    pub(super) record: Panel,
}

/// What every part of the screen draws from.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub(super) context: RenderContext<'a>,
    pub(super) room: Room,
    pub(super) app: &'a App,
    pub(super) screen: &'a GuessScreen,
    pub(super) setup: Setup,
    pub(super) shows_fit: bool,
}

/// The sizes that differ with the terminal, in cells.
#[derive(Clone, Copy)]
pub(super) struct Metrics {
    /// The widths of the turn and the record when they are side by side, and the gap between.
    turn_column: u16,
    record_column: u16,
    pub(super) column_gap: u16,
    /// What a game of usual length needs. The screen keeps to it, so that nothing jumps.
    usual_height: u16,
    pub(super) has_large_digits: bool,
    /// Between the values of a picker of counts, and of a row of digits.
    pub(super) count_gap: u16,
    pub(super) digit_gap: usize,
    /// Whether the rows of a table have an empty line between them.
    is_airy: bool,
}

impl Metrics {
    const ORDINARY: Self = Self {
        turn_column: 35,
        record_column: 40,
        column_gap: 3,
        usual_height: 21,
        has_large_digits: false,
        count_gap: 1,
        digit_gap: 0,
        is_airy: false,
    };
    /// The wide layout is as wide as the header.
    const WIDE: Self = Self {
        turn_column: 55,
        record_column: 54,
        column_gap: 5,
        usual_height: 27,
        has_large_digits: true,
        count_gap: 5,
        digit_gap: 2,
        is_airy: false,
    };
    const WIDE_AND_TALL: Self = Self { usual_height: 34, is_airy: true, ..Self::WIDE };

    fn both_columns(self) -> u16 {
        self.turn_column + self.column_gap + self.record_column
    }
}

/// What the parts may take up.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub(super) area: Rect,
    pub(super) metrics: Metrics,
}

impl Room {
    pub(super) fn new(area: Rect) -> Self {
        let fits = |metrics: &Metrics| {
            area.width >= metrics.both_columns() && area.height >= metrics.usual_height
        };
        let metrics = [Metrics::WIDE_AND_TALL, Metrics::WIDE].into_iter().find(fits);
        Self { area, metrics: metrics.unwrap_or(Metrics::ORDINARY) }
    }

    pub(super) fn has_columns(self) -> bool {
        self.area.width >= self.metrics.both_columns()
    }

    pub(super) fn whole_width(self) -> u16 {
        if self.has_columns() {
            self.metrics.both_columns()
        } else {
            self.area.width.min(WIDEST_STACKED)
        }
    }

    pub(super) fn turn_width(self) -> u16 {
        if self.has_columns() { self.metrics.turn_column } else { self.whole_width() }
    }

    pub(super) fn record_width(self) -> u16 {
        self.area.width.min(self.metrics.record_column)
    }

    /// Ends a row of a table.
    pub(super) fn space_rows(self, table: &mut Panel) {
        if self.metrics.is_airy {
            table.gap();
        }
    }

    /// Where a block goes to be centred. It is taken to be at least the usual height.
    pub(super) fn centre(self, width: u16, height: u16) -> Rect {
        let area = self.area;
        let height = height.max(self.metrics.usual_height).min(area.height);
        let top = area.y + (area.height - height).div_ceil(2);
        let columns = area.centered_horizontally(Constraint::Length(width));
        Rect { y: top, height: area.bottom() - top, ..columns }
    }
}
