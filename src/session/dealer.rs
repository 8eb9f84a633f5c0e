//! Making the games of one run.
//!
//! Every new game comes from here, so the same `--seed` gives the same games in every face.

use super::{Daily, Day, GameId, KeptCollection, Origin, Play};
use crate::guess::{GuessGame, Guesser, Setup};
use crate::seeds::Seeds;
use crate::sudoku::Game;

/// All the randomness of a run.
#[derive(Debug)]
pub(crate) struct Dealer {
    /// The `--seed` of this run.
    seed: Option<u64>,
    /// The seeds of puzzles and secrets.
    seeds: Seeds,
    /// The ids of games, which must differ between two runs even with one `--seed`.
    ids: Seeds,
}

impl Dealer {
    pub(crate) fn new(entropy: u64) -> Self {
        // Inverted, so that the two streams differ.
        Self { seed: None, seeds: Seeds::new(!entropy), ids: Seeds::new(entropy) }
    }

    /// Makes the games repeatable from here on, if there is a `seed`.
    pub(crate) fn fix_seed(&mut self, seed: Option<u64>) {
        self.seed = seed;
        if let Some(seed) = seed {
            self.seeds = Seeds::new(seed);
        }
    }

    /// The seed of the next puzzle or drill. Making one is slow, so the caller decides on which thread.
    pub(crate) fn next_seed(&mut self) -> u64 {
        self.seeds.draw()
    }

    pub(crate) fn begin<Kind>(&mut self, game: Kind) -> Play<Kind> {
        Play::new(GameId(self.ids.draw()), game)
    }

    /// A new game of Guess. A duel carries its score over from the `last` game.
    pub(crate) fn guess(&mut self, setup: Setup, last: Option<&GuessGame>) -> Play<GuessGame> {
        let seed = match self.seed {
            // With `--seed`, the same answers get the same guesses in every game of the run.
            Some(seed) if matches!(setup.guesser, Guesser::Computer | Guesser::Advised) => seed,
            _ => self.next_seed(),
        };
        self.begin(GuessGame::new(setup, seed, last))
    }

    /// `game`, which is this daily, as it is first opened.
    pub(crate) fn daily<Kind>(&mut self, daily: Daily, game: Kind, today: Day) -> Play<Kind> {
        Play {
            title: Some(format!("Daily {}", daily.day)),
            origin: Some(Origin::Daily { daily, is_late: daily.day < today }),
            ..self.begin(game)
        }
    }

    /// A new game of the puzzle at `index`. An error is a message for the player.
    pub(crate) fn puzzle_of(
        &mut self,
        collection: &KeptCollection,
        index: usize,
    ) -> Result<Play<Game>, String> {
        let game = collection.entries[index].game();
        let game = game.map_err(|damage| format!("Puzzle {} is damaged: {damage}", index + 1))?;
        Ok(Play {
            title: collection.title(index),
            author: collection.entries[index].author.clone(),
            origin: collection.origin(index),
            ..self.begin(game)
        })
    }
}
