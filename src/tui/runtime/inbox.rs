//! The events that wait for the loop, and holding keys back so that they can be typed ahead.
//!
//! A key may ask for something that takes a moment, such as a new puzzle. The keys after it are
//! meant for that puzzle, so they are held until it has come, and only results pass them. If it
//! turns out to be slow, the hold runs out and the keys go ahead.

use std::collections::VecDeque;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use super::event::Event;
use crate::config::Key;

pub(super) struct Inbox {
    channel: Receiver<Event>,
    /// Events that have been received but not handled, oldest first.
    queue: VecDeque<Event>,
    held_until: Option<Instant>,
}

impl Inbox {
    pub(super) fn new(channel: Receiver<Event>) -> Self {
        Self { channel, queue: VecDeque::new(), held_until: None }
    }

    /// The next event that is not held. It sleeps for at most `timeout`, and gives `None` if it
    /// wakes with no such event.
    pub(super) fn next(&mut self, timeout: Option<Duration>) -> Option<Event> {
        if let Some(event) = self.take_ready() {
            return Some(event);
        }
        let hold = self.held_until.map(|until| until.saturating_duration_since(Instant::now()));
        let received = match timeout.into_iter().chain(hold).min() {
            Some(wait) => self.channel.recv_timeout(wait).ok(),
            None => self.channel.recv().ok(),
        };
        // The hold ends only when the channel is empty, so a result that is already there goes
        // first however late the loop has come to look.
        let Some(event) = received else {
            self.held_until.take_if(|until| *until <= Instant::now());
            return None;
        };
        self.queue.push_back(event);
        self.take_ready()
    }

    fn take_ready(&mut self) -> Option<Event> {
        let is_ready = |event: &Event| !self.is_holding_input() || event.is_result();
        let index = self.queue.iter().position(is_ready)?;
        self.queue.remove(index)
    }

    pub(super) fn is_empty(&mut self) -> bool {
        self.queue.extend(self.channel.try_iter());
        self.queue.is_empty()
    }

    /// Makes `keys` the next events.
    pub(super) fn put_back(&mut self, keys: impl DoubleEndedIterator<Item = Key>) {
        for key in keys.rev() {
            self.queue.push_front(Event::Key(key));
        }
    }

    pub(super) fn hold_input(&mut self, longest: Duration) {
        self.held_until = self.held_until.max(Some(Instant::now() + longest));
    }

    pub(super) fn release_input(&mut self) {
        self.held_until = None;
    }

    pub(super) fn is_holding_input(&self) -> bool {
        self.held_until.is_some()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;
    use crate::tui::request::Report;

    const NO_WAIT: Option<Duration> = Some(Duration::ZERO);

    #[test]
    fn a_result_passes_held_keys_which_then_follow_in_order() {
        let (sender, channel) = mpsc::channel();
        let mut inbox = Inbox::new(channel);
        sender.send(Event::Key(Key::Enter)).unwrap();
        sender.send(Event::Stored(Report::Saving(Ok(())))).unwrap();
        assert!(!inbox.is_empty());
        inbox.put_back([Key::Up, Key::Down].into_iter());
        inbox.hold_input(Duration::from_secs(3600));

        assert!(matches!(inbox.next(NO_WAIT), Some(Event::Stored(_))));
        assert!(inbox.next(NO_WAIT).is_none());
        inbox.release_input();
        for expected in [Key::Up, Key::Down, Key::Enter] {
            assert!(matches!(inbox.next(NO_WAIT), Some(Event::Key(key)) if key == expected));
        }
    }

    #[test]
    fn keys_go_ahead_once_the_hold_has_run_out() {
        let (_sender, channel) = mpsc::channel();
        let mut inbox = Inbox::new(channel);
        inbox.put_back([Key::Enter].into_iter());
        inbox.hold_input(Duration::ZERO);
        assert!(inbox.next(None).is_none());
        assert!(matches!(inbox.next(None), Some(Event::Key(Key::Enter))));
    }
}
