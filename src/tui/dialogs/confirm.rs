//! A question that is answered with yes or no, over a button for each.

use ratatui::layout::Size;
use ratatui::style::Style;

use super::{Dialog, Response};
use crate::config::Command;
use crate::session::Tab;
use crate::tui::input::Input;
use crate::tui::overview::Overview;
use crate::tui::widgets::{Panel, RenderContext, Row};

const WIDEST: u16 = 44;

const LOCK_WARNING: &str = "Once locked, the clues cannot be changed.";

#[derive(Debug)]
pub(crate) struct Confirm {
    pub(crate) question: Question,
    /// What giving up would lose for good: "daily" or "duel".
    pub(crate) stake: Option<&'static str>,
}

/// A step that is asked about first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    GiveUp,
    /// Turning a draft into a puzzle.
    Lock,
}

impl Dialog for Confirm {
    fn input(&mut self, input: Input, _: &Overview<'_>) -> Response {
        match input {
            Input::Command(Command::Accept) => Response::Confirmed(self.question),
            // A key that is held down must not answer its own question where there is no undo.
            Input::Command(Command::GiveUp)
                if self.question == Question::GiveUp && self.stake.is_none() =>
            {
                Response::Confirmed(self.question)
            }
            _ => Response::usual(input),
        }
    }

    fn own_letter(&self, letter: char, bound: Option<Command>) -> Option<Command> {
        if self.stake.is_some() && bound == Some(Command::GiveUp) {
            return None;
        }
        yes_or_no(letter, bound)
    }

    fn title(&self, _: &Overview<'_>) -> &'static str {
        match self.question {
            Question::GiveUp => "Give up?",
            Question::Lock => "Lock the clues?",
        }
    }

    fn panel(&self, context: RenderContext<'_>, app: &Overview<'_>, room: Size) -> Panel {
        let (warning, answers) = match self.question {
            Question::GiveUp => {
                (give_up_warning(self.stake, app.tab), buttons(context, "Give up", "Play on"))
            }
            Question::Lock => (lock_warning(app), buttons(context, "Lock them", "Go back")),
        };
        let mut panel = Panel::new(room.width.min(WIDEST));
        panel.paragraph(warning, Style::new());
        panel.gap();
        panel.push(answers.centred(panel.width()));
        panel
    }

    fn footer(&self, context: RenderContext<'_>, _: &Overview<'_>) -> Vec<Row> {
        vec![context.key(Command::Accept, "yes"), context.key(Command::Close, "no")]
    }
}

/// The letters `y` and `n` give way if the player has bound them to a command that works at a
/// question, so that the keys named in the footer always do what it says.
pub(super) fn yes_or_no(letter: char, bound: Option<Command>) -> Option<Command> {
    match (letter, bound) {
        (_, Some(Command::Accept | Command::Close | Command::Switch)) => None,
        ('y', _) => Some(Command::Accept),
        ('n', _) => Some(Command::Close),
        _ => None,
    }
}

fn give_up_warning(stake: Option<&str>, tab: Tab) -> String {
    let loss = match stake {
        Some(stake) => format!("This {stake} will be lost for good."),
        None => "The game will not count as finished.".to_owned(),
    };
    match tab {
        Tab::Guess => format!("{loss} The secret is shown."),
        Tab::Sudoku => format!("{loss} If it has a single solution, that is shown."),
    }
}

/// The warning starts with what is wrong with the clues, once that is known.
fn lock_warning(app: &Overview<'_>) -> String {
    match &app.puzzle_notice {
        Some(notice) => format!("{notice} {LOCK_WARNING}"),
        None => LOCK_WARNING.to_owned(),
    }
}

/// Two buttons, which do what the keys for accepting and for closing do.
pub(super) fn buttons(context: RenderContext<'_>, yes: &str, no: &str) -> Row {
    let yes = context.button(Command::Accept, yes, context.theme.selected);
    yes.space(2).then(context.button(Command::Close, no, context.theme.button))
}
