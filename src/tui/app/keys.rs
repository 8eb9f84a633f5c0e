//! What a key means now: a command, a value, or a value with a tool.
//!
//! The keymap decides, except on the sudoku's grid. There a letter may be a value, and an open
//! prompt or a draft takes some keys as they are typed.

use super::App;
use super::dialog::Press;
use crate::config::{Command, Key, Scope};
use crate::sudoku::Game;
use crate::tui::guess::GuessScreen;
use crate::tui::input::Input;
use crate::tui::sudoku::editor;
use crate::tui::sudoku::editor::Controls;

impl App {
    pub(super) fn press_key(&mut self, key: Key) {
        if self.command_of(key).is_none()
            && self.grid().is_none_or(|grid| self.meaning_on_grid(grid, key).is_none())
            && let Some(in_same_place) = self.settings.layout.us_key(key)
        {
            return self.press_key(in_same_place);
        }
        if let Some(input) = self.meaning(key) {
            self.route(Press::of_key(key, input));
        }
    }

    /// Whether `letter` is a command of either game, or a value on the grid.
    pub(crate) fn knows_letter(&self, letter: char) -> bool {
        let is_bound = |key: Key| self.settings.keymap.command(key, Scope::Everywhere).is_some();
        is_bound(Key::Char(letter))
            || is_bound(Key::Char(letter.to_ascii_lowercase()))
            || self.settings.layout.us_key(Key::Char(letter)).is_some_and(is_bound)
            || self.grid().is_some_and(|(game, _)| editor::value_of(game, letter).is_some())
    }

    fn meaning(&self, key: Key) -> Option<Input> {
        // A guess is shown with spaces, and may be typed so.
        if key == Key::Char(' ')
            && self.command_of(key) == Some(Command::CrossOut)
            && self.dialog.is_none()
            && self.guess.as_ref().is_some_and(GuessScreen::is_after_digit)
        {
            return Some(Input::Symbol(' '));
        }
        if let Some(input) = self.grid().and_then(|grid| self.meaning_on_grid(grid, key)) {
            return Some(input);
        }
        if let Some(command) = self.command_of(key) {
            return Some(Input::Command(command));
        }
        let Key::Char(symbol) = key else {
            return self.command_of(key.unmodified()).map(Input::Command);
        };
        // For those with Caps Lock on, a capital works as its small letter does.
        let small_letter = self.command_of(Key::Char(symbol.to_ascii_lowercase()));
        Some(small_letter.map_or(Input::Symbol(symbol), Input::Command))
    }

    fn meaning_on_grid(&self, (game, controls): (&Game, &Controls), key: Key) -> Option<Input> {
        controls.own_meaning(game, key, self.command_of(key))
    }

    /// The sudoku's own commands mean nothing under a dialog, where Shift+↑ is just ↑.
    fn command_of(&self, key: Key) -> Option<Command> {
        let command = self.settings.keymap.command(key, self.scope())?;
        let is_covered = command.description().scope == Scope::Sudoku && !self.is_on_grid();
        (!is_covered).then_some(command)
    }

    fn grid(&self) -> Option<(&Game, &Controls)> {
        match &self.lesson {
            _ if !self.is_on_grid() => None,
            Some(lesson) => Some((&lesson.game, &lesson.controls)),
            None => self.sudoku.as_ref().map(|screen| (screen.game(), &screen.controls)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::app::Action;
    use crate::tui::app::testing::Rig;

    /// A 25×25 on which every value is legal.
    fn empty_board(settings: &str) -> Rig {
        Rig::sudoku_with(&".".repeat(625), settings)
    }

    fn makes_a_move(key: Key, settings: &str) -> bool {
        let mut rig = empty_board(settings);
        rig.act(Action::Key(key));
        rig.grid().game().is_touched()
    }

    #[test]
    fn a_key_that_means_nothing_changes_nothing() {
        let signs = "&_§$%^~`|\\{}πΩ".chars().chain('¡'..='ÿ').map(Key::Char);
        let chords = ('a'..='z').map(Key::Alt).chain(('0'..='9').map(Key::Ctrl));
        let mut rig = empty_board("");
        let requests_before = rig.requests.len();
        for key in signs.chain(chords) {
            rig.act(Action::Key(key));
            assert_eq!(rig.requests.len(), requests_before, "{key}");
            assert!(rig.app.dialog.is_none() && rig.grid().hint.is_none(), "{key}");
        }
    }

    #[test]
    fn the_layout_says_which_keys_stand_for_others() {
        let cases = [("us", false, true), ("azerty", true, true), ("other", false, false)];
        for (layout, has_digit_row, has_alphabets) in cases {
            let settings = format!("layout = '{layout}'");
            assert_eq!(makes_a_move(Key::Char('&'), &settings), has_digit_row, "{layout}");
            assert_eq!(makes_a_move(Key::Char('ф'), &settings), has_alphabets, "{layout}");
        }
    }

    #[test]
    fn the_hint_key_gives_the_hint_in_other_alphabets() {
        for key in ["р", "η", "י"] {
            assert!(Rig::sudoku("big").press(key).grid().hint.is_some(), "{key}");
        }
    }

    #[test]
    fn alt_marks_with_a_digit_or_a_capital_and_only_on_the_grid() {
        assert!(makes_a_move(Key::Alt('5'), "") && makes_a_move(Key::Alt('B'), ""));
        let mut rig = empty_board("");
        rig.press("?").act(Action::Key(Key::Alt('2')));
        assert!(rig.app.dialog.is_some() && !rig.grid().game().is_touched());
    }
}
