//! The lines and circles of constraints as colour behind the values, which costs no character.
//!
//! A character is two square pixels, one above the other. The shapes are painted into a grid of those,
//! and that is laid under what the buffer has. Lengths are in cells, so they suit every format.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier, Style};
use ratatui::widgets::Widget;

use super::scene::Scene;
use super::window::Window;
use crate::sudoku::{Cell, Decoration, Outline, Stroke};

/// Half the width of a line, and of a thin one.
const BROAD: f32 = 0.18;
const THIN: f32 = 0.085;
/// A low cell's line is a whole character high.
const BROAD_IN_LOW_CELL: f32 = 0.26;
const DISC: f32 = 0.42;
const SQUARE: f32 = 0.36;
/// How far an arrow goes past the centre of its last cell, and how long its barbs are.
const TIP: f32 = 0.3;
const BARB: f32 = 0.38;

/// Across and down from the top left of the frame.
type Point = (f32, f32);

pub(super) struct Bands<'a> {
    pub(super) scene: &'a Scene<'a>,
    pub(super) window: &'a Window,
}

struct Pixels {
    width: usize,
    /// How many pixels lie from one cell to the next, across and down.
    pitch: Point,
    colours: Vec<Option<Color>>,
}

impl Widget for &Bands<'_> {
    fn render(self, frame: Rect, buffer: &mut Buffer) {
        let format = self.window.format;
        let mut pixels = Pixels {
            width: frame.width.into(),
            pitch: ((format.width + 1) as f32, 2.0 * (format.height + 1) as f32),
            colours: vec![None; 2 * frame.area() as usize],
        };
        // What is lit comes last, and circles after the lines that start in them.
        let mut decorations = Vec::from_iter(&self.scene.decorations);
        decorations.sort_by_cached_key(|(each, is_lit)| {
            (matches!(each, Decoration::Shape(..)), self.lies_on_another(each), *is_lit)
        });
        for (decoration, is_lit) in decorations {
            self.paint(&mut pixels, decoration, *is_lit);
        }
        for cell in self.scene.shape().cells().filter(|&cell| self.scene.hides_bands(cell, format))
        {
            let place = self.window.place(Rect::ZERO, cell);
            for at in place.iter().flat_map(|place| place.area.positions()) {
                for index in pixels.indices(at) {
                    pixels.colours[index] = None;
                }
            }
        }
        for at in Rect::from((Position::ORIGIN, frame.as_size())).positions() {
            let halves = pixels.indices(at).map(|index| pixels.colours[index]);
            if let Some(drawn) = buffer.cell_mut((frame.x + at.x, frame.y + at.y)) {
                self.lay_under(drawn, halves);
            }
        }
    }
}

impl Bands<'_> {
    fn centre(&self, cell: Cell, pitch: Point) -> Point {
        let origin = self.window.origin();
        let across = cell.column as f32 - origin.column as f32 + 0.5 + 0.5 / pitch.0;
        (across, cell.row as f32 - origin.row as f32 + 0.5 + 1.0 / pitch.1)
    }

    /// Whether it is a path that shares a step with an earlier one of another stroke, and would hide it.
    fn lies_on_another(&self, decoration: &Decoration) -> bool {
        let Decoration::Path(cells, stroke) = decoration else { return false };
        let mut earlier = self.scene.decorations.iter().take_while(|(each, _)| each != decoration);
        earlier.any(|(each, _)| match each {
            Decoration::Path(others, other_stroke) if other_stroke != stroke => {
                cells.windows(2).any(|step| step.iter().all(|cell| others.contains(cell)))
            }
            _ => false,
        })
    }

    fn paint(&self, pixels: &mut Pixels, decoration: &Decoration, is_lit: bool) {
        let (Decoration::Path(cells, _) | Decoration::Shape(cells, _)) = decoration else { return };
        let Some(colour) = self.scene.band(decoration, self.window.format, is_lit) else { return };
        let mut points = Vec::from_iter(cells.iter().map(|&cell| self.centre(cell, pixels.pitch)));
        let is_roomy = self.window.format.is_roomy();
        let is_on_top = self.lies_on_another(decoration);
        let reach = match decoration {
            _ if is_on_top && !is_roomy => return,
            _ if is_on_top => THIN,
            Decoration::Path(_, Stroke::Pointed | Stroke::Thin) if is_roomy => THIN,
            Decoration::Path(..) if is_roomy => BROAD,
            Decoration::Path(..) => BROAD_IN_LOW_CELL,
            Decoration::Shape(_, Outline::Disc | Outline::Ring) if is_roomy => DISC,
            _ => {
                let half_height = if is_roomy { SQUARE } else { BROAD_IN_LOW_CELL };
                for &(x, y) in &points {
                    let is_inside =
                        |at: Point| (at.0 - x).abs() < SQUARE && (at.1 - y).abs() < half_height;
                    pixels.fill_near((x, y), colour, is_inside);
                }
                return;
            }
        };
        if is_roomy
            && let (Decoration::Path(_, Stroke::Pointed), &[.., from, to]) =
                (decoration, &points[..])
        {
            let heading = (to.1 - from.1).atan2(to.0 - from.0);
            let beyond = |(x, y): Point, turn: f32, far: f32| {
                (x + far * (heading + turn).cos(), y + far * (heading + turn).sin())
            };
            let (tip, back) = (beyond(to, 0.0, TIP), 0.75 * std::f32::consts::PI);
            points.extend([tip, beyond(tip, back, BARB), tip, beyond(tip, -back, BARB)]);
        }
        for (&from, &to) in points.iter().zip(points.iter().skip(1).chain(points.last())) {
            pixels.fill_near(from, colour, |at| distance(at, from, to) < reach);
        }
    }

    /// A blank or a thin line gives way to half blocks. Anything else only gets a background.
    fn lay_under(&self, drawn: &mut ratatui::buffer::Cell, [top, bottom]: [Option<Color>; 2]) {
        if top.is_none() && bottom.is_none() || self.scene.is_marks_light(drawn.bg) {
            return;
        }
        let is_free = " ─│┼┈┊".contains(drawn.symbol()) && !self.scene.is_ascii;
        if is_free {
            let (symbol, ink, ground) = match (top, bottom) {
                _ if top == bottom => (' ', None, top),
                (Some(_), _) => ('▀', top, bottom),
                (None, _) => ('▄', bottom, None),
            };
            let style = Style { fg: ink, bg: ground, ..Style::new() };
            drawn.set_char(symbol).set_style(style.remove_modifier(Modifier::all()));
        } else {
            let ground = match drawn.symbol() {
                "▀" => bottom,
                "▄" => top,
                _ => top.and(bottom),
            };
            // A mark's usual grey is too near to a band's.
            let is_mark = Some(drawn.fg) == self.scene.theme.mark.fg;
            let ink = if is_mark && ground.is_some() { self.scene.theme.heading.fg } else { None };
            drawn.set_style(Style { fg: ink, bg: ground, ..Style::new() });
        }
    }
}

impl Pixels {
    /// Those of the character `at`.
    fn indices(&self, at: Position) -> [usize; 2] {
        [0, 1].map(|half| (2 * usize::from(at.y) + half) * self.width + usize::from(at.x))
    }

    /// Paints the pixels that are inside a shape, which lies within a cell and a half of `centre`.
    fn fill_near(&mut self, centre: Point, colour: Color, is_inside: impl Fn(Point) -> bool) {
        let around = |middle: f32, pitch: f32, count: usize| {
            ((middle - 1.5) * pitch) as usize..count.min(((middle + 1.5) * pitch) as usize + 1)
        };
        for y in around(centre.1, self.pitch.1, self.colours.len() / self.width) {
            for x in around(centre.0, self.pitch.0, self.width) {
                if is_inside(((x as f32 + 0.5) / self.pitch.0, (y as f32 + 0.5) / self.pitch.1)) {
                    self.colours[y * self.width + x] = Some(colour);
                }
            }
        }
    }
}

/// From `at` to the nearest point of the straight line `from` one point `to` another.
fn distance(at: Point, from: Point, to: Point) -> f32 {
    let (line, offset) = ((to.0 - from.0, to.1 - from.1), (at.0 - from.0, at.1 - from.1));
    let length_squared = (line.0 * line.0 + line.1 * line.1).max(f32::EPSILON);
    let share = ((offset.0 * line.0 + offset.1 * line.1) / length_squared).clamp(0.0, 1.0);
    (offset.0 - share * line.0).hypot(offset.1 - share * line.1)
}
