//! Finding out what the terminal's background is.
//!
//! The background is asked for without waiting, and the reply is picked out of the keys. A blocking
//! query would delay the first frame, swallow keys typed ahead, and on a slow link let a late reply
//! through as commands.

use std::env;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::config::Background;

/// The escape sequence OSC 11, to which a terminal replies with its background colour. It ends in
/// the bell, because urxvt answers the other ending with a bare Esc, which would pass for that key.
pub(super) const ASK_FOR_BACKGROUND: &str = "\x1b]11;?\x07";

/// How the reply starts, after its Esc and `]`. The colour's three parts follow in hexadecimal.
const REPLY_START: &str = "11;rgb";

/// Halfway from black to white.
const MIDDLE_LIGHTNESS: f32 = 0.5;

/// What `COLORFGBG` says, which some terminals set instead of answering. It reads like `15;0`, and
/// ends with the background's number among the sixteen colours.
pub(super) fn announced_background() -> Option<Background> {
    let setting = env::var("COLORFGBG").ok()?;
    let colour: u8 = setting.rsplit(';').next()?.parse().ok()?;
    // Light grey, and all the bright colours but dark grey.
    let is_light = matches!(colour, 7 | 9..=15);
    Some(if is_light { Background::Light } else { Background::Dark })
}

/// Picks the terminal's reply out of the keys. It is decoded like typing, and so arrives as the
/// key Alt+`]`, a key for each character of `11;rgb:…`, and a terminator.
#[derive(Default)]
pub(super) struct BackgroundReply {
    /// The text so far, while a reply is arriving.
    text: Option<String>,
}

/// What a key press turned out to be.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Received {
    Key,
    PartOfReply,
    /// The end of a reply that named this background.
    Background(Background),
}

impl BackgroundReply {
    pub(super) fn receive(&mut self, press: KeyEvent) -> Received {
        // Unless it is put back below, the reply is over or was none.
        let text_so_far = self.text.take();
        let KeyCode::Char(typed) = press.code else { return Received::Key };
        if typed == ']' && press.modifiers == KeyModifiers::ALT {
            self.text = Some(String::new());
            return Received::PartOfReply;
        }
        let Some(mut text) = text_so_far else { return Received::Key };

        // A reply ends in Esc and a backslash or in the bell, which arrive as Alt+`\` and Ctrl+G.
        if matches!(typed, '\\' | 'g') && !press.modifiers.is_empty() {
            return background_in(&text).map_or(Received::PartOfReply, Received::Background);
        }
        text.push(typed);
        let is_in_start = REPLY_START.starts_with(&text);
        let is_in_colour =
            text.starts_with(REPLY_START) && (typed.is_ascii_hexdigit() || ":/".contains(typed));
        if is_in_start || is_in_colour {
            self.text = Some(text);
            Received::PartOfReply
        } else {
            Received::Key
        }
    }
}

fn background_in(reply: &str) -> Option<Background> {
    let colour = xterm_color::Color::parse(reply.strip_prefix("11;")?.as_bytes()).ok()?;
    let is_light = colour.perceived_lightness() > MIDDLE_LIGHTNESS;
    Some(if is_light { Background::Light } else { Background::Dark })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(typed: char, modifiers: KeyModifiers) -> KeyEvent {
        KeyEvent::new(KeyCode::Char(typed), modifiers)
    }

    #[test]
    fn a_reply_is_never_taken_for_keys() {
        let cases = [
            ("ffff/ffff/dddd", press('\\', KeyModifiers::ALT), Background::Light),
            ("1e/1e/2e", press('g', KeyModifiers::CONTROL), Background::Dark),
        ];
        for (colour, terminator, background) in cases {
            let mut reply = BackgroundReply::default();
            assert_eq!(reply.receive(press(']', KeyModifiers::ALT)), Received::PartOfReply);
            for typed in format!("11;rgb:{colour}").chars() {
                assert_eq!(reply.receive(press(typed, KeyModifiers::NONE)), Received::PartOfReply);
            }
            assert_eq!(reply.receive(terminator), Received::Background(background));
            assert_eq!(reply.receive(press('1', KeyModifiers::NONE)), Received::Key);
        }
    }

    #[test]
    fn a_stray_bracket_swallows_no_command() {
        let mut reply = BackgroundReply::default();
        reply.receive(press(']', KeyModifiers::ALT));
        assert_eq!(reply.receive(press('q', KeyModifiers::NONE)), Received::Key);
    }
}
