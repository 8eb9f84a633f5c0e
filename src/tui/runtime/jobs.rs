//! The app's slow jobs, each on a thread of its own.
//!
//! A thread cannot be killed, so each job is handed a token that it looks at as it works. The token
//! is kept here until the job ends, for cancelling it when the app no longer wants the result.

use std::collections::HashMap;
use std::io;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use super::event::{self, Event};
use crate::budget::CancelToken;
use crate::tui::app::{Action, Job, Ticket};

/// How long input waits for a job just started. Most jobs take less, so keys typed ahead, such as a
/// first move right after asking for a new game, mean what they would have meant a moment later.
const INPUT_WAIT: Duration = Duration::from_millis(40);

pub(super) struct Jobs {
    events: Sender<Event>,
    running: HashMap<Ticket, CancelToken>,
    /// The newest job that changes what keys do, and until when input waits for it.
    holding_input: Option<(Ticket, Instant)>,
}

impl Jobs {
    pub(super) fn new(events: Sender<Event>) -> Self {
        Self { events, running: HashMap::new(), holding_input: None }
    }

    /// However the job ends, even by a panic or by being cancelled, it sends [`Action::Finished`].
    pub(super) fn start(&mut self, ticket: Ticket, job: Job) -> io::Result<()> {
        if job.changes_what_keys_do() {
            self.holding_input = Some((ticket, Instant::now() + INPUT_WAIT));
        }
        let cancel = CancelToken::new();
        self.running.insert(ticket, cancel.clone());

        let finished = move |result| Event::Action(Action::Finished(ticket, result));
        let work = move |events: &Sender<Event>| {
            // Sending fails only once the loop has ended, and then nobody wants the result.
            let _ = events.send(finished(job.run(&cancel)));
        };
        event::spawn(&self.events, work, move |cause| finished(Err(cause)))
    }

    pub(super) fn cancel(&mut self, ticket: Ticket) {
        if let Some(token) = self.running.get(&ticket) {
            token.cancel();
        }
        self.forget(ticket);
    }

    pub(super) fn cancel_all(&mut self) {
        for (_, token) in self.running.drain() {
            token.cancel();
        }
        self.holding_input = None;
    }

    /// Drops what is kept about a job that has ended.
    pub(super) fn forget(&mut self, ticket: Ticket) {
        self.running.remove(&ticket);
        if self.holding_input.is_some_and(|(holder, _)| holder == ticket) {
            self.holding_input = None;
        }
    }

    /// How much longer input should wait for a job, if one is holding it.
    pub(super) fn input_wait(&self) -> Option<Duration> {
        let (_, deadline) = self.holding_input?;
        Some(deadline.saturating_duration_since(Instant::now()))
    }

    /// Lets input go ahead of a job that has turned out to be slow.
    pub(super) fn release_input(&mut self) {
        self.holding_input = None;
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
        assert_eq!(jobs.input_wait(), None);
        jobs.cancel_all();
        assert_eq!(cancelled(), [false, true, true]);
        assert!(jobs.running.is_empty());
        for _ in tickets {
            assert!(matches!(events.recv(), Ok(Event::Action(Action::Finished(..)))));
        }
    }
}
