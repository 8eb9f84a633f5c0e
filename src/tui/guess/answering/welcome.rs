//! What the player sees before the program's first guess: the ways to play, and beside them the
//! invitation to think of a number, or else what the selected way is.

use ratatui::layout::Size;
use ratatui::style::Style;

use crate::config::Command;
use crate::english::capitalised;
use crate::guess::{Scoring, spaced};
use crate::session::GuessMode;
use crate::tui::guess::cards;
use crate::tui::guess::view::{Parts, View};
use crate::tui::widgets::{Panel, Row, coordinate, list};

/// `typed` is as much of the secret as the player has typed.
pub(super) fn parts(view: View<'_>, typed: &str) -> Parts {
    let room = view.room;
    if !view.screen.is_at_door() {
        let turn = invitation(view, typed, room.turn_width());
        return Parts { turn, record: how_to_answer(view, room.record_width()) };
    }
    let mode = GuessMode::ALL[view.screen.answering.door_row];
    let width = if room.has_columns() { room.record_width() } else { room.turn_width() };
    let mut about = match mode {
        GuessMode::Computer => invitation(view, typed, width),
        _ => description(view, mode, width),
    };
    let mut turn = ways(view);
    let rules = how_to_answer(view, room.turn_width());
    if room.has_columns() {
        turn.append(rules);
        return Parts { turn, record: about };
    }
    // In one column the invitation comes first, and the list once the player has turned to it.
    if mode == GuessMode::Computer {
        std::mem::swap(&mut turn, &mut about);
    }
    turn.append(about);
    Parts { turn, record: rules }
}

fn ways(view: View<'_>) -> Panel {
    let mut panel = Panel::new(view.room.turn_width());
    panel.paragraph("Ways to play", view.context.theme.heading);
    let count = GuessMode::ALL.len();
    let size = Size::new(panel.width(), coordinate(count));
    let name = |row: usize| {
        Row::new(format!(" {}", capitalised(GuessMode::ALL[row].name())), Style::new())
    };
    panel.append(list::panel(view.context, count, view.screen.answering.door_row, size, name));
    panel
}

fn description(view: View<'_>, mode: GuessMode, width: u16) -> Panel {
    let text = match mode {
        GuessMode::Computer | GuessMode::Player => {
            "I think of a number, and you find it. At the end, a review tells your skill from your luck."
        }
        GuessMode::Duel => "We each think of a number, and guess in turns. Fewer guesses win.",
        GuessMode::Daily => {
            "One secret a day, the same for everyone, and harder from Monday to Sunday. Keep a streak going."
        }
        GuessMode::Mastermind => {
            "You find my code of coloured digits, and each guess gets its pegs."
        }
        GuessMode::Advice => {
            "You are playing someone else. Give the answers that you get, and I say what to guess next."
        }
    };
    let mut panel = Panel::new(width);
    panel.paragraph(capitalised(mode.name()), view.context.theme.heading);
    panel.gap();
    panel.paragraph(text, Style::new());
    if let Some(setup) = mode.setup(view.app.choices.guess) {
        panel.gap();
        panel.paragraph(format!("{}.", setup.rules.describe()), view.context.theme.muted);
    }
    panel.gap();
    panel.push(view.context.key(Command::Accept, "start"));
    panel
}

fn invitation(view: View<'_>, typed: &str, width: u16) -> Panel {
    let View { context, screen, .. } = view;
    let mut panel = Panel::new(width);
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

fn how_to_answer(view: View<'_>, width: u16) -> Panel {
    let theme = view.context.theme;
    let scoring = view.setup.scoring;
    let meanings = match scoring {
        Scoring::CorrectExact => ["digits that are in it", "of those, in their place"],
        Scoring::BullsCows => ["digits in their place", "in it, but elsewhere"],
    };
    let mut panel = Panel::new(width);
    panel.paragraph("Each guess gets two counts", theme.heading);
    for (name, meaning) in scoring.names().into_iter().zip(meanings) {
        panel.flow(
            [Row::new(format!("{name:<7}"), theme.accent), Row::new(meaning, Style::new())],
            1,
        );
    }
    panel.gap();
    let example = view.setup.rules.example();
    for (label, number) in
        [("If the secret is", example.secret), ("and the guess is", example.guess)]
    {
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
