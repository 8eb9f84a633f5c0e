//! The review of a sudoku: showing it, and passing on to the course what it found.

use std::sync::Arc;

use super::{App, Job};
use crate::session::{CourseEntry, Suggestion};
use crate::sudoku::{Game, Review};
use crate::tui::dialogs::finished::FinishedList;
use crate::tui::dialogs::review::ReviewDialog;
use crate::tui::job::{Known, ReviewPurpose};
use crate::tui::request::Request;

impl App {
    /// What to practise next, once the sudoku on screen is over.
    pub(crate) fn suggestion(&self) -> Option<Suggestion> {
        self.progress.suggestion(self.sudoku.as_ref()?.review.as_ref()?)
    }

    pub(super) fn list_finished(&mut self) {
        self.outbox.store(Request::Finished);
        self.open(FinishedList::default());
    }

    pub(super) fn review_finished(&mut self, game: Box<Game>) {
        if let Some(screen) = &mut self.sudoku {
            screen.close_hint(&mut self.outbox);
        }
        let (known, purpose) = (Known::default(), ReviewPurpose::Dialog);
        self.outbox.run(Job::ReviewSolve { game, known, purpose });
    }

    pub(super) fn take_review(&mut self, review: Option<Arc<Review>>, purpose: ReviewPurpose) {
        match (review, purpose) {
            (None, ReviewPurpose::Dialog) => self.notices.push(Review::NO_SOLUTION.to_owned()),
            (None, ReviewPurpose::Finish { .. }) => {}
            (Some(review), ReviewPurpose::Dialog) => {
                let suggestion = self.progress.suggestion(&review);
                self.open(ReviewDialog::new(review, suggestion));
            }
            (Some(review), ReviewPurpose::Finish { id, is_first }) => {
                let mut entries = CourseEntry::of_review(&review);
                // The player may have gone on to another game, or undone the ending.
                if let Some(screen) = &mut self.sudoku
                    && screen.play.id == id
                    && screen.game().is_over()
                {
                    entries.extend(CourseEntry::of_puzzle(&screen.play));
                    screen.review = Some(review);
                }
                if is_first {
                    self.record(entries);
                }
            }
        }
    }
}
