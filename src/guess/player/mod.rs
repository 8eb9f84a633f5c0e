//! The game in which the user guesses and the program holds the secret.

mod record;
mod review;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use record::Record;
pub(crate) use review::Review;
pub(crate) use text::HintStage;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use serde::{Deserialize, Serialize};

use super::field::Field;
use super::{Code, CodeError, Digits, Ending, Guesser, Row, Setup, stored};
use crate::timeline::Timeline;

/// A move, as it is saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "move", rename_all = "snake_case")]
enum Move {
    Guess {
        #[serde(with = "stored::code")]
        guess: Code,
    },
    /// Crosses a digit out, or brings it back.
    Cross {
        digit: u8,
    },
    GiveUp,
    Restart,
}

/// The help that the user has had. It is outside the timeline, so that undo cannot erase it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Help {
    hinted: bool,
    took_back: bool,
}

/// What the moves add up to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Sheet {
    guesses: Vec<Code>,
    crossed_out: Digits,
    given_up: bool,
}

impl Sheet {
    fn apply(&mut self, next: Move) {
        match next {
            Move::Guess { guess } => self.guesses.push(guess),
            Move::Cross { digit } => self.crossed_out = self.crossed_out.toggled(digit),
            Move::GiveUp => self.given_up = true,
            Move::Restart => *self = Self::default(),
        }
    }
}

/// Why a guess is not accepted. It costs nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error("This game has ended.")]
    GameOver,
}

/// A game in which the user guesses. Its hints and result are in `text.rs`.
#[derive(Clone, Debug)]
pub(crate) struct PlayerGame {
    setup: Setup,
    seed: u64,
    secret: Code,
    timeline: Timeline<Move>,
    help: Help,
    sheet: Sheet,
    rows: Vec<Row>,
    field: Field,
}

impl PlayerGame {
    /// A game whose secret is drawn from the seed.
    pub(crate) fn new(setup: Setup, seed: u64) -> Self {
        let codes = setup.length.codes();
        // Inverted, so that the secret is unrelated to how the program would play this seed.
        let secret = codes[Pcg64::seed_from_u64(!seed).random_range(0..codes.len())];
        Self::with_secret(Setup { guesser: Guesser::Me, ..setup }, seed, secret)
    }

    fn with_secret(setup: Setup, seed: u64, secret: Code) -> Self {
        Self {
            setup,
            seed,
            secret,
            timeline: Timeline::default(),
            help: Help::default(),
            sheet: Sheet::default(),
            rows: Vec::new(),
            field: Field::new(setup.length),
        }
    }

    pub(crate) fn setup(&self) -> Setup {
        self.setup
    }

    /// Whether no move was ever made.
    pub(crate) fn is_fresh(&self) -> bool {
        self.timeline.played().is_empty() && self.timeline.undone().is_empty()
    }

    /// The guesses with their answers, oldest first.
    pub(crate) fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub(crate) fn crossed_out(&self) -> Digits {
        self.sheet.crossed_out
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        self.setup.ending(&self.rows, self.sheet.given_up)
    }

    /// The secret, once the game has ended.
    pub(crate) fn secret(&self) -> Option<Code> {
        self.ending().map(|_| self.secret)
    }

    /// Whether a hint was used or a guess taken back.
    pub(crate) fn is_assisted(&self) -> bool {
        self.help != Help::default()
    }

    /// Scores a typed guess.
    pub(crate) fn guess(&mut self, typed: &str) -> Result<(), Refusal> {
        let guess = Code::parse(typed, self.setup.length)?;
        if self.play(Move::Guess { guess }) { Ok(()) } else { Err(Refusal::GameOver) }
    }

    /// Crosses a digit out, or brings it back. It is only a note: the digit can still be guessed.
    /// This and the four below return whether anything changed.
    pub(crate) fn cross(&mut self, digit: u8) -> bool {
        self.play(Move::Cross { digit })
    }

    pub(crate) fn give_up(&mut self) -> bool {
        self.play(Move::GiveUp)
    }

    /// Clears the guesses and keeps the secret, which counts as taking them back.
    pub(crate) fn restart(&mut self) -> bool {
        self.play(Move::Restart)
    }

    pub(crate) fn undo(&mut self) -> bool {
        let undone = self.timeline.undo().is_some();
        self.replay();
        undone
    }

    pub(crate) fn redo(&mut self) -> bool {
        let redone = self.timeline.redo().is_some();
        self.replay();
        redone
    }

    fn is_legal(&self, next: Move) -> bool {
        match next {
            Move::Restart => self.sheet != Sheet::default(),
            _ if self.ending().is_some() => false,
            Move::Guess { guess } => guess.length() == self.setup.length,
            Move::Cross { digit } => Digits::ALL.contains(digit),
            Move::GiveUp => true,
        }
    }

    fn play(&mut self, next: Move) -> bool {
        let legal = self.is_legal(next);
        if legal {
            self.timeline.push(next);
            let mut sheet = self.sheet.clone();
            sheet.apply(next);
            self.show(sheet);
        }
        legal
    }

    fn replay(&mut self) {
        let mut sheet = Sheet::default();
        self.timeline.played().iter().for_each(|&next| sheet.apply(next));
        self.show(sheet);
    }

    /// Moves on to `sheet`, and notes it if that hides an answer or the secret that the user saw.
    fn show(&mut self, sheet: Sheet) {
        let extends = sheet.guesses.starts_with(&self.sheet.guesses);
        self.help.took_back |= !extends || self.sheet.given_up && !sheet.given_up;
        if !extends {
            self.rows.clear();
            self.field = Field::new(self.setup.length);
        }
        for &guess in &sheet.guesses[self.rows.len()..] {
            let feedback = self.secret.score(guess);
            self.field.narrow(guess, feedback);
            self.rows.push(Row { guess, feedback, remaining: self.field.len() });
        }
        self.sheet = sheet;
    }
}
