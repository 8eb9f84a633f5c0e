//! The keys that the footer offers in a lesson, the most useful first.

use super::{Activity, LessonScreen};
use crate::config::Command::{
    Accept, Close, GiveUp, Hint, Left, Light, New, Restart, Right, WholePuzzle,
};
use crate::tui::app::App;
use crate::tui::widgets::{Look, Row};

pub(crate) fn offers(look: Look<'_>, app: &App, lesson: &LessonScreen) -> Vec<Row> {
    let leave = look.key(Close, if lesson.is_from_course { "course" } else { "game" });
    match lesson.activity {
        Activity::Reading if lesson.has_next_page() => {
            vec![look.key(Accept, "next"), leave, look.key(Left, "back"), look.key(New, "drill")]
        }
        Activity::Reading => {
            vec![
                look.key(Accept, "drill"),
                leave,
                look.key(Left, "back"),
                look.command(WholePuzzle),
            ]
        }
        Activity::Waiting => vec![leave],
        Activity::Drilling { .. } if lesson.page().is_some() => {
            let mut offers = vec![look.key(Close, "hide help"), look.key(Restart, "lesson")];
            if lesson.has_next_page() {
                offers.insert(0, look.key(Hint, "more"));
            }
            offers
        }
        Activity::Drilling { .. } => vec![
            look.command(Hint),
            look.key(GiveUp, "show it"),
            leave,
            look.key(Restart, "lesson"),
            look.command(Light),
            look.key(New, "another"),
        ],
        Activity::Reviewing(_) => {
            let mut offers = match app.lesson_to_go_on_to() {
                Some(_) => vec![look.key(Accept, "next lesson"), look.key(New, "drill")],
                None => vec![look.key(Accept, "next drill")],
            };
            offers.extend([look.command(WholePuzzle), leave]);
            if lesson.pages.len() > 1 {
                let place = if lesson.has_next_page() { 0 } else { offers.len() };
                offers.insert(place, look.key_group(&[Left, Right], "pages"));
            }
            offers
        }
    }
}
