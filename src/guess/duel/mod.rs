//! The duel: one game of each kind, played in turns. Whoever needs fewer guesses wins.
//!
//! The user guesses first, and the program always gets as many guesses, so a round in which both
//! find the secret is a draw. The two games know nothing of each other. The duel only notes which
//! of them made each move, so that undo goes back through both.

mod record;
#[cfg(test)]
mod tests;

pub(crate) use record::DuelRecord;

use std::fmt;

use super::words::guesses;
use super::{ComputerGame, Control, Ending, PlayerGame, Scoring, Setup};
use crate::english::agree;
use crate::timeline::Timeline;

/// Whose guess it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Player,
    Computer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Winner {
    Player,
    Computer,
    Neither,
}

/// The results of duels played one after another, as the user sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct RunningScore {
    won: u32,
    lost: u32,
    drawn: u32,
    /// The duels that were left for another, so that walking away hides no loss.
    unfinished: u32,
}

impl fmt::Display for RunningScore {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { won, lost, drawn, unfinished } = *self;
        write!(out, "You {won}, computer {lost}")?;
        if drawn > 0 {
            write!(out, ", {drawn} {}", agree(drawn as usize, "draw", "draws"))?;
        }
        if unfinished > 0 {
            write!(out, ", {unfinished} unfinished")?;
        }
        Ok(())
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Duel {
    player: PlayerGame,
    computer: ComputerGame,
    sides: Timeline<Side>,
    score_before: RunningScore,
}

impl Duel {
    /// It carries on the score of the `last` duel, if that had the same rules and strength.
    pub(super) fn new(setup: Setup, seed: u64, last: Option<&Self>) -> Self {
        Self {
            player: PlayerGame::new(setup, seed),
            computer: ComputerGame::new(setup, seed),
            sides: Timeline::default(),
            score_before: last.and_then(|last| last.score_for_next(setup)).unwrap_or_default(),
        }
    }

    /// Takes over the score of the `last` duel, in which this one is among the unfinished.
    pub(super) fn resume_after(&mut self, last: &Self) {
        if let Some(mut score) = last.score_for_next(self.setup()) {
            score.unfinished = score.unfinished.saturating_sub(self.is_under_way().into());
            self.score_before = score;
        }
    }

    /// The score that passes to a duel with this setup, if the rules and the strength are the same.
    fn score_for_next(&self, next: Setup) -> Option<RunningScore> {
        if (self.setup().rules, self.setup().guesser) != (next.rules, next.guesser) {
            return None;
        }
        let mut score = self.score();
        score.unfinished = score.unfinished.saturating_add(self.is_under_way().into());
        Some(score)
    }

    fn is_under_way(&self) -> bool {
        self.turn().is_some() && !self.player.rows().is_empty()
    }

    /// Whether the last move of either side is a guess of the user's.
    pub(super) fn is_last_move_a_guess(&self) -> bool {
        self.sides.played().last() == Some(&Side::Player) && self.player.is_last_move_a_guess()
    }

    pub(crate) fn setup(&self) -> Setup {
        self.computer.setup()
    }

    pub(crate) fn player(&self) -> &PlayerGame {
        &self.player
    }

    pub(crate) fn computer(&self) -> &ComputerGame {
        &self.computer
    }

    /// Whose guess it is, until the duel has ended.
    pub(super) fn turn(&self) -> Option<Side> {
        if self.computer.ending().is_some() || self.player.ending() == Some(Ending::GivenUp) {
            None
        } else if self.computer.rows().len() < self.player.rows().len() {
            Some(Side::Computer)
        } else {
            self.player.ending().is_none().then_some(Side::Player)
        }
    }

    /// Who has won, once the duel has ended.
    pub(crate) fn winner(&self) -> Option<Winner> {
        if self.turn().is_some() {
            return None;
        }
        // A mended answer can show that the program won in an earlier round.
        let is_level = self.player.rows().len() == self.computer.rows().len();
        Some(match (self.player.ending(), self.computer.ending()) {
            (Some(Ending::Won), Some(Ending::Won)) if is_level => Winner::Neither,
            (Some(Ending::GivenUp), _) | (_, Some(Ending::Won | Ending::GivenUp)) => {
                Winner::Computer
            }
            (Some(Ending::Won), _) => Winner::Player,
            _ => Winner::Neither,
        })
    }

    /// The running score, which counts this duel once it has ended.
    pub(crate) fn score(&self) -> RunningScore {
        let mut score = self.score_before;
        let count = match self.winner() {
            Some(Winner::Player) => &mut score.won,
            Some(Winner::Computer) => &mut score.lost,
            Some(Winner::Neither) => &mut score.drawn,
            None => return score,
        };
        *count = count.saturating_add(1);
        score
    }

    /// Lets `act` make the user's moves.
    pub(super) fn with_player<Output>(
        &mut self,
        act: impl FnOnce(&mut PlayerGame) -> Output,
    ) -> Output {
        let before = self.player.move_count();
        let output = act(&mut self.player);
        for _ in before..self.player.move_count() {
            self.sides.push(Side::Player);
            if self.player.ending() == Some(Ending::Won) {
                self.computer.go_for_win();
            }
        }
        output
    }

    /// Lets `act` answer the program.
    pub(super) fn with_computer<Output>(
        &mut self,
        act: impl FnOnce(&mut ComputerGame) -> Output,
    ) -> Output {
        let before = self.computer.move_count();
        let output = act(&mut self.computer);
        for _ in before..self.computer.move_count() {
            self.sides.push(Side::Computer);
        }
        self.set_scoring(self.setup().scoring);
        output
    }

    pub(super) fn set_scoring(&mut self, scoring: Scoring) {
        self.player.set_scoring(scoring);
        self.computer.set_scoring(scoring);
    }

    /// Returns whether anything changed.
    pub(super) fn control(&mut self, control: Control) -> bool {
        let side = match control {
            Control::Undo | Control::Redo => control.retrace(&mut self.sides).copied(),
            Control::GiveUp => return self.give_up(),
            // Every guess of a duel stands.
            Control::Restart => return false,
        };
        let has_changed = match side {
            Some(Side::Player) => self.player.control(control),
            Some(Side::Computer) => self.computer.control(control),
            None => false,
        };
        self.set_scoring(self.setup().scoring);
        has_changed
    }

    fn give_up(&mut self) -> bool {
        match self.turn() {
            Some(Side::Player) => self.with_player(|game| game.control(Control::GiveUp)),
            Some(Side::Computer) => self.with_computer(|game| game.control(Control::GiveUp)),
            None => false,
        }
    }

    pub(crate) fn welcome(&self) -> String {
        format!(
            "We each hold a secret of {}, and guess in turns. Fewer guesses win. Write yours down.",
            self.setup().rules.describe()
        )
    }

    /// What to say once the duel has ended.
    pub(super) fn result(&self) -> Option<String> {
        let phrasing = self.player.phrasing;
        let secret = phrasing.number(self.player.secret());
        let found = self.computer.found_secret().map(|found| phrasing.number(found));
        let (yours, mine) =
            (guesses(self.player.rows().len()), guesses(self.computer.rows().len()));
        let outcome = match (self.winner()?, found) {
            (Winner::Player, _) => {
                format!(
                    "Congratulations! You win: you found {secret} in {yours}, before I found yours."
                )
            }
            (Winner::Computer, Some(found)) => {
                format!("I win: I found {found} in {mine}. My secret was {secret}.")
            }
            (Winner::Computer, None) => format!("You gave up, so I win. My secret was {secret}."),
            (Winner::Neither, Some(found)) => {
                format!("A draw: you found {secret} and I found {found}, each in {mine}.")
            }
            (Winner::Neither, None) => {
                format!("A draw: neither of us found it in {mine}. My secret was {secret}.")
            }
        };
        Some(outcome + self.player.help_taken())
    }
}
