//! Lists as programs write them, in JSON, Python, NumPy, C or Rust, turned into plain lines.
//!
//! Each innermost list becomes a line of fields, each long string a line of its own, and the end
//! of a list of lists an empty line. The text reader does the rest.

use super::{MAX_DEPTH, TOO_DEEP};
use crate::formats::error::Cause;

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

#[derive(Default)]
pub(super) struct Lists {
    depth: usize,
    /// The cells so far of the innermost list, each followed by a comma.
    row: String,
}

impl Lists {
    pub(super) fn is_open(&self) -> bool {
        self.depth > 0
    }

    /// The part of a line that belongs to a list, if any does.
    pub(super) fn part_of<'a>(&self, text: &'a str) -> Option<&'a str> {
        if self.is_open() {
            return Some(text);
        }
        let value = text.split_once('=').map_or(text, |(_, value)| value);
        // A type or a constructor may open the list: `g := [9][9]int{`, `val g = arrayOf(`.
        let name = value.trim().trim_end_matches(OPENERS);
        if value != text && name != value.trim() && !name.contains(is_between_items) {
            return value.trim().strip_prefix(name);
        }
        let (before, list) = value.split_at(value.find(OPENERS)?);
        let is_call = before.ends_with(|sign: char| sign.is_alphabetic()) && list.starts_with("([");
        let is_placed = is_call
            || matches!(before.trim(), "" | "-")
            || before.trim_end().ends_with(['!', ':']) && !list.starts_with('(');
        let content = list.trim_start_matches(|sign| OPENERS.contains(&sign) || sign == ' ');
        let is_words = content.starts_with(char::is_alphabetic)
            && !["None", "null", "nil", "nan", "vec!"].iter().any(|word| content.starts_with(word));
        // In `[12] 4.3...`, the brackets only number the line.
        let after = list.split_once(CLOSERS).map_or("", |(_, after)| after).trim_start();
        let is_label = after.starts_with(|sign: char| sign.is_alphanumeric() || sign == '.');
        // In `[4.3...`, the bracket is a slip in a one-line puzzle, and must not take in the next.
        let item = content.split(is_separator).next().unwrap_or_default();
        let is_slip =
            !list.contains(CLOSERS) && !item.contains(['"', '\'', 'e']) && item.len() >= 15;
        (is_placed && !is_words && !is_label && !is_slip).then_some(list)
    }

    /// The plain lines that this piece of a list completes.
    pub(super) fn lines(&mut self, mut text: &str) -> Result<Vec<String>, Cause> {
        let mut lines = Vec::new();
        while let Some(sign) = text.chars().next() {
            let mut length = sign.len_utf8();
            if OPENERS.contains(&sign) {
                // What stands before an inner list is a constructor's name, as in `vec![`.
                self.row.clear();
                self.depth += 1;
                if self.depth > MAX_DEPTH {
                    return Err(TOO_DEEP);
                }
            } else if CLOSERS.contains(&sign) {
                self.depth = self.depth.saturating_sub(1);
                self.row.pop();
                lines.push(std::mem::take(&mut self.row));
            } else if matches!(sign, '"' | '\'') {
                let item = text[1..].split(sign).next().unwrap_or_default();
                length = text.len().min(item.len() + 2);
                self.add(item, item.chars().count() >= 4, &mut lines);
            } else if !is_separator(sign) {
                let item = text.split(is_separator).next().unwrap_or_default();
                length = item.len();
                // Neither `dtype=int8` nor the name in `intArrayOf(` is a cell.
                if self.is_open() && !item.contains('=') && !text[length..].starts_with('(') {
                    self.add(item, item.len() >= 9 && !item.contains('e'), &mut lines);
                }
            }
            text = &text[length..];
        }
        Ok(lines)
    }

    fn add(&mut self, item: &str, is_line: bool, lines: &mut Vec<String>) {
        if is_line {
            lines.extend(item.split("\\n").map(str::to_owned));
        } else {
            self.row += item;
            self.row.push(',');
        }
    }
}

fn is_between_items(sign: char) -> bool {
    sign.is_whitespace() || matches!(sign, ',' | ';')
}

fn is_separator(sign: char) -> bool {
    is_between_items(sign) || OPENERS.contains(&sign) || CLOSERS.contains(&sign)
}
