//! The Guess screen, with a part for each side: the player answers the program's guesses, or guesses
//! the program's number. In a duel the two take turns.
//!
//! Each part turns inputs into moves on its side of the game. This file hands an input to the part
//! whose turn it is, and does what is common to both: the controls, saving, and asking the coach.
//! `draw` places the part beside the `record` of the game, or shows its `ending` and `review`.

mod answering;
mod cards;
mod commands;
pub(crate) mod draw;
mod ending;
pub(crate) mod footer;
mod grid;
mod guessing;
mod history;
mod record;
mod review;
mod view;

use crate::config::{Command, Key};
use crate::guess::{Coach, Control, GuessGame, Prospect, Review, Scoring, Side};
use crate::session::{AnyGame, GuessMode, Play};
use crate::tui::dialogs::confirm::Question;
use crate::tui::dialogs::splits::Splits;
use crate::tui::input::Input;
use crate::tui::job::{Job, Lane};
use crate::tui::outbox::Outbox;
use crate::tui::request::Request;
use crate::tui::widgets::{Note, Tone, list};
pub(crate) use answering::{Answering, Stage};
pub(crate) use guessing::Guessing;

#[derive(Debug)]
pub(crate) struct GuessScreen {
    pub(crate) play: Play<GuessGame>,
    pub(crate) answering: Answering,
    pub(crate) guessing: Guessing,
    /// What came of a command that belongs to neither part.
    pub(crate) note: Option<Note>,
    /// Whether the note tells of a restart, and so is to name the key that takes it back.
    pub(crate) is_just_restarted: bool,
    /// Whether the coach is looking for the best guess.
    pub(crate) is_thinking: bool,
    /// `None` until the game has ended and the job has finished.
    pub(crate) review: Option<Review>,
}

/// What the screen has to do after one of its parts has taken an input.
#[derive(Debug)]
enum FollowUp {
    Nothing,
    /// The game is to be saved.
    Game,
    /// The game is to be saved, and the coach is to be asked.
    Question(Coach),
}

impl GuessScreen {
    pub(super) fn new(play: Play<GuessGame>, outbox: &mut Outbox) -> Self {
        let mut screen = Self {
            answering: Answering::new(!play.begun && play.game.setup().asks_for_secret()),
            guessing: Guessing::new(play.game.setup().rules),
            play,
            note: None,
            is_just_restarted: false,
            is_thinking: false,
            review: None,
        };
        screen.renew_jobs(outbox);
        screen
    }

    /// Whose part is showing, until the game has ended. A game with a secret of the player's
    /// starts by asking for it.
    pub(crate) fn side(&self) -> Option<Side> {
        if self.is_at_welcome() { Some(Side::Computer) } else { self.play.game.turn() }
    }

    pub(crate) fn is_at_welcome(&self) -> bool {
        matches!(self.answering.stage, Stage::Welcome(_))
    }

    /// Whether the ways to play are on offer. A player who has asked for a duel has chosen already.
    pub(crate) fn is_at_door(&self) -> bool {
        self.is_at_welcome() && !self.play.game.setup().is_duel()
    }

    /// The way to play that `input` starts at the door, unless that is this game itself.
    pub(super) fn other_mode_chosen(&self, input: Input) -> Option<GuessMode> {
        let row = self.answering.door_row;
        let is_chosen = self.is_at_door() && list::opens(input, row);
        Some(GuessMode::ALL[row]).filter(|&mode| is_chosen && mode != GuessMode::Computer)
    }

    pub(crate) fn has_faults_to_explain(&self) -> bool {
        self.review
            .as_ref()
            .is_some_and(|review| review.rows.iter().any(|row| row.better.is_some()))
    }

    /// The charts of the guess that `input` points at, or for the hint key, of the costliest.
    pub(super) fn splits_asked_for(&self, input: Input) -> Option<Splits> {
        let rows = &self.review.as_ref()?.rows;
        let chosen = match input {
            Input::Row(row) => row,
            // With one secret left, a wasted guess costs the most and has nothing to show.
            Input::Command(Command::Hint) => {
                let faults = (0..rows.len()).filter(|&row| rows[row].groupings.is_some());
                faults
                    .max_by_key(|&row| (rows[row].before > 1, (1000.0 * rows[row].cost) as u64))?
            }
            _ => return None,
        };
        Splits::new(rows, chosen)
    }

    /// A copy of the game to save.
    pub(super) fn snapshot(&mut self) -> Play<AnyGame> {
        self.play.settle(AnyGame::Guess)
    }

    /// What the app must ask before this input can take effect.
    pub(super) fn question_before(&self, input: Input) -> Option<Question> {
        let game = &self.play.game;
        let gives_up =
            input == Input::Command(Command::GiveUp) && !self.is_at_welcome() && !game.is_over();
        (gives_up && game.setup().asks_before_giving_up()).then_some(Question::GiveUp)
    }

    /// A guess is shown with spaces and may be typed so. After a digit, a space is no command.
    pub(super) fn own_meaning(&self, key: Key, bound: Option<Command>) -> Option<Input> {
        let is_after_digit = self.side() == Some(Side::Player) && self.guessing.is_after_digit;
        let is_spacing =
            key == Key::Char(' ') && bound == Some(Command::CrossOut) && is_after_digit;
        is_spacing.then_some(Input::Symbol(' '))
    }

    pub(super) fn input(&mut self, input: Input, outbox: &mut Outbox) {
        self.note = None;
        self.is_just_restarted = false;
        let change = match (input, control_of(input)) {
            (Input::Command(Command::Scoring), _) => return self.change_scoring(outbox),
            (Input::Command(Command::ShowSecret), _) => self.show_secret(),
            (_, Some(control)) if !self.is_at_welcome() => self.control(control),
            _ => self.side_input(input),
        };
        if matches!(change, FollowUp::Nothing) {
            return;
        }
        self.play.begun = true;
        self.renew_jobs(outbox);
        if let FollowUp::Question(coach) = change {
            self.is_thinking = true;
            outbox.run(Job::BestGuess(coach));
        }
        outbox.save(self.snapshot());
        if self.play.game.is_over() && self.play.daily().is_some() {
            // For the streak.
            outbox.store(Request::Statistics);
        }
    }

    /// Hands the coach's guess to the side that asked for it.
    pub(super) fn take_best_guess(&mut self, best: Option<Prospect>, outbox: &mut Outbox) {
        self.is_thinking = false;
        let Some(best) = best else { return };
        let game = &mut self.play.game;
        if game.turn() == Some(Side::Player) {
            game.with_player(|game| self.guessing.take_hint(game, best));
        } else if let Some(advice) = game.with_computer(|game| game.take_advice(best)) {
            self.answering.note = Note::some(Tone::Plain, advice);
        }
        outbox.save(self.snapshot());
    }

    fn side_input(&mut self, input: Input) -> FollowUp {
        let side = self.side();
        let game = &mut self.play.game;
        let change = match side {
            // Until the coach has spoken, there is no guess to answer.
            Some(Side::Computer) if self.is_thinking => None,
            Some(Side::Computer) => game.with_computer(|game| self.answering.input(game, input)),
            Some(Side::Player) => game.with_player(|game| self.guessing.input(game, input)),
            None => None,
        };
        change.unwrap_or(FollowUp::Nothing)
    }

    fn control(&mut self, control: Control) -> FollowUp {
        self.answering = Answering::new(false);
        if let Err(reason) = self.play.control(control) {
            self.note = Note::some(Tone::Plain, reason);
            return FollowUp::Nothing;
        }
        if control == Control::Restart {
            self.note = Note::some(Tone::Plain, "Restarted with the same secret.");
            self.is_just_restarted = true;
        }
        self.guessing.start_turn(self.play.game.setup().rules);
        FollowUp::Game
    }

    /// Takes up the offer to read the answers as cows, if there is one, and else only changes words.
    fn change_scoring(&mut self, outbox: &mut Outbox) {
        let game = &mut self.play.game;
        let text = if game.with_computer(|game| self.answering.exchange.reread(game)) == Some(true)
        {
            "I have taken your earlier answers as cows and bulls. Now give those for this guess."
        } else {
            let scoring = game.setup().scoring.other();
            game.set_scoring(scoring);
            scoring.explain()
        };
        self.note = Note::some(Tone::Plain, text);
        self.after_change_of_scoring(outbox);
    }

    pub(super) fn set_scoring(&mut self, scoring: Scoring, outbox: &mut Outbox) {
        if scoring != self.play.game.setup().scoring {
            self.play.game.set_scoring(scoring);
            self.note = None;
            self.is_just_restarted = false;
            self.after_change_of_scoring(outbox);
        }
    }

    /// Drops what was said or half answered in the old words.
    fn after_change_of_scoring(&mut self, outbox: &mut Outbox) {
        self.guessing.note = None;
        if !self.is_at_welcome() {
            self.answering = Answering::new(false);
        }
        outbox.save(self.snapshot());
    }

    fn show_secret(&mut self) -> FollowUp {
        if let Some(game) = self.play.game.computer()
            && !self.is_at_welcome()
        {
            self.note = Note::some(Tone::Plain, game.reminder());
        }
        FollowUp::Nothing
    }

    /// Calls off what was asked about the game as it was, and has it reviewed if it has ended.
    fn renew_jobs(&mut self, outbox: &mut Outbox) {
        outbox.cancel(Lane::Coaching);
        self.is_thinking = false;
        self.review = None;
        if self.play.game.can_be_reviewed() {
            outbox.run(Job::Review(self.play.game.clone()));
        }
    }
}

/// The control that `input` asks for, if any.
fn control_of(input: Input) -> Option<Control> {
    match input {
        Input::Command(Command::Undo) => Some(Control::Undo),
        Input::Command(Command::Redo) => Some(Control::Redo),
        Input::Command(Command::Restart) => Some(Control::Restart),
        Input::Command(Command::GiveUp) => Some(Control::GiveUp),
        _ => None,
    }
}

/// The digit that `input` types.
fn typed_digit(input: Input) -> Option<u8> {
    let Input::Symbol(symbol) = input else { return None };
    symbol.to_digit(10).map(|digit| digit as u8)
}
