//! Noticing that the terminal has closed.
//!
//! SIGHUP does not always reach the program, and crossterm takes the end of its input for a pause
//! and goes on reading. Without this watcher, the process would spin for ever.

use std::io::{self, IsTerminal};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};

use super::event::{self, Event};

/// How often to look where `poll` does not wait for a terminal, as on macOS.
const BETWEEN_LOOKS: Duration = Duration::from_millis(250);

/// Starts a thread that ends the program once the terminal is gone.
pub(super) fn watch(events: &Sender<Event>) -> io::Result<()> {
    let work = |events: &Sender<Event>| {
        wait_for_hangup();
        let _ = events.send(Event::Quit);
    };
    event::spawn(events, work, |_| Event::Quit)
}

fn wait_for_hangup() {
    let terminal = io::stdout();
    while terminal.is_terminal() {
        let mut watched = [PollFd::new(&terminal, PollFlags::HUP)];
        if poll(&mut watched, None).is_ok() && watched[0].revents().contains(PollFlags::HUP) {
            return;
        }
        thread::sleep(BETWEEN_LOOKS);
    }
}
