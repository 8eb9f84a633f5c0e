//! A link to f-puzzles or SudokuPad, its code alone (`N4Ig…`), or the JSON that the code holds.
//!
//! Each rule is a member of one object, which `f_puzzles_rules` reads. Setters draw still others, or
//! tell them in words. So all that is not known to be harmless is left for the solver to check.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde_json::{Value, json};

use super::draft::{Annotations, Draft};
use super::tidy::split_comment;
use super::{cages, cells, f_puzzles_rules, regions};
use crate::formats::error::{Cause, excerpt, shortened};
use crate::formats::options::ReadOptions;
use crate::formats::write::sudokupad;
use crate::sudoku::{
    Board, Cage, Constraint, Constraints, Extent, House, HouseName, Notation, Rules, Shape, Variant,
};

/// What `{"s`, the start of `{"size"`, is packed to.
const CODE_START: &str = "N4Ig";

/// What stands just before the code in a link.
const LEADS: [&str; 3] = ["load=", "fpuzzles", "fpuz"];

/// The unpacker cannot be stopped, so its input is limited instead. It reads numbers, of which the
/// nth takes at least log₂ n bits and gives at most n characters. The 49,152 bits of this many
/// signs are under 4,500 numbers, and so give about 10 million characters at most. A killer with
/// its solution takes about 1,500 signs.
const LONGEST_CODE: usize = 8192;
const TOO_LONG: Cause =
    Cause::Malformed("this packed puzzle is longer than the limit of 8,192 characters");
const DAMAGED: Cause =
    Cause::Malformed("this f-puzzles code is damaged or cut short: it must be whole, on one line");

/// How much of the setter's words a refusal quotes.
const RULES_LENGTH: usize = 480;

/// Members that are notes, the player's own marks, or settings of the site's solver.
const HARMLESS: &str = "size disabledlogic truecandidatesoptions highlightConflicts successMessage \
    region centerPencilMarks cornerPencilMarks highlight candidates";
const DRAWINGS: &str = "line circle rectangle text cage";
const SHADING: &str = "c cArray";
const RULES_OF_BOXES: [&str; 2] = ["disjointgroups", "regionsumline"];

#[derive(Deserialize)]
struct FPuzzle {
    grid: Vec<Vec<GridCell>>,
    title: Option<String>,
    author: Option<String>,
    ruleset: Option<String>,
    solution: Option<Vec<Value>>,
    #[serde(default, rename = "killercage")]
    cages: Vec<CellGroup>,
    #[serde(flatten)]
    others: BTreeMap<String, Value>,
}

#[derive(Deserialize)]
struct GridCell {
    /// Unless it is given, this is the setter's own working, and often the whole solution.
    value: Option<usize>,
    #[serde(default)]
    given: bool,
    /// Among them is `region`. With none, the cell is in its usual box, and with `null` in no box.
    #[serde(flatten)]
    others: BTreeMap<String, Value>,
}

#[derive(Deserialize)]
struct CellGroup {
    cells: Vec<String>,
    /// A cage's sum, as a string or a number.
    #[serde(default)]
    value: Value,
}

pub(super) fn read(line: &str) -> Option<Result<Draft, Cause>> {
    let (line, _comment) = split_comment(line);
    let (before, _) = line.split_once(CODE_START)?;
    let is_alone = before.trim_matches([' ', '\t', '"']).is_empty();
    let is_code = is_alone || LEADS.iter().any(|lead| before.ends_with(lead));
    is_code.then(|| read_json(&unpack(&line[before.len()..])?))
}

fn unpack(text: &str) -> Result<String, Cause> {
    let unescaped =
        text.replace("%2B", "+").replace("%2b", "+").replace("%2F", "/").replace("%2f", "/");
    let is_base_64 = |sign: &char| sign.is_ascii_alphanumeric() || matches!(sign, '+' | '/');
    let code: String = unescaped.chars().take_while(is_base_64).collect();
    if code.len() > LONGEST_CODE {
        return Err(TOO_LONG);
    }
    // The unpacker looks one sign ahead, and links often lose their padding.
    let json = lz_str::decompress_from_base64(&(code + "="));
    json.map(|json| String::from_utf16_lossy(&json)).ok_or(DAMAGED)
}

pub(super) fn read_json(json: &str) -> Result<Draft, Cause> {
    let object: FPuzzle = serde_json::from_str(json).map_err(|_| DAMAGED)?;
    let words = setters_words(object.ruleset.as_deref().unwrap_or_default());
    draft(object).map_err(|cause| match words.as_str() {
        "" => cause,
        _ => Cause::WithWords { cause: Box::new(cause), words },
    })
}

fn draft(mut object: FPuzzle) -> Result<Draft, Cause> {
    let clues = clues(&object.grid)?;
    let shape = clues.shape();
    let cells = object.grid.iter_mut().flatten().map(|cell| &mut cell.others);
    f_puzzles_rules::gather_from_cells(shape, cells, &mut object.others);
    let mut rules = Constraints {
        regions: Some(labels(&mut object, shape)?),
        cages: cages(&object.cages)?,
        others: f_puzzles_rules::take(&mut object.others, shape)?,
        ..Constraints::default()
    };
    find_windows(&mut rules, shape)?;
    let draft = Draft::from(clues).with_rules(rules)?;

    // Setters borrow a key for its looks, and their own solution may show it.
    let solution = solution(&object);
    if let Some(solution) = solution.as_ref().filter(|solution| solution.shape() == shape) {
        let judged = solution.with_constraints(draft.clues().rules().constraints().clone())?;
        if let Some(broken) = judged.broken_relations().next() {
            return Err(Cause::BrokenBySolution(Notation::FromOne.constraint(&broken.constraint)));
        }
        if !judged.is_solved() {
            return Err(Cause::OtherSolution);
        }
    }
    Ok(Draft { notes: notes(&object, draft.clues().rules()), solution, ..draft })
}

/// The rules in one line, without the sentence that nearly all open with.
fn setters_words(ruleset: &str) -> String {
    let prose = ruleset.split_whitespace().collect::<Vec<_>>().join(" ");
    let (first, rest) = prose.split_once(". ").unwrap_or_default();
    let is_usual = first.eq_ignore_ascii_case("Normal sudoku rules apply");
    shortened(if is_usual { rest } else { &prose }, RULES_LENGTH)
}

/// The title, the author, and all that may be a rule beyond `rules`.
fn notes(object: &FPuzzle, rules: &Rules) -> Annotations {
    let mut members: Vec<(&String, &Value)> = object.others.iter().collect();
    members.extend(object.grid.iter().flatten().flat_map(|cell| &cell.others));
    let (mut foreign, mut drawn) = (BTreeSet::new(), BTreeSet::new());
    for (name, value) in members {
        let is_among = |list: &str| list.split(' ').any(|known| known == name);
        let repeats_a_rule = |item: &Value| {
            ["fromConstraint", "isNewConstraint"].iter().any(|tag| item.get(tag).is_some())
        };
        let is_idle = value.as_array().is_some_and(|items| items.iter().all(repeats_a_rule));
        if is_among(DRAWINGS) && !is_idle {
            drawn.insert("whatever its drawings stand for".to_owned());
        } else if value.is_null() || value == false || is_idle || is_among(HARMLESS) {
            continue;
        } else if is_among(SHADING) {
            drawn.insert("whatever its shaded cells stand for".to_owned());
        } else {
            foreign.insert(excerpt(name));
        }
    }
    let listed =
        |names: BTreeSet<String>| shortened(&Vec::from_iter(names).join(", "), RULES_LENGTH);
    let ruleset = object.ruleset.as_deref().unwrap_or_default();
    let mut notes = Annotations {
        title: object.title.clone().unwrap_or_default(),
        author: object.author.clone().unwrap_or_default(),
        ..Annotations::default()
    };
    if !ruleset.trim().is_empty() && ruleset != sudokupad::ruleset(rules) {
        notes.doubt(Cause::WrittenRules(setters_words(ruleset)));
    } else if !foreign.is_empty() {
        notes.doubt(Cause::ForeignRule(listed(foreign)));
    } else if !drawn.is_empty() {
        notes.doubt(Cause::ForeignRule(listed(drawn)));
    } else if object.solution.is_some() {
        notes.doubt(Cause::ForeignRule("one that its link does not tell".into()));
    }
    notes
}

/// The solution that the setter gives, as a list or as the label of a drawn cage.
fn solution(object: &FPuzzle) -> Option<Board> {
    let symbols: String = if let Some(values) = &object.solution {
        values.iter().map(|value| value.to_string().replace('"', "")).collect()
    } else {
        let mut labels =
            object.others.get("cage")?.as_array()?.iter().filter_map(|cage| cage["value"].as_str());
        labels.find_map(|label| label.strip_prefix("solution:"))?.trim().to_owned()
    };
    let board = cells::of_symbols(&symbols, &ReadOptions::default()).ok()?.clues().clone();
    (!board.values().contains(&None)).then_some(board)
}

fn clues(grid: &[Vec<GridCell>]) -> Result<Board, Cause> {
    let shape = Shape::with_side(grid.len()).ok_or(Cause::Side(grid.len()))?;
    if grid.iter().any(|row| row.len() != shape.side()) {
        return Err(Cause::Malformed("the grid of this f-puzzles code is not square"));
    }
    let mut clues = Board::empty(shape);
    for (cell, written) in shape.cells().zip(grid.iter().flatten()) {
        if written.given
            && let Some(value) = written.value
        {
            let misfit = || Cause::Value { found: value.to_string(), shape }.in_cell(cell);
            clues.set(cell, Some(shape.digit(value).ok_or_else(misfit)?));
        }
    }
    Ok(clues)
}

/// The region of each cell. If some cell is in none, the rows stand in for the regions, which adds no
/// rule, and each region becomes an extra one.
fn labels(object: &mut FPuzzle, shape: Shape) -> Result<Vec<usize>, Cause> {
    let usual = regions::box_labels(shape, shape.box_rows(), shape.box_columns());
    let mut labels = Vec::new();
    for (usual, cell) in usual.into_iter().zip(object.grid.iter().flatten()) {
        labels.push(match cell.others.get("region") {
            None => Some(usual),
            Some(Value::Null) => None,
            Some(region) => Some(region.as_u64().ok_or(DAMAGED)? as usize),
        });
    }
    if let Some(labels) = labels.iter().copied().collect() {
        return Ok(labels);
    }
    let is_used = |key: &&str| {
        object.others.get(*key).is_some_and(|value| value == true || value.get(0).is_some())
    };
    if RULES_OF_BOXES.iter().any(is_used) {
        return Err(Cause::ForeignRule("a rule about boxes, and cells that are in no box".into()));
    }
    let mut areas: BTreeMap<usize, Vec<String>> = BTreeMap::new();
    for (cell, label) in shape.cells().zip(labels) {
        if let Some(label) = label {
            areas.entry(label).or_default().push(Notation::FromOne.cell(cell));
        }
    }
    let extra = object.others.entry("extraregion".to_owned()).or_insert(json!([]));
    let extra = extra.as_array_mut().ok_or(DAMAGED)?;
    extra.extend(
        areas.values().filter(|cells| cells.len() > 1).map(|cells| json!({"cells": cells})),
    );
    Ok(shape.cells().map(|cell| cell.row).collect())
}

fn cages(areas: &[CellGroup]) -> Result<Vec<Cage>, Cause> {
    let mut cages = Vec::new();
    for area in areas {
        let sum = f_puzzles_rules::text_of(&area.value);
        let names: Vec<&str> = area.cells.iter().map(String::as_str).collect();
        cages.extend(cages::of_names(&sum, &names)?);
    }
    Ok(cages)
}

/// Makes a windoku of a 9×9 that has its four windows among its extra regions.
fn find_windows(rules: &mut Constraints, shape: Shape) -> Result<(), Cause> {
    let cells_of_region = |each: &Constraint| {
        let is_region = each.definition().extent == Extent::Group;
        is_region.then(|| BTreeSet::from_iter(each.cells().iter().copied()))
    };
    let regions = BTreeSet::from_iter(rules.others.iter().filter_map(cells_of_region));
    if regions.is_empty() || shape != Shape::CLASSIC {
        return Ok(());
    }
    let windoku = Board::empty(shape).with_constraints(Constraints::of(Variant::Windoku))?;
    let houses = windoku.rules().boxes().iter().filter(|house| house.name() == HouseName::Window);
    let cells = |&house: &House| windoku.rules().cells_of(house).iter().copied().collect();
    let windows = BTreeSet::from_iter(houses.map(cells));
    if windows.is_subset(&regions) {
        rules.is_windoku = true;
        rules
            .others
            .retain(|each| cells_of_region(each).is_none_or(|cells| !windows.contains(&cells)));
    }
    Ok(())
}
