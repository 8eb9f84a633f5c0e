//! Draws one board in a square of the page: its shading, its decorations, its lines, its cages and its values.
//!
//! Thin lines run between all the cells. Thick ones are drawn over them, round the board and
//! wherever two neighbouring cells lie in different boxes or regions. Lengths are in points, and
//! `y` grows upwards.

use super::cages;
use super::geometry::Figure;
use super::layout::Square;
use super::page::{PageWriter, Point};
use super::style::{Font, Ink, TextStyle};
use crate::sudoku::{Board, Border, Cell, Digit, HouseName};

/// The font size of a value, as a share of its cell's side.
const VALUE_SCALE: f32 = 0.64;
/// A value's size as a share of a caged cell, where outlines and sums take room.
const CAGED_VALUE_SCALE: f32 = 0.52;
/// How far below the centre a value then stands, as a share of its cell's side.
const CAGED_VALUE_DROP: f32 = 0.05;
/// In cells no larger than this, clues are so small that they need bold to be read.
const SMALL_CELL: f32 = 16.0;

/// A thick line grows with the cells, within limits that keep it distinct but not heavy.
const THICK_LINES_PER_CELL: f32 = 13.0;
const MIN_THICK_WIDTH: f32 = 1.4;
const MAX_THICK_WIDTH: f32 = 2.8;
/// How many times wider a thick line is than a thin one.
const THICK_TO_THIN: f32 = 4.5;
/// The width of a diagonal that is drawn as a line. It is thin, as values are written over it.
const CROSS_WIDTH: f32 = 0.4;

pub(super) fn draw_puzzle(page: &mut PageWriter, square: Square, clues: &Board) {
    let figure = Figure::new(square, clues.rules());
    let font = if figure.cell_side() > SMALL_CELL { Font::Regular } else { Font::Bold };
    figure.draw_rules(page);
    for (cell, digit) in clues.filled_cells() {
        figure.draw_value(page, cell, digit, font, Ink::Black);
    }
}

/// The clues are bold, and the other values grey.
pub(super) fn draw_solution(
    page: &mut PageWriter,
    square: Square,
    clues: &Board,
    solution: &Board,
) {
    let figure = Figure::new(square, solution.rules());
    figure.draw_rules(page);
    for (cell, digit) in solution.filled_cells() {
        if clues.get(cell).is_some() {
            figure.draw_value(page, cell, digit, Font::Bold, Ink::Black);
        } else {
            figure.draw_value(page, cell, digit, Font::Regular, Ink::Grey);
        }
    }
}

/// A line right across the board, between two rows or two columns. They are numbered from 0 at the
/// top or left edge.
#[derive(Clone, Copy)]
enum GridLine {
    Horizontal(usize),
    Vertical(usize),
}

impl Figure<'_> {
    fn draw_value(self, page: &mut PageWriter, cell: Cell, digit: Digit, font: Font, ink: Ink) {
        let has_cages = !self.rules.cages().is_empty();
        let (scale, drop) =
            if has_cages { (CAGED_VALUE_SCALE, CAGED_VALUE_DROP) } else { (VALUE_SCALE, 0.0) };
        let centre = self.point(cell.row as f32 + 0.5 + drop, cell.column as f32 + 0.5);
        let style = TextStyle { font, size: self.cell_side() * scale, ink };
        page.centred_text(centre, style, &self.rules.shape().spell(digit));
    }

    /// All but the values, from the bottom layer up.
    fn draw_rules(self, page: &mut PageWriter) {
        let constraints = self.rules.constraints();
        if constraints.is_windoku {
            self.shade(page, HouseName::Window);
        }
        if constraints.is_diagonal && constraints.is_windoku {
            // The diagonals run through the windows, so shading could not tell them apart.
            self.draw_cross(page);
        } else if self.rules.boxes().iter().any(|house| house.name() == HouseName::Diagonal) {
            self.shade(page, HouseName::Diagonal);
        }
        self.draw_decorations_under_grid(page);
        self.draw_lines(page);
        cages::draw(page, self);
        self.draw_decorations_over_grid(page);
    }

    fn shade(self, page: &mut PageWriter, name: HouseName) {
        let mut corners = Vec::new();
        for &house in self.rules.boxes().iter().filter(|house| house.name() == name) {
            for cell in self.rules.cells_of(house) {
                corners.push(self.point(cell.row as f32 + 1.0, cell.column as f32));
            }
        }
        page.shade(&corners, self.cell_side());
    }

    fn draw_cross(self, page: &mut PageWriter) {
        let side = self.rules.side() as f32;
        let falling = [self.point(0.0, 0.0), self.point(side, side)];
        let rising = [self.point(side, 0.0), self.point(0.0, side)];
        page.lines(&[falling, rising], CROSS_WIDTH, Ink::Grey);
    }

    fn draw_lines(self, page: &mut PageWriter) {
        let side = self.rules.side();
        let horizontal = (0..=side).map(GridLine::Horizontal);
        let vertical = (0..=side).map(GridLine::Vertical);
        let mut thin = Vec::new();
        let mut thick = Vec::new();
        for line in horizontal.chain(vertical) {
            thin.push([self.point_on(line, 0), self.point_on(line, side)]);
            thick.extend(self.thick_stretches(line));
        }
        let thick_width =
            (self.cell_side() / THICK_LINES_PER_CELL).clamp(MIN_THICK_WIDTH, MAX_THICK_WIDTH);
        page.lines(&thin, thick_width / THICK_TO_THIN, Ink::Grey);
        page.lines(&thick, thick_width, Ink::Black);
    }

    /// The ends of each thick stretch of a line. A stretch is drawn as one stroke however many
    /// cells it passes, because a viewer may show the joints between short ones.
    fn thick_stretches(self, line: GridLine) -> Vec<[Point; 2]> {
        let is_thick: Vec<bool> =
            (0..self.rules.side()).map(|along| self.is_thick(line, along)).collect();
        let mut stretches = Vec::new();
        let mut start = 0;
        for alike in is_thick.chunk_by(|one, next| one == next) {
            let end = start + alike.len();
            if is_thick[start] {
                stretches.push([self.point_on(line, start), self.point_on(line, end)]);
            }
            start = end;
        }
        stretches
    }

    /// Whether a line is thick where it passes the cell that is `along` cells from its start.
    fn is_thick(self, line: GridLine, along: usize) -> bool {
        let (GridLine::Horizontal(number) | GridLine::Vertical(number)) = line;
        let is_edge_of_board = number == 0 || number == self.rules.side();
        if is_edge_of_board {
            return true;
        }
        let (before, after) = match line {
            GridLine::Horizontal(row) => (Cell::new(row - 1, along), Cell::new(row, along)),
            GridLine::Vertical(column) => (Cell::new(along, column - 1), Cell::new(along, column)),
        };
        self.rules.border_between(before, after) == Border::Box
    }

    /// The point of a line that is `along` cells from its start.
    fn point_on(self, line: GridLine, along: usize) -> Point {
        match line {
            GridLine::Horizontal(row) => self.point(row as f32, along as f32),
            GridLine::Vertical(column) => self.point(along as f32, column as f32),
        }
    }
}
