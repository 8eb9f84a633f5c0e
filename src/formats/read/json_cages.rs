//! Cages in JSON: each an object with its `sum` and its `cells`.
//!
//! A cell is a name such as `"r1c2"`, a row and a column, or its index in reading order.

use serde::Deserialize;

use super::cages;
use super::draft::Draft;
use crate::formats::error::Cause;
use crate::sudoku::{Additions, Board, Shape};

#[derive(Deserialize)]
pub(super) struct CageObject {
    #[serde(alias = "total", alias = "target", alias = "value")]
    sum: usize,
    cells: Vec<Place>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Place {
    Name(String),
    Index(usize),
    Pair {
        #[serde(alias = "r")]
        row: usize,
        #[serde(alias = "col", alias = "c")]
        column: usize,
    },
    List(usize, usize),
}

/// A killer with no clues, on the board that its cages cover.
pub(super) fn killer(objects: &[CageObject]) -> Result<Draft, Cause> {
    let cell_count = objects.iter().map(|object| object.cells.len()).sum();
    let shape = Shape::with_cell_count(cell_count).unwrap_or(Shape::CLASSIC);
    let mut draft = Draft::from(Board::empty(shape));
    add(objects, &mut draft).map(|()| draft)
}

pub(super) fn add(objects: &[CageObject], draft: &mut Draft) -> Result<(), Cause> {
    let shape = draft.position.shape();
    let origin = origin(objects, shape)?;
    let name = |place: &Place| match *place {
        Place::Name(ref name) => name.clone(),
        Place::Index(index) => {
            let cell = shape.cell_at(index - origin);
            format!("r{}c{}", cell.row + 1, cell.column + 1)
        }
        Place::Pair { row, column } | Place::List(row, column) => {
            format!("r{}c{}", (row - origin).saturating_add(1), (column - origin).saturating_add(1))
        }
    };
    let mut cages = Vec::new();
    for object in objects {
        let names: Vec<String> = object.cells.iter().map(name).collect();
        let names: Vec<&str> = names.iter().map(String::as_str).collect();
        cages.extend(cages::of_names(&object.sum.to_string(), &names)?);
    }
    draft.add(Additions { cages, ..Additions::default() })
}

/// Whether the numbers count from 0 or from 1. They tell only by reaching an edge of the board.
fn origin(objects: &[CageObject], shape: Shape) -> Result<usize, Cause> {
    // Each number, with the highest that it could be.
    let mut numbers = Vec::new();
    for place in objects.iter().flat_map(|object| &object.cells) {
        match *place {
            Place::Name(_) => {}
            Place::Index(index) => numbers.push((index, shape.cell_count())),
            Place::Pair { row, column } | Place::List(row, column) => {
                numbers.extend([(row, shape.side()), (column, shape.side())]);
            }
        }
    }
    if numbers.is_empty() || numbers.iter().any(|&(number, _)| number == 0) {
        Ok(0)
    } else if numbers.iter().any(|(number, highest)| number == highest) {
        Ok(1)
    } else {
        Err(Cause::Malformed(
            "the cages' cells could count from 0 or from 1: name them, as in r1c2",
        ))
    }
}
