//! Small pieces of English that both games use.

use std::fmt::Display;

/// `1`, `1 and 2`, `1, 2 and 3`, where `joint` is `and`.
pub(crate) fn list(items: impl IntoIterator<Item = impl Display>, joint: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [most @ .., last] if !most.is_empty() => format!("{} {joint} {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// The word that agrees with `count`.
pub(crate) fn agree<'a>(count: usize, one: &'a str, many: &'a str) -> &'a str {
    if count == 1 { one } else { many }
}
