//! The ways to read a line as a row of a grid.
//!
//! A line with bars, such as `| 5 3 . | . 7 . | . . . |`, is cut at them into parts. Each part is
//! then one cell, one box or the whole row. Inside a frame a blank may be a space, and a value's
//! place in its part tells its column.

use super::token::{
    DELIMITERS, LARGEST_SIDE, SMALLEST_SIDE, Token, counts_up, fields, groups, packed, signs,
    splittings,
};
use crate::sudoku::Shape;

/// What may stand beside a value to point it out.
const HIGHLIGHTS: [char; 7] = ['[', ']', '(', ')', '<', '>', '!'];

/// A part may have a space at either end.
const PADDING: usize = 2;

/// A rule has at least this many strokes. Fewer are blanks or a sign.
const FEWEST_STROKES: usize = 3;

/// No label in front of a run of cells has more characters than this.
const LONGEST_LABEL: usize = 2;

pub(super) struct GridRow {
    pub(super) shape: Shape,
    /// The cells, and whatever stands beside them: a label, empty fields, or a row of the solution.
    pub(super) tokens: Vec<Token>,
    /// Whether there are bars at both ends.
    pub(super) is_framed: bool,
    /// The side, if there are no bars inside the row.
    pub(super) cells_between_bars: usize,
}

impl GridRow {
    fn bare(shape: Shape, tokens: Vec<Token>) -> Self {
        Self { shape, tokens, is_framed: false, cells_between_bars: shape.side() }
    }

    /// Whether this could number the columns of a grid, list its symbols, or be an empty header.
    pub(super) fn may_be_header(&self) -> bool {
        let last = &self.tokens[self.tokens.len() - self.shape.side()..];
        counts_up(last) || last.iter().all(|&token| token == Token::NOTHING)
    }
}

pub(super) fn is_bar(sign: char) -> bool {
    matches!(sign, '|' | '¦' | '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏')
}

pub(super) fn is_box_drawing(sign: char) -> bool {
    matches!(sign, '\u{2500}'..='\u{257f}')
}

/// Whether a line is a horizontal rule. One with corners may have the columns' numbers set in it.
pub(super) fn is_rule(text: &str) -> bool {
    let is_stroke = |sign: char| "-=_~*".contains(sign) || is_box_drawing(sign) && !is_bar(sign);
    let has_corner =
        text.trim_start().starts_with(|sign| sign == '+' || is_box_drawing(sign) && !is_bar(sign));
    let is_joint =
        |sign: char| is_bar(sign) || "+.:'! \t".contains(sign) || has_corner && sign.is_numeric();
    text.chars().all(|sign| is_stroke(sign) || is_joint(sign))
        && text.matches(is_stroke).count() >= FEWEST_STROKES
}

/// The shape of which this many cells are a row, perhaps with one to spare for a label.
pub(super) fn shape_of_row(cell_count: usize) -> Option<Shape> {
    Shape::with_side(cell_count).or_else(|| Shape::with_side(cell_count.checked_sub(1)?))
}

/// Every reading of a line, the largest shape first.
pub(super) fn readings(text: &str) -> Vec<GridRow> {
    let text = text.strip_prefix("Row ").or(text.strip_prefix("row ")).unwrap_or(text);
    let shapes = (SMALLEST_SIDE..=LARGEST_SIDE).rev().filter_map(Shape::with_side);
    if let Some(parts) = parts_between_bars(text) {
        let rows: Vec<GridRow> =
            shapes.clone().filter_map(|shape| with_bars(&parts, shape)).collect();
        // A spreadsheet's `#REF!` is no bar.
        if !rows.is_empty() || !text.contains(DELIMITERS) || text.contains(is_bar) {
            return rows;
        }
    }
    let mut rows = Vec::from_iter(without_bars(text));
    // On a spreadsheet, a grid may have any number of columns beside it.
    if let Some(tokens) = DELIMITERS.into_iter().find_map(|delimiter| on_sheet(text, delimiter)) {
        let values = tokens.iter().filter_map(|token| token.number());
        let highest = values.clone().max().unwrap_or_default();
        // Its values are no row without the empty fields among them.
        rows.retain(|row| {
            row.tokens.len() == tokens.len()
                || !tokens.contains(&Token::NOTHING)
                || values.clone().count() < 2
        });
        let widest = rows.first().map_or(usize::MAX, |row| row.shape.side()).min(tokens.len());
        let shapes = shapes.filter(|shape| (highest..widest).contains(&shape.side()));
        rows.extend(shapes.map(|shape| GridRow::bare(shape, tokens.clone())));
    }
    rows
}

fn without_bars(text: &str) -> Option<GridRow> {
    let separate_parts = text.split([' ', '\t', ',', ';']).count();
    for tokens in splittings(text) {
        let Some(shape) = shape_of_row(tokens.len()) else { continue };
        // Only a cell that stands apart can be a spare one: ten digits in a run are a slip.
        if tokens.len() == shape.side() || tokens.len() <= separate_parts {
            return Some(GridRow::bare(shape, tokens));
        }
    }
    // A label and then cells without separators, as in `3: 78.....56`.
    let mut groups = groups(text);
    let label = groups.next().filter(|label| label.len() <= LONGEST_LABEL)?;
    let mut tokens = packed(groups.clone()).filter(|cells| cells.len() > groups.count())?;
    let shape = Shape::with_side(tokens.len())?;
    tokens.insert(0, Token::of_word(label)?);
    Some(GridRow::bare(shape, tokens))
}

/// The fields of a line, if they are cells but for words beside its values or in its last field.
fn on_sheet(text: &str, delimiter: char) -> Option<Vec<Token>> {
    let fields = fields(text, delimiter);
    let tokens: Vec<Token> =
        fields.iter().map(|field| Token::of_word(field).unwrap_or(Token::Label)).collect();
    let labels = tokens.iter().filter(|&&token| token == Token::Label).count();
    let has_value = tokens.iter().any(|token| token.number().is_some());
    let is_row =
        labels == 0 || labels == 1 && tokens.ends_with(&[Token::Label]) || labels <= 2 && has_value;
    (is_row && (SMALLEST_SIDE..=LARGEST_SIDE).contains(&tokens.len())).then_some(tokens)
}

/// What stands before the first bar, between each two, and after the last.
fn parts_between_bars(text: &str) -> Option<Vec<String>> {
    let has_bars = text.contains(is_bar);
    let has_light_bars = has_bars && text.matches(':').count() > 1;
    let is_divider = |sign: char| {
        if has_bars { is_bar(sign) || has_light_bars && sign == ':' } else { sign == '!' }
    };
    let mut parts: Vec<String> =
        text.split(is_divider).map(|part| part.replace(HIGHLIGHTS, " ")).collect();
    let last = parts.pop().filter(|_| !parts.is_empty())?;
    let mut inner = parts.split_off(1);
    // Among padded cells, a doubled bar is one heavy bar and not an empty field.
    if inner.iter().all(|part| part.len() != 1) && inner.iter().any(|part| part.len() > PADDING) {
        inner.retain(|part| !part.is_empty());
    }
    Some([parts, inner, vec![last]].concat())
}

fn with_bars(parts: &[String], shape: Shape) -> Option<GridRow> {
    let read = |label: Option<Token>, parts: &[String], is_framed: bool| {
        let mut tokens = cells(parts, shape, is_framed)?;
        if label? != Token::NOTHING {
            tokens.insert(0, label?);
        }
        Some(GridRow {
            shape,
            tokens,
            is_framed,
            cells_between_bars: (shape.side() / parts.len()).max(1),
        })
    };
    let label = Token::of_word(&parts[0]);
    // A second grid beside this one must not be cut off unnoticed, so all the parts have to fit.
    read(label, &parts[1..parts.len() - 1], true)
        .or_else(|| read(Some(Token::NOTHING), parts, false))
        .or_else(|| read(label, &parts[1..], false))
}

/// The cells in the parts between bars.
fn cells(parts: &[String], shape: Shape, is_framed: bool) -> Option<Vec<Token>> {
    if parts.len() == shape.side() || is_framed && parts.len() == shape.side() + 1 {
        return parts.iter().map(|part| Token::of_word(part)).collect();
    }
    let boxes_across = shape.side() / shape.box_columns();
    if ![1, boxes_across, shape.side() / shape.box_rows()].contains(&parts.len()) {
        return None;
    }
    let count = shape.side() / parts.len();
    // Upright boxes need their blanks written, or a 9×9 with spaces would also read as a 6×6.
    let is_aligned = is_framed
        && parts.len() == boxes_across
        && parts.iter().all(|part| part.chars().count() == parts[0].chars().count());
    let mut tokens = Vec::new();
    for part in parts {
        let words: Option<Vec<Token>> = part.split_whitespace().map(Token::of_word).collect();
        // In a part with more room than `53.` needs, `12` is one number.
        let is_tight = part.chars().count() <= count + PADDING && !shape.is_decimal();
        let run = Some(signs(part.trim())).filter(|run| is_tight && !run.contains(&Token::NOTHING));
        let written = words.into_iter().chain(run).find(|cells| cells.len() == count);
        tokens.extend(written.or_else(|| by_places(part, count).filter(|_| is_aligned))?);
    }
    Some(tokens)
}

/// Reads `5   4`: shares the part's width equally among its cells, and takes what stands in each
/// share.
fn by_places(part: &str, count: usize) -> Option<Vec<Token>> {
    let width = part.chars().count();
    if width == count {
        return Some(signs(part));
    }
    // Cells with a space between them leave at most one column over, before the closing bar.
    let cell_width = width / count;
    if cell_width < 2 || width % count > 1 {
        return None;
    }
    let mut tokens = vec![Token::NOTHING; count];
    let mut start = 0;
    for word in part.split(' ') {
        let length = word.chars().count();
        if length > 0 {
            // Numbers are set to the right, so the last character tells the cell.
            let column = (start + length - 1) * count / width;
            if length > cell_width || tokens[column] != Token::NOTHING {
                return None;
            }
            tokens[column] = Token::of_word(word)?;
        }
        start += length + 1;
    }
    Some(tokens)
}
