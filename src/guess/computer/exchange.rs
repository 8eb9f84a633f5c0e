//! The questions that get one answer from the user. The full screen and the line dialog both
//! drive an [`Exchange`], and only put its state into pickers or prompts.
//!
//! ```text
//!  Correct? ─┬─ 1 or more ──────────────────────────▶ Exact?
//!            ├─ 0, which makes Exact 0 too ─────────▶ answered
//!            └─ refused, as no Exact could save it ─▶ Correct?
//!
//!  Exact? ───┬─ the pair fits ──────────────────────▶ answered
//!            ├─ refused, and only Exact is at fault ▶ Exact?
//!            └─ refused, and either may be at fault ▶ Correct?
//! ```
//!
//! What was refused is kept, so that the user can insist on it. Insisting on a pair plays it.
//! Insisting on a Correct goes on to Exact, and then covers the pair as well.
//!
//! Bulls and cows are asked for in the same way. There, it is all bulls that settles the second count.

use super::{AnswerRefusal, ComputerGame};
use crate::guess::{Count, Feedback};

/// What the user says about one guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Claim {
    /// The earlier row that it is to fix, or `None` if it answers the current guess.
    row: Option<usize>,
    pub(crate) first: usize,
    /// `None` until it has been asked for.
    pub(crate) second: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RefusedClaim {
    pub(crate) claim: Claim,
    pub(crate) reason: AnswerRefusal,
    /// Whether it would fit, with all the earlier answers, if Correct meant cows.
    pub(crate) fits_as_cows: bool,
}

/// Where a claim has brought the exchange.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    /// The game took the answer, and the exchange is ready for the next guess.
    Answered,
    /// This first count stands, and the second is asked next.
    AskSecond { first: usize },
    /// The same question is asked again.
    AskAgain(RefusedClaim),
    /// Both counts are asked again.
    StartOver(RefusedClaim),
}

/// How far the user has got with one answer. The default asks about the current guess.
///
/// It holds for one state of the game: after an undo, a restart or a reveal, start a new one.
#[derive(Clone, Debug, Default)]
pub(crate) struct Exchange {
    /// The earlier row that is being answered again, or `None` for the current guess.
    row: Option<usize>,
    /// The first count, once the second is being asked for.
    first: Option<usize>,
    /// Set between insisting on a first count and giving the second.
    pub(crate) is_insisting: bool,
    /// The last claim to be refused.
    pub(crate) refused: Option<RefusedClaim>,
}

impl Exchange {
    /// Asks for a new answer to the guess in an earlier row.
    pub(crate) fn fixing(row: usize) -> Self {
        Self { row: Some(row), ..Self::default() }
    }

    /// The count that is asked for now.
    pub(crate) fn question(&self) -> Count {
        if self.first.is_some() { Count::Second } else { Count::First }
    }

    /// The earlier rows that the refused claim conflicts with.
    pub(crate) fn suspects(&self) -> &[usize] {
        match &self.refused {
            Some(refused) => refused.reason.conflicting_rows(),
            None => &[],
        }
    }

    /// Whether this first count is worth offering. It gives nothing away about a typed secret.
    pub(crate) fn offers_first(&self, game: &ComputerGame, first: usize) -> bool {
        !self.offers_only_what_fits() || game.allows_first(first)
    }

    /// Whether this second count is worth offering after this first.
    pub(crate) fn offers_second(&self, game: &ComputerGame, first: usize, second: usize) -> bool {
        if self.offers_only_what_fits() {
            game.allows(first, second)
        } else {
            game.possible(first, second).is_ok()
        }
    }

    /// What fits is known only for the current guess, and is beside the point when insisting.
    fn offers_only_what_fits(&self) -> bool {
        self.row.is_none() && !self.is_insisting
    }

    /// Answers [`Exchange::question`].
    pub(crate) fn give(&mut self, game: &mut ComputerGame, count: usize) -> Progress {
        let claim = match self.first {
            None => Claim { row: self.row, first: count, second: None },
            Some(first) => Claim { row: self.row, first, second: Some(count) },
        };
        self.judge(game, claim)
    }

    /// Answers [`Exchange::question`] with a typed count, or says why the text is none. The first
    /// question also takes both counts, with a space between them.
    pub(crate) fn give_typed(
        &mut self,
        game: &mut ComputerGame,
        typed: &str,
    ) -> Result<Progress, AnswerRefusal> {
        if self.question() == Count::First
            && let Some((first, second)) = typed.trim().split_once(' ')
            && let (Ok(first), Ok(second)) = (game.read_count(first), game.read_count(second))
        {
            let progress = self.give_both(game, first, second);
            // A pair that is refused is asked for again as a whole.
            self.back_to_first();
            return Ok(progress);
        }
        match game.read_count(typed) {
            Ok(count) => Ok(self.give(game, count)),
            // This may be a mistyped `insist`, which must not lose the claim that it was meant for.
            Err(reason @ AnswerRefusal::NotANumber(_)) => Err(reason),
            Err(reason) => {
                self.forget_refusal();
                Err(reason)
            }
        }
    }

    /// Answers both questions at once.
    pub(crate) fn give_both(
        &mut self,
        game: &mut ComputerGame,
        first: usize,
        second: usize,
    ) -> Progress {
        self.first = Some(first);
        self.give(game, second)
    }

    /// Fixes an earlier row in one step. If that is refused, the open question stays open.
    pub(crate) fn fix(
        &mut self,
        game: &mut ComputerGame,
        row: usize,
        first: usize,
        second: usize,
    ) -> Progress {
        let outcome = game.fix(row, first, second);
        self.conclude(game, Claim { row: Some(row), first, second: Some(second) }, outcome)
    }

    /// Overrules the last refusal, or returns `None` if there is none that can be overruled.
    pub(crate) fn insist(&mut self, game: &mut ComputerGame) -> Option<Progress> {
        let RefusedClaim { claim, reason, .. } = self.refused.clone()?;
        if !reason.can_insist() {
            return None;
        }
        let Some(second) = claim.second else {
            self.is_insisting = true;
            return Some(self.judge(game, claim));
        };
        let outcome = insist_on(game, claim.row, claim.first, second);
        Some(self.conclude(game, claim, outcome))
    }

    /// Says that the current guess is the secret, or returns `None` if other secrets still fit.
    pub(crate) fn say_yes(&mut self, game: &mut ComputerGame) -> Option<Progress> {
        if self.row.is_some() || !game.is_certain() {
            return None;
        }
        let [first, second] = game.setup.scoring.counts(Feedback::win(game.setup.rules.length()));
        Some(self.give_both(game, first, second))
    }

    /// Takes up the offer to read Correct as cows, and returns whether there was one.
    pub(crate) fn reread(&mut self, game: &mut ComputerGame) -> bool {
        let is_offered = self.refused.as_ref().is_some_and(|refused| refused.fits_as_cows);
        if is_offered {
            game.reread();
            *self = Self::default();
        }
        is_offered
    }

    /// Withdraws the first count that was given, and with it any insisting.
    pub(crate) fn back_to_first(&mut self) {
        self.first = None;
        self.is_insisting = false;
    }

    /// After this there is nothing to insist on.
    pub(crate) fn forget_refusal(&mut self) {
        self.refused = None;
    }

    fn judge(&mut self, game: &mut ComputerGame, claim: Claim) -> Progress {
        let Claim { row, first, second } = claim;
        let second = match second {
            Some(second) => second,
            None if game.setup.scoring.settles(first, game.setup.rules.length()) => 0,
            None => return self.judge_first(game, claim),
        };
        let outcome = if self.is_insisting {
            insist_on(game, row, first, second)
        } else if let Some(row) = row {
            game.fix(row, first, second)
        } else {
            game.answer(first, second)
        };
        self.conclude(game, claim, outcome)
    }

    /// Refuses a first count at once if no second could save it. A fix is judged only as a whole.
    fn judge_first(&mut self, game: &ComputerGame, claim: Claim) -> Progress {
        if claim.row.is_none()
            && !self.is_insisting
            && let Err(reason) = game.check_first(claim.first)
        {
            return self.refuse(game, claim, reason);
        }
        self.first = Some(claim.first);
        Progress::AskSecond { first: claim.first }
    }

    /// Acts on what the game made of a whole answer.
    fn conclude(
        &mut self,
        game: &ComputerGame,
        claim: Claim,
        outcome: Result<(), AnswerRefusal>,
    ) -> Progress {
        match outcome {
            Ok(()) => {
                *self = Self::default();
                Progress::Answered
            }
            Err(reason) => self.refuse(game, claim, reason),
        }
    }

    fn refuse(&mut self, game: &ComputerGame, claim: Claim, reason: AnswerRefusal) -> Progress {
        let answers_the_question = claim.row == self.row;
        let starts_over = answers_the_question && reason.casts_doubt_on_first();
        let fits_as_cows = claim.row.is_none() && game.fits_as_cows(claim.first, claim.second);
        let refused = RefusedClaim { claim, reason, fits_as_cows };
        self.refused = Some(refused.clone());
        if starts_over {
            self.back_to_first();
            Progress::StartOver(refused)
        } else {
            Progress::AskAgain(refused)
        }
    }
}

/// Insists on a pair, for an earlier row or else for the current guess.
fn insist_on(
    game: &mut ComputerGame,
    row: Option<usize>,
    first: usize,
    second: usize,
) -> Result<(), AnswerRefusal> {
    match row {
        Some(row) => game.insist_on_fix(row, first, second),
        None => game.insist(first, second),
    }
}
