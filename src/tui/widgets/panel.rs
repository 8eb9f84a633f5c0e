//! A column of [`Row`]s: what the sidebar, the Guess screen and every dialog are made of.
//!
//! Ratatui gives a widget its area first. A [`Panel`] is built before it has a place, so that it
//! can be measured, and then centred, scrolled or left out.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use textwrap::{Options, WordSplitter};

use super::drawn::Drawn;
use super::row::{Row, coordinate};

/// Rows of text, built from top to bottom.
#[derive(Clone, Debug)]
pub(crate) struct Panel {
    width: u16,
    rows: Vec<Row>,
}

impl Panel {
    pub(crate) fn new(width: u16) -> Self {
        Self { width, rows: Vec::new() }
    }

    /// What `render` draws in an area of `size`, so that any widget can be a part of a panel.
    pub(crate) fn rendered(size: Size, render: impl FnOnce(Rect, &mut Buffer, &mut Drawn)) -> Self {
        let area = Rect::from(size);
        let (mut buffer, mut drawn) = (Buffer::empty(area), Drawn::default());
        render(area, &mut buffer, &mut drawn);
        let rows = (0..size.height).map(|y| Row::from_buffer(&buffer, &drawn, y)).collect();
        Self { width: size.width, rows }
    }

    pub(crate) fn width(&self) -> u16 {
        self.width
    }

    pub(crate) fn height(&self) -> u16 {
        coordinate(self.rows.len())
    }

    pub(crate) fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub(crate) fn push(&mut self, row: Row) {
        self.rows.push(row);
    }

    /// An empty line between two parts, which gives way when room is short.
    pub(crate) fn gap(&mut self) {
        if self.rows.last().is_some_and(|row| !row.is_gap()) {
            self.rows.push(Row::default());
        }
    }

    /// Adds `part` after a gap, if it has any rows.
    pub(crate) fn append(&mut self, part: Self) {
        if !part.rows.is_empty() {
            self.gap();
            self.rows.extend(part.rows);
        }
    }

    pub(crate) fn append_without_gap(&mut self, part: Self) {
        self.rows.extend(part.rows);
    }

    /// Marks the rows so far as what the player must not miss.
    pub(crate) fn keep_in_view(&mut self) {
        for row in &mut self.rows {
            row.is_kept_in_view = true;
        }
    }

    /// From the first row that the player must not miss to the last.
    pub(super) fn rows_to_keep_in_view(&self) -> Option<Range<usize>> {
        let first = self.rows.iter().position(|row| row.is_kept_in_view)?;
        let last = self.rows.iter().rposition(|row| row.is_kept_in_view)?;
        Some(first..last + 1)
    }

    /// Adds `text`, wrapped to the panel's width.
    pub(crate) fn paragraph(&mut self, text: impl ToString, style: Style) {
        let text = text.to_string();
        // A name such as X-wing stays on one line.
        let options =
            Options::new(self.width.max(1).into()).word_splitter(WordSplitter::NoHyphenation);
        let lines = textwrap::wrap(&text, options);
        self.rows.extend(lines.iter().map(|line| Row::new(line, style)));
    }

    /// Sets `items` side by side, `spacing` apart, on as many rows as they need.
    pub(crate) fn flow(&mut self, items: impl IntoIterator<Item = Row>, spacing: u16) {
        let mut items = items.into_iter();
        let Some(mut line) = items.next() else { return };
        for item in items {
            if line.width() + spacing + item.width() <= self.width {
                line = line.space(spacing.into()).then(item);
            } else {
                self.rows.push(line);
                line = item;
            }
        }
        self.rows.push(line);
    }

    /// The two panels as columns of one.
    pub(crate) fn beside(self, right: Self, spacing: u16) -> Self {
        let right_start = self.width + spacing;
        let mut both = Self::new(right_start + right.width);
        for index in 0..self.rows.len().max(right.rows.len()) {
            both.push(self.row_or_gap(index).pad(right_start).then(right.row_or_gap(index)));
        }
        both
    }

    /// Drops gaps, from the top, until the panel is no higher than `height` or has none left.
    pub(super) fn squeeze(&mut self, height: u16) {
        while self.height() > height
            && let Some(gap) = self.rows.iter().position(Row::is_gap)
        {
            self.rows.remove(gap);
        }
    }

    fn row_or_gap(&self, index: usize) -> Row {
        self.rows.get(index).cloned().unwrap_or_default()
    }
}
