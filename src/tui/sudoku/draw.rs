//! Draws the sudoku screen: the largest board that fits, and the sidebar beside or below it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect, Size};
use ratatui::widgets::StatefulWidget;

use super::board::scene::{Overlay, Scene};
use super::hinting::Hinting;
use super::layout::BoardAndSidebar;
use super::lesson::LessonScreen;
use super::{SudokuScreen, lesson, sidebar};
use crate::tui::app::App;
use crate::tui::widgets::{Drawn, Panel, RenderContext, Row};

pub(crate) fn draw(
    context: RenderContext<'_>,
    app: &App,
    body: Rect,
    buffer: &mut Buffer,
    drawn: &mut Drawn,
) {
    let mut draw_with = |scene: &Scene<'_>, sidebar: &dyn Fn(Size) -> Panel| {
        let origin = app.viewport.board_origin;
        BoardAndSidebar { context, scene, origin, sidebar }.render(body, buffer, drawn);
    };
    if let Some(open) = app.open_lesson() {
        let overlay = lesson_overlay(open);
        let scene = Scene::new(&open.game, &open.controls, overlay, &app.settings, context.theme);
        draw_with(&scene, &|room| lesson::draw::panel(context, app, open, &scene, room));
    } else if let Some(screen) = &app.sudoku {
        let overlay = game_overlay(screen);
        let scene =
            Scene::new(screen.game(), &screen.controls, overlay, &app.settings, context.theme);
        draw_with(&scene, &|room| sidebar::panel(context, app, screen, &scene, room));
    } else {
        let message = sidebar::progress(app).unwrap_or_else(|| "No puzzle is open.".to_owned());
        let line = Row::new(message, context.theme.muted).centred(body.width);
        line.render(body.centered_vertically(Constraint::Length(1)), buffer, drawn);
    }
}

fn game_overlay(screen: &SudokuScreen) -> Overlay<'_> {
    let hinting = screen.hint.as_ref();
    Overlay {
        starred: hinting.and_then(Hinting::hint).map(|hint| hint.cell),
        page: hinting.and_then(Hinting::page),
        has_cursor: true,
        solution: screen.solution(),
        is_paused: screen.is_paused(),
        celebration: screen.celebration(),
    }
}

fn lesson_overlay(lesson: &LessonScreen) -> Overlay<'_> {
    Overlay {
        starred: lesson.starred(),
        page: lesson.page(),
        has_cursor: lesson.is_drilling(),
        ..Overlay::default()
    }
}
