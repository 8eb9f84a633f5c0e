//! Three kinds of file: a game, a result and the session.
//!
//! Each is a type that mirrors its JSON, made only of numbers, strings and other such records, so
//! that a change to a live type cannot change a file. `new` makes one from live values, and
//! `restore` checks every value on the way back. Released files depend on the names here: add to
//! them, and change none.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::editor::EditorRecord;
use super::origin::OriginRecord;
use crate::formats::printable;
use crate::guess::{
    ComputerGame, ComputerRecord, Duel, DuelRecord, GuessGame, GuesserRecord, PlayerGame,
    PlayerRecord, RulesRecord, SetupRecord,
};
use crate::session::{AnyGame, Category, Choices, GameId, Outcome, Play, Tab, Tally};
use crate::sudoku::{self, Level, Recipe, Shape, Variant};
use crate::timeline::DamagedRecord;

/// `games/NAME.json`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct GameFile {
    /// In seconds since 1970.
    pub(super) saved_at: u64,
    pub(super) clock_ms: u64,
    begun: bool,
    outcome: Option<OutcomeRecord>,
    pub(super) game: GameRecord,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(rename = "desk")]
    editor: Option<EditorRecord>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    author: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    origin: Option<OriginRecord>,
    /// The name of its result, if that is not its own: it has branched off from that game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) branch_of: Option<String>,
}

impl GameFile {
    pub(super) fn new(play: &Play<AnyGame>, saved_at: u64) -> Self {
        Self {
            saved_at,
            clock_ms: play.clock.as_millis().try_into().unwrap_or(u64::MAX),
            begun: play.begun,
            outcome: play.outcome.map(OutcomeRecord::new),
            game: GameRecord::new(&play.game),
            editor: play.editor.as_ref().map(EditorRecord::new),
            title: play.title.clone(),
            author: play.author.clone(),
            origin: play.origin.map(OriginRecord::new),
            branch_of: None,
        }
    }

    /// The file may have been edited, and the title goes to the terminal.
    pub(super) fn title(&self) -> Option<String> {
        self.title.as_deref().map(printable)
    }

    pub(super) fn is_daily(&self) -> bool {
        matches!(self.origin, Some(OriginRecord::Daily { .. }))
    }

    /// Whether it is a daily that has ended, or was only looked at. The calendar leads to such a game.
    pub(super) fn is_only_in_calendar(&self) -> bool {
        self.is_daily() && (self.outcome.is_some() || !self.begun)
    }

    pub(super) fn restore(&self, id: GameId) -> Result<Play<AnyGame>, DamagedRecord> {
        let game = self.game.restore()?;
        let editor = match (&self.editor, &game) {
            (Some(editor), AnyGame::Sudoku(game)) => Some(editor.restore(game.shape())?),
            _ => None,
        };
        Ok(Play {
            id,
            origin: self.origin.as_ref().map(|origin| origin.restore(game.tab())).transpose()?,
            game,
            editor,
            title: self.title(),
            author: self.author.as_deref().map(printable),
            begun: self.begun,
            clock: Duration::from_millis(self.clock_ms),
            outcome: self.outcome.map(OutcomeRecord::restore),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum GameRecord {
    /// The sudokus of earlier versions are read, and never written.
    #[serde(rename = "sudoku")]
    SudokuVersion1(sudoku::Version1Record),
    #[serde(rename = "sudoku_2")]
    SudokuVersion2(sudoku::Version2Record),
    #[serde(rename = "sudoku_3")]
    Sudoku(sudoku::SudokuRecord),
    ComputerGuesses(ComputerRecord),
    PlayerGuesses(PlayerRecord),
    Duel(Box<DuelRecord>),
}

impl GameRecord {
    pub(super) fn new(game: &AnyGame) -> Self {
        match game {
            AnyGame::Sudoku(game) => Self::Sudoku(game.record()),
            AnyGame::Guess(GuessGame::Computer(game)) => Self::ComputerGuesses(game.record()),
            AnyGame::Guess(GuessGame::Player(game)) => Self::PlayerGuesses(game.record()),
            AnyGame::Guess(GuessGame::Duel(duel)) => Self::Duel(duel.record().into()),
        }
    }

    /// The same game as it would be written now, so that records of two versions can be compared.
    pub(super) fn upgraded(self) -> Self {
        if let Self::SudokuVersion1(_) | Self::SudokuVersion2(_) = self
            && let Ok(game) = self.restore()
        {
            return Self::new(&game);
        }
        self
    }

    pub(super) fn restore(&self) -> Result<AnyGame, DamagedRecord> {
        // The rules allow boards that are too large for the screen.
        let playable = |game: sudoku::Game| {
            playable_shape(game.shape().side())?;
            Ok(AnyGame::Sudoku(game))
        };
        match self {
            Self::SudokuVersion1(record) => playable(sudoku::Game::from_version_1(record)?),
            Self::SudokuVersion2(record) => playable(sudoku::Game::from_version_2(record)?),
            Self::Sudoku(record) => playable(sudoku::Game::from_record(record)?),
            Self::ComputerGuesses(record) => {
                Ok(AnyGame::Guess(GuessGame::Computer(ComputerGame::from_record(record)?.into())))
            }
            Self::PlayerGuesses(record) => {
                Ok(AnyGame::Guess(GuessGame::Player(PlayerGame::from_record(record)?.into())))
            }
            Self::Duel(record) => {
                Ok(AnyGame::Guess(GuessGame::Duel(Duel::from_record(record)?.into())))
            }
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum OutcomeRecord {
    Solved { seconds: u64, assisted: bool },
    Guessed { guesses: u64, assisted: bool },
    Lost,
    Drawn,
}

impl OutcomeRecord {
    fn new(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Solved { seconds, assisted } => Self::Solved { seconds, assisted },
            Outcome::Guessed { guesses, assisted } => Self::Guessed { guesses, assisted },
            Outcome::Lost => Self::Lost,
            Outcome::Drawn => Self::Drawn,
        }
    }

    fn restore(self) -> Outcome {
        match self {
            Self::Solved { seconds, assisted } => Outcome::Solved { seconds, assisted },
            Self::Guessed { guesses, assisted } => Outcome::Guessed { guesses, assisted },
            Self::Lost => Outcome::Lost,
            Self::Drawn => Outcome::Drawn,
        }
    }
}

/// `results/NAME.json`, which outlives the game of the same name.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct ResultFile {
    category: CategoryRecord,
    outcome: Option<OutcomeRecord>,
    /// In seconds since 1970. A result without it is as old as its file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) ended_at: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    origin: Option<OriginRecord>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum CategoryRecord {
    Sudoku {
        size: usize,
        level: Option<String>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        variants: Vec<String>,
    },
    Guess {
        guesser: GuesserRecord,
        #[serde(flatten)]
        rules: RulesRecord,
    },
    Advised(RulesRecord),
}

impl ResultFile {
    pub(super) fn new(tally: Tally, ended_at: Option<u64>) -> Self {
        let category = match tally.category {
            Category::Sudoku(variants, shape, level) => CategoryRecord::Sudoku {
                variants: variants.iter().map(|variant| variant.to_string()).collect(),
                size: shape.side(),
                level: level.map(|level| level.to_string()),
            },
            Category::Guess(guesser, rules) => CategoryRecord::Guess {
                guesser: GuesserRecord::new(guesser),
                rules: RulesRecord::new(rules),
            },
            Category::Advised(rules) => CategoryRecord::Advised(RulesRecord::new(rules)),
        };
        let origin = tally.origin.map(OriginRecord::new);
        Self { category, outcome: tally.outcome.map(OutcomeRecord::new), ended_at, origin }
    }

    pub(super) fn restore(&self) -> Result<Tally, DamagedRecord> {
        let category = match &self.category {
            CategoryRecord::Sudoku { size, level, variants } => {
                let variants =
                    variants.iter().map(|name| restore_variant(name)).collect::<Result<_, _>>()?;
                let shape = playable_shape(*size)?;
                Category::Sudoku(variants, shape, level.as_deref().map(restore_level).transpose()?)
            }
            CategoryRecord::Guess { guesser, rules } => {
                Category::Guess(guesser.restore(), rules.restore()?)
            }
            CategoryRecord::Advised(rules) => Category::Advised(rules.restore()?),
        };
        let origin =
            self.origin.as_ref().map(|origin| origin.restore(category.tab())).transpose()?;
        Ok(Tally { category, outcome: self.outcome.map(OutcomeRecord::restore), origin })
    }
}

/// Where the player is, with the games known by the names of their files.
pub(super) struct NamedSession {
    pub(super) tab: Tab,
    pub(super) choices: Choices,
    pub(super) game_names: Vec<String>,
}

/// `session.json`.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct SessionFile {
    screen: TabRecord,
    /// The names of the games on the two screens.
    games: Vec<String>,
    size: usize,
    level: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    variant: Option<String>,
    guess: SetupRecord,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum TabRecord {
    Guess,
    Sudoku,
}

impl SessionFile {
    pub(super) fn new(session: NamedSession) -> Self {
        let NamedSession { tab, choices, game_names } = session;
        Self {
            screen: match tab {
                Tab::Guess => TabRecord::Guess,
                Tab::Sudoku => TabRecord::Sudoku,
            },
            games: game_names,
            size: choices.sudoku.shape.side(),
            level: choices.sudoku.level.to_string(),
            variant: choices.sudoku.variant.map(|variant| variant.to_string()),
            guess: SetupRecord::new(choices.guess),
        }
    }

    pub(super) fn restore(self) -> Result<NamedSession, DamagedRecord> {
        let shape = playable_shape(self.size)?;
        let level = restore_level(&self.level)?;
        let variant = self.variant.as_deref().map(restore_variant).transpose()?;
        let sudoku = Recipe { variant, shape, level };
        if sudoku.check().is_err() {
            return Err(DamagedRecord::value("no game has these choices"));
        }
        Ok(NamedSession {
            tab: match self.screen {
                TabRecord::Guess => Tab::Guess,
                TabRecord::Sudoku => Tab::Sudoku,
            },
            choices: Choices { sudoku, guess: self.guess.restore()? },
            game_names: self.games,
        })
    }
}

fn playable_shape(side: usize) -> Result<Shape, DamagedRecord> {
    let shape = Shape::PLAYABLE.into_iter().find(|shape| shape.side() == side);
    shape.ok_or_else(|| DamagedRecord::Value(format!("no game has size {side}")))
}

fn restore_level(name: &str) -> Result<Level, DamagedRecord> {
    name.parse().map_err(DamagedRecord::value)
}

fn restore_variant(name: &str) -> Result<Variant, DamagedRecord> {
    name.parse().map_err(DamagedRecord::value)
}
