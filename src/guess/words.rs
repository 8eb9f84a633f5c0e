//! Small pieces of English.

use std::fmt::Display;

/// `1`, `1 and 2`, `1, 2 and 3`.
pub(super) fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// The word that agrees with `count`.
pub(super) fn agree<'a>(count: usize, one: &'a str, many: &'a str) -> &'a str {
    if count == 1 { one } else { many }
}

/// `1 guess`, `2 guesses`.
pub(super) fn guesses(count: usize) -> String {
    format!("{count} {}", agree(count, "guess", "guesses"))
}
