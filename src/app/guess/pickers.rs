//! The two pickers with which the player sets the two counts of an answer.
//!
//! They stop on every value, possible or not: whether an answer is taken is for the game to say.

use super::typed_digit;
use crate::app::Input;
use crate::config::Command;
use crate::guess::{ComputerGame, Count, Exchange};

/// The default has nothing chosen, and the focus on the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pickers {
    pub(crate) focus: Count,
    /// Each is `None` until the player has set it.
    pub(super) first: Option<usize>,
    pub(super) second: Option<usize>,
    /// Whether the last key typed the first count, so that another digit is meant for the second.
    pub(super) is_first_just_typed: bool,
}

impl Pickers {
    /// Where the two stand: as the player has set them, and else on the lowest value that is offered.
    pub(crate) fn values(self, exchange: &Exchange, game: &ComputerGame) -> [usize; 2] {
        let counts = || 0..=game.setup().rules.length().get();
        let lowest_first = counts().find(|&first| exchange.offers_first(game, first));
        let first = self.first.or(lowest_first).unwrap_or(0);
        let lowest_second = counts().find(|&second| exchange.offers_second(game, first, second));
        [first, self.second.or(lowest_second).unwrap_or(0)]
    }

    /// Turns the picker in focus, or moves the focus.
    pub(super) fn input(&mut self, input: Input, exchange: &Exchange, game: &ComputerGame) {
        let value = self.values(exchange, game)[self.focus as usize];
        let highest = game.setup().rules.length().get();
        let follows_first = std::mem::take(&mut self.is_first_just_typed);
        match input {
            Input::Command(Command::Up | Command::Erase) => self.focus = Count::First,
            Input::Command(Command::Down) => self.focus = Count::Second,
            Input::Command(Command::Left) => self.set(value.saturating_sub(1).min(highest)),
            Input::Command(Command::Right) => self.set((value + 1).min(highest)),
            Input::Pick { row, value } => {
                let is_first = row == Count::First as usize;
                self.focus = if is_first { Count::First } else { Count::Second };
                self.set(value);
            }
            _ => {
                let Some(count) = typed_digit(input).map(usize::from) else {
                    // A space or a comma may stand between the two counts.
                    self.is_first_just_typed = follows_first;
                    return;
                };
                if follows_first {
                    self.focus = Count::Second;
                }
                // A digit that is too high is kept, so that Enter is refused instead of taking another.
                self.set(count);
                self.is_first_just_typed = self.focus == Count::First && count <= highest;
            }
        }
    }

    /// Forgets what the picker in focus was set to.
    pub(super) fn clear_focused(&mut self) {
        *self.focused() = None;
        self.is_first_just_typed = false;
    }

    fn set(&mut self, value: usize) {
        *self.focused() = Some(value);
    }

    fn focused(&mut self) -> &mut Option<usize> {
        match self.focus {
            Count::First => &mut self.first,
            Count::Second => &mut self.second,
        }
    }
}
