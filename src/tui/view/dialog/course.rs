//! The course: a line for each technique with how the player stands in it, and more on the selected one.

use ratatui::layout::Size;

use super::list;
use crate::english::{agree, capitalised};
use crate::session::{DRILLS_TO_LEARN, Progress, Standing};
use crate::sudoku::Lesson;
use crate::tui::app::dialog::course::CourseList;
use crate::tui::widgets::{Panel, RenderContext, Row, words};

const WIDEST: u16 = 72;

/// A narrower list has room only for a sign of the standing, and the name.
const WIDTH_FOR_COLUMNS: u16 = 66;

/// The lines around the list: the heading, the details, a gap after one and before the other, and an
/// empty line at each end of the dialog.
const OTHER_LINES: u16 = 6;

pub(super) fn panel(
    context: RenderContext<'_>,
    course: &CourseList,
    progress: &Progress,
    room: Size,
) -> Panel {
    let width = room.width.min(WIDEST);
    let lessons: Vec<Lesson> = Lesson::all().collect();
    let learnt = lessons.iter().filter(|&&lesson| progress.standing(lesson).is_learnt()).count();
    let is_wide = width >= WIDTH_FOR_COLUMNS;

    let mut panel = Panel::new(width);
    let mut heading = format!("{learnt} of {} learnt.", lessons.len());
    if is_wide {
        heading += &format!(" Each takes a lesson, and {DRILLS_TO_LEARN} drills without help.");
    }
    panel.push(Row::new(heading, context.theme.muted));
    let line = |row: usize| describe(lessons[row], progress.standing(lessons[row]), is_wide);
    let list_room = Size::new(width, room.height.saturating_sub(OTHER_LINES));
    panel.append(list::panel(context, lessons.len(), course.selected, list_room, line));
    if is_wide {
        panel.gap();
        panel.push(Row::new(
            details(progress.standing(lessons[course.selected])),
            context.theme.muted,
        ));
    }
    panel
}

fn describe(lesson: Lesson, standing: Standing, is_wide: bool) -> String {
    let variant = lesson.variant().map(|variant| format!(" ({variant})")).unwrap_or_default();
    let name = capitalised(&format!("{lesson}{variant}"));
    let sign = if standing.is_learnt() { '✓' } else { ' ' };
    if !is_wide {
        return format!("{sign} {name}");
    }
    let state = match standing {
        _ if standing.is_learnt() => "learnt".to_owned(),
        Standing { drills: 1.., .. } => format!("{}/{DRILLS_TO_LEARN}", standing.clean_drills),
        Standing { is_read: true, .. } => "read".to_owned(),
        _ => String::new(),
    };
    let hints = match standing.recent_hints {
        0 => String::new(),
        count => counted(count, "hint"),
    };
    format!("{sign} {name:<34}{:<9}{state:<8}{hints:>10}", lesson.level())
}

fn details(standing: Standing) -> String {
    if standing == Standing::default() {
        return "Not begun.".to_owned();
    }
    let mut parts = vec![counted(standing.drills, "drill")];
    for (name, time) in [("best", standing.best_time), ("mean", standing.mean_time())] {
        parts.extend(time.map(|time| format!("{name} {}", words::clock(time.as_secs()))));
    }
    parts.push(format!("{} in games", counted(standing.hints, "hint")));
    parts.join(" · ")
}

fn counted(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", agree(count as usize, "", "s"))
}
