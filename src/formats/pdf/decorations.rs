//! Draws the shapes of constraints: lines and circles under the grid, and dots and numbers over it.
//!
//! The book has no colours, so lines differ in width, shade and pattern. Widths and sizes here are
//! shares of a cell's side.

use super::geometry::Figure;
use super::page::{PageWriter, Point};
use super::style::{Font, Ink, TextStyle};
use crate::sudoku::{Badge, Cell, Decoration, Outline, Stroke};

const DISC: f32 = 0.78;
const DOT: f32 = 0.24;
const HAIR: f32 = 0.045;
const SMALL_TEXT: f32 = 0.26;
const LETTER: f32 = 0.36;
/// How far a number outside stands from the centre of its first cell.
const OUTSIDE_REACH: f32 = 0.95;

impl Figure<'_> {
    pub(super) fn draw_decorations_under_grid(self, page: &mut PageWriter) {
        let mut patches = Vec::new();
        let mut paths = Vec::new();
        for decoration in self.rules.decorations() {
            match decoration {
                Decoration::Path(cells, stroke) => paths.push((cells, stroke)),
                Decoration::Shape(cells, Outline::Patch) => patches.push(cells),
                Decoration::Shape(..) | Decoration::Label(..) | Decoration::Outside(..) => {}
            }
        }
        self.draw_patches(page, &patches);
        // The widest come first, so that a line which runs along another still shows.
        paths.sort_by_key(|(_, stroke)| (*stroke != Stroke::Beaded, *stroke != Stroke::Dashed));
        for (cells, stroke) in paths {
            draw_path(page, &self.centres(&cells), stroke, self.cell_side());
        }
        // Several lines may start in one circle, and none is to cross it.
        for decoration in self.rules.decorations() {
            if let Decoration::Shape(cells, outline) = decoration {
                self.draw_shape(page, &self.centres(&cells), outline);
            }
        }
    }

    pub(super) fn draw_decorations_over_grid(self, page: &mut PageWriter) {
        for decoration in self.rules.decorations() {
            match decoration {
                Decoration::Label(cells, badge, text) => {
                    self.draw_label(page, &cells, badge, &text);
                }
                Decoration::Outside(cell, step, number) => {
                    self.draw_outside(page, cell, step, number);
                }
                Decoration::Path(..) | Decoration::Shape(..) => {}
            }
        }
    }

    fn centres(self, cells: &[Cell]) -> Vec<Point> {
        cells
            .iter()
            .map(|cell| self.point(cell.row as f32 + 0.5, cell.column as f32 + 0.5))
            .collect()
    }

    fn text_style(self, size: f32, ink: Ink) -> TextStyle {
        TextStyle { font: Font::Bold, size: size * self.cell_side(), ink }
    }

    /// Each cell has the letters of the patches that it is in.
    fn draw_patches(self, page: &mut PageWriter, patches: &[Vec<Cell>]) {
        for cell in self.rules.shape().cells() {
            let own = patches.iter().zip('a'..).filter(|(cells, _)| cells.contains(&cell));
            let letters = String::from_iter(own.map(|(_, letter)| letter));
            if !letters.is_empty() {
                let (top, left) = (cell.row as f32, cell.column as f32);
                page.shade(&[self.point(top + 1.0, left)], self.cell_side());
                let style = self.text_style(SMALL_TEXT, Ink::Grey);
                page.text(self.point(top + 0.9, left + 0.08), &[(style, &letters)]);
            }
        }
    }

    fn draw_shape(self, page: &mut PageWriter, centres: &[Point], outline: Outline) {
        let (side, centre) = (self.cell_side(), centres[0]);
        match outline {
            Outline::Disc => page.dot(centre, DISC * side, Ink::Decoration),
            Outline::Ring => {
                let through = [centres, &[centre.moved(0.01, 0.0)]].concat();
                page.path(&through, DISC * side, Ink::Grey);
                page.path(&through, (DISC - 2.0 * HAIR) * side, Ink::White);
            }
            Outline::Square => {
                page.lines(&[[centre, centre.moved(0.01, 0.0)]], 0.7 * side, Ink::Decoration);
            }
            Outline::Inward | Outline::Outward => {
                let (from, to) = if outline == Outline::Inward { (0.6, 0.35) } else { (0.2, 0.45) };
                for (x, y) in [(side, 0.0), (0.0, side), (-side, 0.0), (0.0, -side)] {
                    let [from, to] = [from, to].map(|far| centre.moved(far * x, far * y));
                    draw_head(page, from, to, 0.13 * side, HAIR * side);
                }
            }
            Outline::Patch => {}
        }
    }

    fn draw_label(self, page: &mut PageWriter, cells: &[Cell], badge: Badge, text: &str) {
        let side = self.cell_side();
        let centres = self.centres(cells);
        let middle = match centres[..] {
            [only] => only.moved(0.0, 0.33 * side),
            _ => centres[0].towards(centres[centres.len() - 1], 0.5),
        };
        let is_letter = badge == Badge::None && cells.len() == 2;
        let ink = if badge == Badge::Black { Ink::White } else { Ink::Black };
        let style = self.text_style(if is_letter { LETTER } else { SMALL_TEXT }, ink);
        let height = if text.is_empty() { DOT * side } else { 1.3 * style.size };
        let reach = (style.width(text) - style.size / 2.0).max(0.02) / 2.0;
        let pill = [middle.moved(-reach, 0.0), middle.moved(reach, 0.0)];
        if badge != Badge::None {
            page.path(&pill, height, Ink::Black);
        }
        if badge != Badge::Black && cells.len() > 1 {
            page.path(&pill, height - 1.5 * HAIR * side, Ink::White);
        }
        page.centred_text(middle, style, text);
    }

    fn draw_outside(self, page: &mut PageWriter, cell: Cell, step: (isize, isize), number: usize) {
        let (down, across) = (step.0 as f32, step.1 as f32);
        let back = |far: f32| {
            self.point(cell.row as f32 + 0.5 - far * down, cell.column as f32 + 0.5 - far * across)
        };
        page.centred_text(
            back(OUTSIDE_REACH),
            self.text_style(LETTER, Ink::Black),
            &number.to_string(),
        );
        if step.0 != 0 && step.1 != 0 {
            let (from, to, width) = (back(0.76), back(0.57), HAIR * self.cell_side());
            page.path(&[from, to], width, Ink::Grey);
            draw_head(page, from, to, 0.14 * self.cell_side(), width);
        }
    }
}

/// A line as it is drawn among cells of this `side`.
pub(super) fn draw_path(page: &mut PageWriter, points: &[Point], stroke: Stroke, side: f32) {
    let steps = || points.windows(2).map(|step| (step[0], step[1]));
    let marks = |count: u8| {
        steps().flat_map(move |(from, to)| {
            (0..=count).map(move |index| from.towards(to, f32::from(index) / f32::from(count)))
        })
    };
    match stroke {
        Stroke::Broad => page.path(points, 0.3 * side, Ink::Decoration),
        Stroke::Wavy => page.path(points, 0.16 * side, Ink::Line),
        Stroke::Beaded => page.path(points, 0.5 * side, Ink::Shade),
        Stroke::Thin | Stroke::Pointed => page.path(points, HAIR * side, Ink::Line),
        Stroke::Dashed => {
            page.path(points, 0.3 * side, Ink::Line);
            page.path(points, 0.2 * side, Ink::White);
        }
        Stroke::Dotted => {
            for mark in marks(4) {
                page.dot(mark, 0.16 * side, Ink::Line);
            }
        }
    }
    if let (Stroke::Pointed, Some((from, to))) = (stroke, steps().next_back()) {
        draw_head(page, from, to, 0.22 * side, HAIR * side);
    }
}

/// The two barbs of an arrow that comes `from` somewhere `to` its tip.
fn draw_head(page: &mut PageWriter, from: Point, to: Point, length: f32, width: f32) {
    let heading = (from.y - to.y).atan2(from.x - to.x);
    let barb =
        |turn: f32| to.moved(length * (heading + turn).cos(), length * (heading + turn).sin());
    page.path(&[barb(0.7), to, barb(-0.7)], width, Ink::Line);
}
