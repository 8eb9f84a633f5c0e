//! A question, over a button for each of its two answers.

use ratatui::layout::Size;
use ratatui::style::Style;

use crate::config::Command;
use crate::session::Tab;
use crate::tui::app::App;
use crate::tui::app::dialog::confirm::Question;
use crate::tui::input::Input;
use crate::tui::sudoku::SudokuScreen;
use crate::tui::widgets::{Panel, RenderContext, Row};

const WIDEST: u16 = 44;

const LOCK_WARNING: &str = "Once locked, the clues cannot be changed.";

pub(super) fn title(question: Question) -> &'static str {
    match question {
        Question::GiveUp => "Give up?",
        Question::Lock => "Lock the clues?",
    }
}

pub(super) fn panel(
    context: RenderContext<'_>,
    app: &App,
    question: Question,
    room: Size,
) -> Panel {
    let (warning, answers) = match question {
        Question::GiveUp => (give_up_warning(app), buttons(context, "Give up", "Play on")),
        Question::Lock => (lock_warning(app), buttons(context, "Lock them", "Go back")),
    };
    let mut panel = Panel::new(room.width.min(WIDEST));
    panel.paragraph(warning, Style::new());
    panel.gap();
    panel.push(answers.centred(panel.width()));
    panel
}

fn give_up_warning(app: &App) -> String {
    let is_duel = app.guess.as_ref().is_some_and(|screen| screen.play.game.setup().is_duel());
    let loss = if app.daily_on(app.tab).is_some() {
        "This daily will be lost for good."
    } else if app.tab == Tab::Guess && is_duel {
        "This duel will be lost for good."
    } else {
        "The game will not count as finished."
    };
    match app.tab {
        Tab::Guess => format!("{loss} The secret is shown."),
        Tab::Sudoku => format!("{loss} If it has a single solution, that is shown."),
    }
}

/// It starts with what is wrong with the clues, once that is known.
fn lock_warning(app: &App) -> String {
    match app.sudoku.as_ref().and_then(SudokuScreen::puzzle_notice) {
        Some(notice) => format!("{notice} {LOCK_WARNING}"),
        None => LOCK_WARNING.to_owned(),
    }
}

/// Two buttons, which do what the keys for accepting and for closing do.
pub(super) fn buttons(context: RenderContext<'_>, yes: &str, no: &str) -> Row {
    let yes = Row::new(format!(" {yes} "), context.theme.selected);
    let no = Row::new(format!(" {no} "), context.theme.button);
    yes.link(Input::Command(Command::Accept)).space(3).then(no.link(Input::Command(Command::Close)))
}
