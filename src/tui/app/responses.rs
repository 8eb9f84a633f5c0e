//! Opening a dialog, and doing what it asks for.

use std::any::Any;

use super::{App, Effect};
use crate::config::{Change, Command};
use crate::session::{Choices, Daily, Tab};
use crate::sudoku::Game;
use crate::tui::dialogs::confirm::Question;
use crate::tui::dialogs::help::Help;
use crate::tui::dialogs::new_game::GameKind;
use crate::tui::dialogs::{Dialog, Response};
use crate::tui::input::Input;
use crate::tui::request::Request;

impl App {
    pub(super) fn open(&mut self, dialog: impl Dialog) {
        self.dialog = Some(Box::new(dialog));
    }

    pub(crate) fn is_open<D: Dialog>(&self) -> bool {
        self.dialog_ref::<D>().is_some()
    }

    /// The open dialog, if it is a `D`.
    pub(super) fn dialog_ref<D: Dialog>(&self) -> Option<&D> {
        (self.dialog.as_deref()? as &dyn Any).downcast_ref()
    }

    pub(super) fn dialog_mut<D: Dialog>(&mut self) -> Option<&mut D> {
        (self.dialog.as_deref_mut()? as &mut dyn Any).downcast_mut()
    }

    pub(super) fn dialog_input(&mut self, input: Input) {
        let response = if input == Input::Command(Command::Help) && !self.is_open::<Help>() {
            self.open_help();
            Response::Stay
        } else {
            let Some(mut dialog) = self.dialog.take() else { return };
            let response = dialog.input(input, &self.overview());
            self.dialog = response.stays_open().then_some(dialog);
            response
        };
        self.follow(response);
    }

    fn follow(&mut self, response: Response) {
        if !matches!(response, Response::Scroll(_)) {
            self.scroll = 0;
        }
        match response {
            Response::Stay | Response::Close => {}
            Response::Scroll(lines) => self.scroll_by(lines),
            Response::SwitchGame => self.tab = self.tab.other(),
            Response::Store(request) => self.outbox.store(request),
            Response::DeleteCollection(id) => self.forget_collection(id),
            Response::Set(change) => self.change_setting(change),
            Response::ReturnTo(dialog) => self.dialog = Some(dialog),
            Response::HandOver(input) => self.route(input),
            Response::Confirmed(question) => self.go_ahead(question),
            Response::Start(kind, choices) => self.start_chosen(kind, choices),
            Response::PlayDaily(day) => self.open_daily(Daily { tab: self.tab, day }),
            Response::Open(collection, index) => self.start_from(collection, index),
            Response::Learn(unit) => self.start_unit(unit, true),
            Response::Review(game) => self.review_finished(game),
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
            GameKind::TypedSudoku => {
                self.start_sudoku(Game::draft_of(choices.sudoku.variant, choices.sudoku.shape));
            }
        }
    }

    /// Most settings are read afresh for each key and frame. The others take effect here.
    fn change_setting(&mut self, change: Change) {
        let before = self.settings.clone();
        if let Err(cause) = self.settings.apply(change) {
            self.notices.push(cause);
            return;
        }
        self.outbox.store(Request::Set(change));
        self.outbox.push(Effect::Reconfigure);

        if self.settings.scoring != before.scoring
            && let Some(scoring) = self.settings.scoring
        {
            self.choices.guess.scoring = scoring;
            if let Some(screen) = &mut self.guess {
                screen.set_scoring(scoring, &mut self.outbox);
            }
        }
        if self.settings.flag_mistakes
            && !before.flag_mistakes
            && let Some(screen) = &mut self.sudoku
        {
            screen.flag_wrong_entries(&mut self.outbox);
        }
    }
}
