//! The constraints in the JSON of an f-puzzles link. How an entry is written follows from the
//! [`Extent`] of its kind, so this file knows no rule.
//!
//! ```text
//!  "antiknight": true                 "arrow": [{"cells": ["R1C1"], "lines": [["R1C1", "R1C2"]]}]
//!  "negative": ["xv"]                 "littlekillersum": [{"cell": "R4C0", "direction": "UR", "value": "8"}]
//! ```

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::formats::error::{Cause, excerpt};
use crate::sudoku::{Cell, Constraint, ConstraintKind, Extent, Notation, Numbers, Shape};

type Members = BTreeMap<String, Value>;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Entry {
    cell: Option<String>,
    cells: Vec<String>,
    clone_cells: Vec<String>,
    lines: Vec<Vec<String>>,
    direction: String,
    /// A string or a number.
    value: Value,
    values: Vec<Value>,
}

/// Moves the rules that the cells of the grid bear to `members`, as entries like any other.
pub(super) fn gather_from_cells<'a>(
    shape: Shape,
    cells: impl Iterator<Item = &'a mut Members>,
    members: &mut Members,
) {
    for (cell, own) in shape.cells().zip(cells) {
        let mut add = |key: String, values: Value| {
            if let Value::Array(entries) = members.entry(key).or_insert(json!([])) {
                entries.push(json!({"cell": Notation::FromOne.cell(cell), "values": values}));
            }
        };
        if let Some(values) = own.remove("givenPencilMarks").filter(|values| !values.is_null()) {
            add("givenPencilMarks".to_owned(), values);
        }
        for key in ["parity", "extreme"] {
            if let Some(Value::String(rule)) = own.get(key) {
                add(rule.to_lowercase(), json!([]));
                own.remove(key);
            }
        }
    }
}

/// Takes the constraints out of `members`. Whatever is not in the form of its rule stays there.
pub(super) fn take(members: &mut Members, shape: Shape) -> Result<Vec<Constraint>, Cause> {
    let mut constraints = Vec::new();
    for kind in ConstraintKind::all() {
        let (key, tag) = (kind.definition().f_puzzles_key, kind.definition().f_puzzles_tag);
        match members.get_mut(key) {
            Some(Value::Bool(is_set @ true))
                if !kind.definition().has_cells() && tag.is_empty() =>
            {
                *is_set = false;
                constraints.push(Constraint::new(kind, Vec::new()));
            }
            Some(Value::Array(tags)) if !kind.definition().has_cells() => {
                let own = tags.extract_if(.., |each| !tag.is_empty() && each == tag);
                constraints.extend(own.map(|_| Constraint::new(kind, Vec::new())));
            }
            Some(Value::Array(items)) => {
                for item in std::mem::take(items) {
                    let is_tagged = |entry: &Entry| text_of(&entry.value).eq_ignore_ascii_case(tag);
                    match Entry::deserialize(&item)
                        .ok()
                        .filter(|each| tag.is_empty() || is_tagged(each))
                    {
                        Some(entry) => constraints.extend(Reader { kind, shape }.read(&entry)?),
                        None => items.push(item),
                    }
                }
            }
            _ => {}
        }
    }
    Ok(constraints)
}

/// A number may be written as a string, as a number, or not at all.
pub(super) fn text_of(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.trim().to_owned(),
        other => other.to_string(),
    }
}

#[derive(Clone, Copy)]
struct Reader {
    kind: ConstraintKind,
    shape: Shape,
}

impl Reader {
    /// An entry that lacks its line or its number is only a drawing, and gives none.
    fn read(self, entry: &Entry) -> Result<Vec<Constraint>, Cause> {
        let definition = self.kind.definition();
        let mut numbers = match definition.numbers {
            Numbers::None => Vec::new(),
            Numbers::Values => self.numbers(&entry.values)?,
            Numbers::One | Numbers::Optional(_) => self.numbers([&entry.value])?,
        };
        if numbers.is_empty() && matches!(definition.numbers, Numbers::One | Numbers::Values) {
            return Ok(Vec::new());
        }
        let lines = entry.lines.iter().filter(|line| line.len() > 1);
        let lists: Result<Vec<Vec<Cell>>, Cause> = match definition.extent {
            Extent::Line | Extent::Trail => lines.map(|line| self.cells(line)).collect(),
            Extent::Arrow => {
                numbers = vec![entry.cells.len()];
                lines.map(|line| self.cells(entry.cells.iter().chain(&line[1..]))).collect()
            }
            Extent::Diagonal | Extent::Across => Ok(vec![self.cells_pointed_at(entry)?]),
            _ => {
                let names = entry.cell.iter().chain(&entry.cells).chain(&entry.clone_cells);
                Ok(vec![self.cells(names)?])
            }
        };
        let constraint = |cells| Constraint::new(self.kind, cells).with_numbers(numbers.clone());
        Ok(lists?.into_iter().map(constraint).collect())
    }

    fn numbers<'a>(self, values: impl IntoIterator<Item = &'a Value>) -> Result<Vec<usize>, Cause> {
        let texts = values.into_iter().map(text_of).filter(|text| !text.is_empty());
        let number = |text: String| {
            text.parse().map_err(|_| {
                self.fault(format!("is marked {}, which is no number", excerpt(&text)))
            })
        };
        texts.map(number).collect()
    }

    fn cells<'a>(self, names: impl IntoIterator<Item = &'a String>) -> Result<Vec<Cell>, Cause> {
        let cell = |name: &String| {
            let cell = place(name).and_then(|place| self.shape.step(Cell::default(), place));
            cell.ok_or_else(|| {
                self.fault(format!("has {}, which is not in the grid", excerpt(name)))
            })
        };
        names.into_iter().map(cell).collect()
    }

    /// From the entry's cell outside the grid to the far edge.
    fn cells_pointed_at(self, entry: &Entry) -> Result<Vec<Cell>, Cause> {
        let name = entry.cell.as_deref().unwrap_or_default();
        let misplaced = || self.fault(format!("at {} does not point into the grid", excerpt(name)));
        let (row, column) = place(name).ok_or_else(misplaced)?;
        let side = self.shape.side().cast_signed();
        let inwards = |index: isize| isize::from(index < 0) - isize::from(index >= side);
        let step = match (self.kind.definition().extent, entry.direction.as_str()) {
            (Extent::Across, _) => (inwards(row), inwards(column)),
            (_, "UL") => (-1, -1),
            (_, "UR") => (-1, 1),
            (_, "DL") => (1, -1),
            (_, "DR") => (1, 1),
            _ => (0, 0),
        };
        if step == (0, 0) {
            return Err(misplaced());
        }
        let first = self.shape.step(Cell::default(), (row + step.0, column + step.1));
        let first = first.ok_or_else(misplaced)?;
        Ok(std::iter::successors(Some(first), |&cell| self.shape.step(cell, step)).collect())
    }

    fn fault(self, fault: String) -> Cause {
        Cause::Entry { noun: self.kind.definition().noun, fault }
    }
}

/// The row and the column of `R4C0`, from 0. They may lie outside the grid.
fn place(name: &str) -> Option<(isize, isize)> {
    let (row, column) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    let index = |number: &str| Some(isize::from(number.parse::<i8>().ok()?) - 1);
    Some((index(row)?, index(column)?))
}
