//! The part of the program that guesses: what follows from the answers, and what to ask next.
//!
//! While every guess so far has been the strategy tree's, the tree gives the next one. A mended or
//! insisted answer can take the game off the tree, and most rules have none. Then each guess is worked
//! out on the spot. A strategist is built from the transcript alone, so it never sees a typed secret.

use super::moves::Transcript;
use super::rival::Rival;
use crate::guess::greedy::strong_guess;
use crate::guess::relabelling::Relabelling;
use crate::guess::secrets::{Secrets, Split};
use crate::guess::tree::Branch;
use crate::guess::{Code, Feedback, HistoryRow, Length, Rules, Setup};

/// A guess that cannot win is worth keeping only if it can get this many different answers.
const FEWEST_USEFUL_GROUPS: usize = 3;

#[derive(Clone, Debug)]
pub(super) struct Strategist {
    rows: Vec<HistoryRow>,
    secrets: Secrets,
    /// `None` once the history has left the tree.
    branch: Option<Branch>,
    rival: Option<Rival>,
    /// How the current guess splits the secrets, kept so that checking an answer is a look-up.
    split: Split,
}

impl Strategist {
    /// The first guess of a game with this seed.
    pub(super) fn opening(rules: Rules, seed: u64) -> Code {
        let stored = Branch::root(rules, Relabelling::NONE).and_then(|root| root.guess(&[]));
        let guess = stored.or_else(|| strong_guess(&Secrets::new(rules)));
        Relabelling::random(rules, seed).apply(guess.unwrap_or(rules.numbers()[0]))
    }

    pub(super) fn new(setup: Setup, transcript: &Transcript, seed: u64) -> Self {
        let rules = setup.rules;
        // The tree and the rival take every answer to be true, so they are no guide once one may be
        // wrong.
        let (secrets, branch, rival) = if transcript.is_forgiving {
            (Secrets::forgiving(rules), None, None)
        } else if let Some(rival) = Rival::new(setup.guesser, seed) {
            (Secrets::new(rules), None, Some(rival))
        } else {
            (Secrets::new(rules), Branch::root(rules, Relabelling::random(rules, seed)), None)
        };
        let mut strategist =
            Self { rows: Vec::new(), secrets, branch, rival, split: Split::default() };
        for &(guess, feedback) in &transcript.answers {
            strategist.learn(guess, feedback);
        }
        strategist.ask(transcript.guess);
        strategist
    }

    /// Takes in one more answer.
    pub(super) fn learn(&mut self, guess: Code, feedback: Feedback) {
        self.branch = self.branch_asking(guess).map(|branch| branch.after(feedback));
        self.secrets.narrow(guess, feedback);
        self.rows.push(HistoryRow { guess, feedback, remaining: self.secrets.len() });
    }

    /// Makes `guess` the current one.
    pub(super) fn ask(&mut self, guess: Code) {
        self.split = Split::new(guess, self.secrets());
    }

    pub(super) fn rows(&self) -> &[HistoryRow] {
        &self.rows
    }

    /// The secrets that still fit.
    pub(super) fn secrets(&self) -> &[Code] {
        self.secrets.numbers()
    }

    pub(super) fn fitting(&self) -> &Secrets {
        &self.secrets
    }

    /// How the current guess splits them.
    pub(super) fn split(&self) -> &Split {
        &self.split
    }

    /// Whether the one answer that may be wrong could still be to come.
    pub(super) fn can_still_forgive(&self) -> bool {
        self.secrets.has_pardons()
    }

    /// Whether some secret is left after this answer to the current guess.
    pub(super) fn allows(&self, feedback: Feedback, length: Length) -> bool {
        let can_be_forgiven = self.can_still_forgive() && !feedback.wins(length);
        self.split.count(feedback) > 0 || can_be_forgiven
    }

    /// The next guess, unless no secret is left.
    pub(super) fn choose(&self) -> Option<Code> {
        if let Some(rival) = self.rival {
            return rival.choose(self.secrets.rules(), &self.rows);
        }
        self.tree_guess().or_else(|| strong_guess(&self.secrets))
    }

    /// The guess to ask once an earlier answer has changed. The user has often scored the guess
    /// `asked` already, so off the tree it stays while its answer is worth having.
    pub(super) fn choose_after_mending(&self, asked: Code) -> Option<Code> {
        if let Some(planned) = self.tree_guess() {
            return Some(planned);
        }
        let split = Split::new(asked, self.secrets());
        if split.can_win(asked.length()) || split.groups().count() >= FEWEST_USEFUL_GROUPS {
            return Some(asked);
        }
        self.choose()
    }

    /// The last guess that the limit allows, which is no use unless it could be the secret. Of
    /// those that could, the tree's guess comes first, and then the guess `asked` just before.
    pub(super) fn choose_last(&self, asked: Code) -> Option<Code> {
        let mut choices = Vec::new();
        choices.extend(self.tree_guess());
        choices.push(asked);
        choices.retain(|guess| self.secrets().contains(guess));
        choices.extend(self.secrets());
        // While one answer may be wrong, a guess that was made before and did not win still fits,
        // but it is the least likely.
        let is_new = |guess: &&Code| self.rows.iter().all(|row| row.guess != **guess);
        choices.iter().find(is_new).or(choices.first()).copied()
    }

    /// The most guesses still needed, starting with `guess`, if that is the tree's.
    pub(super) fn worst_case(&self, guess: Code) -> Option<usize> {
        self.branch_asking(guess).map(|branch| branch.worst_case())
    }

    fn tree_guess(&self) -> Option<Code> {
        self.branch?.guess(self.secrets())
    }

    /// The current branch, if asking `guess` keeps to the tree.
    fn branch_asking(&self, guess: Code) -> Option<Branch> {
        if self.tree_guess() == Some(guess) { self.branch } else { None }
    }
}
