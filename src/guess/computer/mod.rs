//! The game in which the program guesses and the user answers.

mod check;
mod conflict;
mod moves;
mod position;
mod record;
mod refusal;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use record::Record;
pub(crate) use refusal::Refusal;
pub(crate) use text::WrongAnswer;

use self::moves::{Action, Correction, Move, Sheet};
use self::position::Position;
use super::{Code, CodeError, Ending, Guesser, Knowledge, Row, Setup};
use crate::timeline::Timeline;

/// A game in which the program guesses. Rows count from 0 here, and from 1 in every text.
///
/// Some secret always fits the rows, or all of them but one after [`ComputerGame::insist`]: a move
/// that would break this is refused and changes nothing. The checks that go with the moves are in
/// `check.rs`, and what the game has to say is in `text.rs`.
#[derive(Clone, Debug)]
pub(crate) struct ComputerGame {
    setup: Setup,
    seed: u64,
    opening: Code,
    timeline: Timeline<Move>,
    /// What the moves add up to.
    sheet: Sheet,
    /// What follows from the sheet. It alone chooses guesses, and it never sees the typed secret.
    position: Position,
    typed_secret: Option<Code>,
}

impl ComputerGame {
    /// A game at its first guess. The same seed and answers always get the same guesses.
    pub(crate) fn new(setup: Setup, seed: u64) -> Self {
        let opening = Position::opening(setup.length, seed);
        Self::with_opening(Setup { guesser: Guesser::Computer, ..setup }, seed, opening)
    }

    fn with_opening(setup: Setup, seed: u64, opening: Code) -> Self {
        let sheet = Sheet::new(opening);
        let position = Position::new(&sheet, seed);
        let timeline = Timeline::default();
        Self { setup, seed, opening, timeline, sheet, position, typed_secret: None }
    }

    /// Takes what was typed at the start prompt: the secret, to have each answer checked against
    /// it, or nothing, to keep it private.
    pub(crate) fn start(&mut self, typed: &str) -> Result<(), CodeError> {
        let private = typed.trim().is_empty();
        self.typed_secret =
            if private { None } else { Some(Code::parse(typed, self.setup.length)?) };
        Ok(())
    }

    pub(crate) fn setup(&self) -> Setup {
        self.setup
    }

    /// Whether no move was ever made.
    pub(crate) fn is_fresh(&self) -> bool {
        self.timeline.played().is_empty() && self.timeline.undone().is_empty()
    }

    /// The answered guesses, oldest first.
    pub(crate) fn rows(&self) -> &[Row] {
        self.position.rows()
    }

    /// The guess that waits for an answer, until the game ends.
    pub(crate) fn guess(&self) -> Option<Code> {
        self.ending().is_none().then_some(self.sheet.guess)
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        self.setup.ending(self.rows(), self.sheet.given_up)
    }

    pub(crate) fn knowledge(&self) -> Knowledge {
        Knowledge::new(self.position.secrets())
    }

    /// Whether the program is playing on the assumption that one answer is wrong.
    pub(crate) fn is_forgiving(&self) -> bool {
        self.sheet.forgiving
    }

    /// The typed secret, unless the user has insisted on an answer that it does not give: then it
    /// may be the typing that was wrong.
    pub(crate) fn secret(&self) -> Option<Code> {
        self.typed_secret.filter(|&secret| self.rows().iter().all(|row| row.fits(secret)))
    }

    /// Answers the current guess.
    pub(crate) fn answer(&mut self, correct: usize, exact: usize) -> Result<(), Refusal> {
        let feedback = self.check(correct, exact)?;
        self.play(Action::Answer { feedback, insisted: false });
        Ok(())
    }

    /// Answers the current guess even if that conflicts, and then plays on, assuming that one
    /// answer is wrong.
    pub(crate) fn insist(&mut self, correct: usize, exact: usize) -> Result<(), Refusal> {
        match self.answer(correct, exact) {
            Err(refusal) if refusal.can_insist() => {
                let feedback = self.possible(correct, exact)?;
                self.play_forgiving(Action::Answer { feedback, insisted: true })
            }
            outcome => outcome,
        }
    }

    /// Changes the answer in `row` and keeps all the others. It is refused if they still conflict.
    pub(crate) fn fix(&mut self, row: usize, correct: usize, exact: usize) -> Result<(), Refusal> {
        let feedback = self.possible(correct, exact)?;
        let old = *self.rows().get(row).ok_or(Refusal::NoSuchRow { rows: self.rows().len() })?;
        if old.feedback == feedback {
            return Ok(());
        }
        self.check_secret(old.guess, |right| right == feedback)?;
        match self.conflict(row, old.guess, |given| given == feedback) {
            None => self.play(Action::Fix { row, feedback, insisted: false }),
            Some(_) if self.is_forgiving() => {
                self.play_forgiving(Action::Fix { row, feedback, insisted: true })?;
            }
            Some(rows) => return Err(Refusal::Conflict { rows }),
        }
        Ok(())
    }

    /// Is to [`ComputerGame::fix`] what [`ComputerGame::insist`] is to an answer: the way to mend
    /// two wrong rows, one after the other.
    pub(crate) fn insist_on_fix(
        &mut self,
        row: usize,
        correct: usize,
        exact: usize,
    ) -> Result<(), Refusal> {
        match self.fix(row, correct, exact) {
            Err(refusal) if refusal.can_insist() => {
                let feedback = self.possible(correct, exact)?;
                self.play_forgiving(Action::Fix { row, feedback, insisted: true })
            }
            outcome => outcome,
        }
    }

    /// Puts right every answer that the typed secret does not give, in one move, and returns a
    /// line for each, or one that says that none was wrong. The game goes on.
    pub(crate) fn reveal(&mut self, typed: &str) -> Result<Vec<String>, Refusal> {
        let guess = self.guess().ok_or(Refusal::GameOver)?;
        let secret = Code::parse(typed, self.setup.length)?;
        let wrong = self.wrong_answers(secret);
        self.typed_secret = self.typed_secret.and(Some(secret));
        if wrong.is_empty() {
            return Ok(vec![text::nothing_wrong(guess, secret)]);
        }
        let correction = |wrong: &WrongAnswer| Correction { row: wrong.row, feedback: wrong.right };
        self.play(Action::Reveal { corrections: wrong.iter().map(correction).collect() });
        Ok(wrong.iter().map(WrongAnswer::to_string).collect())
    }

    /// Ends the game. This and the three below return whether anything changed.
    pub(crate) fn give_up(&mut self) -> bool {
        let playing = self.ending().is_none();
        if playing {
            self.play(Action::GiveUp);
        }
        playing
    }

    /// Clears the answers, and keeps the typed secret.
    pub(crate) fn restart(&mut self) -> bool {
        let begun = self.sheet != Sheet::new(self.opening);
        if begun {
            self.play(Action::Restart);
        }
        begun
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

    /// Plays an insisted action, unless even one wrong answer cannot explain it.
    fn play_forgiving(&mut self, action: Action) -> Result<(), Refusal> {
        let mut sheet = self.sheet.clone();
        sheet.apply(&action);
        if Position::new(&sheet, self.seed).secrets().is_empty() {
            return Err(Refusal::TwoWrong);
        }
        self.play(action);
        Ok(())
    }

    fn play(&mut self, action: Action) {
        self.advance(&action);
        let asked = self.sheet.guess;
        let next = match action {
            Action::Restart => self.opening,
            _ if self.ending().is_some() => asked,
            _ if self.rows().len() + 1 == self.setup.limit => self.position.choose_last(asked),
            Action::Fix { .. } | Action::Reveal { .. } => self.position.choose_after_mending(asked),
            _ => self.position.choose().unwrap_or(asked),
        };
        self.ask(next);
        self.timeline.push(Move { action, next });
    }

    /// Brings the sheet and the position up to date, all but the next guess.
    fn advance(&mut self, action: &Action) {
        self.sheet.apply(action);
        match *action {
            Action::Answer { feedback, insisted: false } => {
                self.position.push(self.sheet.guess, feedback)
            }
            _ => self.position = Position::new(&self.sheet, self.seed),
        }
    }

    fn ask(&mut self, guess: Code) {
        self.sheet.guess = guess;
        self.position.ask(guess);
    }

    fn replay(&mut self) {
        self.sheet = Sheet::new(self.opening);
        for Move { action, next } in self.timeline.played() {
            self.sheet.apply(action);
            self.sheet.guess = *next;
        }
        self.position = Position::new(&self.sheet, self.seed);
    }
}
