//! The welcome, where a new player picks one of the two games.
//!
//! It has no state of its own: the game that is picked is the app's tab.

use super::Response;
use crate::config::Command::{Accept, Down, Left, Right, Switch, Up};
use crate::tui::input::Input;

pub(super) fn input(input: Input) -> Response {
    match input {
        Input::Command(Left | Right | Up | Down | Switch) => Response::SwitchGame,
        Input::Command(Accept) => Response::Close,
        _ => Response::usual(input),
    }
}
