//! A text that was sent to the clipboard, shown because some terminals ignore that.

use super::Response;
use crate::config::Command;
use crate::tui::input::Input;

pub(super) fn input(input: Input) -> Response {
    match input {
        Input::Command(Command::Accept | Command::Close) => Response::Close,
        Input::Command(Command::Up) => Response::Scroll(-1),
        Input::Command(Command::Down) => Response::Scroll(1),
        _ => Response::HandOver(input),
    }
}
