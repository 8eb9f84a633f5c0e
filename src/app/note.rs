//! A short message beside the game.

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
    /// A note as the screens keep it.
    pub(super) fn some(tone: Tone, text: impl ToString) -> Option<Self> {
        Some(Self { tone, text: text.to_string() })
    }

    /// Nothing if a command did something, and else a word on why not.
    pub(super) fn unless(changed: bool, verb: &str) -> Option<Self> {
        Self::some(Tone::Plain, format!("Nothing to {verb}.")).filter(|_| !changed)
    }
}
