//! Solving as a person does: one engine behind grades, hints, lessons, `explain` and generation.
//!
//! [`Candidates`] holds what is still possible. Each technique, written in `family`, searches them for
//! [`Step`]s, which are plain data. There are two ways of choosing among steps:
//!
//! | To | The techniques of | Are taken by | Which seeks |
//! |---|---|---|---|
//! | rate | the `ladder` | a [`Reasoner`], with a `Proof` of which steps were needed | the lowest rating |
//! | teach | the `repertoire` | [`shortest_hint_path`] | the least [`Effort`] of reading |

pub(super) mod family;
#[cfg(test)]
pub(super) mod tests;

mod candidates;
mod effort;
mod grade;
mod graph;
mod groups;
mod hint_path;
mod ladder;
mod proof;
mod rating;
mod rating_bonus;
mod reasoner;
mod repertoire;
mod search;
mod slot;
mod step;
mod technique;

pub use grade::{Grade, GradeError, grade};
pub use rating::Rating;
pub use technique::Technique;

pub(crate) use grade::{grade_solved, grade_within, level_of, rating_of, solvable_within};

pub(super) use candidates::Candidates;
pub(super) use effort::Effort;
pub(super) use hint_path::{Goal, all_removals, remove_until_single, retrace, shortest_hint_path};
pub(super) use proof::Proof;
pub(super) use reasoner::Reasoner;
pub(super) use repertoire::{Method, REPERTOIRE, TechniqueScope};
pub(super) use slot::{Candidate, Slot};
pub(super) use step::{Conclusion, Pattern, Placement, Premise, Step};
