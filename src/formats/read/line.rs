//! What one line may be, judged without the lines below it.
//!
//! A line often has several readings. `---------` is a rule or nine blanks, and 16 digits are a row
//! of a 16×16 or a whole 4×4. All are kept, and the lines around it decide.

use super::draft::Draft;
use super::row::{self, GridRow};
use super::table::Table;
use super::tidy::split_comment;
use super::token::{are_cells, groups};
use super::{codes, line_form, prose, regions, remarks};
use crate::formats::error::{Cause, excerpt};
use crate::formats::options::ReadOptions;
use crate::sudoku::{Digit, DigitSet, Shape};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Kind {
    /// Nothing, or only the separators of a table's empty row.
    Empty,
    Comment,
    Rule,
    Row,
    /// A puzzle by itself, whole or damaged.
    #[default]
    Puzzle,
    Words,
    /// Words or numbers that stand where a puzzle was due. Only a grid can have them as its title.
    Garbled,
}

/// What the lines above say of how to read a line.
#[derive(Default)]
pub(super) struct Context {
    /// Whether they are under a heading such as `[Puzzle]`, which has one grid.
    is_in_section: bool,
    /// Whether they are a list of puzzles on lines.
    is_in_list: bool,
    /// The last heading, by which to know the next.
    last_heading: String,
    table: Table,
}

#[derive(Default)]
pub(super) struct Line {
    pub(super) number: usize,
    /// The whole line, with any comment.
    pub(super) text: String,
    pub(super) kind: Kind,
    /// Its readings as a row. An empty line or a rule has one if it could be a row of blanks.
    pub(super) rows: Vec<GridRow>,
    /// Its reading as one puzzle or several.
    pub(super) puzzles: Vec<Result<Draft, Cause>>,
}

impl Line {
    pub(super) fn read(
        number: usize,
        text: String,
        context: &mut Context,
        options: &ReadOptions,
    ) -> Self {
        let puzzles = line_form::plain(&text, &mut context.table, options);
        let mut line = Self { number, text, puzzles, ..Self::default() };
        if line.puzzles.is_empty() {
            line.puzzles.extend(codes::read(&line.text));
        }
        if line.puzzles.is_empty() {
            line.kind = line.classify(context, options);
        }
        match line.kind {
            Kind::Puzzle => context.is_in_list = !context.is_in_section,
            Kind::Row if line.puzzle().is_some() => {
                context.is_in_list |= !context.is_in_section;
            }
            Kind::Row if line.puzzles.is_empty() => {
                (context.is_in_list, context.table) = Default::default();
            }
            Kind::Empty => context.is_in_section = false,
            Kind::Words => context.is_in_section = prose::section_name(line.content()).is_some(),
            _ => {}
        }
        line
    }

    /// Reads a line that is in no program's code.
    fn classify(&mut self, context: &mut Context, options: &ReadOptions) -> Kind {
        let (text, comment) = split_comment(&self.text);
        if text.is_empty() && !comment.is_empty() {
            return Kind::Comment;
        }
        if regions::labelled_map(text).is_some() {
            return Kind::Garbled;
        }
        let is_rule = row::is_rule(text);
        if !is_rule {
            self.puzzles = line_form::large(&self.text, &mut context.table, options);
        }
        if !self.puzzles.is_empty() {
            return Kind::Puzzle;
        }
        self.rows = row::readings(text);
        self.rows.retain(|row| are_cells(&row.tokens, row.shape, options));
        if is_rule || text.chars().all(|sign| " \t,;\"".contains(sign)) {
            return if is_rule { Kind::Rule } else { Kind::Empty };
        }
        self.puzzles = line_form::small(&self.text, &mut context.table, options);
        if self.is_surely_small_puzzle(context, options) {
            return Kind::Puzzle;
        }
        if !self.rows.is_empty() {
            return Kind::Row;
        }
        // In a list, a damaged puzzle is answered at once, like any other.
        if context.is_in_list && prose::is_numbers(text) || prose::is_placeholder(text.trim()) {
            self.puzzles.push(Err(self.fault()));
            return Kind::Puzzle;
        }
        context.kind_of_words(text)
    }

    /// Whether a line of 16 or 36 cells can be taken for a puzzle without seeing the next line.
    fn is_surely_small_puzzle(&self, context: &Context, options: &ReadOptions) -> bool {
        let large = self.rows.iter().find(|row| Shape::with_cell_count(row.shape.side()).is_some());
        let Some(large) = large.filter(|_| !self.puzzles.is_empty()) else {
            return self.puzzle().is_some() || !self.puzzles.is_empty() && self.rows.is_empty();
        };
        if let Some(asked) = options.shape() {
            return asked != large.shape;
        }
        // No row of a large grid has a value twice.
        let Some(draft) = self.puzzle() else { return false };
        let values: Vec<Digit> = draft.clues().values().iter().flatten().copied().collect();
        let has_repeat = values.iter().copied().collect::<DigitSet>().len() < values.len();
        has_repeat && !context.is_in_section && !large.is_framed
    }

    /// Why this is no puzzle.
    pub(super) fn fault(&self) -> Cause {
        if remarks::starts_with_layout(self.content()) {
            Cause::Malformed("these rules belong on the same line as their cells, or below a grid")
        } else if self.has_undecoded_cell() {
            Cause::OtherEncoding
        } else if prose::is_numbers(self.content()) {
            Cause::CellCount(groups(self.content()).flat_map(str::chars).count())
        } else {
            Cause::NotAPuzzle(excerpt(self.content()))
        }
    }

    /// A byte of another encoding may have been a space, so a count of the cells would mislead.
    pub(super) fn has_undecoded_cell(&self) -> bool {
        self.content().contains(char::REPLACEMENT_CHARACTER) && prose::is_numbers(self.content())
    }

    /// The text without any comment.
    pub(super) fn content(&self) -> &str {
        split_comment(&self.text).0
    }

    pub(super) fn is_words(&self) -> bool {
        matches!(self.kind, Kind::Words | Kind::Garbled)
    }

    /// Whether there is nothing on it but a comment, if that.
    pub(super) fn is_gap(&self) -> bool {
        self.kind != Kind::Puzzle && self.content().trim_matches(' ').is_empty()
    }

    pub(super) fn row(&self, shape: Shape) -> Option<&GridRow> {
        self.rows.iter().find(|row| row.shape == shape)
    }

    pub(super) fn puzzle(&self) -> Option<&Draft> {
        self.puzzles.first()?.as_ref().ok()
    }
}

impl Context {
    fn kind_of_words(&mut self, text: &str) -> Kind {
        if prose::has_cells(text) || prose::is_numbers(text) {
            return Kind::Garbled;
        }
        if let Some(table) = Table::of_header(text) {
            self.table = table;
        } else if self.table.has_row(text)
            || self.is_in_list && !prose::is_heading(text.trim(), &self.last_heading)
        {
            return Kind::Garbled;
        }
        text.clone_into(&mut self.last_heading);
        Kind::Words
    }
}
