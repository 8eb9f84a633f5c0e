//! Styled text whose pieces can be clicked: what panels and dialogs are made of.
//!
//! A [`Row`] is one line, and a [`Panel`] is a column of rows. Both are built before they are given
//! a place on screen, so a widget can be measured first, and then centred, scrolled or left out.

use std::ops::Range;

use ratatui::style::Style;
use ratatui::text::Span;
use textwrap::{Options, WordSplitter};

use crate::tui::input::Input;

/// A run of text in one style.
#[derive(Clone, Debug)]
pub(crate) struct Piece {
    pub(crate) span: Span<'static>,
    /// What a click on it means.
    pub(crate) link: Option<Input>,
}

/// One line, built from left to right.
#[derive(Clone, Debug, Default)]
pub(crate) struct Row {
    pieces: Vec<Piece>,
    /// Whether a panel that has to scroll starts where this row shows.
    is_kept_in_view: bool,
}

impl Row {
    pub(crate) fn new(text: impl ToString, style: Style) -> Self {
        Self::default().text(text, style)
    }

    /// `items` side by side, `spacing` apart.
    pub(crate) fn joined(items: impl IntoIterator<Item = Self>, spacing: u16) -> Self {
        let join = |row: Self, next: Self| row.space(spacing.into()).then(next);
        items.into_iter().reduce(join).unwrap_or_default()
    }

    pub(crate) fn text(mut self, text: impl ToString, style: Style) -> Self {
        // Names of files and pasted text end up here, and must not reach the terminal as codes.
        let text = text.to_string().replace(char::is_control, " ");
        self.pieces.push(Piece { span: Span::styled(text, style), link: None });
        self
    }

    pub(crate) fn space(self, width: usize) -> Self {
        self.text(" ".repeat(width), Style::new())
    }

    /// Makes the whole row, as it is so far, a thing to click.
    pub(crate) fn link(mut self, input: Input) -> Self {
        for piece in &mut self.pieces {
            piece.link = Some(input);
        }
        self
    }

    pub(crate) fn then(mut self, next: Self) -> Self {
        self.pieces.extend(next.pieces);
        self
    }

    /// Fills with spaces up to `column`.
    pub(crate) fn pad(self, column: u16) -> Self {
        let missing = column.saturating_sub(self.width());
        self.space(missing.into())
    }

    /// Puts `end` against the right edge of a row `width` wide.
    pub(crate) fn spread(self, end: Self, width: u16) -> Self {
        self.space(1).pad(width.saturating_sub(end.width())).then(end)
    }

    pub(crate) fn centred(self, width: u16) -> Self {
        Self::default().pad(width.saturating_sub(self.width()) / 2).then(self)
    }

    pub(crate) fn width(&self) -> u16 {
        coordinate(self.pieces.iter().map(|piece| piece.span.width()).sum())
    }

    pub(crate) fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    fn is_gap(&self) -> bool {
        self.pieces.is_empty()
    }
}

/// A count of characters or lines in the type that ratatui measures with.
pub(crate) fn coordinate(count: usize) -> u16 {
    count.try_into().unwrap_or(u16::MAX)
}

/// A column of rows, built from top to bottom.
#[derive(Clone, Debug)]
pub(crate) struct Panel {
    width: u16,
    rows: Vec<Row>,
}

impl Panel {
    pub(crate) fn new(width: u16) -> Self {
        Self { width, rows: Vec::new() }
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
    pub(crate) fn rows_to_keep_in_view(&self) -> Option<Range<usize>> {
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
    pub(crate) fn squeeze(&mut self, height: u16) {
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
