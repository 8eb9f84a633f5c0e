//! Opens out bracketed lists, such as a program's source holds, into plain rows.
//!
//! It knows no language. A list starts at a bracket that has cells in it, and what stands around
//! the list or before an inner bracket is passed over. Each innermost list becomes a line of
//! fields, each long string a line of its own, and the end of a list of lists an empty line.
//!
//! ```text
//! grid = [[1, 0, 3, 0],        1,0,3,0
//!         [0, 4, 0, 2]];   →   0,4,0,2
//! ```

use std::mem;

use super::prose;
use super::tidy::split_comment;
use super::token::{SMALLEST_SIDE, Token, is_cell_sign};
use crate::formats::error::{MAX_DEPTH, ReadError, TOO_DEEP};

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];
const QUOTES: [char; 2] = ['"', '\''];

/// Fewer items in brackets are an index or a cell's place, as in `grid[9][9]` or `(0, 1)`.
const FEWEST_ITEMS: usize = 3;

/// An unquoted item this long is a whole row, such as `530070000`, rather than a cell.
const SHORTEST_BARE_ROW: usize = 9;

/// A list starts within a line's first few brackets. The limit keeps a line of brackets quick.
const MOST_BRACKETS_BEFORE: usize = 2 * MAX_DEPTH;

#[derive(Default)]
pub(super) struct ListReader {
    /// How many brackets are open.
    depth: usize,
    /// The cells so far of the innermost list.
    cells: Vec<String>,
    last_line_number: usize,
}

impl ListReader {
    /// The plain lines that this line completes, or `None` if it is no part of a list.
    pub(super) fn push(
        &mut self,
        number: usize,
        text: &str,
    ) -> Result<Option<Vec<String>>, ReadError> {
        if self.depth == 0 && memchr::memchr3(b'[', b'{', b'(', text.as_bytes()).is_none() {
            return Ok(None);
        }
        let (mut rest, _comment) = split_comment(text);
        if self.depth == 0 {
            let Some(start) = start_of_list(rest) else { return Ok(None) };
            rest = &rest[start..];
        }
        self.last_line_number = number;
        let mut lines = Vec::new();
        while let Some(sign) = rest.chars().next() {
            rest = self.read_item(sign, rest, &mut lines);
            if self.depth > MAX_DEPTH {
                return Err(TOO_DEEP.at(number));
            }
        }
        Ok(Some(lines))
    }

    /// The number of the last line of a list that is still open.
    pub(super) fn open_line(&self) -> Option<usize> {
        (self.depth > 0).then_some(self.last_line_number)
    }

    /// Reads the bracket, string or word that starts with `sign`, and returns the text after it.
    fn read_item<'a>(&mut self, sign: char, text: &'a str, lines: &mut Vec<String>) -> &'a str {
        let after_sign = &text[sign.len_utf8()..];
        if OPENERS.contains(&sign) {
            self.cells.clear();
            self.depth += 1;
        } else if CLOSERS.contains(&sign) {
            self.depth = self.depth.saturating_sub(1);
            lines.push(mem::take(&mut self.cells).join(","));
        } else if QUOTES.contains(&sign) {
            let (string, rest) = after_sign.split_once(sign).unwrap_or((after_sign, ""));
            if string.chars().count() >= SMALLEST_SIDE {
                lines.extend(string.split("\\n").map(str::to_owned));
            } else {
                self.cells.push(string.to_owned());
            }
            return rest;
        } else if !is_separator(sign) {
            let (word, rest) = text.split_at(text.find(is_separator).unwrap_or(text.len()));
            // Neither a setting, as in `dtype=int8`, nor the name before a bracket is a cell.
            let is_item = self.depth > 0 && !word.contains('=') && !rest.starts_with(OPENERS);
            // A number with an exponent, such as `5.000000e+00`, is as long but is one cell.
            let is_row = word.len() >= SHORTEST_BARE_ROW && !word.contains('e');
            if is_item && is_row {
                lines.push(word.to_owned());
            } else if is_item {
                self.cells.push(word.to_owned());
            }
            return rest;
        }
        after_sign
    }
}

/// Where a list starts in a line: at the first bracket with cells, or at those just before it.
fn start_of_list(text: &str) -> Option<usize> {
    let mut brackets = text.match_indices(OPENERS).take(MOST_BRACKETS_BEFORE);
    let (innermost, _) = brackets.find(|&(index, _)| opens_list(&text[..index], &text[index..]))?;
    let before = text[..innermost].trim_end_matches(|sign| OPENERS.contains(&sign) || sign == ' ');
    let after = text.rsplit_once(CLOSERS).map_or("", |(_, after)| after);
    let is_drawing = |sign: char| sign == '|' || !sign.is_ascii() && !sign.is_alphabetic();
    // Beside a puzzle or a row, brackets hold a remark.
    let is_remark = prose::has_cells(before)
        || prose::has_cells(after) && !after.contains(OPENERS)
        || before.contains(is_drawing)
        || before.len() >= SMALLEST_SIDE && prose::is_numbers(before);
    (!is_remark).then_some(before.len())
}

/// Whether the bracket at the start of `text` opens a list.
fn opens_list(before: &str, text: &str) -> bool {
    let inside = &text[1..];
    let is_bracket = |sign: char| OPENERS.contains(&sign) || CLOSERS.contains(&sign);
    let (content, rest) = inside.split_at(inside.find(is_bracket).unwrap_or(inside.len()));
    if content.trim_start().starts_with(QUOTES) {
        // A quote that is never closed starts no string.
        return inside.matches(QUOTES).count() > 1;
    }
    let items: Vec<&str> = content.split(is_separator).filter(|item| !item.is_empty()).collect();
    let is_cell = |item: &str| Token::of_word(item).is_some() || item.chars().all(is_cell_sign);
    let cell_count = items.iter().filter(|item| is_cell(item)).count();
    let is_row = items.len() >= FEWEST_ITEMS && cell_count * 2 > items.len();
    let are_all_cells = cell_count == items.len();
    let stands_first = before.trim_matches(|sign| is_separator(sign) || sign == '-').is_empty();
    if rest.is_empty() {
        // The items go on below, unless the bracket is a slip in a row or a one-line puzzle.
        let is_placed = stands_first || text.starts_with('[') || before.contains(['=', ':']);
        let goes_on = items.is_empty() || content.trim_end().ends_with(',');
        return if is_placed { is_row || are_all_cells && goes_on } else { is_row && goes_on };
    }
    // A row may be one item, as in `[530070000],`. But in `[12] 4.3…` the brackets number the line.
    let is_alone = stands_first && rest.starts_with(CLOSERS) && rest.chars().all(is_separator);
    is_row || are_all_cells && is_alone
}

fn is_separator(sign: char) -> bool {
    sign.is_whitespace()
        || matches!(sign, ',' | ';')
        || OPENERS.contains(&sign)
        || CLOSERS.contains(&sign)
}
