//! The regions of a jigsaw, as a label for each cell in reading order.

use std::collections::HashMap;
use std::hash::Hash;

use crate::sudoku::Shape;

/// The region of each cell, where boxes of `rows` by `columns` tile the board.
pub(super) fn box_labels(shape: Shape, rows: usize, columns: usize) -> Vec<usize> {
    let boxes_across = shape.side() / columns;
    shape.cells().map(|cell| cell.row / rows * boxes_across + cell.column / columns).collect()
}

/// Whether these labels make patches no larger than a region, as the values of a solution or a mask
/// do not. Half the board is enough, so that a map that is damaged or cut short is reported.
pub(super) fn is_map(labels: &[u8], shape: Shape) -> bool {
    let (side, cell_count) = (shape.side(), shape.cell_count());
    if !(cell_count / 2..=cell_count + side).contains(&labels.len()) {
        return false;
    }
    let mut sizes = [0; 1 << u8::BITS];
    for &label in labels {
        sizes[usize::from(label)] += 1;
    }
    let mut joins = 0;
    for (index, label) in labels.iter().enumerate() {
        if sizes[usize::from(*label)] <= side {
            joins += usize::from(labels.get(index + 1) == Some(label));
            joins += usize::from(labels.get(index + side) == Some(label));
        }
    }
    // A region hangs together by about as many joins as it has cells.
    joins * 2 >= labels.len()
}

/// The labels of a line such as `Regions: 111222333…`.
pub(super) fn labelled_map(text: &str) -> Option<&str> {
    let (name, labels) = text.trim_end().rsplit_once([' ', ':'])?;
    let is_name = name.chars().all(|sign| sign.is_alphabetic() || " :".contains(sign));
    (is_name && is_map(labels.as_bytes(), Shape::with_cell_count(labels.len())?)).then_some(labels)
}

/// A label for each character.
pub(super) fn labels(text: &str) -> Vec<usize> {
    text.chars().map(|sign| sign as usize).collect()
}

/// The labels of a map of regions that has one character to a cell, or else words or numbers with
/// anything between them.
pub(super) fn labels_in_map(text: &str, shape: Shape) -> Vec<usize> {
    let words: Vec<&str> =
        text.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.len() != shape.cell_count() {
        return labels(&words.concat());
    }
    numbered(words)
}

/// A number for each kind of label, from 0 up.
pub(super) fn numbered<Label: Eq + Hash>(labels: impl IntoIterator<Item = Label>) -> Vec<usize> {
    let mut numbers = HashMap::new();
    let mut numbered = Vec::new();
    for label in labels {
        let next = numbers.len();
        numbered.push(*numbers.entry(label).or_insert(next));
    }
    numbered
}
