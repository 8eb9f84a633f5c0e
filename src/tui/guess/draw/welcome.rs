//! What the player sees before the program's first guess: the invitation to think of a number, and
//! how to answer.

use ratatui::style::Style;

use super::{Parts, Scene, cards};
use crate::config::Command;
use crate::guess::{Scoring, spaced};
use crate::tui::widgets::{Row, Sheet};

/// `typed` is as much of the secret as the player has typed.
pub(super) fn parts(scene: Scene<'_>, typed: &str) -> Parts {
    Parts { turn: invitation(scene, typed), record: how_to_answer(scene) }
}

fn invitation(scene: Scene<'_>, typed: &str) -> Sheet {
    let Scene { look, screen, .. } = scene;
    let mut sheet = Sheet::new(scene.room.turn_width());
    sheet.paragraph("Think of a number", look.theme.heading);
    sheet.gap();
    sheet.paragraph(screen.play.game.welcome(), Style::new());
    sheet.append(cards::of_typed(scene, typed));
    let (start, offer) = if typed.is_empty() {
        ("start, and keep it private", "Or type it first, and I will check your answers.")
    } else {
        ("start with this number", "I will check your answers against it.")
    };
    sheet.gap();
    sheet.push(look.key(Command::Accept, start));
    sheet.gap();
    sheet.paragraph(format!("{offer} My guesses never see it."), look.theme.muted);
    sheet.append(look.note(screen.answering.note.as_ref(), sheet.width()));
    sheet
}

fn how_to_answer(scene: Scene<'_>) -> Sheet {
    let theme = scene.look.theme;
    let scoring = scene.setup.scoring;
    let meanings = match scoring {
        Scoring::CorrectExact => [
            "How many digits of my guess are anywhere in your number.",
            "How many of those are also in the right place.",
        ],
        Scoring::BullsCows => [
            "How many digits of my guess are in the right place.",
            "How many of the others are elsewhere in your number.",
        ],
    };
    let mut sheet = Sheet::new(scene.room.record_width());
    sheet.paragraph("How to answer", theme.heading);
    for (name, meaning) in scoring.names().into_iter().zip(meanings) {
        sheet.gap();
        sheet.paragraph(name, theme.accent);
        sheet.paragraph(meaning, Style::new());
    }
    sheet.gap();
    let example = scene.setup.rules.example();
    for (label, number) in [("If yours is", example.secret), ("and I guess", example.guess)] {
        sheet.push(
            Row::new(label, theme.muted).space(2).text(spaced(number.digits()), theme.heading),
        );
    }
    sheet.paragraph(format!("then {}", example.reasoning(scoring)), theme.muted);
    if scene.setup.rules.has_repeats() {
        sheet.gap();
        sheet.paragraph("A digit counts as often as it is in both.", theme.muted);
    }
    sheet
}
