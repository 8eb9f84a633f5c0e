//! The words around puzzles: comments, titles, and the names of sudokus with other rules.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::token::groups;
use crate::formats::INVALID;
use crate::sudoku::{Level, Verdict};

/// The names that the clues go by, the surest first.
pub(super) const CLUES: [&str; 14] = [
    "givens", "clues", "puzzle", "puzzles", "initial", "quiz", "quizzes", "question", "mission",
    "board", "grid", "sudoku", "cells", "value",
];

/// The names of a member or a column that says which rules hold.
pub(super) const RULES: [&str; 5] = ["type", "variant", "kind", "rules", "mode"];

/// Words that name other rules, each with the name that our message gives them.
const VARIANTS: [(&str, &str); 13] = [
    ("killer", "killer"),
    ("cages", "killer"),
    ("killercage", "killer"),
    ("jigsaw", "jigsaw"),
    ("irregular", "jigsaw"),
    ("squiggly", "jigsaw"),
    ("regions", "jigsaw"),
    ("diagonal", "diagonal"),
    ("diagonals", "diagonal"),
    ("sudokux", "diagonal"),
    ("xsudoku", "diagonal"),
    ("windoku", "hyper"),
    ("hyper", "hyper"),
];

/// Undoes what word processors, input methods and coloured output do to plain text.
pub(super) fn tidy(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains(['\x0c', '\x1a', '\x1b']) {
        return text.into();
    }
    let plain = |sign: char| match sign {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\x0c' | '\x1a' => None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(sign) - 0xfee0),
        '‐'..='―' | '−' => Some('-'),
        '“' | '”' => Some('"'),
        '‘' | '’' => Some('\''),
        _ if sign != '\t' && sign.is_whitespace() => Some(' '),
        _ => Some(sign),
    };
    let mut parts = text.split("\x1b[");
    let start = parts.next().unwrap_or_default();
    let uncoloured = parts.map(|part| {
        let rest = part.trim_start_matches(|sign: char| sign.is_ascii_digit() || sign == ';');
        rest.strip_prefix('m').unwrap_or(part)
    });
    let text: String = std::iter::once(start).chain(uncoloured).collect();
    text.replace('…', "...").chars().filter_map(plain).collect()
}

/// Splits a line into its content and its comment, which is empty if there is none.
pub(super) fn split_comment(text: &str) -> (&str, &str) {
    if text.trim_start().starts_with("```") {
        return ("", "");
    }
    let starts_word = |&(index, _): &(usize, &str)| {
        text[..index].chars().next_back().is_none_or(|before| before.is_whitespace())
    };
    let start = text.match_indices('#').find(starts_word);
    match start.or_else(|| text.match_indices("//").find(starts_word)) {
        Some((index, mark)) => (text[..index].trim_end_matches(' '), &text[index + mark.len()..]),
        None => (text, ""),
    }
}

/// The name in a line such as `[Puzzle]`.
pub(super) fn section(text: &str) -> Option<String> {
    let name = text.trim().strip_prefix('[')?.strip_suffix(']')?;
    let is_name = name.len() > 2 && name.bytes().all(|b| b.is_ascii_alphabetic() || b == b' ');
    is_name.then(|| name.to_ascii_lowercase())
}

/// The name in a line such as `Cages:`, which adds other rules to the grid above.
pub(super) fn extra_rules(text: &str) -> Option<&'static str> {
    let name = text.trim_end_matches(':');
    ["cages", "regions"].into_iter().find(|known| known.eq_ignore_ascii_case(name))
}

/// Whether a line is words around a date with its year in full, though most signs could be cells.
pub(super) fn is_dated(text: &str) -> bool {
    text.split([' ', 'T']).any(is_date) && !has_cells(text)
}

fn is_date(text: &str) -> bool {
    let parts: Vec<&str> = text.splitn(4, ['-', '/', '.']).collect();
    let is_within = |part: &str, range: RangeInclusive<u16>| {
        part.len() <= 4 && part.parse().is_ok_and(|number| range.contains(&number))
    };
    let [first, middle, last] = parts[..] else { return false };
    let (year, day) = if first.len() == 4 { (first, last) } else { (last, first) };
    is_within(year, 1900..=2099) && is_within(middle, 1..=31) && is_within(day, 1..=31)
}

/// Whether words hold a stretch that is more like part of a puzzle than like a date or a number.
pub(super) fn has_cells(text: &str) -> bool {
    // A link has its cells in a parameter. A number in its path only names a page.
    let words = text.split(' ').filter(|word| !word.contains("://") || word.contains('='));
    words.flat_map(groups).any(|group| {
        let (digits, dots) = (group.matches(char::is_numeric).count(), group.matches('.').count());
        let is_long = digits + dots >= if dots >= 4 { 10 } else { 15 };
        is_long && digits >= 2 && (digits + dots) * 3 > group.len() * 2
    })
}

/// Whether this name of a member or a column, in lower case, is that of the solution.
pub(super) fn is_answer(name: &str) -> bool {
    name.starts_with("sol") || name.starts_with("answer")
}

/// Whether this is what our own commands print in place of a puzzle.
pub(super) fn is_placeholder(text: &str) -> bool {
    let verdicts = [Verdict::NoSolution, Verdict::Multiple, Verdict::Undecided];
    text == INVALID.trim_end() || verdicts.iter().any(|verdict| verdict.to_string() == text)
}

/// Whether a line between two one-line puzzles is a heading or a `Name: value` note, rather than
/// a record gone wrong. A heading may also be the one before with another number.
pub(super) fn is_heading(text: &str, earlier: &str) -> bool {
    let opens = |word: &String| {
        ["puzzle", "puzzles", "grid", "sudoku", "level", "solution"].contains(&word.as_str())
            || word.parse::<Level>().is_ok()
    };
    text.ends_with(':')
        || text.contains(": ")
        || words(text).next().is_some_and(|word| opens(&word) && text.len() < 60)
        || !earlier.is_empty() && words(text).eq(words(earlier))
}

/// A line of words as a title: without decoration, and empty if it is a note or names columns.
pub(super) fn title(text: &str) -> &str {
    let title = text.trim_matches(|sign: char| " \t,;:=-*\"[]".contains(sign));
    let is_columns = text.starts_with("sep=") || title.contains(['\t', ';', '|', ',']);
    if is_columns || title.contains(": ") || title.len() > 80 { "" } else { title }
}

/// The other rules that a title or a label declares: `Killer Sudoku 12`, `type: jigsaw`.
///
/// A mere mention, as in `diagonal symmetry` or `a killer of a puzzle`, declares nothing.
pub(super) fn variant(text: &str) -> Option<&'static str> {
    const FILLERS: [&str; 5] = ["type", "variant", "rules", "is", "puzzle"];
    let telling: Vec<String> =
        words(text).take(12).filter(|word| !FILLERS.contains(&&**word)).collect();
    let is_technique =
        |word: &String| ["wing", "chain", "cycle"].iter().any(|end| word.starts_with(end));
    if let [word] = telling.as_slice() {
        return variant_named(word);
    }
    let joined = text.to_lowercase().replace([' ', '-', '_'], "");
    telling.windows(2).find_map(|pair| match [pair[0].as_str(), pair[1].as_str()] {
        // Not the x of `9 x 9 Sudoku`, nor that of `X-wing`.
        ["x", "sudoku"] | ["sudoku", "x"] if !telling.iter().any(is_technique) => {
            variant_named(&pair.concat()).filter(|_| joined.contains(&pair.concat()))
        }
        [word, "sudoku"] => variant_named(word),
        _ => None,
    })
}

/// Whether a heading or a label announces the solution of the puzzle above.
pub(super) fn is_solution(text: &str) -> bool {
    text.trim_start().get(..8).is_some_and(|start| start.eq_ignore_ascii_case("solution"))
}

/// The other rules that the page of a link is about.
pub(super) fn variant_of_link(text: &str) -> Option<&'static str> {
    let (_, address) = text.split_once("://")?;
    let page = address.split_once('?')?.0.to_ascii_lowercase().replace(['-', '_'], "");
    VARIANTS.into_iter().find(|(word, _)| page.contains(word)).map(|(_, name)| name)
}

fn variant_named(word: &str) -> Option<&'static str> {
    VARIANTS.into_iter().find(|&(known, _)| known == word).map(|(_, name)| name)
}

fn words(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|sign: char| !sign.is_alphabetic()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase)
}
