//! The part of the screen on which the player answers the program's guesses.
//!
//! The game's [`Exchange`] decides what is asked next and what is refused. This part feeds it from
//! the pickers, shows its refusals as notes, and has a [`Stage`] for each thing that needs other
//! keys: typing a number, and choosing a row to fix.

pub(super) mod draw;
mod pickers;
mod welcome;

use self::pickers::Pickers;
use super::{FollowUp, typed_digit};
use crate::config::Command;
use crate::guess::{ComputerGame, Count, Exchange, Progress, RefusedClaim, Scoring};
use crate::session::GuessMode;
use crate::tui::input::Input;
use crate::tui::widgets::{Note, Tone, list};

/// Longer than any secret, so that a digit too many is refused rather than dropped.
const MOST_TYPED: usize = 6;

/// What the screen is asking for. A text is what has been typed so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    /// The optional secret, before the first guess.
    Welcome(String),
    /// The answer to the current guess.
    Answer,
    /// Which row to fix. It holds the row that is selected.
    ChooseRow(usize),
    /// A new answer for this row.
    Fix(usize),
    /// The secret, to find the wrong answers.
    Reveal(String),
    /// The guess that the player has made in place of the program's.
    Instead(String),
}

#[derive(Debug)]
pub(crate) struct Answering {
    pub(crate) stage: Stage,
    pub(crate) exchange: Exchange,
    pub(crate) pickers: Pickers,
    pub(crate) note: Option<Note>,
    /// Which of the ways to play is selected at the welcome. The first is this game.
    pub(super) door_row: usize,
    /// Whether the last answer was over after one question, so that a 0 may be meant for the second.
    is_second_just_skipped: bool,
}

impl Answering {
    pub(super) fn new(asks_for_secret: bool) -> Self {
        Self::at(if asks_for_secret { Stage::Welcome(String::new()) } else { Stage::Answer })
    }

    /// The start of a stage.
    fn at(stage: Stage) -> Self {
        let exchange = match stage {
            Stage::Fix(row) => Exchange::fixing(row),
            _ => Exchange::default(),
        };
        Self {
            stage,
            exchange,
            pickers: Pickers::default(),
            note: None,
            door_row: 0,
            is_second_just_skipped: false,
        }
    }

    /// Takes the commands that work at every stage of a turn, and leaves the rest to the stage.
    pub(super) fn input(&mut self, game: &mut ComputerGame, input: Input) -> FollowUp {
        // A refusal stays in view while the player works on it. Any other note has been read.
        if self.exchange.refused.is_none() {
            self.note = None;
        }
        match input {
            _ if matches!(self.stage, Stage::Welcome(_)) => return self.welcome_input(game, input),
            Input::Command(Command::Close) => *self = Self::at(Stage::Answer),
            Input::Command(Command::Hint) => {
                self.note = game.hint().and_then(|hint| Note::some(Tone::Plain, hint));
            }
            Input::Command(Command::Reveal) => *self = Self::at(Stage::Reveal(String::new())),
            Input::Command(Command::Instead) if !game.setup().is_duel() => {
                *self = Self::at(Stage::Instead(String::new()));
            }
            Input::Command(Command::Fix) => self.ask_which_row(game),
            Input::Row(row) if row < game.rows().len() => *self = Self::at(Stage::Fix(row)),
            _ => match self.stage {
                Stage::ChooseRow(selected) => self.row_input(game, input, selected),
                Stage::Answer | Stage::Fix(_) => return self.answer_input(game, input),
                _ => return self.number_input(game, input),
            },
        }
        FollowUp::Nothing
    }

    fn welcome_input(&mut self, game: &mut ComputerGame, input: Input) -> FollowUp {
        match input {
            _ if list::opens(input, self.door_row) => {
                return self.number_input(game, Input::Command(Command::Accept));
            }
            Input::Command(Command::Up | Command::Down) | Input::Row(_)
                if !game.setup().is_duel() =>
            {
                self.door_row = list::moved(input, self.door_row, GuessMode::ALL.len());
            }
            // Only this game has a use for a number.
            Input::Symbol(_) | Input::Command(Command::Close) => self.door_row = 0,
            _ => {}
        }
        self.number_input(game, input)
    }

    fn number_input(&mut self, game: &mut ComputerGame, input: Input) -> FollowUp {
        let (Stage::Welcome(typed) | Stage::Reveal(typed) | Stage::Instead(typed)) =
            &mut self.stage
        else {
            return FollowUp::Nothing;
        };
        let has_room = typed.chars().count() < MOST_TYPED;
        match input {
            Input::Symbol(symbol) if has_room && symbol.is_alphanumeric() => typed.push(symbol),
            Input::Command(Command::Erase) => {
                typed.pop();
            }
            Input::Command(Command::Accept) => {
                let number = std::mem::take(typed);
                return self.take_number(game, &number);
            }
            _ => {}
        }
        FollowUp::Nothing
    }

    fn take_number(&mut self, game: &mut ComputerGame, number: &str) -> FollowUp {
        let outcome = match self.stage {
            Stage::Welcome(_) => game.start(number).map(|()| None).map_err(Into::into),
            Stage::Instead(_) => game.play_instead(number).map(|()| None),
            _ => game.reveal(number).map(|findings| Note::some(Tone::Plain, findings.join("\n"))),
        };
        match outcome {
            Ok(note) => {
                *self = Self { note, ..Self::at(Stage::Answer) };
                FollowUp::Game
            }
            Err(reason) => {
                self.note = Note::some(Tone::Warning, reason);
                FollowUp::Nothing
            }
        }
    }

    /// Offers the first row under suspicion, or else the newest. The refusal is kept, so that the
    /// history still marks its suspects.
    fn ask_which_row(&mut self, game: &ComputerGame) {
        let Some(newest) = game.rows().len().checked_sub(1) else {
            self.note = Note::some(Tone::Plain, "Nothing to fix.");
            return;
        };
        let suspect = self.exchange.suspects().first().copied();
        self.stage = Stage::ChooseRow(suspect.unwrap_or(newest));
    }

    fn row_input(&mut self, game: &ComputerGame, input: Input, selected: usize) {
        let wanted = match input {
            Input::Command(Command::Accept) => {
                *self = Self::at(Stage::Fix(selected));
                return;
            }
            Input::Command(Command::Up) => selected.saturating_sub(1),
            Input::Command(Command::Down) => selected + 1,
            _ => match typed_digit(input) {
                // The history numbers its rows from 1.
                Some(number) => usize::from(number).saturating_sub(1),
                None => selected,
            },
        };
        self.stage = Stage::ChooseRow(wanted.min(game.rows().len() - 1));
    }

    fn answer_input(&mut self, game: &mut ComputerGame, input: Input) -> FollowUp {
        let progress = match input {
            Input::Command(Command::Accept) => self.accept(game),
            Input::Command(Command::Yes) => self.exchange.say_yes(game),
            Input::Command(Command::Insist) => self.insist(game),
            _ => {
                self.picker_input(game, input);
                None
            }
        };
        progress.map_or(FollowUp::Nothing, |progress| self.show(game, progress))
    }

    /// Gives what the pickers show, unless the player may not have meant it.
    fn accept(&mut self, game: &mut ComputerGame) -> Option<Progress> {
        let [first, second] = self.pickers.values(&self.exchange, game);
        let is_at_first = self.pickers.focus == Count::First;
        if std::mem::take(&mut self.is_second_just_skipped) && is_at_first && first == 0 {
            self.pickers = Pickers::default();
            self.note = Note::some(Tone::Warning, game.new_guess_warning());
            return None;
        }
        if let Some(count) = self.pickers.unchosen(&self.exchange, game) {
            // A refusal that is in view stays, with its ways forward.
            if self.exchange.refused.is_none() {
                let name = game.setup().scoring.names()[count as usize];
                let text = format!("Choose {name} first: type it, or turn its picker.");
                self.note = Note::some(Tone::Plain, text);
            }
            return None;
        }
        Some(if is_at_first {
            self.exchange.give(game, first)
        } else {
            // The arrows, or a second digit, can reach the second count without an Enter.
            self.exchange.give_both(game, first, second)
        })
    }

    fn insist(&mut self, game: &mut ComputerGame) -> Option<Progress> {
        let progress = self.exchange.insist(game);
        // A refusal that is in view stays, as it says why insisting cannot help.
        if progress.is_none() && self.note.is_none() {
            self.note = Note::some(Tone::Plain, "Nothing to insist on.");
        }
        progress
    }

    fn picker_input(&mut self, game: &ComputerGame, input: Input) {
        self.pickers.input(input, &self.exchange, game);
        if self.pickers.focus == Count::First {
            self.exchange.back_to_first();
        }
        if let Input::Symbol(symbol) = input
            && let Err(reason) = game.read_count(&symbol.to_string())
        {
            self.replace_refusal(Note::some(Tone::Warning, reason));
        }
    }

    /// Sets the pickers and the note to where the exchange has got.
    fn show(&mut self, game: &ComputerGame, progress: Progress) -> FollowUp {
        let scoring = game.setup().scoring;
        match progress {
            Progress::Answered => {
                let coach = if self.stage == Stage::Answer { game.coach() } else { None };
                let (note, is_second_just_skipped) = (self.receipt(game), self.skips_second(game));
                *self = Self { note, is_second_just_skipped, ..Self::at(Stage::Answer) };
                return coach.map_or(FollowUp::Game, FollowUp::Question);
            }
            Progress::AskSecond { first } => {
                self.pickers =
                    Pickers { focus: Count::Second, first: Some(first), ..Pickers::default() };
                self.replace_refusal(None);
            }
            Progress::AskAgain(refused) => {
                self.pickers.clear_focused();
                self.note = refusal_note(&refused, scoring);
            }
            Progress::StartOver(refused) => {
                self.pickers = Pickers::default();
                self.note = refusal_note(&refused, scoring);
            }
        }
        FollowUp::Nothing
    }

    /// What to say of an answer that was taken. After one question instead of two, the next guess
    /// is easily mistaken for the second question.
    fn receipt(&self, game: &ComputerGame) -> Option<Note> {
        if let Stage::Fix(row) = self.stage {
            return Note::some(Tone::Good, format!("Answer {} is fixed.", row + 1));
        }
        if !self.skips_second(game) {
            return None;
        }
        let last = game.rows().last()?;
        let answer = game.setup().scoring.say(last.feedback);
        Note::some(Tone::Good, format!("This is a new guess: {} got {answer}.", last.guess))
    }

    /// Whether the answer just taken had only one question, and the program's next guess follows.
    fn skips_second(&self, game: &ComputerGame) -> bool {
        self.stage == Stage::Answer
            && self.pickers.focus == Count::First
            && game.ending().is_none()
            && !game.setup().is_duel()
    }

    /// The player can insist only on a refusal that is in view, so it goes when its note does.
    fn replace_refusal(&mut self, note: Option<Note>) {
        self.exchange.forget_refusal();
        self.note = note;
    }
}

/// The note repeats the claim, because the pickers no longer show it.
fn refusal_note(refused: &RefusedClaim, scoring: Scoring) -> Option<Note> {
    let RefusedClaim { claim, reason, .. } = refused;
    let [first_name, second_name] = scoring.names();
    let claimed = match claim.second {
        Some(second) => format!("{first_name}={} {second_name}={second}", claim.first),
        None => format!("{first_name}={}", claim.first),
    };
    Note::some(Tone::Warning, format!("Answer again. {claimed} cannot be.\n{reason}"))
}
