//! What each cell holds: its value, its marks and its colour, as they are to be shown now.
//!
//! The scene is gathered once a frame. It knows nothing of places on the screen, and `tint` adds
//! how each cell is lit.

use std::borrow::Cow;
use std::collections::BTreeMap;

use ratatui::style::Style;

use super::borders::Borders;
use super::signs::PATCH_SIGNS;
use super::value_style;
use crate::config::{Settings, Theme};
use crate::session::Light;
use crate::sudoku::{
    Board, Cell, Colour, Decoration, Digit, DigitSet, Game, HouseName, MarkKind, Outline, Page,
    Role, Rules, Shape, Wall, Worksheet,
};
use crate::tui::sudoku::editor::{Controls, seen_sheet};

/// What a game or a lesson adds to the board that is being edited.
#[derive(Clone, Copy, Default)]
pub(crate) struct Overlay<'a> {
    pub(crate) starred: Option<Cell>,
    pub(crate) page: Option<&'a Page>,
    /// A lesson that is being read shows no cursor.
    pub(crate) has_cursor: bool,
    pub(crate) solution: Option<&'a Board>,
    pub(crate) is_paused: bool,
    pub(crate) celebration: Option<f32>,
}

pub(crate) struct Scene<'a> {
    pub(crate) game: &'a Game,
    pub(crate) controls: &'a Controls,
    pub(crate) theme: &'a Theme,
    pub(crate) sheet: Cow<'a, Worksheet>,
    pub(crate) borders: Borders,
    pub(crate) cage_labels: BTreeMap<Cell, String>,
    /// For each cell of a killer or a jigsaw, a number that its cage or region shares with none beside it.
    pub(super) shades: Vec<Option<usize>>,
    /// Each with whether it is lit, as one at the cursor is. A paused board has none.
    pub(super) decorations: Vec<(Decoration, bool)>,
    /// The cells of the constraints at the cursor that have no line to light.
    pub(super) related: Vec<Cell>,
    pub(crate) is_ascii: bool,
    pub(crate) allows_large_values: bool,
    /// The cell that the hint is about.
    pub(crate) starred: Option<Cell>,
    /// The step of the hint that is being read.
    pub(crate) page: Option<&'a Page>,
    /// Whether a hint or a lesson has the board. Its lights would drown among any others.
    pub(crate) is_teaching: bool,
    pub(crate) has_cursor: bool,
    pub(crate) is_paused: bool,
    /// How far the wave that crosses a solved board has come, from 0 to 1.
    pub(crate) celebration: Option<f32>,
    solution: Option<&'a Board>,
    /// The light that is held, or else the value under the cursor.
    pub(crate) light: Option<Light>,
    /// Whether the sidebar has the switch of modes. A beginner is spared it.
    pub(crate) uses_tools: bool,
    /// Whether the game is over. Every cell asks, and finding out means going over the whole board.
    pub(crate) is_over: bool,
    /// The marks of each cell in reading order, worked out once as several things ask for them.
    centre_marks: Vec<DigitSet>,
    corner_marks: Vec<DigitSet>,
    faulty: Vec<Cell>,
}

impl<'a> Scene<'a> {
    pub(crate) fn new(
        game: &'a Game,
        controls: &'a Controls,
        overlay: Overlay<'a>,
        settings: &Settings,
        theme: &'a Theme,
    ) -> Self {
        let sheet = seen_sheet(game, settings);
        let Overlay { starred, page, has_cursor, solution, is_paused, celebration } = overlay;
        let is_teaching = starred.is_some() || page.is_some_and(Page::has_lights);
        let is_over = game.is_over();
        let cursor_light = sheet.board().get(controls.saved.cursor).map(Light::Value);

        let none = || vec![DigitSet::EMPTY; sheet.shape().cell_count()];
        // A step that needs marks shows the candidates that it reasons from, and no notes.
        let (centre_marks, corner_marks) = match page.and_then(|page| page.candidates.as_deref()) {
            _ if is_over => (none(), none()),
            Some(candidates) => (candidates.to_vec(), none()),
            None => (sheet.marks_by_cell(MarkKind::Centre), sheet.marks_by_cell(MarkKind::Corner)),
        };
        let lit_cell = (has_cursor && !is_teaching && !is_over).then_some(controls.saved.cursor);
        let (decorations, related) =
            if is_paused { Default::default() } else { decorations(sheet.rules(), lit_cell) };
        Self {
            game,
            controls,
            decorations,
            related,
            is_paused,
            celebration,
            solution,
            theme,
            borders: Borders::of(sheet.rules()),
            cage_labels: sheet.rules().cage_labels(),
            shades: sheet.rules().shades(),
            is_ascii: settings.ascii,
            allows_large_values: settings.large_values && !settings.ascii,
            sheet,
            starred,
            page,
            is_teaching,
            has_cursor,
            light: if is_teaching { None } else { controls.saved.light.or(cursor_light) },
            uses_tools: controls.uses_tools || settings.auto_marks && !game.is_draft(),
            is_over,
            centre_marks,
            corner_marks,
            faulty: faulty_cells(game, controls, solution, settings),
        }
    }

    pub(crate) fn shape(&self) -> Shape {
        self.sheet.shape()
    }

    pub(crate) fn rules(&self) -> &Rules {
        self.sheet.rules()
    }

    pub(crate) fn cursor(&self) -> Cell {
        self.controls.saved.cursor
    }

    /// Whether `cell` is in the cage that is shown as the cursor's.
    pub(crate) fn is_in_cursors_cage(&self, cell: Cell) -> bool {
        let is_shown = self.has_cursor && !self.is_teaching && !self.is_over && !self.is_paused;
        is_shown
            && self.rules().cage_of(self.cursor()).is_some_and(|cage| cage.cells().contains(&cell))
    }

    /// The place among the shaded patches of the first that has `cell`.
    pub(super) fn patch(&self, cell: Cell) -> Option<usize> {
        let mut patches = self.decorations.iter().filter_map(|(decoration, _)| match decoration {
            Decoration::Shape(cells, Outline::Patch) => Some(cells),
            _ => None,
        });
        patches.position(|cells| cells.contains(&cell))
    }

    /// The sign of a cell that lies on a diagonal, in a window or in a patch.
    pub(crate) fn house_sign(&self, cell: Cell) -> Option<char> {
        if let Some(number) = self.patch(cell) {
            return Some(PATCH_SIGNS[number % PATCH_SIGNS.len()]);
        }
        let mut signs =
            self.rules().houses_of(cell).filter_map(|house| match (house.name(), house.number()) {
                (HouseName::Diagonal, 0) => Some('╲'),
                (HouseName::Diagonal, _) => Some('╱'),
                (HouseName::Window, _) => Some('▫'),
                _ => None,
            });
        match (signs.next(), signs.next()) {
            (Some('╲'), Some('╱')) => Some('×'),
            (first, _) => first,
        }
    }

    pub(crate) fn has_marks(&self, cell: Cell) -> bool {
        let index = self.rules().index_of(cell);
        !(self.centre_marks[index] | self.corner_marks[index]).is_empty()
    }

    pub(crate) fn is_faulty(&self, cell: Cell) -> bool {
        self.faulty.contains(&cell)
    }

    pub(crate) fn is_tentative(&self, cell: Cell) -> bool {
        !self.is_over && self.game.is_tentative(cell)
    }

    /// The style of the line under `cell`, unless that is its box's, or its cage goes on below.
    pub(super) fn underline(&self, cell: Cell) -> Option<Style> {
        if self.borders.row_ends_box(cell.row) {
            return None;
        }
        match self.rules().wall_between(Some(cell), Some(Cell::new(cell.row + 1, cell.column))) {
            Wall::Cell => Some(self.theme.cell_line),
            Wall::Cage => Some(self.theme.cage),
            _ => None,
        }
    }

    /// The style of the heavy lines.
    pub(crate) fn frame_style(&self) -> Style {
        if self.game.is_solved() { self.theme.success } else { self.theme.box_line }
    }

    /// The value to show in `cell`. After giving up, the solution stands in for what is missing or
    /// wrong.
    pub(crate) fn value(&self, cell: Cell) -> Option<(Digit, Style)> {
        let game = self.game;
        if let Some(solution) = self.solution
            && let Some(truth) = game.revealed_value(cell, solution)
        {
            return Some((truth, self.theme.warning.not_bold().italic()));
        }
        let digit = self.sheet.board().get(cell)?;
        let style = if game.is_draft() {
            // What is typed into a draft is to become its clues.
            self.theme.clue
        } else if self.is_tentative(cell) {
            self.theme.tentative
        } else {
            value_style(self.theme, self.sheet.clues(), cell)
        };
        Some((digit, style))
    }

    pub(crate) fn marks(&self, cell: Cell, kind: MarkKind) -> DigitSet {
        let index = self.shape().index_of(cell);
        match kind {
            MarkKind::Centre => self.centre_marks[index],
            MarkKind::Corner => self.corner_marks[index],
        }
    }

    pub(crate) fn all_marks(&self, cell: Cell) -> DigitSet {
        self.marks(cell, MarkKind::Centre) | self.marks(cell, MarkKind::Corner)
    }

    /// The player's colours give way to a hint's, and to the end of the game.
    fn shows_colours(&self) -> bool {
        !self.is_teaching && !self.is_over
    }

    pub(crate) fn colour(&self, cell: Cell) -> Option<Colour> {
        if self.shows_colours() { self.sheet.colour(cell) } else { None }
    }

    pub(crate) fn mark_colour(&self, cell: Cell, digit: Digit) -> Option<Colour> {
        if self.shows_colours() { self.sheet.mark_colour(cell, digit) } else { None }
    }

    /// Whether the light or the hint points at this mark.
    pub(crate) fn is_lit_mark(&self, cell: Cell, digit: Digit) -> bool {
        match self.light {
            Some(Light::Value(lit)) => lit == digit,
            Some(Light::Pairs) => {
                let marks = self.marks(cell, MarkKind::Centre);
                marks.len() == 2 && marks.contains(digit)
            }
            None => self.role(cell, digit).is_some(),
        }
    }

    /// What one mark adds to the style that all marks have.
    pub(crate) fn mark_style(&self, cell: Cell, kind: MarkKind, digit: Digit) -> Style {
        let theme = self.theme;
        match self.role(cell, digit) {
            Some(Role::Cause | Role::On) => return theme.mark_on,
            Some(Role::Off) => return theme.mark_off,
            Some(Role::Removed) => return theme.mark_removed,
            None => {}
        }
        let is_in_pair = self.light == Some(Light::Pairs);
        let is_lit = self.is_lit_mark(cell, digit) && (kind == MarkKind::Centre || !is_in_pair);
        let lit = if is_lit { theme.lit_mark } else { Style::new() };
        match self.mark_colour(cell, digit) {
            Some(colour) => lit.patch(theme.mark_colours()[colour.index()]),
            None => lit,
        }
    }

    /// The part that a mark plays in the step being read.
    fn role(&self, cell: Cell, digit: Digit) -> Option<Role> {
        let mut lit = self.page?.lit.iter();
        let &(_, _, role) =
            lit.rfind(|&&(lit_cell, lit_digit, _)| lit_cell == cell && lit_digit == digit)?;
        Some(role)
    }
}

/// The decorations, of which those at `lit_cell` are lit, and the cells that are tinted in place of a line.
fn decorations(rules: &Rules, lit_cell: Option<Cell>) -> (Vec<(Decoration, bool)>, Vec<Cell>) {
    let (mut decorations, mut related) = (Vec::new(), Vec::new());
    for constraint in rules.other_constraints() {
        let is_lit = lit_cell.is_some_and(|cell| constraint.cells().contains(&cell));
        let own = constraint.decorations(rules.shape());
        if is_lit && !own.iter().any(|each| matches!(each, Decoration::Path(..))) {
            related.extend(constraint.cells());
        } else if own.is_empty()
            && let Some(cell) = lit_cell
        {
            related.extend(constraint.peers(cell, rules.shape()));
        }
        decorations.extend(own.into_iter().map(|each| (each, is_lit)));
    }
    (decorations, related)
}

/// The cells to show as wrong: clashes, broken rules, those that the note names, and entries that
/// differ from `solution` if the settings ask for that.
pub(crate) fn faulty_cells(
    game: &Game,
    controls: &Controls,
    solution: Option<&Board>,
    settings: &Settings,
) -> Vec<Cell> {
    let mut cells = controls.flagged.clone();
    for (first, second) in game.board().clashes() {
        cells.extend([first, second]);
    }
    cells.extend(game.board().broken_cells());
    if settings.flag_mistakes
        && let Some(solution) = solution
    {
        cells.extend(game.wrong_entries(solution));
    }
    cells
}
