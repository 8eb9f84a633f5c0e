//! Finds the cells of a whole puzzle on one line: a field among others, a link's parameter, or
//! values with separators between them. What else the line holds goes to [`remarks`].

use super::check::solves;
use super::draft::Draft;
use super::row::shape_of_row;
use super::table::Table;
use super::tidy::split_comment;
use super::token::{
    LARGEST_SIDE, SMALLEST_SIDE, Token, are_cells, groups, is_cell_sign, signs, splittings,
};
use super::{cells, regions, remarks};
use crate::formats::error::Cause;
use crate::formats::options::ReadOptions;
use crate::sudoku::{Position, Shape};

/// More cells than this are no row of any grid, even with a label.
const LONGEST_ROW: usize = LARGEST_SIDE + 1;

const FEWEST_CELLS: usize = SMALLEST_SIDE * SMALLEST_SIDE;

/// What parts the fields of a link or of markup, beyond what parts any groups.
const FIELD_MARKS: [char; 10] = ['=', '&', '#', '(', ')', '[', ']', '<', '>', '`'];

/// Letters stand for values up to this side. Until a line's size is known, any of them may.
const LARGEST_LETTERED_SIDE: usize = 25;

/// The puzzles of a line, or why it has none. It is empty if the line is something else.
type Puzzles = Vec<Result<Draft, Cause>>;

/// The part of a line that holds the cells, and their reading.
type Found<'a> = (&'a str, Result<Position, Cause>);

/// A line that starts with a 9×9 in its usual spelling. [`large`] would read it alike, but a batch
/// solves one in about two microseconds, so it has a quick way of its own.
pub(super) fn plain(line: &str, table: &mut Table, options: &ReadOptions) -> Puzzles {
    let Some((symbols, rest)) = line.split_at_checked(Shape::CLASSIC.cell_count()) else {
        return Vec::new();
    };
    let ends_there = rest.is_empty() || rest.starts_with([' ', '\t', ',', ';']);
    let Some(position) = cells::plain(symbols, options).filter(|_| ends_there) else {
        return Vec::new();
    };
    let draft = Draft::from(position);
    if rest.is_empty() {
        return vec![Ok(draft)];
    }
    // A full grid may be the solution of a puzzle further along the line.
    if draft.is_full() {
        return Vec::new();
    }
    if cells::plain(&rest[1..], options).is_some_and(|other| solves(other.clues(), draft.clues())) {
        table.has_solutions = true;
        return vec![Ok(draft)];
    }
    complete(line, Some((symbols, Ok(draft.position))), table, options)
}

/// A line that is, or tries to be, a puzzle too long to be taken for a row of a grid.
pub(super) fn large(line: &str, table: &mut Table, options: &ReadOptions) -> Puzzles {
    let text = remarks::before_layouts(split_comment(line).0);
    // Wide cells, as in `5.000000e+00` or `**5**`, make a row as long as a puzzle.
    let is_row =
        || splittings(text).first().is_some_and(|tokens| shape_of_row(tokens.len()).is_some());
    if text.len() <= LONGEST_ROW || is_row() {
        return Vec::new();
    }
    let found = among_fields(text, is_attempt, options).or_else(|| separated(text, options));
    complete(line, found, table, options)
}

/// A line that may be a 4×4 or a 6×6, though it may also be a row of a larger grid.
pub(super) fn small(line: &str, table: &mut Table, options: &ReadOptions) -> Puzzles {
    let found = find_small(remarks::before_layouts(split_comment(line).0), options);
    complete(line, found, table, options)
}

fn complete(
    line: &str,
    found: Option<Found<'_>>,
    table: &mut Table,
    options: &ReadOptions,
) -> Puzzles {
    let Some((symbols, position)) = found else { return Vec::new() };
    match position.and_then(|position| remarks::read(line, symbols, position, table, options)) {
        Ok(drafts) => drafts.into_iter().map(Ok).collect(),
        Err(cause) => vec![Err(cause)],
    }
}

fn find_small<'a>(text: &'a str, options: &ReadOptions) -> Option<Found<'a>> {
    if text.len() < FEWEST_CELLS {
        return None;
    }
    let is_board = |tokens: &[Token]| {
        Shape::with_cell_count(tokens.len()).is_some_and(|shape| are_cells(tokens, shape, options))
    };
    among_fields(text, |field| is_board(&signs(field)), options).or_else(|| {
        let (part, tokens) =
            separated_cells(text).into_iter().find(|(_, tokens)| is_board(tokens))?;
        Some((part, position(&tokens, options)))
    })
}

/// Whether a field is a long puzzle or a damaged one, rather than a hash or an address: it has the
/// length of a board, or over three quarters of it are cells, or over a quarter are blanks.
fn is_attempt(field: &str) -> bool {
    let length = field.chars().count();
    let cells = field.chars().filter(|&sign| is_cell_sign(sign));
    let blanks = cells.clone().filter(|sign| !sign.is_numeric());
    length > LONGEST_ROW
        && (Shape::with_cell_count(length).is_some()
            || cells.count() * 4 > length * 3
            || blanks.count() * 4 > length)
}

/// The first field that `is_wanted`, or the second if the first is full and so its solution.
fn among_fields<'a>(
    text: &'a str,
    is_wanted: impl Fn(&str) -> bool,
    options: &ReadOptions,
) -> Option<Found<'a>> {
    let fields = groups(text).flat_map(|group| group.split(FIELD_MARKS));
    let mut fields = fields.map(without_regions).filter(|field| is_wanted(field));
    let first = fields.next()?;
    let outcome = position(&signs(first), options);
    if let Ok(full) = &outcome
        && !full.clues().values().contains(&None)
        && let Some(second) = fields.next()
        && !regions::is_map(second.as_bytes(), full.shape())
    {
        return Some((second, position(&signs(second), options)));
    }
    Some((first, outcome))
}

/// A field without the map of regions that may follow its clues with nothing between.
fn without_regions(field: &str) -> &str {
    match (field.split_at_checked(field.len() / 2), Shape::with_cell_count(field.len() / 2)) {
        (Some((clues, labels)), Some(shape)) if regions::is_map(labels.as_bytes(), shape) => clues,
        _ => field,
    }
}

/// A long puzzle whose cells, or whose rows, have separators between them.
fn separated<'a>(text: &'a str, options: &ReadOptions) -> Option<Found<'a>> {
    let lettered = Shape::with_side(LARGEST_LETTERED_SIDE)?;
    let mut attempts = separated_cells(text);
    attempts
        .retain(|(_, tokens)| tokens.len() > LONGEST_ROW && are_cells(tokens, lettered, options));
    let (likeliest, tokens) = attempts.first()?;
    for (part, tokens) in &attempts {
        if Shape::with_cell_count(tokens.len()).is_some() {
            return Some((
                part,
                position(tokens, options).and_then(|found| check_groups(part, found)),
            ));
        }
    }
    // A 6×6 with its solution is that long too.
    find_small(text, options).is_none().then(|| (*likeliest, position(tokens, options)))
}

/// Refuses numbers whose digits only happen to be as many as a board has cells, as 27 triples of
/// row, column and value are.
fn check_groups(text: &str, found: Position) -> Result<Position, Cause> {
    let board = found.clues();
    let is_in_short_groups =
        (board.shape().side() + 1..board.values().len()).contains(&groups(text).count());
    if is_in_short_groups && !board.values().contains(&None) && !board.is_solved() {
        return Err(Cause::Malformed("these numbers are not the cells of a board"));
    }
    Ok(found)
}

/// The ways to split the line into cells, and then those of its parts between tabs or quotes.
fn separated_cells(text: &str) -> Vec<(&str, Vec<Token>)> {
    let parts =
        text.split(['\t', '"']).filter(|part| (FEWEST_CELLS..text.len()).contains(&part.len()));
    let mut ways = Vec::new();
    for part in [text].into_iter().chain(parts) {
        for mut tokens in splittings(part) {
            let has_closing_separator = tokens.last() == Some(&Token::NOTHING)
                && Shape::with_cell_count(tokens.len() - 1).is_some();
            if has_closing_separator {
                tokens.pop();
            }
            ways.push((part, tokens));
        }
    }
    ways
}

fn position(tokens: &[Token], options: &ReadOptions) -> Result<Position, Cause> {
    Ok(cells::position(tokens, options)?)
}
