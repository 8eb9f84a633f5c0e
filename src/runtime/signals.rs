//! Unix signals as events, and suspending.

use std::io;
use std::sync::mpsc::Sender;

use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};
use signal_hook::iterator::Signals;

use super::event::{self, Event};

pub(super) fn listen(events: &Sender<Event>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGXFSZ])?;
    let forward = move |events: &Sender<Event>| {
        for signal in &mut signals {
            let _ = events.send(match signal {
                SIGTSTP => Event::Suspend,
                SIGCONT => Event::Resumed,
                // Caught only so that a save past the file size limit fails instead of killing us.
                SIGXFSZ => continue,
                _ => Event::Quit,
            });
        }
    };
    event::spawn(events, forward, |_| Event::Quit)
}

/// Stops the whole job, a script that started us included, and returns when it is continued.
pub(super) fn stop() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::STOP)?)
}
