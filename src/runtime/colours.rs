//! Finding out which colours the terminal has, and what its background is.
//!
//! The background is asked for without waiting, and the reply is picked out of the keys. A blocking
//! query would delay the first frame, swallow keys typed ahead, and on a slow link let a late reply
//! through as commands.

use std::env;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::config::{Background, Colours};

/// OSC 11.
pub(super) const ASK_FOR_BACKGROUND: &str = "\x1b]11;?\x1b\\";

pub(super) fn available() -> Colours {
    if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
        return Colours::None;
    }
    match supports_color::on(supports_color::Stream::Stdout) {
        Some(support) if support.has_256 => Colours::Many,
        _ => Colours::Sixteen,
    }
}

/// What `COLORFGBG` says, which some terminals set instead of answering.
pub(super) fn announced_background() -> Option<Background> {
    let colour: u8 = env::var("COLORFGBG").ok()?.rsplit(';').next()?.parse().ok()?;
    Some(if matches!(colour, 7 | 9..=15) { Background::Light } else { Background::Dark })
}

/// The terminal's reply, which crossterm delivers as Alt+`]`, `11;rgb:…` and a terminator.
#[derive(Default)]
pub(super) struct Reply {
    arriving: Option<String>,
    complete: Option<String>,
}

impl Reply {
    const PREFIX: &str = "11;rgb";

    /// Whether `press` is part of the reply rather than a key.
    pub(super) fn takes(&mut self, press: KeyEvent) -> bool {
        let KeyCode::Char(typed) = press.code else {
            self.arriving = None;
            return false;
        };
        match (self.arriving.take(), typed) {
            (_, ']') if press.modifiers == KeyModifiers::ALT => self.arriving = Some(String::new()),
            (None, _) => return false,
            // ST or BEL.
            (Some(text), '\\' | 'g') if !press.modifiers.is_empty() => self.complete = Some(text),
            (Some(mut text), _) => {
                text.push(typed);
                let is_in_colour = typed.is_ascii_hexdigit() || ":/".contains(typed);
                let fits = Self::PREFIX.starts_with(&text)
                    || text.starts_with(Self::PREFIX) && is_in_colour;
                self.arriving = fits.then_some(text);
                return fits;
            }
        }
        true
    }

    /// The background, once, when the reply is complete.
    pub(super) fn background(&mut self) -> Option<Background> {
        let reply = self.complete.take()?;
        let colour = xterm_color::Color::parse(reply.strip_prefix("11;")?.as_bytes()).ok()?;
        Some(if colour.perceived_lightness() > 0.5 { Background::Light } else { Background::Dark })
    }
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
            let mut reply = Reply::default();
            assert!(reply.takes(press(']', KeyModifiers::ALT)));
            assert!(
                format!("11;rgb:{colour}")
                    .chars()
                    .all(|it| reply.takes(press(it, KeyModifiers::NONE)))
            );
            assert!(reply.takes(terminator));
            assert_eq!(reply.background(), Some(background));
            assert!(!reply.takes(press('1', KeyModifiers::NONE)));
        }
    }

    #[test]
    fn a_stray_bracket_swallows_no_command() {
        let mut reply = Reply::default();
        reply.takes(press(']', KeyModifiers::ALT));
        assert!(!reply.takes(press('q', KeyModifiers::NONE)));
    }
}
