//! What stands below a grid and is part of its record: rules, entries, marks, a solution, notes.

use super::draft::{Draft, Record};
use super::grid::Grid;
use super::line::{Kind, Line};
use super::lines::Lines;
use super::progress::includes;
use super::tidy::split_comment;
use super::{maps, prose, sections, simple_sudoku};
use crate::formats::error::ReadError;

/// Looks at the coming lines. If they are its own, it takes them, and adds what they say.
type Supplement = fn(&mut Lines<'_>, &mut Draft) -> Option<Result<(), ReadError>>;

/// How many lines may stand between a grid and a supplement, as the steps above a solution do.
const MOST_LINES_BETWEEN: usize = 1000;

pub(super) fn read(lines: &mut Lines<'_>, record: Record, is_section: bool) -> Record {
    // What belongs to a damaged grid is taken all the same, so that one message is enough.
    let mut draft = record.clone().unwrap_or_else(|_| Draft::blank());
    let mut outcome = record.map(drop);
    let mut supplements: Vec<Supplement> =
        vec![sections::known, sections::rule_line, simple_sudoku::read];
    if is_section {
        supplements.push(sections::other);
    }
    let mut between: Vec<Line> = Vec::new();
    let mut is_announced = false;
    loop {
        let found = supplements.iter().find_map(|read| read(lines, &mut draft));
        let found = found.or_else(|| map(lines, &mut draft, &between));
        if let Some(found) = found.or_else(|| solution(lines, &mut draft, is_announced)) {
            outcome = outcome.and(found);
            heed(&between, &mut draft);
            between.clear();
            is_announced = false;
            continue;
        }
        let is_between = |line: &Line| {
            !matches!(line.kind, Kind::Row | Kind::Puzzle)
                && prose::section_name(line.content()).is_none()
        };
        let Some(line) =
            lines.next_if(|line| between.len() < MOST_LINES_BETWEEN && is_between(line))
        else {
            break;
        };
        is_announced =
            if line.is_words() { prose::announces_solution(&line.text) } else { is_announced };
        between.push(line);
    }
    // Words are the next record's heading, unless they end the text or hang on to this grid.
    let own = if lines.get(0).is_none() {
        between.len()
    } else {
        between.iter().position(Line::is_gap).unwrap_or(0)
    };
    heed(&between[..own], &mut draft);
    lines.put_back(between);
    outcome.map(|()| draft)
}

fn heed(lines: &[Line], draft: &mut Draft) {
    for line in lines {
        match line.kind {
            Kind::Words => draft.notes.heed_words(line.content()),
            Kind::Comment if !line.text.starts_with("#D") => {
                draft.notes.heed_comment(split_comment(&line.text).1);
            }
            _ => {}
        }
    }
}

/// Takes a map, unless the next puzzle's heading stands `between` it and the grid.
fn map(
    lines: &mut Lines<'_>,
    draft: &mut Draft,
    between: &[Line],
) -> Option<Result<(), ReadError>> {
    let is_heading = |line: &Line| line.is_words() && line.text.contains(char::is_numeric);
    if between.iter().rfind(|line| line.is_words()).is_some_and(is_heading) {
        return None;
    }
    maps::take(lines, Some(draft)).map(|map| map.apply(draft))
}

/// Takes a full board that is called the solution, or an unframed one that completes the clues. We
/// write grids in a frame or under `[Puzzle]`, and each of those is a puzzle of its own.
fn solution(
    lines: &mut Lines<'_>,
    draft: &mut Draft,
    is_announced: bool,
) -> Option<Result<(), ReadError>> {
    let line = lines.get(0)?;
    let is_announced = is_announced
        || prose::announces_solution(&line.text)
        || line.text.to_lowercase().ends_with("solution");
    let side = draft.position.shape().side();
    let row = line
        .row(draft.position.shape())
        .filter(|row| row.tokens.iter().filter(|token| token.is_value()).count() >= side);
    let (solution, count) = match row {
        Some(row) if is_announced || !row.is_framed => {
            let grid = Grid::find(lines, 0)?;
            (grid.read(lines, None).ok()?, grid.end())
        }
        _ => (line.puzzle().filter(|_| is_announced)?.clone(), 1),
    };
    let completes = !draft.is_full() && includes(solution.clues(), draft.clues());
    (solution.is_full() && (is_announced || completes)).then(|| {
        lines.take(count);
        draft.solution = Some(solution.clues().clone());
        Ok(())
    })
}
