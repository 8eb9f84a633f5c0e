//! Why input gives no puzzle, and how text from a file is made safe to show.

/// A record that cannot be read, or the reason why reading stopped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub(crate) struct ReadError {
    pub(super) line: usize,
    pub(super) cause: String,
}

impl ReadError {
    /// Whether this takes the place of one puzzle, rather than being about the input as a whole.
    pub(crate) fn is_record(&self) -> bool {
        self.line > 0
    }
}

/// The text with a space for each character that could command a terminal or reorder a line.
pub(crate) fn printable(text: &str) -> String {
    let is_unsafe = |sign: char| {
        sign.is_control() || matches!(sign, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.replace(is_unsafe, " ")
}

/// The start of some text, to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LENGTH: usize = 24;
    let mut signs = text.trim().chars();
    let start: String = signs.by_ref().take(LENGTH).collect();
    format!("\"{}{}\"", printable(&start), if signs.next().is_some() { "…" } else { "" })
}
