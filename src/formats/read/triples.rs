//! A puzzle as a list of its clues: a row, a column and a value on each line.
//!
//! Nothing states the size, or whether rows and columns count from 0 or from 1. The numbers have to
//! show both, and the list is refused if they do not.

use super::draft::Record;
use super::line::{Kind, Line};
use super::lines::Lines;
use super::prose;
use super::token::{LARGEST_SIDE, SMALLEST_SIDE, groups};
use crate::formats::error::Cause;
use crate::formats::options::ReadOptions;
use crate::sudoku::{Board, Cell, Shape};

/// No puzzle has fewer clues than a 4×4 needs.
const FEWEST_CLUES: usize = SMALLEST_SIDE;
const MOST_CLUES: usize = LARGEST_SIDE * LARGEST_SIDE;

const NO_TRIPLE: Cause = Cause::Malformed("this is not a row, a column and a value");

struct Triple {
    row: usize,
    column: usize,
    /// 0 for a blank.
    value: usize,
    line_number: usize,
}

impl Triple {
    fn parse(line: &Line) -> Option<Self> {
        let number = |word: &str| word.parse().ok().filter(|&number| number <= LARGEST_SIDE);
        let numbers: Vec<usize> = groups(line.content()).map(number).collect::<Option<_>>()?;
        let [row, column, value] = numbers[..] else { return None };
        Some(Self { row, column, value, line_number: line.number })
    }
}

/// Takes the lines up to an empty one, if the first of them are triples, give or take a slip.
pub(super) fn read(lines: &mut Lines<'_>) -> Option<Record> {
    // The first line may give the size, or the number of clues.
    let first = lines.get(0).filter(|line| line.is_words() && prose::is_numbers(line.content()))?;
    let start = usize::from(groups(first.content()).count() == 1);
    let is_numbers = |line: &Line| {
        (line.is_words() || line.kind == Kind::Row) && prose::is_numbers(line.content())
    };
    // Three groups of digits can be a row too, as in `020 000 050`.
    let (mut slips, end) = (0, start + FEWEST_CLUES);
    let is_listed = |line: &Line| {
        slips += usize::from(!line.rows.is_empty() || Triple::parse(line).is_none());
        is_numbers(line) && slips <= 1
    };
    if lines.skip_while(start, end, is_listed) < end {
        return None;
    }
    let count = lines
        .skip_while(end, start + MOST_CLUES, |line| is_numbers(line) || line.kind == Kind::Comment);
    let list = lines.take(count);
    let parse = |line: &Line| Triple::parse(line).ok_or(NO_TRIPLE.at(line.number));
    let triples: Result<Vec<Triple>, _> =
        list[start..].iter().filter(|line| !line.is_gap()).map(parse).collect();
    Some(triples.and_then(|triples| puzzle(&triples, &lines.options)))
}

fn puzzle(triples: &[Triple], options: &ReadOptions) -> Record {
    let (shape, origin) = numbering(triples, options).ok_or_else(|| {
        let doubt = "these rows, columns and values show no one size and numbering";
        Cause::Malformed(doubt).at(triples[0].line_number)
    })?;
    let mut clues = Board::empty(shape);
    for triple in triples {
        let cell = Cell::new(triple.row - origin, triple.column - origin);
        if clues.get(cell).is_some() {
            return Err(Cause::Malformed("this cell has been given before").at(triple.line_number));
        }
        clues.set(cell, shape.digit(triple.value));
    }
    Ok(clues.into())
}

/// The shape, and the number of the first row and column, if the triples leave no doubt of them.
fn numbering(triples: &[Triple], options: &ReadOptions) -> Option<(Shape, usize)> {
    let places = triples.iter().flat_map(|triple| [triple.row, triple.column]);
    let origin = places.clone().min()?.min(1);
    let span = places.max()? + 1 - origin;
    let highest_value = triples.iter().map(|triple| triple.value).max()?;
    let shape = options.shape().or_else(|| Shape::with_side(span.max(highest_value)))?;
    // With neither a 0 nor the highest number among the places, they could count from either.
    let shows_origin = origin == 0 || span == shape.side();
    // A proper puzzle has at most one empty row at each end. Less is a piece of a broken list.
    let rows = triples.iter().map(|triple| triple.row);
    let has_most_rows =
        rows.clone().min()? <= origin + 1 && rows.max()? + 2 >= origin + shape.side();
    let fits = span.max(highest_value) <= shape.side();
    (fits && shows_origin && has_most_rows).then_some((shape, origin))
}
