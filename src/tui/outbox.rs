//! Where the screens put what they want done outside the app.
//!
//! The effects of one action gather here until `App::update` returns them. The outbox also knows
//! which jobs are still awaited, so that none is left running once its result is of no use.

use std::time::Duration;

use super::job::{Job, Lane, Ticket};
use crate::session::{AnyGame, Play};
use crate::tui::request::{Report, Request};

/// How long keys wait for a job just started. Most jobs take less, so keys typed ahead, such as a
/// first move right after asking for a new game, mean what they would have meant a moment later.
const JOB_WAIT: Duration = Duration::from_millis(40);

/// How long keys wait for a saved game or collection to load, so that they reach it.
const LOAD_WAIT: Duration = Duration::from_millis(200);

/// Something for the runtime to do.
#[derive(Debug)]
pub(crate) enum Effect {
    /// Write to the disk, or read from it and answer with `Action::Stored`.
    Store(Request),
    /// Run a job on a thread, and answer with `Action::Finished`.
    Run(Ticket, Job),
    /// Stop a job whose result is no longer wanted.
    Cancel(Ticket),
    /// Hold keys back for at most this long, for as long as the app wants them held.
    HoldInput(Duration),
    /// Put this on the clipboard.
    Copy(String),
    /// Draw the next frame whole, as something else may have written on the terminal.
    Redraw,
    /// Bring the theme and the mouse into line with the settings, which have changed.
    Reconfigure,
    Suspend,
    Quit,
}

#[derive(Debug, Default)]
pub(crate) struct Outbox {
    effects: Vec<Effect>,
    /// At most one ticket for each lane.
    awaited: Vec<(Lane, Ticket)>,
    tickets_issued: u64,
    /// The newest job that changes what keys do.
    holding_input: Option<Ticket>,
    /// Whether a saved game or collection is on its way from the store.
    is_loading: bool,
}

impl Outbox {
    pub(crate) fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(crate) fn store(&mut self, request: Request) {
        if request.opens_something() {
            self.is_loading = true;
            self.push(Effect::HoldInput(LOAD_WAIT));
        }
        self.push(Effect::Store(request));
    }

    /// Ends the wait for the store, if `report` is what was being loaded.
    pub(super) fn receive(&mut self, report: &Report) {
        self.is_loading &= !report.opens_something();
    }

    pub(super) fn is_loading(&self) -> bool {
        self.is_loading
    }

    pub(super) fn wants_input_held(&self) -> bool {
        let is_holding = |&(_, ticket): &(Lane, Ticket)| Some(ticket) == self.holding_input;
        self.is_loading || self.awaited.iter().any(is_holding)
    }

    pub(crate) fn save(&mut self, play: Play<AnyGame>) {
        self.store(Request::Save(Box::new(play)));
    }

    /// Whether the current action has saved a game.
    pub(crate) fn holds_save(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::Store(Request::Save(_))))
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Starts `job`, and cancels any other in its lane.
    pub(crate) fn run(&mut self, job: Job) {
        self.cancel(job.lane());
        self.tickets_issued += 1;
        let ticket = Ticket(self.tickets_issued);
        self.awaited.push((job.lane(), ticket));
        if job.changes_what_keys_do() {
            self.holding_input = Some(ticket);
            self.push(Effect::HoldInput(JOB_WAIT));
        }
        self.push(Effect::Run(ticket, job));
    }

    /// Stops the job in `lane`, if there is one. Should it finish first, its result is dropped.
    pub(crate) fn cancel(&mut self, lane: Lane) {
        if let Some(index) = self.awaited.iter().position(|&(other, _)| other == lane) {
            let (_, ticket) = self.awaited.remove(index);
            self.push(Effect::Cancel(ticket));
        }
    }

    pub(crate) fn is_awaiting(&self, lane: Lane) -> bool {
        self.awaited.iter().any(|&(other, _)| other == lane)
    }

    /// Ends the wait for a finished job and gives its lane, or `None` if it was cancelled.
    pub(crate) fn redeem(&mut self, ticket: Ticket) -> Option<Lane> {
        let index = self.awaited.iter().position(|&(_, awaited)| awaited == ticket)?;
        let (lane, _) = self.awaited.remove(index);
        Some(lane)
    }
}
