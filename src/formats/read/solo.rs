//! Game IDs of Simon Tatham's Solo: `3x3:5_7b4a9d…`.

use super::cells::check_size;
use crate::formats::ReadOptions;
use crate::formats::error::Cause;
use crate::sudoku::{Board, Position, Shape};

/// Reads a line that holds a game ID, alone or at the end of a link.
pub(super) fn read(text: &str, options: &ReadOptions) -> Option<Result<Position, Cause>> {
    let text = text.split_whitespace().next()?.trim_matches(['"', '\'']);
    let id = text.split_once(".html#").map_or(text, |(_, id)| id);
    let id = id.replace("%3A", ":").replace("%23", "#");
    let (parameters, description) = id.split_at(id.find([':', '#'])?);
    let (rows, rest) = number(parameters)?;
    let (columns, flags) = match rest.strip_prefix('x').and_then(number) {
        Some(found) => found,
        None if rest.starts_with('j') => (1, rest),
        None => return None,
    };
    if description.len() < 2 || !flags.bytes().all(|flag| flag.is_ascii_alphanumeric()) {
        return None;
    }
    let variants = [('k', "killer"), ('j', "jigsaw"), ('x', "diagonal")];
    Some(match variants.into_iter().find(|&(flag, _)| flags.contains(flag)) {
        Some((_, variant)) => Err(Cause::Variant(variant)),
        None => board(rows, columns, description, options).map(Position::new),
    })
}

fn board(rows: usize, columns: usize, text: &str, options: &ReadOptions) -> Result<Board, Cause> {
    let seed = Cause::Malformed("this is a Solo seed, which holds no puzzle: copy the game ID");
    let mut rest = text.strip_prefix(':').ok_or(seed)?;
    let shape = rows.checked_mul(columns).and_then(Shape::with_side);
    let shape =
        shape.filter(|shape| shape.box_rows() == rows).ok_or(Cause::Boxes(rows, columns))?;
    check_size(shape, options)?;
    let mut values = Vec::new();
    while !rest.is_empty() && values.len() <= shape.cell_count() {
        if let Some((value, tail)) = number(rest) {
            let refusal = || Cause::Value { found: value.to_string(), shape };
            values.push(Some(shape.digit(value).ok_or_else(refusal)?));
            rest = tail;
            continue;
        }
        let blanks = match rest.as_bytes()[0] {
            b'_' => 0,
            run @ b'a'..=b'z' => run - b'a' + 1,
            _ => return Err(Cause::Malformed("a Solo game ID holds only numbers, a to z, and _")),
        };
        values.resize(values.len() + usize::from(blanks), None);
        rest = &rest[1..];
    }
    let board = Board::from_values(values).filter(|board| board.shape() == shape);
    board.ok_or(Cause::Malformed("the cells of this Solo game ID do not match its size"))
}

/// The number that the text starts with, and the rest.
fn number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|sign: char| sign.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}
