//! Everything that is made of lines. Each line is a puzzle, a part of a grid, or words.

use std::collections::VecDeque;

use super::grid::{Block, Form, Next};
use super::list::Lists;
use super::progress::{Move, Section};
use super::row::{Kind, Line};
use super::table::{OpenRow, Table};
use super::{Record, boxed, line, prose};
use crate::formats::error::Cause;
use crate::formats::{Puzzle, ReadError, ReadOptions, excerpt};
use crate::sudoku::{Board, Position, Shape};

/// What the lines above a puzzle say of it.
#[derive(Default)]
struct Heading {
    title: String,
    /// The other rules that it declares, and on which line.
    variant: Option<(&'static str, usize)>,
    /// Whether it is sdk's `[Puzzle]`.
    is_section: bool,
}

#[derive(Default)]
pub(super) struct Reader {
    open_row: OpenRow,
    table: Table,
    lists: Lists,
    block: Block,
    frame_width: Option<usize>,
    heading: Heading,
    /// The other rules that the top of a list of lines declares. They hold until the next heading.
    opening_variant: Option<(&'static str, usize)>,
    has_records: bool,
    /// The last line of words, by which to know the next heading.
    last_words: String,
    /// The first line of words, to quote if there is nothing else.
    first_words: Option<ReadError>,
    /// Lines of words that are unreadable records, unless they prove to be the title of a grid.
    suspects: Vec<ReadError>,
    /// The last grid, kept back because entries and marks may follow it.
    held: Option<Puzzle>,
    /// Whether sections may follow the last grid, and the one being read.
    has_sections: bool,
    section: Option<Section>,
    /// The clues of the last record if it was a grid, by which to know its solution.
    last_grid: Option<Board>,
    is_after_line: bool,
    number: usize,
}

/// The reader at work: with the options, and the queue that its records go to.
struct Pass<'a> {
    reader: &'a mut Reader,
    options: &'a ReadOptions,
    out: &'a mut VecDeque<Record>,
}

/// The records of a text that is already in memory.
pub(super) fn read_all(text: &str, options: &ReadOptions) -> Result<VecDeque<Record>, ReadError> {
    let (mut reader, mut out) = (Reader::default(), VecDeque::new());
    for (line, number) in text.lines().zip(1..) {
        reader.line(number, line, options, &mut out)?;
    }
    reader.finish(options, &mut out);
    Ok(out)
}

impl Reader {
    pub(super) fn line(
        &mut self,
        number: usize,
        text: &str,
        options: &ReadOptions,
        out: &mut VecDeque<Record>,
    ) -> Result<(), ReadError> {
        let mut pass = Pass { reader: self, options, out };
        if !pass.reader.open_row.takes(text) {
            return pass.numbered_line(number, text);
        }
        let lines = pass.reader.open_row.push(number, text);
        lines.iter().try_for_each(|(number, text)| pass.numbered_line(*number, text))
    }

    /// Whether [`Reader::pause`] may have anything to give out.
    pub(super) fn is_holding(&self) -> bool {
        !self.block.is_empty() || self.held.is_some() || !self.suspects.is_empty()
    }

    /// Gives out whatever is complete, because the next line may be long in coming.
    pub(super) fn pause(&mut self, options: &ReadOptions, out: &mut VecDeque<Record>) {
        let mut pass = Pass { reader: self, options, out };
        pass.take_grids(Next::Pause);
        if !pass.reader.has_sections {
            pass.release();
        }
    }

    /// Gives out everything, because the text has ended.
    pub(super) fn finish(&mut self, options: &ReadOptions, out: &mut VecDeque<Record>) {
        let mut pass = Pass { reader: self, options, out };
        for (number, text) in pass.reader.open_row.give_up() {
            let outcome = pass.numbered_line(number, &text);
            pass.out.extend(outcome.err().map(Err));
        }
        let is_cut_short = std::mem::take(&mut pass.reader.lists).is_open();
        pass.take_grids(Next::End);
        pass.release();
        if is_cut_short && out.back().is_none_or(Result::is_ok) {
            out.push_back(Err(Cause::Malformed("the list is never closed").at(self.number)));
        }
    }

    /// The error for a text that gave no record at all.
    pub(super) fn nothing_found(&mut self) -> ReadError {
        self.first_words.take().unwrap_or(Cause::Empty.into())
    }
}

impl Pass<'_> {
    fn numbered_line(&mut self, number: usize, text: &str) -> Result<(), ReadError> {
        self.reader.number = number;
        self.written_line(text).map_err(|cause| cause.at(number))
    }

    fn written_line(&mut self, text: &str) -> Result<(), Cause> {
        if let Some((clues, rest)) = line::classic(text, self.options)
            && self.reader.section.is_none()
        {
            let position = Position::new(clues);
            if rest.is_empty() {
                self.one_line(Ok(position), "");
            } else {
                let outcome = self.reader.table.check(text, position);
                self.one_line(outcome, prose::split_comment(rest).1);
            }
            return Ok(());
        }
        let text = prose::tidy(text);
        // `> ` is the line dialog's prompt, and quotes a mail.
        let unquoted = text.trim_start_matches(['>', ' ']);
        let is_quoted = text.starts_with('>');
        let (content, comment) = prose::split_comment(if is_quoted { unquoted } else { &text });
        if content.is_empty() && !comment.is_empty() {
            self.comment(comment);
        } else if let Some(name) = prose::section(content) {
            self.open_section(&name, content);
        } else if self.reader.section.is_some() {
            self.section_row(content);
        } else if let Some(list) = self.reader.lists.part_of(content) {
            self.reader.lists.lines(list)?.iter().for_each(|line| self.plain_line(line, ""));
        } else {
            self.plain_line(content, comment);
        }
        Ok(())
    }

    fn plain_line(&mut self, text: &str, comment: &str) {
        let reader = &mut *self.reader;
        if let Some(step) = Move::read(text.trim()).filter(|_| !reader.is_after_line) {
            self.take_grids(Next::End);
            let held = self.reader.held.as_mut().map(|held| &mut held.position);
            return held
                .filter(|held| held.shape() == Shape::CLASSIC)
                .map_or((), |held| step.make(held));
        }
        if !boxed::is_rule(text)
            && let Some(outcome) = line::long(text, self.options)
        {
            let outcome = outcome.and_then(|position| reader.table.check(text, position));
            return self.labelled_line(outcome, text, comment);
        }
        let Some(mut line) = Line::read(reader.number, text, reader.frame_width, self.options)
        else {
            return self.words(text);
        };
        line.alone = line.alone.map(|outcome| reader.table.check(text, outcome?));
        match (line.kind, line.rows.is_empty(), &line.alone) {
            (Kind::Rule, ..) => {
                reader.frame_width = boxed::frame_width(text).or(reader.frame_width)
            }
            (Kind::Empty, ..) => reader.frame_width = None,
            (Kind::Cells, false, None) => reader.suspects.clear(),
            (Kind::Cells, true, alone)
                if reader.block.is_empty() && reader.is_after_line
                    || matches!(alone, Some(Ok(_))) =>
            {
                let outcome = line.alone.unwrap_or(Err(Cause::CellCount(line.length)));
                return self.labelled_line(outcome, text, comment);
            }
            _ => {}
        }
        reader.block.push(line);
        self.take_grids(Next::More);
    }

    fn labelled_line(&mut self, outcome: Result<Position, Cause>, text: &str, comment: &str) {
        if prose::is_solution(text) {
            self.take_grids(Next::End);
            self.reader.heading.title = "Solution".into();
        }
        self.one_line(outcome, comment);
    }

    fn one_line(&mut self, outcome: Result<Position, Cause>, comment: &str) {
        self.take_grids(Next::End);
        if !self.reader.has_records {
            self.reader.opening_variant = self.reader.heading.variant;
        }
        if !comment.is_empty() {
            self.entitle(comment, comment);
        }
        let number = self.reader.number;
        self.record(outcome.map_err(|cause| cause.at(number)), Form::Line);
    }

    fn words(&mut self, line: &str) {
        let text = line.trim();
        let cause = || Cause::NotAPuzzle(excerpt(text));
        if prose::is_placeholder(text) {
            return self.one_line(Err(cause()), "");
        }
        self.take_grids(Next::Words);
        if let Some(name) = prose::extra_rules(text).filter(|_| self.reader.held.is_some()) {
            self.reader.has_sections = true;
            return self.open_section(name, text);
        }
        let reader = &mut *self.reader;
        let error = || cause().at(reader.number);
        reader.first_words.get_or_insert_with(error);
        if let Some(table) = Table::of_header(line).filter(|_| !prose::has_cells(text)) {
            reader.table = table;
        } else if prose::has_cells(text)
            || reader.table.has_row(line)
            || reader.is_after_line && !prose::is_heading(text, &reader.last_words)
        {
            if reader.is_after_line {
                self.out.extend(reader.suspects.drain(..).map(Err));
            }
            reader.suspects.push(error());
        } else {
            reader.opening_variant = None;
            text.clone_into(&mut reader.last_words);
        }
        self.entitle(prose::title(text), text);
    }

    /// A line that is all comment. Those of sdk start with a letter: `D` for the description.
    fn comment(&mut self, text: &str) {
        self.reader.opening_variant = None;
        let is_description = |rest: &&str| !rest.starts_with(char::is_lowercase);
        let description = text.strip_prefix('D').filter(is_description);
        if description.is_some() || prose::variant(text).is_some() {
            self.take_grids(Next::Pause);
            self.entitle(description.unwrap_or_default(), description.unwrap_or(text));
        }
    }

    fn entitle(&mut self, title: &str, text: &str) {
        let heading = &mut self.reader.heading;
        if !title.is_empty() {
            title.clone_into(&mut heading.title);
        }
        let variant = prose::variant(text).map(|name| (name, self.reader.number));
        heading.variant = variant.or(heading.variant);
    }

    fn open_section(&mut self, name: &str, text: &str) {
        self.take_grids(Next::Words);
        self.close_section();
        let reader = &mut *self.reader;
        if name == "puzzle" {
            reader.heading.is_section = true;
        } else if reader.has_sections || ["state", "pencilmarks", "colours"].contains(&name) {
            reader.section = Some(Section::named(name));
            if let Some(variant) = prose::variant(name) {
                self.spoil(Cause::Variant(variant));
            }
        } else {
            self.entitle(prose::title(text), text);
        }
    }

    fn section_row(&mut self, text: &str) {
        let reader = &mut *self.reader;
        let Some(section) = &mut reader.section else { return };
        if text.trim().is_empty() {
            if reader.held.as_ref().is_none_or(|held| !section.is_partial(held.position.shape())) {
                self.close_section();
            }
        } else if let Some(held) = &mut reader.held
            && let Err(cause) = section.read_row(text, &mut held.position, self.options)
        {
            self.spoil(cause);
        }
    }

    fn close_section(&mut self) {
        let open = self.reader.section.take().zip(self.reader.held.as_ref());
        if open.is_some_and(|(section, held)| section.is_partial(held.position.shape())) {
            self.spoil(Cause::Malformed("the section above lacks some of its rows"));
        }
    }

    /// Turns the grid that is kept back into an error.
    fn spoil(&mut self, cause: Cause) {
        if self.reader.held.take().is_some() {
            self.out.push_back(Err(cause.at(self.reader.number)));
        }
    }

    fn take_grids(&mut self, next: Next) {
        while !self.reader.block.is_empty()
            && let Some((outcome, form)) =
                self.reader.block.take(next, self.reader.heading.is_section, self.options)
        {
            self.record(outcome, form);
        }
    }

    fn record(&mut self, outcome: Result<Position, ReadError>, form: Form) {
        self.release();
        let reader = &mut *self.reader;
        let heading = std::mem::take(&mut reader.heading);
        let record = match heading.variant.or(reader.opening_variant) {
            Some((name, line)) => Err(Cause::Variant(name).at(line)),
            None => outcome.map(Puzzle::from),
        };
        let previous = reader.last_grid.take();
        let is_first = previous.is_none() && !reader.is_after_line;
        reader.is_after_line = form == Form::Line;
        reader.has_records = true;
        reader.has_sections = heading.is_section;
        let mut puzzle = match record {
            Ok(puzzle) => puzzle,
            Err(error) => return self.out.push_back(Err(error)),
        };
        if !heading.title.is_empty() {
            if prose::is_solution(&heading.title)
                && !is_first
                && puzzle.position.clues().is_solved()
            {
                return;
            }
            puzzle.entitle(&heading.title);
        }
        if form == Form::Line {
            return self.out.push_back(Ok(puzzle));
        }
        reader.table = Table::default();
        // We write grids in a frame or under `[Puzzle]`, and each of those is a puzzle of its own.
        let may_be_solution = form == Form::Grid && !heading.is_section;
        let grid = puzzle.position.clues();
        if !(may_be_solution && previous.is_some_and(|clues| solves(grid, &clues))) {
            reader.last_grid = Some(grid.clone());
            reader.held = Some(puzzle);
        }
    }

    /// Gives out what was kept back.
    fn release(&mut self) {
        if self.reader.held.is_some() {
            self.close_section();
            self.out.extend(self.reader.held.take().map(Ok));
        }
        if !self.reader.suspects.is_empty() {
            self.reader.heading.title.clear();
            self.out.extend(self.reader.suspects.drain(..).map(Err));
        }
    }
}

fn solves(grid: &Board, clues: &Board) -> bool {
    grid.shape() == clues.shape()
        && grid != clues
        && clues.filled_cells().all(|(cell, digit)| grid.get(cell) == Some(digit))
        && grid.is_solved()
}
