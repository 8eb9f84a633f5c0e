//! The table of formats that take several lines.
//!
//! Each row is a function that looks at the coming lines. If they are not its own, it gives `None`
//! and leaves them unread. Otherwise it takes them, and reports whatever is wrong with them.

use super::draft::Record;
use super::line::Kind;
use super::lines::Lines;
use super::{cage_lists, drawing, hodoku_grids, maps, sections, solo_save, spaces, triples};
use crate::formats::error::Cause;

const FORMATS: [fn(&mut Lines<'_>) -> Option<Record>; 10] = [
    solo_save::read,
    hodoku_grids::read,
    drawing::read,
    maps::beside,
    spaces::read,
    cage_lists::by_cage,
    cage_lists::by_cell,
    triples::read,
    sections::refuse_stray,
    refuse_pzprjs,
];

pub(super) fn read(lines: &mut Lines<'_>) -> Option<Record> {
    FORMATS.iter().find_map(|read| read(lines))
}

/// A file of pzprjs has a grid of clues and one of entries, which would pass for two puzzles.
fn refuse_pzprjs(lines: &mut Lines<'_>) -> Option<Record> {
    lines.next_if(|line| line.text.starts_with("pzprv3"))?;
    while lines.next_if(|line| !line.is_gap() && line.kind != Kind::Puzzle).is_some() {}
    let advice = "this is a file of pzprjs, which is not read: use the puzzle's puzz.link address";
    Some(Err(Cause::Malformed(advice).into()))
}
