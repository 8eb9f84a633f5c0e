//! What the command line asks to play. Each face opens it in its own way.

use super::{Choices, Daily, KeptCollection, Tab};
use crate::guess::{Scoring, Setup};
use crate::sudoku::{Lesson, Recipe};

/// The first thing to show.
#[derive(Debug)]
pub(crate) enum Start {
    /// Wherever the player left off.
    Resume,
    /// The unfinished game on this screen, or else a new one.
    Continue(Tab),
    Guess(Setup),
    Generate(Recipe),
    /// A day's game, with the scoring of `--scoring`, if that was given.
    Daily(Daily, Option<Scoring>),
    Open(KeptCollection),
    /// A lesson, or else the list of them.
    Learn(Option<Lesson>),
}

impl Choices {
    /// Takes over the options that `start` names, so that later games are like the first.
    pub(crate) fn follow(&mut self, start: &Start) {
        match *start {
            Start::Guess(setup) => self.guess = setup,
            Start::Generate(recipe) => self.sudoku = recipe,
            Start::Daily(_, Some(scoring)) => self.guess.scoring = scoring,
            _ => {}
        }
    }
}
