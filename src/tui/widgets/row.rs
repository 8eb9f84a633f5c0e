//! One line of styled text whose pieces can be clicked: ratatui's `Line`, with links.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::StatefulWidget;

use super::drawn::Drawn;
use crate::tui::input::Input;

/// A run of text in one style.
#[derive(Clone, Debug)]
struct LinkedSpan {
    span: Span<'static>,
    /// What a click on it means.
    link: Option<Input>,
}

/// One line, built from left to right.
#[derive(Clone, Debug, Default)]
pub(crate) struct Row {
    pieces: Vec<LinkedSpan>,
    /// Whether a panel that has to scroll starts where this row shows.
    pub(super) is_kept_in_view: bool,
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

    /// Line `y` of `buffer`, with the click targets that `drawn` has there.
    pub(super) fn from_buffer(buffer: &Buffer, drawn: &Drawn, y: u16) -> Self {
        let mut pieces: Vec<LinkedSpan> = Vec::new();
        let mut x = 0;
        while let Some(cell) = buffer.cell((x, y)) {
            // A colour that the widget did not set is left to the theme's background.
            let chosen = |colour: Color| (colour != Color::Reset).then_some(colour);
            let style = Style { fg: chosen(cell.fg), bg: chosen(cell.bg), ..cell.modifier.into() };
            let link = drawn.target_at(Position::new(x, y));
            match pieces.last_mut() {
                Some(last) if last.span.style == style && last.link == link => {
                    last.span.content.to_mut().push_str(cell.symbol());
                }
                _ => pieces
                    .push(LinkedSpan { span: Span::styled(cell.symbol().to_owned(), style), link }),
            }
            // A wide character covers the cell after it.
            x += coordinate(Span::raw(cell.symbol()).width()).max(1);
        }
        Self { pieces, is_kept_in_view: false }
    }

    pub(crate) fn text(mut self, text: impl ToString, style: Style) -> Self {
        // Names of files and pasted text end up here, and must not reach the terminal as codes.
        let text = text.to_string().replace(char::is_control, " ");
        self.pieces.push(LinkedSpan { span: Span::styled(text, style), link: None });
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

    pub(super) fn is_gap(&self) -> bool {
        self.pieces.is_empty()
    }
}

/// For ratatui's own widgets, which know no links.
impl From<Row> for Text<'static> {
    fn from(row: Row) -> Self {
        Line::from_iter(row.pieces.into_iter().map(|piece| piece.span)).into()
    }
}

/// Draws on the first line of `area`, and cuts what does not fit.
impl StatefulWidget for &Row {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let area = area.intersection(buffer.area);
        if area.is_empty() {
            return;
        }
        let mut x = area.x;
        for piece in &self.pieces {
            let (end, _) = buffer.set_span(x, area.y, &piece.span, area.right().saturating_sub(x));
            if let Some(input) = piece.link {
                drawn.target(Rect::new(x, area.y, end - x, 1), input);
            }
            x = end;
        }
    }
}

/// A count of characters or lines in the type that ratatui measures with.
pub(crate) fn coordinate(count: usize) -> u16 {
    count.try_into().unwrap_or(u16::MAX)
}
