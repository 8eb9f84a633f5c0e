//! The lines of a killer or a jigsaw, drawn wall by wall, and the sums of the cages.
//!
//! ```text
//!  ┏16━━━┯19━━━━━━━━━┳4━━━━     Thin lines only between cages, a sum above its cage's first cell,
//!  ┃  7  │  6     ·  ┆  ·       and a box's line broken where a cage crosses it.
//!  ┃     │           ┠6────
//! ```

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::format::CellArea;
use super::scene::Scene;
use super::window::Window;
use crate::sudoku::{Cell, Variant, Wall};
use crate::tui::widgets::{coordinate, put};

/// Every way in which four arms meet, each absent, thin or heavy. The line is chosen by the arm that
/// goes up, and within it by those that go right, down and left, as the digits of a number in base 3.
const JOINTS: [&str; 3] =
    [" ╴╸╷┐┑╻┒┓╶─╾┌┬┭┎┰┱╺╼━┍┮┯┏┲┳", "╵┘┙│┤┥╽┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈", "╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋"];

pub(super) struct WallLines<'a> {
    pub(super) scene: &'a Scene<'a>,
    pub(super) window: &'a Window,
}

impl Widget for &WallLines<'_> {
    fn render(self, frame: Rect, buffer: &mut Buffer) {
        let WallLines { scene, window } = *self;
        let (width, height) = (coordinate(window.format.width), coordinate(window.format.height));
        let (rows, columns, side) = (&window.rows, &window.columns, scene.shape().side());
        let is_ruled = window.format.rules_regions(scene.rules());
        // Where the board is cut off by scrolling, the line that says so stays.
        let is_cut = |index: usize, shown: &Range<usize>| {
            (1..side).contains(&index) && (index == shown.start || index == shown.end)
        };
        let mut y = frame.y;
        for row in rows.start..=rows.end {
            let has_line = !window.format.is_underlined()
                || [rows.start, rows.end].contains(&row)
                || scene.borders.row_ends_box(row - 1);
            let has_top = has_line && !is_cut(row, rows);
            for (column, x) in
                (columns.start..=columns.end).zip((frame.x..).step_by(window.format.width + 1))
            {
                let cell = Cell::new(row, column);
                let shown =
                    |wall: Wall| if wall == Wall::Cell && !is_ruled { Wall::Open } else { wall };
                let walls @ [_, top, left, _] = scene.rules().walls_at(cell).map(shown);
                let has_left = !is_cut(column, columns);
                if has_top && has_left {
                    let ground = shade_between(scene, cell, &[(0, 1), (1, 0), (1, 1)]);
                    draw_joint(buffer, scene, walls, Position::new(x, y), ground);
                }
                if has_top && column < columns.end {
                    let ground = shade_between(scene, cell, &[(1, 0)]);
                    self.draw_wall(buffer, top, Rect::new(x + 1, y, width, 1), ground);
                }
                if has_left && row < rows.end {
                    let ground = shade_between(scene, cell, &[(0, 1)]);
                    let area = Rect::new(x, y + u16::from(has_line), 1, height);
                    self.draw_wall(buffer, left, area, ground);
                }
            }
            y += height + u16::from(has_line);
        }
    }
}

/// A cage's sum is drawn after its cell, so that nothing hides it. A paused board shows none.
pub(super) fn draw_sum(buffer: &mut Buffer, scene: &Scene<'_>, place: CellArea) {
    let CellArea { cell, area, .. } = place;
    let Some(sum) = scene.cage_labels.get(&cell).filter(|_| !scene.is_paused) else { return };
    let style = if place.has_line_for_sum && scene.tint(cell).is_solid {
        Style::new()
    } else if scene.is_in_cursors_cage(cell) {
        scene.theme.accent
    } else {
        scene.theme.cage
    };
    let y = if place.has_line_for_sum { area.y } else { area.y - 1 };
    Span::styled(sum, style.bold().not_dim()).render(Rect { y, height: 1, ..area }, buffer);
}

impl WallLines<'_> {
    fn draw_wall(&self, buffer: &mut Buffer, wall: Wall, area: Rect, ground: Style) {
        let scene = self.scene;
        // Among large cells, the marks of one would drift into the next with nothing between.
        let is_dotted = self.window.format.has_large_values;
        let is_across = area.width > 1;
        for at in area.positions() {
            let is_end = at.x == area.left() || at.x + 1 == area.right();
            let piece = match (wall, is_across) {
                // ASCII's usual stand-ins are too much alike for telling three kinds of wall apart.
                (Wall::Cage, false) if scene.is_ascii => '|',
                (Wall::Box, false) if scene.is_ascii => '#',
                (Wall::Crossed, false) if scene.is_ascii => ':',
                (Wall::Cell | Wall::Cage, true) => '─',
                (Wall::Cell | Wall::Cage, false) => '│',
                (Wall::Box, true) => '━',
                (Wall::Box, false) => '┃',
                (Wall::Crossed, true) if is_end => '━',
                (Wall::Crossed, false) => '┆',
                (Wall::Open, true) if is_dotted => '┈',
                (Wall::Open, false) if is_dotted => '┊',
                (Wall::Open | Wall::Crossed, _) => ' ',
            };
            put(buffer, at, piece, style_of(scene, wall).patch(ground));
        }
    }
}

fn draw_joint(
    buffer: &mut Buffer,
    scene: &Scene<'_>,
    walls: [Wall; 4],
    at: Position,
    ground: Style,
) {
    let [up, right, down, left] = walls.map(weight);
    let strongest = walls.into_iter().max().unwrap_or(Wall::Open);
    let piece = match JOINTS[up].chars().nth(9 * right + 3 * down + left).unwrap_or(' ') {
        _ if scene.is_ascii && up.max(down) == weight(Wall::Box) => '#',
        '│' if scene.is_ascii => '|',
        piece => piece,
    };
    put(buffer, at, piece, style_of(scene, strongest).patch(ground));
}

fn weight(wall: Wall) -> usize {
    match wall {
        Wall::Open => 0,
        Wall::Cell | Wall::Cage => 1,
        Wall::Crossed | Wall::Box => 2,
    }
}

/// The shade of a cage or a region goes on between its cells. The piece of line lies between `cell`
/// and those that are so many rows up and columns to the left of it.
fn shade_between(scene: &Scene<'_>, cell: Cell, others: &[(usize, usize)]) -> Style {
    let patch_at = |&(up, left): &(usize, usize)| {
        let other = Cell::new(cell.row.checked_sub(up)?, cell.column.checked_sub(left)?);
        scene.rules().patch_of(Some(other).filter(|&other| scene.shape().contains(other))?)
    };
    let own = patch_at(&(0, 0));
    let is_inside = own.is_some() && others.iter().all(|other| patch_at(other) == own);
    if is_inside { scene.shade(cell) } else { Style::new() }
}

fn style_of(scene: &Scene<'_>, wall: Wall) -> Style {
    let is_jigsaw = scene.rules().variants().contains(Variant::Jigsaw);
    match wall {
        Wall::Cell | Wall::Open => scene.theme.cell_line,
        Wall::Cage => scene.theme.cage,
        // The eye knows where boxes are, but has to follow a region's outline.
        Wall::Box if is_jigsaw && !scene.is_over => scene.theme.accent.not_bold(),
        Wall::Crossed | Wall::Box => scene.frame_style(),
    }
}
