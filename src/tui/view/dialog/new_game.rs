//! The form for a new game: its rows of options, a line on what has been chosen, and a button.

use ratatui::layout::Size;
use ratatui::style::Style;

use super::form::{FormRow, ShownOption};
use crate::config::Command;
use crate::english::list;
use crate::guess::{Guesser, Strength};
use crate::session::{Daily, Tab};
use crate::sudoku::{Level, Shape, Variant};
use crate::tui::app::App;
use crate::tui::app::dialog::new_game::{Field, GameKind, NewGameForm};
use crate::tui::daily;
use crate::tui::input::Input;
use crate::tui::widgets::{Panel, RenderContext, Row};

const WIDEST: u16 = 62;

/// Room for the pointer and the longest label, so that the options line up.
const LABEL_WIDTH: u16 = 11;

pub(super) fn title(form: &NewGameForm) -> &'static str {
    if form.kind.tab() == Tab::Guess { "New game of Guess" } else { "New sudoku" }
}

pub(super) fn panel(
    context: RenderContext<'_>,
    app: &App,
    form: &NewGameForm,
    room: Size,
) -> Panel {
    let mut panel = Panel::new(room.width.min(WIDEST));
    for (row, field) in form.fields().iter().enumerate() {
        panel.append_without_gap(form_row(form, row, field).panel(
            context,
            LABEL_WIDTH,
            panel.width(),
        ));
        panel.gap();
    }
    panel.paragraph(description(form), context.theme.muted);
    if let GameKind::Daily(tab) = form.kind {
        let standing = daily::standing(app, Daily { tab, day: app.today });
        panel.paragraph(format!("{}. {standing}.", app.today.with_weekday()), Style::new());
        let streak = Row::new(daily::streak(app, tab), Style::new());
        panel.flow([streak, context.command(Command::Daily)], 3);
    } else if form.kind == GameKind::Guess {
        panel.paragraph(format!("{}.", form.choices.guess.rules.describe()), context.theme.muted);
    } else if let Some(variant) = form.choices.sudoku.variant {
        let has_levels = |&shape: &Shape| !variant.levels(shape).is_empty();
        let sizes = list(Shape::PLAYABLE.into_iter().filter(has_levels), "and");
        panel.paragraph(format!("{} Made in {sizes}.", variant.rule()), context.theme.muted);
    }
    panel.gap();
    let start =
        Row::new("   Start   ", context.theme.selected).link(Input::Command(Command::Accept));
    panel.push(start.centred(panel.width()));
    panel
}

fn form_row(form: &NewGameForm, row: usize, field: &Field) -> FormRow {
    let mut options = Vec::new();
    for &option in &field.options {
        let (is_chosen, is_allowed) = (form.is_chosen(option), form.allows(option));
        options.push(ShownOption { name: option.to_string(), is_chosen, is_allowed });
    }
    FormRow { row, label: field.label, has_focus: row == form.focus, options }
}

fn description(form: &NewGameForm) -> &'static str {
    match form.kind {
        GameKind::Guess => match form.choices.guess.guesser {
            Guesser::Computer => "You think of a number, and the computer finds it.",
            Guesser::Me => "The computer thinks of a number, and you find it.",
            Guesser::Both(Strength::Easy) => {
                "You guess in turns, and it forgets most of what you tell it."
            }
            Guesser::Both(Strength::Medium) => {
                "You guess in turns, and it often overlooks an answer."
            }
            Guesser::Both(Strength::Perfect) => "You guess in turns, and it plays its best.",
        },
        GameKind::Daily(_) => "One a day, harder from Monday to Sunday.",
        GameKind::TypedSudoku => "A blank grid, for a puzzle from a newspaper.",
        GameKind::GeneratedSudoku if form.choices.sudoku.variant == Some(Variant::Killer) => {
            match form.choices.sudoku.level {
                Level::Easy => "Some clues, and a cage's last cell.",
                Level::Medium => "No clues: combinations, innies and outies.",
                Level::Hard => "Pairs, cage pointing and hidden cages.",
                Level::Expert => "Blocked combinations and differences.",
                Level::Master => "Large hidden cages, and chains.",
            }
        }
        GameKind::GeneratedSudoku => match form.choices.sudoku.level {
            Level::Easy => "Looking through one box at a time is enough.",
            Level::Medium => "Rows and columns matter too. No marks needed.",
            Level::Hard => "Pencil marks, pairs and triples, the X-wing.",
            Level::Expert => "Wings, kites and unique rectangles.",
            Level::Master => "Chains of reasoning across the board.",
        },
    }
}
