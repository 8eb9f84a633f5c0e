//! The guesser: what follows from the answers, and what to ask next.

use super::moves::Sheet;
use crate::guess::field::{Field, Split};
use crate::guess::greedy::strong_guess;
use crate::guess::tree::Branch;
use crate::guess::{Code, Feedback, Length, Row};

#[derive(Clone, Debug)]
pub(super) struct Position {
    rows: Vec<Row>,
    field: Field,
    /// `None` once the history has left the tree.
    branch: Option<Branch>,
    /// How the current guess splits the field, kept so that checking an answer is a look-up.
    split: Split,
}

impl Position {
    pub(super) fn opening(length: Length, seed: u64) -> Code {
        Branch::root(length, seed).guess(length.codes()).unwrap_or(length.codes()[0])
    }

    pub(super) fn new(sheet: &Sheet, seed: u64) -> Self {
        let length = sheet.guess.length();
        let mut position = Self {
            rows: Vec::new(),
            field: if sheet.forgiving { Field::forgiving(length) } else { Field::new(length) },
            branch: (!sheet.forgiving).then(|| Branch::root(length, seed)),
            split: Split::new(sheet.guess, &[]),
        };
        for &(guess, feedback) in &sheet.answers {
            position.push(guess, feedback);
        }
        position.ask(sheet.guess);
        position
    }

    /// Takes in one more answer.
    pub(super) fn push(&mut self, guess: Code, feedback: Feedback) {
        self.branch = self.branch_asking(guess).map(|branch| branch.after(feedback));
        self.field.narrow(guess, feedback);
        self.rows.push(Row { guess, feedback, remaining: self.field.len() });
    }

    /// Makes `guess` the current one.
    pub(super) fn ask(&mut self, guess: Code) {
        self.split = Split::new(guess, self.secrets());
    }

    pub(super) fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub(super) fn secrets(&self) -> &[Code] {
        self.field.secrets()
    }

    pub(super) fn split(&self) -> &Split {
        &self.split
    }

    /// Whether the one answer that may be wrong could still be to come.
    pub(super) fn has_slack(&self) -> bool {
        self.field.has_slack()
    }

    /// Whether some secret is left after this answer to the current guess.
    pub(super) fn allows(&self, feedback: Feedback, length: Length) -> bool {
        self.split.count(feedback) > 0 || self.has_slack() && !feedback.wins(length)
    }

    /// The next guess, unless no secret is left.
    pub(super) fn choose(&self) -> Option<Code> {
        self.tree_guess().or_else(|| strong_guess(&self.field))
    }

    /// The user has often scored the guess `asked` already, so off the tree it stays while its
    /// answer is worth having.
    pub(super) fn choose_after_mending(&self, asked: Code) -> Code {
        let split = Split::new(asked, self.secrets());
        let useful = split.can_win(asked.length()) || split.groups().count() > 2;
        let kept = self.tree_guess().or(useful.then_some(asked));
        kept.or_else(|| self.choose()).unwrap_or(asked)
    }

    /// A probe is no use as the last guess that the limit allows.
    pub(super) fn choose_last(&self, asked: Code) -> Code {
        let planned = self.tree_guess().into_iter().chain([asked]);
        let fitting = planned.filter(|guess| self.secrets().contains(guess));
        // While one answer may be wrong, a guess already denied still fits, but is the least likely.
        let is_denied = |guess: &Code| self.rows.iter().any(|row| row.guess == *guess);
        fitting.chain(self.secrets().iter().copied()).min_by_key(is_denied).unwrap_or(asked)
    }

    /// The most guesses still needed, starting with `guess`, if that is the tree's.
    pub(super) fn worst_case(&self, guess: Code) -> Option<usize> {
        self.branch_asking(guess).map(|branch| branch.worst_case())
    }

    fn tree_guess(&self) -> Option<Code> {
        self.branch?.guess(self.secrets())
    }

    fn branch_asking(&self, guess: Code) -> Option<Branch> {
        self.branch.filter(|_| self.tree_guess() == Some(guess))
    }
}
