//! Where the screens put what they want done.

use super::Effect;
use super::job::{Job, Lane, Ticket};
use crate::records::{Game, Play, Request};

/// The effects of the current action, and the jobs whose results are still wanted.
#[derive(Debug, Default)]
pub(super) struct Outbox {
    pub(super) effects: Vec<Effect>,
    awaited: Vec<(Lane, Ticket)>,
    tickets_issued: u64,
}

impl Outbox {
    pub(super) fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(super) fn store(&mut self, request: Request) {
        self.push(Effect::Store(request));
    }

    pub(super) fn save(&mut self, play: Play<Game>) {
        self.store(Request::Save(Box::new(play)));
    }

    /// Starts `job`, in place of any other in its lane.
    pub(super) fn run(&mut self, job: Job) {
        self.tickets_issued += 1;
        let ticket = Ticket(self.tickets_issued);
        self.cancel(job.lane());
        self.awaited.push((job.lane(), ticket));
        self.push(Effect::Run(ticket, job));
    }

    /// The job runs on to the end of its budget, but its result will be dropped.
    pub(super) fn cancel(&mut self, lane: Lane) {
        self.awaited.retain(|&(other, _)| other != lane);
    }

    /// The lane of a finished job, if its result is still wanted.
    pub(super) fn redeem(&mut self, ticket: Ticket) -> Option<Lane> {
        let index = self.awaited.iter().position(|&(_, awaited)| awaited == ticket)?;
        Some(self.awaited.remove(index).0)
    }
}
