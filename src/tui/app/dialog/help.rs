//! The help, which can be opened over a screen or over another dialog, and goes back to either.

use super::{Dialog, Response};
use crate::config::Command;
use crate::tui::input::Input;

/// The sudoku's help has a page for each task. That of Guess is all on one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum HelpPage {
    #[default]
    Playing,
    Marking,
    Seeing,
    Moving,
    Learning,
    Program,
}

impl HelpPage {
    pub(crate) const ALL: [Self; 6] =
        [Self::Playing, Self::Marking, Self::Seeing, Self::Moving, Self::Learning, Self::Program];
}

#[derive(Debug, Default)]
pub(crate) struct Help {
    pub(crate) page: HelpPage,
    /// The dialog to go back to.
    covered: Option<Box<Dialog>>,
}

impl Help {
    pub(crate) fn at(page: HelpPage) -> Self {
        Self { page, covered: None }
    }

    pub(super) fn over(dialog: Option<Dialog>) -> Self {
        match dialog {
            // A question is not kept waiting, as its game may be replaced meanwhile.
            None | Some(Dialog::Confirm(_)) => Self::default(),
            Some(dialog) => Self { covered: Some(Box::new(dialog)), ..Self::default() },
        }
    }

    /// Goes so many pages on, or back if negative, and tells whether there is such a page.
    pub(crate) fn turn(&mut self, pages: isize) -> bool {
        let index = (self.page as usize).checked_add_signed(pages);
        let Some(&page) = index.and_then(|index| HelpPage::ALL.get(index)) else { return false };
        self.page = page;
        true
    }

    pub(super) fn input(&mut self, input: Input) -> Response {
        match input {
            Input::Command(Command::Help | Command::Accept | Command::Close) => {
                self.covered.take().map_or(Response::Close, Response::ReturnTo)
            }
            Input::Command(Command::Up) => Response::Scroll(-1),
            Input::Command(Command::Down) => Response::Scroll(1),
            Input::Command(command @ (Command::Left | Command::Right)) => {
                self.turn(if command == Command::Left { -1 } else { 1 });
                Response::Stay
            }
            Input::Pick { value, .. } => {
                self.page = HelpPage::ALL.get(value).copied().unwrap_or_default();
                Response::Stay
            }
            Input::Command(Command::Switch) => Response::SwitchGame,
            _ => Response::usual(input),
        }
    }
}
