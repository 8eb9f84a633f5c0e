//! What goes inside a cell: its tint, and its value or marks.

use std::borrow::Cow;

use ratatui::layout::{Position as Point, Rect};
use ratatui::style::Style;

use super::geometry::{Geometry, Ruling};
use crate::app::{Hinting, SudokuScreen};
use crate::config::{Settings, Theme};
use crate::sudoku::{Cell, Digit, DigitSet, Page, Position, Role, Shape};
use crate::view::Canvas;
use crate::view::sheet::cells;

/// Everything that decides how cells look, worked out once a frame.
pub(super) struct Cells<'a> {
    screen: &'a SudokuScreen,
    theme: &'a Theme,
    position: Cow<'a, Position>,
    faulty: Vec<Cell>,
    star: Option<Cell>,
    page: Option<&'a Page>,
    shows_marks: bool,
}

impl<'a> Cells<'a> {
    pub(super) fn new(screen: &'a SudokuScreen, settings: &Settings, theme: &'a Theme) -> Self {
        let position = screen.position(settings);
        let page = screen.hint.as_ref().and_then(Hinting::page);
        let needs_marks = page.is_some_and(|page| page.candidates.is_some());
        let has_marks = screen.is_pencilling || position.has_marks();
        Self {
            shows_marks: (needs_marks || has_marks) && !screen.game().is_over(),
            faulty: screen.faulty_cells(settings),
            star: screen.hint.as_ref().and_then(Hinting::hint).map(|hint| hint.cell),
            screen,
            theme,
            position,
            page,
        }
    }

    pub(super) fn shape(&self) -> Shape {
        self.position.shape()
    }

    pub(super) fn cursor(&self) -> Cell {
        self.screen.cursor
    }

    pub(super) fn shows_marks(&self) -> bool {
        self.shows_marks
    }

    pub(super) fn frame_style(&self) -> Style {
        if self.screen.game().is_solved() { self.theme.success } else { self.theme.box_line }
    }

    /// The hint's candidates while it needs them, and else the player's marks.
    pub(super) fn marks(&self, cell: Cell) -> DigitSet {
        let candidates = self.page.and_then(|page| page.candidates.as_deref());
        candidates.map_or(self.position.marks(cell), |all| all[self.shape().index_of(cell)])
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, cell: Cell, area: Rect, geometry: Geometry) {
        let centre = Point::new(area.x + area.width / 2, area.y + (area.height - 1) / 2);
        if self.screen.is_paused {
            return canvas.put(centre, '·', self.theme.faint);
        }
        let tint = self.tint(cell, geometry);
        canvas.buffer.set_style(area, tint.not_underlined());
        self.part_rows(canvas, cell, area, geometry);
        let has_star = self.star == Some(cell);
        if let Some((digit, style)) = self.value(cell) {
            canvas.put(centre, digit.symbol().unwrap_or('?'), style.patch(tint));
            // Signs, so that these cells stand out without colour too.
            if has_star || self.faulty.contains(&cell) {
                canvas.put(
                    Point { x: centre.x - 1, ..centre },
                    if has_star { '*' } else { '!' },
                    Style::new(),
                );
            }
            return;
        }
        let mut places = self.mark_places(cell, area, geometry);
        // A lone mark in the middle would pass for a value, without colour or in a copy.
        if matches!(places[..], [(at, symbol, _)] if at == centre && symbol != '…') {
            places.push((Point { x: centre.x - 1, ..centre }, '·', Style::new()));
        }
        for &(at, symbol, style) in &places {
            canvas.put(at, symbol, self.theme.mark.patch(tint).not_underlined().patch(style));
        }
        if has_star {
            let is_free = |at: &Point| places.iter().all(|place| place.0 != *at);
            let free = if places.is_empty() {
                Some(centre)
            } else {
                area.positions().filter(is_free).last()
            };
            canvas.put(free.unwrap_or(centre), '*', tint);
        } else if places.is_empty() && geometry.ruling != Ruling::Both {
            canvas.put(centre, '·', self.theme.faint.patch(tint));
        }
    }

    /// Where there is neither a line nor a stripe between two rows, underlining stands in.
    fn part_rows(&self, canvas: &mut Canvas<'_>, cell: Cell, area: Rect, geometry: Geometry) {
        let is_above_box_line = (cell.row + 1).is_multiple_of(self.shape().box_rows());
        if geometry.ruling == Ruling::Columns
            && geometry.height > 1
            && self.theme.stripe.bg.is_none()
            && !is_above_box_line
        {
            let last_line = Rect { y: area.bottom() - 1, height: 1, ..area };
            canvas.buffer.set_style(last_line, Style::new().underlined());
        }
    }

    /// After giving up, the solution stands in for whatever is missing or wrong.
    fn value(&self, cell: Cell) -> Option<(Digit, Style)> {
        let (game, written) = (self.screen.game(), self.position.board().get(cell));
        let revealed =
            self.screen.solution().filter(|_| game.is_given_up()).and_then(|it| it.get(cell));
        match revealed.filter(|&truth| written != Some(truth)) {
            Some(truth) => Some((truth, self.theme.warning.not_bold().italic())),
            None if self.position.is_clue(cell) || game.is_draft() => {
                Some((written?, self.theme.clue))
            }
            None => Some((written?, self.theme.entry)),
        }
    }

    /// The one highlight that matters most.
    fn tint(&self, cell: Cell, geometry: Geometry) -> Style {
        let (theme, shape, cursor) = (self.theme, self.shape(), self.cursor());
        let on_page = |test: &dyn Fn(&Page) -> bool| self.page.is_some_and(test);
        // The hint's own lights would drown among the cursor's.
        let follows_cursor = self.star.is_none() && !self.screen.game().is_over();
        let value = self.position.board().get(cell);
        let is_striped = self.shows_marks
            && geometry.ruling != Ruling::Both
            && (cell.row + cell.column) % 2 == 1
            && (geometry.height > 1 || value.is_none());
        match () {
            () if self.screen.game().is_over() => self.wave(cell),
            () if self.star == Some(cell) => theme.hint,
            () if cell == cursor && self.screen.is_pencilling => theme.pencil_cursor,
            () if cell == cursor => theme.cursor,
            () if self.faulty.contains(&cell) => theme.clash,
            () if on_page(&|page| page.causes.contains(&cell)) => theme.cause,
            () if on_page(&|page| page.changes.contains(&cell)) => theme.change,
            () if on_page(&|page| {
                shape.houses_of(cell).iter().any(|it| page.houses.contains(it))
            }) =>
            {
                theme.hint_house
            }
            () if follows_cursor
                && value.is_some()
                && value == self.position.board().get(cursor) =>
            {
                theme.same
            }
            () if follows_cursor && shape.shared_house(cell, cursor).is_some() => {
                if is_striped {
                    theme.peer_stripe
                } else {
                    theme.peer
                }
            }
            () if is_striped => theme.stripe,
            () => Style::new(),
        }
    }

    /// A band of light that crosses a board just solved, from corner to corner.
    fn wave(&self, cell: Cell) -> Style {
        let place = (cell.row + cell.column) as f32 / (2 * self.shape().side()) as f32;
        let is_lit = self.screen.celebration().is_some_and(|front| (front - place).abs() < 0.08);
        if is_lit { self.theme.cursor } else { Style::new() }
    }

    /// Each mark has a fixed place where the cell is big enough. Elsewhere they are listed.
    fn mark_places(&self, cell: Cell, area: Rect, geometry: Geometry) -> Vec<(Point, char, Style)> {
        let (shape, mut marks) = (self.shape(), self.marks(cell));
        let mark = |digit: Digit, x: usize, y: usize| {
            let at = Point::new(area.x + cells(x), area.y + cells(y));
            (at, digit.symbol().unwrap_or('?'), self.mark_style(cell, digit))
        };
        if !self.shows_marks {
            return Vec::new();
        }
        if geometry.holds_marks(shape) {
            let columns = shape.side().div_ceil(geometry.height).max(shape.box_columns());
            let pitch =
                ((geometry.width - 1) / (columns - 1)).min(if columns == 2 { 4 } else { 2 });
            let line_pitch = (geometry.height - 1) / (shape.side().div_ceil(columns) - 1);
            let indent = (geometry.width - (columns - 1) * pitch - 1) / 2;
            let place = |it: Digit| {
                mark(it, indent + it.index() % columns * pitch, it.index() / columns * line_pitch)
            };
            return marks.iter().map(place).collect();
        }
        if self.page.is_some_and(|page| page.candidates.is_some()) {
            marks = marks.iter().filter(|&digit| self.role(cell, digit).is_some()).collect();
        }
        // Without lines between cells, an empty first column is all that parts them.
        let indent = usize::from(geometry.ruling == Ruling::None || marks.len() == 1);
        let width = geometry.width - indent;
        let room = width * geometry.height;
        // On one line, the start of a longer list would only run into its neighbours.
        if marks.len() > room && geometry.height == 1 {
            return vec![(Point::new(area.x + area.width / 2, area.y), '…', Style::new())];
        }
        let listed = marks.iter().take(room).enumerate();
        let mut places: Vec<_> =
            listed.map(|(nth, it)| mark(it, indent + nth % width, nth / width)).collect();
        if let Some(last) = places.last_mut().filter(|_| marks.len() > room) {
            last.1 = '…';
        }
        places
    }

    pub(super) fn mark_style(&self, cell: Cell, digit: Digit) -> Style {
        let is_cursor_value = self.position.board().get(self.cursor()) == Some(digit);
        match self.role(cell, digit) {
            Some(Role::Cause | Role::On) => self.theme.mark_on,
            Some(Role::Off) => self.theme.mark_off,
            Some(Role::Removed) => self.theme.mark_removed,
            None if is_cursor_value && self.star.is_none() => self.theme.same,
            None => Style::new(),
        }
    }

    fn role(&self, cell: Cell, digit: Digit) -> Option<Role> {
        let lit = self.page?.lit.iter().rfind(|lit| (lit.0, lit.1) == (cell, digit));
        lit.map(|&(.., role)| role)
    }
}
