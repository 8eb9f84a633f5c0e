//! What the lines above a puzzle say of it: its title, its rules, or a map of its regions.

use std::mem;

use super::draft::{Notes, Record};
use super::line::Line;
use super::maps::Map;
use super::prose;
use super::tidy::split_comment;
use super::vocabulary::{are_understood, label_rules, rules_in, words};
use crate::formats::error::{Cause, ReadError, excerpt};

/// A comment of more words than this is a story, and not the name of a kind of sudoku.
const LONGEST_NAME: usize = 4;

/// How many digits a number above a grid usually has, at most.
const LONGEST_NUMBER: usize = 4;

#[derive(Default)]
pub(super) struct Heading {
    /// Above puzzles on lines, these hold until the next heading or comment. The title holds once.
    notes: Notes,
    /// Whether a puzzle has had the notes.
    is_used: bool,
    /// Whether it is `[Puzzle]`, the first section of an sdk file.
    pub(super) is_section: bool,
    pub(super) map: Option<Map>,
}

impl Heading {
    pub(super) fn add_words(&mut self, text: &str) {
        self.begin();
        if prose::section_name(text).as_deref() == Some("puzzle") {
            self.is_section = true;
            return;
        }
        if prose::is_numbers(text) {
            // A size or a serial number says nothing, but more digits may be a row gone astray.
            if text.matches(char::is_numeric).count() > LONGEST_NUMBER {
                self.notes.doubt(Cause::NotUnderstood(excerpt(text)));
            }
            return;
        }
        if !prose::title(text).is_empty() {
            prose::title(text).clone_into(&mut self.notes.title);
        }
        self.notes.heed_words(text);
    }

    /// A comment may say anything, so it raises a doubt only where it names a kind of sudoku.
    pub(super) fn add_comment(&mut self, line: &Line) {
        self.begin();
        let comment = split_comment(&line.text).1;
        // In an sdk file, `#D` marks the puzzle's description.
        if let Some(title) =
            comment.strip_prefix('D').filter(|rest| !rest.starts_with(char::is_lowercase))
        {
            return title.clone_into(&mut self.notes.title);
        }
        let words = words(comment);
        let is_name = are_understood(&words) || words.last().is_some_and(|last| last == "sudoku");
        if is_name && words.len() <= LONGEST_NAME || words.get(..1).is_some_and(label_rules) {
            self.notes.heed_words(comment);
        }
        self.notes.mention(rules_in(&words));
    }

    fn begin(&mut self) {
        if mem::take(&mut self.is_used) {
            self.notes = Notes::default();
        }
    }

    pub(super) fn announces_solution(&self) -> bool {
        prose::announces_solution(&self.notes.title)
    }

    pub(super) fn wants_map(&self) -> bool {
        !self.is_section && self.map.is_none()
    }

    /// The error for a map that no grid has followed.
    pub(super) fn take_unused_map(&mut self) -> Option<ReadError> {
        let advice = "this map has no grid: put it next to one, or write regions=… after the cells";
        Some(Cause::Malformed(advice).at(self.map.take()?.line))
    }

    /// Gives a record what the heading says, and makes ready for the next.
    pub(super) fn apply(&mut self, mut record: Record, is_line: bool) -> Record {
        if !is_line {
            self.begin();
        }
        if let Ok(draft) = &mut record {
            draft.notes.merge(&self.notes);
        }
        self.notes.title.clear();
        (self.is_used, self.is_section) = (true, false);
        if !is_line {
            self.begin();
        }
        match (self.map.take(), record) {
            (Some(map), Ok(mut draft)) => map.apply(&mut draft).map(|()| draft),
            (_, record) => record,
        }
    }
}
