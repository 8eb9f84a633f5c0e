//! Small pieces of wording for the ear, and reading a reply that is typed as it is spoken.

use crate::english::capitalised;
use crate::guess::Scoring;

/// What follows the refusal of a word that is no command.
pub(super) const ABOUT_HELP: &str = "Type help for the commands.";

/// What dictation may write for a digit.
const NUMBER_WORDS: [&str; 10] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

/// `text` with a capital at the start of each line and sentence. The game's sentences may start
/// with a cell, which has none.
pub(super) fn in_sentence_case(text: &str) -> String {
    let sentences = text.split_inclusive('\n').flat_map(|line| line.split_inclusive(". "));
    sentences.map(capitalised).collect()
}

/// `row 1 column 2 is 3` as `1 2 3`, and `row 1 column 2` as `cell 1 2`. After a command, the cell
/// is shortened likewise, and `r1c2` is taken for its long name. Any other reply stays as it is.
pub(super) fn move_in_short(reply: &str) -> String {
    let spoken = spoken_words(reply);
    let mut words = Vec::new();
    for word in &spoken {
        match word.strip_prefix('r').and_then(|rest| rest.split_once('c')) {
            Some((row, column)) if row.parse::<u8>().is_ok() => {
                words.extend(["row", row, "column", column]);
            }
            _ => words.push(word),
        }
    }
    match words[..] {
        ["row", row, "column" | "col", column] => format!("cell {row} {column}"),
        ["row", row, "column" | "col", column, "is", "blank" | "empty"] => {
            format!("{row} {column} 0")
        }
        ["row", row, "column" | "col", column, "is", value]
        | ["row", row, "column" | "col", column, value] => format!("{row} {column} {value}"),
        [command, "row", row, "column" | "col", column, ref values @ ..] => {
            [&[command, row, column], values].concat().join(" ")
        }
        _ => words.join(" "),
    }
}

/// `2 correct and 1 exact` as `2 1`, whichever count comes first. Any other reply stays as it is.
pub(super) fn answer_in_short(reply: &str, scoring: Scoring) -> String {
    let mut words = spoken_words(reply);
    words.retain(|word| word != "and");
    let is_named = |word: &str, count: usize| {
        scoring.names()[count]
            .trim_end_matches('s')
            .eq_ignore_ascii_case(word.trim_end_matches('s'))
    };
    match &words[..] {
        [first, one, second, other] | [second, other, first, one]
            if is_named(one, 0) && is_named(other, 1) =>
        {
            format!("{first} {second}")
        }
        // A reply of signs alone is left for its reader to refuse.
        [] => reply.to_owned(),
        _ => words.join(" "),
    }
}

/// The words of `reply`, without the marks of a sentence, and with digits for the names of digits.
fn spoken_words(reply: &str) -> Vec<String> {
    let mut words = Vec::new();
    for word in reply.split(' ').map(|word| word.trim_end_matches(['.', ','])) {
        match NUMBER_WORDS.iter().position(|&name| name == word) {
            Some(digit) => words.push(digit.to_string()),
            None if word.is_empty() => {}
            None => words.push(word.to_owned()),
        }
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_is_read_as_it_is_spoken() {
        for (spoken, short) in [
            ("row 1 column 2 is 3.", "1 2 3"),
            ("row one, column two is three", "1 2 3"),
            ("row 1 col 2 3", "1 2 3"),
            ("row 1 column 2 is blank", "1 2 0"),
            ("row 1 column 2", "cell 1 2"),
            ("mark row 1 column 2 3 4", "mark 1 2 3 4"),
            ("r1c2 3", "1 2 3"),
            ("row 1", "row 1"),
        ] {
            assert_eq!(move_in_short(spoken), short);
        }
    }

    #[test]
    fn an_answer_is_read_as_it_is_spoken_but_not_in_the_other_scoring() {
        for (spoken, scoring, short) in [
            ("2 correct and 1 exact.", Scoring::CorrectExact, "2 1"),
            ("one exact, two correct", Scoring::CorrectExact, "2 1"),
            ("1 bull and 2 cows", Scoring::BullsCows, "1 2"),
            ("1 bull 2 cows", Scoring::CorrectExact, "1 bull 2 cows"),
        ] {
            assert_eq!(answer_in_short(spoken, scoring), short);
        }
    }
}
