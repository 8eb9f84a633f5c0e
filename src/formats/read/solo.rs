//! A game ID of Simon Tatham's Solo, alone or at the end of a link: `2x2:b1a4f2a3b`.
//!
//! Before the colon are the parameters: the rows and columns of a box, then letters for the rules,
//! the symmetry and the difficulty. After it is the description: `a` to `z` are runs of 1 to 26
//! blanks, a number is a clue, and `_` parts two numbers. With `#` for the colon, it is only a
//! seed.
//!
//! The letter `x` adds the diagonals. With `j`, a comma and the [`walls`] of the regions
//! follow the clues. With `k`, the walls of the cages follow, and then the sums, coded like clues.

use super::draft::Draft;
use super::token::first_word;
use super::{cages, regions};
use crate::formats::error::Cause;
use crate::sudoku::{Board, Constraints, Shape};

/// How many open edges a `z` stands for.
const LONGEST_RUN: usize = 25;

struct Parameters<'a> {
    box_rows: usize,
    box_columns: usize,
    flags: &'a str,
}

impl<'a> Parameters<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let (box_rows, rest) = split_number(text)?;
        let (box_columns, flags) = match rest.strip_prefix('x').and_then(split_number) {
            Some(found) => found,
            // A jigsaw has no boxes, and gives only its side.
            None if rest.starts_with('j') => (1, rest),
            None => return None,
        };
        let are_flags = flags.bytes().all(|flag| flag.is_ascii_alphanumeric());
        are_flags.then_some(Self { box_rows, box_columns, flags })
    }

    fn shape(&self) -> Result<Shape, Cause> {
        let side = self.box_rows.saturating_mul(self.box_columns);
        Shape::with_side(side).ok_or(Cause::Side(side))
    }
}

pub(super) fn read(line: &str) -> Option<Result<Draft, Cause>> {
    if !line.contains([':', '#', '%']) {
        return None;
    }
    // A link has the game ID after `#`, with its own marks escaped.
    let word = first_word(line);
    let id = word.split_once(".html#").map_or(word, |(_page, id)| id);
    let id = id.replace("%3A", ":").replace("%23", "#").replace("%2C", ",");
    let (parameters, description) =
        id.split_once([':', '#']).filter(|(_, rest)| !rest.is_empty())?;
    Parameters::parse(parameters)?;
    if !id.contains(':') {
        return Some(Err(Cause::Malformed(
            "this is a Solo seed, which holds no puzzle: copy the game ID",
        )));
    }
    Some(start(parameters, description))
}

/// The puzzle of the game ID with these two halves.
pub(super) fn start(parameters: &str, description: &str) -> Result<Draft, Cause> {
    let parameters =
        Parameters::parse(parameters).ok_or(Cause::Malformed("these are not Solo's parameters"))?;
    let Parameters { box_rows, box_columns, flags } = parameters;
    let shape = parameters.shape()?;
    let mut parts = description.split(',');
    let mut next_part = || {
        parts.next().ok_or(Cause::Malformed("this Solo game ID lacks its regions, cages or sums"))
    };
    let clues = clues(next_part()?, shape)?;
    let mut constraints =
        Constraints { is_diagonal: flags.contains('x'), ..Constraints::default() };
    if flags.contains('j') {
        constraints.regions = Some(walls(next_part()?, shape)?);
    } else if box_rows != shape.box_rows() {
        constraints.regions = Some(regions::box_labels(shape, box_rows, box_columns));
    }
    if flags.contains('k') {
        let groups = walls(next_part()?, shape)?;
        constraints.cages = cages::of_groups(shape, &groups, &numbers(next_part()?, shape)?)?;
    }
    if parts.any(|part| !part.is_empty()) {
        return Err(Cause::Malformed("this Solo game ID has more parts than its parameters say"));
    }
    Draft::from(clues).with_rules(constraints)
}

fn clues(code: &str, shape: Shape) -> Result<Board, Cause> {
    let mut clues = Board::empty(shape);
    for (cell, number) in shape.cells().zip(numbers(code, shape)?) {
        if number != 0 {
            let misfit = || Cause::Value { found: number.to_string(), shape };
            clues.set(cell, Some(shape.digit(number).ok_or_else(misfit)?));
        }
    }
    Ok(clues)
}

/// The number in each cell, with 0 for a blank.
fn numbers(code: &str, shape: Shape) -> Result<Vec<usize>, Cause> {
    let mut numbers = Vec::new();
    let mut rest = code;
    while !rest.is_empty() && numbers.len() <= shape.cell_count() {
        if let Some((number, tail)) = split_number(rest) {
            if number == 0 {
                return Err(Cause::Value { found: number.to_string(), shape });
            }
            numbers.push(number);
            rest = tail;
            continue;
        }
        let blanks = match rest.as_bytes()[0] {
            b'_' => 0,
            letter @ b'a'..=b'z' => usize::from(letter - b'a') + 1,
            _ => return Err(Cause::Malformed("a Solo game ID holds only numbers, a to z, and _")),
        };
        numbers.resize(numbers.len() + blanks, 0);
        rest = &rest[1..];
    }
    if numbers.len() != shape.cell_count() {
        return Err(Cause::Malformed("the cells of this Solo game ID do not match its size"));
    }
    Ok(numbers)
}

/// For each cell, a label that it shares with all the cells inside the same walls.
///
/// The code runs along the edges between cells, in the order of [`cages::neighbours`], and ends with
/// one wall more. `_` is a wall, `a` to `y` are 1 to 25 open edges and then a wall, and `z` is 25
/// open edges.
fn walls(code: &str, shape: Shape) -> Result<Vec<usize>, Cause> {
    let edges = cages::neighbours(shape);
    let misfit = Cause::Malformed("the walls of this Solo game ID do not match its size");
    let mut open_edges = Vec::new();
    let mut passed = 0;
    for sign in code.bytes() {
        let (open, walls) = match sign {
            b'_' => (0, 1),
            b'a'..=b'y' => (usize::from(sign - b'a') + 1, 1),
            b'z' => (LONGEST_RUN, 0),
            _ => return Err(Cause::Malformed("Solo's walls hold only a to z, and _")),
        };
        let Some(run) = edges.get(passed..passed + open) else { return Err(misfit) };
        open_edges.extend(run);
        passed += open + walls;
    }
    if passed != edges.len() + 1 {
        return Err(misfit);
    }
    Ok(cages::connect(shape, &open_edges))
}

/// The number that the text starts with, and the rest.
fn split_number(text: &str) -> Option<(usize, &str)> {
    let end = text.find(|sign: char| !sign.is_ascii_digit()).unwrap_or(text.len());
    let (digits, rest) = text.split_at(end);
    Some((digits.parse().ok()?, rest))
}
