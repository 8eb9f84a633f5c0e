//! The thread that talks to the disk, so that no key waits for it.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use super::event::{self, Event};
use crate::app::Action;
use crate::records::{Report, Request, SaveFailure};
use crate::store::Store;

/// How long quitting waits for a disk that does not answer.
const PATIENCE: Duration = Duration::from_secs(5);

enum Message {
    Request(Request),
    /// Answered, with any failure, once everything sent before it has been written.
    Flush(Sender<Option<String>>),
}

pub(super) struct Saver {
    messages: Sender<Message>,
}

impl Saver {
    pub(super) fn start(store: Store, events: &Sender<Event>) -> io::Result<Self> {
        let (messages, inbox) = mpsc::channel();
        let crashed = |cause| {
            let failure = SaveFailure { cause, place: "saving".to_owned() };
            Event::Action(Action::Stored(Report::Saving(Err(failure))))
        };
        event::spawn(events, move |events| serve(store, &inbox, events), crashed)?;
        Ok(Self { messages })
    }

    pub(super) fn send(&self, request: Request) {
        // A crash of the thread has been reported already.
        let _ = self.messages.send(Message::Request(request));
    }

    /// Waits for the disk, and gives the reason if something could not be saved.
    pub(super) fn flush(&self) -> Option<String> {
        let (done, answer) = mpsc::channel();
        let _ = self.messages.send(Message::Flush(done));
        answer.recv_timeout(PATIENCE).unwrap_or_else(|_| Some("the disk did not answer".into()))
    }
}

fn serve(mut store: Store, inbox: &Receiver<Message>, events: &Sender<Event>) {
    let report = |report| drop(events.send(Event::Action(Action::Stored(report))));
    let mut last_result = Ok(());
    for first in inbox {
        // Taking all that is waiting makes a burst of moves one write.
        let mut waiting = Vec::new();
        for message in std::iter::once(first).chain(inbox.try_iter()) {
            match message {
                Message::Request(request) => store.accept(request).into_iter().for_each(report),
                Message::Flush(done) => waiting.push(done),
            }
        }
        let result = store.write().map_err(SaveFailure::from);
        if result != last_result {
            report(Report::Saving(result.clone()));
            last_result = result;
        }
        for done in waiting {
            let _ = done.send(last_result.as_ref().err().map(SaveFailure::to_string));
        }
    }
}
