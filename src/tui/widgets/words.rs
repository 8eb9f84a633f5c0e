//! Small pieces of wording that several widgets share.

use std::time::Duration;

use textwrap::core::display_width;

use crate::english::amount;
pub(crate) use crate::english::clock;
use crate::guess::Guesser;
use crate::session::{Category, KeptCollection, PuzzleResults};
use crate::sudoku::Shape;

/// A minute, in seconds.
const MINUTE: u64 = 60;
const HOUR: u64 = 60 * MINUTE;
const DAY: u64 = 24 * HOUR;

/// The most letters of a title that a list shows.
pub(crate) const TITLE_WIDTH: usize = 17;

/// The titles of a collection often differ only in a number at the end, so the middle is cut.
pub(crate) fn shortened(title: &str) -> String {
    let letters: Vec<char> = title.chars().collect();
    if letters.len() <= TITLE_WIDTH {
        return title.to_owned();
    }
    let half = (TITLE_WIDTH - 1) / 2;
    letters[..half].iter().chain(&['…']).chain(&letters[letters.len() - half..]).collect()
}

/// `text`, or as much of its start as fits in `width` columns with a `…` after it.
pub(crate) fn cut(text: &str, width: u16) -> String {
    let fits = |text: &str| display_width(text) <= usize::from(width);
    if fits(text) {
        return text.to_owned();
    }
    let mut starts = text.char_indices().rev().map(|(end, _)| format!("{}…", &text[..end]));
    starts.find(|start| fits(start)).unwrap_or_default()
}

pub(crate) fn clues(count: usize) -> String {
    amount(count, "clue")
}

/// `3 of 50 solved`.
pub(crate) fn solved_share(collection: &KeptCollection, results: &PuzzleResults) -> String {
    format!("{} of {} solved", collection.solved_count(results), collection.count())
}

pub(crate) fn ago(age: Duration) -> String {
    match age.as_secs() {
        0..MINUTE => "just now".to_owned(),
        seconds @ MINUTE..HOUR => format!("{} min ago", seconds / MINUTE),
        seconds @ HOUR..DAY => format!("{} h ago", seconds / HOUR),
        seconds => match seconds / DAY {
            1 => "1 day ago".to_owned(),
            days => format!("{days} days ago"),
        },
    }
}

/// The names of more would crowd the rules themselves out of the sidebar.
const MOST_RULES_NAMED: usize = 3;

/// A kind of game, such as `9×9 · easy`.
pub(crate) fn category(category: Category) -> String {
    match category {
        Category::Sudoku(variants, shape, level) => {
            let mut parts = Vec::new();
            // A variant is nearly always a 9×9, so its size goes without saying.
            if variants.is_empty() || shape != Shape::CLASSIC {
                parts.push(shape.to_string());
            }
            match variants.iter().count() {
                0 => {}
                1..=MOST_RULES_NAMED => parts.push(variants.to_string()),
                count => parts.push(format!("{count}-rule")),
            }
            parts.extend(level.map(|level| level.to_string()));
            parts.join(" · ")
        }
        Category::Guess(Guesser::Computer, rules) => format!("{rules} · computer"),
        Category::Guess(Guesser::Me, rules) => format!("{rules} · you"),
        Category::Guess(Guesser::Both(strength), rules) => format!("{rules} · {strength} duel"),
        Category::Guess(Guesser::Advised, rules) | Category::Advised(rules) => {
            format!("{rules} · advised")
        }
    }
}
