//! What goes into the app. What comes out is an [`Effect`](super::Effect).

use std::time::Duration;

use super::{Input, Launch, Viewport};
use crate::config::Key;
use crate::session::Day;
use crate::tui::job::{JobOutput, Ticket};
use crate::tui::request::Report;

/// Something that has happened.
#[derive(Debug)]
pub(crate) enum Action {
    /// The first action of all.
    Launch(Launch),
    Key(Key),
    /// A click on something that stands for this input, or a turn of the wheel.
    Click(Input),
    Paste(String),
    /// Real time has passed.
    Elapsed(Duration),
    /// The local date is this, for the first time or since midnight.
    Today(Day),
    /// A frame has been drawn.
    Drawn(Viewport),
    /// A job has ended, with what it made or with a message for the player.
    Finished(Ticket, Result<JobOutput, String>),
    /// The store has answered a request, or has news of saving.
    Stored(Report),
    /// The process is about to end or to be suspended.
    Leaving,
}
