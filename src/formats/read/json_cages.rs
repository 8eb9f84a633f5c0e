//! Cages in JSON: each an object with its `sum` and its `cells`.
//!
//! A cell is a name such as `"r1c2"`, a row and a column, or its index in reading order.

use std::collections::BTreeMap;
use std::num::ParseIntError;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use serde_json::value::RawValue;

use super::cages;
use super::draft::Draft;
use crate::formats::error::Cause;
use crate::sudoku::{Board, Constraints, Shape};

#[derive(Deserialize)]
pub(super) struct CageObject {
    #[serde(alias = "total", alias = "target", alias = "value")]
    sum: Whole,
    cells: Vec<Place>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Place {
    Index(Whole),
    Name(String),
    List(Whole, Whole),
    Pair {
        #[serde(alias = "r", alias = "y")]
        row: Whole,
        #[serde(alias = "col", alias = "c", alias = "x")]
        column: Whole,
    },
}

/// A number as any program writes it: `12`, `12.0` or `"12"`.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Value")]
struct Whole(usize);

impl TryFrom<Value> for Whole {
    type Error = ParseIntError;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        value.to_string().trim_matches('"').trim_end_matches(".0").parse().map(Self)
    }
}

/// Whether this is an object with a sum and cells, whatever they hold.
pub(super) fn is_cage(value: &RawValue) -> bool {
    let names: BTreeMap<&str, IgnoredAny> = serde_json::from_str(value.get()).unwrap_or_default();
    names.contains_key("cells")
        && ["sum", "total", "target", "value"].iter().any(|name| names.contains_key(name))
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
        Place::Index(Whole(index)) => {
            let cell = shape.cell_at(index - origin);
            format!("r{}c{}", cell.row + 1, cell.column + 1)
        }
        Place::Pair { row: Whole(row), column: Whole(column) }
        | Place::List(Whole(row), Whole(column)) => {
            format!("r{}c{}", (row - origin).saturating_add(1), (column - origin).saturating_add(1))
        }
    };
    let mut cages = Vec::new();
    for object in objects {
        let names: Vec<String> = object.cells.iter().map(name).collect();
        let names: Vec<&str> = names.iter().map(String::as_str).collect();
        cages.extend(cages::of_names(&object.sum.0.to_string(), &names)?);
    }
    draft.add(Constraints { cages, ..Constraints::default() })
}

/// Whether the numbers count from 0 or from 1. They tell only by reaching an edge of the board.
fn origin(objects: &[CageObject], shape: Shape) -> Result<usize, Cause> {
    // Each number, with the highest that it could be.
    let mut numbers = Vec::new();
    for place in objects.iter().flat_map(|object| &object.cells) {
        match *place {
            Place::Name(_) => {}
            Place::Index(Whole(index)) => numbers.push((index, shape.cell_count())),
            Place::Pair { row: Whole(row), column: Whole(column) }
            | Place::List(Whole(row), Whole(column)) => {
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
