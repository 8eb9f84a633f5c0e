//! Grids: where each starts and ends among the lines, and which size it is.
//!
//! Lines wait here until what follows them is known. One row too many or too few then spoils one
//! record, and never shifts rows into the next.

mod layout;

use std::collections::VecDeque;

use super::boxed::Edge;
use super::row::{Kind, Line};
use crate::formats::error::Cause;
use crate::formats::{ReadError, ReadOptions};
use crate::sudoku::{Position, Shape};
use layout::Layout;

/// How many lines are seen before the first is judged: several of the largest grids.
const LOOKAHEAD: usize = 512;

/// What comes after the lines at hand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Next {
    /// More of the same.
    More,
    /// Not known yet, and the producer may be waiting for an answer.
    Pause,
    /// Words, so that a stray number at hand is part of a title.
    Words,
    /// Anything else.
    End,
}

/// How a record was written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Line,
    Grid,
    FramedGrid,
}

type Found = (Result<Position, ReadError>, Form);

#[derive(Default)]
pub(super) struct Block {
    lines: VecDeque<Line>,
}

impl Block {
    pub(super) fn push(&mut self, line: Line) {
        if !self.is_empty() || line.kind != Kind::Empty || !line.rows.is_empty() {
            self.lines.push_back(line);
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Takes the first record, if it can be judged by now. `is_grid` says that a heading has
    /// announced one grid, so that no line is a small puzzle.
    pub(super) fn take(
        &mut self,
        next: Next,
        is_grid: bool,
        options: &ReadOptions,
    ) -> Option<Found> {
        loop {
            if next == Next::More && self.lines.len() < LOOKAHEAD {
                return None;
            }
            match self.flatten_tall_cells() {
                Some(_) if next == Next::Pause => return None,
                Some((end, error)) => {
                    self.lines.drain(..end);
                    return Some((Err(error), Form::FramedGrid));
                }
                None => {}
            }
            let Some(first) = self.lines.iter().position(|line| line.kind == Kind::Cells) else {
                let keep = if matches!(next, Next::More | Next::Pause) { LOOKAHEAD / 4 } else { 0 };
                self.lines.drain(..self.lines.len().saturating_sub(keep));
                return None;
            };
            let (used, found) = judge(self.lines.make_contiguous(), first, next, is_grid, options)?;
            self.lines.drain(..used);
            if found.is_some() {
                return found;
            }
        }
    }

    /// Where only some lines of the first frame have a label, its cells are several lines high.
    /// This drops the other lines if they are blank, and else tells where the spoilt frame ends.
    fn flatten_tall_cells(&mut self) -> Option<(usize, ReadError)> {
        let lines = self.lines.make_contiguous();
        let start = lines.iter().take(4).position(|line| line.edge.is_some())?;
        let is_past = |pair: &[Line]| {
            pair[1].kind == Kind::Empty || pair.iter().all(|line| line.kind == Kind::Rule)
        };
        let end =
            lines[start..].windows(2).position(is_past).map_or(lines.len(), |at| start + at + 1);
        let frame = &lines[start..end];
        frame.iter().find(|line| line.edge == Some(Edge::Label))?;
        let is_marked = |line: &&Line| match line.edge {
            Some(Edge::Label) => line.rows.is_empty(),
            edge => edge == Some(Edge::NoLabel),
        };
        if let Some(marked) = frame.iter().filter(|line| !line.is_ruler()).find(is_marked) {
            return Some((end, Cause::Marked.at(marked.number)));
        }
        let last = frame.last()?.number;
        self.lines.retain(|line| line.number > last || line.edge != Some(Edge::Padding));
        None
    }
}

/// How many lines the first record takes, and the record unless those lines are a heading.
/// `None` means that it is too early to tell.
fn judge(
    lines: &[Line],
    first: usize,
    next: Next,
    is_grid: bool,
    options: &ReadOptions,
) -> Option<(usize, Option<Found>)> {
    let head = &lines[first];
    let is_paused = next == Next::Pause;
    let by_itself = || {
        let outcome = head.alone.clone().unwrap_or(Err(Cause::CellCount(head.length)));
        Some((first + 1, Some((outcome.map_err(|cause| cause.at(head.number)), Form::Line))))
    };
    let has_rows_below = || {
        let mut below = lines[first + 1..].iter();
        below.any(|line| !line.rows.is_empty() && !matches!(line.alone, Some(Ok(_))))
    };
    if head.rows.is_empty()
        && (!head.may_be_title() && is_paused && !has_rows_below()
            || matches!(head.alone, Some(Ok(_))))
    {
        return by_itself();
    }
    let shape = likeliest_shape(lines, first, options);
    let small = shape.and_then(|shape| Shape::with_cell_count(shape.side())).filter(|_| !is_grid);
    if let Some((shape, small)) = shape.zip(small) {
        match (options.shape(), tally(lines, shape)) {
            (Some(wanted), _) if wanted == small => return by_itself(),
            (Some(wanted), _) if wanted == shape => {}
            (_, Tally::Rows) => {}
            (_, Tally::Puzzles) => return by_itself(),
            (_, Tally::Either { .. } | Tally::Few) if is_paused => return None,
            (_, Tally::Few) => return by_itself(),
            (_, Tally::Either { end }) => {
                let error = Cause::AmbiguousSize(shape, small).at(head.number);
                return Some((end, Some((Err(error), Form::Grid))));
            }
        }
    }

    let is_cut_short = next == Next::More;
    let layout = shape.map(|shape| Layout::find(lines, shape, is_cut_short));
    let below = shape.map(|shape| Layout::find(&lines[first + 1..], shape, is_cut_short));
    if let Some((layout, below)) = layout.as_ref().zip(below) {
        if layout.starts_with_heading(&below) {
            return if head.may_be_title() { Some((first + 1, None)) } else { by_itself() };
        }
        // One more row would show the first to be a ruler, or a table's empty row under its title.
        let may_grow =
            layout.end() == lines.len() && (head.is_ruler() || layout.starts_with_filler());
        let is_open_frame = lines[layout.end() - 1..].iter().all(|line| line.edge.is_some());
        if is_paused && (!layout.is_whole() || may_grow || is_open_frame) {
            return None;
        }
        if layout.is_grid_like() {
            return Some((layout.end(), Some((layout.position(options), layout.form()))));
        }
    }
    match next {
        Next::Pause => None,
        _ if head.may_be_title() && (next == Next::Words || head.is_spaced_ruler()) => {
            Some((first + 1, None))
        }
        _ => match misshapen_rows(&lines[first..]) {
            rows @ 4.. => {
                Some((first + rows, Some((Err(Cause::NoSuchGrid.at(head.number)), Form::Grid))))
            }
            _ => by_itself(),
        },
    }
}

/// How many lines at the start are like the rows of one grid, but of no size that we know.
fn misshapen_rows(lines: &[Line]) -> usize {
    let is_alike = |line: &&Line| line.may_be_title() && line.length == lines[0].length;
    lines.iter().take_while(is_alike).count()
}

/// The shape of which the first lines come nearest to a whole grid, with or without the very first.
fn likeliest_shape(lines: &[Line], first: usize, options: &ReadOptions) -> Option<Shape> {
    let cells = || lines.iter().filter(|line| line.kind == Kind::Cells);
    let mut shapes: Vec<Shape> =
        cells().take(3).flat_map(|line| &line.rows).map(|row| row.shape).collect();
    shapes.sort();
    shapes.dedup();
    if shapes.len() < 2 {
        return shapes.pop();
    }
    shapes.into_iter().max_by_key(|&shape| {
        let layout = Layout::find(lines, shape, false);
        let below = Layout::find(&lines[first + 1..], shape, false).percent_read();
        let percent = layout.percent_read();
        (percent.max(below), percent, layout.is_whole(), options.shape() == Some(shape), shape)
    })
}

/// What lines of 16 or 36 cells are: each is a row of a large grid, or all of a small one.
enum Tally {
    Rows,
    Puzzles,
    /// Too few lines for the large grid, and too few clues for small ones.
    Few,
    /// A whole large grid with too few clues to tell.
    Either {
        end: usize,
    },
}

fn tally(lines: &[Line], shape: Shape) -> Tally {
    let cells = lines.iter().zip(1..).filter(|(line, _)| line.kind == Kind::Cells);
    let window: Vec<(&Line, usize)> = cells.take(shape.side()).collect();
    let end = window.last().map_or(0, |&(_, end)| end);
    let count = |test: &dyn Fn(&Line) -> bool| window.iter().filter(|(line, _)| test(line)).count();
    let rows = count(&|line| line.row(shape).is_some() && !matches!(line.alone, Some(Ok(_))));
    let puzzles = count(&Line::is_small_puzzle);
    let is_ruled = lines[..end].iter().any(|line| line.kind == Kind::Rule);
    match (rows, puzzles) {
        _ if rows > puzzles => Tally::Rows,
        (_, 1..) => Tally::Puzzles,
        _ if is_ruled => Tally::Rows,
        _ if window.len() < shape.side() => Tally::Few,
        _ => Tally::Either { end },
    }
}
