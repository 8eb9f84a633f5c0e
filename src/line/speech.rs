//! Small pieces of wording for the ear.

use std::time::Duration;

use crate::english::{amount, capitalised};

/// `4 minutes 12 seconds`.
pub(super) fn duration(time: Duration) -> String {
    let seconds = time.as_secs() as usize;
    match seconds / 60 {
        0 => amount(seconds, "second"),
        minutes => format!("{} {}", amount(minutes, "minute"), amount(seconds % 60, "second")),
    }
}

/// `text` with a capital at the start of each line and sentence. The game's sentences may start
/// with a cell, which has none.
pub(super) fn in_sentence_case(text: &str) -> String {
    let sentences = text.split_inclusive('\n').flat_map(|line| line.split_inclusive(". "));
    sentences.map(capitalised).collect()
}
