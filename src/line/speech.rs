//! Rewording for the ear: the games' messages are written to be seen, and a few of their short forms
//! come out badly from a screen reader.

use std::time::Duration;

use crate::english::{amount, capitalised};
use crate::guess::{Number, spaced};

/// Rewords whatever a dialog says.
#[derive(Debug, Default)]
pub(super) struct Speech {
    /// The guesses and secrets that have come up. Any other run of digits is an amount.
    pub(super) numbers: Vec<Number>,
}

impl Speech {
    /// `text` with its cells, answers and guesses in full.
    pub(super) fn reword(&self, text: &str) -> String {
        let is_break = |symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '=';
        let mut spoken = String::new();
        for piece in text.replace('×', " by ").split_inclusive(is_break) {
            let word = piece.trim_end_matches(is_break);
            let starts_sentence =
                spoken.is_empty() || spoken.ends_with('\n') || spoken.ends_with(". ");
            match cell_in_full(word).or_else(|| count_in_full(word)).or_else(|| self.digits(word)) {
                Some(full) if starts_sentence => spoken.push_str(&capitalised(&full)),
                Some(full) => spoken.push_str(&full),
                None => spoken.push_str(word),
            }
            spoken.push_str(&piece[word.len()..]);
        }
        spoken
    }

    /// A guess is `1 2 3 4`, and not one thousand two hundred and thirty-four.
    fn digits(&self, word: &str) -> Option<String> {
        let number = self.numbers.iter().find(|number| number.to_string() == word)?;
        Some(spaced(number.digits()))
    }
}

/// `r5c4` is `row 5 column 4`.
fn cell_in_full(word: &str) -> Option<String> {
    let (row, column) = word.strip_prefix('r')?.split_once('c')?;
    let (row, column): (usize, usize) = (row.parse().ok()?, column.parse().ok()?);
    Some(format!("row {row} column {column}"))
}

/// `Correct=2 Exact=1` is `2 correct and 1 exact`.
fn count_in_full(word: &str) -> Option<String> {
    let (name, count) = word.split_once('=')?;
    let count: usize = count.parse().ok()?;
    Some(match name {
        "Correct" => format!("{count} correct"),
        "Exact" => format!("and {count} exact"),
        "Bulls" => amount(count, "bull"),
        "Cows" => format!("and {}", amount(count, "cow")),
        _ => return None,
    })
}

/// `4 minutes 12 seconds`.
pub(super) fn duration(time: Duration) -> String {
    let seconds = time.as_secs() as usize;
    match seconds / 60 {
        0 => amount(seconds, "second"),
        minutes => format!("{} {}", amount(minutes, "minute"), amount(seconds % 60, "second")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::guess::Rules;

    #[test]
    fn cells_answers_and_guesses_are_said_in_full_and_amounts_are_not() {
        let speech = Speech { numbers: vec![Rules::default().read("0468").unwrap()] };
        let cases = [
            (
                "r1c12 sees r3c4. r2c2, rc, 9×9",
                "Row 1 column 12 sees row 3 column 4. Row 2 column 2, rc, 9 by 9",
            ),
            ("0468 gets Correct=2 Exact=1.", "0 4 6 8 gets 2 correct and 1 exact."),
            ("Bulls=1 Cows=2 leaves 1440", "1 bull and 2 cows leaves 1440"),
        ];
        for (written, spoken) in cases {
            assert_eq!(speech.reword(written), spoken);
        }
    }
}
