//! Unix signals as events, and job control.
//!
//! Left to itself, a signal would end or stop the program with the terminal still in raw mode and
//! the game unsaved. So each is caught on a thread and sent to the loop, which tidies up first.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, thread};

use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::tcgetpgrp;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTIN, SIGWINCH};

use super::event::{self, Event};

/// The signals that ask the program to end.
const ENDINGS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

/// How long a signal that came with SIGCONT may take to be handled, by whichever thread has it.
const HANDLER_DELAY: Duration = Duration::from_millis(200);

pub(super) struct Signals {
    /// Set by the signal handler itself. The event comes from a thread, and may not have been sent
    /// yet when a stopped program is continued.
    is_ending: Arc<AtomicBool>,
}

impl Signals {
    pub(super) fn listen(events: &Sender<Event>) -> io::Result<Self> {
        let is_ending = Arc::new(AtomicBool::new(false));
        for signal in ENDINGS {
            signal_hook::flag::register(signal, Arc::clone(&is_ending))?;
        }
        let all = ENDINGS.into_iter().chain([SIGTSTP, SIGCONT, SIGWINCH, SIGTTIN]);
        let mut signals = signal_hook::iterator::Signals::new(all)?;
        let forward = move |events: &Sender<Event>| {
            for signal in &mut signals {
                let event = match signal {
                    SIGTSTP => Event::Suspend,
                    SIGCONT => Event::Resumed,
                    SIGWINCH => Event::Resize,
                    // A program that is continued in the background just to end must not be stopped
                    // again for reading the terminal.
                    SIGTTIN => continue,
                    _ => Event::Quit,
                };
                let _ = events.send(event);
            }
        };
        event::spawn(events, forward, |_| Event::Quit)?;
        Ok(Self { is_ending })
    }

    /// Whether a program that has just been continued is asked to end. In the foreground a late
    /// signal still comes as an event, but in the background the program is about to stop again.
    pub(super) fn is_ending(&self) -> bool {
        let is_in_background = tcgetpgrp(io::stdout()).is_ok_and(|owner| owner != getpgrp());
        if is_in_background && !self.is_ending.load(Ordering::SeqCst) {
            thread::sleep(HANDLER_DELAY);
        }
        self.is_ending.load(Ordering::SeqCst)
    }
}

/// Whether a shell could continue the program once it has stopped. A shell runs each job in a
/// process group of its own, whereas a command that the terminal runs directly leads the session.
pub(super) fn has_job_control() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

/// Stops the process group, with any script that started the program, and returns when it is
/// continued.
pub(super) fn stop() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::STOP)?)
}
