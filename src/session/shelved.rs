//! What the shelf shows of a game: enough to tell it from the others, and too little to play it.
//!
//! A live game of Guess holds every secret that still fits, so thousands of them would not fit in
//! memory. A game is therefore read whole only when the player picks it.

use std::collections::BTreeMap;
use std::time::Duration;

use super::{Category, Fingerprint, GameId, Play, Tab};
use crate::english::capitalised;
use crate::guess::{Code, Feedback, Guesser, Phrasing, Scoring};
use crate::sudoku::{Cell, Digit, Game, Shape, Variant};

/// An unfinished game that is on neither screen.
#[derive(Clone, Debug)]
pub(crate) struct Shelved {
    /// The id by which to open or delete the game. Once open, it gets another.
    pub(crate) id: GameId,
    pub(crate) title: String,
    pub(crate) category: Category,
    pub(crate) preview: Preview,
    pub(crate) clock: Duration,
    /// How long ago it was last played.
    pub(crate) age: Duration,
    /// Whether another window has it on a screen.
    pub(crate) is_open_elsewhere: bool,
    pub(crate) is_daily: bool,
}

impl Shelved {
    /// Why it cannot be deleted. Deleting a daily or a duel would wipe out its guesses and hints.
    pub(crate) fn reason_to_keep(&self) -> Option<&'static str> {
        if self.is_open_elsewhere {
            Some("It is open in another window, so it cannot be deleted.")
        } else if self.is_daily {
            Some("A daily stays here until you finish it or give it up.")
        } else if matches!(self.category, Category::Guess(Guesser::Both(_), _)) {
            Some("A duel stays here until you finish it or give it up.")
        } else {
            None
        }
    }
}

/// A collection that is remembered.
#[derive(Clone, Debug)]
pub(crate) struct ShelvedCollection {
    pub(crate) id: Fingerprint,
    pub(crate) name: String,
    pub(crate) count: usize,
    pub(crate) solved_count: usize,
    /// The first puzzle that is not solved.
    pub(crate) next: Option<Thumbnail>,
    /// How long ago it was first opened.
    pub(crate) age: Duration,
}

#[derive(Clone, Debug)]
pub(crate) enum Preview {
    Sudoku(Thumbnail),
    Guess(History),
}

impl Preview {
    pub(crate) fn tab(&self) -> Tab {
        match self {
            Self::Sudoku(_) => Tab::Sudoku,
            Self::Guess(_) => Tab::Guess,
        }
    }

    /// What to call a game of this `category` that came with no title, such as `Hard killer`.
    pub(crate) fn made_up_title(&self, category: Category, phrasing: Phrasing) -> String {
        match self {
            Self::Sudoku(thumbnail) if thumbnail.is_draft => "Sudoku draft".to_owned(),
            Self::Sudoku(_) => sudoku_name(category),
            Self::Guess(history) => match history.players.first().or(history.programs.first()) {
                Some(&(opening, _)) => format!("Opened with {}", phrasing.number(opening)),
                None => "Guess".to_owned(),
            },
        }
    }
}

/// A sudoku that has ended, and can be reviewed.
#[derive(Debug)]
pub(crate) struct FinishedGame {
    pub(crate) play: Play<Game>,
    pub(crate) age: Duration,
}

impl FinishedGame {
    pub(crate) fn title(&self) -> String {
        self.play.title.clone().unwrap_or_else(|| sudoku_name(Category::of_sudoku(&self.play.game)))
    }
}

fn sudoku_name(category: Category) -> String {
    let Category::Sudoku(variants, shape, level) = category else { return String::new() };
    let mut words = Vec::from_iter(level.map(|level| level.to_string()));
    words.extend((shape != Shape::CLASSIC).then(|| shape.to_string()));
    if !variants.is_empty() {
        words.push(variants.to_string());
    } else if shape == Shape::CLASSIC {
        words.push("sudoku".to_owned());
    }
    capitalised(&words.join(" "))
}

/// A sudoku's values, in reading order.
#[derive(Clone, Debug)]
pub(crate) struct Thumbnail {
    pub(crate) shape: Shape,
    pub(crate) clues: Vec<Option<Digit>>,
    /// The clues and the entries together.
    pub(crate) values: Vec<Option<Digit>>,
    pub(crate) is_draft: bool,
    /// False for a jigsaw, which has regions instead of boxes.
    pub(crate) has_boxes: bool,
    /// A killer's sums, by the first cell of their cage.
    pub(crate) sums: BTreeMap<Cell, usize>,
}

impl Thumbnail {
    pub(crate) fn new(game: &Game) -> Self {
        Self {
            shape: game.shape(),
            clues: game.sheet().clues().values().to_vec(),
            values: game.board().values().to_vec(),
            is_draft: game.is_draft(),
            has_boxes: !game.variants().contains(Variant::Jigsaw),
            sums: game
                .board()
                .cages()
                .iter()
                .filter_map(|cage| Some((cage.head(), cage.sum()?)))
                .collect(),
        }
    }

    /// How many cells have no clue.
    pub(crate) fn blank_count(&self) -> usize {
        self.clues.iter().filter(|clue| clue.is_none()).count()
    }

    /// How many of the blank cells the player has filled.
    pub(crate) fn entry_count(&self) -> usize {
        self.blank_count() - self.values.iter().filter(|value| value.is_none()).count()
    }
}

/// The guesses of each side with their answers, oldest first.
#[derive(Clone, Debug)]
pub(crate) struct History {
    pub(crate) players: Vec<(Code, Feedback)>,
    pub(crate) programs: Vec<(Code, Feedback)>,
    pub(crate) scoring: Scoring,
    /// The number of the guess that is being made, from 1.
    pub(crate) guess_number: usize,
}
