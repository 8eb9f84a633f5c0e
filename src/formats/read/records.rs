//! Splits plain text into records. Each is whole before it is given out.
//!
//! ```text
//! record = heading, then one of:   a puzzle on one line
//!                                  a format of `blocks`, or a grid; then what belongs below it
//! ```

use std::collections::VecDeque;
use std::mem;

use super::check::solves;
use super::draft::Record;
use super::grid::Grid;
use super::heading::Heading;
use super::line::{Kind, Line};
use super::lines::Lines;
use super::source::Source;
use super::token::{LARGEST_SIDE, SMALLEST_SIDE};
use super::{below, blocks, maps, prose};
use crate::formats::error::{Cause, ReadError};
use crate::formats::options::ReadOptions;
use crate::sudoku::{Board, Shape};

/// How many lines may stand between a doubtful title and its grid.
const MOST_TITLE_LINES: usize = 16;

/// The records of a text that markup has wrapped, all of which count as being on `line`.
pub(super) fn of_text(
    text: &str,
    line: usize,
    options: &ReadOptions,
) -> Result<Vec<Record>, ReadError> {
    let mut records = Records::new(Source::of_text(text), options);
    let mut found = VecDeque::new();
    while records.advance(&mut found) {}
    if let Err(ReadError { cause: limit @ Cause::Limit(_), .. }) = records.lines.finish() {
        return Err(limit.at(line));
    }
    let place =
        |record: Record| record.map(|draft| draft.at(line)).map_err(|error| error.cause.at(line));
    Ok(found.into_iter().map(place).collect())
}

pub(super) struct Records<'a> {
    pub(super) lines: Lines<'a>,
    heading: Heading,
    /// Rules and empty lines, which may yet prove to be a grid's first rows of blanks.
    padding: Vec<Line>,
    /// The last line of words, which may yet prove to be a grid's damaged first row.
    above: Option<Line>,
    /// The clues of the last puzzle, by which to check a solution that is printed further down.
    last_clues: Option<Board>,
    is_after_line: bool,
    /// Whether the last grid was a list on one line, which cannot wait for its solution.
    is_after_list: bool,
    /// The first line of words, to quote if there is nothing else.
    pub(super) first_words: Option<ReadError>,
}

impl<'a> Records<'a> {
    pub(super) fn new(source: Source<'a>, options: &ReadOptions) -> Self {
        Self {
            lines: Lines::new(source, options),
            heading: Heading::default(),
            padding: Vec::new(),
            above: None,
            last_clues: None,
            is_after_line: false,
            is_after_list: false,
            first_words: None,
        }
    }

    /// Reads a line or a record further, and returns whether there was any.
    pub(super) fn advance(&mut self, out: &mut VecDeque<Record>) -> bool {
        let Some(&Line { kind, number, .. }) = self.lines.get(0) else {
            out.extend(self.heading.take_unused_map().map(Err));
            return false;
        };
        if kind != Kind::Puzzle {
            if let Some(record) = blocks::read(&mut self.lines) {
                let record =
                    record.map(|draft| draft.at(number)).map_err(|error| error.or_at(number));
                self.add(record, false, out);
                return true;
            }
            if self.heading.wants_map()
                && let Some(map) = maps::take(&mut self.lines, None)
            {
                self.heading.map = Some(map);
                return true;
            }
        }
        if kind == Kind::Row
            && let Some(record) = self.read_grid()
        {
            self.add(record, false, out);
            return true;
        }
        let Some(mut line) = self.lines.next() else { return false };
        match kind {
            Kind::Comment => self.heading.add_comment(&line),
            Kind::Empty | Kind::Rule => {
                // Only the last of very many can be rows.
                self.padding.drain(..self.padding.len().saturating_sub(LARGEST_SIDE));
                self.padding.push(line);
            }
            Kind::Puzzle if line.puzzles.is_empty() => self.is_after_list = true,
            _ if line.puzzles.is_empty() => self.add_words(line, out),
            _ => {
                if prose::announces_solution(&line.text) {
                    self.heading.add_words("Solution");
                }
                for outcome in mem::take(&mut line.puzzles) {
                    let record =
                        outcome.map(|draft| draft.at(number)).map_err(|cause| cause.at(number));
                    self.add(record, !self.heading.is_section, out);
                }
            }
        }
        true
    }

    /// Takes the grid that starts at the next line, unless that line is something by itself.
    fn read_grid(&mut self) -> Option<Record> {
        if !self.heading.is_section
            && let Some(outcome) = self.vote()
        {
            return outcome.err().map(Err);
        }
        let head = self.padding.len();
        self.lines.put_back(mem::take(&mut self.padding));
        // With one row, some lines are not even a damaged grid.
        let Some(grid) = Grid::find(&mut self.lines, head).filter(|grid| grid.row_count() > 1)
        else {
            self.lines.take(head);
            return None;
        };
        let record = grid.read(&mut self.lines, self.above.take().as_ref());
        self.lines.take(grid.end());
        Some(record)
    }

    /// A line of 16 cells is a row of a 16×16 or a whole 4×4, and likewise one of 36. Unless the
    /// user has said which, the lines vote. This gives `None` if they are rows.
    fn vote(&mut self) -> Option<Result<(), ReadError>> {
        let head = self.lines.get(0).filter(|line| !line.puzzles.is_empty())?;
        let (number, large) = (head.number, head.rows.first()?.shape);
        let small = Shape::with_cell_count(large.side())
            .filter(|_| self.lines.options.shape().is_none())?;
        let (mut voters, mut for_rows, mut for_puzzles, mut end) = (0, 0, 0, 0);
        while voters < large.side()
            && let Some(line) = self.lines.get(end).filter(|line| !line.is_words())
        {
            match (line.kind, line.puzzle()) {
                (Kind::Puzzle, _) => return Some(Ok(())),
                (Kind::Rule, _) if for_puzzles == 0 => return None,
                (Kind::Row, Some(draft)) => {
                    for_puzzles +=
                        usize::from(draft.clues().filled_cells().count() >= small.side());
                }
                (Kind::Row, None) => for_rows += 1,
                _ => {}
            }
            voters += usize::from(line.kind == Kind::Row);
            end += 1;
        }
        if for_rows > for_puzzles {
            return None;
        }
        if for_puzzles > 0 || voters < large.side() {
            return Some(Ok(()));
        }
        self.lines.take(end);
        Some(Err(Cause::AmbiguousSize { large, small }.at(number)))
    }

    /// Takes a line that is no puzzle and starts no grid: a heading, or else an unreadable record.
    fn add_words(&mut self, line: Line, out: &mut VecDeque<Record>) {
        self.padding.clear();
        let error = line.fault().at(line.number);
        let is_numbers = |line: &Line| line.is_words() && prose::is_numbers(line.content());
        let more_numbers =
            self.lines.skip_while(0, LARGEST_SIDE, |next| is_numbers(&line) && is_numbers(next));
        if more_numbers + 1 >= SMALLEST_SIDE {
            // They are like the rows of one grid, so one message is enough.
            self.lines.take(more_numbers);
            let cause =
                if line.has_undecoded_cell() { Cause::OtherEncoding } else { Cause::NoSuchGrid };
            return out.push_back(Err(cause.at(line.number)));
        }
        if line.kind != Kind::Words && !self.is_title(&line) {
            return out.push_back(Err(error));
        }
        self.first_words.get_or_insert(error);
        self.heading.add_words(line.content().trim());
        self.above = Some(line);
    }

    /// Whether a garbled line is part of a heading: a number above words, or anything above a grid.
    fn is_title(&mut self, line: &Line) -> bool {
        let is_number = prose::is_numbers(line.content()) && !prose::has_cells(line.content());
        let is_passed = |next: &Line| {
            matches!(next.kind, Kind::Empty | Kind::Comment)
                || next.is_words()
                    && !self.is_after_line
                    && !(is_number && next.kind == Kind::Words)
        };
        let next = self.lines.skip_while(0, MOST_TITLE_LINES, is_passed);
        self.lines.get(next).is_some_and(|next| match next.kind {
            Kind::Words => is_number,
            kind => kind == Kind::Rule || !next.rows.is_empty() && next.puzzle().is_none(),
        })
    }

    /// Gives out a record with all that is above and below it, unless it is only the solution of
    /// the one before.
    fn add(&mut self, mut record: Record, is_line: bool, out: &mut VecDeque<Record>) {
        self.padding.clear();
        // Between two puzzles on lines, a map could be that of either.
        if mem::replace(&mut self.is_after_line, is_line) && is_line {
            out.extend(self.heading.take_unused_map().map(Err));
        }
        let (is_section, is_called_solution) =
            (self.heading.is_section, self.heading.announces_solution());
        if let Err(error) = self.heading.apply(record.as_mut().ok(), is_line) {
            record = Err(error);
        }
        if !is_line {
            record = below::read(&mut self.lines, record, is_section);
        }
        let is_after_list = mem::take(&mut self.is_after_list) && !is_line;
        match (&record, &self.last_clues) {
            (Ok(draft), Some(clues)) if is_called_solution && draft.is_full() => {
                if !solves(draft.clues(), clues) {
                    out.push_back(Err(Cause::OtherSolution.at(draft.line)));
                }
            }
            (Ok(draft), Some(clues))
                if is_after_list && clues != draft.clues() && solves(draft.clues(), clues) => {}
            _ => {
                self.last_clues = record.as_ref().ok().map(|draft| draft.clues().clone());
                out.push_back(record);
            }
        }
    }
}
