//! What the shelf shows of a game: enough to tell it from the others, and too little to play it.
//!
//! A live game of Guess holds every secret that still fits, so thousands of them would not fit in
//! memory. A game is therefore read whole only when the player picks it.

use std::collections::BTreeMap;
use std::time::Duration;

use super::{Category, Fingerprint, GameId, Tab};
use crate::guess::{Code, Feedback, Guesser, Phrasing, Scoring};
use crate::sudoku::{Cell, Digit, Game, Shape, Variant};

/// A puzzle without a title goes by one of the numbers of four digits.
const FIRST_PUZZLE_NUMBER: u32 = 1000;
const PUZZLE_NUMBER_COUNT: u32 = 9000;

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

    /// What to call a game that came with no title. It stays the same as the game goes on.
    pub(crate) fn made_up_title(&self, phrasing: Phrasing) -> String {
        match self {
            Self::Sudoku(thumbnail) if thumbnail.is_draft => "Sudoku draft".to_owned(),
            Self::Sudoku(thumbnail) => format!("Sudoku {}", thumbnail.puzzle_number()),
            Self::Guess(history) => match history.players.first().or(history.programs.first()) {
                Some(&(opening, _)) => format!("Guess from {}", phrasing.number(opening)),
                None => "Guess".to_owned(),
            },
        }
    }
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

    /// A number that tells puzzles without a title apart.
    fn puzzle_number(&self) -> u32 {
        // Any prime above the highest value spreads the puzzles over the numbers.
        const MIXER: u32 = 31;
        let clues = self.clues.iter().map(|clue| u32::from(clue.map_or(0, Digit::get)));
        // A killer may have no clue at all.
        let sums = self.sums.values().filter_map(|&sum| u32::try_from(sum).ok());
        let mut number = 0;
        for value in clues.chain(sums) {
            number = (number * MIXER + value) % PUZZLE_NUMBER_COUNT;
        }
        FIRST_PUZZLE_NUMBER + number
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
