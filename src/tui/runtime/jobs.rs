//! The app's slow jobs, each on a thread of its own.
//!
//! A thread cannot be killed, so each job is handed a token that it looks at as it works. The token
//! is kept here until the job ends, for cancelling it when the app no longer wants the result.

use std::collections::HashMap;
use std::io;
use std::sync::mpsc::Sender;

use super::event::{self, Event};
use crate::budget::CancelToken;
use crate::tui::job::{Job, Ticket};

pub(super) struct Jobs {
    events: Sender<Event>,
    running: HashMap<Ticket, CancelToken>,
}

impl Jobs {
    pub(super) fn new(events: Sender<Event>) -> Self {
        Self { events, running: HashMap::new() }
    }

    /// However the job ends, even by a panic or by being cancelled, it sends [`Event::Finished`].
    pub(super) fn start(&mut self, ticket: Ticket, job: Job) -> io::Result<()> {
        let cancel = CancelToken::new();
        self.running.insert(ticket, cancel.clone());

        let finished = move |result| Event::Finished(ticket, result);
        let work = move |events: &Sender<Event>| {
            // Sending fails only once the loop has ended, and then nobody wants the result.
            let _ = events.send(finished(job.run(&cancel)));
        };
        event::spawn(&self.events, work, move |cause| finished(Err(cause)))
    }

    pub(super) fn cancel(&mut self, ticket: Ticket) {
        if let Some(token) = self.running.remove(&ticket) {
            token.cancel();
        }
    }

    pub(super) fn cancel_all(&mut self) {
        for (_, token) in self.running.drain() {
            token.cancel();
        }
    }

    /// Drops the token of a job that has ended.
    pub(super) fn forget(&mut self, ticket: Ticket) {
        self.running.remove(&ticket);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;
    use crate::sudoku::bundled;

    #[test]
    fn a_job_s_token_is_kept_until_it_ends_is_cancelled_or_the_program_quits() {
        let (sender, events) = mpsc::channel();
        let mut jobs = Jobs::new(sender);
        let tickets = [1, 2, 3].map(Ticket::numbered);
        for ticket in tickets {
            jobs.start(ticket, Job::Solve(bundled("small").unwrap())).unwrap();
        }
        let tokens = tickets.map(|ticket| jobs.running[&ticket].clone());
        let cancelled = || tokens.each_ref().map(CancelToken::is_cancelled);

        jobs.forget(tickets[0]);
        jobs.cancel(tickets[2]);
        assert_eq!(cancelled(), [false, false, true]);
        jobs.cancel_all();
        assert_eq!(cancelled(), [false, true, true]);
        assert!(jobs.running.is_empty());
        for _ in tickets {
            assert!(matches!(events.recv(), Ok(Event::Finished(..))));
        }
    }
}
