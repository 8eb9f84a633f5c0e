//! The search's results for the first positions of a game, which take seconds each to find.
//!
//! A line has a position's answers, in their lowest relabelling, and then the best guess and the
//! guesses that all its secrets take together. `tests` writes the files.
//!
//! ```text
//!  0123=1,0 4567=2,1: 1458 551
//! ```

use super::guesses_of;
use crate::guess::relabelling::Relabelling;
use crate::guess::search::BestPlay;
use crate::guess::{Code, Feedback, Length, Rules};

const BOOKS: [(Rules, &str); 2] = [
    (Rules::standard(Length::Four), include_str!("../../../assets/strategy/4.book")),
    (Rules::MASTERMIND, include_str!("../../../assets/strategy/mastermind.book")),
];

/// No position in a book has more answers.
pub(super) const MOST_ANSWERS: usize = 2;

pub(super) fn look_up(rules: Rules, answers: &[(Code, Feedback)]) -> Option<BestPlay> {
    let (_, book) = BOOKS.iter().find(|&&(other, _)| other == rules)?;
    if answers.len() > MOST_ANSWERS {
        return None;
    }
    let to_lowest = Relabelling::to_lowest(rules, &guesses_of(answers));
    let heading = heading(answers, to_lowest);
    let (guess, total) =
        book.lines().find_map(|line| line.strip_prefix(&heading))?.split_once(' ')?;
    Some(BestPlay {
        guess: to_lowest.inverse().apply(Code::with_any_digits(guess)?),
        total: total.parse().ok()?,
    })
}

/// The start of a position's line.
pub(super) fn heading(answers: &[(Code, Feedback)], to_lowest: Relabelling) -> String {
    let mut words = Vec::new();
    for &(guess, feedback) in answers {
        words.push(format!(
            "{}={},{}",
            to_lowest.apply(guess),
            feedback.correct(),
            feedback.exact()
        ));
    }
    words.join(" ") + ": "
}
