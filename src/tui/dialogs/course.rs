//! The course: its chapters, and inside one, a line for each thing to do with how the player stands.

use ratatui::layout::Size;
use ratatui::style::Style;

use super::{Dialog, Response};
use crate::config::Command;
use crate::english::{amount, capitalised};
use crate::session::{CourseProgress, DRILLS_TO_LEARN, LessonStanding};
use crate::sudoku::{Chapter, Lesson, Unit};
use crate::tui::input::Input;
use crate::tui::overview::Overview;
use crate::tui::widgets::{Panel, RenderContext, Row, list, words};

const WIDEST: u16 = 72;

/// A narrower list has room only for a sign of the standing, and the name.
const WIDTH_FOR_COLUMNS: u16 = 66;

/// The lines around the list: the heading, the details, a gap after one and before the other, and an
/// empty line at each end of the dialog.
const OTHER_LINES: u16 = 7;

#[derive(Debug, Default)]
pub(crate) struct CourseList {
    /// Without one, the chapters are listed.
    chapter: Option<Chapter>,
    /// The main lesson whose variations are listed.
    unfolded: Option<Lesson>,
    selected: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CourseRow {
    Practice,
    Chapter(Chapter),
    Unit(Unit),
    /// It stands for so many variations of this lesson.
    Folded(Lesson, usize),
    Variation(Lesson),
}

impl CourseList {
    /// The list of chapters, with that of `unit` selected.
    pub(crate) fn near(unit: Option<Unit>) -> Self {
        let mut list = Self::default();
        list.select(unit.map_or(CourseRow::Practice, |unit| CourseRow::Chapter(unit.chapter())));
        list
    }

    /// The chapter of `unit`, with that selected.
    pub(crate) fn at(unit: Unit) -> Self {
        let chapter = unit.chapter();
        let mut list = Self { chapter: Some(chapter), ..Self::default() };
        let lesson = unit.lesson();
        match chapter.families().find(|family| family[1..].contains(&lesson)) {
            Some(family) => {
                list.unfolded = Some(family[0]);
                list.select(CourseRow::Variation(lesson));
            }
            None => list.select(CourseRow::Unit(unit)),
        }
        list
    }

    pub(crate) fn selected_row(&self) -> CourseRow {
        self.rows()[self.selected]
    }

    fn select(&mut self, wanted: CourseRow) {
        self.selected = self.rows().iter().position(|&row| row == wanted).unwrap_or(0);
    }

    fn rows(&self) -> Vec<CourseRow> {
        let Some(chapter) = self.chapter else {
            return Chapter::all().map(CourseRow::Chapter).chain([CourseRow::Practice]).collect();
        };
        let mut rows = Vec::new();
        for unit in chapter.units() {
            rows.push(CourseRow::Unit(unit));
            let family = chapter.families().find(|family| Unit::Lesson(family[0]) == unit);
            match family.as_deref() {
                Some([main, others @ ..]) if self.unfolded == Some(*main) => {
                    rows.extend(others.iter().copied().map(CourseRow::Variation));
                }
                Some([main, others @ ..]) if !others.is_empty() => {
                    rows.push(CourseRow::Folded(*main, others.len()));
                }
                _ => {}
            }
        }
        rows
    }

    fn open_selected(&mut self, progress: &CourseProgress) -> Response {
        match self.selected_row() {
            CourseRow::Practice => return Response::HandOver(Input::Command(Command::Practice)),
            CourseRow::Unit(unit) => return Response::Learn(unit),
            CourseRow::Variation(lesson) => return Response::Learn(Unit::Lesson(lesson)),
            CourseRow::Chapter(chapter) => {
                let units = chapter.units();
                *self = Self::at(
                    *units.iter().find(|&&unit| !progress.is_done(unit)).unwrap_or(&units[0]),
                );
            }
            CourseRow::Folded(main, _) => {
                self.unfolded = Some(main);
                self.select(CourseRow::Unit(Unit::Lesson(main)));
                self.selected += 1;
            }
        }
        Response::Stay
    }
}

impl Dialog for CourseList {
    fn input(&mut self, input: Input, app: &Overview<'_>) -> Response {
        if list::opens(input, self.selected) {
            return self.open_selected(app.progress);
        }
        if let (Some(chapter), Input::Command(Command::Close)) = (self.chapter, input) {
            *self = Self::near(Some(Unit::Mixed(chapter)));
            return Response::Stay;
        }
        self.selected = list::moved(input, self.selected, self.rows().len());
        Response::usual(input)
    }

    fn title(&self, _: &Overview<'_>) -> &'static str {
        "Learn"
    }

    fn panel(&self, context: RenderContext<'_>, app: &Overview<'_>, room: Size) -> Panel {
        let (theme, width) = (context.theme, room.width.min(WIDEST));
        let mut panel = Panel::new(width);
        match self.chapter {
            Some(chapter) => {
                panel.paragraph(format!("{}. {chapter}", chapter.index() + 1), theme.heading);
                panel.paragraph(chapter.goal(), theme.muted);
            }
            None => {
                panel.paragraph("From your first puzzle to the hardest there are.", theme.muted);
            }
        }
        let rows = self.rows();
        let line = |row: usize| Row::new(describe(rows[row], app.progress, width), Style::new());
        let list_room = Size::new(width, room.height.saturating_sub(OTHER_LINES));
        panel.append(list::panel(context, rows.len(), self.selected, list_room, line));
        if width >= WIDTH_FOR_COLUMNS {
            panel.gap();
            panel.paragraph(about(rows[self.selected], app), theme.muted);
        }
        panel
    }

    fn footer(&self, context: RenderContext<'_>, _: &Overview<'_>) -> Vec<Row> {
        vec![
            context.key(Command::Accept, "open"),
            context.key(Command::Close, if self.chapter.is_some() { "chapters" } else { "close" }),
            context.key_group(&[Command::Up, Command::Down], "choose"),
            context.command(Command::Practice),
        ]
    }
}

fn describe(row: CourseRow, progress: &CourseProgress, width: u16) -> String {
    let of_lesson = |lesson: Lesson, indent: &str| {
        let standing = progress.standing(lesson);
        let name = format!("{indent}{}", capitalised(&lesson.to_string()));
        (standing.is_learnt(), name, columns(lesson, standing))
    };
    let (is_done, name, columns) = match row {
        CourseRow::Practice => (false, "    Today's practice".to_owned(), String::new()),
        CourseRow::Chapter(chapter) => {
            let units = chapter.units();
            let done = units.iter().filter(|&&unit| progress.is_done(unit)).count();
            let bar = "■".repeat(done) + &"·".repeat(units.len() - done);
            let name = format!("{:>2}. {chapter}", chapter.index() + 1);
            (done == units.len(), name, format!("{bar:<10} {done} of {}", units.len()))
        }
        CourseRow::Unit(Unit::Lesson(lesson)) => of_lesson(lesson, ""),
        CourseRow::Variation(lesson) => of_lesson(lesson, "  "),
        CourseRow::Unit(unit) => {
            (progress.is_done(unit), capitalised(&unit.to_string()), String::new())
        }
        CourseRow::Folded(_, count) => {
            (false, format!("  + {}", amount(count, "variation")), String::new())
        }
    };
    let sign = if is_done { '✓' } else { ' ' };
    if width < WIDTH_FOR_COLUMNS {
        format!("{sign} {name}")
    } else {
        format!("{sign} {name:<34}{columns}")
    }
}

fn columns(lesson: Lesson, standing: LessonStanding) -> String {
    let state = match standing {
        _ if standing.is_learnt() => "learnt".to_owned(),
        LessonStanding { drills: 1.., .. } => {
            format!("{}/{DRILLS_TO_LEARN}", standing.clean_drills)
        }
        LessonStanding { is_read: true, .. } => "read".to_owned(),
        _ => String::new(),
    };
    let trouble = match (standing.recent_hints, standing.recent_stalls) {
        (0, 0) => String::new(),
        (0, stalls) => counted(stalls, "stall"),
        (hints, _) => counted(hints, "hint"),
    };
    format!("{:<9}{state:<8}{trouble:>10}", lesson.level())
}

/// One line on the selected row.
fn about(row: CourseRow, app: &Overview<'_>) -> String {
    match row {
        CourseRow::Practice => {
            "A few drills, on what has held you up and what is due again.".to_owned()
        }
        CourseRow::Chapter(chapter) => chapter.goal().to_owned(),
        CourseRow::Unit(Unit::Lesson(lesson)) | CourseRow::Variation(lesson) => {
            details(app.progress.standing(lesson))
        }
        CourseRow::Unit(Unit::Primer(_)) => "A few pages to read.".to_owned(),
        CourseRow::Unit(Unit::Mixed(_)) => {
            format!(
                "You are not told the technique. Get {} right without help.",
                Chapter::PASS_MARK
            )
        }
        CourseRow::Unit(Unit::Puzzle(_)) => "A whole puzzle that needs this chapter.".to_owned(),
        CourseRow::Folded(main, _) => format!("More like {main}, for when you want them."),
    }
}

fn details(standing: LessonStanding) -> String {
    if standing.drills == 0 {
        return format!("A lesson, and then {DRILLS_TO_LEARN} drills to get right without help.");
    }
    let mut parts = vec![counted(standing.drills, "drill")];
    for (name, time) in [("best", standing.best_time), ("mean", standing.mean_time())] {
        parts.extend(time.map(|time| format!("{name} {}", words::clock(time.as_secs()))));
    }
    parts.push(format!("{} in games", counted(standing.hints, "hint")));
    parts.join(" · ")
}

fn counted(count: u32, noun: &str) -> String {
    amount(count as usize, noun)
}
