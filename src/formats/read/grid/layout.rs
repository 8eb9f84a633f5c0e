//! The first grid among some lines, supposing that it has a given shape.

use super::Form;
use crate::formats::error::Cause;
use crate::formats::read::boxed::Row;
use crate::formats::read::cells;
use crate::formats::read::row::{Kind, Line};
use crate::formats::read::token::{Token, counts_up};
use crate::formats::{ReadError, ReadOptions};
use crate::sudoku::{Position, Shape};

/// A line that takes the place of a row.
struct Slot<'a> {
    index: usize,
    line: &'a Line,
    row: Option<&'a Row>,
    /// How many empty lines and how many rules lie between it and the slot before.
    empties: usize,
    rules: usize,
}

/// What to make of `,,,,,,,,` or `---------`, which may be a row of blanks or mere spacing.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fillers {
    Rows,
    Spacing,
    RowsUntilFull,
}

pub(super) struct Layout<'a> {
    shape: Shape,
    /// Every row up to the end of the frame, or of the lines.
    slots: Vec<Slot<'a>>,
    /// How many of them the first record takes: the side, if all is well.
    height: usize,
    fillers: Fillers,
}

impl<'a> Layout<'a> {
    /// `is_cut_short` says that the lines stop only because no more were looked at.
    pub(super) fn find(lines: &'a [Line], shape: Shape, is_cut_short: bool) -> Self {
        let with = |fillers: Fillers| {
            let slots = slots(lines, shape, fillers);
            let height = height(&slots, shape, fillers, is_cut_short);
            Self { shape, slots, height, fillers }
        };
        let usual = with(Fillers::Rows);
        let others = [Fillers::Spacing, Fillers::RowsUntilFull].into_iter().map(with);
        let is_doubtful = !usual.is_whole() && usual.slots.iter().any(Slot::is_filler);
        others.take_while(|_| is_doubtful).find(Self::is_whole).unwrap_or(usual)
    }

    pub(super) fn is_whole(&self) -> bool {
        self.height == self.shape.side()
    }

    /// Whether enough of it reads as rows for it to be a grid, if a damaged one.
    pub(super) fn is_grid_like(&self) -> bool {
        self.rows().count() >= 2
    }

    pub(super) fn percent_read(&self) -> usize {
        self.rows().count() * 100 / self.height.max(self.shape.side())
    }

    /// The index of the first line after it.
    pub(super) fn end(&self) -> usize {
        self.taken().last().map_or(0, |slot| slot.index + 1)
    }

    pub(super) fn form(&self) -> Form {
        if self.rows().any(|row| row.is_framed) { Form::FramedGrid } else { Form::Grid }
    }

    pub(super) fn starts_with_filler(&self) -> bool {
        self.slots.first().is_some_and(Slot::is_filler)
    }

    /// Whether the first line is a title or the numbers of the columns, given the layout that
    /// starts below it.
    pub(super) fn starts_with_heading(&self, below: &Self) -> bool {
        let (Some(head), Some(second)) = (self.slots.first(), below.slots.first()) else {
            return false;
        };
        let is_spare = !self.is_whole() || self.slots.len() % self.shape.side() == 1;
        let is_blank = |row: &Row| row.tokens.iter().all(|&token| token == Token::NOTHING);
        match head.row.zip(second.row) {
            _ if head.is_filler() => false,
            // Numbers over a frame are never its first row, however much of the frame is missing.
            _ if head.line.is_ruler()
                && head.row.is_none_or(|row| !row.is_framed)
                && second.row.is_some_and(|row| row.is_framed) =>
            {
                true
            }
            None if head.line.edge.is_none() && second.rules > 0 && second.line.edge.is_some() => {
                true
            }
            _ if !below.is_whole() => false,
            // A row of blanks is likelier than a first row that counts up and one line of spacing.
            Some(_) if head.line.is_ruler() && self.fillers != below.fillers => {
                is_spare || below.fillers == Fillers::Rows
            }
            Some((row, _)) => is_spare && (head.line.is_ruler() || is_blank(row)),
            None => head.row.is_none() && (is_spare || below.form() == Form::FramedGrid),
        }
    }

    pub(super) fn position(&self, options: &ReadOptions) -> Result<Position, ReadError> {
        let (shape, slots) = (self.shape, self.taken());
        let line_of = |row: usize| slots[row].line.number;
        if let Some(damaged) = slots.iter().position(|slot| slot.row.is_none()) {
            return Err(Cause::Row(shape).at(line_of(damaged)));
        }
        if !self.is_whole() {
            return Err(Cause::RowCount { shape, rows: self.height }.at(line_of(0)));
        }
        let rows: Vec<&Row> = self.rows().collect();
        let spare = spare_columns(&rows, shape).map_err(|(row, cause)| cause.at(line_of(row)))?;
        let mut tokens: Vec<Token> =
            rows.iter().flat_map(|row| &row.tokens[spare..][..shape.side()]).copied().collect();
        let mut stars = tokens.iter_mut().filter(|token| **token == Token::Blank('*'));
        if let (Some(hint), None, Form::FramedGrid) = (stars.next(), stars.next(), self.form()) {
            *hint = Token::NOTHING;
        }
        let position = cells::position(&tokens, options);
        position.map_err(|(cell, cause)| cause.at(line_of(cell / shape.side())))
    }

    fn taken(&self) -> &[Slot<'a>] {
        &self.slots[..self.height]
    }

    fn rows(&self) -> impl Iterator<Item = &'a Row> {
        self.taken().iter().filter_map(|slot| slot.row)
    }
}

impl Slot<'_> {
    fn is_filler(&self) -> bool {
        self.line.kind != Kind::Cells
    }
}

fn slots(lines: &[Line], shape: Shape, fillers: Fillers) -> Vec<Slot<'_>> {
    // A filler can be a row only if the rows nearby write their blanks in the same way.
    let is_like_rows = |filler: &Row| {
        let nearby = lines.iter().filter(|line| line.kind == Kind::Cells).take(shape.side());
        nearby.filter_map(|line| line.row(shape)).any(|row| {
            row.tokens.len() == filler.tokens.len() && row.tokens.contains(&filler.tokens[0])
        })
    };
    let mut slots = Vec::new();
    let (mut empties, mut rules) = (0, 0);
    for (index, line) in lines.iter().enumerate() {
        let row = line.row(shape);
        let is_row = fillers != Fillers::Spacing
            && line.kind != Kind::Cells
            && row.is_some_and(is_like_rows);
        match line.kind {
            Kind::Empty if !is_row => empties += 1,
            Kind::Rule if !is_row => rules += 1,
            // One frame has closed and the next has opened.
            _ if rules >= 2 && !slots.is_empty() => break,
            _ => {
                slots.push(Slot { index, line, row, empties, rules });
                (empties, rules) = (0, 0);
            }
        }
    }
    slots
}

/// How many slots belong to the first record.
fn height(slots: &[Slot<'_>], shape: Shape, fillers: Fillers, is_cut_short: bool) -> usize {
    let (side, count) = (shape.side(), slots.len());
    let is_break = |&at: &usize| {
        slots.get(at).is_none_or(|slot| {
            let is_surplus =
                fillers == Fillers::RowsUntilFull && slot.is_filler() && !slots[0].is_filler();
            slot.empties + slot.rules > 0 || at % side == 0 && (slot.row.is_none() || is_surplus)
        })
    };
    let breaks: Vec<usize> = (1..=count).filter(is_break).collect();
    let Some(&first) = breaks.first() else { return 0 };
    if first % side == 0 || is_cut_short && first == count && count > 2 * side {
        return side;
    }
    let whole_run = breaks.windows(2).find(|run| run[0] < side && (run[1] - run[0]) % side == 0);
    if let Some(run) = whole_run {
        return run[0];
    }
    if !breaks.contains(&side) {
        return breaks.into_iter().min_by_key(|at| at.abs_diff(side)).unwrap_or(count);
    }
    let Some(after) = slots.get(side) else { return side };
    if after.empties == 0 && after.rules == 1 && after.row.is_some_and(|row| row.is_framed) {
        // The frame goes on, as it does when pencil marks make each cell several lines high.
        return (side..count).find(|&at| slots[at].empties > 0).unwrap_or(count);
    }
    // With a band missing, the space between two grids is wider than that at the supposed end.
    let is_wider = |&at: &usize| at % shape.box_rows() == 0 && slots[at].empties > after.empties;
    (1..side).find(is_wider).filter(|_| after.row.is_some()).unwrap_or(side)
}

/// How many columns at the left are not cells, or the row that is unlike the others.
fn spare_columns(rows: &[&Row], shape: Shape) -> Result<usize, (usize, Cause)> {
    let side = shape.side();
    let wide = rows.iter().filter(|row| row.tokens.len() > side).count();
    if wide == 0 {
        return Ok(0);
    }
    let column = |index: usize| rows.iter().filter_map(move |row| row.tokens.get(index).copied());
    let is_empty = |index: usize| column(index).all(|token| token == Token::NOTHING);
    let is_labelled = wide == side && counts_up(column(0));
    // Rows of a list end in a comma, but for the last.
    let has_closing_separators = !rows[0].is_framed
        && is_empty(side)
        && (wide == side || wide == side - 1 && rows[side - 1].tokens.len() == side);
    match (is_labelled, has_closing_separators) {
        (true, false) => Ok(1),
        (false, true) => Ok(0),
        (true, true) => Err((0, Cause::Malformed("the first column could be labels or cells"))),
        _ if wide == side && is_empty(0) => Ok(1),
        _ => {
            let is_odd = |row: &&Row| (row.tokens.len() > side) == (wide * 2 <= side);
            Err(rows
                .iter()
                .position(is_odd)
                .map_or((0, Cause::Row(shape)), |at| (at, Cause::UnevenRows)))
        }
    }
}
