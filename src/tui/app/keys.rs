//! What a key means, and who gets it.
//!
//! A key and a click both come down to an [`Input`], so that nothing is handled twice. The keymap
//! gives a key its meaning, unless the [`Layer`] on top has one of its own. [`App::route`] then
//! hands the input to that layer.

use super::{App, Effect};
use crate::config::{Command, Key, Scope};
use crate::session::Tab;
use crate::sudoku::Game;
use crate::tui::dialogs::help::Help;
use crate::tui::input::Input;
use crate::tui::sudoku::editor;
use crate::tui::sudoku::editor::Controls;

/// What is on top, and so takes the keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layer {
    Dialog,
    Lesson,
    Guess,
    Sudoku,
}

impl App {
    pub(super) fn layer(&self) -> Layer {
        match self.tab {
            _ if self.dialog.is_some() => Layer::Dialog,
            Tab::Guess => Layer::Guess,
            Tab::Sudoku if self.lesson.is_some() => Layer::Lesson,
            Tab::Sudoku => Layer::Sudoku,
        }
    }

    pub(super) fn press_key(&mut self, key: Key) {
        if let Some(input) = self.own_meaning(key) {
            self.route(input);
        } else if self.command_of(key).is_none()
            && let Some(in_same_place) = self.settings.layout.us_key(key)
        {
            self.press_key(in_same_place);
        } else if let Some(command) = self.nearest_command(key) {
            self.route(Input::Command(command));
        } else if let Key::Char(symbol) = key {
            self.route(Input::Symbol(symbol));
        }
    }

    pub(super) fn route(&mut self, input: Input) {
        match input {
            Input::Command(Command::Quit) => return self.outbox.push(Effect::Quit),
            Input::Command(Command::Suspend) => return self.outbox.push(Effect::Suspend),
            Input::Command(Command::Redraw) => return self.outbox.push(Effect::Redraw),
            Input::Command(Command::PageUp) => return self.page_by(-1),
            Input::Command(Command::PageDown) => return self.page_by(1),
            _ => self.notices.clear(),
        }
        match self.layer() {
            Layer::Dialog => return self.dialog_input(input),
            _ if self.navigate(input) => {}
            Layer::Lesson => self.lesson_input(input),
            _ if self.game_command(input) => {}
            Layer::Guess => self.guess_input(input),
            Layer::Sudoku => self.sudoku_input(input),
        }
        self.scroll = 0;
        // A prompt is not kept waiting under a dialog, or behind a lesson or the other game.
        if self.layer() != Layer::Sudoku
            && let Some(screen) = &mut self.sudoku
        {
            screen.controls.prompt = None;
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

    /// What `key` means to the layer on top, if that comes before the keymap.
    fn own_meaning(&self, key: Key) -> Option<Input> {
        use Command::{PageDown, PageUp, Quit, Redraw, Suspend};
        if let Some(help) = self.dialog_ref::<Help>() {
            return help.own_meaning(key, self.command_of(key));
        }
        match self.layer() {
            Layer::Dialog => match (key, self.nearest_command(key)) {
                // No dialog takes the key of a command that works in all of them.
                (_, Some(Command::Help | PageDown | PageUp | Quit | Redraw | Suspend)) => None,
                (Key::Char(letter), bound) => {
                    let dialog = self.dialog.as_ref()?;
                    dialog.own_letter(letter.to_ascii_lowercase(), bound).map(Input::Command)
                }
                _ => None,
            },
            Layer::Guess => self.guess.as_ref()?.own_meaning(key, self.command_of(key)),
            Layer::Lesson | Layer::Sudoku => {
                let (game, controls) = self.grid()?;
                let bound = self.command_of(key);
                let corner_mark = self.settings.corner_mark(key).filter(|_| bound.is_none());
                controls.own_meaning(game, corner_mark.map_or(key, Key::Alt), bound)
            }
        }
    }

    /// A key that is not bound works as it would without its modifier, or without Caps Lock.
    fn nearest_command(&self, key: Key) -> Option<Command> {
        let plain = match key {
            Key::Char(symbol) => Key::Char(symbol.to_ascii_lowercase()),
            _ => key.unmodified(),
        };
        self.command_of(key).or(self.command_of(plain))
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
        let signs = "&_§$%^~`πΩ".chars().chain('¡'..='ÿ').map(Key::Char);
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
