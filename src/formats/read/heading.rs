//! What the lines above a puzzle say of it: its title, its rules, or a map of its regions.

use std::mem;

use super::draft::{Annotations, Draft};
use super::line::Line;
use super::maps::Map;
use super::prose;
use super::table::Table;
use super::tidy::split_comment;
use crate::formats::error::{Cause, ReadError, excerpt};

/// How many digits a number above a grid usually has, at most.
const LONGEST_NUMBER: usize = 4;

#[derive(Default)]
pub(super) struct Heading {
    /// Above puzzles on lines, these hold until the next heading or comment. The title holds once.
    notes: Annotations,
    /// Whether a puzzle has had the notes.
    is_used: bool,
    /// The first heading may be that of the whole file, so its doubts and the rules that it mentions
    /// hold until one says `classic`.
    of_file: Option<Annotations>,
    /// Whether it is `[Puzzle]`, the first section of an sdk file.
    pub(super) is_section: bool,
    pub(super) map: Option<Map>,
}

impl Heading {
    pub(super) fn add_words(&mut self, text: &str) {
        self.begin(text);
        if prose::section_name(text).as_deref() == Some("puzzle") {
            self.is_section = true;
        } else if prose::is_numbers(text) {
            // A size or a serial number says nothing, but more digits may be a row gone astray.
            if text.matches(char::is_numeric).count() > LONGEST_NUMBER {
                self.notes.doubt(Cause::NotUnderstood(excerpt(text)));
            }
        } else if Table::of_header(text).is_none() {
            if !prose::title(text).is_empty() {
                prose::title(text).clone_into(&mut self.notes.title);
            }
            self.notes.heed_words(text);
        }
    }

    pub(super) fn add_comment(&mut self, line: &Line) {
        let comment = split_comment(&line.text).1;
        self.begin(comment);
        // In an sdk file, `#A` marks the puzzle's author and `#D` its description.
        if let Some(author) = line.text.trim_start().strip_prefix("#A")
            && !author.starts_with(char::is_lowercase)
        {
            author.clone_into(&mut self.notes.author);
        }
        match comment.strip_prefix('D').filter(|rest| !rest.starts_with(char::is_lowercase)) {
            Some(title) => title.clone_into(&mut self.notes.title),
            None => self.notes.heed_comment(comment),
        }
    }

    /// Drops what a new heading with this text outdates.
    fn begin(&mut self, text: &str) {
        if mem::take(&mut self.is_used) {
            self.notes = Annotations::default();
        }
        if self.of_file.is_some() && text.to_lowercase().contains("classic") {
            self.of_file = Some(Annotations::default());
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

    /// Gives a draft, if there is one, what the heading says, and makes ready for the next.
    pub(super) fn apply(
        &mut self,
        draft: Option<&mut Draft>,
        is_line: bool,
    ) -> Result<(), ReadError> {
        if !is_line {
            self.begin("");
        }
        let of_file = self.of_file.get_or_insert_with(|| {
            let mut lasting =
                Annotations { mentioned: self.notes.mentioned, ..Annotations::default() };
            lasting.mention(self.notes.stated);
            lasting.doubts = self.notes.doubts.clone();
            lasting.doubts.retain(|doubt| matches!(doubt, Cause::NotUnderstood(_)));
            lasting
        });
        let mut outcome = Ok(());
        if let Some(draft) = draft {
            draft.notes.merge(&self.notes);
            draft.notes.merge(of_file);
            outcome = self.map.as_ref().map_or(Ok(()), |map| map.apply(draft));
        }
        self.notes.title.clear();
        (self.is_used, self.is_section, self.map) = (true, false, None);
        if !is_line {
            self.begin("");
        }
        outcome
    }
}
