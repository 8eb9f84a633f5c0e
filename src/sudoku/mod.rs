//! Sudoku at every size: the rules, solving, grading and generating.
//!
//! Rows and columns count from 0.
//!
//! ```
//! use deduce::sudoku::{Board, Cell, Digit};
//!
//! let small: Board = "..1.4......2.3..".parse()?;
//! let options: Vec<u8> = small.options(Cell::new(0, 0)).iter().map(Digit::get).collect();
//! assert_eq!(options, [2, 3]);
//! # Ok::<(), deduce::sudoku::ParseBoardError>(())
//! ```
//!
//! A board of a [`Variant`] has its rules after its cells, and [`solve`] and [`grade`] heed them.

mod board;
mod bundled;
mod course;
mod digit;
mod disguise;
mod game;
mod generate;
mod hint;
mod level;
mod lists;
mod logic;
mod notation;
mod notes;
mod position;
mod review;
mod rules;
mod shape;
mod solve;
mod text;
mod variant;
mod walled_text;
mod worksheet;

pub use board::Board;
pub use digit::{Digit, DigitSet};
pub use generate::{GenerateError, generate, generate_variant, levels};
pub use level::{Level, ParseLevelError};
pub use logic::{Grade, GradeError, Rating, Technique, grade};
pub use rules::{Cage, ConstraintKind};
pub use shape::{Cell, Shape};
pub use solve::{Verdict, solve};
pub use text::ParseBoardError;
pub use variant::{ParseVariantError, Variant};

pub(crate) use board::Breach;
pub(crate) use bundled::bundled;
pub(crate) use course::{Chapter, Drill, DrillOrder, Lesson, PuzzleError, Reading, Try, Unit};
pub(crate) use game::{
    CellRecord, Game, Mistakes, Move, Refusal, SudokuRecord, Version1Record, Version2Record,
    restore_digit,
};
pub(crate) use generate::Recipe;
pub(crate) use hint::{
    Available, Explanation, Glossary, Hint, HintRequest, Link, Page, Reach, Remedy, Role,
    available_steps, explain, hint, why_not,
};
pub(crate) use logic::{grade_solved, level_of, rating_of};
pub(crate) use notation::Notation;
use notes::Notes;
pub(crate) use notes::{Colour, MarkKind};
pub(crate) use position::Position;
pub(crate) use review::{Moment, Review};
#[cfg(test)]
pub(crate) use rules::constraint::tests::{full_board, with_true_constraints};
pub(crate) use rules::{
    Badge, Border, CagePiece, Constraint, Constraints, Decoration, Extent, House, HouseKind,
    HouseName, Numbers, Outline, PeerRule, Places, Relation, Rules, RulesError, Statement, Stroke,
    Wall,
};
pub(crate) use solve::solve_quickly;
pub(crate) use variant::Variants;
pub(crate) use worksheet::Worksheet;

#[cfg(any(test, feature = "assets"))]
pub(crate) mod assets {
    pub use super::course::mining::{classic_examples_and_seeds, killer_seeds, variant_examples};
}
