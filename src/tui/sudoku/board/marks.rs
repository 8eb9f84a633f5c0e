//! Where the pencil marks and the small signs go inside an empty cell.
//!
//! In the roomiest cell each centre mark has a fixed place, as on a keypad, and the corner marks
//! stand around them. In any other the centre marks are listed on the line that a value would take,
//! so that none seems to belong to a neighbour. The corner marks are raised, and get another line.
//!
//! ```text
//! │²1   3⁸│
//! │   5   │     │ 159 │     │1234 │     │12…│
//! │     9●│     │²⁸  ●│     │ 789 │
//!   keypad       listed      long      too many
//! ```

use ratatui::layout::Position;
use ratatui::style::Style;

use super::colour_sign;
use super::format::{CellArea, CellFormat, Ruling, symbol_of};
use super::scene::Scene;
use crate::sudoku::{Cell, Digit, DigitSet, MarkKind, Shape};
use crate::tui::widgets::{EMPTY_CELL, coordinate};

/// Stands for marks that do not fit.
const MORE_MARKS: char = '…';
/// One dot would pass for a full stop.
const MORE_MARKS_IN_ASCII: char = '+';
/// Stands for all the marks between its two neighbours.
const RUN: char = '-';

/// The corner marks 1 to 9. Letters have no such forms, and are made small instead.
const RAISED: [char; 9] = ['¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// The columns and lines that the centre marks span on a keypad.
const KEYPAD_WIDTH: usize = 5;
const KEYPAD_HEIGHT: usize = 3;

/// A character to draw in a cell.
#[derive(Clone, Copy)]
pub(crate) struct Glyph {
    pub(crate) symbol: char,
    /// What it adds to the style that all marks have.
    pub(crate) style: Style,
    /// The mark that it is, unless it is a sign.
    pub(super) mark: Option<(MarkKind, Digit)>,
}

impl Glyph {
    pub(super) fn sign(symbol: char, style: Style) -> Self {
        Self { symbol, style, mark: None }
    }

    pub(crate) fn of_mark(scene: &Scene<'_>, cell: Cell, kind: MarkKind, digit: Digit) -> Self {
        let symbol = match (kind, RAISED.get(digit.index())) {
            (MarkKind::Centre, _) => symbol_of(digit),
            (MarkKind::Corner, Some(&raised)) => raised,
            (MarkKind::Corner, None) => symbol_of(digit).to_ascii_lowercase(),
        };
        Self { symbol, style: scene.mark_style(cell, kind, digit), mark: Some((kind, digit)) }
    }
}

/// The glyphs of one cell, each in its place.
pub(super) type Placed = Vec<(Position, Glyph)>;

/// `badge` is a sign for the cell's last place: the hint's star, or that of the cell's colour.
pub(super) fn lay_out(scene: &Scene<'_>, place: CellArea, badge: Option<Glyph>) -> Placed {
    let mut placed = if place.format.has_keypad(scene.shape()) {
        on_keypad(scene, place, badge)
    } else if place.has_line_for_sum {
        under_sum(scene, place, badge)
    } else if place.format.height > 1 {
        on_lines(scene, place, badge)
    } else {
        on_one_line(scene, place, badge)
    };
    // A lone mark in the middle would pass for a value, without colour or in a copy of the screen.
    let centre = place.centre();
    let is_in_middle = placed.iter().any(|&(at, glyph)| at == centre && glyph.mark.is_some());
    let is_lone = scene.marks(place.cell, MarkKind::Centre).len() <= 1
        && placed.iter().all(|&(at, _)| at != place.left_of_centre());
    if is_in_middle && is_lone {
        placed.push((place.left_of_centre(), Glyph::sign(EMPTY_CELL, Style::new())));
    }
    placed
}

/// Where a keypad cell has the centre mark `digit`. The marks stand as the cells of a box do.
pub(super) fn keypad_place(place: CellArea, shape: Shape, digit: Digit) -> Position {
    let step_across = (KEYPAD_WIDTH - 1) / (shape.box_columns() - 1);
    let step_down = (KEYPAD_HEIGHT - 1) / (shape.box_rows() - 1);
    let left = (place.format.width - KEYPAD_WIDTH) / 2;
    let top = (place.format.height - KEYPAD_HEIGHT).div_ceil(2);
    let column = digit.index() % shape.box_columns();
    let line = digit.index() / shape.box_columns();
    at(place, left + column * step_across, top + line * step_down)
}

/// The columns and lines of a keypad cell that no centre mark takes, the corners first.
fn around_keypad(format: CellFormat) -> [(usize, usize); 11] {
    let (right, bottom) = (format.width - 1, format.height - 1);
    let (before, after) = (format.width / 2 - 1, format.width / 2 + 1);
    [
        (0, 0),
        (right, 0),
        (0, bottom),
        (right, bottom),
        (0, 1),
        (right, 1),
        (before, 0),
        (after, 0),
        (before, bottom),
        (after, bottom),
        (before, 1),
    ]
}

fn on_keypad(scene: &Scene<'_>, place: CellArea, badge: Option<Glyph>) -> Placed {
    let mut placed: Placed = badge.iter().map(|&badge| (place.last_place(), badge)).collect();
    let put_if_free = |placed: &mut Placed, position: Position, glyph: Glyph| {
        let is_free = placed.iter().all(|&(taken, _)| taken != position);
        if is_free {
            placed.push((position, glyph));
        }
        is_free
    };
    for digit in scene.marks(place.cell, MarkKind::Centre).iter() {
        let position = keypad_place(place, scene.shape(), digit);
        placed.push((position, Glyph::of_mark(scene, place.cell, MarkKind::Centre, digit)));
        if let Some(sign) = sign_after(scene, place.cell, digit) {
            put_if_free(&mut placed, Position { x: position.x + 1, ..position }, sign);
        }
    }
    for digit in scene.marks(place.cell, MarkKind::Corner).iter() {
        let glyph = Glyph::of_mark(scene, place.cell, MarkKind::Corner, digit);
        for (x, y) in around_keypad(place.format) {
            if !put_if_free(&mut placed, at(place, x, y), glyph) {
                continue;
            }
            // A sign with no room beside its mark is left to the sidebar.
            if let Some(sign) = sign_after(scene, place.cell, digit) {
                put_if_free(&mut placed, at(place, if x == 0 { 1 } else { x - 1 }, y), sign);
            }
            break;
        }
    }
    placed
}

/// Centre marks that overflow their line go on in the last one, so that no mark is left alone there
/// if that can be helped.
fn on_lines(scene: &Scene<'_>, place: CellArea, badge: Option<Glyph>) -> Placed {
    let width = place.format.width;
    let last_line = place.format.height - 1;
    let last_line_room = width - usize::from(badge.is_some());
    // A cell of three lines has its first to spare. In one of two, corner marks share the last.
    let shares_line = last_line == 1;
    let corner =
        glyphs(scene, place, MarkKind::Corner, if shares_line { last_line_room } else { width });
    let overflow_room = if shares_line { last_line_room - corner.len() } else { last_line_room };
    let centre = glyphs(scene, place, MarkKind::Centre, width + overflow_room);
    let overflow_count = if centre.len() > width { overflow_room.min(centre.len() / 2) } else { 0 };
    let mut split = centre.len() - overflow_count;
    // The sign of a mark's colour stays on the line of its mark.
    if centre.get(split).is_some_and(|glyph| {
        glyph.mark.is_none() && ![MORE_MARKS, MORE_MARKS_IN_ASCII, RUN].contains(&glyph.symbol)
    }) {
        if split < width {
            split += 1;
        } else if overflow_count < overflow_room {
            split -= 1;
        }
    }
    let (first, overflow) = centre.split_at(split);
    let centred = (width - overflow.len()) / 2;
    let is_after_corner = shares_line && !corner.is_empty();
    let flush_right = last_line_room - overflow.len();
    let overflow_start = if is_after_corner { flush_right } else { centred.min(flush_right) };

    let mut placed = Placed::new();
    placed.extend(run(place, first, (width - first.len()) / 2, last_line / 2));
    placed.extend(run(place, overflow, overflow_start, last_line));
    placed.extend(run(place, &corner, 0, if shares_line { last_line } else { 0 }));
    placed.extend(badge.map(|badge| (place.last_place(), badge)));
    placed
}

/// The centre marks take the second line. Their overflow, the corner marks and the badge share what
/// the cage's sum leaves of the first.
fn under_sum(scene: &Scene<'_>, place: CellArea, badge: Option<Glyph>) -> Placed {
    let width = place.format.width;
    let sum = scene.cage_labels.get(&place.cell).map_or(0, String::len);
    let room = width.saturating_sub(sum + usize::from(badge.is_some()));
    let mut upper = glyphs(scene, place, MarkKind::Corner, room);
    let overflow_room = room - upper.len();
    let marks = scene.marks(place.cell, MarkKind::Centre);
    // A long list with no gap in it, as most cells start with, is quicker to read by its ends.
    let is_unbroken = marks
        .first()
        .zip(marks.last())
        .is_some_and(|(low, high)| high.index() - low.index() + 1 == marks.len());
    let is_unbroken =
        is_unbroken && !marks.iter().any(|digit| scene.is_lit_mark(place.cell, digit));
    let centre_room = if is_unbroken { width } else { width + overflow_room };
    let centre = glyphs(scene, place, MarkKind::Centre, centre_room);
    // The two lines share the marks evenly, but leave a space after the sum if they can.
    let overflow_count = match centre.len().saturating_sub(width) {
        0 => 0,
        least => (centre.len() / 2).min(overflow_room - 1).max(least),
    };
    let (overflow, lower) = centre.split_at(overflow_count);
    let indent = if overflow.is_empty() { (width - lower.len()) / 2 } else { width - lower.len() };
    upper.extend(overflow);
    upper.extend(badge);

    let mut placed: Placed = run(place, lower, indent, 1).collect();
    placed.extend(run(place, &upper, width - upper.len(), 0));
    placed
}

fn on_one_line(scene: &Scene<'_>, place: CellArea, badge: Option<Glyph>) -> Placed {
    // Without lines between cells, an empty first column is all that parts them.
    let indent = usize::from(place.format.ruling == Ruling::None);
    let width = place.format.width - indent;
    let room = width - usize::from(badge.is_some());
    let mut line = glyphs(scene, place, MarkKind::Corner, room);
    line.extend(glyphs(scene, place, MarkKind::Centre, room - line.len()));

    let mut placed: Placed = run(place, &line, indent + (room - line.len()) / 2, 0).collect();
    placed.extend(badge.map(|badge| (place.last_place(), badge)));
    placed
}

/// At most `room` glyphs for the marks of one kind. The signs of their colours are the first to go,
/// and the marks that are lit the last.
fn glyphs(scene: &Scene<'_>, place: CellArea, kind: MarkKind, room: usize) -> Vec<Glyph> {
    let cell = place.cell;
    let marks = scene.marks(cell, kind);
    let glyph = |digit: Digit| Glyph::of_mark(scene, cell, kind, digit);
    if marks.len() <= room {
        let mut listed = Vec::with_capacity(2 * marks.len());
        for digit in marks.iter() {
            listed.push(glyph(digit));
            listed.extend(sign_after(scene, cell, digit));
        }
        if listed.len() > room {
            listed.retain(|glyph| glyph.mark.is_some());
        }
        return listed;
    }

    let mut kept: DigitSet = marks.iter().filter(|&digit| scene.is_lit_mark(cell, digit)).collect();
    if scene.rules().is_drawn_between_cells() {
        let runs = in_runs(marks, kept, glyph);
        if runs.len() <= room {
            return runs;
        }
    }
    // One mark out of a longer list would only mislead.
    if room > 2 {
        let places_left = (room - 1).saturating_sub(kept.len());
        kept = kept | (marks - kept).iter().take(places_left).collect();
    }
    let more =
        Glyph::sign(if scene.is_ascii { MORE_MARKS_IN_ASCII } else { MORE_MARKS }, Style::new());
    kept.iter().map(glyph).chain([more]).take(room).collect()
}

/// The marks with the middle of each run left out, as in `1-69`. Those that are `lit` stay. A variant's
/// cells start with nearly all values, and have little room for them.
fn in_runs(marks: DigitSet, lit: DigitSet, glyph: impl Fn(Digit) -> Glyph) -> Vec<Glyph> {
    let digits: Vec<Digit> = marks.iter().collect();
    let mut listed = Vec::new();
    let is_joined = |digit: &Digit, next: &Digit| {
        digit.get() + 1 == next.get() && !lit.contains(*digit) && !lit.contains(*next)
    };
    for run in digits.chunk_by(is_joined) {
        match run {
            // Three marks take no more room in full.
            [first, _, _, .., last] => {
                listed.extend([glyph(*first), Glyph::sign(RUN, Style::new()), glyph(*last)]);
            }
            _ => listed.extend(run.iter().map(|&digit| glyph(digit))),
        }
    }
    listed
}

/// In a theme without colours, the sign of a mark's colour follows it.
fn sign_after(scene: &Scene<'_>, cell: Cell, digit: Digit) -> Option<Glyph> {
    let colour = scene.mark_colour(cell, digit)?;
    let style = scene.theme.mark_colours()[colour.index()];
    style.bg.is_none().then(|| Glyph::sign(colour_sign(colour), style))
}

/// `glyphs` side by side, from column `x` of line `y` in the cell.
fn run(
    place: CellArea,
    glyphs: &[Glyph],
    x: usize,
    y: usize,
) -> impl Iterator<Item = (Position, Glyph)> {
    glyphs.iter().zip(x..).map(move |(&glyph, x)| (at(place, x, y), glyph))
}

fn at(place: CellArea, x: usize, y: usize) -> Position {
    Position::new(place.area.x + coordinate(x), place.area.y + coordinate(y))
}
