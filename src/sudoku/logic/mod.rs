//! Solving as a person does: one engine behind grades, hints, `explain` and generation.
//!
//! A [`Grid`] holds the candidates. Each technique of the `ladder` searches it for [`Step`]s, which
//! are plain data. A [`Walk`] takes the easiest steps there are, over and over, and a [`Trail`]
//! remembers which of them rest on which, so that nobody is shown a step that leads nowhere.

pub(super) mod family;
#[cfg(test)]
pub(super) mod tests;

mod bits;
mod grade;
mod grid;
mod ladder;
mod layout;
mod rating;
mod search;
mod step;
mod trail;
mod walk;
mod web;

pub use grade::{Grade, GradeError, grade};
pub use ladder::Technique;
pub use rating::Rating;

pub(crate) use grade::{grade_solved, grade_within, solvable_within};

pub(super) use grade::solution_path;
pub(super) use grid::Grid;
pub(super) use layout::{Candidate, Slot};
pub(super) use step::{Effect, Pattern, Placement, Premise, Step};
pub(super) use trail::Trail;
pub(super) use walk::Walk;
