//! The buffer being drawn on, and the record of what was drawn where.
//!
//! Widgets draw through the canvas, which notes each thing that can be clicked, and scrolls any
//! text that is too long for its place.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::context::RenderContext;
use super::panel::{Panel, Row};
use super::viewport::{TextScroll, Viewport};
use crate::config::Command;
use crate::sudoku::{Digit, MarkKind};
use crate::tui::input::{BoardInput, Input};

/// Where a frame put things.
#[derive(Debug, Default)]
pub(crate) struct Drawn {
    pub(crate) viewport: Viewport,
    /// What can be clicked, in the order of drawing.
    targets: Vec<(Rect, Input)>,
    /// Where each pencil mark stands, for a right click to point at.
    marks: Vec<(Position, MarkKind, Digit)>,
}

/// What the mouse did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gesture {
    Click,
    /// A click with Ctrl, Alt or Shift.
    ModifiedClick,
    RightClick,
    /// A move with the left button held.
    Drag,
}

impl Drawn {
    /// What `gesture` means at `position`.
    pub(crate) fn meaning(&self, gesture: Gesture, position: Position) -> Option<Input> {
        let on_board = match (gesture, self.target_at(position)?) {
            (Gesture::ModifiedClick, Input::Cell(cell)) => BoardInput::AddCell(cell),
            (Gesture::Click | Gesture::ModifiedClick, target) => return Some(target),
            (Gesture::Drag, Input::Cell(cell)) => BoardInput::DragTo(cell),
            (Gesture::RightClick, Input::Cell(cell)) => {
                let pointed = self.marks.iter().rfind(|&&(at, ..)| at == position);
                BoardInput::MarkAt(cell, pointed.map(|&(_, kind, digit)| (kind, digit)))
            }
            (Gesture::RightClick, Input::Board(BoardInput::Pad(digit))) => {
                BoardInput::PadMark(digit)
            }
            (Gesture::Drag | Gesture::RightClick, _) => return None,
        };
        Some(Input::Board(on_board))
    }

    /// What a click at `position` means. What was drawn last lies on top.
    pub(crate) fn target_at(&self, position: Position) -> Option<Input> {
        self.targets.iter().rfind(|(area, _)| area.contains(position)).map(|&(_, input)| input)
    }
}

/// The end of a long panel that shows before any scrolling.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Anchor {
    Top,
    Bottom,
}

pub(crate) struct Canvas<'a> {
    pub(crate) buffer: &'a mut Buffer,
    pub(crate) context: RenderContext<'a>,
    pub(crate) drawn: Drawn,
    /// How many lines the player has scrolled text down. Upwards is negative.
    scroll: isize,
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(buffer: &'a mut Buffer, context: RenderContext<'a>, scroll: isize) -> Self {
        Self { buffer, context, drawn: Drawn::default(), scroll }
    }

    pub(crate) fn finish(self) -> Drawn {
        self.drawn
    }

    /// Lays `style` over `area`. Most tints add nothing, and those cost nothing.
    pub(crate) fn tint(&mut self, area: Rect, style: Style) {
        if style != Style::new() {
            self.buffer.set_style(area, style);
        }
    }

    /// Makes a click in `area` mean `input`.
    pub(crate) fn target(&mut self, area: Rect, input: Input) {
        self.drawn.targets.push((area, input));
    }

    /// Makes a right click `at` this place point at a pencil mark.
    pub(crate) fn mark_target(&mut self, at: Position, kind: MarkKind, digit: Digit) {
        self.drawn.marks.push((at, kind, digit));
    }

    /// Draws one character, unless `at` is off the screen.
    pub(crate) fn put(&mut self, at: Position, symbol: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut(at) {
            cell.set_char(symbol).set_style(style);
        }
    }

    /// Draws on the first line of `area`, and cuts what does not fit.
    pub(crate) fn row(&mut self, row: &Row, area: Rect) {
        let area = area.intersection(self.buffer.area);
        if area.is_empty() {
            return;
        }
        let mut x = area.x;
        for piece in row.pieces() {
            let room = area.right().saturating_sub(x);
            let (end, _) = self.buffer.set_span(x, area.y, &piece.span, room);
            if let Some(input) = piece.link {
                self.target(Rect::new(x, area.y, end - x, 1), input);
            }
            x = end;
        }
    }

    /// Draws as many of `rows` as fit, from the top of `area`.
    pub(crate) fn rows(&mut self, rows: &[Row], area: Rect) {
        for (row, line) in rows.iter().zip(area.rows()) {
            self.row(row, line);
        }
    }

    /// Draws a panel. One that is too long loses its gaps first, and then scrolls.
    pub(crate) fn panel(&mut self, mut panel: Panel, area: Rect, anchor: Anchor) {
        panel.squeeze(area.height);
        if panel.height() > area.height && area.height > 1 {
            self.scrolled_panel(&panel, area, anchor);
        } else {
            self.rows(panel.rows(), area);
        }
    }

    /// Draws one page of a panel, over a line that says where there is more.
    fn scrolled_panel(&mut self, panel: &Panel, area: Rect, anchor: Anchor) {
        let page = usize::from(area.height - 1);
        let hidden = panel.rows().len() - page;
        let unscrolled_top = match (panel.rows_to_keep_in_view(), anchor) {
            // Far enough down to show their end, but never past their start.
            (Some(rows), _) => rows.end.saturating_sub(page).min(rows.start),
            (None, Anchor::Top) => 0,
            (None, Anchor::Bottom) => hidden,
        };
        let top = unscrolled_top.saturating_add_signed(self.scroll).min(hidden);

        let mut keys = Vec::new();
        if top < hidden {
            keys.push(self.context.key(Command::PageDown, "▼ more").space(2));
        }
        if top > 0 {
            keys.push(self.context.key(Command::PageUp, "▲ more").space(2));
        }
        self.rows(&panel.rows()[top..top + page], area);
        self.row(&Row::joined(keys, 0), Rect { y: area.bottom() - 1, height: 1, ..area });

        // All the panels of a frame scroll together, as far as the longest one can.
        let so_far = self.drawn.viewport.text;
        let lines_above = unscrolled_top.cast_signed();
        self.drawn.viewport.text = TextScroll {
            lines_above: so_far.lines_above.max(lines_above),
            lines_below: so_far.lines_below.max(hidden.cast_signed() - lines_above),
            page: page.cast_signed(),
        };
    }
}
