//! The table of formats that put a puzzle on one line, in some program's own code.
//!
//! Each row is a function that gives `None` for a line that is not its own. Once it takes a line,
//! whatever is wrong with that is reported, and no other has a try.

use super::draft::Draft;
use super::tidy::split_comment;
use super::{
    arrows, exchange, f_puzzles, gnome, hodoku_library, perfect_sudoku, puzz_link, solo,
    sudokuwiki, sukaku, sumocue,
};
use crate::formats::error::Cause;

type CodeReader = fn(&str) -> Option<Result<Draft, Cause>>;

const FORMATS: [CodeReader; 11] = [
    perfect_sudoku::read,
    solo::read,
    exchange::read,
    sudokuwiki::read,
    f_puzzles::read,
    puzz_link::read,
    sumocue::read,
    arrows::read,
    gnome::read,
    hodoku_library::read,
    sukaku::read,
];

/// Codes that are known but not read: how each goes, and what to do instead.
const UNREAD: [(&str, &str); 7] = [
    ("sclN4", SUDOKUPAD),
    ("ctcN4", SUDOKUPAD),
    ("sudokupad.app/", SHORT_LINK),
    ("app.crackingthecryptic.com/", SHORT_LINK),
    ("f-puzzles.com/?", SHORT_LINK),
    (
        "SCv7_",
        "this is a code of sudoku.coach, which is not read: copy the puzzle there as 81 digits",
    ),
    (
        "?import=N4Ig",
        "this is a lisudoku link, which is not read: type its clues into a new puzzle",
    ),
];
const SUDOKUPAD: &str =
    "this link is in SudokuPad's own code, which is not read: use the puzzle's f-puzzles link";
const SHORT_LINK: &str =
    "this short link holds no puzzle: open it, and copy the puzzle's long f-puzzles link";
const ISS: &str =
    "this is Interactive Sudoku Solver's code, which is not read: type its clues into a new puzzle";

pub(super) fn read(line: &str) -> Option<Result<Draft, Cause>> {
    let (text, comment) = split_comment(line);
    let Some(outcome) = FORMATS.iter().find_map(|read| read(line)) else {
        return advice(text.trim()).map(|advice| Err(Cause::Malformed(advice)));
    };
    Some(outcome.map(|mut draft| {
        if !text.is_empty() && draft.notes.title.is_empty() {
            comment.clone_into(&mut draft.notes.title);
        }
        let code = text.split_whitespace().max_by_key(|word| word.len()).unwrap_or_default();
        draft.notes.heed_words(text.split_once(code).unwrap_or_default().1);
        draft
    }))
}

/// The way out, if the text is one code that is not read.
fn advice(text: &str) -> Option<&'static str> {
    if text.contains(' ') {
        return None;
    }
    if text.starts_with('.') && text.contains("~R") {
        return Some(ISS);
    }
    UNREAD.iter().find(|(sign, _)| text.contains(sign)).map(|&(_, advice)| advice)
}
