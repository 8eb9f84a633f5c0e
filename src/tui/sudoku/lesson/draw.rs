//! The panel of a lesson: its name, how far it has come, and the page or the task in hand.

use ratatui::layout::Size;
use ratatui::style::Style;

use super::{Activity, DrillEnd, LessonScreen};
use crate::english::capitalised;
use crate::session::{DRILLS_TO_LEARN, Standing, Tool};
use crate::sudoku::Drill;
use crate::tui::app::App;
use crate::tui::sudoku::board::scene::{Focus, Scene};
use crate::tui::sudoku::sidebar;
use crate::tui::sudoku::sidebar::{message, pad, page};
use crate::tui::widgets::{Look, Row, Sheet, words};

pub(crate) fn focus(lesson: &LessonScreen) -> Focus<'_> {
    Focus { starred: lesson.starred(), page: lesson.page(), has_cursor: lesson.is_drilling() }
}

pub(crate) fn sheet(
    look: Look<'_>,
    app: &App,
    lesson: &LessonScreen,
    scene: &Scene<'_>,
    room: Size,
) -> Sheet {
    let standing = app.progress.standing(lesson.lesson);
    let mut sheet = Sheet::new(room.width);
    sheet.paragraph(capitalised(&lesson.lesson.to_string()), look.theme.heading);
    match &lesson.activity {
        Activity::Reading => {}
        Activity::Waiting => {
            sheet.gap();
            sheet.paragraph("Finding one…", look.theme.muted);
            return sheet;
        }
        Activity::Drilling { drill, .. } => {
            let mut status = Row::new(format!("Drill {}", score(standing)), look.theme.muted);
            if !app.settings.hide_clock {
                let time = words::clock(lesson.board.play.clock.as_secs());
                status = status.spread(Row::new(time, Style::new()), room.width);
            }
            sheet.push(status);
            sheet.append(task(look, scene, drill, room_below(&sheet, room)));
        }
        Activity::Reviewing(end) => sheet.append(result(look, lesson, *end, standing, room.width)),
    }
    if let Some(page) = lesson.page() {
        let (number, count) = (lesson.page_number, lesson.pages.len());
        let heading = if count == 1 {
            page.title.clone()
        } else {
            format!("{number}/{count} · {}", page.title)
        };
        sheet.append(page::sheet(
            look,
            &heading,
            &lesson.pages[..number],
            room_below(&sheet, room),
        ));
    }
    sheet
}

fn room_below(sheet: &Sheet, room: Size) -> Size {
    Size { height: room.height.saturating_sub(sheet.height()), ..room }
}

fn score(standing: Standing) -> String {
    if standing.is_learnt() {
        "✓".to_owned()
    } else {
        format!("{}/{DRILLS_TO_LEARN}", standing.clean_drills)
    }
}

/// What to do, or else what the board has to say, under as much as fits of the pad and the cursor's
/// cell. Help takes the place of the task.
fn task(look: Look<'_>, scene: &Scene<'_>, drill: &Drill, room: Size) -> Sheet {
    let mut words = message::sheet(look, scene.screen, room);
    if scene.page.is_some() {
        return words;
    }
    if words.height() == 0 {
        words.paragraph(drill.task(), Style::new());
        words.keep_in_view();
        if scene.screen.tool == Tool::Strike {
            words.paragraph("Go to its cell, and type it.", look.theme.muted);
        }
    }
    let mut sheet = Sheet::new(room.width);
    let parts =
        [pad::sheet(look, scene.screen, room), sidebar::cursor_cell(look, scene, room.width)];
    for part in parts {
        if sheet.height() + part.height() + words.height() < room.height {
            sheet.append(part);
        }
    }
    sheet.append(words);
    sheet
}

fn result(
    look: Look<'_>,
    lesson: &LessonScreen,
    end: DrillEnd,
    standing: Standing,
    width: u16,
) -> Sheet {
    let time = lesson.board.play.clock;
    let is_record = standing.clean_drills > 1 && standing.best_time == Some(time);
    let time = words::clock(time.as_secs());
    let (text, style) = match end {
        DrillEnd::Clean if is_record => {
            (format!("Right, in {time}: your best."), look.theme.success)
        }
        DrillEnd::Clean => (format!("Right, in {time}."), look.theme.success),
        DrillEnd::Helped => ("Right, with help.".to_owned(), look.theme.success),
        DrillEnd::GivenUp => ("Here it is.".to_owned(), look.theme.warning),
    };
    let mut sheet = Sheet::new(width);
    sheet.paragraph(text, style);
    let tally = if standing.is_learnt() { "Learnt" } else { "Unaided:" };
    sheet.paragraph(format!("{tally} {}", score(standing)), look.theme.muted);
    sheet.keep_in_view();
    sheet
}
