//! The words that the reader understands: the names of our rules, and words that name no rule.
//!
//! Any word that is not here may be somebody's rule.

use crate::sudoku::{Level, Variant, Variants};

/// What rules are called besides their own names.
const RULE_NAMES: [(&str, Variant); 9] = [
    ("cages", Variant::Killer),
    ("irregular", Variant::Jigsaw),
    ("squiggly", Variant::Jigsaw),
    ("regions", Variant::Jigsaw),
    ("diagonals", Variant::Diagonal),
    ("sudokux", Variant::Diagonal),
    ("xsudoku", Variant::Diagonal),
    ("hyper", Variant::Windoku),
    ("hypersudoku", Variant::Windoku),
];

/// The names of a JSON member or a column that holds the clues, the surest first.
pub(super) const CLUE_FIELDS: [&str; 14] = [
    "givens", "clues", "puzzle", "puzzles", "initial", "quiz", "quizzes", "question", "mission",
    "board", "grid", "sudoku", "cells", "value",
];

/// Labels whose value says which rules hold.
const RULES_LABELS: &str = "type variant variants kind rule rules mode constraint constraints";

/// Labels whose value is a note, whatever it says.
const NOTE_LABELS: &str = "id uid title name author source date created exported time difficulty \
    level rating score grade size seed count number symmetry technique techniques hint url link \
    version state marks solution solutions solved answer sep";

/// Words of titles and headings, and of what our own commands print.
const PLAIN_WORDS: &str = "classic standard normal default regular plain sudokus grids boards games \
    game data items daily day week monday tuesday wednesday thursday friday saturday sunday \
    simple difficult evil my the a of no nr first second test example start new row column \
    region map multiple undecided play index solver";

/// How the names of well-known rules begin. A comment may say anything else without raising a doubt.
const FOREIGN_RULES: [&str; 7] =
    ["anti", "nonconsec", "consecutive", "thermo", "kropki", "sandwich", "arrow"];

/// A comment of more words than this is a story, and not the name of a kind of sudoku.
const LONGEST_NAME: usize = 4;

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// The words of a text in lower case, with `ruleType` as two. Numbers and codes are none,
/// except the name of a cell. Nor is anything after `by`.
pub(super) fn words(text: &str) -> Vec<String> {
    let mut words = Vec::new();
    let mut is_after_number = false;
    for piece in text.split(|sign: char| !sign.is_alphanumeric()).filter(|piece| !piece.is_empty())
    {
        let letters = piece.split(char::is_numeric).next().unwrap_or_default();
        let is_times_sign = piece == "x" && is_after_number;
        is_after_number = letters.is_empty();
        if piece.eq_ignore_ascii_case("by") {
            break;
        }
        if letters.eq_ignore_ascii_case("r") && piece.contains(['c', 'C']) {
            words.push(piece.to_owned());
        } else if letters == piece && !is_times_sign || rule(letters).is_some() {
            let signs: Vec<char> = letters.chars().collect();
            let parts = signs.chunk_by(|sign, next| !sign.is_lowercase() || !next.is_uppercase());
            words.extend(parts.map(|part| String::from_iter(part).to_lowercase()));
        }
    }
    join_names(words)
}

/// Puts together a name such as `anti-knight`, which has been split at its hyphen.
fn join_names(words: Vec<String>) -> Vec<String> {
    let starts_a_name = |start: &str| {
        let mut rests = Variant::all().filter_map(|rule| rule.name().strip_prefix(start));
        rests.any(|rest| rest.is_empty() || rest.starts_with('-'))
    };
    let mut joined: Vec<String> = Vec::new();
    for word in words {
        match joined.last_mut() {
            Some(last) if starts_a_name(&format!("{last}-{word}")) => {
                *last = format!("{last}-{word}");
            }
            _ => joined.push(word),
        }
    }
    joined
}

/// The rule that one word names, in either case, and with or without its hyphen.
pub(super) fn rule(word: &str) -> Option<Variant> {
    let mut names = Variant::all().map(|rule| (rule.name(), rule)).chain(RULE_NAMES);
    let is_word = |name: &str| {
        let letters = name.bytes().filter(|&sign| sign != b'-');
        name.eq_ignore_ascii_case(word)
            || letters.eq(word.bytes().map(|sign| sign.to_ascii_lowercase()))
    };
    names.find(|(name, _)| is_word(name)).map(|(_, rule)| rule)
}

/// The rules that these words mention. Among words, `X` is one.
pub(super) fn rules_in(words: &[String]) -> Variants {
    words
        .iter()
        .filter_map(|word| if word == "x" { Some(Variant::Diagonal) } else { rule(word) })
        .collect()
}

/// The rules that the page of a link is about.
pub(super) fn rules_of_page(address: &str) -> Variants {
    // Addresses run their words together, as in `killersudoku.htm`.
    let words = words(&address.to_lowercase().replace("sudoku", " sudoku "));
    let pairs = words.windows(2).map(<[String]>::concat);
    pairs.chain(words.clone()).filter_map(|word| rule(&word)).collect()
}

pub(super) fn are_understood(words: &[String]) -> bool {
    words.iter().all(|word| {
        [RULES_LABELS, NOTE_LABELS, PLAIN_WORDS].iter().any(|list| is_among(word, list))
            || CLUE_FIELDS.contains(&word.as_str())
            || word.parse::<Level>().is_ok()
            || word == "x"
            || rule(word).is_some()
    })
}

/// Whether a comment names a kind of sudoku, as `Thermo Sudoku` and `type: kropki` do.
pub(super) fn name_a_kind(words: &[String]) -> bool {
    let is_foreign = |word: &String| FOREIGN_RULES.iter().any(|start| word.starts_with(start));
    let is_name = are_understood(words)
        || words.iter().any(is_foreign)
        || words.last().is_some_and(|last| last == "sudoku");
    is_name && words.len() <= LONGEST_NAME || words.get(..1).is_some_and(label_rules)
}

pub(super) fn label_rules(words: &[String]) -> bool {
    words.last().is_some_and(|word| is_among(word, RULES_LABELS))
}

pub(super) fn label_note(words: &[String]) -> bool {
    words.iter().any(|word| is_among(word, NOTE_LABELS))
}

/// Whether this value of a rule's name says that the rule does not hold, as in `"cages": []`.
pub(super) fn is_denial(value: &str) -> bool {
    let word = value.trim_matches(|sign: char| !sign.is_alphanumeric());
    ["", "0", "no", "false", "null", "none"].iter().any(|known| known.eq_ignore_ascii_case(word))
}
