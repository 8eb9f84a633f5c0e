//! The game in which the user guesses and the program holds the secret.
//!
//! The moves add up to a [`PlayerState`] of guesses and notes, and the history is those
//! guesses scored. Any move can be undone, but the user cannot forget an answer, so taking one back
//! is noted as help. `text` has the hints and the result, and `review` looks back at the end.

mod notepad;
mod record;
mod review;
mod split;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use notepad::Mark;
pub(crate) use record::PlayerRecord;
pub(crate) use review::{Grade, Review, ReviewRow};
pub(crate) use split::Grouping;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use self::notepad::Notepad;
use super::secrets::Secrets;
use super::{
    Code, Control, Ending, HistoryRow, Knowledge, Phrasing, RuleBreach, Rules, Scoring, Setup,
};
use crate::timeline::Timeline;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum PlayerMove {
    Guess(Code),
    Mark(Mark),
    /// Notes what each answer so far proves by itself.
    FillNotes,
    GiveUp,
    Restart,
}

/// The help that the user has had. It is outside the timeline, so that undo cannot erase it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct HelpTaken {
    hinted: bool,
    took_back: bool,
    /// The guesses that hints have named.
    suggested: Vec<Code>,
}

/// What the moves add up to.
#[derive(Clone, Debug, PartialEq, Eq)]
struct PlayerState {
    guesses: Vec<Code>,
    notes: Notepad,
    is_given_up: bool,
}

impl PlayerState {
    const BLANK: Self = Self { guesses: Vec::new(), notes: Notepad::BLANK, is_given_up: false };

    fn apply(&mut self, next: PlayerMove, rules: Rules, secret: Code) {
        match next {
            PlayerMove::Guess(guess) => self.guesses.push(guess),
            PlayerMove::Mark(mark) => self.notes.mark(mark),
            PlayerMove::FillNotes => {
                for &guess in &self.guesses {
                    let mut fitting = Secrets::new(rules);
                    fitting.narrow(guess, secret.score(guess));
                    self.notes.take_in(&Knowledge::new(&fitting));
                }
            }
            PlayerMove::GiveUp => self.is_given_up = true,
            PlayerMove::Restart => *self = Self::BLANK,
        }
    }
}

/// Why a guess is not accepted. It uses up no attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum GuessRefusal {
    #[error(transparent)]
    Rules(#[from] RuleBreach),
    #[error("This game has ended.")]
    GameOver,
}

/// A game in which the user guesses.
#[derive(Clone, Debug)]
pub(crate) struct PlayerGame {
    setup: Setup,
    /// It belongs to the face that shows the game, and is never saved.
    pub(super) phrasing: Phrasing,
    seed: u64,
    secret: Code,
    timeline: Timeline<PlayerMove>,
    help: HelpTaken,
    page: PlayerState,
    rows: Vec<HistoryRow>,
    /// What the secret could be, for all that the rows tell.
    fitting: Secrets,
}

impl PlayerGame {
    /// A game whose secret is drawn from the seed.
    pub(crate) fn new(setup: Setup, seed: u64) -> Self {
        let numbers = setup.rules.numbers();
        // Inverted, so that the secret is unrelated to how the program would play this seed.
        let secret = numbers[Pcg64::seed_from_u64(!seed).random_range(0..numbers.len())];
        Self::with_secret(setup, seed, secret)
    }

    fn with_secret(setup: Setup, seed: u64, secret: Code) -> Self {
        Self {
            setup,
            phrasing: Phrasing::default(),
            seed,
            secret,
            timeline: Timeline::default(),
            help: HelpTaken::default(),
            page: PlayerState::BLANK,
            rows: Vec::new(),
            fitting: Secrets::new(setup.rules),
        }
    }

    pub(crate) fn setup(&self) -> Setup {
        self.setup
    }

    pub(super) fn set_scoring(&mut self, scoring: Scoring) {
        self.setup.scoring = scoring;
    }

    /// How many moves are in force.
    pub(super) fn move_count(&self) -> usize {
        self.timeline.played().len()
    }

    pub(super) fn is_last_move_a_guess(&self) -> bool {
        matches!(self.timeline.played().last(), Some(PlayerMove::Guess(_)))
    }

    /// Whether no move was ever made.
    pub(crate) fn is_fresh(&self) -> bool {
        self.timeline.is_empty()
    }

    /// The guesses with their answers, oldest first.
    pub(crate) fn rows(&self) -> &[HistoryRow] {
        &self.rows
    }

    pub(crate) fn notes(&self) -> &Notepad {
        &self.page.notes
    }

    /// How many secrets fit the answers.
    pub(crate) fn remaining(&self) -> usize {
        self.fitting.len()
    }

    /// The row in which the guess `typed` has been made already.
    pub(crate) fn earlier_row(&self, typed: &str) -> Option<usize> {
        let guess = self.setup.rules.read(typed).ok()?;
        self.rows.iter().position(|row| row.guess == guess)
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        self.setup.ending(&self.rows, self.page.is_given_up)
    }

    /// Only this module and its siblings can see it before the game has ended.
    pub(super) fn secret(&self) -> Code {
        self.secret
    }

    /// Whether a hint was used or a guess taken back.
    pub(crate) fn is_assisted(&self) -> bool {
        self.help.hinted || self.help.took_back
    }

    /// Scores a typed guess.
    pub(crate) fn guess(&mut self, typed: &str) -> Result<(), GuessRefusal> {
        let guess = self.setup.rules.read(typed)?;
        if self.play(PlayerMove::Guess(guess)) { Ok(()) } else { Err(GuessRefusal::GameOver) }
    }

    /// Makes a note, and returns whether it could.
    pub(crate) fn mark(&mut self, mark: Mark) -> bool {
        self.play(PlayerMove::Mark(mark))
    }

    /// Notes what any one answer proves outright, and returns whether that added anything. It is no
    /// help to the result, as putting the answers together is still left to the user.
    pub(crate) fn fill_notes(&mut self) -> bool {
        let mut filled = self.page.clone();
        filled.apply(PlayerMove::FillNotes, self.setup.rules, self.secret);
        filled != self.page && self.play(PlayerMove::FillNotes)
    }

    /// Returns whether anything changed.
    pub(crate) fn control(&mut self, control: Control) -> bool {
        match control {
            Control::Undo | Control::Redo => {
                let has_moved = control.retrace(&mut self.timeline).is_some();
                self.replay();
                has_moved
            }
            Control::Restart => self.play(PlayerMove::Restart),
            Control::GiveUp => self.play(PlayerMove::GiveUp),
        }
    }

    /// Makes and records a move if it is legal, and returns whether it was.
    fn play(&mut self, next: PlayerMove) -> bool {
        if !self.is_legal(next) {
            return false;
        }
        self.timeline.push(next);
        let mut page = self.page.clone();
        page.apply(next, self.setup.rules, self.secret);
        self.turn_to(page);
        true
    }

    fn is_legal(&self, next: PlayerMove) -> bool {
        let is_on = self.ending().is_none();
        match next {
            PlayerMove::Guess(guess) => is_on && self.setup.rules.allows(guess),
            PlayerMove::Mark(mark) => is_on && mark.suits(self.setup.rules),
            PlayerMove::FillNotes | PlayerMove::GiveUp => is_on,
            PlayerMove::Restart => self.page != PlayerState::BLANK,
        }
    }

    /// Works everything out afresh from the moves in force.
    fn replay(&mut self) {
        let mut page = PlayerState::BLANK;
        for &played in self.timeline.played() {
            page.apply(played, self.setup.rules, self.secret);
        }
        self.turn_to(page);
    }

    /// Makes `page` the current one, and scores the guesses that are new on it.
    fn turn_to(&mut self, page: PlayerState) {
        let hides_an_answer = !page.guesses.starts_with(&self.page.guesses);
        let hides_the_secret = self.page.is_given_up && !page.is_given_up;
        if hides_an_answer || hides_the_secret {
            self.help.took_back = true;
        }
        if hides_an_answer {
            self.rows.clear();
            self.fitting = Secrets::new(self.setup.rules);
        }
        for &guess in &page.guesses[self.rows.len()..] {
            let feedback = self.secret.score(guess);
            self.fitting.narrow(guess, feedback);
            self.rows.push(HistoryRow { guess, feedback, remaining: self.fitting.len() });
        }
        self.page = page;
    }
}
