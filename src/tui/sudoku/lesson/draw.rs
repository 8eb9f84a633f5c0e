//! A lesson's sidebar and footer: its name, how far it has come, and the page or the task in hand.

use ratatui::layout::Size;
use ratatui::style::Style;

use super::{Activity, DrillEnd, LessonScreen, Series, Subject};
use crate::config::Command::{
    Accept, Close, GiveUp, Hint, Left, Light, New, Restart, Right, WholePuzzle,
};
use crate::english::capitalised;
use crate::session::{DRILLS_TO_LEARN, LessonStanding};
use crate::sudoku::{Chapter, Drill, Glossary, Unit};
use crate::tui::app::App;
use crate::tui::sudoku::board::scene::Scene;
use crate::tui::sudoku::sidebar;
use crate::tui::sudoku::sidebar::{message, pad, page};
use crate::tui::widgets::{Panel, RenderContext, Row, words};

pub(crate) fn panel(
    context: RenderContext<'_>,
    app: &App,
    lesson: &LessonScreen,
    scene: &Scene<'_>,
    room: Size,
) -> Panel {
    let standing = app.progress.standing(lesson.lesson);
    let mut panel = Panel::new(room.width);
    let title =
        lesson.unit().map_or_else(|| "today's practice".to_owned(), |unit| unit.to_string());
    panel.paragraph(capitalised(&title), context.theme.heading);
    match &lesson.activity {
        Activity::Reading => {}
        Activity::Waiting => {
            panel.gap();
            panel.paragraph("Finding one…", context.theme.muted);
            return panel;
        }
        Activity::Drilling { drill, .. } => {
            let place = lesson.series().map_or_else(
                || score(standing),
                |series| format!("{} of {}", series.results.len() + 1, series.orders.len()),
            );
            let mut status = Row::new(format!("Drill {place}"), context.theme.muted);
            if !app.settings.hide_clock {
                let time = words::clock(lesson.clock.as_secs());
                status = status.spread(Row::new(time, Style::new()), room.width);
            }
            panel.push(status);
            if let Some(reason) = lesson.series().and_then(|series| series.coming()?.reason) {
                panel.gap();
                panel.paragraph(capitalised(&lesson.lesson.to_string()), context.theme.accent);
                panel.paragraph(reason, context.theme.muted);
            }
            panel.append(task(context, scene, drill, room_below(&panel, room)));
        }
        Activity::Reviewing(end) => {
            panel.append(result(context, lesson, *end, standing, room.width));
        }
    }
    if let Some(page) = lesson.page() {
        let (number, count) = (lesson.page_number, lesson.pages.len());
        let heading = if count == 1 {
            page.title.clone()
        } else {
            format!("{number}/{count} · {}", page.title)
        };
        panel.append(page::panel(
            context,
            &heading,
            &lesson.pages[..number],
            Glossary::default(),
            room_below(&panel, room),
        ));
    }
    panel
}

fn room_below(panel: &Panel, room: Size) -> Size {
    Size { height: room.height.saturating_sub(panel.height()), ..room }
}

fn score(standing: LessonStanding) -> String {
    if standing.is_learnt() {
        "✓".to_owned()
    } else {
        format!("{}/{DRILLS_TO_LEARN}", standing.clean_drills)
    }
}

/// What to do, or else what the board has to say, under as much as fits of the pad and the cursor's
/// cell. Help takes the place of the task.
fn task(context: RenderContext<'_>, scene: &Scene<'_>, drill: &Drill, room: Size) -> Panel {
    let mut words = message::of_editor(context, scene.game, scene.controls, room.width);
    if scene.page.is_some() {
        return words;
    }
    if words.height() == 0 {
        words.paragraph(drill.task(), Style::new());
        words.keep_in_view();
        let method = if drill.lesson.fills_a_cell() {
            "Go to its cell, and type it."
        } else {
            "Go to its cell, and type it to strike it out."
        };
        words.paragraph(method, context.theme.muted);
    }
    let mut panel = Panel::new(room.width);
    let parts =
        [pad::panel(context, scene, room), sidebar::cursor_cell(context, scene, room.width)];
    for part in parts {
        if panel.height() + part.height() + words.height() < room.height {
            panel.append(part);
        }
    }
    panel.append(words);
    panel
}

fn result(
    context: RenderContext<'_>,
    lesson: &LessonScreen,
    end: DrillEnd,
    standing: LessonStanding,
    width: u16,
) -> Panel {
    let time = lesson.clock;
    let is_record = standing.clean_drills > 1 && standing.best_time == Some(time);
    let time = words::clock(time.as_secs());
    let (text, style) = match end {
        DrillEnd::Clean if is_record => {
            (format!("Right, in {time}: your best."), context.theme.success)
        }
        DrillEnd::Clean => (format!("Right, in {time}."), context.theme.success),
        DrillEnd::Helped => ("Right, but not at once.".to_owned(), context.theme.success),
        DrillEnd::GivenUp => ("Here it is.".to_owned(), context.theme.warning),
    };
    let mut panel = Panel::new(width);
    panel.paragraph(text, style);
    let tally = match lesson.series() {
        Some(series) => series_score(series),
        None if standing.is_learnt() => format!("Learnt {}", score(standing)),
        None => format!("Unaided: {}", score(standing)),
    };
    panel.paragraph(tally, context.theme.muted);
    panel.keep_in_view();
    panel
}

fn series_score(series: &Series) -> String {
    let score = format!("Unaided: {} of {}.", series.clean_count(), series.results.len());
    match (series.coming(), series.chapter) {
        (Some(_), _) => score,
        (None, None) => format!("{score} That is all for today."),
        (None, Some(_)) if series.is_passed() => format!("{score} Passed ✓"),
        (None, Some(_)) => format!("{score} Not passed: that takes {}.", Chapter::PASS_MARK),
    }
}

/// The keys for the footer, the most useful first.
pub(crate) fn offers(context: RenderContext<'_>, app: &App, lesson: &LessonScreen) -> Vec<Row> {
    let leave = context.key(Close, if lesson.is_from_course { "course" } else { "game" });
    let is_lesson = matches!(lesson.subject, Subject::Lesson);
    let go_on = match (app.unit_to_go_on_to(), &lesson.activity) {
        (_, Activity::Reading) if lesson.has_next_page() => "next".to_owned(),
        (_, Activity::Reading) if is_lesson => "drill".to_owned(),
        (_, Activity::Reading) | (Some(Unit::Lesson(_)), _) => "next lesson".to_owned(),
        (Some(unit), _) => unit.to_string(),
        (None, _) if lesson.next_drill().is_some() => "next drill".to_owned(),
        (None, _) => "done".to_owned(),
    };
    let (mut offers, of_lesson) = match lesson.activity {
        Activity::Reading => (
            vec![context.key(Accept, &go_on), leave, context.key(Left, "back")],
            vec![context.key(New, "drill"), context.command(WholePuzzle)],
        ),
        Activity::Waiting => (vec![leave], Vec::new()),
        Activity::Drilling { .. } if lesson.page().is_some() => {
            let more = lesson.has_next_page().then(|| context.key(Hint, "more"));
            let offers = more.into_iter().chain([context.key(Close, "hide help")]).collect();
            (offers, vec![context.key(Restart, "lesson")])
        }
        Activity::Drilling { .. } => (
            vec![
                context.command(Hint),
                context.key(GiveUp, "show it"),
                leave,
                context.command(Light),
            ],
            vec![context.key(Restart, "lesson"), context.key(New, "another")],
        ),
        Activity::Reviewing(_) => {
            let mut offers = vec![context.key(Accept, &go_on), leave];
            if lesson.pages.len() > 1 {
                let place = if lesson.has_next_page() { 0 } else { offers.len() };
                offers.insert(place, context.key_group(&[Left, Right], "pages"));
            }
            (offers, vec![context.key(New, "drill"), context.command(WholePuzzle)])
        }
    };
    if is_lesson {
        offers.extend(of_lesson);
    }
    offers
}
