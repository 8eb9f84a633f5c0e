//! Draws lines, dots and text on one page, by writing PDF's drawing commands.
//!
//! Lengths are in points, 72 to the inch. The origin is at the bottom left, so `y` grows upwards.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Str};

use super::style::{Ink, TextStyle, encode};

/// Lengths are rounded to a hundredth of a point, which is finer than any printer and keeps the
/// file small.
const STEPS_PER_POINT: f32 = 100.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Point {
    pub(super) x: f32,
    pub(super) y: f32,
}

impl Point {
    pub(super) fn moved(self, right: f32, up: f32) -> Self {
        Self { x: self.x + right, y: self.y + up }
    }

    /// The point at this `share` of the way to `other`.
    pub(super) fn towards(self, other: Self, share: f32) -> Self {
        self.moved(share * (other.x - self.x), share * (other.y - self.y))
    }
}

/// The drawing commands of one page.
pub(super) struct PageWriter {
    content: Content,
    /// A text style lasts until the next is set, so only changes are written.
    current_style: Option<TextStyle>,
}

impl PageWriter {
    pub(super) fn new() -> Self {
        Self { content: Content::new(), current_style: None }
    }

    /// The bytes of the page's content stream.
    pub(super) fn finish(self) -> Vec<u8> {
        self.content.finish().into_vec()
    }

    /// Straight lines with square ends, so that two of them meet in a clean corner.
    pub(super) fn lines(&mut self, lines: &[[Point; 2]], width: f32, ink: Ink) {
        self.set_pen(LineCapStyle::ProjectingSquareCap, width, ink);
        for [from, to] in lines {
            self.content.move_to(round(from.x), round(from.y)).line_to(round(to.x), round(to.y));
        }
        self.content.stroke();
    }

    /// One line through `points`, with round ends and corners.
    pub(super) fn path(&mut self, points: &[Point], width: f32, ink: Ink) {
        let Some((first, others)) = points.split_first() else { return };
        self.set_pen(LineCapStyle::RoundCap, width, ink);
        self.content
            .set_line_join(LineJoinStyle::RoundJoin)
            .move_to(round(first.x), round(first.y));
        for point in others {
            self.content.line_to(round(point.x), round(point.y));
        }
        self.content.stroke();
    }

    /// Black lines of dashes and gaps, each about `dash` long. Every line starts and ends in a dash.
    pub(super) fn dashed_lines(&mut self, lines: &[[Point; 2]], width: f32, dash: f32) {
        self.content.save_state();
        self.set_pen(LineCapStyle::RoundCap, width, Ink::Black);
        for [from, to] in lines {
            let length = (to.x - from.x).hypot(to.y - from.y);
            let gap_count = ((length / dash - 1.0) / 2.0).round().max(1.0);
            let fitted = length / (2.0 * gap_count + 1.0);
            // Rounding this would add up along the line, and leave its last corner open.
            self.content.set_dash_pattern([fitted], 0.0);
            self.content.move_to(round(from.x), round(from.y)).line_to(round(to.x), round(to.y));
            self.content.stroke();
        }
        self.content.restore_state();
    }

    /// Shades squares, given their bottom left corners. They are one shape, so no seams show.
    pub(super) fn shade(&mut self, corners: &[Point], side: f32) {
        self.content.save_state().set_fill_gray(Ink::Shade.lightness());
        for corner in corners {
            self.content.rect(round(corner.x), round(corner.y), round(side), round(side));
        }
        self.content.fill_nonzero().restore_state();
    }

    /// PDF has no circles, so a dot is the shortest of lines, drawn with round ends.
    pub(super) fn dot(&mut self, centre: Point, diameter: f32, ink: Ink) {
        let Point { x, y } = centre;
        self.set_pen(LineCapStyle::RoundCap, diameter, ink);
        self.content.move_to(x, y).line_to(x + 1.0 / STEPS_PER_POINT, y).stroke();
    }

    /// Runs of text, one after the other, on a baseline that begins at `start`.
    pub(super) fn text(&mut self, start: Point, runs: &[(TextStyle, &str)]) {
        self.content.begin_text().next_line(round(start.x), round(start.y));
        for &(style, text) in runs {
            if self.current_style != Some(style) {
                self.content.set_font(style.font.name(), round(style.size));
                self.content.set_fill_gray(style.ink.lightness());
                self.current_style = Some(style);
            }
            self.content.show(Str(&encode(text)));
        }
        self.content.end_text();
    }

    /// Digits or capitals, with their middle at `centre`.
    pub(super) fn centred_text(&mut self, centre: Point, style: TextStyle, text: &str) {
        let x = centre.x - style.width(text) / 2.0;
        let y = centre.y - style.cap_height() / 2.0;
        self.text(Point { x, y }, &[(style, text)]);
    }

    fn set_pen(&mut self, cap: LineCapStyle, width: f32, ink: Ink) {
        self.content.set_line_cap(cap).set_line_width(round(width));
        self.content.set_stroke_gray(ink.lightness());
    }
}

fn round(length: f32) -> f32 {
    (length * STEPS_PER_POINT).round() / STEPS_PER_POINT
}
