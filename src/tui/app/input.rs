//! Finding who a key, a click or a paste is for.
//!
//! A key and a click both come down to an [`Input`], so that nothing is handled twice. The input
//! then goes to the first of these that wants it:
//!
//! 1. the commands that work at any time, such as quitting;
//! 2. the dialog, which takes all the rest while it is open;
//! 3. the commands that both screens share, such as starting a new game;
//! 4. the lesson or the game on screen.

use super::dialog::confirm::Question;
use super::dialog::help::{Help, HelpPage};
use super::dialog::new_game::NewGameForm;
use super::dialog::settings::SettingsForm;
use super::dialog::shelf::Shelf;
use super::dialog::{Dialog, Press};
use super::{App, Effect, Job};
use crate::config::Command;
use crate::session::{Request, Tab};
use crate::tui::guess::GuessScreen;
use crate::tui::input::Input;

/// A paste of digits is a number for Guess if it is shorter than this, the smallest puzzle.
const SHORTEST_PUZZLE: usize = 16;

impl App {
    pub(super) fn click(&mut self, input: Input) {
        self.route(Press::of_click(input));
    }

    /// A paste is a number to type or a puzzle to offer, and never a run of commands.
    pub(super) fn paste(&mut self, text: String) {
        let is_number = text.len() < SHORTEST_PUZZLE
            && text.chars().all(|symbol| symbol.is_ascii_digit() || symbol.is_whitespace());
        let is_at_guess = self.tab == Tab::Guess && self.dialog.is_none();
        if is_number
            && is_at_guess
            && let Some(screen) = &mut self.guess
        {
            for digit in text.chars().filter(char::is_ascii_digit) {
                screen.input(Input::Symbol(digit), &mut self.outbox);
            }
        } else {
            self.cancel_opening();
            self.outbox.run(Job::ReadPaste(text));
        }
    }

    /// Scrolls by a screenful, up if `direction` is negative. Past its end, the help turns a page.
    fn page_by(&mut self, direction: isize) {
        let before = self.viewport.text.clamp(self.scroll);
        self.scroll_by(direction * self.viewport.text.page);
        if self.scroll == before
            && let Some(Dialog::Help(help)) = &mut self.dialog
            && self.tab == Tab::Sudoku
            && help.turn(direction)
        {
            self.scroll = 0;
        }
    }

    pub(super) fn scroll_by(&mut self, lines: isize) {
        let text = self.viewport.text;
        // The terminal may have grown since the last scroll, which then lies past the end.
        self.scroll = text.clamp(text.clamp(self.scroll) + lines);
    }

    pub(super) fn route(&mut self, press: Press) {
        match press.input {
            Input::Command(Command::Quit) => self.outbox.push(Effect::Quit),
            Input::Command(Command::Suspend) => self.outbox.push(Effect::Suspend),
            Input::Command(Command::Redraw) => self.outbox.push(Effect::Redraw),
            Input::Command(Command::PageUp) => self.page_by(-1),
            Input::Command(Command::PageDown) => self.page_by(1),
            // A key that is held down must not answer its own question where there is no undo.
            Input::Command(Command::GiveUp) if self.is_asking_at_stake() => {}
            input => {
                self.notices.clear();
                let last_day = self.last_daily_day();
                if let Some(dialog) = &mut self.dialog {
                    let response = dialog.input(press, &self.settings, last_day);
                    self.follow(response);
                } else {
                    self.scroll = 0;
                    self.screen_input(input);
                }
            }
        }
    }

    /// Whether a question is open about a daily or a duel.
    fn is_asking_at_stake(&self) -> bool {
        let is_duel = |screen: &GuessScreen| screen.play.game.setup().is_duel();
        let has_stakes = self.daily_on(self.tab).is_some()
            || self.tab == Tab::Guess && self.guess.as_ref().is_some_and(is_duel);
        has_stakes && matches!(self.dialog, Some(Dialog::Confirm(_)))
    }

    pub(super) fn screen_input(&mut self, input: Input) {
        let is_in_lesson = self.open_lesson().is_some();
        match input {
            Input::Tab(tab) => self.show(tab),
            Input::Command(Command::Switch) => self.show(self.tab.other()),
            Input::Command(Command::Help) => {
                let page = if is_in_lesson { HelpPage::Learning } else { HelpPage::Playing };
                self.dialog = Some(Dialog::Help(Help::at(page)));
            }
            Input::Command(Command::Learn) => self.learn(),
            Input::Command(Command::Statistics) => {
                self.outbox.store(Request::Statistics);
                self.dialog = Some(Dialog::Statistics);
            }
            Input::Command(Command::Shelf) => {
                self.outbox.store(Request::Shelf { except: self.session().open });
                self.dialog = Some(Dialog::Shelf(Shelf::Loading));
            }
            Input::Command(Command::Settings) => {
                self.dialog = Some(Dialog::Settings(SettingsForm::default()));
            }
            Input::Command(Command::Daily) => self.open_calendar(),
            _ if is_in_lesson => self.lesson_input(input),
            _ => self.game_input(input),
        }
        // A prompt is not kept waiting under a dialog, or behind a lesson or the other game.
        if (!self.is_on_grid() || self.lesson.is_some())
            && let Some(screen) = &mut self.sudoku
        {
            screen.controls.prompt = None;
        }
    }

    /// The commands about the game on screen as a whole, and else its own input.
    fn game_input(&mut self, input: Input) {
        match input {
            Input::Command(Command::New) => self.ask_for_new_game(),
            Input::Command(Command::Accept) if self.has_nothing_to_play() => self.go_on(),
            Input::Command(Command::Puzzles) => self.list_collection_on_screen(),
            // A day has one secret, so the key for another game is free to copy, as it does in sudoku.
            Input::Command(Command::Copy | Command::Yes) if self.is_at_finished_daily() => {
                self.copy_daily_result();
            }
            // A finished Guess offers a new game, and `y` is what people answer.
            Input::Command(Command::Yes) if self.has_nothing_to_play() => self.play_again(),
            Input::Command(Command::StillFit) => self.settings.hide_still_fit ^= true,
            Input::Command(Command::Close) if self.tab == Tab::Sudoku && self.is_generating() => {
                self.cancel_opening();
            }
            _ => match self.tab {
                Tab::Guess => self.guess_input(input),
                Tab::Sudoku => self.sudoku_input(input),
            },
        }
    }

    /// Leads from a game that is over to the next of its kind.
    fn go_on(&mut self) {
        if self.is_at_finished_daily() {
            self.open_calendar();
        } else if self.tab == Tab::Sudoku && self.collection_on_screen().is_some() {
            self.go_on_in_collection();
        } else {
            self.ask_for_new_game();
        }
    }

    fn guess_input(&mut self, input: Input) {
        let Some(screen) = &mut self.guess else { return };
        if let Some(question) = screen.question_before(input) {
            self.dialog = Some(Dialog::Confirm(question));
            return;
        }
        let before = screen.play.game.setup().scoring;
        screen.input(input, &mut self.outbox);
        // Whoever changes the scoring wants it for the next game too.
        let scoring = screen.play.game.setup().scoring;
        if scoring != before {
            self.choices.guess.scoring = scoring;
        }
    }

    /// Starts another game like the one that has ended.
    fn play_again(&mut self) {
        if let Some(screen) = &self.guess {
            self.choices.guess = screen.play.game.setup();
        }
        self.new_game(Tab::Guess);
    }

    fn sudoku_input(&mut self, input: Input) {
        let Some(screen) = &mut self.sudoku else { return };
        match screen.question_before(input) {
            // Clues with exactly one solution leave nothing to warn of.
            Some(Question::Lock) if screen.solution().is_some() => self.go_ahead(Question::Lock),
            Some(question) => self.dialog = Some(Dialog::Confirm(question)),
            None => screen.input(input, &self.settings, &mut self.outbox),
        }
    }

    pub(super) fn has_nothing_to_play(&self) -> bool {
        match self.tab {
            Tab::Guess => self.guess.as_ref().is_none_or(|screen| screen.play.game.is_over()),
            Tab::Sudoku => self.sudoku.as_ref().is_none_or(|screen| screen.game().is_over()),
        }
    }

    fn ask_for_new_game(&mut self) {
        // The form tells how the player stands with the daily.
        self.outbox.store(Request::Statistics);
        self.dialog = Some(Dialog::NewGame(NewGameForm::new(self.tab, self.choices)));
    }
}
