//! Telling a paste that arrives as keys from typing.
//!
//! Most terminals bracket a paste, so that it comes as one event. The others, and every Windows
//! console, send it as if it were typed very fast, and a link would take a hint and undo a move. So
//! characters that arrive together are gathered into a burst, which is judged whole before any of it
//! acts. A few keys from a script or over a slow link are a burst too, and so is a held key.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::tui::app::App;

/// Only keys that are already waiting arrive this soon. A Windows console hands them over singly.
const TOGETHER: Duration = if cfg!(windows) { BETWEEN_PIECES } else { Duration::from_micros(200) };

/// Most text starts with a letter, and no command is so urgent that it cannot wait this long.
const AFTER_A_LETTER: Duration = Duration::from_millis(3);

/// A long paste may come in pieces, this far apart. It is less than a held key takes to repeat.
pub(super) const BETWEEN_PIECES: Duration = Duration::from_millis(15);

/// Nobody types this many keys at once, so the burst is worth waiting longer for.
const KEYS_THAT_SUGGEST_A_PASTE: usize = 4;

/// The cells of a 4×4, the smallest puzzle. A link is longer too.
const SHORTEST_PASTE: usize = 16;

/// Fewer letters in a row may be a slip of the fingers.
const SHORTEST_WORD: usize = 3;

/// Nobody gives this many different commands at once.
const VARIED_WORD: usize = 4;

/// How long to wait for more of `burst`.
pub(super) fn wait_for_more(burst: &str) -> Duration {
    if burst.chars().nth(KEYS_THAT_SUGGEST_A_PASTE - 1).is_some() && !is_held_key(burst) {
        BETWEEN_PIECES
    } else if burst.starts_with(char::is_alphabetic) {
        AFTER_A_LETTER.max(TOGETHER)
    } else {
        TOGETHER
    }
}

/// Whether `burst` is text for the app to read, and not keys for it to obey.
pub(super) fn is_paste(burst: &str, app: &App) -> bool {
    if is_held_key(burst) || is_typing_clues(burst, app) || app.could_be_query(burst) {
        return false;
    }
    // A command may be repeated any number of times, whereas a puzzle's blanks and digits all count.
    let mut keys: Vec<char> = burst.chars().collect();
    keys.dedup_by(|next, previous| next == previous && next.is_lowercase());
    keys.len() >= SHORTEST_PASTE || has_word(burst, app) || has_address(burst)
}

fn is_held_key(burst: &str) -> bool {
    burst.chars().all(|symbol| burst.starts_with(symbol))
}

/// Whether `burst` has one key for each of some cells of a puzzle that is being typed in.
fn is_typing_clues(burst: &str, app: &App) -> bool {
    let is_cell = |symbol: char| matches!(symbol, '0'..='9' | 'A'..='P' | '.' | ' ');
    app.is_on_grid() && burst.chars().all(is_cell) && app.could_be_clues(burst.len())
}

/// A run of letters is a word if one is neither a command nor a value, or if many commands differ.
fn has_word(burst: &str, app: &App) -> bool {
    burst.split(|symbol: char| !symbol.is_alphabetic()).any(|run| {
        let letters: BTreeSet<char> = run.chars().collect();
        // Values, and vi's moves, are all up to `p`. A script may well send many of those.
        let is_varied = letters.len() >= VARIED_WORD && run.contains(|letter| letter > 'p');
        is_varied
            || run.chars().count() >= SHORTEST_WORD
                && !run.chars().all(|letter| app.knows_letter(letter))
    })
}

/// Whether letters follow a dot, and then a slash, as in a short link.
fn has_address(burst: &str) -> bool {
    let is_ending = |rest: &str| {
        rest.split_once('/').is_some_and(|(ending, _)| {
            !ending.is_empty() && ending.chars().all(char::is_alphabetic)
        })
    };
    burst.split('.').skip(1).any(is_ending)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::guess::Guesser;
    use crate::tui::app::testing::Rig;

    const LINK: &str = "https://example.org/sudoku/puzzle?id=7";
    const PUZZLE: &str = "..1.4......2.3..";

    #[test]
    fn links_grids_and_words_are_pastes_on_both_screens_and_under_a_dialog() {
        let mut in_dialog = Rig::sudoku("big");
        in_dialog.press("n");
        for rig in [Rig::sudoku("big"), Rig::guess(Guesser::Me), in_dialog] {
            for text in [
                LINK,
                PUZZLE,
                "0010\n4000\n0002\n0300",
                "sudoku.com",
                "hello",
                "привет",
                "hurry",
                "t.co/3hx",
            ] {
                assert!(is_paste(text, &rig.app), "{text}");
            }
        }
    }

    #[test]
    fn a_few_keys_and_a_held_key_are_typing() {
        let rig = Rig::sudoku("big");
        let (held_digit, held_then_another) = ("5".repeat(40), "u".repeat(40) + "q");
        for keys in [" 123456789 ", ":r4c7.5whhu", "\n2\n1\n", &held_digit, &held_then_another] {
            assert!(!is_paste(keys, &rig.app), "{keys}");
        }
        assert!(!is_paste("jjlkh", &Rig::sudoku_with("big", "key_set = 'vi'").app));
        assert!(!is_paste(" acdeg", &Rig::sudoku("giant").app));
    }

    #[test]
    fn a_held_key_is_never_waited_for_as_a_paste_is() {
        assert_eq!(wait_for_more("55555555"), TOGETHER);
        assert_eq!(wait_for_more("http"), BETWEEN_PIECES);
    }
}
