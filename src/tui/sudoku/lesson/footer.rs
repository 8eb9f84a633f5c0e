//! The keys that the footer offers in a lesson, the most useful first.

use super::{Activity, LessonScreen};
use crate::config::Command::{
    Accept, Close, GiveUp, Hint, Left, Light, New, Restart, Right, WholePuzzle,
};
use crate::tui::app::App;
use crate::tui::widgets::{RenderContext, Row};

pub(crate) fn offers(context: RenderContext<'_>, app: &App, lesson: &LessonScreen) -> Vec<Row> {
    let leave = context.key(Close, if lesson.is_from_course { "course" } else { "game" });
    match lesson.activity {
        Activity::Reading if lesson.has_next_page() => {
            vec![
                context.key(Accept, "next"),
                leave,
                context.key(Left, "back"),
                context.key(New, "drill"),
            ]
        }
        Activity::Reading => {
            vec![
                context.key(Accept, "drill"),
                leave,
                context.key(Left, "back"),
                context.command(WholePuzzle),
            ]
        }
        Activity::Waiting => vec![leave],
        Activity::Drilling { .. } if lesson.page().is_some() => {
            let mut offers = vec![context.key(Close, "hide help"), context.key(Restart, "lesson")];
            if lesson.has_next_page() {
                offers.insert(0, context.key(Hint, "more"));
            }
            offers
        }
        Activity::Drilling { .. } => vec![
            context.command(Hint),
            context.key(GiveUp, "show it"),
            leave,
            context.key(Restart, "lesson"),
            context.command(Light),
            context.key(New, "another"),
        ],
        Activity::Reviewing(_) => {
            let mut offers = match app.lesson_to_go_on_to() {
                Some(_) => vec![context.key(Accept, "next lesson"), context.key(New, "drill")],
                None => vec![context.key(Accept, "next drill")],
            };
            offers.extend([context.command(WholePuzzle), leave]);
            if lesson.pages.len() > 1 {
                let place = if lesson.has_next_page() { 0 } else { offers.len() };
                offers.insert(place, context.key_group(&[Left, Right], "pages"));
            }
            offers
        }
    }
}
