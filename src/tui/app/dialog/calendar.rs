//! The calendar of dailies, in which any day up to today can be picked and played.

use super::Response;
use crate::config::Command;
use crate::session::Day;
use crate::tui::input::Input;

#[derive(Debug)]
pub(crate) struct Calendar {
    pub(crate) selected: Day,
}

impl Calendar {
    /// A click selects a day, and a second click plays it.
    pub(super) fn input(&mut self, input: Input, last_day: Day) -> Response {
        // The last day may have gone back since, with the clock or a switch to the other game.
        self.selected = self.selected.min(last_day);
        let wanted = match input {
            Input::Command(Command::Accept) => return Response::PlayDaily(self.selected),
            Input::Day(day) if day == self.selected => return Response::PlayDaily(day),
            Input::Day(day) => Some(day),
            Input::Command(Command::Left) => self.selected.plus_days(-1),
            Input::Command(Command::Right) => self.selected.plus_days(1),
            Input::Command(Command::Up) => self.selected.plus_days(-7),
            Input::Command(Command::Down) => self.selected.plus_days(7),
            Input::Command(Command::Switch) => return Response::SwitchGame,
            Input::Command(Command::Daily) => return Response::Close,
            _ => return Response::usual(input),
        };
        if let Some(day) = wanted {
            self.selected = day.min(last_day);
        }
        Response::Stay
    }
}
