//! A line on standard error that counts the puzzles done, on a terminal only.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A run that is over sooner shows nothing.
const DELAY: Duration = Duration::from_millis(100);

pub(super) struct Progress {
    /// `None` where progress is never shown.
    start: Option<Instant>,
    total: Option<usize>,
    done: usize,
    bar: Option<ProgressBar>,
    shares_terminal: bool,
}

impl Progress {
    pub(super) fn new(total: Option<usize>) -> Self {
        let start = io::stderr().is_terminal().then(Instant::now);
        Self { start, total, done: 0, bar: None, shares_terminal: io::stdout().is_terminal() }
    }

    /// For a person who is typing the input, and whose line it would overwrite.
    pub(super) fn hidden() -> Self {
        Self { start: None, ..Self::new(None) }
    }

    /// Counts `count` more puzzles, while `write` prints their results.
    pub(super) fn advance<Outcome>(
        &mut self,
        count: usize,
        write: impl FnOnce() -> Outcome,
    ) -> Outcome {
        let outcome = if self.shares_terminal { self.aside(write) } else { write() };
        self.done += count;
        if self.start.is_some_and(|start| start.elapsed() >= DELAY) {
            self.bar.get_or_insert_with(|| bar(self.total)).set_position(self.done as u64);
        }
        outcome
    }

    /// Takes the line away while `write` uses the terminal.
    pub(super) fn aside<Outcome>(&self, write: impl FnOnce() -> Outcome) -> Outcome {
        match &self.bar {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }
}

fn bar(total: Option<usize>) -> ProgressBar {
    let (bar, template) = match total {
        Some(total) => (
            ProgressBar::new(total as u64),
            "{bar:30} {human_pos} of {human_len} puzzles, {eta} left",
        ),
        None => (ProgressBar::no_length(), "{spinner} {human_pos} puzzles in {elapsed}"),
    };
    let style = ProgressStyle::with_template(template).unwrap_or(ProgressStyle::default_bar());
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}
