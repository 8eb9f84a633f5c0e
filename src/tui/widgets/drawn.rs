//! What a frame leaves behind besides its cells: what can be clicked where, and how far it scrolls.
//!
//! [`Drawn`] is the state of every `StatefulWidget` here. A widget notes its click targets in it as
//! it renders, so the picture and the mouse cannot disagree.

use ratatui::layout::{Position, Rect};

use crate::sudoku::{Cell, Digit, MarkKind};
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
    /// Makes a click in `area` mean `input`.
    pub(crate) fn target(&mut self, area: Rect, input: Input) {
        self.targets.push((area, input));
        match input {
            Input::PageBefore(_) => self.viewport.page_before = Some(input),
            Input::PageAfter(_) => self.viewport.page_after = Some(input),
            _ => {}
        }
    }

    /// Makes a right click `at` this place point at a pencil mark.
    pub(crate) fn mark_target(&mut self, at: Position, kind: MarkKind, digit: Digit) {
        self.marks.push((at, kind, digit));
    }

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

/// What the last frame had room for. Only drawing knows what fits, but it may change nothing. So
/// the app is told how the frame scrolled, and the next one goes on from there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Viewport {
    /// Whether there was no room for the game at all.
    pub(crate) is_too_small: bool,
    /// The top left cell on screen.
    pub(crate) board_origin: Cell,
    /// Whether the board's cells are large enough to draw a chain's links between their marks.
    pub(crate) draws_links: bool,
    pub(crate) text: TextScroll,
    /// What turns the page of a list, if there is one to turn to.
    pub(crate) page_before: Option<Input>,
    pub(crate) page_after: Option<Input>,
}

/// How far text can scroll, in lines from where it stands at first. All zero if everything fits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TextScroll {
    pub(crate) lines_above: isize,
    pub(crate) lines_below: isize,
    /// How many lines show at once.
    pub(crate) page: isize,
}

impl TextScroll {
    /// The nearest offset to `scroll` that stays within the text.
    pub(crate) fn clamp(self, scroll: isize) -> isize {
        scroll.clamp(-self.lines_above, self.lines_below)
    }
}
