//! Work that is too slow for the key path. It is pure, and the runtime runs it on a thread.

use crate::formats::{self, Collection, ReadOptions};
use crate::guess::PlayerGame;
use crate::guess::player::Review;
use crate::sudoku::{self, Board, Cell, Grade, Hint, Level, Notation, Position, Shape, Verdict};

/// Identifies one request, so that the result of an outdated one is dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ticket(pub(super) u64);

/// The app awaits at most one job in each lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lane {
    Opening,
    Assessing,
    Hinting,
    Reviewing,
}

#[derive(Debug)]
pub(crate) enum Job {
    Generate {
        shape: Shape,
        level: Level,
        seed: u64,
    },
    ReadPaste(String),
    Solve(Board),
    Grade {
        puzzle: Board,
        solution: Board,
    },
    /// Without a verdict, the job finds one first.
    Hint {
        position: Position,
        verdict: Option<Verdict>,
        cursor: Cell,
    },
    Review(Box<PlayerGame>),
}

#[derive(Debug)]
pub(crate) enum Done {
    Generated(Board, Level),
    Read(Collection),
    Solved(Verdict),
    Graded(Grade),
    Hint(Option<Hint>),
    Reviewed(Option<Review>),
}

impl Job {
    pub(super) fn lane(&self) -> Lane {
        match self {
            Self::Generate { .. } | Self::ReadPaste(_) => Lane::Opening,
            Self::Solve(_) | Self::Grade { .. } => Lane::Assessing,
            Self::Hint { .. } => Lane::Hinting,
            Self::Review(_) => Lane::Reviewing,
        }
    }

    /// Whether a key means something else once the result is in.
    pub(crate) fn changes_what_keys_do(&self) -> bool {
        !matches!(self, Self::Grade { .. } | Self::Review(_))
    }

    pub(crate) fn run(self) -> Result<Done, String> {
        Ok(match self {
            Self::Generate { shape, level, seed } => {
                let puzzle = sudoku::generate(shape, level, seed);
                Done::Generated(puzzle.map_err(|error| error.to_string())?, level)
            }
            Self::ReadPaste(text) => {
                let puzzles = formats::read(text.as_bytes(), &ReadOptions::default());
                let collection = Collection::playable(puzzles);
                Done::Read(
                    collection.map_err(|cause| format!("That paste is not a puzzle: {cause}"))?,
                )
            }
            Self::Solve(puzzle) => Done::Solved(sudoku::solve_quickly(&puzzle)),
            Self::Grade { puzzle, solution } => {
                Done::Graded(sudoku::grade_solved(&puzzle, &solution))
            }
            Self::Hint { position, verdict, cursor } => {
                let verdict = verdict.unwrap_or_else(|| sudoku::solve_quickly(position.clues()));
                Done::Hint(sudoku::hint(&position, verdict.solution(), cursor, Notation::FromOne))
            }
            Self::Review(game) => Done::Reviewed(game.review()),
        })
    }
}
