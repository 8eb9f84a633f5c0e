//! The sections below a grid: those of SadMan Sudoku's sdk files, and paragraphs of rules.
//!
//! ```text
//! [State]        [PencilMarks]     Regions:      Cages:                regions=1112122233343444
//! 3.1.           ,2,,4             1112          12: r1c1 r1c2 r2c1    cages=3:r1c1+r1c2,…
//! ```
//!
//! `[State]` has the clues and the entries. Any other section, such as `[Colours]`, may look like a
//! grid but is none.

use super::draft::{Draft, Record};
use super::line::{Kind, Line};
use super::lines::Lines;
use super::progress::{BAD_MARKS, enter, parse_marks};
use super::prose::section_name;
use super::token::splittings;
use super::{cages, cells, regions, remarks};
use crate::formats::error::{Cause, ReadError};
use crate::formats::options::ReadOptions;
use crate::sudoku::{Cell, Constraints, Position, Shape, Variant};

/// Sections that only sdk has. Any other name in brackets is one only after `[Puzzle]`.
const KNOWN: [&str; 5] = ["state", "pencilmarks", "colours", "regions", "cages"];

/// How many empty lines and comments may stand between two rows.
const WIDEST_GAP: usize = 4;

/// The name of the known section that this line opens.
fn known_name(line: &Line) -> Option<String> {
    section_name(line.content()).filter(|name| KNOWN.contains(&name.as_str()))
}

/// Takes the heading at the front, and returns the lines below it that hold something. They end at
/// the next heading, or at a gap that is not inside a grid.
fn take_body(lines: &mut Lines<'_>, shape: Shape) -> Vec<Line> {
    lines.next();
    let mut body: Vec<Line> = Vec::new();
    loop {
        let is_in_grid = body.len() < shape.side()
            && body.first().is_some_and(|first| matches!(first.kind, Kind::Row | Kind::Empty));
        let gap = if is_in_grid { lines.skip_while(0, WIDEST_GAP, Line::is_gap) } else { 0 };
        let is_row = |line: &Line| {
            !line.is_gap()
                && section_name(line.content()).is_none()
                && paragraph_name(line).is_none()
                && (body.is_empty() || line.kind != Kind::Puzzle)
        };
        if !lines.get(gap).is_some_and(is_row) {
            return body;
        }
        body.extend(lines.take(gap + 1).pop());
    }
}

fn paragraph_name(line: &Line) -> Option<String> {
    let name = line.content().trim().trim_end_matches(':');
    ["cages", "regions"]
        .into_iter()
        .find(|known| known.eq_ignore_ascii_case(name))
        .map(String::from)
}

/// A section or a paragraph that says by its name that it belongs to the grid above.
pub(super) fn known(lines: &mut Lines<'_>, draft: &mut Draft) -> Option<Result<(), ReadError>> {
    let heading = lines.get(0)?;
    let (name, number) = (known_name(heading).or(paragraph_name(heading))?, heading.number);
    // A jigsaw has its regions, so these are the next grid's.
    if name == "regions" && draft.has(Variant::Jigsaw) {
        return None;
    }
    let body = take_body(lines, draft.position.shape());
    Some(match name.as_str() {
        "regions" | "cages" if body.is_empty() => {
            draft.notes.heed_field(&name, "yes");
            Ok(())
        }
        _ if body.is_empty() => Ok(()),
        "state" => read_state(&body, &mut draft.position, &lines.options),
        "pencilmarks" => read_marks(&body, &mut draft.position),
        "cages" => read_cages(&body, draft),
        "regions" => {
            let map: Vec<&str> = body.iter().map(Line::content).collect();
            let labels = regions::labels_in_map(&map.join(" "), draft.position.shape());
            draft.add_regions(labels).map_err(|cause| cause.at(number))
        }
        _ => Ok(()),
    })
}

/// A puzzle on one line has been answered before anything below it is seen.
pub(super) fn refuse_stray(lines: &mut Lines<'_>) -> Option<Record> {
    known_name(lines.get(0)?)?;
    take_body(lines, Shape::CLASSIC);
    let advice = "this section has no grid above it: write the clues as a grid, or under [Puzzle]";
    Some(Err(Cause::Malformed(advice).into()))
}

/// Any other section of a puzzle that began with `[Puzzle]`. Its name may be that of a rule.
pub(super) fn other(lines: &mut Lines<'_>, draft: &mut Draft) -> Option<Result<(), ReadError>> {
    let name = section_name(lines.get(0)?.content()).filter(|name| name != "puzzle")?;
    let body = take_body(lines, draft.position.shape());
    match body.first() {
        Some(first) if body.len() == 1 => draft.notes.heed_field(&name, first.content()),
        _ => draft.notes.heed_field(&name, "yes"),
    }
    Some(Ok(()))
}

/// A line of rules in line form, or our own sentence for a rule, which `explain` prints.
pub(super) fn rule_line(lines: &mut Lines<'_>, draft: &mut Draft) -> Option<Result<(), ReadError>> {
    let told = |line: &Line| {
        Variant::all().find(|rule| !rule.needs_layout() && line.text.trim() == rule.rule())
    };
    let line = lines.next_if(|line| {
        told(line).is_some() || remarks::starts_with_layout(line.text.trim_start())
    })?;
    if let Some(rule) = told(&line) {
        draft.notes.state([rule]);
        return Some(Ok(()));
    }
    Some(remarks::add_rules(line.content(), draft).map_err(|cause| cause.at(line.number)))
}

/// Each line is a sum and the names of cells, with anything between them.
fn read_cages(rows: &[Line], draft: &mut Draft) -> Result<(), ReadError> {
    let mut cages = Vec::new();
    for row in rows {
        let words = row
            .content()
            .split(|sign: char| !sign.is_alphanumeric())
            .filter(|word| !word.is_empty());
        let (sums, names): (Vec<&str>, Vec<&str>) =
            words.partition(|word| word.chars().all(char::is_numeric));
        cages.extend(
            cages::of_names(&sums.join("+"), &names).map_err(|cause| cause.at(row.number))?,
        );
    }
    draft
        .add(Constraints { cages, ..Constraints::default() })
        .map_err(|cause| cause.at(rows[0].number))
}

fn read_state(
    rows: &[Line],
    position: &mut Position,
    options: &ReadOptions,
) -> Result<(), ReadError> {
    let shape = position.shape();
    let mut tokens = Vec::new();
    for row in rows {
        let cells = splittings(row.content()).into_iter().find(|cells| cells.len() == shape.side());
        tokens.extend(cells.ok_or(Cause::Row(shape).at(row.number))?);
    }
    check_height(rows, shape)?;
    let last_line = rows[shape.side() - 1].number;
    let state = cells::position(&tokens, options).map_err(|fault| fault.cause.at(last_line))?;
    enter(position, state.board()).map_err(|cause| cause.at(last_line))
}

fn read_marks(rows: &[Line], position: &mut Position) -> Result<(), ReadError> {
    let shape = position.shape();
    check_height(rows, shape)?;
    for (row, line) in rows.iter().enumerate() {
        if line.content().split(',').count() != shape.side() {
            return Err(Cause::Row(shape).at(line.number));
        }
        for (column, field) in line.content().split(',').enumerate() {
            let marks = parse_marks(field, shape).ok_or(BAD_MARKS.at(line.number))?;
            position.set_marks(Cell::new(row, column), marks);
        }
    }
    Ok(())
}

fn check_height(rows: &[Line], shape: Shape) -> Result<(), ReadError> {
    if rows.len() == shape.side() {
        return Ok(());
    }
    Err(Cause::RowCount { shape, rows: rows.len() }.at(rows[0].number))
}
