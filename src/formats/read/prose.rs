//! Tells words from cells, and says what the words around a puzzle are: a title, a heading, a date.

use super::token::{groups, is_cell_sign};
use super::vocabulary::words;
use crate::formats::puzzle::MAX_TITLE_LENGTH;
use crate::formats::write::INVALID;
use crate::sudoku::{Level, Verdict};

/// What a heading between puzzles starts with, apart from the name of a level.
const HEADING_WORDS: [&str; 6] = ["puzzle", "puzzles", "grid", "sudoku", "level", "solution"];

/// A line of this length is a sentence, whatever its first word.
const SENTENCE_LENGTH: usize = 60;

/// A run of digits this long is part of a puzzle. A time stamp, the longest number in a title, has
/// 14.
const PUZZLE_RUN: usize = 15;

/// No date or version has as many dots as this, so with them a shorter run is enough.
const MANY_DOTS: usize = 4;
const DOTTED_PUZZLE_RUN: usize = 10;

/// Whether `part` is more than two thirds of `whole`.
fn is_most(part: usize, whole: usize) -> bool {
    part * 3 > whole * 2
}

/// Whether a line is made of cells, perhaps damaged ones, rather than of words or a date.
pub(super) fn is_numbers(text: &str) -> bool {
    // Beside a run of blanks, a capital is a value of a large board.
    let has_blank_run = text.contains("..");
    let is_like_cell =
        |sign: &char| is_cell_sign(*sign) || has_blank_run && sign.is_ascii_uppercase();
    let signs = groups(text).flat_map(str::chars);
    is_most(signs.clone().filter(is_like_cell).count(), signs.count())
        && !text.split([' ', 'T']).any(is_date)
}

/// Whether words hold a stretch that is more like part of a puzzle than like a date or a number.
pub(super) fn has_cells(text: &str) -> bool {
    // A link has its cells in a parameter. A number in its path only names a page.
    let parts = text.split(' ').filter(|word| !word.contains("://") || word.contains('='));
    parts.flat_map(groups).any(|group| {
        let digits = group.matches(char::is_numeric).count();
        let dots = group.matches('.').count();
        let enough = if dots >= MANY_DOTS { DOTTED_PUZZLE_RUN } else { PUZZLE_RUN };
        // Dots that lead to a page's number have one digit after them.
        digits > 1 && digits + dots >= enough && is_most(digits + dots, group.len())
    })
}

/// Whether this is three numbers, of which the first or the last is a year.
fn is_date(text: &str) -> bool {
    let parts: Vec<&str> = text.split(['-', '/', '.']).collect();
    let is_year = |part: &str| {
        part.len() == "2000".len() && (part.starts_with("19") || part.starts_with("20"))
    };
    matches!(parts[..], [first, _, last] if (is_year(first) || is_year(last)) && !parts.contains(&""))
}

/// The name in a line such as `[Puzzle]`, in lower case.
pub(super) fn section_name(text: &str) -> Option<String> {
    let name = text.trim().strip_prefix('[')?.strip_suffix(']')?;
    let is_words = name.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b' ');
    // One or two letters in brackets are a label or a cell.
    (is_words && name.len() > 2).then(|| name.to_ascii_lowercase())
}

/// Whether this name of a JSON member or a column is that of the solution.
pub(super) fn is_solution_field(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    name.starts_with("sol") || name.starts_with("answer")
}

/// Whether a heading or a label announces the solution of the puzzle above.
pub(super) fn announces_solution(text: &str) -> bool {
    const WORD: &str = "solution";
    text.trim_start().get(..WORD.len()).is_some_and(|start| start.eq_ignore_ascii_case(WORD))
}

/// Whether this is what our own commands print in place of a puzzle.
pub(super) fn is_placeholder(text: &str) -> bool {
    let verdicts = [Verdict::NoSolution, Verdict::Multiple, Verdict::Undecided];
    text == INVALID.trim_end() || verdicts.iter().any(|verdict| verdict.to_string() == text)
}

/// Whether a line between two one-line puzzles is a heading or a `Name: value` note, rather than
/// a record gone wrong. A heading may also be the earlier one with another number.
pub(super) fn is_heading(text: &str, earlier_heading: &str) -> bool {
    let is_note = text.ends_with(':') || text.contains(": ");
    let starts_like_heading = words(text).first().is_some_and(|word| {
        HEADING_WORDS.contains(&word.as_str()) || word.parse::<Level>().is_ok()
    });
    let is_repeated = !earlier_heading.is_empty() && words(text) == words(earlier_heading);
    section_name(text).is_some()
        || is_note
        || is_repeated
        || starts_like_heading && text.len() < SENTENCE_LENGTH
}

/// A line of words as a title: without decoration, and empty if it is a note or names columns.
pub(super) fn title(text: &str) -> &str {
    let title = text.trim_matches(|sign: char| " \t,;:=-*\"[]".contains(sign));
    let names_columns = text.starts_with("sep=") || title.contains(['\t', ';', '|', ',']);
    let is_note = title.contains(": ") || title.len() > MAX_TITLE_LENGTH;
    if names_columns || is_note { "" } else { title }
}
