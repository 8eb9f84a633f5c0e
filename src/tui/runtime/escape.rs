//! The rest of an escape sequence that was parted from its Esc.
//!
//! A key such as Shift+→ is sent as Esc and `[1;2C`. If a slow link delays that tail, or another Esc
//! comes just before, crossterm reports the Esc key and then five characters, which would enter
//! values. Nobody types such a tail in one burst, so it is known by its form.

use crate::config::Key;

/// What a tail starts with.
pub(super) const INTRODUCERS: [char; 2] = ['[', 'O'];

/// Takes a tail off the front of `burst`, which came right after an Esc. It gives the key if that was
/// a plain arrow, so that what is typed next goes to the cell that was meant.
pub(super) fn take_tail(burst: &mut String) -> Option<Key> {
    let body = burst.strip_prefix(INTRODUCERS)?;
    let ending = body.trim_start_matches(|symbol| matches!(symbol, '0'..='?' | '['));
    let rest = ending.strip_prefix(|last: char| last.is_ascii_alphabetic() || last == '~')?;
    let arrow = match &body[..body.len() - rest.len()] {
        "A" => Some(Key::Up),
        "B" => Some(Key::Down),
        "C" => Some(Key::Right),
        "D" => Some(Key::Left),
        _ => None,
    };
    *burst = rest.to_owned();
    arrow
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_tail_is_taken() {
        let cases = [
            ("[1;2C", "", None),
            ("[3~5", "5", None),
            ("[<0;15;1M", "", None),
            ("[[A", "", None),
            ("OP", "", None),
            ("[C5", "5", Some(Key::Right)),
            ("OA", "", Some(Key::Up)),
            ("[", "[", None),
            ("[5", "[5", None),
            ("9u", "9u", None),
        ];
        for (sent, left, key) in cases {
            let mut burst = sent.to_owned();
            assert_eq!((take_tail(&mut burst), burst.as_str()), (key, left), "{sent}");
        }
    }
}
