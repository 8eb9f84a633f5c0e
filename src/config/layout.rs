//! Keys by their place on the keyboard, for layouts that have no Latin letters or no plain digits.
//!
//! A terminal tells what a key types, and not which key it was. On a Russian layout the key for `u`
//! types `г`, which no Latin layout has, so it can stand for `u` unasked. On AZERTY the key for `1`
//! types `&`, which other layouts have elsewhere, so the player has to say that it is AZERTY.

use serde::Deserialize;

use super::Key;

/// What the keys of each layout type, and below that what the same keys type on a US layout.
const ALPHABETS: [[&str; 2]; 4] = [
    // Russian
    ["йцукенгшщзхъфывапролджэячсмитьбю", "qwertyuiop[]asdfghjkl;'zxcvbnm,."],
    // Ukrainian, where it differs
    ["їіє", "]s'"],
    // Greek
    ["ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"],
    // Hebrew
    ["קראטוןםפשדגכעיחלךזסבהנמצ", "ertyuiopasdfghjklzxcvbnm"],
];

/// What AZERTY's top row types without Shift in France, and in Belgium where that differs.
const AZERTY_DIGITS: [[&str; 2]; 2] = [["&é\"'(-è_çà", "1234567890"], ["§", "6"]];

/// Greek letters that a Mac's Latin layouts type too.
const TYPED_WITH_OPTION: [char; 2] = ['π', 'Ω'];

/// The player's keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Layout {
    /// Digits are typed as digits, and the letters of other alphabets are where most people have them.
    Us,
    /// The same, but with a British keyboard's signs above the digits.
    Uk,
    /// The same, but with a German keyboard's.
    Qwertz,
    /// A French keyboard, whose top row stands for digits even without Shift.
    Azerty,
    /// Every key is only what it types, as for a Bulgarian or a phonetic layout.
    Other,
}

impl Layout {
    /// The key in the same place on a US layout, for a `key` that has no meaning as it is.
    pub(crate) fn us_key(self, key: Key) -> Option<Key> {
        match (self, key) {
            // Windows reports Ctrl+C by the layout's letter, and it has to quit whatever is set.
            (_, Key::Ctrl(typed)) => latin(typed).map(Key::Ctrl),
            (_, Key::Char(typed)) if TYPED_WITH_OPTION.contains(&typed) => None,
            (Self::Us | Self::Uk | Self::Qwertz, Key::Char(typed)) => latin(typed).map(Key::Char),
            (Self::Azerty, Key::Char(typed)) => {
                latin(typed).or_else(|| same_place(&AZERTY_DIGITS, typed)).map(Key::Char)
            }
            _ => None,
        }
    }

    /// The digit from 1 whose key types `key` with Shift.
    pub(crate) fn digit_under(self, key: Key) -> Option<char> {
        let signs = match self {
            Self::Us => "!@#$%^&*(",
            Self::Uk => "!\"£$%^&*(",
            Self::Qwertz => "!\"§$%&/()",
            Self::Azerty | Self::Other => "",
        };
        same_place(&[[signs, "123456789"]], key.text()?)
    }
}

fn latin(typed: char) -> Option<char> {
    let letter = same_place(&ALPHABETS, typed.to_lowercase().next()?)?;
    Some(if typed.is_uppercase() { letter.to_ascii_uppercase() } else { letter })
}

fn same_place(layouts: &[[&str; 2]], typed: char) -> Option<char> {
    let mut pairs = layouts.iter().flat_map(|[own, us]| own.chars().zip(us.chars()));
    pairs.find(|&(own, _)| own == typed).map(|(_, us)| us)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_of_a_layout_has_its_place() {
        for [own, us] in ALPHABETS.iter().chain(&AZERTY_DIGITS) {
            assert_eq!(own.chars().count(), us.len());
        }
        assert_eq!(['г', 'Р', 'η', 'u'].map(latin), [Some('u'), Some('H'), Some('h'), None]);
    }

    #[test]
    fn ctrl_c_is_known_in_every_alphabet_whatever_the_setting() {
        for layout in [Layout::Us, Layout::Azerty, Layout::Other] {
            for letter in ['с', 'ψ', 'ב'] {
                assert_eq!(layout.us_key(Key::Ctrl(letter)), Some(Key::Ctrl('c')));
            }
        }
    }
}
