//! The dialogs that lie over a screen and take its input.
//!
//! Each dialog is a file with its state and its keys. It cannot reach the app: it answers a
//! [`Press`] with a [`Response`], and [`App::follow`] does what that asks.
//!
//! A dialog uses a command only for what the command's name says, such as moving or closing. A key
//! with a meaning of the dialog's own, such as `y` for yes, is matched as a letter. So rebinding
//! the command that has the same key elsewhere changes nothing here.

pub(crate) mod calendar;
pub(crate) mod choose;
pub(crate) mod confirm;
pub(crate) mod copied;
pub(crate) mod course;
pub(crate) mod help;
pub(crate) mod list;
pub(crate) mod new_game;
pub(crate) mod settings;
pub(crate) mod shelf;
pub(crate) mod statistics;
pub(crate) mod welcome;

use std::sync::Arc;

use self::calendar::Calendar;
use self::choose::Chooser;
use self::confirm::Question;
use self::course::CourseList;
use self::help::Help;
use self::new_game::{GameKind, NewGameForm};
use self::settings::SettingsForm;
use self::shelf::Shelf;
use super::App;
use crate::config::{Change, Command, Key, Settings};
use crate::session::{Choices, Daily, Day, Fingerprint, GameId, KeptCollection, Request, Tab};
use crate::sudoku;
use crate::sudoku::Lesson;
use crate::tui::input::Input;

#[derive(Debug)]
pub(crate) enum Dialog {
    Welcome,
    Help(Help),
    Statistics,
    NewGame(NewGameForm),
    Confirm(Question),
    Shelf(Shelf),
    Choose(Chooser),
    Course(CourseList),
    Settings(SettingsForm),
    Calendar(Calendar),
    Copied(String),
}

impl Dialog {
    pub(super) fn input(&mut self, press: Press, settings: &Settings, last_day: Day) -> Response {
        match self {
            Self::Help(help) => help.input(press.input),
            _ if press.input == Input::Command(Command::Help) => Response::OpenHelp,
            Self::Welcome => welcome::input(press.input),
            Self::Statistics => statistics::input(press.input),
            Self::NewGame(form) => form.input(press.input),
            Self::Confirm(question) => question.input(press),
            Self::Shelf(shelf) => shelf.input(press),
            Self::Choose(chooser) => chooser.input(press.input),
            Self::Course(course) => course.input(press.input),
            Self::Settings(form) => form.input(press.input, settings),
            Self::Calendar(calendar) => calendar.input(press.input, last_day),
            Self::Copied(_) => copied::input(press.input),
        }
    }
}

/// A key or a click, as a dialog gets it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Press {
    /// What it means under the player's key bindings.
    pub(super) input: Input,
    /// What the key types, in lower case, whatever it is bound to.
    letter: Option<char>,
}

impl Press {
    pub(super) fn of_key(key: Key, input: Input) -> Self {
        let letter = match key {
            Key::Char(typed) => Some(typed.to_ascii_lowercase()),
            _ => None,
        };
        Self { input, letter }
    }

    pub(super) fn of_click(input: Input) -> Self {
        Self { input, letter: None }
    }
}

/// What a dialog asks of the app.
#[derive(Debug)]
pub(super) enum Response {
    /// Stay open. The dialog has dealt with the press, or ignores it.
    Stay,
    /// Stay open, and scroll the text down by this many lines.
    Scroll(isize),
    /// Stay open, but be about the other game.
    SwitchGame,
    /// Stay open, and delete this game from the disk.
    Delete(GameId),
    /// Stay open until the store has read this game, and then go on with it.
    Unshelve(GameId),
    /// The same two for a collection, whose puzzles are then listed.
    DeleteCollection(Fingerprint),
    UnshelveCollection(Fingerprint),
    /// Stay open, and change a setting.
    Set(Change),
    /// Lay the help over this dialog.
    OpenHelp,
    /// Give way to another dialog.
    ReturnTo(Box<Dialog>),
    Close,
    /// Close, and let the screen have this input.
    HandOver(Input),
    /// Close, and take the step that was asked about.
    Confirmed(Question),
    /// Close, and start a game.
    Start(GameKind, Choices),
    /// Close, and play this day's game on the screen that is chosen.
    PlayDaily(Day),
    /// Close, and play the puzzle at this place.
    Open(Arc<KeptCollection>, usize),
    /// Close, and open this lesson.
    Learn(Lesson),
}

impl Response {
    /// For input that a dialog has no use of its own for: it can be closed, or left for a screen,
    /// the settings or the calendar.
    fn usual(input: Input) -> Self {
        match input {
            Input::Command(Command::Close) => Self::Close,
            Input::Command(Command::Switch | Command::Settings | Command::Daily)
            | Input::Tab(_) => Self::HandOver(input),
            _ => Self::Stay,
        }
    }
}

impl App {
    /// Does what the open dialog asks for.
    pub(super) fn follow(&mut self, response: Response) {
        if !matches!(response, Response::Scroll(_)) {
            self.scroll = 0;
        }
        match response {
            Response::Stay => {}
            Response::Scroll(lines) => self.scroll_by(lines),
            Response::SwitchGame => self.tab = self.tab.other(),
            Response::Delete(id) => self.outbox.store(Request::Forget(id)),
            Response::Unshelve(id) => self.outbox.store(Request::Unshelve(id)),
            Response::DeleteCollection(id) => self.forget_collection(id),
            Response::UnshelveCollection(id) => self.outbox.store(Request::UnshelveCollection(id)),
            Response::Set(change) => self.change_setting(change),
            Response::OpenHelp => self.dialog = Some(Dialog::Help(Help::over(self.dialog.take()))),
            Response::ReturnTo(dialog) => self.dialog = Some(*dialog),
            Response::Close => self.dialog = None,
            Response::HandOver(input) => {
                self.dialog = None;
                self.screen_input(input);
            }
            Response::Confirmed(question) => {
                self.dialog = None;
                self.go_ahead(question);
            }
            Response::Start(kind, choices) => {
                self.dialog = None;
                self.start_chosen(kind, choices);
            }
            Response::PlayDaily(day) => {
                self.dialog = None;
                self.open_daily(Daily { tab: self.tab, day });
            }
            Response::Open(collection, index) => {
                self.dialog = None;
                self.start_from(collection, index);
            }
            Response::Learn(lesson) => {
                self.dialog = None;
                self.start_lesson(lesson, true);
            }
        }
        // The screen that a dialog uncovers may have no game yet, as after the welcome.
        if self.dialog.is_none() {
            self.show(self.tab);
        }
    }

    /// Takes the step that `question` is about.
    pub(super) fn go_ahead(&mut self, question: Question) {
        let give_up = Input::Command(Command::GiveUp);
        match (question, self.tab, &mut self.guess, &mut self.sudoku) {
            (Question::GiveUp, Tab::Guess, Some(screen), _) => {
                screen.input(give_up, &mut self.outbox);
            }
            (Question::GiveUp, Tab::Sudoku, _, Some(screen)) => {
                screen.input(give_up, &self.settings, &mut self.outbox);
            }
            (Question::Lock, _, _, Some(screen)) => {
                let game = screen.game().locked();
                self.start_sudoku(game);
            }
            _ => {}
        }
    }

    fn start_chosen(&mut self, kind: GameKind, choices: Choices) {
        // A daily has its own rules, and leaves the choices for other games as they were.
        match kind {
            GameKind::Daily(_) => self.choices.guess.scoring = choices.guess.scoring,
            _ => self.choices = choices,
        }
        match kind {
            GameKind::Daily(tab) => self.open_daily(Daily { tab, day: self.today }),
            GameKind::Guess => self.new_game(Tab::Guess),
            GameKind::GeneratedSudoku => self.new_game(Tab::Sudoku),
            GameKind::TypedSudoku => self
                .start_sudoku(sudoku::Game::draft_of(choices.sudoku.variant, choices.sudoku.shape)),
        }
    }
}
