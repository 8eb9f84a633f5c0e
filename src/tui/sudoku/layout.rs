//! Sharing the screen between the board and the sidebar.
//!
//! The sidebar is promised a little room, the board takes the roomiest format that fits in the rest,
//! and whatever is then left goes back to the sidebar. Showing all pencil marks matters more than a
//! wide sidebar, and a wide sidebar more than large cells. Only a board that fits in no way scrolls.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect, Size};
use ratatui::widgets::StatefulWidget;

use super::board::BoardView;
use super::board::borders::Borders;
use super::board::format::CellFormat;
use super::board::scene::Scene;
use super::board::window::{Window, whole_size};
use crate::sudoku::Cell;
use crate::tui::widgets::{Anchor, Drawn, Panel, RenderContext, ScrollView};

/// Longer lines of text would be harder to read.
const WIDEST_SIDEBAR: u16 = 36;

/// Between the board and the sidebar. It doubles where there is room.
const SPACING: u16 = 2;

/// A small board is placed as if it were this tall, which leaves the sidebar room for a hint.
const USUAL_SIDEBAR_HEIGHT: u16 = 20;

/// Up to this width, that of the usual terminal, no column is given up for a margin.
const WIDEST_WITHOUT_MARGIN: u16 = 80;

/// What a 9×9 with large values takes. In less, even a 4×4 keeps to plain digits, which can be
/// selected as text.
const HEIGHT_FOR_LARGE_VALUES: u16 = 37;

/// A board with its sidebar, which is built once its room is known.
pub(crate) struct BoardAndSidebar<'a> {
    pub(crate) context: RenderContext<'a>,
    pub(crate) scene: &'a Scene<'a>,
    /// The top left cell of the last frame, for a board that scrolls.
    pub(crate) origin: Cell,
    pub(crate) sidebar: &'a dyn Fn(Size) -> Panel,
}

impl StatefulWidget for BoardAndSidebar<'_> {
    type State = Drawn;

    fn render(self, body: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { context, scene, origin, sidebar } = self;
        let layout = ScreenLayout::new(scene, origin, body);
        BoardView { scene, window: &layout.window }.render(layout.board, buffer, drawn);
        let sidebar = sidebar(layout.sidebar.as_size());
        ScrollView::new(context, sidebar, Anchor::Top).render(layout.sidebar, buffer, drawn);
    }
}

/// Where the parts of the screen go.
struct ScreenLayout {
    window: Window,
    /// The board with the numbers of its rows, and those of its columns if there is a line for them.
    board: Rect,
    sidebar: Rect,
}

impl ScreenLayout {
    fn new(scene: &Scene<'_>, origin: Cell, body: Rect) -> Self {
        let margin = if body.width > WIDEST_WITHOUT_MARGIN { 1 } else { 0 };
        // The last column stays free, so that the sidebar's text never touches the edge.
        let area = Rect { width: body.width - 1, ..body }.inner(Margin::new(margin, 0));
        let (format, promise) = choose_format(scene, area);
        let room = promise.room_for_board(area);

        // The column numbers get a line above the board if there is one to spare, and else stand in
        // its top edge. A board that scrolls needs that edge for saying so, and gives up a line.
        let scrolls = whole_size(format, &scene.borders).height > room.height;
        let window_room = if scrolls { Size { height: room.height - 1, ..room } } else { room };
        let window = Window::new(format, &scene.borders, window_room, origin, scene.cursor());
        let height = if scrolls { room.height } else { room.height.min(window.size().height + 1) };
        let size = Size::new(scene.borders.margins() + window.size().width, height);

        match promise {
            SidebarRoom::Beside { .. } => Self::side_by_side(window, size, area),
            SidebarRoom::Below { .. } => Self::stacked(window, size, area),
        }
    }

    /// The board and the sidebar, centred together.
    fn side_by_side(window: Window, board: Size, area: Rect) -> Self {
        let free = area.width - board.width;
        let spacing = if free > WIDEST_SIDEBAR { 2 * SPACING } else { SPACING };
        let sidebar_width = (free - spacing).min(WIDEST_SIDEBAR);
        let both = area.centered(
            Constraint::Length(board.width + spacing + sidebar_width),
            Constraint::Length(board.height.max(USUAL_SIDEBAR_HEIGHT)),
        );
        // The sidebar starts level with the board's frame, under the line of column numbers.
        let top = if board.height < area.height { both.y + 1 } else { both.y };
        Self {
            window,
            board: Rect::from((both.as_position(), board)),
            sidebar: Rect::new(
                both.x + board.width + spacing,
                top,
                sidebar_width,
                area.bottom() - top,
            ),
        }
    }

    /// The board at the top, and the sidebar in all the height below it.
    fn stacked(window: Window, board: Size, area: Rect) -> Self {
        let centred = |width: u16| area.centered_horizontally(Constraint::Length(width));
        let sidebar = Rect {
            y: area.y + board.height,
            height: area.height - board.height,
            ..centred(board.width.max(WIDEST_SIDEBAR))
        };
        let clear_of_left_edge = Rect { x: area.x + 1, ..area };
        Self {
            window,
            board: Rect { height: board.height, ..centred(board.width) },
            sidebar: sidebar.intersection(clear_of_left_edge),
        }
    }
}

/// The room that the sidebar is promised.
#[derive(Clone, Copy)]
enum SidebarRoom {
    Beside { width: u16 },
    Below { height: u16 },
}

impl SidebarRoom {
    /// A 9×9's number pad fits on one line.
    const WIDE: Self = Self::Beside { width: 19 };
    /// The pad's heading still fits.
    const NARROW: Self = Self::Beside { width: 13 };
    /// A short message fits.
    const BELOW: Self = Self::Below { height: 4 };

    /// The pad and all the tools fit.
    const WHOLE_BELOW: Self = Self::Below { height: 17 };

    const BEST_FIRST: [Self; 3] = [Self::WIDE, Self::NARROW, Self::BELOW];

    /// Whether the whole board fits in `area` as well.
    fn leaves_room(self, format: CellFormat, borders: &Borders, area: Rect) -> bool {
        let room = self.room_for_board(area);
        let size = whole_size(format, borders);
        size.width <= room.width && size.height <= room.height
    }

    fn room_for_board(self, area: Rect) -> Size {
        match self {
            Self::Beside { width } => {
                Size::new(area.width.saturating_sub(width + SPACING), area.height)
            }
            Self::Below { height } => Size::new(area.width, area.height.saturating_sub(height)),
        }
    }
}

fn choose_format(scene: &Scene<'_>, area: Rect) -> (CellFormat, SidebarRoom) {
    let borders = &scene.borders;
    let formats = CellFormat::all_for(
        scene.rules(),
        scene.allows_large_values && area.height >= HEIGHT_FOR_LARGE_VALUES,
    );
    let mut with_all_marks = formats.clone();
    with_all_marks.retain(|format| format.holds_marks(scene.shape()));
    if let Some(choice) = first_that_fits(&with_all_marks, borders, area) {
        return choice;
    }
    // Some marks may not fit, so the roomiest cells win, even if the sidebar then goes below.
    // Numbers outside the board take their room from the sidebar.
    let beside =
        if borders.room_outside == [0, 0] { SidebarRoom::WIDE } else { SidebarRoom::NARROW };
    for &format in &formats {
        let mut promises = [beside, SidebarRoom::WHOLE_BELOW].into_iter();
        if let Some(promise) = promises.find(|promise| promise.leaves_room(format, borders, area)) {
            return (format, promise);
        }
    }
    if let Some(choice) = first_that_fits(&formats, borders, area) {
        return choice;
    }

    // The board has to scroll, but if possible only up and down.
    let smallest = formats.last().copied().unwrap_or(CellFormat::SMALLEST);
    let width = whole_size(smallest, borders).width;
    let leaves_width = |promise: &SidebarRoom| promise.room_for_board(area).width >= width;
    let promise = SidebarRoom::BEST_FIRST.into_iter().find(leaves_width);
    (smallest, promise.unwrap_or(SidebarRoom::BELOW))
}

/// The best room for the sidebar that lets the whole board show in one of `formats`, and the first
/// such.
fn first_that_fits(
    formats: &[CellFormat],
    borders: &Borders,
    area: Rect,
) -> Option<(CellFormat, SidebarRoom)> {
    for promise in SidebarRoom::BEST_FIRST {
        for &format in formats {
            if promise.leaves_room(format, borders, area) {
                return Some((format, promise));
            }
        }
    }
    None
}
