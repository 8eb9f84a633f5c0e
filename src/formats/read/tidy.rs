//! Undoes what terminals, word processors and mail programs do to a line, and finds its comment.

use std::borrow::Cow;

use super::arrows;
use crate::sudoku::Shape;

/// How far the full-width forms of East Asian input methods lie above their ASCII twins.
const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;

/// What starts a comment, if it also starts a word.
const COMMENT_MARKS: [&str; 3] = ["#", "//", "%"];

/// What spreadsheets put in a cell whose formula has failed. These are no comments.
const FAILED_FORMULAS: [&str; 8] =
    ["#REF!", "#N/A", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!", "#ERROR!"];

/// The line as it was before it was coloured, typeset or quoted.
pub(super) fn tidy(text: &str) -> Cow<'_, str> {
    // `fold` has no early exit, which lets the compiler check many bytes at once.
    let is_plain = |byte: u8| matches!(byte, b' '..=b'~' | b'\t');
    if text.bytes().fold(true, |so_far, byte| so_far & is_plain(byte)) {
        return unquoted(text).into();
    }
    let uncoloured: Cow<'_, str> = if text.contains("\x1b[") {
        anstream::adapter::strip_str(text).to_string().into()
    } else {
        text.into()
    };
    let plain: String = uncoloured.replace('…', "...").chars().filter_map(plain_sign).collect();
    unquoted(&plain).to_owned().into()
}

/// The line without the `> ` that quotes a mail, or that is a prompt.
fn unquoted(text: &str) -> &str {
    if !text.starts_with('>') {
        return text;
    }
    // A killer in arrows may itself start with `>`, though with no more than a row holds.
    let marks = text.len() - text.trim_start_matches(['>', ' ']).len();
    let mut starts = marks.saturating_sub(Shape::CLASSIC.side())..marks;
    &text[starts.find(|&start| arrows::is_whole(&text[start..])).unwrap_or(marks)..]
}

/// The ASCII sign that a typeset one stands for, or `None` if it is invisible.
fn plain_sign(sign: char) -> Option<char> {
    match sign {
        // A byte order mark, marks of no width, a page break, and the end of a DOS file.
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\x0c' | '\x1a' => None,
        '！'..='～' => char::from_u32(u32::from(sign) - FULL_WIDTH_OFFSET),
        '‐'..='―' | '−' => Some('-'),
        '“' | '”' => Some('"'),
        '‘' | '’' => Some('\''),
        _ if sign != '\t' && sign.is_whitespace() => Some(' '),
        _ => Some(sign),
    }
}

/// Splits a line into its content and its comment. Either may be empty.
pub(super) fn split_comment(text: &str) -> (&str, &str) {
    // Markdown puts a fence around a grid.
    if text.trim_start().starts_with("```") {
        return ("", "");
    }
    for index in memchr::memchr3_iter(b'#', b'/', b'%', text.as_bytes()) {
        let (before, rest) = text.split_at(index);
        let starts_word = before.chars().next_back().is_none_or(char::is_whitespace);
        let comment = COMMENT_MARKS.iter().find_map(|mark| rest.strip_prefix(mark));
        if let Some(comment) = comment
            && starts_word
            && !is_failed_formula(rest)
        {
            return (before.trim_end_matches(' '), comment);
        }
    }
    (text, "")
}

/// Whether the text starts with a spreadsheet's error, such as `#REF!`.
fn is_failed_formula(text: &str) -> bool {
    FAILED_FORMULAS.iter().any(|error| text.starts_with(error))
}
