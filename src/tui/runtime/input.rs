//! The thread that reads the terminal, and turns what it sends into events.
//!
//! Terminals differ in how they report keys, and here the differences end. Characters that arrive
//! together are sent as one event, so that a paste can be told from typing.

use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, mem};

use crossterm::event::{
    Event as TerminalEvent, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind, poll, read,
};
use ratatui::layout::Position;

use super::background::{BackgroundReply, Received};
use super::event::{self, Event};
use super::{escape, paste};
use crate::config::{Command, Key};
use crate::tui::widgets::Gesture;

/// Starts the thread. It ends the program if the terminal can no longer be read.
pub(super) fn listen(events: &Sender<Event>) -> io::Result<()> {
    let work = |events: &Sender<Event>| {
        // Reading fails only once the terminal is gone, and sending once the loop has ended.
        let _ = forward(events);
        let _ = events.send(Event::Quit);
    };
    event::spawn(events, work, |_| Event::Quit)
}

fn forward(events: &Sender<Event>) -> io::Result<()> {
    let send = |event: Event| events.send(event).map_err(|_| io::ErrorKind::BrokenPipe);
    let mut reply = BackgroundReply::default();
    let mut burst = String::new();
    let mut follows_esc = false;
    loop {
        let mut other_event = translate(read()?, &mut reply);
        if let Some(Event::Key(key)) = other_event
            && let Some(symbol) = key.text()
        {
            burst.push(symbol);
            other_event = None;
        }
        if !burst.is_empty() {
            let may_be_tail = follows_esc && burst.starts_with(escape::INTRODUCERS);
            let wait =
                if may_be_tail { paste::BETWEEN_PIECES } else { paste::wait_for_more(&burst) };
            if other_event.is_none() && comes_within(wait)? {
                continue;
            }
            // The burst is over, and it came before whatever ended it.
            if mem::take(&mut follows_esc)
                && let Some(arrow) = escape::take_tail(&mut burst)
            {
                send(Event::Key(arrow))?;
            }
            send(Event::Burst(mem::take(&mut burst)))?;
        }
        if let Some(event) = other_event {
            follows_esc = matches!(event, Event::Key(Key::Esc));
            send(event)?;
        }
    }
}

/// Crossterm reads the clock before its own queue, so it overlooks a waiting event if the thread is
/// held up just then. Asking twice keeps a busy machine from cutting a paste in two.
fn comes_within(wait: Duration) -> io::Result<bool> {
    Ok(poll(wait / 2)? || poll(wait / 2)?)
}

fn translate(event: TerminalEvent, reply: &mut BackgroundReply) -> Option<Event> {
    match event {
        TerminalEvent::Key(press) => match reply.receive(press) {
            Received::Key => normalise(press).map(Event::Key),
            Received::PartOfReply => None,
            Received::Background(background) => Some(Event::Background(background)),
        },
        TerminalEvent::Paste(text) => Some(Event::Paste(text)),
        TerminalEvent::Mouse(mouse) => mouse_event(mouse),
        // On Unix the signal tells, as crossterm misses a resize after a key that it does not know.
        TerminalEvent::Resize(..) if cfg!(windows) => Some(Event::Resize),
        _ => None,
    }
}

/// A click, a drag, or a turn of the wheel.
fn mouse_event(mouse: MouseEvent) -> Option<Event> {
    let gesture = match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) if mouse.modifiers.is_empty() => Gesture::Click,
        MouseEventKind::Down(MouseButton::Left) => Gesture::ModifiedClick,
        MouseEventKind::Down(MouseButton::Right) => Gesture::RightClick,
        MouseEventKind::Drag(MouseButton::Left) => Gesture::Drag,
        MouseEventKind::ScrollUp => return Some(Event::Wheel(Command::Up)),
        MouseEventKind::ScrollDown => return Some(Event::Wheel(Command::Down)),
        _ => return None,
    };
    Some(Event::Mouse(gesture, Position::new(mouse.column, mouse.row)))
}

/// The key that a press stands for. A chord that has no name here is nothing, and not its plain key.
fn normalise(press: KeyEvent) -> Option<Key> {
    // Windows reports releases too.
    if press.kind == KeyEventKind::Release {
        return None;
    }
    if press.modifiers.intersects(KeyModifiers::SUPER | KeyModifiers::HYPER | KeyModifiers::META) {
        return None;
    }
    let control = press.modifiers.contains(KeyModifiers::CONTROL);
    let alt = press.modifiers.contains(KeyModifiers::ALT);
    let shift = press.modifiers.contains(KeyModifiers::SHIFT);
    // A Mac keeps Ctrl with an arrow for itself, so Alt does as well.
    let arrow = |plain: Key, shifted: Key, far: Key| match (control || alt, shift) {
        (true, _) => far,
        (false, true) => shifted,
        (false, false) => plain,
    };
    Some(match press.code {
        // Esc just before Ctrl+C adds Alt to it.
        KeyCode::Char('c') if control => Key::Ctrl('c'),
        // On Windows, AltGr arrives as Ctrl+Alt, with the sign that it types.
        KeyCode::Char(sign) if control && alt && sign.is_ascii_punctuation() => Key::Char(sign),
        KeyCode::Char(_) if control && alt => return None,
        KeyCode::Char(typed) if alt => Key::Alt(typed),
        // Most terminals send these as the keys that they stand for, and some spell them out.
        KeyCode::Char('h') if control => Key::Backspace,
        KeyCode::Char('i') if control => Key::Tab,
        KeyCode::Char('j' | 'm') if control => Key::Enter,
        KeyCode::Char('[') if control => Key::Esc,
        KeyCode::Char(letter) if control => Key::Ctrl(letter.to_lowercase().next()?),
        KeyCode::Char(typed) => Key::Char(typed),
        KeyCode::Up => arrow(Key::Up, Key::ShiftUp, Key::CtrlUp),
        KeyCode::Down => arrow(Key::Down, Key::ShiftDown, Key::CtrlDown),
        KeyCode::Left => arrow(Key::Left, Key::ShiftLeft, Key::CtrlLeft),
        KeyCode::Right => arrow(Key::Right, Key::ShiftRight, Key::CtrlRight),
        KeyCode::Home => arrow(Key::Home, Key::Home, Key::CtrlHome),
        KeyCode::End => arrow(Key::End, Key::End, Key::CtrlEnd),
        _ if alt => return None,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab | KeyCode::BackTab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete if press.modifiers.is_empty() => Key::Delete,
        KeyCode::F(number) if press.modifiers.is_empty() => Key::Function(number),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn terminals_differences_are_normalised() {
        let keys = |typed, modifiers| normalise(KeyEvent::new(KeyCode::Char(typed), modifiers));
        assert_eq!(keys('h', KeyModifiers::CONTROL), Some(Key::Backspace));
        assert_eq!(keys('?', KeyModifiers::CONTROL | KeyModifiers::ALT), Some(Key::Char('?')));
        assert_eq!(keys('1', KeyModifiers::SHIFT), Some(Key::Char('1')));
        assert_eq!(keys('q', KeyModifiers::ALT), Some(Key::Alt('q')));
        assert_eq!(keys('[', KeyModifiers::CONTROL), Some(Key::Esc));
        assert_eq!(normalise(KeyEvent::new(KeyCode::Up, KeyModifiers::ALT)), Some(Key::CtrlUp));
        let release =
            KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, KeyEventKind::Release);
        assert_eq!(normalise(release), None);
    }

    #[test]
    fn a_chord_without_a_name_is_not_its_plain_key() {
        let chords = [
            (KeyCode::Char('6'), KeyModifiers::SUPER),
            (KeyCode::Char('6'), KeyModifiers::CONTROL | KeyModifiers::ALT),
            (KeyCode::Char('r'), KeyModifiers::CONTROL | KeyModifiers::ALT),
            (KeyCode::Right, KeyModifiers::META),
            (KeyCode::Backspace, KeyModifiers::ALT),
            (KeyCode::Enter, KeyModifiers::ALT),
            (KeyCode::Delete, KeyModifiers::SHIFT),
            (KeyCode::F(9), KeyModifiers::CONTROL),
        ];
        for (code, modifiers) in chords {
            assert_eq!(normalise(KeyEvent::new(code, modifiers)), None, "{modifiers}+{code}");
        }
    }
}
