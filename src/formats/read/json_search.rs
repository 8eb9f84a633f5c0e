//! Finds the puzzles in a JSON value, whoever wrote it.
//!
//! In an object, the clues are the first member with a name such as `puzzle`. If there is no such
//! member, every member is searched. A string or a list of cells is read like any other text. The
//! other members give a title, rules, entries, marks or a solution, or else raise a doubt.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::draft::{Annotations, Draft, Record};
use super::json_cages::{self, CageObject};
use super::progress::{BAD_MARKS, enter, marks_of};
use super::vocabulary::{self, CLUE_FIELDS, label_rules, words};
use super::{f_puzzles, gnome, prose, records, regions};
use crate::formats::error::{Cause, MAX_DEPTH, ReadError, TOO_DEEP};
use crate::formats::options::ReadOptions;

/// A shorter value cannot be even a 4×4. It is a word or a number, such as `"playing"`.
const SHORTEST_BOARD: usize = 16;

/// How many of an object's members are tried as a map of regions, for each puzzle in it.
const MOST_MAPS: usize = 8;

/// The members of an object in the order written.
type MemberList<'a> = Vec<(String, &'a RawValue)>;

/// The search for puzzles in one value. It parses a level at a time, which keeps memory small.
pub(super) struct JsonSearch<'a> {
    pub(super) options: &'a ReadOptions,
    /// Where the value starts. All that is found in it is reported there.
    pub(super) line: usize,
}

/// What the members of an object say of the rules of the puzzles in it.
#[derive(Default)]
struct RuleMembers<'a> {
    notes: Annotations,
    regions: Option<&'a RawValue>,
    /// Members of other names that may be a map of regions.
    others: Vec<&'a RawValue>,
    cages: Vec<CageObject>,
}

impl JsonSearch<'_> {
    pub(super) fn run(&self, value: &RawValue) -> Result<Vec<Record>, ReadError> {
        self.value(value, 0).map_err(|cause| cause.at(self.line))
    }

    fn record(&self, outcome: Result<Draft, Cause>) -> Record {
        outcome.map(|draft| draft.at(self.line)).map_err(|cause| cause.at(self.line))
    }

    fn value(&self, value: &RawValue, depth: usize) -> Result<Vec<Record>, Cause> {
        let raw = value.get();
        if depth > MAX_DEPTH {
            return Err(TOO_DEEP);
        }
        if raw.starts_with('{') {
            return self.object(value, depth);
        }
        if raw.strip_prefix('[').is_some_and(|items| items.trim_start().starts_with('{')) {
            let mut records = Vec::new();
            for item in parse::<Vec<&RawValue>>(value)? {
                records.extend(self.value(item, depth + 1)?);
            }
            return Ok(records);
        }
        if !raw.starts_with(['"', '[']) && raw.len() < SHORTEST_BOARD {
            return Ok(Vec::new());
        }
        let text = if raw.starts_with('"') { &parse::<String>(value)? } else { raw };
        records::of_text(text, self.line, self.options).map_err(|error| error.cause)
    }

    fn object(&self, object: &RawValue, depth: usize) -> Result<Vec<Record>, Cause> {
        let mut members = members(object)?;
        if let Some(outcome) = self.of_known_program(object, &members) {
            return Ok(vec![self.record(outcome)]);
        }
        let mut records = self.take_puzzles(&mut members, depth)?;
        let mut rules = RuleMembers::default();
        rules.gather(&members, depth);
        if records.is_empty() && !rules.cages.is_empty() {
            records.push(self.record(json_cages::killer(&rules.cages)));
            rules.cages.clear();
        }
        let is_alone = records.len() == 1;
        let complete = |mut draft: Draft| -> Result<Draft, Cause> {
            rules.apply(&mut draft)?;
            if is_alone {
                self.add_progress(&mut draft, &members)?;
            }
            Ok(draft)
        };
        Ok(records
            .into_iter()
            .map(|record| record.and_then(|draft| self.record(complete(draft))))
            .collect())
    }

    /// An object of f-puzzles has a size and rows of objects. One of GNOME Sudoku lists its cells.
    fn of_known_program(
        &self,
        object: &RawValue,
        members: &MemberList<'_>,
    ) -> Option<Result<Draft, Cause>> {
        let grid = get(members, "grid")
            .map_or("", RawValue::get)
            .chars()
            .filter(|sign| !sign.is_whitespace());
        if get(members, "size").is_some() && grid.take(3).eq("[[{".chars()) {
            return Some(f_puzzles::read_json(object.get()));
        }
        let cells = get(members, "cells").filter(|cells| cells.get().contains("\"position\""))?;
        Some(parse::<Vec<_>>(cells).and_then(|list| gnome::read_save(&list)).map(Draft::from))
    }

    /// The puzzles in an object. The members that hold them are taken out of `members`.
    fn take_puzzles(
        &self,
        members: &mut MemberList<'_>,
        depth: usize,
    ) -> Result<Vec<Record>, Cause> {
        // A number under one of these names counts the clues or numbers the puzzle.
        for name in CLUE_FIELDS {
            let Some(clues) =
                get(members, name).filter(|value| value.get().starts_with(['"', '[', '{']))
            else {
                continue;
            };
            let records = self.value(clues, depth + 1)?;
            if !records.is_empty() {
                members.retain(|(_, value)| !std::ptr::eq(*value, clues));
                return Ok(records);
            }
        }
        // Under an unknown name, a date or a list of scores is not a damaged puzzle.
        let is_stray = |record: &Record| record.as_ref().is_err_and(ReadError::is_stray_text);
        let mut records = Vec::new();
        for (name, value) in std::mem::take(members) {
            let is_no_puzzle = prose::is_solution_field(&name) || layout(&name).is_some();
            let mut inside = if is_no_puzzle { Vec::new() } else { self.value(value, depth + 1)? };
            if inside.iter().all(is_stray) {
                members.push((name, value));
                continue;
            }
            // The name may be that of their rule, as in `"diagonal": [...]`.
            for draft in inside.iter_mut().flatten() {
                draft.notes.heed_field(&name, "yes");
            }
            records.append(&mut inside);
        }
        Ok(records)
    }

    /// Adds the title, the author, the entries and the marks, as we write them, and any solution.
    fn add_progress(&self, draft: &mut Draft, members: &MemberList<'_>) -> Result<(), Cause> {
        if draft.notes.title.is_empty()
            && let Some(title) = get(members, "title").or(get(members, "name"))
        {
            draft.notes.title = parse(title).unwrap_or_default();
        }
        if let Some(author) = get(members, "author") {
            draft.notes.author = parse(author).unwrap_or_default();
        }
        // A board is a string or a list of cells, so the search has no depth left to use.
        let boards = |value: &RawValue| {
            if value.get().len() < SHORTEST_BOARD {
                Ok(Vec::new())
            } else {
                self.value(value, MAX_DEPTH)
            }
        };
        for record in get(members, "state").map(boards).transpose()?.unwrap_or_default() {
            enter(&mut draft.position, record.map_err(|error| error.cause)?.position.board())?;
        }
        for (_, value) in members.iter().filter(|(name, _)| prose::is_solution_field(name)) {
            if let Some(solution) =
                boards(value).unwrap_or_default().into_iter().flatten().find(Draft::is_full)
            {
                draft.solution = Some(solution.clues().clone());
            }
        }
        if let Some(marks) = get(members, "marks") {
            let marks: Vec<Vec<usize>> = parse(marks).map_err(|_| BAD_MARKS)?;
            let shape = draft.position.shape();
            if marks.len() != shape.cell_count() {
                return Err(BAD_MARKS);
            }
            for (cell, values) in shape.cells().zip(marks) {
                draft.position.set_marks(cell, marks_of(&values, shape)?);
            }
        }
        Ok(())
    }
}

impl<'a> RuleMembers<'a> {
    fn gather(&mut self, of: &MemberList<'a>, depth: usize) {
        for (name, value) in of {
            let raw = value.get();
            let may_hold_rules = || label_rules(&words(name)) || vocabulary::rule(name).is_some();
            match layout(name) {
                _ if vocabulary::is_denial(raw) || prose::is_solution_field(name) => {}
                Some("regions") => self.regions = Some(value),
                // Some programs put the list into a string.
                Some(_) => match serde_json::from_str(&parse(value).unwrap_or(raw.to_owned())) {
                    Ok(cages) => self.cages = cages,
                    Err(_) => self.notes.heed_field("cages", raw),
                },
                None if raw.starts_with('{') && depth < MAX_DEPTH && may_hold_rules() => {
                    self.notes.state(vocabulary::rule(name));
                    self.gather(&members(value).unwrap_or_default(), depth + 1);
                }
                None => {
                    self.notes.heed_field(name, raw);
                    if raw.len() > SHORTEST_BOARD && self.others.len() < MOST_MAPS {
                        self.others.push(value);
                    }
                }
            }
        }
    }

    fn apply(&self, draft: &mut Draft) -> Result<(), Cause> {
        draft.notes.merge(&self.notes);
        let shape = draft.position.shape();
        let is_map = |value: &&RawValue| {
            let labels = regions::numbered(regions::labels_in_map(value.get(), shape));
            let bytes: Vec<u8> = labels.iter().map(|&label| label as u8).collect();
            labels.len() == shape.cell_count() && regions::is_map(&bytes, shape)
        };
        if let Some(map) = self.regions.or(self.others.iter().copied().find(is_map)) {
            draft.add_regions(regions::labels_in_map(map.get(), shape))?;
        }
        if self.cages.is_empty() { Ok(()) } else { json_cages::add(&self.cages, draft) }
    }
}

/// `regions` or `cages`, if that is what a member of this name holds.
fn layout(name: &str) -> Option<&'static str> {
    let name = name.to_ascii_lowercase();
    if name == "regions" { Some("regions") } else { name.ends_with("cages").then_some("cages") }
}

fn members(object: &RawValue) -> Result<MemberList<'_>, Cause> {
    let mut members: MemberList<'_> = parse::<BTreeMap<_, _>>(object)?.into_iter().collect();
    // Each value is a slice of the object's text, so its address gives the order.
    members.sort_by_key(|(_, value)| value.get().as_ptr());
    Ok(members)
}

fn get<'a>(members: &MemberList<'a>, name: &str) -> Option<&'a RawValue> {
    let member = members
        .iter()
        .find(|(known, value)| known.eq_ignore_ascii_case(name) && value.get() != "null");
    member.map(|&(_, value)| value)
}

/// The parser's message without its place, which counts from the value and not from the file.
pub(super) fn syntax_error(error: &serde_json::Error) -> Cause {
    Cause::syntax("JSON", error.to_string().split(" at line ").next().unwrap_or_default())
}

fn parse<'a, Value: Deserialize<'a>>(raw: &'a RawValue) -> Result<Value, Cause> {
    serde_json::from_str(raw.get()).map_err(|error| syntax_error(&error))
}
