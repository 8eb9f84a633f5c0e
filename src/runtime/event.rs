//! Everything that can wake the event loop, and the threads that send it.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::Sender;
use std::{io, thread};

use ratatui::layout::Position;

use crate::app::Action;
use crate::config::{Background, Key};

pub(super) enum Event {
    /// Keys that arrived together: one, unless they were pasted or sent by a program.
    Keys(Vec<Key>),
    Paste(String),
    Click(Position),
    Resize,
    /// The terminal has said what its background is.
    Background(Background),
    /// A signal or a closed terminal ends the program.
    Quit,
    #[cfg(unix)]
    Suspend,
    #[cfg(unix)]
    Resumed,
    /// News for the app that needs no translating.
    Action(Action),
}

/// Runs `work` on a thread that is never joined. A panic is sent as the event that `crashed` makes.
pub(super) fn spawn(
    events: &Sender<Event>,
    work: impl FnOnce(&Sender<Event>) + Send + 'static,
    crashed: impl FnOnce(String) -> Event + Send + 'static,
) -> io::Result<()> {
    let events = events.clone();
    let guarded = move || {
        if let Err(payload) = panic::catch_unwind(AssertUnwindSafe(|| work(&events))) {
            let formatted = payload.downcast_ref::<String>().map(String::as_str);
            let cause = formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or("unknown");
            let _ = events.send(crashed(format!("A bug stopped this work: {cause}")));
        }
    };
    thread::Builder::new().spawn(guarded).map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_worker_s_panic_arrives_as_an_event() {
        let (sender, events) = std::sync::mpsc::channel();
        spawn(&sender, |_| panic!("on purpose"), Event::Paste).unwrap();
        assert!(matches!(events.recv(), Ok(Event::Paste(cause)) if cause.ends_with("on purpose")));
    }
}
