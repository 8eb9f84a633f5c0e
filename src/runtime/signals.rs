//! Unix signals and a closed terminal as events, and job control.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::retry_on_intr;
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};

use super::event::{self, Event};

const ENDINGS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

pub(super) struct Signals {
    /// Set at once, where the event has to wait for its thread.
    is_ending: Arc<AtomicBool>,
}

impl Signals {
    pub(super) fn listen(events: &Sender<Event>) -> io::Result<Self> {
        let is_ending = Arc::new(AtomicBool::new(false));
        for signal in ENDINGS {
            signal_hook::flag::register(signal, Arc::clone(&is_ending))?;
        }
        let all = ENDINGS.into_iter().chain([SIGTSTP, SIGCONT, SIGXFSZ]);
        let mut signals = signal_hook::iterator::Signals::new(all)?;
        let forward = move |events: &Sender<Event>| {
            for signal in &mut signals {
                let _ = events.send(match signal {
                    SIGTSTP => Event::Suspend,
                    SIGCONT => Event::Resumed,
                    // Caught only so that a save past the file size limit fails instead of killing.
                    SIGXFSZ => continue,
                    _ => Event::Quit,
                });
            }
        };
        event::spawn(events, forward, |_| Event::Quit)?;
        event::spawn(events, watch_for_hang_up, |_| Event::Quit)?;
        Ok(Self { is_ending })
    }

    pub(super) fn is_ending(&self) -> bool {
        self.is_ending.load(Ordering::SeqCst)
    }
}

/// SIGHUP does not always reach us, and crossterm reads a closed terminal for ever.
fn watch_for_hang_up(events: &Sender<Event>) {
    let terminal = io::stdout();
    let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
    let woken = retry_on_intr(|| poll(&mut watched, None));
    if woken.is_ok() && watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
        let _ = events.send(Event::Quit);
    }
}

/// Whether a shell could continue us. There is none above a terminal's own command.
pub(super) fn has_job_control() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

/// Stops the whole job, a script that started us included, and returns when it is continued.
pub(super) fn stop() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::STOP)?)
}
