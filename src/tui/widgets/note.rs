//! A short message beside the game, such as why a move was refused.

/// What kind of news a note is. The view chooses its style by this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Good,
    Warning,
}

/// What the last action had to say. The next one clears it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Note {
    pub(crate) tone: Tone,
    pub(crate) text: String,
}

impl Note {
    /// A note in the `Option` that a screen keeps it in.
    pub(crate) fn some(tone: Tone, text: impl ToString) -> Option<Self> {
        Some(Self { tone, text: text.to_string() })
    }

    /// The answer to a command that found nothing to do, such as "Nothing to undo."
    pub(crate) fn nothing_to(verb: &str) -> Self {
        Self { tone: Tone::Plain, text: format!("Nothing to {verb}.") }
    }
}
