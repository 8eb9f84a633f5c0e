//! Small pieces of wording that several widgets share.

use std::time::Duration;

use crate::english::agree;
use crate::guess::Guesser;
use crate::records::Category;

/// `04:12`, with hours once there are any.
pub(super) fn clock(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes:02}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

pub(super) fn clues(count: usize) -> String {
    format!("{count} {}", agree(count, "clue", "clues"))
}

pub(super) fn ago(age: Duration) -> String {
    match age.as_secs() / 60 {
        0 => "just now".to_owned(),
        minutes @ 1..60 => format!("{minutes} min ago"),
        minutes @ 60..1440 => format!("{} h ago", minutes / 60),
        1440..2880 => "1 day ago".to_owned(),
        minutes => format!("{} days ago", minutes / 1440),
    }
}

pub(super) fn category(category: Category) -> String {
    match category {
        Category::Sudoku(shape, Some(level)) => format!("{shape} · {level}"),
        Category::Sudoku(shape, None) => shape.to_string(),
        Category::Guess(Guesser::Computer, length) => format!("{length} digits · computer"),
        Category::Guess(Guesser::Me, length) => format!("{length} digits · you"),
    }
}
