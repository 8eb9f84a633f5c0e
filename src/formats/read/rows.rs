//! From the rows of a whole grid to its puzzle: finds its columns, and heeds the frame's boxes.

use std::ops::Range;

use super::cells::{self, CellFault};
use super::draft::Draft;
use super::progress::{CANDIDATES, includes};
use super::regions;
use super::row::GridRow;
use super::token::{Token, counts_up};
use crate::formats::error::Cause;
use crate::formats::options::ReadOptions;

/// Why some rows make no grid, with the index of the row at fault.
type RowFault = (usize, Cause);

const UNPLACED: Cause = Cause::Malformed(
    "these columns do not show where the grid begins: keep one puzzle to a row, with any solution to its right, and 0 in its blank cells",
);
const STRAY_WORD: Cause = Cause::Malformed("a cell of this row is neither a value nor a blank");

/// `rules_after` has, for each rule inside the frame, how many rows lie above it.
pub(super) fn read(
    rows: &[&GridRow],
    rules_after: &[usize],
    options: &ReadOptions,
) -> Result<Draft, RowFault> {
    let side = rows[0].shape.side();
    // Our text board is the one grid that can be all spaces, and it has rules.
    if rules_after.is_empty()
        && rows.iter().flat_map(|row| &row.tokens).all(|&token| token == Token::NOTHING)
    {
        return Err((0, Cause::Malformed("these lines have no cells")));
    }
    let (starts, solution) = first_columns(rows)?;
    let solution = solution.map(|start| square(rows, start, options)).transpose()?;
    let mut drafts: Vec<Draft> =
        starts.iter().map(|&start| square(rows, start, options)).collect::<Result<_, _>>()?;
    if let (Some(solution), [_, _, ..]) = (&solution, &drafts[..]) {
        drafts.retain(|draft| includes(solution.clues(), draft.clues()));
    }
    // One spare field is likelier a comma that closes each row than a margin.
    let is_sure = drafts.len() == 1 || starts == [0, 1] && rows[0].tokens.len() == side + 1;
    let mut draft = drafts.into_iter().next().filter(|_| is_sure).ok_or((0, UNPLACED))?;
    if let Some(beside) = solution {
        let labels: Vec<u8> =
            beside.clues().values().iter().flatten().map(|digit| digit.get()).collect();
        if regions::is_map(&labels, rows[0].shape) {
            draft.add_regions(regions::numbered(labels)).map_err(|cause| (0, cause))?;
        } else {
            draft.solution = Some(beside.clues().clone());
        }
    }
    if draft.position.has_marks() {
        draft.notes.doubt(CANDIDATES);
    }
    heed_boxes(&mut draft, rows, rules_after).map_err(|cause| (0, cause))?;
    Ok(draft)
}

/// The columns at which the grid could begin, and that of a solution to its right. All else has to
/// be empty or labels. One row alone cannot show that, but whole columns can.
fn first_columns(rows: &[&GridRow]) -> Result<(Vec<usize>, Option<usize>), RowFault> {
    let side = rows[0].shape.side();
    let mut widths: Vec<usize> = rows.iter().map(|row| row.tokens.len()).collect();
    widths.sort_unstable();
    let width = widths[side / 2];
    // The last row of a list needs no closing comma, and only one row needs a label at its end.
    let is_uneven = |(index, row): (usize, &&GridRow)| {
        let lacks_comma = index == side - 1 && row.tokens.len() + 1 == width;
        row.tokens.len() != width
            && !lacks_comma
            && row.tokens.get(width..) != Some(&[Token::Label])
    };
    if let Some(row) = rows.iter().enumerate().position(is_uneven) {
        return Err((row, Cause::UnevenRows));
    }
    let column = |index: usize| -> Vec<Token> {
        rows.iter().map(|row| *row.tokens.get(index).unwrap_or(&Token::NOTHING)).collect()
    };
    let all = |mut columns: Range<usize>, is_wanted: fn(&Token) -> bool| {
        columns.all(|index| column(index).iter().all(is_wanted))
    };
    let is_margin = |token: &Token| matches!(*token, Token::NOTHING | Token::Label);
    let solution = (side..=width.saturating_sub(side)).rfind(|&start| {
        all(start..start + side, |token| token.is_value()) && all(start + side..width, is_margin)
    });
    let end = solution.unwrap_or(width);
    let labels = usize::from(width > side && counts_up(&column(0)));
    let mut starts: Vec<usize> = (0..=end - side).collect();
    starts.retain(|&start| {
        all(labels.min(start)..start, is_margin)
            && all(start..start + side, |&token| token != Token::Label)
            && all(start + side..end, is_margin)
            && rows.iter().all(|row| row.tokens.len() >= start + side)
    });
    match starts[..] {
        [] => {
            let has_values = |index: usize| column(index).iter().any(|token| token.is_value());
            let is_stray =
                |(index, token): (usize, &Token)| *token == Token::Label && has_values(index);
            let stray = rows.iter().position(|row| row.tokens.iter().enumerate().any(is_stray));
            Err(stray.map_or((0, UNPLACED), |row| (row, STRAY_WORD)))
        }
        [0, 1] if rows[0].is_framed => Ok((vec![1], solution)),
        [0, 1] if labels == 1 => {
            Err((0, Cause::Malformed("the first column could be labels or cells")))
        }
        _ => Ok((starts, solution)),
    }
}

/// The grid that begins at this column.
fn square(rows: &[&GridRow], start: usize, options: &ReadOptions) -> Result<Draft, RowFault> {
    let shape = rows[0].shape;
    let mut tokens: Vec<Token> = rows
        .iter()
        .flat_map(|row| row.tokens.iter().skip(start).take(shape.side()))
        .copied()
        .collect();
    // In a frame, a lone star points at a blank, and is not a second sign for one.
    let mut stars = tokens.iter_mut().filter(|token| **token == Token::Blank('*'));
    if let (Some(star), None, true) = (stars.next(), stars.next(), rows[0].is_framed) {
        *star = Token::NOTHING;
    }
    cells::position(&tokens, options).map(Draft::from).map_err(|CellFault { index, cause }| {
        let cell = shape.cell_at(index);
        (cell.row, if matches!(cause, Cause::Value { .. }) { cause.in_cell(cell) } else { cause })
    })
}

/// A frame whose boxes stand upright, 3 rows by 2 columns where ours are 2 by 3, makes a jigsaw.
fn heed_boxes(draft: &mut Draft, rows: &[&GridRow], rules_after: &[usize]) -> Result<(), Cause> {
    let shape = draft.position.shape();
    let (height, width) = (shape.box_columns(), shape.box_rows());
    if height == width {
        return Ok(());
    }
    let has_upright_rules = rules_after.iter().copied().eq((height..shape.side()).step_by(height));
    let has_bars_every = |count: usize| rows.iter().all(|row| row.cells_between_bars == count);
    let is_upright = if has_bars_every(width) {
        // Rules between all the rows leave it to the bars.
        has_upright_rules || rules_after.len() == shape.side() - 1
    } else {
        has_upright_rules && has_bars_every(1)
    };
    if is_upright {
        return draft.add_regions(regions::box_labels(shape, height, width));
    }
    if rows.iter().any(|row| row.cells_between_bars == width) {
        return Err(Cause::Malformed("the bars and the rules of this frame make no boxes"));
    }
    Ok(())
}
