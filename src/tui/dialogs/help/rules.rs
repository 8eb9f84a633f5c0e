//! The rules of the game on screen, and how it is played.

use ratatui::style::Style;

use crate::config::Command;
use crate::session::Tab;
use crate::sudoku::Variant;
use crate::tui::overview::Overview;
use crate::tui::widgets::{Panel, RenderContext};

/// The rules in a sentence or two, to stand above the list.
pub(super) fn gist(app: &Overview<'_>) -> String {
    if app.tab == Tab::Guess {
        return app.setup.scoring.explain().to_owned();
    }
    let is_jigsaw = app.rules.is_some_and(|rules| rules.variants().contains(Variant::Jigsaw));
    let part = if is_jigsaw { "region" } else { "box" };
    format!("Fill the grid so that no row, column or {part} has a value twice.")
}

pub(super) fn panel(context: RenderContext<'_>, app: &Overview<'_>, width: u16) -> Panel {
    let sections = if app.tab == Tab::Guess { guess(app) } else { sudoku(context, app) };
    let mut panel = Panel::new(width);
    for (heading, text) in sections {
        panel.gap();
        panel.paragraph(heading, context.theme.accent);
        panel.paragraph(text, Style::new());
    }
    panel
}

fn sudoku(context: RenderContext<'_>, app: &Overview<'_>) -> Vec<(&'static str, String)> {
    let key = |command: Command| context.keymap.label(command);
    let mut rules = vec![gist(app)];
    rules.extend(app.rules.iter().flat_map(|rules| rules.statements()).map(|each| each.text));
    vec![
        ("The rules", rules.join(" ")),
        (
            "Playing",
            format!(
                "Move to a cell and type its value; 0 erases. Large boards use the letters A-P too. \
                 {} points at the easiest cell, and then explains it. There, r4c7 is row 4, column \
                 7, and boxes count from 1 in reading order.",
                key(Command::Hint)
            ),
        ),
        (
            "Marks",
            "Centre marks are the values that you still allow in a cell, and hints heed them. Corner \
             marks and colours are only notes. They all go to every cell that is selected. With the \
             mouse, drag to select and right click to mark."
                .to_owned(),
        ),
        (
            "Your games",
            "Every move is saved, so quit whenever you like. Paste a puzzle to open it.".to_owned(),
        ),
    ]
}

fn guess(app: &Overview<'_>) -> Vec<(&'static str, String)> {
    let (rules, scoring) = (app.setup.rules, app.setup.scoring);
    let example = rules.example();
    let mut sections = vec![
        (
            "The rules",
            format!(
                "One side holds a secret of {}. The other has {} guesses to find it.",
                rules.describe(),
                app.setup.limit
            ),
        ),
        (
            "Answers",
            format!(
                "{} If the secret is {} and the guess {}, then {}",
                scoring.explain(),
                example.secret,
                example.guess,
                example.reasoning(scoring)
            ),
        ),
        (
            "Playing",
            "To answer, type the two counts or turn the pickers. To guess, type the digits. A \
             wrong answer can be mended, and every move is saved."
                .to_owned(),
        ),
    ];
    if app.setup.has_pegs() {
        let pegs = "● is a digit in the right place, and ○ one that is elsewhere in the secret.";
        sections.push(("Pegs", pegs.to_owned()));
    }
    sections
}
