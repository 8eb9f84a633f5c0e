//! How each cell is lit.
//!
//! Several things can claim one cell: the cursor, a hint, the selection, a colour, the light. This
//! file says which wins. Those that lose still show by a sign or by their own marks.

use ratatui::style::Style;

use super::scene::Scene;
use crate::session::{Light, Tool};
use crate::sudoku::{Cell, Colour};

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
        } else if self.is_peer(cell) && self.house_sign(cell).is_none() {
            theme.peer
        } else {
            self.house_style(cell)
        }
    }

    /// In a killer only the cursor's cage is tinted, as that is what is hard to make out.
    fn is_peer(&self, cell: Cell) -> bool {
        if self.rules().cages().is_empty() {
            self.rules().sees(cell, self.cursor())
        } else {
            self.is_in_cursors_cage(cell)
        }
    }

    fn house_style(&self, cell: Cell) -> Style {
        if self.house_sign(cell).is_some() { self.theme.extra_house } else { Style::new() }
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
        let Some(page) = self.page else { return Style::new() };
        if page.causes.contains(&cell) {
            self.theme.cause
        } else if page.changes.contains(&cell) {
            self.theme.change
        } else if page.houses.iter().any(|&house| self.rules().is_in(house, cell)) {
            self.theme.hint_house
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
