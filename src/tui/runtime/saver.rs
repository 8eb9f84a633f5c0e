//! The thread that talks to the disk, so that no key waits for it.
//!
//! The app's requests queue up on a channel. The thread takes all that are waiting and then writes
//! once, so a burst of moves costs one write. Answers and failures go back to the loop as events.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use super::event::{self, Event};
use crate::session::SaveFailure;
use crate::store::Store;
use crate::tui::request::{Report, Request};

/// How long quitting waits for a disk that does not answer.
const PATIENCE: Duration = Duration::from_secs(5);

enum Message {
    Request(Request),
    /// Answered, with any failure, once everything sent before it has been written.
    Flush(Sender<Result<(), String>>),
}

/// The event loop's end of the thread.
pub(super) struct Saver {
    messages: Sender<Message>,
}

impl Saver {
    pub(super) fn start(store: Store, events: &Sender<Event>) -> io::Result<Self> {
        let (messages, inbox) = mpsc::channel();
        let crashed = |cause| {
            let failure = SaveFailure { cause, place: "saving".to_owned() };
            Event::Stored(Report::Saving(Err(failure)))
        };
        event::spawn(events, move |events| serve(store, &inbox, events), crashed)?;
        Ok(Self { messages })
    }

    pub(super) fn send(&self, request: Request) {
        // A crash of the thread has been reported already.
        let _ = self.messages.send(Message::Request(request));
    }

    /// Waits for the disk, and gives the reason if something could not be saved.
    pub(super) fn flush(&self) -> Result<(), String> {
        let (done, answer) = mpsc::channel();
        let _ = self.messages.send(Message::Flush(done));
        answer.recv_timeout(PATIENCE).unwrap_or_else(|_| Err("the disk did not answer".into()))
    }
}

fn serve(mut store: Store, inbox: &Receiver<Message>, events: &Sender<Event>) {
    let report = |report: Report| {
        // Sending fails only once the loop has ended, and the writing has to go on even then.
        let _ = events.send(Event::Stored(report));
    };
    let mut last_result = Ok(());
    for first in inbox {
        let mut flushes = Vec::new();
        for message in std::iter::once(first).chain(inbox.try_iter()) {
            match message {
                Message::Request(request) => {
                    if let Some(answer) = request.serve(&mut store) {
                        report(answer);
                    }
                }
                Message::Flush(done) => flushes.push(done),
            }
        }

        let result = store.write().map_err(SaveFailure::from);
        // The app hears only when saving begins to fail, fails in another way, or works again.
        if result != last_result {
            report(Report::Saving(result.clone()));
            last_result = result;
        }
        for done in flushes {
            let _ = done.send(last_result.clone().map_err(|failure| failure.to_string()));
        }
    }
}
