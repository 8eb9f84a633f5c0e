//! Joins the lines of a CSV row whose quoted field has line breaks in it.
//!
//! A CSV parser would follow an open quote to the end of the file. Here the input may not be CSV at
//! all, and a stray quote must not swallow the puzzles below it. So lines are joined only if they
//! could be a note in a field.

use super::prose;
use super::source::TextLine;
use super::token::DELIMITERS;

/// A quote that is not closed within this many lines is a slip.
const MAX_LINES: usize = 32;

/// Whether a field after the first starts with a quote that this line does not close.
pub(super) fn opens_field(text: &str) -> bool {
    if !has_odd_quote(text) || text.starts_with('#') {
        return false;
    }
    let outside_quotes = text.split('"').step_by(2);
    let before_field = outside_quotes.filter(|part| !part.is_empty()).last();
    before_field.is_some_and(|part| part.ends_with(DELIMITERS))
}

/// The whole row as one line, or else each line that it took to find out that there is none.
pub(super) fn rest_of_row(first: TextLine, below: impl Iterator<Item = TextLine>) -> Vec<TextLine> {
    let mut lines = vec![first];
    for line in below.take(MAX_LINES - 1) {
        let (in_field, after_field) = match line.text.rsplit_once('"') {
            Some((field, rest)) if has_odd_quote(&line.text) => (field, Some(rest)),
            _ => (line.text.as_str(), None),
        };
        let is_note = !prose::has_cells(in_field);
        let is_closed = after_field.map(|rest| rest.is_empty() || rest.starts_with(DELIMITERS));
        lines.push(line);
        if is_note && is_closed == Some(true) {
            let texts: Vec<&str> = lines.iter().map(|line| line.text.as_str()).collect();
            return vec![TextLine { number: lines[0].number, text: texts.join(" ") }];
        }
        if !is_note || is_closed.is_some() {
            break;
        }
    }
    lines
}

fn has_odd_quote(text: &str) -> bool {
    memchr::memchr_iter(b'"', text.as_bytes()).count() % 2 == 1
}
