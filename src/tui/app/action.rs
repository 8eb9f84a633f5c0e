//! What goes into the app, and what comes out: all that it and the runtime say to each other.

use std::time::Duration;

use super::job::{Job, JobOutput, Ticket};
use super::{Input, Launch, Viewport};
use crate::config::Key;
use crate::session::{Day, Report, Request};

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

/// Something for the runtime to do.
#[derive(Debug)]
pub(crate) enum Effect {
    /// Write to the disk, or read from it and answer with [`Action::Stored`].
    Store(Request),
    /// Run a job on a thread, and answer with [`Action::Finished`].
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
