//! The commands that the app follows itself, rather than a dialog or a screen.

use super::keys::Layer;
use super::{App, Job};
use crate::config::Command;
use crate::session::{Daily, GuessMode, Tab};
use crate::tui::dialogs::confirm::{Confirm, Question};
use crate::tui::dialogs::new_game::NewGameForm;
use crate::tui::dialogs::settings::SettingsForm;
use crate::tui::dialogs::shelf::Shelf;
use crate::tui::dialogs::statistics::StatisticsDialog;
use crate::tui::input::Input;
use crate::tui::request::Request;

/// A paste of digits is a number for Guess if it is shorter than this, the smallest puzzle.
const SHORTEST_PUZZLE: usize = 16;

impl App {
    /// A paste is a number to type or a puzzle to offer, and never a run of commands.
    pub(super) fn paste(&mut self, text: String) {
        let is_number = text.len() < SHORTEST_PUZZLE
            && text.chars().all(|symbol| symbol.is_ascii_digit() || symbol.is_whitespace());
        let is_at_guess = self.layer() == Layer::Guess;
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

    /// Turns a list's page, or else scrolls text by a screenful. It goes up if `direction` is negative.
    pub(super) fn page_by(&mut self, direction: isize) {
        match if direction < 0 { self.viewport.page_before } else { self.viewport.page_after } {
            Some(page) => self.route(page),
            None => self.scroll_by(direction * self.viewport.text.page),
        }
    }

    pub(super) fn scroll_by(&mut self, lines: isize) {
        let text = self.viewport.text;
        // The terminal may have grown since the last scroll, which then lies past the end.
        self.scroll = text.clamp(text.clamp(self.scroll) + lines);
    }

    /// Follows `input` if it leads to the other screen or to a dialog, and tells whether it does.
    pub(super) fn navigate(&mut self, input: Input) -> bool {
        match input {
            Input::Tab(tab) => self.show(tab),
            Input::Command(Command::Switch) => self.show(self.tab.other()),
            Input::Command(Command::Help) => self.open_help(),
            Input::Mode(mode) => self.start_mode(mode),
            Input::Command(Command::Learn) => self.learn(),
            Input::Command(Command::Practice) => self.start_practice(),
            Input::Command(Command::Reviews) => self.list_finished(),
            Input::Command(Command::Statistics) => {
                self.outbox.store(Request::Progress);
                self.outbox.store(Request::Statistics);
                self.open(StatisticsDialog);
            }
            Input::Command(Command::Shelf) => {
                self.outbox.store(Request::Shelf { except: self.session().open });
                self.open(Shelf::Loading);
            }
            Input::Command(Command::Settings) => {
                self.open(SettingsForm::default());
            }
            Input::Command(Command::Daily) => self.open_calendar(),
            _ => return false,
        }
        true
    }

    /// Follows `input` if it is about the game on screen as a whole, and tells whether it is.
    pub(super) fn game_command(&mut self, input: Input) -> bool {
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
            _ => return false,
        }
        true
    }

    /// Leads from a game that is over to the next of its kind.
    fn go_on(&mut self) {
        if self.is_at_finished_daily() {
            self.open_calendar();
        } else if self.tab == Tab::Sudoku && self.collection_on_screen().is_some() {
            self.go_on_in_collection();
        } else if let Some(next) = self.unit_after_puzzle() {
            self.start_unit(next, true);
        } else {
            self.ask_for_new_game();
        }
    }

    pub(super) fn guess_input(&mut self, input: Input) {
        let Some(screen) = &mut self.guess else { return };
        if let Some(mode) = screen.other_mode_chosen(input) {
            return self.start_mode(mode);
        }
        if let Some(question) = screen.question_before(input) {
            return self.ask(question);
        }
        if let Some(dialog) = screen.splits_asked_for(input) {
            return self.open(dialog);
        }
        let before = screen.play.game.setup().scoring;
        screen.input(input, &mut self.outbox);
        // Whoever changes the scoring wants it for the next game too.
        let scoring = screen.play.game.setup().scoring;
        if scoring != before {
            self.choices.guess.scoring = scoring;
        }
    }

    fn start_mode(&mut self, mode: GuessMode) {
        match mode.setup(self.choices.guess) {
            Some(setup) => {
                self.choices.guess = setup;
                self.new_game(Tab::Guess);
            }
            None => self.open_daily(Daily { tab: Tab::Guess, day: self.today }),
        }
    }

    /// Starts another game like the one that has ended.
    fn play_again(&mut self) {
        if let Some(screen) = &self.guess {
            self.choices.guess = screen.play.game.setup();
        }
        self.new_game(Tab::Guess);
    }

    pub(super) fn sudoku_input(&mut self, input: Input) {
        let Some(screen) = &mut self.sudoku else { return };
        match screen.question_before(input) {
            // Clues with exactly one solution leave nothing to warn of.
            Some(Question::Lock) if screen.solution().is_some() => self.go_ahead(Question::Lock),
            Some(question) => self.ask(question),
            None => screen.input(input, &self.settings, &mut self.outbox),
        }
    }

    pub(super) fn has_nothing_to_play(&self) -> bool {
        match self.tab {
            Tab::Guess => self.guess.as_ref().is_none_or(|screen| screen.play.game.is_over()),
            Tab::Sudoku => self.sudoku.as_ref().is_none_or(|screen| screen.game().is_over()),
        }
    }

    fn ask(&mut self, question: Question) {
        let is_duel = self.guess.as_ref().is_some_and(|screen| screen.play.game.setup().is_duel());
        let stake = if self.daily_on(self.tab).is_some() {
            Some("daily")
        } else {
            (self.tab == Tab::Guess && is_duel).then_some("duel")
        };
        self.open(Confirm { question, stake });
    }

    fn ask_for_new_game(&mut self) {
        // The form tells how the player stands with the daily.
        self.outbox.store(Request::Statistics);
        self.open(NewGameForm::new(self.tab, self.choices));
    }
}
