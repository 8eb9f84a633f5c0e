//! A link to f-puzzles or SudokuPad, its code alone (`N4Ig…`), or the JSON that the code holds.
//!
//! Each rule is a member of one object. The site has dozens, and setters draw still others or tell
//! them in words. So all that is not known to be harmless is left for the solver to check.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde_json::Value;

use super::draft::{Annotations, Draft};
use super::tidy::split_comment;
use super::{cages, cells, regions};
use crate::formats::error::{Cause, excerpt, shortened};
use crate::formats::options::ReadOptions;
use crate::sudoku::{
    Board, Cage, Cell, Constraint, ConstraintKind, Constraints, HouseName, Shape, Variant,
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
const DAMAGED: Cause = Cause::Malformed("this f-puzzles code is damaged or cut short");

/// How much of the setter's words a refusal quotes.
const RULES_LENGTH: usize = 160;

/// Members that are notes, the player's own marks, or settings of the site's solver.
const HARMLESS: &str = "size disabledlogic truecandidatesoptions highlightConflicts \
    centerPencilMarks cornerPencilMarks highlight candidates";

/// What players call the site's rules. This only words a refusal, and decides nothing.
const RULE_NAMES: [(&str, &str); 23] = [
    ("antiknight", "anti-knight"),
    ("antiking", "anti-king"),
    ("disjointgroups", "disjoint groups"),
    ("nonconsecutive", "non-consecutive neighbours"),
    ("negative", "all dots or letters being given"),
    ("odd even parity", "odd and even cells"),
    ("minimum maximum extreme", "minimum and maximum cells"),
    ("givenPencilMarks", "pencil marks as clues"),
    ("difference ratio", "Kropki dots"),
    ("xv", "X and V sums"),
    ("thermometer", "thermometers"),
    ("arrow", "arrows"),
    ("renban", "renban lines"),
    ("palindrome", "palindromes"),
    ("quadruple", "quadruples"),
    ("clone", "clones"),
    ("whispers", "German whispers"),
    ("littlekillersum", "little killer sums"),
    ("regionsumline", "region sum lines"),
    ("betweenline", "between lines"),
    ("sandwichsum", "sandwich sums"),
    ("line circle rectangle text cage", "whatever its drawings stand for"),
    ("c cArray", "whatever its shaded cells stand for"),
];

#[derive(Deserialize)]
struct FPuzzle {
    grid: Vec<Vec<GridCell>>,
    title: Option<String>,
    author: Option<String>,
    ruleset: Option<String>,
    solution: Option<Vec<Value>>,
    #[serde(default, rename = "killercage")]
    cages: Vec<CellGroup>,
    #[serde(default, rename = "extraregion")]
    extra_regions: Vec<CellGroup>,
    #[serde(default, rename = "diagonal+")]
    has_rising_diagonal: bool,
    #[serde(default, rename = "diagonal-")]
    has_falling_diagonal: bool,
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

#[derive(Deserialize)]
struct LineGroup {
    lines: Vec<Vec<String>>,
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
    let mut object: FPuzzle = serde_json::from_str(json).map_err(|_| DAMAGED)?;
    let clues = clues(&object.grid)?;
    let mut rules = Constraints {
        is_diagonal: object.has_rising_diagonal && object.has_falling_diagonal,
        is_windoku: are_windows(&object.extra_regions)?,
        regions: Some(labels(&object.grid, clues.shape())?),
        cages: cages(&object.cages)?,
        others: Vec::new(),
    };
    let solution = solution(&object);
    // Setters borrow a key for its looks. One that does not suit the board, or that the setter's
    // solution breaks, is not played, and is left as a doubt.
    let judge = solution.clone().unwrap_or_else(|| Board::empty(clues.shape()));
    for kind in ConstraintKind::all() {
        let Some(others) = constraints(&object, kind) else { continue };
        let with_kind =
            Constraints { others: [rules.others.clone(), others].concat(), ..rules.clone() };
        let trial = judge.with_constraints(with_kind.clone());
        if trial.is_ok_and(|board| solution.is_none() || board.is_solved()) {
            rules = with_kind;
            object.others.remove(kind.definition().f_puzzles_key);
        }
    }
    let notes = notes(&object, &rules);
    Ok(Draft { notes, solution, ..Draft::from(clues).with_rules(rules)? })
}

/// The constraints of one kind: `true` for the whole board, or a list of `{"lines": [[cells], …]}`.
fn constraints(object: &FPuzzle, kind: ConstraintKind) -> Option<Vec<Constraint>> {
    let (name, key) = (kind.definition().name, kind.definition().f_puzzles_key);
    let value = object.others.get(key)?;
    let line_form = if kind.definition().has_cells() {
        let entries = Vec::<LineGroup>::deserialize(value).ok()?;
        let lines = entries.iter().flat_map(|entry| &entry.lines).filter(|cells| cells.len() > 1);
        format!("{name}={}", Vec::from_iter(lines.map(|cells| cells.join("+"))).join(","))
    } else {
        (value == true).then_some(name)?.to_owned()
    };
    Some(Constraints::parse(&line_form).ok()?.others)
}

/// The title, the author, and all that may be a rule beyond `rules`.
fn notes(object: &FPuzzle, rules: &Constraints) -> Annotations {
    let mut members: Vec<(&String, &Value)> = object.others.iter().collect();
    members.extend(object.grid.iter().flatten().flat_map(|cell| &cell.others));
    let (mut foreign, mut drawn) = (BTreeSet::new(), BTreeSet::new());
    for (name, value) in members {
        let is_unused =
            value.is_null() || value == false || value.as_array().is_some_and(Vec::is_empty);
        let is_among = |list: &str| list.split(' ').any(|known| known == name);
        if is_unused || name == "region" || is_among(HARMLESS) {
            continue;
        }
        match RULE_NAMES.iter().find(|(keys, _)| is_among(keys)) {
            Some((_, words)) if words.starts_with("whatever") => drawn.insert((*words).to_owned()),
            Some((_, words)) => foreign.insert((*words).to_owned()),
            None => foreign.insert(excerpt(name)),
        };
    }
    if object.has_rising_diagonal != object.has_falling_diagonal {
        foreign.insert("one diagonal without the other".into());
    }
    if !object.extra_regions.is_empty() && !rules.is_windoku {
        foreign.insert("extra regions other than a windoku's".into());
    }
    let listed =
        |names: BTreeSet<String>| shortened(&Vec::from_iter(names).join(", "), RULES_LENGTH);
    let prose = object.ruleset.as_deref().unwrap_or_default();
    let prose = prose.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut notes = Annotations {
        title: object.title.clone().unwrap_or_default(),
        author: object.author.clone().unwrap_or_default(),
        ..Annotations::default()
    };
    if !foreign.is_empty() {
        notes.doubt(Cause::ForeignRule(listed(foreign)));
    } else if !prose.is_empty() {
        notes.doubt(Cause::WrittenRules(shortened(&prose, RULES_LENGTH)));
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

/// The region of each cell. To put a cell with none in its box would add a rule.
fn labels(grid: &[Vec<GridCell>], shape: Shape) -> Result<Vec<usize>, Cause> {
    let mut labels = regions::box_labels(shape, shape.box_rows(), shape.box_columns());
    for (label, cell) in labels.iter_mut().zip(grid.iter().flatten()) {
        if let Some(region) = cell.others.get("region") {
            let no_box = || Cause::ForeignRule("cells that are in no box".into());
            *label = region.as_u64().ok_or_else(no_box)? as usize;
        }
    }
    Ok(labels)
}

fn cages(areas: &[CellGroup]) -> Result<Vec<Cage>, Cause> {
    let mut cages = Vec::new();
    for area in areas {
        let sum = match &area.value {
            Value::Null => String::new(),
            Value::String(text) => text.trim().to_owned(),
            other => other.to_string(),
        };
        let names: Vec<&str> = area.cells.iter().map(String::as_str).collect();
        cages.extend(cages::of_names(&sum, &names)?);
    }
    Ok(cages)
}

/// Whether these extra regions are the four windows of a windoku.
fn are_windows(extra_regions: &[CellGroup]) -> Result<bool, Cause> {
    if extra_regions.is_empty() {
        return Ok(false);
    }
    let windoku =
        Board::empty(Shape::CLASSIC).with_constraints(Constraints::of(Variant::Windoku))?;
    let rules = windoku.rules();
    let windows = rules.boxes().iter().filter(|house| house.name() == HouseName::Window);
    let wanted: BTreeSet<&[Cell]> = windows.map(|&house| rules.cells_of(house)).collect();
    Ok(cages(extra_regions)?.iter().map(Cage::cells).collect::<BTreeSet<_>>() == wanted)
}
