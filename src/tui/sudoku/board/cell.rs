//! Draws the inside of one cell: its tint, and then its value or its marks.
//!
//! No meaning may rest on colour alone. So the hint's cell also gets a `*`, a wrong value a `!`, a
//! value entered after the checkpoint a `?`, a coloured cell the sign of its colour, and the cells of a
//! chain their letters. A cell on a diagonal or in a window has a sign in its corner.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::format::{CellArea, Ruling, symbol_of};
use super::marks::Glyph;
use super::scene::Scene;
use super::tint::Tint;
use super::{colour_sign, large, marks};
use crate::sudoku::{Cell, Digit, MarkKind};
use crate::tui::widgets::{Drawn, EMPTY_CELL, put};

/// Fills a selected cell in a theme that has no tint for it.
const SELECTED: char = '░';

pub(super) fn draw(buffer: &mut Buffer, drawn: &mut Drawn, scene: &Scene<'_>, place: CellArea) {
    let is_paused = scene.is_paused;
    let tint = if is_paused { Tint::NONE } else { scene.tint(place.cell) };
    draw_ground(buffer, scene, place, tint);
    if is_paused {
        put(buffer, place.centre(), EMPTY_CELL, scene.theme.faint);
    } else if let Some((digit, style)) = scene.value(place.cell) {
        draw_value(buffer, scene, place, digit, style.patch(tint.value));
    } else {
        draw_empty(buffer, drawn, scene, place, tint);
    }
}

/// The tint, and the line below a cell that has no screen line to spare for one. That line is the
/// only underlining on the board.
fn draw_ground(buffer: &mut Buffer, scene: &Scene<'_>, place: CellArea, tint: Tint) {
    // Most cells have no tint, and a large board has many.
    if tint.ground != Style::new() {
        buffer.set_style(place.area, tint.ground);
    }
    if tint.is_hatched {
        for at in place.area.positions() {
            put(buffer, at, SELECTED, Style::new());
        }
    }
    if let Some(sign) = scene.house_sign(place.cell) {
        let ink = if tint.is_solid { Style::new() } else { scene.theme.muted };
        // With no tint to show the house, the sign fills a line that is free.
        let is_free = place.format.height > 1 && !scene.has_marks(place.cell);
        let fills_line = is_free && scene.theme.extra_house.bg.is_none();
        let width = if fills_line { place.area.width } else { 1 };
        for at in Rect::new(place.area.x, place.area.bottom() - 1, width, 1).positions() {
            put(buffer, at, sign, ink);
        }
    }
    if place.format.is_underlined()
        && let Some(line) = scene.underline(place.cell)
    {
        let last_line = Rect { y: place.area.bottom() - 1, height: 1, ..place.area };
        let ink = if tint.is_solid { Style::new() } else { line };
        buffer.set_style(last_line, ink.underlined());
    }
}

fn draw_value(buffer: &mut Buffer, scene: &Scene<'_>, place: CellArea, digit: Digit, style: Style) {
    if let Some(badge) = colour_badge(scene, place.cell) {
        let has_own_place = place.last_place() != place.centre();
        let at = if has_own_place { place.last_place() } else { place.left_of_centre() };
        put(buffer, at, badge.symbol, badge.style);
    }
    // Large values would hide the links that pass them.
    if place.format.has_large_values && scene.page.is_none_or(|page| page.links.is_empty()) {
        let is_clue = scene.sheet.is_clue(place.cell) || scene.game.is_draft();
        large::draw(buffer, place.area, digit, is_clue, style);
    } else {
        put(buffer, place.centre(), symbol_of(digit), style);
    }
    if scene.is_tentative(place.cell) {
        put(buffer, place.after_value(), '?', style);
    }
    if scene.starred == Some(place.cell) {
        put(buffer, place.before_value(), '*', Style::new());
    } else if scene.is_faulty(place.cell) {
        put(buffer, place.before_value(), '!', Style::new());
    }
}

fn draw_empty(
    buffer: &mut Buffer,
    drawn: &mut Drawn,
    scene: &Scene<'_>,
    place: CellArea,
    tint: Tint,
) {
    let cell = place.cell;
    let label = scene.page.and_then(|page| page.label(cell));
    let is_starred = scene.starred == Some(cell) && label.is_none();
    let badge = if let Some(letter) = label {
        let ink = if tint.is_solid { tint.ground } else { scene.theme.corner_mark };
        Some(Glyph::sign(letter, ink.not_dim().not_italic()))
    } else if is_starred {
        Some(Glyph::sign('*', tint.ground))
    } else if scene.is_faulty(cell) {
        Some(Glyph::sign('!', tint.ground))
    } else {
        colour_badge(scene, cell)
    };
    let mut placed = marks::lay_out(scene, place, badge);
    // With no marks around it, the star takes the middle.
    if is_starred && let [(at, _)] = &mut placed[..] {
        *at = place.centre();
    }

    if place.format.has_keypad(scene.shape()) {
        for digit in scene.shape().digits().iter() {
            let at = marks::keypad_place(place, scene.shape(), digit);
            drawn.mark_target(at, MarkKind::Centre, digit);
        }
    }
    for &(at, glyph) in &placed {
        let usual = match glyph.mark {
            Some((MarkKind::Corner, _)) => scene.theme.corner_mark,
            _ => scene.theme.mark,
        };
        put(buffer, at, glyph.symbol, usual.patch(tint.marks).patch(glyph.style));
        if let Some((kind, digit)) = glyph.mark {
            drawn.mark_target(at, kind, digit);
        }
    }
    let has_lines_around = place.format.ruling == Ruling::Both || place.format.is_underlined();
    let rules = scene.rules();
    let is_in_open_space = rules.cage_of(cell).is_some() || !place.format.rules_regions(rules);
    if placed.is_empty() && (is_in_open_space || !has_lines_around) {
        // In a cage or a region, only the dots show where the cells are.
        let ink = if is_in_open_space { scene.theme.muted } else { scene.theme.faint };
        put(buffer, place.centre(), EMPTY_CELL, ink.patch(tint.marks));
    }
}

fn colour_badge(scene: &Scene<'_>, cell: Cell) -> Option<Glyph> {
    let colour = scene.colour(cell)?;
    Some(Glyph::sign(colour_sign(colour), scene.colour_sign_style(cell, colour)))
}
