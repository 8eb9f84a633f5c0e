//! Work that is too slow to do between a key and its frame.
//!
//! The app describes the work as a [`Job`], which owns all that it needs. The runtime calls
//! [`Job::run`] on a thread, and the result comes back as an action, with the job's [`Ticket`].

use std::ops::Range;
use std::sync::Arc;

use crate::budget::CancelToken;
use crate::formats::{self, ReadOptions};
use crate::guess::{Coach, GuessGame, Prospect, Review};
use crate::session::{Daily, KeptCollection};
use crate::sudoku::{
    self, Board, Cell, Drill, Grade, Hint, HintRequest, Lesson, Level, Notation, Reach, Recipe,
    Verdict, Worksheet,
};

/// How a cancelled job ends. The player never sees it, as nobody waits for that job.
const CANCELLED: &str = "The work was cancelled.";

/// Names one run of a job, so that it can be cancelled and its result recognised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Ticket(pub(super) u64);

#[cfg(test)]
impl Ticket {
    pub(crate) fn numbered(number: u64) -> Self {
        Self(number)
    }
}

/// What a job is for. The app awaits at most one job in each lane: a new one cancels the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lane {
    Generating,
    Pasting,
    /// Solving the puzzle on screen, and then grading it.
    Assessing,
    Hinting,
    /// Finding the best guess, or reviewing the player's.
    Coaching,
    /// Making a drill, or a puzzle for a lesson.
    Learning,
    /// Finding the levels of a collection's puzzles.
    Levelling,
}

#[derive(Debug)]
pub(crate) enum Job {
    Generate {
        recipe: Recipe,
        seed: u64,
    },
    Daily(Daily),
    ReadPaste(String),
    Solve(Board),
    Grade {
        puzzle: Board,
        solution: Board,
    },
    /// Without a verdict, the job finds one first.
    Hint {
        sheet: Worksheet,
        verdict: Option<Verdict>,
        level: Option<Level>,
        cursor: Cell,
    },
    /// Compares each guess of a finished game with the best one.
    Review(GuessGame),
    BestGuess(Coach),
    /// A drill for a lesson, from a seed.
    Drill(Lesson, u64),
    /// A puzzle that needs a lesson, from a seed.
    PuzzleFor(Lesson, u64),
    /// The levels of some of a collection's puzzles.
    Levels(Arc<KeptCollection>, Range<usize>),
}

/// What a job made.
#[derive(Debug)]
pub(crate) enum JobOutput {
    Generated(Board, Level),
    Daily(Daily, Box<sudoku::Game>),
    Pasted(KeptCollection),
    Sudoku(SudokuFinding),
    Reviewed(Option<Review>),
    BestGuess(Option<Prospect>),
    Drill(Box<Drill>),
    PuzzleFor(Lesson, Board),
    /// With the index of the first puzzle.
    Levels(usize, Vec<Option<Level>>),
}

/// What a job found out about the sudoku on screen.
#[derive(Debug)]
pub(crate) enum SudokuFinding {
    Verdict(Verdict),
    Grade(Grade),
    Hint(Option<Hint>),
}

impl Job {
    pub(super) fn lane(&self) -> Lane {
        match self {
            Self::Generate { .. } | Self::Daily(_) => Lane::Generating,
            Self::ReadPaste(_) => Lane::Pasting,
            Self::Solve(_) | Self::Grade { .. } => Lane::Assessing,
            Self::Hint { .. } => Lane::Hinting,
            Self::Review(_) | Self::BestGuess(_) => Lane::Coaching,
            Self::Drill(..) | Self::PuzzleFor(..) => Lane::Learning,
            Self::Levels(..) => Lane::Levelling,
        }
    }

    /// Whether a key means something else once the result is in.
    pub(super) fn changes_what_keys_do(&self) -> bool {
        !matches!(self, Self::Grade { .. } | Self::Review(_) | Self::Levels(..))
    }

    /// Does the work, unless `cancel` calls it off. An error is a message for the player.
    pub(crate) fn run(self, cancel: &CancelToken) -> Result<JobOutput, String> {
        let output = match self {
            Self::Generate { recipe, seed } => {
                let puzzle = recipe.generate(seed, cancel);
                JobOutput::Generated(puzzle.map_err(|error| error.to_string())?, recipe.level)
            }
            Self::Daily(daily) => {
                let game = daily.day.sudoku(cancel).map_err(|error| error.to_string())?;
                JobOutput::Daily(daily, Box::new(game))
            }
            Self::ReadPaste(text) => JobOutput::Pasted(read_paste(&text, cancel)?),
            Self::Solve(puzzle) => {
                JobOutput::Sudoku(SudokuFinding::Verdict(sudoku::solve_quickly(&puzzle, cancel)))
            }
            Self::Grade { puzzle, solution } => JobOutput::Sudoku(SudokuFinding::Grade(
                sudoku::grade_solved(&puzzle, &solution, cancel),
            )),
            Self::Hint { sheet, verdict, level, cursor } => {
                let verdict =
                    verdict.unwrap_or_else(|| sudoku::solve_quickly(sheet.clues(), cancel));
                let request = HintRequest {
                    sheet: &sheet,
                    solution: verdict.solution(),
                    level,
                    cursor,
                    reach: Reach::OneStep,
                    notation: Notation::FromOne,
                };
                JobOutput::Sudoku(SudokuFinding::Hint(sudoku::hint(request, cancel)))
            }
            Self::Review(game) => JobOutput::Reviewed(game.review(cancel)),
            Self::BestGuess(coach) => JobOutput::BestGuess(coach.best(cancel)),
            Self::Drill(lesson, seed) => {
                let drill = Drill::new(lesson, seed, Notation::FromOne, cancel);
                JobOutput::Drill(Box::new(drill.ok_or(Drill::NONE)?))
            }
            Self::PuzzleFor(lesson, seed) => {
                let puzzle = lesson.puzzle(lesson.recipe(), seed, cancel);
                JobOutput::PuzzleFor(lesson, puzzle.map_err(|error| error.to_string())?)
            }
            Self::Levels(collection, range) => {
                let puzzles = collection.entries[range.clone()].iter();
                JobOutput::Levels(range.start, puzzles.map(|each| each.level(cancel)).collect())
            }
        };
        // A search that was cut short gives only a stand-in, such as "undecided".
        if cancel.is_cancelled() { Err(CANCELLED.to_owned()) } else { Ok(output) }
    }
}

/// The reader gives one puzzle at a time, so cancelling stops it before the next.
fn read_paste(text: &str, cancel: &CancelToken) -> Result<KeptCollection, String> {
    let puzzles = formats::read(text.as_bytes(), &ReadOptions::default());
    let collection = KeptCollection::playable(
        "Pasted".to_owned(),
        puzzles.take_while(|_| !cancel.is_cancelled()),
    );
    collection.map_err(|cause| format!("That paste is not a puzzle: {cause}"))
}
