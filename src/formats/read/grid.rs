//! The reader of grids: finds the lines that are the rows of the coming grid.
//!
//! A grid can end only at a break: a rule, an empty line or words. If there is one after the right
//! number of rows, the grid is whole. If not, the nearest break ends a damaged grid. So a row too
//! many or too few spoils one record, and never shifts rows into the next.

use std::collections::HashSet;

use super::draft::Record;
use super::line::{Kind, Line};
use super::lines::Lines;
use super::row::GridRow;
use super::token::{DELIMITERS, LARGEST_SIDE, Token, fields};
use super::{prose, rows};
use crate::formats::error::{Cause, ReadError, excerpt};
use crate::sudoku::{Cell, Shape};

/// How many lines are looked at, at most: several of the largest grids.
const LOOKAHEAD: usize = 8 * LARGEST_SIDE;

/// Two rules with no row between them are the bottom of one frame and the top of the next.
const RULES_BETWEEN_FRAMES: usize = 2;

/// A line that takes the place of a row, whether it reads as one or not.
struct RowLine {
    index: usize,
    is_row: bool,
    /// How many empty lines and how many rules lie between it and the slot before.
    empties: usize,
    rules: usize,
}

/// The lines of a grid, supposing that it has this shape.
pub(super) struct Grid {
    shape: Shape,
    slots: Vec<RowLine>,
}

impl Grid {
    /// The grid whose first line with cells is `head` lines ahead. The lines stay unread.
    pub(super) fn find(lines: &mut Lines<'_>, head: usize) -> Option<Self> {
        let shapes_of = |line: &Line| line.rows.iter().map(|row| row.shape).collect::<Vec<Shape>>();
        let mut attempts = Vec::new();
        for shape in shapes_of(lines.get(head)?) {
            // A ruler is likelier than a first row that counts up, and a row of blanks is likelier
            // than a line such as `,,,,,,,,` or `---------` that is mere spacing.
            let row = lines.get(head)?.row(shape)?;
            let (may_be_header, is_framed) = (row.may_be_header(), row.is_framed);
            let second = lines.skip_while(head + 1, LOOKAHEAD, |line| {
                matches!(line.kind, Kind::Empty | Kind::Rule)
            });
            let is_above_frame = !is_framed
                && lines
                    .get(second)
                    .and_then(|line| line.row(shape))
                    .is_some_and(|row| row.is_framed);
            let starts = match (may_be_header, is_above_frame) {
                (true, true) => vec![head + 1],
                (true, false) => vec![head + 1, 0],
                (false, _) => vec![0],
            };
            for has_fillers in [true, false] {
                for &start in &starts {
                    let grid = Self::gather(lines, start, shape, has_fillers);
                    if grid.slots.len() == shape.side() && grid.row_count() == shape.side() {
                        return Some(grid);
                    }
                    attempts.push(grid);
                }
            }
        }
        attempts.retain(|grid| grid.end() > head);
        attempts
            .into_iter()
            .rev()
            .max_by_key(|grid| grid.row_count() * 100 / grid.slots.len().max(grid.shape.side()))
    }

    fn gather(lines: &mut Lines<'_>, start: usize, shape: Shape, has_fillers: bool) -> Self {
        let side = shape.side();
        let mut slots: Vec<RowLine> = Vec::new();
        let (mut empties, mut rules) = (0, 0);
        let (mut starts_with_filler, mut signs) = (false, HashSet::new());
        // The gap above a further grid, if one follows.
        let mut last_gap = usize::MAX;
        for index in start..LOOKAHEAD {
            let Some(line) = lines.get(index).filter(|line| line.kind != Kind::Puzzle) else {
                break;
            };
            let (row, count) = (line.row(shape), slots.len());
            // A filler can be a row only if the rows above write their blanks in the same way.
            let is_like_rows = row.is_some_and(|row| count == 0 || signs.contains(&row.tokens[0]));
            let is_filler = has_fillers && is_like_rows && (count < side || starts_with_filler);
            starts_with_filler |= count == 0 && is_filler && line.kind != Kind::Row;
            match line.kind {
                Kind::Empty if !is_filler => empties += 1,
                Kind::Rule if !is_filler => rules += 1,
                Kind::Comment => {}
                _ => {
                    // A frame goes on where pencil marks make each cell several lines high.
                    let is_in_frame =
                        (empties, rules) == (0, 1) && row.is_some_and(|row| row.is_framed);
                    let is_break = empties + rules > 0 && !is_in_frame;
                    let is_whole = count % side == 0;
                    let ends = match row {
                        Some(_) => is_break && (is_whole || count > side),
                        None if prose::section_name(line.content()).is_some() => true,
                        None => is_whole || is_break && (line.kind == Kind::Words || count > side),
                    };
                    if count > 0 && (ends || rules >= RULES_BETWEEN_FRAMES) {
                        last_gap = if row.is_some() { empties } else { last_gap };
                        break;
                    }
                    slots.push(RowLine { index, is_row: row.is_some(), empties, rules });
                    signs.extend(row.iter().flat_map(|row| {
                        row.tokens.iter().filter(|token| !token.is_value()).copied()
                    }));
                    (empties, rules) = (0, 0);
                }
            }
        }
        let is_endless = start == 0 && slots.last().is_some_and(|slot| slot.index + 1 == LOOKAHEAD);
        slots.truncate(height(&slots, shape, last_gap, is_endless));
        Self { shape, slots }
    }

    pub(super) fn row_count(&self) -> usize {
        self.slots.iter().filter(|slot| slot.is_row).count()
    }

    /// How many lines it takes.
    pub(super) fn end(&self) -> usize {
        self.slots.last().map_or(0, |slot| slot.index + 1)
    }

    /// Its puzzle, given its lines. The line `above` may be a damaged first row.
    pub(super) fn read(&self, lines: &mut Lines<'_>, above: Option<&Line>) -> Record {
        let (shape, options) = (self.shape, lines.options.clone());
        let all = lines.peek(self.end());
        let mut slots: Vec<&Line> = self.slots.iter().map(|slot| all[slot.index]).collect();
        if let Some(above) =
            above.filter(|above| above.number + 1 == slots[0].number && slots.len() < shape.side())
            && (above.kind == Kind::Garbled || bad_cell(above, shape).is_some())
        {
            slots.insert(0, above);
        }
        let mut rows: Vec<&GridRow> = Vec::new();
        for (row, line) in slots.iter().enumerate() {
            rows.push(line.row(shape).ok_or_else(|| bad_row(line, row, shape))?);
        }
        if rows.len() != shape.side() {
            return Err(Cause::RowCount { shape, rows: rows.len() }.at(slots[0].number));
        }
        let rules_after: Vec<usize> =
            (1..rows.len()).filter(|&row| self.slots[row].rules > 0).collect();
        match rows::read(&rows, &rules_after, &options) {
            Ok(draft) => Ok(draft.at(slots[0].number)),
            Err((row, cause)) => Err(cause.at(slots[row].number)),
        }
    }
}

/// How many of these slots belong to the first record.
fn height(slots: &[RowLine], shape: Shape, last_gap: usize, is_endless: bool) -> usize {
    let (side, count) = (shape.side(), slots.len());
    let breaks: Vec<usize> =
        (1..count).filter(|&at| slots[at].empties + slots[at].rules > 0).collect();
    if count == side {
        // With a band missing, the gap between two grids comes early, and is the wider one.
        let is_wider = |&at: &usize| at % shape.box_rows() == 0 && slots[at].empties > last_gap;
        breaks.into_iter().find(is_wider).unwrap_or(side)
    } else if breaks.is_empty() && (count % side == 0 || is_endless) {
        // Whole grids with nothing between them.
        side.min(count)
    } else if count < side || breaks.contains(&side) {
        count
    } else {
        breaks.into_iter().chain([count]).min_by_key(|at| at.abs_diff(side)).unwrap_or(count)
    }
}

fn bad_row(line: &Line, row: usize, shape: Shape) -> ReadError {
    let cause = match bad_cell(line, shape) {
        Some((column, text)) => Cause::BadCell(excerpt(&text)).in_cell(Cell::new(row, column)),
        None => Cause::Row(shape),
    };
    cause.at(line.number)
}

/// In a line that has one field for each column, the first that is no cell, with its column.
fn bad_cell(line: &Line, shape: Shape) -> Option<(usize, String)> {
    let text = line.content();
    let mut ways = Vec::from(DELIMITERS.map(|sign| fields(text, sign)));
    ways.push(text.trim().trim_matches('|').split('|').collect());
    ways.push(text.split([' ', '|']).filter(|word| !word.is_empty()).collect());
    let fields = ways.into_iter().find(|fields| fields.len() == shape.side())?;
    let column = fields.iter().position(|field| Token::of_word(field).is_none())?;
    Some((column, fields[column].to_string()))
}
