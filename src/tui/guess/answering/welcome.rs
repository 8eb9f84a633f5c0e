//! What the player sees before the program's first guess: the invitation to think of a number, and
//! how to answer.

use ratatui::style::Style;

use crate::config::Command;
use crate::guess::{Scoring, spaced};
use crate::tui::guess::cards;
use crate::tui::guess::view::{Parts, View};
use crate::tui::widgets::{Panel, Row};

/// `typed` is as much of the secret as the player has typed.
pub(super) fn parts(view: View<'_>, typed: &str) -> Parts {
    Parts { turn: invitation(view, typed), record: how_to_answer(view) }
}

fn invitation(view: View<'_>, typed: &str) -> Panel {
    let View { context, screen, .. } = view;
    let mut panel = Panel::new(view.room.turn_width());
    panel.paragraph("Think of a number", context.theme.heading);
    panel.gap();
    panel.paragraph(screen.play.game.welcome(), Style::new());
    panel.append(cards::of_typed(view, typed));
    let (start, offer) = if typed.is_empty() {
        ("start, and keep it private", "Or type it first, and I will check your answers.")
    } else {
        ("start with this number", "I will check your answers against it.")
    };
    panel.gap();
    panel.push(context.key(Command::Accept, start));
    panel.gap();
    panel.paragraph(format!("{offer} My guesses never see it."), context.theme.muted);
    panel.append(context.note(screen.answering.note.as_ref(), panel.width()));
    panel
}

fn how_to_answer(view: View<'_>) -> Panel {
    let theme = view.context.theme;
    let scoring = view.setup.scoring;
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
    let mut panel = Panel::new(view.room.record_width());
    panel.paragraph("How to answer", theme.heading);
    for (name, meaning) in scoring.names().into_iter().zip(meanings) {
        panel.gap();
        panel.paragraph(name, theme.accent);
        panel.paragraph(meaning, Style::new());
    }
    panel.gap();
    let example = view.setup.rules.example();
    for (label, number) in [("If yours is", example.secret), ("and I guess", example.guess)] {
        panel.push(
            Row::new(label, theme.muted).space(2).text(spaced(number.digits()), theme.heading),
        );
    }
    panel.paragraph(format!("then {}", example.reasoning(scoring)), theme.muted);
    if view.setup.rules.has_repeats() {
        panel.gap();
        panel.paragraph("A digit counts as often as it is in both.", theme.muted);
    }
    panel
}
