//! A link that SudokuPad opens: the JSON of f-puzzles, packed into the address.
//!
//! Each rule goes under its key, which draws it there and lets the link be read back. The rules are
//! also told in words, as that is where its players look for them.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Value, json};

use crate::budget::CancelToken;
use crate::formats::puzzle::Puzzle;
use crate::sudoku::{
    Board, Cell, Constraint, Decoration, Digit, Extent, HouseName, Numbers, Rules, Shape, Stroke,
    Variant, solve_quickly,
};

const ADDRESS: &str = "https://sudokupad.app/fpuzzles";

/// The site has no larger board.
pub(crate) const LARGEST_SIDE: usize = 16;

/// The lines that SudokuPad shows only as drawings: with their usual colours, in words and in hex.
const DRAWN_LINES: [(Stroke, &str, &str); 3] = [
    (Stroke::Wavy, "green", "#67F067"),
    (Stroke::Beaded, "purple", "#F067F0"),
    (Stroke::Dotted, "blue", "#2ECBFF"),
];
/// As a share of a cell's side.
const LINE_WIDTH: f64 = 0.25;

/// Readers know a code by how it starts, so the size comes first.
#[derive(Serialize)]
struct Object {
    size: usize,
    #[serde(flatten)]
    members: BTreeMap<&'static str, Value>,
}

pub(super) fn line(out: &mut dyn Write, puzzle: &Puzzle, _earlier: usize) -> io::Result<()> {
    if let Some(known) = &puzzle.solution {
        return writeln!(out, "{}", link(puzzle, Some(known)));
    }
    let verdict = solve_quickly(puzzle.position.clues(), &CancelToken::NEVER);
    writeln!(out, "{}", link(puzzle, verdict.solution()))
}

/// With the `solution`, the site can tell its player whether they are right.
pub(crate) fn link(puzzle: &Puzzle, solution: Option<&Board>) -> String {
    let clues = puzzle.position.clues();
    let rules = clues.rules();
    let mut object = Object { size: rules.side(), members: BTreeMap::new() };
    object.members.insert("grid", grid(clues));
    object.members.insert("ruleset", ruleset(rules).into());
    object.members.extend(puzzle.title.as_deref().map(|title| ("title", title.into())));
    object.members.extend(puzzle.author.as_deref().map(|author| ("author", author.into())));
    if let Some(solution) = solution {
        let values = solution.values().iter().map(|value| value.map_or(0, Digit::get));
        object.members.insert("solution", values.collect());
    }
    object.add_houses_and_cages(rules);
    for constraint in rules.other_constraints() {
        object.add_constraint(constraint, rules.shape());
    }
    let text = serde_json::to_string(&object).unwrap_or_default();
    format!("{ADDRESS}{}", lz_str::compress_to_base64(text.as_str()))
}

/// The rules in words.
pub(in crate::formats) fn ruleset(rules: &Rules) -> String {
    let is_jigsaw = rules.variants().contains(Variant::Jigsaw);
    let houses = if is_jigsaw { "row and column" } else { "row, column and box" };
    let mut lines = vec![format!("Each {houses} has the values 1 to {} once.", rules.side())];
    for statement in rules.statements() {
        let drawn = statement.sample.as_ref().and_then(drawn_line);
        let colour = drawn.map(|(_, colour, _)| format!(" These lines are {colour}."));
        lines.push(statement.text + &colour.unwrap_or_default());
    }
    lines.join("\n")
}

fn drawn_line(decoration: &Decoration) -> Option<(Stroke, &'static str, &'static str)> {
    let Decoration::Path(_, stroke) = decoration else { return None };
    DRAWN_LINES.into_iter().find(|(drawn, ..)| drawn == stroke)
}

fn grid(clues: &Board) -> Value {
    let rules = clues.rules();
    let entry = |&cell: &Cell| {
        let given = clues.get(cell).map(|digit| json!({"value": digit.get(), "given": true}));
        let mut entry = given.unwrap_or(json!({}));
        if rules.variants().contains(Variant::Jigsaw) {
            entry["region"] = rules.box_of(cell).number().into();
        }
        entry
    };
    rules
        .rows()
        .iter()
        .map(|&row| Value::from_iter(rules.cells_of(row).iter().map(entry)))
        .collect()
}

impl Object {
    fn push(&mut self, key: &'static str, entry: Value) {
        if let Value::Array(entries) = self.members.entry(key).or_insert(json!([])) {
            entries.push(entry);
        }
    }

    fn add_houses_and_cages(&mut self, rules: &Rules) {
        if rules.constraints().is_diagonal {
            self.members.extend([("diagonal+", true.into()), ("diagonal-", true.into())]);
        }
        for &window in rules.boxes().iter().filter(|house| house.name() == HouseName::Window) {
            self.push("extraregion", json!({"cells": names(rules.cells_of(window))}));
        }
        for cage in rules.cages() {
            let mut entry = json!({"cells": names(cage.cells())});
            if let Some(sum) = cage.sum() {
                entry["value"] = sum.to_string().into();
            }
            self.push("killercage", entry);
        }
    }

    fn add_constraint(&mut self, constraint: &Constraint, shape: Shape) {
        let definition = constraint.definition();
        let (key, tag) = (definition.f_puzzles_key, definition.f_puzzles_tag);
        if key == "givenPencilMarks" {
            let Cell { row, column } = constraint.head();
            if let Some(grid) = self.members.get_mut("grid") {
                grid[row][column][key] = constraint.numbers().into();
            }
        } else if definition.has_cells() {
            self.push(key, entry(constraint, shape));
        } else if tag.is_empty() {
            self.members.insert(key, true.into());
        } else {
            self.push(key, tag.into());
        }
        if let Some((.., colour)) = constraint.decorations(shape).iter().find_map(drawn_line) {
            let lines = [names(constraint.cells())];
            let drawing = json!({"lines": lines, "outlineC": colour, "width": LINE_WIDTH, "isNewConstraint": true});
            self.push("line", drawing);
        }
    }
}

fn entry(constraint: &Constraint, shape: Shape) -> Value {
    let (cells, definition) = (constraint.cells(), constraint.definition());
    let mut entry = match definition.extent {
        Extent::Cell => json!({"cell": name(cells[0], (0, 0))}),
        Extent::Line | Extent::Trail => json!({"lines": [names(cells)]}),
        Extent::Twins => {
            let (originals, copies) = cells.split_at(cells.len() / 2);
            json!({"cells": names(originals), "cloneCells": names(copies)})
        }
        Extent::Arrow => {
            let bulb = names(&cells[..constraint.number(shape)]);
            return json!({"cells": bulb, "lines": [names(&constraint.shaft(shape))]});
        }
        Extent::Across => json!({"cell": name(cells[0], constraint.heading())}),
        Extent::Diagonal => {
            let heading @ (down, across) = constraint.heading();
            let direction = [if down > 0 { "D" } else { "U" }, if across > 0 { "R" } else { "L" }];
            json!({"cell": name(cells[0], heading), "cells": names(cells), "direction": direction.concat()})
        }
        Extent::Board | Extent::Pair | Extent::Square | Extent::Group => {
            json!({"cells": names(cells)})
        }
    };
    match (definition.numbers, constraint.numbers()) {
        (Numbers::Values, values) => entry["values"] = values.into(),
        (_, [number]) => entry["value"] = number.to_string().into(),
        _ if !definition.f_puzzles_tag.is_empty() => {
            entry["value"] = definition.f_puzzles_tag.into();
        }
        _ => {}
    }
    entry
}

fn names(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(|&cell| name(cell, (0, 0))).collect()
}

/// The name of the place from which a step down and across leads to `cell`.
fn name(cell: Cell, (down, across): (isize, isize)) -> String {
    format!("R{}C{}", cell.row.cast_signed() + 1 - down, cell.column.cast_signed() + 1 - across)
}
