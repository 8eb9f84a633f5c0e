//! Everything that can wake the event loop, and how the threads that send it are started.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::Sender;
use std::{io, thread};

use ratatui::layout::Position;

use crate::config::{Background, Command, Key};
use crate::tui::job::{JobOutput, Ticket};
use crate::tui::request::Report;
use crate::tui::widgets::Gesture;

pub(super) enum Event {
    /// A key that types nothing.
    Key(Key),
    /// Characters that arrived together: one, unless they were pasted or sent by a program.
    Burst(String),
    Paste(String),
    Mouse(Gesture, Position),
    /// The wheel works as the keys for up and down do.
    Wheel(Command),
    Resize,
    /// The terminal has said what its background is.
    Background(Background),
    /// A signal or a closed terminal ends the program.
    Quit,
    #[cfg(unix)]
    Suspend,
    #[cfg(unix)]
    Resumed,
    /// A job has ended, with what it made or with a message for the player.
    Finished(Ticket, Result<JobOutput, String>),
    Stored(Report),
}

impl Event {
    /// Whether it answers something that the program asked for, and so may pass keys that are held.
    pub(super) fn is_result(&self) -> bool {
        matches!(self, Self::Finished(..) | Self::Stored(_) | Self::Background(_))
    }
}

/// Runs `work` on a thread. It is never joined, so that quitting waits for nothing.
///
/// If it panics, `crashed` makes an event of the message. Otherwise the thread would end unheard,
/// and the app would wait for it for ever.
pub(super) fn spawn(
    events: &Sender<Event>,
    work: impl FnOnce(&Sender<Event>) + Send + 'static,
    crashed: impl FnOnce(String) -> Event + Send + 'static,
) -> io::Result<()> {
    let events = events.clone();
    let guarded = move || {
        if let Err(payload) = panic::catch_unwind(AssertUnwindSafe(|| work(&events))) {
            let cause = panic_message(payload.as_ref());
            let _ = events.send(crashed(format!("A bug stopped this work: {cause}")));
        }
    };
    thread::Builder::new().spawn(guarded)?;
    Ok(())
}

/// `panic!` carries a `String` if it formatted its message, and a `&str` if not.
fn panic_message(payload: &(dyn Any + Send)) -> &str {
    if let Some(message) = payload.downcast_ref::<String>() {
        message
    } else if let Some(message) = payload.downcast_ref::<&str>() {
        message
    } else {
        "unknown"
    }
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
