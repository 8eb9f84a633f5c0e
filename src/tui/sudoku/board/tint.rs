//! How each cell is lit.
//!
//! Several things can claim one cell: the cursor, a hint, the selection, a colour, the light. This
//! file says which wins. Those that lose still show by a sign or by their own marks.

use ratatui::style::{Color, Style};

use super::format::CellFormat;
use super::scene::Scene;
use super::signs::stroke_of;
use crate::session::{Light, Tool};
use crate::sudoku::{Cell, Colour, Decoration, Page};

/// How far the wave over a solved board reaches to each side, as a share of the way across.
const WAVE_REACH: f32 = 0.08;

/// What a highlight adds to each part of a cell.
#[derive(Clone, Copy)]
pub(super) struct Tint {
    pub(super) ground: Style,
    pub(super) value: Style,
    pub(super) marks: Style,
    /// Whether it is a block of strong colour, or of reverse video.
    pub(super) is_solid: bool,
    /// Whether a pattern stands in for a background that the theme lacks.
    pub(super) is_hatched: bool,
}

impl Tint {
    pub(super) const NONE: Self = Self {
        ground: Style::new(),
        value: Style::new(),
        marks: Style::new(),
        is_solid: false,
        is_hatched: false,
    };

    fn solid(style: Style) -> Self {
        Self { ground: style, value: style, marks: style, is_solid: true, is_hatched: false }
    }

    /// Only its colours reach the ground and the marks. So without colour, reverse video lights a
    /// value alone, and a whole reversed cell is always the cursor or the hint.
    fn soft(style: Style) -> Self {
        let ground = Style { bg: style.bg, ..Style::new() };
        let marks = Style { fg: style.bg.and(style.fg), ..ground };
        Self { ground, value: style, marks, ..Self::NONE }
    }
}

impl Scene<'_> {
    pub(super) fn tint(&self, cell: Cell) -> Tint {
        if self.is_over {
            return if self.is_under_wave(cell) {
                Tint::solid(self.theme.cursor)
            } else {
                Tint::soft(self.house_style(cell))
            };
        }
        if let Some(style) = self.solid_style(cell) {
            let is_selected = self.controls.saved.selection.contains(&cell);
            let is_hatched = is_selected && self.theme.selection.bg.is_none();
            return Tint { is_hatched, ..Tint::solid(style) };
        }
        let mut tint = Tint::soft(self.soft_style(cell));
        tint.is_hatched = self.controls.saved.selection.contains(&cell) && tint.ground.bg.is_none();
        if self.has_lit_value(cell) {
            tint.value = self.theme.same;
        }
        tint
    }

    /// Under the cursor, the sign is all that shows of a cell's colour, so it has that colour.
    pub(super) fn colour_sign_style(&self, cell: Cell, colour: Colour) -> Style {
        let is_covered = cell == self.cursor() || self.controls.saved.selection.contains(&cell);
        let style = self.theme.cell_colours()[colour.index()];
        if is_covered { style.not_dim() } else { Style { bg: None, ..style.not_dim() } }
    }

    fn solid_style(&self, cell: Cell) -> Option<Style> {
        let theme = self.theme;
        if self.starred == Some(cell) {
            Some(theme.hint)
        } else if cell == self.cursor() && self.has_cursor {
            let enters = self.controls.tool == Tool::Pen && !self.controls.has_several_selected();
            Some(if enters { theme.cursor } else { theme.pencil_cursor })
        } else {
            self.is_faulty(cell).then_some(theme.clash)
        }
    }

    /// Where several apply, the first in this function wins.
    fn soft_style(&self, cell: Cell) -> Style {
        let theme = self.theme;
        if self.controls.saved.selection.contains(&cell) {
            theme.selection
        } else if self.is_teaching {
            self.hint_style(cell)
        } else if let Some(colour) = self.colour(cell) {
            theme.cell_colours()[colour.index()]
        } else if self.has_lit_value(cell) {
            theme.same
        } else if self.is_lit_place(cell) {
            theme.lit_place
        } else if self.is_tinted_as_peer(cell) {
            theme.peer
        } else {
            self.house_style(cell)
        }
    }

    /// A tint for all the cursor's peers would hide the shapes of cages, regions, windows and lines.
    fn is_tinted_as_peer(&self, cell: Cell) -> bool {
        let is_plain = !self.rules().has_walls() && self.decorations.is_empty();
        (is_plain && self.rules().sees(cell, self.cursor()) || self.related.contains(&cell))
            && self.house_sign(cell).is_none()
    }

    fn house_style(&self, cell: Cell) -> Style {
        let is_lit = self.related.contains(&cell);
        match self.patch(cell).and_then(|number| self.theme.band(number, is_lit)) {
            Some(colour) => Style::new().bg(colour),
            None if self.house_sign(cell).is_some() => self.theme.extra_house,
            None => self.shade(cell),
        }
    }

    /// The colour of the band under a path or a shape, if it has one. A low cell has no room for a
    /// circle to be round, so there it stands out by being as bright as a lit line.
    pub(super) fn band(
        &self,
        decoration: &Decoration,
        format: CellFormat,
        is_lit: bool,
    ) -> Option<Color> {
        if self.is_ascii && format.is_roomy() {
            return None;
        }
        let is_bright = is_lit || !format.is_roomy() && matches!(decoration, Decoration::Shape(..));
        self.theme.band(stroke_of(decoration)? as usize, is_bright)
    }

    /// Whether the tint of `cell` would be lost under a band. A roomy cell has room for both.
    pub(super) fn hides_bands(&self, cell: Cell, format: CellFormat) -> bool {
        let tint = self.tint(cell);
        let is_quiet =
            [self.house_style(cell).bg, self.theme.peer.bg, None].contains(&tint.ground.bg);
        tint.is_solid || !is_quiet && !format.is_roomy()
    }

    /// Whether a character with this background is a mark that is lit, and so must keep it.
    pub(super) fn is_marks_light(&self, background: Color) -> bool {
        let theme = self.theme;
        let lights = [theme.lit_mark, theme.mark_on, theme.mark_off, theme.mark_removed];
        lights.iter().chain(&theme.mark_colours()).any(|style| style.bg == Some(background))
    }

    /// The background of the cage or the region of `cell`. A hint's lights would be lost among these.
    pub(super) fn shade(&self, cell: Cell) -> Style {
        let is_hidden = self.is_paused || self.page.is_some_and(Page::has_lights);
        let number = self.shades[self.rules().index_of(cell)].filter(|_| !is_hidden);
        Style { bg: number.and_then(|number| self.theme.shade(number)), ..Style::new() }
    }

    fn has_lit_value(&self, cell: Cell) -> bool {
        self.sheet.board().get(cell).is_some_and(|value| self.light == Some(Light::Value(value)))
    }

    /// Only a light that is held tints cells for their marks. That of the cursor comes and goes.
    fn is_lit_place(&self, cell: Cell) -> bool {
        self.controls.saved.light.is_some()
            && self.all_marks(cell).iter().any(|digit| self.is_lit_mark(cell, digit))
    }

    fn hint_style(&self, cell: Cell) -> Style {
        let Some(page) = self.page else { return self.shade(cell) };
        if page.causes.contains(&cell) {
            self.theme.cause
        } else if page.changes.contains(&cell) {
            self.theme.change
        } else if page.houses.iter().any(|&house| self.rules().is_in(house, cell)) {
            self.theme.hint_house
        } else if self.patch(cell).is_some() {
            self.house_style(cell)
        } else {
            Style::new()
        }
    }

    /// A band of light crosses a board just solved, from the top left to the bottom right.
    fn is_under_wave(&self, cell: Cell) -> bool {
        let Some(crest) = self.celebration else { return false };
        let way_across = (cell.row + cell.column) as f32 / (2 * self.shape().side()) as f32;
        (crest - way_across).abs() < WAVE_REACH
    }
}
