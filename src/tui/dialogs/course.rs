//! The course: a line for each lesson with how the player stands in it, and more on the selected one.

use ratatui::layout::Size;
use ratatui::style::Style;

use super::{Dialog, Response};
use crate::config::Command;
use crate::english::{agree, capitalised};
use crate::session::{DRILLS_TO_LEARN, LessonStanding};
use crate::sudoku::Lesson;
use crate::tui::input::Input;
use crate::tui::overview::Overview;
use crate::tui::widgets::{Panel, RenderContext, Row, list, words};

const WIDEST: u16 = 72;

/// A narrower list has room only for a sign of the standing, and the name.
const WIDTH_FOR_COLUMNS: u16 = 66;

/// The lines around the list: the heading, the details, a gap after one and before the other, and an
/// empty line at each end of the dialog.
const OTHER_LINES: u16 = 6;

#[derive(Debug)]
pub(crate) struct CourseList {
    pub(crate) selected: usize,
}

impl CourseList {
    pub(crate) fn at(lesson: Option<Lesson>) -> Self {
        Self { selected: lesson.map_or(0, Lesson::index) }
    }
}

impl Dialog for CourseList {
    fn input(&mut self, input: Input, _: &Overview<'_>) -> Response {
        if list::opens(input, self.selected) {
            return Lesson::all().nth(self.selected).map_or(Response::Stay, Response::Learn);
        }
        self.selected = list::moved(input, self.selected, Lesson::all().len());
        Response::usual(input)
    }

    fn title(&self, _: &Overview<'_>) -> &'static str {
        "Learn"
    }

    fn panel(&self, context: RenderContext<'_>, app: &Overview<'_>, room: Size) -> Panel {
        let width = room.width.min(WIDEST);
        let lessons: Vec<Lesson> = Lesson::all().collect();
        let learnt =
            lessons.iter().filter(|&&lesson| app.progress.standing(lesson).is_learnt()).count();
        let is_wide = width >= WIDTH_FOR_COLUMNS;

        let mut panel = Panel::new(width);
        let mut heading = format!("{learnt} of {} learnt.", lessons.len());
        if is_wide {
            heading += &format!(" Each takes a lesson, and {DRILLS_TO_LEARN} drills without help.");
        }
        panel.push(Row::new(heading, context.theme.muted));
        let line = |row: usize| {
            let standing = app.progress.standing(lessons[row]);
            Row::new(describe(lessons[row], standing, is_wide), Style::new())
        };
        let list_room = Size::new(width, room.height.saturating_sub(OTHER_LINES));
        panel.append(list::panel(context, lessons.len(), self.selected, list_room, line));
        if is_wide {
            panel.gap();
            panel.push(Row::new(
                details(app.progress.standing(lessons[self.selected])),
                context.theme.muted,
            ));
        }
        panel
    }

    fn footer(&self, context: RenderContext<'_>, _: &Overview<'_>) -> Vec<Row> {
        vec![
            context.key(Command::Accept, "open"),
            context.command(Command::Close),
            context.key_group(&[Command::Up, Command::Down], "choose"),
        ]
    }
}

fn describe(lesson: Lesson, standing: LessonStanding, is_wide: bool) -> String {
    let variant = lesson.variant().map(|variant| format!(" ({variant})")).unwrap_or_default();
    let name = capitalised(&format!("{lesson}{variant}"));
    let sign = if standing.is_learnt() { '✓' } else { ' ' };
    if !is_wide {
        return format!("{sign} {name}");
    }
    let state = match standing {
        _ if standing.is_learnt() => "learnt".to_owned(),
        LessonStanding { drills: 1.., .. } => {
            format!("{}/{DRILLS_TO_LEARN}", standing.clean_drills)
        }
        LessonStanding { is_read: true, .. } => "read".to_owned(),
        _ => String::new(),
    };
    let hints = match standing.recent_hints {
        0 => String::new(),
        count => counted(count, "hint"),
    };
    format!("{sign} {name:<34}{:<9}{state:<8}{hints:>10}", lesson.level())
}

fn details(standing: LessonStanding) -> String {
    if standing == LessonStanding::default() {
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
