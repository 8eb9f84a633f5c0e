//! The lines of a killer or a jigsaw, drawn wall by wall, and the sums of the cages.
//!
//! ```text
//!  ┏16━━━┯19━━━━━━━━━┳4━━━━     Thin lines only between cages, a sum above its cage's first cell,
//!  ┃  7  │  6     ·  ┆  ·       and a box's line broken where a cage crosses it.
//!  ┃     │           ┠6────
//! ```

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Widget;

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
        let is_cut = |index: usize, shown: &std::ops::Range<usize>| {
            (1..side).contains(&index) && (index == shown.start || index == shown.end)
        };
        for (row, y) in (rows.start..=rows.end).zip((frame.y..).step_by(window.format.height + 1)) {
            for (column, x) in
                (columns.start..=columns.end).zip((frame.x..).step_by(window.format.width + 1))
            {
                let cell = Cell::new(row, column);
                let shown =
                    |wall: Wall| if wall == Wall::Cell && !is_ruled { Wall::Open } else { wall };
                let walls @ [_, top, left, _] = scene.rules().walls_at(cell).map(shown);
                let (has_top, has_left) = (!is_cut(row, rows), !is_cut(column, columns));
                if has_top && has_left {
                    draw_joint(buffer, scene, walls, Position::new(x, y), cell);
                }
                if has_top && column < columns.end {
                    draw_wall(buffer, scene, top, Rect::new(x + 1, y, width, 1), cell);
                }
                if has_left && row < rows.end {
                    draw_wall(buffer, scene, left, Rect::new(x, y + 1, 1, height), cell);
                }
            }
        }
    }
}

/// A cage's sum is drawn after its cell, so that nothing hides it. A paused board shows none.
pub(super) fn draw_sums(buffer: &mut Buffer, scene: &Scene<'_>, cell: Cell, area: Rect) {
    if let Some(sum) = scene.cage_labels.get(&cell)
        && !scene.is_paused
    {
        let style = if scene.is_in_cursors_cage(cell) {
            scene.theme.accent
        } else {
            scene.theme.corner_mark
        };
        Span::styled(sum, style.not_dim())
            .render(Rect { y: area.y - 1, height: 1, ..area }, buffer);
    }
}

/// `cell` is the one below it or to its right.
fn draw_wall(buffer: &mut Buffer, scene: &Scene<'_>, wall: Wall, area: Rect, cell: Cell) {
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
            (Wall::Open | Wall::Crossed, _) => ' ',
        };
        put(buffer, at, piece, style_of(scene, wall, is_inside_cage(wall).then_some(cell)));
    }
}

/// `cell` is the one below it and to its right.
fn draw_joint(buffer: &mut Buffer, scene: &Scene<'_>, walls: [Wall; 4], at: Position, cell: Cell) {
    let [up, right, down, left] = walls.map(weight);
    let strongest = walls.into_iter().max().unwrap_or(Wall::Open);
    let piece = match JOINTS[up].chars().nth(9 * right + 3 * down + left).unwrap_or(' ') {
        _ if scene.is_ascii && up.max(down) == weight(Wall::Box) => '#',
        '│' if scene.is_ascii => '|',
        piece => piece,
    };
    let is_inside = walls.into_iter().all(is_inside_cage);
    put(buffer, at, piece, style_of(scene, strongest, is_inside.then_some(cell)));
}

fn weight(wall: Wall) -> usize {
    match wall {
        Wall::Open => 0,
        Wall::Cell | Wall::Cage => 1,
        Wall::Crossed | Wall::Box => 2,
    }
}

fn is_inside_cage(wall: Wall) -> bool {
    matches!(wall, Wall::Open | Wall::Crossed)
}

/// The tint of the cursor's cage goes on between its cells. `caged_with` is a cell of the cage that
/// the piece lies inside.
fn style_of(scene: &Scene<'_>, wall: Wall, caged_with: Option<Cell>) -> Style {
    let is_inside = caged_with.is_some_and(|cell| scene.is_in_cursors_cage(cell));
    let is_jigsaw = scene.rules().variants().contains(Variant::Jigsaw);
    let line = match wall {
        Wall::Cell | Wall::Open => scene.theme.cell_line,
        Wall::Cage => scene.theme.box_line,
        // The eye knows where boxes are, but has to follow a region's outline.
        Wall::Box if is_jigsaw && !scene.is_over => scene.theme.accent.not_bold(),
        Wall::Crossed | Wall::Box => scene.frame_style(),
    };
    if is_inside { line.patch(scene.theme.peer) } else { line }
}
