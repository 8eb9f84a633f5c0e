//! Work that is too slow to do between a key and its frame.
//!
//! The app describes the work as a [`Job`], which owns all that it needs. The runtime calls
//! [`Job::run`] on a thread, and the result comes back as an action, with the job's [`Ticket`].

use std::ops::Range;
use std::sync::Arc;

use crate::budget::CancelToken;
use crate::formats::{self, ReadOptions};
use crate::guess::{Coach, GuessGame, Prospect, Review};
use crate::session::{Daily, GameId, KeptCollection};
use crate::sudoku::{
    self, Available, Board, Cell, Digit, Drill, DrillOrder, Game, Grade, Hint, HintRequest, Lesson,
    Level, Notation, Rating, Reach, Recipe, Verdict, Worksheet,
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
    /// Reviewing a sudoku that has ended.
    Reviewing,
    /// Making a drill, or a puzzle for a lesson.
    Learning,
    /// Finding the levels of a collection's puzzles.
    Levelling,
}

/// What the player asks about the sudoku on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Query {
    Hint,
    Steps,
    /// About the cursor's cell.
    WhyNot(Digit),
}

/// What has been found out about a puzzle so far. A job that needs more finds that first.
#[derive(Debug, Default)]
pub(crate) struct Known {
    pub(crate) verdict: Option<Verdict>,
    pub(crate) rating: Option<Rating>,
}

impl Known {
    fn completed(self, puzzle: &Board, cancel: &CancelToken) -> (Verdict, Rating) {
        let verdict = self.verdict.unwrap_or_else(|| sudoku::solve_quickly(puzzle, cancel));
        let rating = self.rating.unwrap_or_else(|| sudoku::rating_of(puzzle, &verdict, cancel));
        (verdict, rating)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReviewPurpose {
    /// For the sidebar of this game. Only its first ending adds to the course.
    Finish { id: GameId, is_first: bool },
    /// The player has asked to see it.
    Dialog,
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
    Ask {
        question: Query,
        sheet: Worksheet,
        cursor: Cell,
        known: Known,
    },
    ReviewSolve {
        game: Box<Game>,
        known: Known,
        purpose: ReviewPurpose,
    },
    /// Compares each guess of a finished game with the best one.
    Review(GuessGame),
    BestGuess(Coach),
    /// A drill for a lesson, from a seed.
    Drill(DrillOrder, u64),
    /// A puzzle that needs a lesson, from a seed.
    PuzzleFor(Lesson, u64),
    /// The levels of some of a collection's puzzles.
    Levels(Arc<KeptCollection>, Range<usize>),
}

/// What a job made.
#[derive(Debug)]
pub(crate) enum JobOutput {
    Generated(Board, Level),
    Daily(Daily, Box<Game>),
    Pasted(KeptCollection),
    Sudoku(SudokuFinding),
    Reviewed(Option<Review>),
    /// `None` for a puzzle without a single solution.
    SolveReviewed(Option<Arc<sudoku::Review>>, ReviewPurpose),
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
    Steps(Vec<Available>),
    /// The answer to a question, which is shown without the stages of a hint.
    Answer(Hint),
}

impl SudokuFinding {
    /// For a board that has no room to draw links.
    pub(crate) fn unfold_chains(&mut self) {
        match self {
            Self::Hint(Some(hint)) | Self::Answer(hint) => hint.unfold_chains(),
            Self::Steps(steps) => {
                for step in steps {
                    step.hint.unfold_chains();
                }
            }
            Self::Verdict(_) | Self::Grade(_) | Self::Hint(None) => {}
        }
    }
}

impl Job {
    pub(super) fn lane(&self) -> Lane {
        match self {
            Self::Generate { .. } | Self::Daily(_) => Lane::Generating,
            Self::ReadPaste(_) => Lane::Pasting,
            Self::Solve(_) | Self::Grade { .. } => Lane::Assessing,
            Self::Ask { .. } | Self::ReviewSolve { purpose: ReviewPurpose::Dialog, .. } => {
                Lane::Hinting
            }
            Self::ReviewSolve { .. } => Lane::Reviewing,
            Self::Review(_) | Self::BestGuess(_) => Lane::Coaching,
            Self::Drill(..) | Self::PuzzleFor(..) => Lane::Learning,
            Self::Levels(..) => Lane::Levelling,
        }
    }

    /// Whether a key means something else once the result is in.
    pub(super) fn changes_what_keys_do(&self) -> bool {
        !matches!(self, Self::Grade { .. } | Self::Review(_) | Self::Levels(..))
            && self.lane() != Lane::Reviewing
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
            Self::Ask { question, sheet, cursor, known } => {
                JobOutput::Sudoku(answer(question, &sheet, cursor, known, cancel))
            }
            Self::ReviewSolve { game, known, purpose } => {
                let (verdict, rating) = known.completed(game.puzzle(), cancel);
                let review = verdict.solution().map(|solution| {
                    sudoku::Review::new(&game, solution, rating, Notation::FromOne, cancel).into()
                });
                JobOutput::SolveReviewed(review, purpose)
            }
            Self::Review(game) => JobOutput::Reviewed(game.review(cancel)),
            Self::BestGuess(coach) => JobOutput::BestGuess(coach.best(cancel)),
            Self::Drill(order, seed) => {
                let drill = order.drill(seed, Notation::FromOne, cancel);
                JobOutput::Drill(Box::new(drill.ok_or(Drill::NONE)?))
            }
            Self::PuzzleFor(lesson, seed) => {
                let puzzle = lesson.learners_puzzle(seed, cancel);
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

fn answer(
    question: Query,
    sheet: &Worksheet,
    cursor: Cell,
    known: Known,
    cancel: &CancelToken,
) -> SudokuFinding {
    let (verdict, rating) = known.completed(sheet.clues(), cancel);
    let (solution, reach, notation) = (verdict.solution(), Reach::OneStep, Notation::FromOne);
    let request = HintRequest { sheet, solution, rating, cursor, reach, notation };
    match question {
        Query::Hint => SudokuFinding::Hint(sudoku::hint(request, cancel)),
        Query::WhyNot(digit) => {
            SudokuFinding::Answer(sudoku::why_not(request, cursor, digit, cancel))
        }
        Query::Steps => match sudoku::available_steps(request, cancel) {
            Ok(steps) => SudokuFinding::Steps(steps),
            Err(obstacle) => SudokuFinding::Answer(*obstacle),
        },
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
