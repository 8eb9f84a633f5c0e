//! A map with a label for each cell, above, below or beside the clues. Its patches are the regions
//! of a jigsaw, or the cages of a killer if their sums follow.
//!
//! ```text
//! 1... aabb      Case matters. A dot among the letters is a cell in no cage.
//! .... cddb
//! ..2. ceff
//! .... geeh
//! a=3 b=9 c=7 …
//! ```

use std::collections::BTreeMap;

use super::draft::{Draft, Record};
use super::line::{Kind, Line};
use super::lines::Lines;
use super::token::{LARGEST_SIDE, is_cell_sign};
use super::{cells, regions};
use crate::formats::error::{Cause, ReadError, excerpt};
use crate::sudoku::{Cage, Cell, Constraints, Shape, Variant};

const SEPARATORS: [char; 5] = [' ', '\t', ',', ';', '"'];

/// Room for each sum on a line of its own, with an empty line after each.
const MOST_SUM_LINES: usize = 200;

pub(super) struct Map {
    pub(super) line: usize,
    labels: Vec<String>,
    /// The lines such as `a=3 b=9`.
    sums: Vec<Line>,
}

/// Takes the map at the front, if there is one. If it is to be that of the grid `above`, it must not
/// be likelier the next grid's.
pub(super) fn take(lines: &mut Lines<'_>, above: Option<&Draft>) -> Option<Map> {
    if let Some(line) =
        lines.next_if(|line| line.is_words() && regions::labelled_map(line.content()).is_some())
    {
        let labels = regions::labelled_map(line.content())?.chars().map(String::from).collect();
        return Some(Map { line: line.number, labels, sums: Vec::new() });
    }
    take_with(lines, above, |text| {
        let words: Vec<&str> = text.split(SEPARATORS).filter(|word| !word.is_empty()).collect();
        let is_label = |word: &&str| word.chars().all(|sign| sign.is_alphanumeric() || sign == '.');
        if !words.iter().all(is_label) {
            None
        } else if Shape::with_side(words.len()).is_some() {
            Some(words.into_iter().map(str::to_owned).collect())
        } else {
            Some(words.concat().chars().map(String::from).collect())
        }
    })
}

/// Clues with letters beside them, row by row.
pub(super) fn beside(lines: &mut Lines<'_>) -> Option<Record> {
    let mut clues = String::new();
    let map = take_with(lines, None, |text| {
        let row = text.replace(SEPARATORS, "");
        let (cells, labels) = row.split_at_checked(row.len() / 2)?;
        let fits = cells.chars().all(is_cell_sign)
            && labels.chars().all(|sign| sign.is_ascii_alphabetic() || sign == '.');
        clues += cells;
        fits.then(|| labels.chars().map(String::from).collect())
    })?;
    let mut draft = match cells::of_symbols(&clues, &lines.options) {
        Ok(position) => Draft::from(position),
        Err(cause) => return Some(Err(cause.into())),
    };
    Some(map.apply(&mut draft).map(|()| draft))
}

/// Takes as many rows as the first has labels, and any sums, if the labels make patches.
fn take_with(
    lines: &mut Lines<'_>,
    above: Option<&Draft>,
    mut labels_of: impl FnMut(&str) -> Option<Vec<String>>,
) -> Option<Map> {
    let head = lines
        .get(0)
        .filter(|line| line.kind != Kind::Puzzle && line.content().len() <= 4 * LARGEST_SIDE)?;
    let (line, mut labels) = (head.number, labels_of(head.content())?);
    let shape = Shape::with_side(labels.len())?;
    let mut end = 1;
    while labels.len() < shape.cell_count() {
        end = lines.skip_while(end, end + 2, Line::is_gap);
        let row = lines.get(end).filter(|line| line.kind != Kind::Puzzle)?;
        labels.extend(labels_of(row.content()).filter(|row| row.len() == shape.side())?);
        end += 1;
        // A grid's blanks soon outnumber any region, and then there is no need to wait for more.
        let blanks = labels.iter().filter(|label| matches!(label.as_str(), "." | "0")).count();
        if blanks > shape.side()
            && labels.iter().any(|label| label.starts_with(|sign| matches!(sign, '1'..='9')))
        {
            return None;
        }
    }
    // In a word of the right length, such as `Shapes`, no letter is like the one below it.
    let (first, below) = labels.split_at(shape.side());
    let is_one_patch = first.iter().all(|label| *label == first[0]);
    let stands_apart =
        !is_one_patch && first.iter().zip(below).all(|(label, under)| label != under);
    let numbers: Vec<u8> =
        regions::numbered(&labels).into_iter().map(|number| number as u8).collect();
    let is_sums = |line: &Line| {
        line.content()
            .split_once('=')
            .is_some_and(|(label, _)| label.trim_matches(SEPARATORS).len() == 1)
    };
    let first_sum = lines.skip_while(end, end + 2, Line::is_gap);
    let has_sums = lines.get(first_sum).is_some_and(is_sums)
        && labels.iter().any(|label| label.starts_with(char::is_alphabetic));
    if !has_sums && (stands_apart || !regions::is_map(&numbers, shape)) {
        return None;
    }
    if let Some(above) = above.filter(|_| !has_sums) {
        let mut jigsaw = above.clone();
        let clashes = jigsaw.add_regions(regions::numbered(&labels)).is_ok()
            && !jigsaw.clues().clashes().is_empty();
        let is_followed = lines.get(first_sum).is_some_and(|line| line.kind == Kind::Row);
        if above.has(Variant::Jigsaw) || is_followed && (clashes || above.position.shape() != shape)
        {
            return None;
        }
    }
    lines.take(end);
    let count = if has_sums {
        lines.skip_while(0, MOST_SUM_LINES, |line| {
            line.is_gap() || line.kind != Kind::Puzzle && line.content().contains('=')
        })
    } else {
        0
    };
    Some(Map { line, labels, sums: lines.take(count) })
}

impl Map {
    pub(super) fn apply(&self, draft: &mut Draft) -> Result<(), ReadError> {
        let shape = draft.position.shape();
        if self.sums.is_empty() || self.labels.len() != shape.cell_count() {
            return draft
                .add_regions(regions::numbered(&self.labels))
                .map_err(|cause| cause.at(self.line));
        }
        let mut patches: BTreeMap<&str, Vec<Cell>> = BTreeMap::new();
        for (cell, label) in shape.cells().zip(&self.labels).filter(|(_, label)| *label != ".") {
            patches.entry(label).or_default().push(cell);
        }
        let mut cages = Vec::new();
        for line in &self.sums {
            let text = line.content().replace(" =", "=").replace("= ", "=");
            for word in text.split(SEPARATORS).filter(|word| !word.is_empty()) {
                let (label, sum) = word.split_once('=').unwrap_or_default();
                let (Some(cells), Ok(sum)) = (patches.remove(label), sum.parse()) else {
                    return Err(Cause::BadSum(excerpt(word)).at(line.number));
                };
                cages.push(Cage::new(Some(sum), cells));
            }
        }
        if let Some(cells) = patches.values().next() {
            let no_sum = Cause::Malformed("the letter of this cage is given no sum");
            return Err(no_sum.in_cell(cells[0]).at(self.line));
        }
        draft
            .add(Constraints { cages, ..Constraints::default() })
            .map_err(|cause| cause.at(self.line))
    }
}
