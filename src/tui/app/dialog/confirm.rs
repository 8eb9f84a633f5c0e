//! A question that is answered with yes or no.

use super::{Press, Response};
use crate::config::Command;
use crate::tui::input::Input;

/// A step that is asked about first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    GiveUp,
    /// Turning a draft into a puzzle.
    Lock,
}

impl Question {
    pub(super) fn input(self, press: Press) -> Response {
        let asks_again = self == Self::GiveUp && press.input == Input::Command(Command::GiveUp);
        match Answer::of(press) {
            Some(Answer::Yes) => Response::Confirmed(self),
            Some(Answer::No) => Response::Close,
            None if asks_again => Response::Confirmed(self),
            None => Response::usual(press.input),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Answer {
    Yes,
    No,
}

impl Answer {
    /// The letters `y` and `n` give way if the player has bound them to a command that works at a
    /// question, so that the keys named in the footer always do what it says.
    pub(super) fn of(press: Press) -> Option<Self> {
        match (press.input, press.letter) {
            (Input::Command(Command::Accept), _) => Some(Self::Yes),
            (Input::Command(Command::Close), _) => Some(Self::No),
            (Input::Command(Command::Switch), _) => None,
            (_, Some('y')) => Some(Self::Yes),
            (_, Some('n')) => Some(Self::No),
            _ => None,
        }
    }
}
