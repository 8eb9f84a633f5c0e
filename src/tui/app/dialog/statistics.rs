//! The statistics dialog, which is only read.
//!
//! It has no state of its own: the app keeps the figures, as a solved board shows some of them too.

use super::Response;
use crate::config::Command;
use crate::tui::input::Input;

pub(super) fn input(input: Input) -> Response {
    match input {
        Input::Command(Command::Statistics | Command::Accept) => Response::Close,
        Input::Command(Command::Up) => Response::Scroll(-1),
        Input::Command(Command::Down) => Response::Scroll(1),
        Input::Command(Command::Switch) => Response::SwitchGame,
        _ => Response::usual(input),
    }
}
