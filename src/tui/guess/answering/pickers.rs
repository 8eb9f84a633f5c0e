//! The two pickers with which the player sets the two counts of an answer.
//!
//! They stop on every value, possible or not: whether an answer is taken is for the game to say.

use crate::config::Command;
use crate::guess::{ComputerGame, Count, Exchange, Feedback};
use crate::tui::guess::typed_digit;
use crate::tui::input::Input;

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
    /// Where the two stand: as the player has set them, and else at 0, or on the win if that is certain.
    pub(crate) fn values(self, exchange: &Exchange, game: &ComputerGame) -> [usize; 2] {
        let setup = game.setup();
        let is_only_a_win_offered = game.is_certain() && !exchange.offers_first(game, 0);
        let [first, second] = if is_only_a_win_offered {
            setup.scoring.counts(Feedback::win(setup.rules.length()))
        } else {
            [0, 0]
        };
        [self.first.unwrap_or(first), self.second.unwrap_or(second)]
    }

    /// The count that Enter would give although it is dimmed, and the player has not set it.
    pub(super) fn unchosen(self, exchange: &Exchange, game: &ComputerGame) -> Option<Count> {
        let [first, second] = self.values(exchange, game);
        if self.first.is_none() && !exchange.offers_first(game, first) {
            return Some(Count::First);
        }
        let is_second_unset = self.focus == Count::Second && self.second.is_none();
        (is_second_unset && !exchange.offers_second(game, first, second)).then_some(Count::Second)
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
