//! What one line may be to a grid, judged without its neighbours.

use super::boxed::{self, Edge, Row};
use super::token::{Token, are_cells, counts_up, groups, is_cell_sign, packed, splittings};
use super::{line, prose};
use crate::formats::ReadOptions;
use crate::formats::error::Cause;
use crate::sudoku::{Position, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Nothing, or only the separators of a table's empty row.
    Empty,
    Rule,
    /// A row, or something too like one to pass over.
    Cells,
}

#[derive(Debug)]
pub(super) struct Line {
    pub(super) number: usize,
    pub(super) kind: Kind,
    /// Its readings as a row. An empty line or a rule has one if it could be a row of blanks.
    pub(super) rows: Vec<Row>,
    pub(super) edge: Option<Edge>,
    /// Its reading as a whole small puzzle.
    pub(super) alone: Option<Result<Position, Cause>>,
    /// How many cells it seems to hold.
    pub(super) length: usize,
    /// The most characters that it has without a separator.
    longest_run: usize,
}

impl Line {
    /// Reads a line that can be part of a grid. Words cannot.
    pub(super) fn read(
        number: usize,
        text: &str,
        frame_width: Option<usize>,
        options: &ReadOptions,
    ) -> Option<Self> {
        let is_worded = text.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("row "));
        let text = if is_worded { &text[4..] } else { text };
        let (mut rows, edge) = boxed::rows(text, frame_width);
        if rows.is_empty() && !text.contains(['|', '!']) {
            rows.extend(unruled(text));
        }
        rows.retain(|row| are_cells(&row.tokens, row.shape, options));
        let kind = if text.chars().all(|sign| " \t,;\"".contains(sign)) {
            Kind::Empty
        } else if edge != Some(Edge::Padding) && boxed::is_rule(text) {
            Kind::Rule
        } else {
            Kind::Cells
        };
        let edge = edge.filter(|_| kind == Kind::Cells);
        let alone = (kind == Kind::Cells).then(|| line::short(text, options)).flatten();
        let is_unread = kind == Kind::Cells && rows.is_empty() && alone.is_none();
        if is_unread && edge.is_none() && (!is_mostly_cells(text) || prose::is_dated(text)) {
            return None;
        }
        let lengths = groups(text).map(|group| group.chars().count());
        let longest_run = lengths.clone().max().unwrap_or(0);
        Some(Self { number, kind, rows, edge, alone, length: lengths.sum(), longest_run })
    }

    pub(super) fn row(&self, shape: Shape) -> Option<&Row> {
        self.rows.iter().find(|row| row.shape == shape)
    }

    /// Whether this could be a number or a ruler above a grid, rather than a puzzle cut short.
    pub(super) fn may_be_title(&self) -> bool {
        self.longest_run < 15 && self.alone.is_none() || self.is_spaced_ruler()
    }

    /// Whether this is a ruler with its numbers apart, as nobody mistypes a puzzle.
    pub(super) fn is_spaced_ruler(&self) -> bool {
        self.longest_run <= 2 && self.is_ruler()
    }

    /// Whether this could number the columns of a grid.
    pub(super) fn is_ruler(&self) -> bool {
        self.rows.iter().any(|row| {
            counts_up(row.tokens.iter().copied().skip(row.tokens.len() - row.shape.side()))
        })
    }

    /// Whether this is a whole small puzzle with enough clues to be a real one.
    pub(super) fn is_small_puzzle(&self) -> bool {
        let clues = self.alone.iter().flatten().map(Position::clues);
        clues.into_iter().any(|clues| clues.filled_cells().count() >= clues.shape().side())
    }
}

/// Reads a row that has no bars.
fn unruled(text: &str) -> Option<Row> {
    let labelled = std::iter::once_with(|| {
        let mut groups = groups(text);
        let label = groups.next().filter(|label| label.len() <= 2).and_then(Token::of_word)?;
        let cells = packed(groups.clone()).filter(|cells| cells.len() > groups.count())?;
        Shape::with_side(cells.len()).map(|_| [vec![label], cells].concat())
    });
    let is_packed = |tokens: &Vec<Token>| tokens.len() > text.split([' ', '\t', ',', ';']).count();
    // Only a cell that stands apart can be a spare one.
    let spare = |tokens: &Vec<Token>| Shape::with_side(tokens.len().checked_sub(1)?);
    let plain = splittings(text).filter(|tokens| spare(tokens).is_none() || !is_packed(tokens));
    plain.chain(labelled.flatten()).find_map(|tokens| {
        let shape = Shape::with_side(tokens.len()).or_else(|| spare(&tokens))?;
        Some(Row { shape, tokens, is_framed: false })
    })
}

/// Whether a line that reads as no row is a damaged one, rather than words.
fn is_mostly_cells(text: &str) -> bool {
    let signs = groups(text).flat_map(str::chars);
    let is_cell = |group: &&str| group.chars().all(is_cell_sign) || group.chars().count() == 1;
    let is_capital = |sign: char| sign.is_ascii_uppercase() && text.contains("..");
    let by_signs = signs.clone().filter(|&sign| is_cell_sign(sign) || is_capital(sign)).count() * 3
        > signs.count() * 2;
    let (cells, all) = (groups(text).filter(is_cell).count(), groups(text).count());
    by_signs || cells >= 3 && cells * 4 >= all * 3
}
