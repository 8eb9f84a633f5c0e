//! The three kinds of file. Released files depend on these names: add to them, and change none.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::document::Cause;
use crate::guess::{ComputerGame, Guesser, Length, PlayerGame, Setup, computer, player};
use crate::records::{Category, Choices, Game, GameId, Outcome, Play, Tab, Tally};
use crate::sudoku::{self, Level, Shape};

/// `games/NAME.json`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct GameFile {
    /// In seconds since 1970.
    pub(super) saved_at: u64,
    clock_ms: u64,
    begun: bool,
    outcome: Option<Outcome>,
    pub(super) game: GameRecord,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum GameRecord {
    Sudoku(sudoku::Record),
    ComputerGuesses(computer::Record),
    PlayerGuesses(player::Record),
}

impl GameFile {
    pub(super) fn new(play: &Play<Game>, saved_at: u64) -> Self {
        let game = match &play.game {
            Game::Sudoku(game) => GameRecord::Sudoku(game.record()),
            Game::ComputerGuesses(game) => GameRecord::ComputerGuesses(game.record()),
            Game::PlayerGuesses(game) => GameRecord::PlayerGuesses(game.record()),
        };
        let clock_ms = play.clock.as_millis().try_into().unwrap_or(u64::MAX);
        Self { saved_at, clock_ms, begun: play.begun, outcome: play.outcome, game }
    }

    pub(super) fn play(&self, id: GameId) -> Result<Play<Game>, Cause> {
        let game = match self.game.clone() {
            GameRecord::Sudoku(record) => {
                let game = sudoku::Game::from_record(&record).map_err(damaged)?;
                playable(game.shape().side())?;
                Game::Sudoku(game)
            }
            GameRecord::ComputerGuesses(record) => {
                Game::ComputerGuesses(ComputerGame::from_record(record).map_err(damaged)?)
            }
            GameRecord::PlayerGuesses(record) => {
                Game::PlayerGuesses(PlayerGame::from_record(record).map_err(damaged)?)
            }
        };
        let clock = Duration::from_millis(self.clock_ms);
        Ok(Play { id, game, begun: self.begun, clock, outcome: self.outcome })
    }
}

/// `results/NAME.json`, which outlives the game of the same name.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct ResultFile {
    category: StoredCategory,
    outcome: Option<Outcome>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredCategory {
    Sudoku { size: usize, level: Option<String> },
    Guess { guesser: Guesser, digits: usize },
}

impl ResultFile {
    pub(super) fn new(tally: Tally) -> Self {
        let category = match tally.category {
            Category::Sudoku(shape, level) => {
                StoredCategory::Sudoku { size: shape.side(), level: level.map(|it| it.to_string()) }
            }
            Category::Guess(guesser, length) => {
                StoredCategory::Guess { guesser, digits: length.get() }
            }
        };
        Self { category, outcome: tally.outcome }
    }

    pub(super) fn tally(&self) -> Result<Tally, Cause> {
        let category = match &self.category {
            StoredCategory::Sudoku { size, level } => {
                let level = level.as_deref().map(str::parse::<Level>).transpose();
                Category::Sudoku(playable(*size)?, level.map_err(damaged)?)
            }
            StoredCategory::Guess { guesser, digits } => {
                let length =
                    Length::new(*digits).ok_or_else(|| damaged("no game has such digits"))?;
                Category::Guess(*guesser, length)
            }
        };
        Ok(Tally { category, outcome: self.outcome })
    }
}

/// `session.json`.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct SessionFile {
    pub(super) screen: Tab,
    /// The names of the games on the two screens.
    pub(super) games: Vec<String>,
    size: usize,
    level: String,
    guess: Setup,
}

impl SessionFile {
    pub(super) fn new(screen: Tab, games: Vec<String>, choices: Choices) -> Self {
        let (size, level) = (choices.shape.side(), choices.level.to_string());
        Self { screen, games, size, level, guess: choices.guess }
    }

    pub(super) fn choices(&self) -> Result<Choices, Cause> {
        let (shape, level) = (playable(self.size)?, self.level.parse().map_err(damaged)?);
        if self.guess.limit == 0 || !sudoku::levels(shape).contains(&level) {
            return Err(damaged("no game has these choices"));
        }
        Ok(Choices { shape, level, guess: self.guess })
    }
}

fn playable(side: usize) -> Result<Shape, Cause> {
    let shape = Shape::PLAYABLE.into_iter().find(|shape| shape.side() == side);
    shape.ok_or_else(|| damaged(format!("no game has size {side}")))
}

fn damaged(cause: impl ToString) -> Cause {
    Cause::Damaged(cause.to_string())
}
